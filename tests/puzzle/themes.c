#include "themes.h"

#include "coach/combination.h"
#include "coach/patterns.h"
#include "coach/placement.h"
#include "coach/principles.h"
#include "coach/reasons.h"
#include "coach/tactics.h"

/* The points that a puzzle must win. */
#define WORTHWHILE 2

#define FEW_DEFENCES 3

#define SKILL(name) chess_skill_set_of (CHESS_SKILL_##name)

static ChessSkillSet
skills_if (bool holds, ChessSkillSet skills)
{
  return holds ? skills : 0;
}

static ChessSkillSet
get_fact_skill (const ChessAdvice *advice)
{
  return chess_skill_set_of (chess_fact_get_skill (advice->facts[0].kind));
}

/* Those other than the king and the pawns. */
static ChessBitboard
get_pieces (const ChessSetup *setup)
{
  return chess_setup_occupied (setup) & ~setup->by_role[CHESS_KING] & ~setup->by_role[CHESS_PAWN];
}

static ChessSkillSet
find_phase (const ChessSetup *start)
{
  ChessBitboard pieces = get_pieces (start);

  if (!pieces)
    return SKILL (PAWN_ENDGAME);
  if (pieces == start->by_role[CHESS_ROOK] && pieces & start->by_color[CHESS_WHITE] &&
      pieces & start->by_color[CHESS_BLACK])
    return SKILL (ROOK_ENDGAME);
  return skills_if (start->move_number <= 10 &&
                        chess_bitboard_count (chess_setup_occupied (start)) >= 26,
                    SKILL (OPENING));
}

/* What the learner's moves are, whatever they lead to. */
static ChessSkillSet
find_means (const ChessLine *line)
{
  static const ChessSkill special[] = {
    [CHESS_MOVE_EN_PASSANT] = CHESS_SKILL_EN_PASSANT,
    [CHESS_MOVE_CASTLE] = CHESS_SKILL_CASTLING,
    [CHESS_MOVE_PROMOTION] = CHESS_SKILL_PROMOTION,
  };
  ChessSkillSet skills = 0;

  for (int ply = 0; ply < line->length; ply += 2)
    {
      ChessLineStep step = chess_line_get_step (line, ply);
      ChessBitboard checkers = chess_setup_checkers (step.after);

      skills |= chess_skill_set_of (special[chess_move_kind (step.move)]);
      skills |= skills_if (chess_bitboard_count (checkers) > 1, SKILL (DOUBLE_CHECK));
      skills |= skills_if (checkers & chess_pattern_discovered (step.before, step.after),
                           SKILL (DISCOVERED_ATTACK));
      skills |= skills_if (chess_line_sacrifices (line, ply), SKILL (SACRIFICE));
    }
  return skills;
}

/* The mate of a king and one piece, with no other on the board. */
static ChessSkillSet
find_basic_mate (const ChessSetup *mated)
{
  ChessBitboard checkers = chess_setup_checkers (mated);

  if (get_pieces (mated) != checkers ||
      chess_square_distance (chess_placement_king (mated, CHESS_WHITE),
                             chess_placement_king (mated, CHESS_BLACK)) > 2)
    return 0;
  return skills_if (checkers == mated->by_role[CHESS_QUEEN], SKILL (QUEEN_MATE)) |
         skills_if (checkers == mated->by_role[CHESS_ROOK], SKILL (ROOK_MATE));
}

static ChessSkillSet
find_mate (const ChessLine *line)
{
  static const ChessSkill lengths[] = { CHESS_SKILL_MATE_IN_1, CHESS_SKILL_MATE_IN_2,
                                        CHESS_SKILL_MATE_IN_3 };
  guint index = line->length / 2;
  ChessAdvice kind = { 0 };

  if (index >= G_N_ELEMENTS (lengths))
    return 0;
  return SKILL (MATE) | chess_skill_set_of (lengths[index]) |
         (chess_combination_explain_mate (&kind, line) ? get_fact_skill (&kind) : 0) |
         find_basic_mate (&line->setups[line->length]);
}

static bool
stays_on_one_square (const ChessLine *line)
{
  for (int ply = 1; ply < line->length; ply++)
    if (chess_move_to (line->moves[ply]) != chess_move_to (line->moves[0]))
      return false;
  return chess_line_get_step (line, 0).taken != CHESS_NO_ROLE;
}

static ChessSkillSet
find_capture (const ChessLine *line, const ChessHistory *history)
{
  ChessLineStep step = chess_line_get_step (line, 0);
  ChessAdvice why = { 0 };

  if (!chess_combination_explain_capture (&why, line, 0))
    return 0;
  if (chess_line_opens_with_trade (line, history))
    return skills_if (line->length == 1 && why.facts[0].kind == CHESS_FACT_FOR_FREE,
                      SKILL (CAPTURE));

  /* An exchange is played to its end, and a free piece has no guard at all. */
  if (why.facts[0].kind == CHESS_FACT_OUTNUMBERS)
    return skills_if (line->length > 1, SKILL (EXCHANGE));
  if (why.facts[0].kind == CHESS_FACT_FOR_FREE && chess_tactics_is_guarded (step.before, step.to))
    return SKILL (EXCHANGE);
  return get_fact_skill (&why);
}

static ChessSkillSet
find_gain (const ChessLine *line, const ChessHistory *history)
{
  int prize = chess_line_find_prize (line, 0), promotion = chess_line_find_promotion (line, 0);
  ChessAdvice how = { 0 };

  if (promotion >= 0)
    return SKILL (PROMOTION) | skills_if (chess_combination_explain_race (&how, line, promotion),
                                          SKILL (PAWN_RACE) | SKILL (PAWN_SQUARE));
  if (stays_on_one_square (line))
    return find_capture (line, history);
  if (prize <= 0)
    return 0;
  if (chess_combination_explain (&how, line, 0, prize))
    return skills_if (how.facts[0].kind != CHESS_FACT_ALSO_MATE, get_fact_skill (&how));
  if (chess_combination_explain_capture (&how, line, prize) &&
      how.facts[0].kind == CHESS_FACT_PINNED_GUARD)
    return SKILL (PIN);
  return skills_if (chess_combination_is_plain (line, 0), find_means (line));
}

static ChessSkillSet
find_defence (const ChessLine *line)
{
  ChessLineStep step = chess_line_get_step (line, 0);
  ChessAdvice how = { 0 };
  const ChessFact *fact = &how.facts[0];

  /* A check or a loose piece would leave the point open. */
  if (chess_setup_checkers (step.after) ||
      chess_tactics_settle (step.after) > chess_setup_balance (step.before, step.them) ||
      !chess_defence_explain (&how, &step))
    return 0;
  if (fact->kind == CHESS_FACT_STOPS_MATE)
    return SKILL (DEFENSIVE_MOVE) | SKILL (THREATS) | SKILL (STOPPING_MATE);
  if (fact->kind == CHESS_FACT_STOPS_FORK)
    return skills_if (step.taken == CHESS_NO_ROLE, SKILL (DEFENSIVE_MOVE) | SKILL (THREATS));
  if (fact->kind == CHESS_FACT_RESCUES || fact->kind == CHESS_FACT_GUARDS)
    return skills_if (fact->role != CHESS_PAWN,
                      SKILL (DEFENSIVE_MOVE) | SKILL (PIECE_SAFETY) | get_fact_skill (&how));
  return SKILL (DEFENSIVE_MOVE) | SKILL (ESCAPING_CHECK);
}

/* A capture that wins a piece also counts as stopping a mate, if hardly any other move would. */
static ChessSkillSet
find_saving_capture (const ChessLine *line)
{
  ChessLineStep step = chess_line_get_step (line, 0);
  ChessAdvice how = { 0 };
  ChessMoveList moves;
  int n_defences = 0;

  if (line->length > 1 || !chess_defence_explain (&how, &step) ||
      how.facts[0].kind != CHESS_FACT_STOPS_MATE)
    return 0;
  chess_setup_list_moves (step.before, &moves);
  for (int i = 0; i < moves.count; i++)
    {
      ChessSetup after = chess_setup_after (step.before, moves.moves[i]);

      n_defences +=
          !chess_setup_checkers (&after) && chess_tactics_find_mate (&after) == CHESS_NO_MOVE;
    }
  return skills_if (n_defences <= FEW_DEFENCES, SKILL (THREATS) | SKILL (STOPPING_MATE));
}

/* Whether the king steps to face the other, with a square between them and only pawns to help. */
static bool
takes_opposition (const ChessLineStep *step)
{
  int gap = ABS (chess_placement_king (step->after, step->them) - step->to);

  return !get_pieces (step->before) && step->role == CHESS_KING && step->taken == CHESS_NO_ROLE &&
         (gap == 2 || gap == 16) &&
         chess_square_distance (chess_placement_king (step->after, step->them), step->to) == 2 &&
         chess_bitboard_count (step->before->by_role[CHESS_PAWN]) <= 4;
}

static ChessSkillSet
find_quiet_point (const ChessLine *line, bool drawn)
{
  ChessLineStep step = chess_line_get_step (line, 0);
  ChessSkillSet skills = find_defence (line);
  ChessAdvice how = { 0 };

  if (takes_opposition (&step))
    return SKILL (OPPOSITION);
  if (skills || !drawn || chess_setup_checkers (step.after))
    return skills;
  if (chess_principles_explain (&how, &step) && how.facts[0].kind == CHESS_FACT_STOPS_PAWN)
    return SKILL (STOPPING_PAWNS);
  return skills_if (chess_bitboard_count (chess_setup_occupied (step.before)) <= 6,
                    SKILL (EQUALITY));
}

static ChessSkillSet
find_point (const ChessLine *line, const ChessHistory *history, bool drawn)
{
  const ChessSetup *start = &line->setups[0], *end = &line->setups[line->length];
  int lead = -chess_tactics_settle (end), gain = lead - chess_setup_balance (start, start->turn);

  if (line->mates)
    return find_mate (line);
  if (gain < WORTHWHILE)
    return line->length == 1 && gain >= 0 ? find_quiet_point (line, drawn) : 0;

  /* Taking back only restores the balance, but any other gain must leave the learner ahead, or take
   * some finding to save the game. */
  if (chess_line_opens_with_trade (line, history) && line->length == 1)
    return skills_if (!drawn && lead >= 0, find_capture (line, history));
  return skills_if (drawn ? line->length > 1 : lead > 0, find_gain (line, history));
}

ChessSkillSet
themes_find (const ChessPuzzle *puzzle, bool drawn)
{
  ChessHistory *history = chess_history_new (&puzzle->position);
  ChessVariation solution = { .length = puzzle->n_moves - 1 };
  ChessSkillSet point;
  ChessLine line;

  chess_history_push (history, puzzle->moves[0]);
  memcpy (solution.moves, puzzle->moves + 1, solution.length * sizeof (ChessMove));
  chess_line_init (&line, &chess_history_get_current (history)->setup, &solution);
  line.payoff = line.length;
  point = find_point (&line, history, drawn);
  chess_history_free (history);

  return skills_if (point, point | (line.mates ? 0 : find_saving_capture (&line)) |
                               find_means (&line) | find_phase (&line.setups[0]) |
                               skills_if (drawn, SKILL (EQUALITY)));
}
