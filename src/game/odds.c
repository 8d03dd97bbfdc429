#include "game/odds.h"

#include <glib.h>

#include "core/fen.h"

/* The giver's pieces and pawns, as Black's are written in FEN. */
static const struct
{
  const char *pieces, *pawns;
} armies[CHESS_N_ODDS] = {
  [CHESS_ODDS_NONE] = { "rnbqkbnr", "pppppppp" },
  [CHESS_ODDS_PAWN] = { "rnbqkbnr", "ppppp1pp" },
  [CHESS_ODDS_KNIGHT] = { "r1bqkbnr", "pppppppp" },
  [CHESS_ODDS_ROOK] = { "1nbqkbnr", "pppppppp" },
  [CHESS_ODDS_QUEEN] = { "rnb1kbnr", "pppppppp" },
  [CHESS_ODDS_QUEEN_AND_ROOKS] = { "1nb1kbn1", "pppppppp" },
};

/* Reading drops the right to castle with a rook that is not there. */
void
chess_position_init_odds (ChessPosition *self, ChessOdds odds, ChessColor giver)
{
  ChessOdds black = giver == CHESS_BLACK ? odds : CHESS_ODDS_NONE;
  ChessOdds white = giver == CHESS_WHITE ? odds : CHESS_ODDS_NONE;
  g_autofree char *pawns = g_ascii_strup (armies[white].pawns, -1);
  g_autofree char *pieces = g_ascii_strup (armies[white].pieces, -1);
  g_autofree char *fen = g_strdup_printf ("%s/%s/8/8/8/8/%s/%s w KQkq - 0 1", armies[black].pieces,
                                          armies[black].pawns, pawns, pieces);

  if (!chess_position_parse_fen (self, fen, false, NULL))
    g_assert_not_reached ();
}
