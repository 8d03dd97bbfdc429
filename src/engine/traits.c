/* Works out the traits of moves. Any change here needs the habits to be fitted again. */

#include "engine/traits.h"

#include "engine/evaluate.h"
#include "engine/exchange.h"
#include "engine/numbers.h"

#define BEST_MOVE_NODES 600

#define FIRST_CUE(name, size) CHESS_CUE_##name,
static const uint16_t first_cues[] = { CHESS_TRAITS (FIRST_CUE) };

/* One move, with the boards on either side of it. */
typedef struct
{
  ChessTraits *traits;
  const ChessSetup *before;
  ChessPosition after;
  ChessMove move;
  ChessColor us, them;
  ChessSquare from, to;
  ChessRole role, victim;
  ChessBitboard old_reach, new_reach;
} View;

void
chess_traits_forget (ChessTraits *self, ChessTrait first, ChessTrait end)
{
  for (ChessTrait trait = first; trait < end; trait++)
    self->cues[trait] = first_cues[trait];
}

static void
set (ChessTraits *traits, ChessTrait trait, int value)
{
  traits->cues[trait] = first_cues[trait] + 1 + value;
}

/* How many of the rising @steps @value reaches. */
#define GRADE(value, ...)                                                                          \
  grade (value, (const int[]){ __VA_ARGS__ }, sizeof ((int[]){ __VA_ARGS__ }) / sizeof (int))

static int
grade (int value, const int *steps, int n_steps)
{
  int reached = 0;

  while (reached < n_steps && value >= steps[reached])
    reached++;
  return reached;
}

static int
grade_material (int centipawns)
{
  return GRADE (centipawns, 100, 200, 400, 600);
}

static int
grade_loss (int centipawns)
{
  return GRADE (centipawns, 1, 12, 25, 45, 70, 110, 170, 260, 400, 700, 5000);
}

static ChessBitboard
get_attackers (const ChessSetup *setup, ChessSquare square, ChessColor color)
{
  return chess_setup_attackers (setup, square, chess_setup_occupied (setup)) &
         setup->by_color[color];
}

static View
view_move (ChessTraits *traits, const ChessPosition *position, ChessMove move)
{
  const ChessSetup *setup = &position->setup;
  View view = {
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
get_special (const View *view)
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
  int stage = GRADE (chess_evaluate_phase (setup), 4, 10, 18);

  return stage < 3 ? stage : stage + GRADE (chess_bitboard_count (at_home), 1, 3);
}

static void
describe_motion (const View *view)
{
  ChessTraits *traits = view->traits;
  ChessSquare king = chess_setup_king (view->before, view->them);
  int role = view->role, near = chess_square_distance (view->to, king);
  int advance = chess_square_relative_rank (view->to, view->us) -
                chess_square_relative_rank (view->from, view->us);
  int stride = chess_clamp (chess_square_distance (view->from, view->to), 1, 4) - 1;
  int freedom = chess_bitboard_count (view->new_reach & ~view->after.setup.by_color[view->us]) -
                chess_bitboard_count (view->old_reach & ~view->before->by_color[view->us]);

  set (traits, CHESS_TRAIT_TARGET,
       role * 64 + (view->us == CHESS_WHITE ? view->to : view->to ^ 56));
  set (traits, CHESS_TRAIT_ORIGIN, role * 32 + chess_square_folded (view->from, view->us));
  set (traits, CHESS_TRAIT_CAPTURE, role * 7 + (int) view->victim);
  set (traits, CHESS_TRAIT_STRIDE, (role * 3 + GRADE (advance, 0, 1)) * 4 + stride);
  set (traits, CHESS_TRAIT_STAGE, role * 6 + get_stage (view->before));
  set (traits, CHESS_TRAIT_SPECIAL, get_special (view));
  set (traits, CHESS_TRAIT_APPROACH,
       GRADE (near - chess_square_distance (view->from, king), 0, 1) * 7 + near - 1);
  set (traits, CHESS_TRAIT_FREEDOM, role * 7 + GRADE (freedom, -4, -1, 0, 1, 3, 6));
}

/* The file moved to, the mover's own king, and how troublesome the piece taken was. */
static void
describe_surroundings (const View *view)
{
  const ChessSetup *before = view->before;
  ChessSquare king = chess_setup_king (before, view->us);
  ChessBitboard pawns =
      before->by_role[CHESS_PAWN] & CHESS_FILE_SQUARES (chess_square_file (view->to));
  ChessBitboard harried =
      before->by_color[view->us] & ~chess_bit (view->from) & ~before->by_role[CHESS_PAWN] &
      chess_attacks (view->victim, view->them, view->to, chess_setup_occupied (before));
  int role = view->role, sheltered = chess_edge_distance (chess_square_file (king)) < 3;
  int intruder = chess_square_relative_rank (view->to, view->us) < 4;

  set (view->traits, CHESS_TRAIT_FILE,
       role * 3 + (pawns & before->by_color[view->us] ? 2 : !!pawns));
  set (view->traits, CHESS_TRAIT_HOME,
       (role * 2 + sheltered) * 3 + GRADE (chess_square_distance (view->to, king), 3, 5));
  set (view->traits, CHESS_TRAIT_NUISANCE,
       intruder * 4 +
           (view->victim == CHESS_NO_ROLE ? 3 : chess_min (chess_bitboard_count (harried), 2)));
}

static int
get_material (const ChessSetup *setup, ChessColor color)
{
  return chess_evaluate_force (setup, color) +
         chess_bitboard_count (chess_setup_pieces (setup, color, CHESS_PAWN));
}

static void
describe_aggression (const View *view)
{
  const ChessSetup *after = &view->after.setup;
  ChessTraits *traits = view->traits;
  ChessBitboard others = after->by_color[view->them] & ~after->by_role[CHESS_KING];
  ChessBitboard zone = chess_king_attacks (chess_setup_king (after, view->them)) & view->new_reach;
  int lead = get_material (view->before, view->us) - get_material (view->before, view->them);
  int prize = chess_exchange_role_value (view->victim) / 100;
  int check = 0, attack = 0, count = 0, supported = 0;

  if (chess_setup_checkers (after))
    check = 3 - GRADE (chess_setup_count_moves (after), 1, 3);
  set (traits, CHESS_TRAIT_CHECK,
       ((int) view->role * 2 + !!chess_setup_checkers (view->before)) * 4 + check);
  set (traits, CHESS_TRAIT_BALANCE,
       GRADE (prize, 1, 3) * 7 + GRADE (lead + prize, -5, -1, 0, 1, 3, 6));

  for (ChessBitboard targets = view->new_reach & ~view->old_reach & others; targets;)
    {
      ChessSquare square = chess_bitboard_pop (&targets);
      ChessRole role = chess_setup_role_at (after, square);
      bool tempting = !get_attackers (after, square, view->them) ||
                      chess_exchange_role_value (role) > chess_exchange_role_value (view->role);

      attack = chess_max (attack, tempting * 6 + (int) role + 1);
      count += tempting;
    }
  set (traits, CHESS_TRAIT_ATTACK, (int) view->role * 12 + attack);
  set (traits, CHESS_TRAIT_ATTACK_COUNT, !!(view->old_reach & others) * 3 + chess_min (count, 2));

  for (ChessBitboard squares = zone; squares;)
    supported |=
        !!(get_attackers (after, chess_bitboard_pop (&squares), view->us) & ~chess_bit (view->to));
  set (traits, CHESS_TRAIT_KING_PRESSURE,
       supported * 4 + chess_min (chess_bitboard_count (zone), 3));
}

static void
describe_reply (const View *view, const ChessSetup *earlier, ChessMove last)
{
  ChessSquare square = chess_move_landing (last);
  bool captured = chess_setup_captured_role (earlier, last) != CHESS_NO_ROLE;
  bool chased = get_attackers (view->before, view->from, view->them) & chess_bit (square);

  set (view->traits, CHESS_TRAIT_REPLY,
       captured * 6 + chess_min (chess_square_distance (view->to, square), 5));
  set (view->traits, CHESS_TRAIT_REPLY_ATTACK, chased * 2 + (int) (view->new_reach >> square & 1));
}

static void
describe_sequel (const View *view, ChessMove own_last)
{
  ChessSquare origin = chess_move_from (own_last), square = chess_move_landing (own_last);
  int sequel;

  if (view->from == square)
    sequel = view->to == origin ? 0 : 1 + (view->victim != CHESS_NO_ROLE);
  else if (view->to == origin || chess_between (view->from, view->to) & chess_bit (origin))
    sequel = 3;
  else
    sequel = 4 + GRADE (chess_square_distance (view->to, square), 1, 3, 5);
  set (view->traits, CHESS_TRAIT_SEQUEL, sequel);
}

/* The cheapest attacker of the piece on @square, and whether it is guarded. */
static int
get_safety (const ChessSetup *setup, ChessSquare square, ChessColor color)
{
  ChessBitboard attackers = get_attackers (setup, square, chess_color_other (color));
  int role = CHESS_PAWN;

  while (role < CHESS_NO_ROLE && !(setup->by_role[role] & attackers))
    role++;
  return !!get_attackers (setup, square, color) * 7 + role;
}

/* The most that can be won by taking one of @pieces. */
static int
get_danger (const ChessSetup *setup, ChessBitboard pieces)
{
  int danger = 0;

  while (pieces)
    danger = chess_max (danger, chess_exchange_square (setup, chess_bitboard_pop (&pieces)));
  return danger;
}

/* What the mover threatens: a grade of material, or mate above those. */
static int
get_threat (const View *view)
{
  ChessSetup again = view->after.setup;
  ChessMoveList moves;

  if (!chess_setup_checkers (&again))
    {
      chess_setup_pass (&again);
      chess_setup_list_moves (&again, &moves);
      for (int i = 0; i < moves.count; i++)
        {
          ChessSetup next = chess_setup_after (&again, moves.moves[i]);

          if (chess_setup_is_checkmate (&next))
            return 5;
        }
    }
  return grade_material (get_danger (&again, again.by_color[view->them]));
}

static void
describe_safety (const View *view, int old_danger)
{
  const ChessSetup *before = view->before, *after = &view->after.setup;
  ChessTraits *traits = view->traits;
  ChessBitboard friends = after->by_color[view->us] & ~chess_bit (view->to);
  ChessBitboard wards = view->new_reach & ~view->old_reach & friends & ~after->by_role[CHESS_KING];
  int exchange = chess_exchange_move (before, view->move), guard = !!wards;

  set (traits, CHESS_TRAIT_EXCHANGE,
       (view->victim != CHESS_NO_ROLE) * 9 +
           GRADE (exchange, -500, -300, -100, 0, 100, 200, 400, 600));
  set (traits, CHESS_TRAIT_ORIGIN_SAFETY, get_safety (before, view->from, view->us));
  set (traits, CHESS_TRAIT_TARGET_SAFETY, get_safety (after, view->to, view->us));
  set (traits, CHESS_TRAIT_ESCAPE,
       (int) view->role * 5 + grade_material (chess_exchange_square (before, view->from)));
  set (traits, CHESS_TRAIT_DANGER,
       grade_material (old_danger) * 5 + grade_material (get_danger (after, friends)));
  set (traits, CHESS_TRAIT_THREAT, get_threat (view));
  set (traits, CHESS_TRAIT_PLACEMENT,
       GRADE (-chess_evaluate (after) - chess_evaluate (before), -200, -120, -80, -60, -45, -30,
              -15, 0, 20, 60, 200));

  while (wards)
    {
      ChessSquare square = chess_bitboard_pop (&wards);

      if (get_attackers (before, square, view->them))
        guard = chess_max (guard, 2 + (chess_exchange_square (before, square) > 0));
    }
  set (traits, CHESS_TRAIT_GUARD, guard);
}

/* Grades each move by how far it falls short of the best, @depth plies after it. */
static bool
describe_losses (ChessTraits *traits,
                 const ChessPosition *position,
                 const ChessMoveList *moves,
                 int depth,
                 ChessSearch *search,
                 const ChessSearchLimits *limits)
{
  int scores[CHESS_MAX_MOVES], best = -CHESS_SCORE_MATE, count = moves->count;

  for (int i = 0; i < count; i++)
    {
      ChessPosition after = *position;

      if (limits->stop && limits->stop (limits->data))
        return false;
      chess_position_play (&after, moves->moves[i]);
      scores[i] = -chess_search_score (search, &after, depth);
      best = chess_max (best, scores[i]);
    }
  for (int i = 0; i < count; i++)
    {
      int better = 0;

      for (int j = 0; j < count; j++)
        better += scores[j] > scores[i];
      set (&traits[i], CHESS_TRAIT_LOSS_SOON + depth, grade_loss (best - scores[i]));
      set (&traits[i], CHESS_TRAIT_RANK_SOON + depth, GRADE (better, 1, 2, 3, 6, 12));
    }
  return true;
}

static bool
look_ahead (ChessTraits *traits,
            const ChessPosition *position,
            const ChessMoveList *moves,
            ChessSearch *search,
            const ChessSearchLimits *limits)
{
  const ChessSearchLimits brief = { .nodes = BEST_MOVE_NODES, .only = moves };
  ChessMove best;

  chess_search_clear (search);
  if (!describe_losses (traits, position, moves, 0, search, limits) ||
      !describe_losses (traits, position, moves, 1, search, limits))
    return false;
  best = chess_search_run_position (search, position, &brief).move;
  for (int i = 0; i < moves->count; i++)
    set (&traits[i], CHESS_TRAIT_BEST, moves->moves[i] == best);
  return true;
}

bool
chess_traits_describe (ChessTraits *traits,
                       const ChessHistory *history,
                       const ChessMoveList *moves,
                       ChessSearch *search,
                       const ChessSearchLimits *limits)
{
  const ChessPosition *position = chess_history_get_current (history);
  int danger = get_danger (&position->setup, position->setup.by_color[position->setup.turn]);
  int length = chess_history_get_length (history);

  for (int i = 0; i < moves->count; i++)
    {
      View view = view_move (&traits[i], position, moves->moves[i]);

      chess_traits_forget (&traits[i], CHESS_FIRST_HISTORY_TRAIT, CHESS_N_TRAITS);
      describe_motion (&view);
      describe_surroundings (&view);
      describe_aggression (&view);
      if (length >= 2)
        {
          describe_reply (&view, &chess_history_get_position (history, length - 1)->setup,
                          chess_history_get_move (history, length - 1));
          describe_sequel (&view, chess_history_get_move (history, length - 2));
        }
      if (search)
        describe_safety (&view, danger);
    }
  return !search || look_ahead (traits, position, moves, search, limits);
}
