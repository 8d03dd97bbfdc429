/* Three-piece endings by retrograde analysis: from the mates, backwards, one ply at a time. */

#include "learn/endgame.h"

#include "core/position.h"

#define N_PLACINGS (CHESS_N_SQUARES * CHESS_N_SQUARES * CHESS_N_SQUARES)
#define NO_MATE 0xff

/* Longer than the slowest mate, which is 56 plies with a pawn. */
#define MAX_PLIES 64

/* White has the king and the piece; Black has the lone king. */
typedef struct
{
  ChessSquare king, piece, lone;
} Placing;

/* The plies to mate or to promotion, by the side to move and the placing. */
typedef struct
{
  guint8 plies[CHESS_N_COLORS][N_PLACINGS];
} Table;

static const Table *get_table (ChessRole role, gboolean to_promotion);

static int
index_of (Placing placing)
{
  return placing.king << 12 | placing.piece << 6 | placing.lone;
}

static Placing
placing_at (int index)
{
  return (Placing){ index >> 12, index >> 6 & 63, index & 63 };
}

static gboolean
is_possible (Placing at)
{
  return at.king != at.piece && at.piece != at.lone && at.king != at.lone &&
         !(chess_king_attacks (at.king) & chess_bit (at.lone));
}

/* Looks through the lone king, which cannot hide behind itself. */
static ChessBitboard
piece_attacks (ChessRole role, Placing at)
{
  return chess_attacks (role, CHESS_WHITE, at.piece, chess_bit (at.king));
}

static gboolean
is_check (ChessRole role, Placing at)
{
  return (piece_attacks (role, at) & chess_bit (at.lone)) != 0;
}

static ChessBitboard
flights (ChessRole role, Placing at)
{
  return chess_king_attacks (at.lone) & ~chess_king_attacks (at.king) & ~piece_attacks (role, at);
}

/* The squares from which the piece can just have come. */
static ChessBitboard
origins (ChessRole role, Placing at)
{
  ChessBitboard kings = chess_bit (at.king) | chess_bit (at.lone);
  ChessBitboard one_back = chess_bit (at.piece) >> 8 & ~kings & ~CHESS_RANK_SQUARES (0);

  if (role == CHESS_PAWN)
    return one_back | (one_back >> 8 & ~kings & CHESS_RANK_SQUARES (1));
  return chess_attacks (role, CHESS_WHITE, at.piece, kings) & ~kings;
}

static void
mark_win (Table *table, ChessRole role, Placing at, int plies)
{
  guint8 *entry = &table->plies[CHESS_WHITE][index_of (at)];

  if (*entry == NO_MATE && is_possible (at) && !is_check (role, at))
    *entry = plies;
}

/* Black is lost once every flight is known to lose. Taking the piece never is. */
static void
mark_loss (Table *table, ChessRole role, Placing at, int plies)
{
  guint8 *entry = &table->plies[CHESS_BLACK][index_of (at)];

  if (*entry != NO_MATE || !is_possible (at))
    return;
  for (ChessBitboard left = flights (role, at); left;)
    if (table->plies[CHESS_WHITE][index_of (
            (Placing){ at.king, at.piece, chess_bitboard_pop (&left) })] == NO_MATE)
      return;
  *entry = plies;
}

/* Marks the placings one move before @at, which is @plies from mate. */
static void
step_back (Table *table, ChessRole role, Placing at, int plies)
{
  if (plies % 2 == 1)
    {
      for (ChessBitboard left = chess_king_attacks (at.lone); left;)
        mark_loss (table, role, (Placing){ at.king, at.piece, chess_bitboard_pop (&left) },
                   plies + 1);
      return;
    }

  for (ChessBitboard left = origins (role, at); left;)
    mark_win (table, role, (Placing){ at.king, chess_bitboard_pop (&left), at.lone }, plies + 1);
  if (role == CHESS_PAWN && chess_square_rank (at.piece) == 7)
    return;
  for (ChessBitboard left = chess_king_attacks (at.king); left;)
    mark_win (table, role, (Placing){ chess_bitboard_pop (&left), at.piece, at.lone }, plies + 1);
}

/* What is known with Black to move before any step back: mates, and pawns just promoted. */
static guint8
first_value (ChessRole role, gboolean to_promotion, Placing at)
{
  if (!is_possible (at))
    return NO_MATE;
  if (role != CHESS_PAWN)
    return is_check (role, at) && !flights (role, at) ? 0 : NO_MATE;
  if (chess_square_rank (at.piece) == 7)
    {
      guint8 queen = get_table (CHESS_QUEEN, FALSE)->plies[CHESS_BLACK][index_of (at)];
      guint8 rook = get_table (CHESS_ROOK, FALSE)->plies[CHESS_BLACK][index_of (at)];
      guint8 faster = MIN (queen, rook);

      return to_promotion && faster != NO_MATE ? 0 : faster;
    }
  return NO_MATE;
}

static void
fill_table (Table *table, ChessRole role, gboolean to_promotion)
{
  for (int i = 0; i < N_PLACINGS; i++)
    {
      table->plies[CHESS_WHITE][i] = NO_MATE;
      table->plies[CHESS_BLACK][i] = first_value (role, to_promotion, placing_at (i));
    }

  for (int plies = 0; plies < MAX_PLIES; plies++)
    {
      const guint8 *row = table->plies[plies % 2 == 1 ? CHESS_WHITE : CHESS_BLACK];

      for (int i = 0; i < N_PLACINGS; i++)
        if (row[i] == plies)
          step_back (table, role, placing_at (i), plies);
    }
}

static const Table *
get_table (ChessRole role, gboolean to_promotion)
{
  static Table *tables[CHESS_N_ROLES][2];
  Table **slot = &tables[role][role == CHESS_PAWN && to_promotion];

  if (g_once_init_enter (slot))
    {
      Table *table = g_new (Table, 1);

      fill_table (table, role, to_promotion);
      g_once_init_leave (slot, table);
    }
  return *slot;
}

static ChessEndgameValue
look_up (const ChessSetup *setup, gboolean to_promotion, int *plies)
{
  ChessBitboard others = chess_setup_occupied (setup) & ~setup->by_role[CHESS_KING];
  ChessPosition position;
  ChessColor strong;
  ChessSquare piece;
  Placing at;
  int flip, value;

  if (chess_bitboard_count (others) > 1 || !chess_position_from_setup (&position, setup, NULL))
    return CHESS_ENDGAME_UNKNOWN;
  if (!(others & ~setup->by_role[CHESS_KNIGHT] & ~setup->by_role[CHESS_BISHOP]))
    return CHESS_ENDGAME_DRAW;

  piece = chess_bitboard_first (others);
  strong = chess_setup_color_at (setup, piece);
  flip = strong == CHESS_WHITE ? 0 : 56;
  at = (Placing){ chess_setup_king (setup, strong) ^ flip, piece ^ flip,
                  chess_setup_king (setup, chess_color_other (strong)) ^ flip };
  value = get_table (chess_setup_role_at (setup, piece), to_promotion)
              ->plies[setup->turn != strong][index_of (at)];

  if (value == NO_MATE)
    return CHESS_ENDGAME_DRAW;
  if (plies)
    *plies = value;
  return setup->turn == strong ? CHESS_ENDGAME_WIN : CHESS_ENDGAME_LOSS;
}

ChessEndgameValue
chess_endgame_probe (const ChessSetup *setup, int *plies)
{
  return look_up (setup, FALSE, plies);
}

ChessEndgameValue
chess_endgame_probe_promotion (const ChessSetup *setup, int *plies)
{
  return look_up (setup, TRUE, plies);
}

/* How good a drawing move is: take the piece if possible, and otherwise keep the game going, push
 * the pawn, and leave few replies that hold. */
static int
rate_draw (const ChessSetup *setup, ChessMove move, const ChessSetup *after)
{
  int rating = chess_setup_role_at (setup, chess_move_from (move)) == CHESS_PAWN ? 3 : 0;
  ChessMoveList replies;

  if (chess_setup_captured_role (setup, move) != CHESS_NO_ROLE)
    return 100;
  chess_setup_list_moves (after, &replies);
  if (replies.count == 0)
    return -50;

  for (int i = 0; i < replies.count; i++)
    {
      ChessSetup next = chess_setup_after (after, replies.moves[i]);

      if (chess_setup_captured_role (after, replies.moves[i]) != CHESS_NO_ROLE)
        return -100;
      rating += chess_endgame_probe (&next, NULL) == CHESS_ENDGAME_DRAW ? -1 : 1;
    }
  return rating;
}

/* Of equally slow losses, staying close to the piece gives a person most trouble. */
static int
rate_loss (const ChessSetup *after, ChessMove move, int plies)
{
  ChessSquare piece =
      chess_bitboard_first (chess_setup_occupied (after) & ~after->by_role[CHESS_KING]);

  return -10000 + 16 * plies - chess_square_manhattan_distance (piece, chess_move_to (move));
}

ChessMove
chess_endgame_choose (const ChessSetup *setup, gboolean to_promotion)
{
  ChessMove best = CHESS_NO_MOVE;
  int best_rating = G_MININT;
  ChessMoveList list;

  chess_setup_list_moves (setup, &list);
  for (int i = 0; i < list.count; i++)
    {
      ChessMove move = list.moves[i];
      ChessSetup after = chess_setup_after (setup, move);
      int plies = 0, rating;
      ChessEndgameValue value = look_up (&after, to_promotion, &plies);

      if (value == CHESS_ENDGAME_DRAW)
        rating = rate_draw (setup, move, &after);
      else if (value == CHESS_ENDGAME_WIN)
        rating = rate_loss (&after, move, plies);
      else
        rating =
            (to_promotion && chess_move_kind (move) == CHESS_MOVE_PROMOTION ? 2000 : 1000) - plies;
      if (rating > best_rating)
        {
          best_rating = rating;
          best = move;
        }
    }
  return best;
}
