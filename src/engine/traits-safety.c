/* The traits that are seen only by taking care: what can be won, and what a short search finds. */

#include "engine/traits-private.h"

#define BEST_MOVE_NODES 300

/* The most that a side could do with a check. */
enum
{
  NO_CHECK,
  UNSAFE_CHECK,
  SAFE_CHECK,
  FORKING_CHECK,
  MATING_CHECK,
  CHECK_UNKNOWN, /* the other side is in check, and so cannot pass */
};

/* What could be won from one side. */
typedef struct
{
  int most;
  ChessSquare square; /* where the most is won */
  ChessBitboard pieces;
} Danger;

static int
grade_material (int centipawns)
{
  return CHESS_GRADE (centipawns, 100, 200, 400, 600);
}

static int
grade_loss (int centipawns)
{
  return CHESS_GRADE (centipawns, 1, 12, 25, 45, 70, 110, 170, 260, 400, 700, 5000);
}

/* The cheapest attacker of the piece on @square, and whether it is guarded. */
static int
get_safety (const ChessSetup *setup, ChessSquare square, ChessColor color)
{
  ChessBitboard attackers = chess_attackers_of (setup, square, chess_color_other (color));
  int role = CHESS_PAWN;

  while (role < CHESS_NO_ROLE && !(setup->by_role[role] & attackers))
    role++;
  return !!chess_attackers_of (setup, square, color) * 7 + role;
}

static Danger
get_danger (const ChessSetup *setup, ChessBitboard pieces)
{
  Danger danger = { 0 };

  while (pieces)
    {
      ChessSquare square = chess_bitboard_pop (&pieces);
      int gain;

      if (!chess_attackers_of (setup, square,
                               chess_color_other (chess_setup_color_at (setup, square))))
        continue;
      gain = chess_exchange_square (setup, square);
      if (gain > 0)
        danger.pieces |= chess_bit (square);
      if (gain > danger.most)
        {
          danger.most = gain;
          danger.square = square;
        }
    }
  return danger;
}

static int
grade_check (const ChessSetup *setup, ChessMove move)
{
  ChessSetup after = chess_setup_after (setup, move);
  ChessSquare to = chess_move_to (move);
  ChessBitboard targets;

  if (chess_setup_is_checkmate (&after))
    return MATING_CHECK;
  if (chess_exchange_move (setup, move) < 0)
    return UNSAFE_CHECK;
  targets = chess_attacks (chess_setup_occupant (&after, to), setup->turn, to,
                           chess_setup_occupied (&after)) &
            after.by_color[after.turn] & ~after.by_role[CHESS_PAWN];
  return get_danger (&after, targets).most > 0 ? FORKING_CHECK : SAFE_CHECK;
}

/* The best direct check of the side to move. */
static int
grade_checks (const ChessSetup *setup)
{
  ChessColor other = chess_color_other (setup->turn);
  ChessSquare king = chess_setup_king (setup, other);
  ChessBitboard checks[CHESS_N_ROLES] = { 0 };
  ChessMoveList moves;
  int best = NO_CHECK;

  for (ChessRole role = CHESS_PAWN; role < CHESS_KING; role++)
    checks[role] = chess_attacks (role, other, king, chess_setup_occupied (setup));
  chess_setup_list_moves (setup, &moves);
  for (int i = 0; i < moves.count; i++)
    {
      ChessMove move = moves.moves[i];

      if (checks[chess_setup_occupant (setup, chess_move_from (move))] &
          chess_bit (chess_move_to (move)))
        best = chess_max (best, grade_check (setup, move));
    }
  return best;
}

/* The same for the side that waits, were it to move now. */
static int
grade_threatened_checks (ChessSetup setup)
{
  if (chess_setup_checkers (&setup))
    return CHECK_UNKNOWN;
  chess_setup_pass (&setup);
  return grade_checks (&setup);
}

void
chess_outlook_init (ChessOutlook *self, const ChessSetup *setup)
{
  Danger danger = get_danger (setup, setup->by_color[setup->turn]);

  *self = (ChessOutlook){
    .danger = danger.most,
    .endangered = danger.pieces,
    .threat = get_danger (setup, setup->by_color[chess_color_other (setup->turn)]).most,
    .our_checks = grade_checks (setup),
    .their_checks = grade_threatened_checks (*setup),
  };
  self->evaluation = chess_evaluate_with (setup, &self->network);
}

/* The capture that would punish the move. A long or a backward one is easily overlooked. */
static void
describe_punishment (const ChessMoveView *view, const ChessOutlook *outlook, Danger danger)
{
  const ChessSetup *after = &view->after.setup;
  int punisher = 0, punishment = 0;

  if (danger.most > 0)
    {
      ChessBitboard attackers = chess_attackers_of (after, danger.square, view->them);
      int role = get_safety (after, danger.square, view->us) % 7;
      ChessSquare from = chess_bitboard_first (attackers & after->by_role[role]);
      bool backward = chess_square_relative_rank (danger.square, view->them) <=
                      chess_square_relative_rank (from, view->them);
      int victim = danger.square == view->to                         ? 0
                   : outlook->endangered & chess_bit (danger.square) ? 1
                                                                     : 2;

      punisher = 1 +
                 (role * 3 + CHESS_GRADE (chess_square_distance (from, danger.square), 2, 4)) * 2 +
                 backward;
      punishment = (grade_material (danger.most) * 3 + victim) * 2 +
                   (chess_bitboard_count (danger.pieces) > 1);
    }
  chess_traits_set (view->traits, CHESS_TRAIT_PUNISHER, punisher);
  chess_traits_set (view->traits, CHESS_TRAIT_PUNISHMENT, punishment);
}

/* How badly any of the mover's pieces on @squares needs a guard: 0 for no piece, up to 3. */
static int
grade_wards (const ChessMoveView *view, ChessBitboard squares, ChessBitboard endangered)
{
  const ChessSetup *after = &view->after.setup;
  ChessBitboard wards =
      squares & after->by_color[view->us] & ~after->by_role[CHESS_KING] & ~chess_bit (view->to);

  if (wards & endangered)
    return 3;
  for (ChessBitboard rest = wards; rest;)
    if (chess_attackers_of (after, chess_bitboard_pop (&rest), view->them))
      return 2;
  return !!wards;
}

static int
count_attackers (const ChessSetup *setup, ChessSquare square, ChessColor color)
{
  return chess_min (chess_bitboard_count (chess_attackers_of (setup, square, color)), 3);
}

void
chess_traits_describe_safety (const ChessMoveView *view, ChessOutlook *outlook)
{
  const ChessSetup *before = view->before, *after = &view->after.setup;
  ChessTraits *traits = view->traits;
  Danger danger = get_danger (after, after->by_color[view->us]);
  Danger to_others = get_danger (after, danger.pieces & ~chess_bit (view->to));
  Danger threat = get_danger (after, after->by_color[view->them]);
  int guard = grade_wards (view, view->new_reach & ~view->old_reach, outlook->endangered);
  int neglect = grade_wards (view, view->old_reach & ~view->new_reach, danger.pieces);
  int gain = -chess_evaluate_with (after, &outlook->network) - outlook->evaluation;

  chess_traits_set (traits, CHESS_TRAIT_EXCHANGE,
                    (view->victim != CHESS_NO_ROLE) * 9 +
                        CHESS_GRADE (chess_exchange_move (before, view->move), -500, -300, -100, 0,
                                     100, 200, 400, 600));
  chess_traits_set (traits, CHESS_TRAIT_ORIGIN_SAFETY, get_safety (before, view->from, view->us));
  chess_traits_set (traits, CHESS_TRAIT_TARGET_SAFETY, get_safety (after, view->to, view->us));
  chess_traits_set (traits, CHESS_TRAIT_CONTROL,
                    count_attackers (after, view->to, view->us) * 4 +
                        count_attackers (after, view->to, view->them));
  chess_traits_set (traits, CHESS_TRAIT_ESCAPE,
                    grade_material (chess_exchange_square (before, view->from)));
  chess_traits_set (traits, CHESS_TRAIT_DANGER,
                    grade_material (outlook->danger) * 5 + grade_material (to_others.most));
  chess_traits_set (traits, CHESS_TRAIT_GUARD, guard * 3 + chess_max (neglect - 1, 0));
  chess_traits_set (traits, CHESS_TRAIT_THREAT,
                    grade_material (outlook->threat) * 5 + grade_material (threat.most));
  chess_traits_set (traits, CHESS_TRAIT_OUR_CHECKS,
                    outlook->our_checks * 6 + grade_threatened_checks (*after));
  chess_traits_set (traits, CHESS_TRAIT_THEIR_CHECKS,
                    outlook->their_checks * 5 + grade_checks (after));
  chess_traits_set (traits, CHESS_TRAIT_PLACEMENT,
                    CHESS_GRADE (gain, -280, -200, -150, -120, -100, -80, -60, -45, -30, -15, 0, 20,
                                 60, 200, 400));
  describe_punishment (view, outlook, danger);
}

bool
chess_traits_look_ahead (ChessTraits *traits,
                         const ChessPosition *position,
                         const ChessMoveList *moves,
                         ChessSearch *search,
                         const ChessSearchLimits *limits)
{
  const ChessSearchLimits brief = { .nodes = BEST_MOVE_NODES, .only = moves };
  int scores[CHESS_MAX_MOVES], best = -CHESS_SCORE_MATE, count = moves->count, n_good = 0;
  ChessSearchResult result;

  chess_search_clear (search);
  for (int i = 0; i < count; i++)
    {
      ChessPosition after = *position;

      if (limits->stop && limits->stop (limits->data))
        return false;
      chess_position_play (&after, moves->moves[i]);
      scores[i] = -chess_search_score (search, &after, 0);
      best = chess_max (best, scores[i]);
    }
  result = chess_search_run_position (search, position, &brief);

  for (int i = 0; i < count; i++)
    n_good += scores[i] > best - 100;
  for (int i = 0; i < count; i++)
    {
      int n_better = 0;

      for (int j = 0; j < count; j++)
        n_better += scores[j] > scores[i];
      chess_traits_set (
          &traits[i], CHESS_TRAIT_SCORE,
          CHESS_GRADE (scores[i], -900, -550, -320, -180, -80, -25, 25, 80, 180, 320, 550, 900));
      chess_traits_set (&traits[i], CHESS_TRAIT_LOSS, grade_loss (best - scores[i]));
      chess_traits_set (&traits[i], CHESS_TRAIT_RANK,
                        CHESS_GRADE (n_better, 1, 2, 3, 6, 12) * 3 + CHESS_GRADE (n_good, 2, 6));
      chess_traits_set (&traits[i], CHESS_TRAIT_BEST,
                        (moves->moves[i] == result.move) * 4 +
                            CHESS_GRADE (result.score - scores[i], 40, 120, 300));
    }
  return true;
}
