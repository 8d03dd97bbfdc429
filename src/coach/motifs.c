/* The tactical themes of a line of play, in the sense of the Lichess puzzle themes. */

#include "coach/motifs.h"

#include "coach/tactics.h"

/* A line that wins no material has themes only when it is clearly winning all the same. */
#define WINNING_SCORE 150

/* The search for a second winning move, and the points of winning chance that it must fall short.
 */
#define OTHERS_NODES 5000
#define ONLY_MOVE_MARGIN 15

const char *
chess_motif_to_string (ChessMotif motif)
{
  static const char *const names[CHESS_N_MOTIFS] = {
    "mateIn1", "mateIn2", "mateIn3",          "backRankMate", "fork",
    "pin",     "skewer",  "discoveredAttack", "hangingPiece", "promotion",
  };

  return names[motif];
}

static ChessMotifs
motif_if (bool holds, ChessMotif motif)
{
  return holds ? 1U << motif : 0;
}

/* Whether being pinned keeps the piece on @square from a good capture, or from running away. */
static bool
pin_matters (const ChessSetup *setup, ChessSquare square)
{
  ChessBitboard ray = chess_line (square, chess_tactics_king (setup));
  ChessSquare pinner = chess_bitboard_first (chess_tactics_attackers (setup, square) & ray &
                                             ~setup->by_role[CHESS_KING]);
  int worth = chess_tactics_worth_at (setup, square);

  for (ChessBitboard targets = chess_tactics_targets (setup, square) & ~ray; targets;)
    {
      ChessSquare target = chess_bitboard_pop (&targets);

      if (chess_tactics_worth_at (setup, target) > worth ||
          !chess_tactics_is_guarded (setup, target))
        return true;
    }
  if (worth > chess_tactics_worth_at (setup, pinner))
    return true;
  return !chess_tactics_is_guarded (setup, square) &&
         !(chess_tactics_targets (setup, square) & chess_bit (pinner));
}

static bool
has_pin (const ChessSetup *setup)
{
  for (ChessBitboard pinned = chess_setup_pinned (setup, setup->turn); pinned;)
    if (pin_matters (setup, chess_bitboard_pop (&pinned)))
      return true;
  return false;
}

/* Whether the move at @ply is a fresh capture along a line that the move at @opener cleared. */
static bool
captures_through (const ChessLine *line, int ply, int opener)
{
  ChessMove move = line->moves[ply];
  ChessSquare from = chess_move_from (move), to = chess_move_to (move);

  return opener >= 0 && chess_setup_captured_role (&line->setups[ply], move) != CHESS_NO_ROLE &&
         chess_move_to (line->moves[ply - 1]) != to &&
         chess_between (from, to) & chess_bit (chess_move_from (line->moves[opener]));
}

static bool
is_skewer (const ChessLine *line, int ply)
{
  const ChessSetup *setup = &line->setups[ply];
  ChessSquare to = chess_move_to (line->moves[ply]);

  return captures_through (line, ply, ply - 1) &&
         chess_tactics_worth_at (&line->setups[ply - 1], chess_move_from (line->moves[ply - 1])) >
             chess_tactics_worth_at (setup, to) &&
         chess_tactics_is_exposed (setup, to) && !chess_setup_is_checkmate (&line->setups[ply + 1]);
}

static bool
is_discovery (const ChessLine *line, int ply)
{
  ChessMove move = line->moves[ply];
  ChessBitboard checkers = chess_setup_checkers (&line->setups[ply + 1]);

  if (checkers && !(checkers & chess_bit (chess_move_to (move))) &&
      chess_move_kind (move) != CHESS_MOVE_CASTLE)
    return true;
  return captures_through (line, ply, ply - 2) &&
         chess_move_kind (line->moves[ply - 2]) != CHESS_MOVE_CASTLE &&
         chess_move_to (line->moves[ply - 2]) != chess_move_to (move) &&
         chess_move_to (line->moves[ply - 2]) != chess_move_from (move);
}

/* Whether the line opens by taking an unguarded piece, other than to finish a trade, and keeps it.
 */
static bool
takes_hanging_piece (const ChessLine *line, const ChessHistory *history, int length)
{
  const ChessSetup *start = &line->setups[0];
  ChessRole taken = chess_setup_captured_role (start, line->moves[0]);
  ChessSquare to = chess_move_to (line->moves[0]);

  if (taken == CHESS_NO_ROLE || taken == CHESS_PAWN || chess_tactics_is_guarded (start, to) ||
      chess_line_opens_with_trade (line, history))
    return false;
  return length < 3 || chess_setup_balance (&line->setups[3], start->turn) >=
                           chess_setup_balance (&line->setups[1], start->turn);
}

/* Whether the line turns on a promotion. A puzzle ends once more than one move wins, so a pawn that
 * strolls home has won before it promotes. */
static bool
has_promotion (const ChessLine *line, ChessSearch *search)
{
  int promotion = 0;

  while (promotion < line->length &&
         chess_move_kind (line->moves[promotion]) != CHESS_MOVE_PROMOTION)
    promotion += 2;
  if (promotion >= line->length)
    return false;
  if (promotion <= 2 || (line->mates && line->length <= 5))
    return true;
  for (int ply = 2; ply <= promotion; ply += 2)
    {
      int other =
          chess_analysis_score_others (search, &line->setups[ply], line->moves[ply], OTHERS_NODES);

      if (chess_winning_chance (line->score) - chess_winning_chance (other) < ONLY_MOVE_MARGIN)
        return false;
    }
  return true;
}

ChessMotifs
chess_motifs_find (const ChessLine *line, const ChessHistory *history, ChessSearch *search)
{
  int mate_in = chess_score_mate_in (line->score);
  int length = line->payoff <= 2 && line->length >= 3 ? 3 : line->payoff;
  ChessMotifs motifs = 0;

  if (line->gain <= 0 && line->score < WINNING_SCORE)
    return motif_if (chess_move_kind (line->moves[0]) == CHESS_MOVE_PROMOTION,
                     CHESS_MOTIF_PROMOTION);

  if (mate_in >= 1 && mate_in <= 3)
    motifs |= 1U << (CHESS_MOTIF_MATE_IN_1 + mate_in - 1);
  motifs |= motif_if (has_promotion (line, search), CHESS_MOTIF_PROMOTION);
  motifs |= motif_if (takes_hanging_piece (line, history, length), CHESS_MOTIF_HANGING_PIECE);

  for (int ply = 0; ply < length; ply += 2)
    {
      const ChessSetup *after = &line->setups[ply + 1];
      ChessSquare to = chess_move_landing (line->moves[ply]);

      motifs |= motif_if (ply + 2 < length && chess_setup_role_at (after, to) != CHESS_KING &&
                              chess_tactics_is_fork (after, to),
                          CHESS_MOTIF_FORK) |
                motif_if (has_pin (after), CHESS_MOTIF_PIN) |
                motif_if (is_skewer (line, ply), CHESS_MOTIF_SKEWER) |
                motif_if (is_discovery (line, ply), CHESS_MOTIF_DISCOVERED_ATTACK) |
                motif_if (chess_tactics_is_back_rank_mate (after), CHESS_MOTIF_BACK_RANK_MATE);
    }
  return motifs;
}
