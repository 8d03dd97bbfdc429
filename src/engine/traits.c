/* Works out the traits that are seen at a glance, and gathers the others. */

#include <string.h>

#include "engine/traits-private.h"

void
chess_traits_forget (ChessTraits *self, ChessTrait first, ChessTrait end)
{
  memset (&self->values[first], 0, end - first);
}

static ChessMoveView
view_move (ChessTraits *traits, const ChessPosition *position, ChessMove move)
{
  const ChessSetup *setup = &position->setup;
  ChessMoveView view = {
    .traits = traits,
    .before = setup,
    .after = *position,
    .move = move,
    .us = setup->turn,
    .them = chess_color_other (setup->turn),
    .from = chess_move_from (move),
    .to = chess_move_landing (move),
    .role = chess_setup_role_at (setup, chess_move_from (move)),
    .victim = chess_setup_captured_role (setup, move),
  };

  chess_position_play (&view.after, move);
  view.old_reach = chess_attacks (view.role, view.us, view.from, chess_setup_occupied (setup));
  view.new_reach =
      chess_attacks (view.role, view.us, view.to, chess_setup_occupied (&view.after.setup));
  return view;
}

static int
get_special (const ChessMoveView *view)
{
  const ChessSetup *after = &view->after.setup;
  ChessBitboard path = chess_between (
      view->to, chess_square (chess_square_file (view->to), view->us == CHESS_WHITE ? 7 : 0));

  switch (chess_move_kind (view->move))
    {
    case CHESS_MOVE_CASTLE:
      return 1 + (chess_square_file (view->to) == 2);
    case CHESS_MOVE_PROMOTION:
      return 3 + (chess_move_promotion (view->move) != CHESS_QUEEN);
    default:
      if (view->role == CHESS_PAWN && !(path & after->by_role[CHESS_PAWN]))
        return 5;
      if (view->before->castling & ~after->castling & view->before->by_color[view->us])
        return 6;
      return chess_setup_pinned (after, view->them) & view->new_reach ? 7 : 0;
    }
}

/* The stages of a game: by the pieces still at home at first, and later by those left. */
static int
get_stage (const ChessSetup *setup)
{
  ChessBitboard at_home = (setup->by_role[CHESS_KNIGHT] | setup->by_role[CHESS_BISHOP]) &
                          setup->by_color[setup->turn] &
                          CHESS_RANK_SQUARES (setup->turn == CHESS_WHITE ? 0 : 7);
  int stage = CHESS_GRADE (chess_evaluate_phase (setup), 4, 10, 18);

  return stage < 3 ? stage : stage + CHESS_GRADE (chess_bitboard_count (at_home), 1, 3);
}

static void
describe_motion (const ChessMoveView *view)
{
  ChessTraits *traits = view->traits;
  ChessSquare king = chess_setup_king (view->before, view->them);
  int flip = view->us == CHESS_WHITE ? 0 : 56, near = chess_square_distance (view->to, king);
  int advance = chess_square_relative_rank (view->to, view->us) -
                chess_square_relative_rank (view->from, view->us);
  int stride = chess_clamp (chess_square_distance (view->from, view->to), 1, 4) - 1;
  int freedom = chess_bitboard_count (view->new_reach & ~view->after.setup.by_color[view->us]) -
                chess_bitboard_count (view->old_reach & ~view->before->by_color[view->us]);

  chess_traits_set (traits, CHESS_TRAIT_TARGET, view->to ^ flip);
  chess_traits_set (traits, CHESS_TRAIT_ORIGIN, view->from ^ flip);
  chess_traits_set (traits, CHESS_TRAIT_CAPTURE, view->victim);
  chess_traits_set (traits, CHESS_TRAIT_STRIDE, CHESS_GRADE (advance, 0, 1) * 4 + stride);
  chess_traits_set (traits, CHESS_TRAIT_STAGE, get_stage (view->before));
  chess_traits_set (traits, CHESS_TRAIT_SPECIAL, get_special (view));
  chess_traits_set (traits, CHESS_TRAIT_APPROACH,
                    CHESS_GRADE (near - chess_square_distance (view->from, king), 0, 1) * 7 + near -
                        1);
  chess_traits_set (traits, CHESS_TRAIT_KING_OFFSET, chess_move_view_offset (view, king, view->to));
  chess_traits_set (traits, CHESS_TRAIT_FREEDOM, CHESS_GRADE (freedom, -4, -1, 0, 1, 3, 6));
}

/* Whose pawns stand on the file of @square. */
static int
get_file_pawns (const ChessMoveView *view, ChessSquare square)
{
  ChessBitboard pawns =
      view->before->by_role[CHESS_PAWN] & CHESS_FILE_SQUARES (chess_square_file (square));

  return !!(pawns & view->before->by_color[view->us]) * 2 +
         !!(pawns & view->before->by_color[view->them]);
}

/* The files left and entered, the mover's own king, and how troublesome the piece taken was. */
static void
describe_surroundings (const ChessMoveView *view)
{
  const ChessSetup *before = view->before;
  ChessSquare king = chess_setup_king (before, view->us);
  ChessBitboard harried =
      before->by_color[view->us] & ~chess_bit (view->from) & ~before->by_role[CHESS_PAWN] &
      chess_attacks (view->victim, view->them, view->to, chess_setup_occupied (before));
  int sheltered = chess_edge_distance (chess_square_file (king)) < 3;
  int intruder = chess_square_relative_rank (view->to, view->us) < 4;

  chess_traits_set (view->traits, CHESS_TRAIT_FILE,
                    get_file_pawns (view, view->from) * 4 + get_file_pawns (view, view->to));
  chess_traits_set (view->traits, CHESS_TRAIT_HOME,
                    (sheltered * 3 + CHESS_GRADE (chess_square_distance (view->from, king), 2, 4)) *
                            3 +
                        CHESS_GRADE (chess_square_distance (view->to, king), 3, 5));
  chess_traits_set (view->traits, CHESS_TRAIT_NUISANCE,
                    intruder * 4 + (view->victim == CHESS_NO_ROLE
                                        ? 3
                                        : chess_min (chess_bitboard_count (harried), 2)));
}

static void
describe_aggression (const ChessMoveView *view)
{
  const ChessSetup *after = &view->after.setup;
  ChessTraits *traits = view->traits;
  ChessBitboard others = after->by_color[view->them] & ~after->by_role[CHESS_KING];
  ChessBitboard zone = chess_king_attacks (chess_setup_king (after, view->them)) & view->new_reach;
  int lead = chess_setup_balance (view->before, view->us);
  int prize = chess_exchange_role_value (view->victim) / 100;
  int check = 0, attack = 0, count = 0, supported = 0;

  if (chess_setup_checkers (after))
    check = 3 - CHESS_GRADE (chess_setup_count_moves (after), 1, 3);
  chess_traits_set (traits, CHESS_TRAIT_CHECK, !!chess_setup_checkers (view->before) * 4 + check);
  chess_traits_set (traits, CHESS_TRAIT_BALANCE,
                    CHESS_GRADE (prize, 1, 3) * 7 + CHESS_GRADE (lead + prize, -5, -1, 0, 1, 3, 6));

  for (ChessBitboard targets = view->new_reach & ~view->old_reach & others; targets;)
    {
      ChessSquare square = chess_bitboard_pop (&targets);
      ChessRole role = chess_setup_role_at (after, square);
      bool tempting = !chess_attackers_of (after, square, view->them) ||
                      chess_exchange_role_value (role) > chess_exchange_role_value (view->role);

      attack = chess_max (attack, tempting * 6 + (int) role + 1);
      count += tempting;
    }
  chess_traits_set (traits, CHESS_TRAIT_ATTACK, attack);
  chess_traits_set (traits, CHESS_TRAIT_ATTACK_COUNT,
                    !!(view->old_reach & others) * 3 + chess_min (count, 2));

  for (ChessBitboard squares = zone; squares;)
    supported |= !!(chess_attackers_of (after, chess_bitboard_pop (&squares), view->us) &
                    ~chess_bit (view->to));
  chess_traits_set (traits, CHESS_TRAIT_KING_PRESSURE,
                    supported * 4 + chess_min (chess_bitboard_count (zone), 3));
}

static ChessBitboard
step_forward (ChessBitboard squares, ChessColor color)
{
  return color == CHESS_WHITE ? squares << 8 : squares >> 8;
}

/* The pawns round the square moved to. */
static void
describe_pawns (const ChessMoveView *view)
{
  ChessBitboard ours = chess_setup_pieces (&view->after.setup, view->us, CHESS_PAWN);
  ChessBitboard theirs = chess_setup_pieces (&view->after.setup, view->them, CHESS_PAWN);
  ChessBitboard ahead = step_forward (chess_bit (view->to), view->us);
  ChessBitboard behind = step_forward (chess_bit (view->to), view->them);
  bool supported = chess_pawn_attacks (view->them, view->to) & ours;
  bool flanked = chess_pawns_attacks (view->us, behind) & ours;
  bool can_be_chased = chess_pawns_attacks (view->us, ahead) & theirs;

  chess_traits_set (view->traits, CHESS_TRAIT_PAWNS,
                    supported | flanked << 1 | can_be_chased << 2 | !!(ahead & theirs) << 3 |
                        !!(behind & ours) << 4 | !!(ahead & ours) << 5);
}

/* The dearest role among @pieces, or CHESS_NO_ROLE. */
static int
get_dearest (const ChessSetup *setup, ChessBitboard pieces)
{
  for (int role = CHESS_KING; role >= CHESS_PAWN; role--)
    if (setup->by_role[role] & pieces)
      return role;
  return CHESS_NO_ROLE;
}

/* What the piece lines up against, and the lines that it opens for others. */
static void
describe_lines (const ChessMoveView *view)
{
  const ChessSetup *after = &view->after.setup;
  ChessBitboard occupied = chess_setup_occupied (after), theirs = after->by_color[view->them];
  ChessBitboard behind =
      chess_attacks (view->role, view->us, view->to, occupied & ~(view->new_reach & theirs)) &
      ~view->new_reach & theirs;
  ChessBitboard friends = chess_attackers_of (after, view->from, view->us) & ~chess_bit (view->to),
                opened = 0;
  int x_ray = 0;

  if (behind)
    {
      int back = get_dearest (after, behind);
      ChessBitboard front =
          chess_between (view->to, chess_bitboard_first (behind & after->by_role[back])) & theirs;

      x_ray = 1 + get_dearest (after, front) * 6 + back;
    }
  chess_traits_set (view->traits, CHESS_TRAIT_X_RAY, x_ray);

  while (friends)
    {
      ChessSquare square = chess_bitboard_pop (&friends);
      ChessRole role = chess_setup_occupant (after, square);

      opened |= chess_attacks (role, view->us, square, occupied) &
                ~chess_attacks (role, view->us, square, occupied | chess_bit (view->from));
    }
  chess_traits_set (view->traits, CHESS_TRAIT_DISCOVERY,
                    get_dearest (after, opened & theirs) * 4 +
                        CHESS_GRADE (chess_bitboard_count (opened), 1, 3, 5));
}

bool
chess_traits_describe (ChessTraits *traits,
                       const ChessHistory *history,
                       const ChessMoveList *moves,
                       ChessSearch *search,
                       const ChessSearchLimits *limits)
{
  const ChessPosition *position = chess_history_get_current (history);
  ChessOutlook outlook;

  if (search)
    chess_outlook_init (&outlook, &position->setup);
  for (int i = 0; i < moves->count; i++)
    {
      ChessMoveView view = view_move (&traits[i], position, moves->moves[i]);

      traits[i] = (ChessTraits){ .role = view.role };
      describe_motion (&view);
      describe_surroundings (&view);
      describe_aggression (&view);
      describe_pawns (&view);
      describe_lines (&view);
      if (chess_history_get_length (history) >= 2)
        chess_traits_describe_history (&view, history);
      if (search)
        chess_traits_describe_safety (&view, &outlook);
    }
  return !search || chess_traits_look_ahead (traits, position, moves, search, limits);
}
