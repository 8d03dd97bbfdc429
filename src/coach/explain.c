/* Finds what a move does, as facts that hold on the board. */

#include "coach/explain.h"

#include "coach/compose.h"
#include "coach/tactics.h"

#define LAST_OPENING_MOVE 15

/* Adds a fact about the piece on @square. */
static void
add_piece (ChessAdvice *advice,
           ChessFactKind kind,
           const ChessSetup *setup,
           ChessSquare square,
           bool danger)
{
  chess_advice_add (advice, (ChessFact){ kind, chess_setup_role_at (setup, square), { square } },
                    danger);
}

/* @squares must not be empty. */
static ChessSquare
most_valuable (const ChessSetup *setup, ChessBitboard squares)
{
  ChessSquare best = chess_bitboard_pop (&squares);

  while (squares)
    {
      ChessSquare square = chess_bitboard_pop (&squares);

      if (chess_tactics_worth_at (setup, square) > chess_tactics_worth_at (setup, best))
        best = square;
    }
  return best;
}

void
chess_explain_mate (
    ChessAdvice *advice, const ChessSetup *setup, ChessMove move, int moves, bool danger)
{
  ChessSetup after = chess_setup_after (setup, move);
  ChessSquare king = chess_tactics_king (&after);

  if (chess_move_kind (move) == CHESS_MOVE_PROMOTION)
    add_piece (advice, CHESS_FACT_PROMOTES, &after, chess_move_to (move), danger);
  chess_advice_add (advice, (ChessFact){ CHESS_FACT_MATES, CHESS_KING, { king }, moves }, danger);
  for (ChessBitboard checkers = chess_setup_checkers (&after); checkers;)
    chess_advice_add_arrow (advice, chess_bitboard_pop (&checkers), king, danger);
  if (chess_tactics_is_back_rank_mate (&after))
    add_piece (advice, CHESS_FACT_BACK_RANK, &after, king, danger);
}

void
chess_explain_material (ChessAdvice *advice, const ChessSetup *setup, ChessMove move, bool danger)
{
  ChessSetup after = chess_setup_after (setup, move);
  ChessSquare to = chess_move_to (move);

  /* Your piece has a ring once it has been called endangered, which need not be said twice. */
  if (chess_setup_captured_role (setup, move) != CHESS_NO_ROLE &&
      !(advice->danger_rings & chess_bit (to)))
    {
      bool for_free = chess_tactics_cheapest_capture (&after, to) == CHESS_NO_MOVE;

      add_piece (advice, for_free ? CHESS_FACT_TAKES_FREE : CHESS_FACT_TAKES, setup,
                 chess_move_taken_square (move), danger);
    }
  if (chess_move_kind (move) == CHESS_MOVE_PROMOTION)
    add_piece (advice, CHESS_FACT_PROMOTES, &after, to, danger);
}

void
chess_explain_fork (ChessAdvice *advice,
                    const ChessSetup *setup,
                    ChessSquare square,
                    ChessBitboard targets,
                    bool danger)
{
  ChessSquare first = most_valuable (setup, targets);
  ChessSquare second = most_valuable (setup, targets & ~chess_bit (first));
  ChessRole role = chess_setup_role_at (setup, square);

  chess_advice_add (advice, (ChessFact){ CHESS_FACT_FORKS, role, { square, first, second } },
                    danger);
  chess_advice_add_arrow (advice, square, first, danger);
  chess_advice_add_arrow (advice, square, second, danger);
}

/* The pin or skewer by the piece on @square that costs one of @victims. */
static bool
explain_alignment (ChessAdvice *advice,
                   const ChessSetup *setup,
                   ChessSquare square,
                   ChessBitboard victims,
                   bool danger)
{
  for (ChessBitboard targets = chess_tactics_targets (setup, square); targets;)
    {
      ChessSquare front = chess_bitboard_pop (&targets);
      ChessSquare back = chess_tactics_behind (setup, square, front);
      ChessFact fact = { CHESS_FACT_PINS, chess_setup_role_at (setup, front), { front, back } };
      int lead;

      if (back == CHESS_NO_SQUARE)
        continue;
      lead = chess_tactics_worth_at (setup, front) - chess_tactics_worth_at (setup, back);
      if (lead > 0 && fact.role >= CHESS_ROOK && victims & chess_bit (back))
        fact.kind = CHESS_FACT_SKEWERS;
      else if (lead >= 0 || !(victims & chess_bit (front)))
        continue;
      chess_advice_add (advice, fact, danger);
      chess_advice_add_arrow (advice, square, back, danger);
      return true;
    }
  return false;
}

/* The attack on one of @wanted that the first move of @line uncovers. */
static bool
explain_discovery (ChessAdvice *advice, const ChessLine *line, ChessBitboard wanted, bool danger)
{
  const ChessSetup *before = &line->setups[0], *after = &line->setups[1];
  ChessBitboard unmoved = before->by_color[before->turn] & after->by_color[before->turn];

  if (chess_move_kind (line->moves[0]) == CHESS_MOVE_CASTLE)
    return false;
  while (unmoved)
    {
      ChessSquare square = chess_bitboard_pop (&unmoved);
      ChessBitboard uncovered =
          chess_tactics_targets (after, square) & ~chess_tactics_targets (before, square) & wanted;

      if (uncovered)
        {
          ChessSquare target = most_valuable (after, uncovered);
          ChessRole role = chess_setup_role_at (after, square);

          chess_advice_add (advice, (ChessFact){ CHESS_FACT_DISCOVERS, role, { square, target } },
                            danger);
          chess_advice_add_arrow (advice, square, target, danger);
          return true;
        }
    }
  return false;
}

static bool
explain_check (ChessAdvice *advice, const ChessSetup *after, bool danger)
{
  if (!chess_setup_checkers (after))
    return false;
  add_piece (advice, CHESS_FACT_CHECKS, after, chess_tactics_king (after), danger);
  return true;
}

/* The fork by the piece on @square that costs one of @victims. */
static bool
explain_winning_fork (ChessAdvice *advice,
                      const ChessSetup *setup,
                      ChessSquare square,
                      ChessBitboard victims,
                      bool danger)
{
  ChessBitboard prey = chess_tactics_prey (setup, square), prize, others;

  if (!(prey & victims) || chess_tactics_exchange (setup, square) > 0)
    return false;
  prize = chess_bit (most_valuable (setup, prey & victims));
  others = prey & ~prize & ~setup->by_role[CHESS_PAWN];
  if (others)
    chess_explain_fork (advice, setup, square, prize | chess_bit (most_valuable (setup, others)),
                        danger);
  return others;
}

/* How @line wins material after its first move. A pattern is named only if it claims a victim. */
static void
explain_combination (ChessAdvice *advice, const ChessLine *line, bool danger)
{
  const ChessSetup *after = &line->setups[1];
  ChessSquare to = chess_move_landing (line->moves[0]);
  ChessBitboard victims = chess_line_victims (line) & after->by_color[after->turn];
  ChessBitboard king = chess_setup_pieces (after, after->turn, CHESS_KING);
  bool has_pattern;
  int worth;

  if (!victims)
    return;
  has_pattern = explain_winning_fork (advice, after, to, victims, danger) ||
                explain_discovery (advice, line, victims | king, danger) ||
                explain_alignment (advice, after, to, victims, danger);

  /* A piece that is merely traded on the way is not won, and a stray pawn is not the point. */
  worth = chess_tactics_worth_at (after, most_valuable (after, victims));
  if (2 * line->gain < worth - 1 || (worth == 1 && !has_pattern) || !chess_line_forces_gain (line))
    return;
  if (!has_pattern)
    explain_check (advice, after, danger);
  add_piece (advice, CHESS_FACT_CAN_WIN, after, most_valuable (after, victims), danger);
}

/* Says how the first move of @line ends the game or wins material. */
static bool
explain_tactics (ChessAdvice *advice, const ChessLine *line, bool danger)
{
  const ChessSetup *after = &line->setups[1];
  int mate_in = chess_score_mate_in (line->score), n_facts = advice->n_facts;

  if (mate_in > 0)
    chess_explain_mate (advice, &line->setups[0], line->moves[0], mate_in, danger);
  else if (chess_setup_count_moves (after) == 0)
    {
      chess_explain_material (advice, &line->setups[0], line->moves[0], danger);
      add_piece (advice, CHESS_FACT_STALEMATES, after, chess_tactics_king (after), danger);
    }
  else
    {
      chess_explain_material (advice, &line->setups[0], line->moves[0], danger);
      if (line->gain > 0 && mate_in == 0)
        explain_combination (advice, line, danger);
    }
  return advice->n_facts > n_facts;
}

/* Says which mate or loss of a piece @move prevents. */
static bool
explain_defence (ChessAdvice *advice, const ChessSetup *before, ChessMove move)
{
  ChessSetup passed = chess_tactics_passed (before), after = chess_setup_after (before, move);
  ChessMove mate = chess_tactics_find_mate (&passed);
  ChessBitboard saved = 0;

  /* A check only puts the threat off. */
  if (chess_setup_checkers (&after) && mate != CHESS_NO_MOVE)
    return false;
  if (mate != CHESS_NO_MOVE && chess_tactics_find_mate (&after) == CHESS_NO_MOVE)
    {
      add_piece (advice, CHESS_FACT_STOPS_MATE, before, chess_move_landing (mate), true);
      chess_advice_add_arrow (advice, chess_move_from (mate), chess_move_landing (mate), true);
      return true;
    }

  for (ChessBitboard own = before->by_color[before->turn]; own;)
    {
      ChessSquare square = chess_bitboard_pop (&own);
      ChessSquare now = square == chess_move_from (move) ? chess_move_landing (move) : square;

      if (after.by_color[before->turn] & chess_bit (now) &&
          chess_tactics_is_exposed (before, square) && !chess_tactics_is_exposed (&after, now) &&
          chess_tactics_exchange (&passed, square) > 0 && chess_tactics_exchange (&after, now) == 0)
        saved |= chess_bit (square);
    }
  if (saved)
    add_piece (advice, CHESS_FACT_RESCUES, before, most_valuable (before, saved), false);
  return saved;
}

static bool
is_passed_pawn (const ChessSetup *setup, ChessSquare square)
{
  ChessColor color = chess_setup_color_at (setup, square);
  ChessBitboard stoppers = chess_setup_pieces (setup, chess_color_other (color), CHESS_PAWN);
  int step = color == CHESS_WHITE ? 8 : -8;

  for (; chess_square_relative_rank (square, color) < 7; square += step)
    if (stoppers & (chess_bit (square + step) | chess_pawn_attacks (color, square)))
      return false;
  return setup->en_passant == CHESS_NO_SQUARE;
}

/* Says which rule of thumb @move follows. */
static void
explain_principle (ChessAdvice *advice, const ChessLine *line)
{
  const ChessSetup *before = &line->setups[0], *after = &line->setups[1];
  ChessSquare from = chess_move_from (line->moves[0]), to = chess_move_landing (line->moves[0]);
  ChessRole role = chess_setup_role_at (before, from);
  bool opening = before->move_number <= LAST_OPENING_MOVE &&
                 chess_bitboard_count (chess_setup_occupied (before)) > 24;
  ChessFactKind kind;

  if (chess_move_kind (line->moves[0]) == CHESS_MOVE_CASTLE)
    kind = CHESS_FACT_CASTLES;
  else if (opening && (role == CHESS_KNIGHT || role == CHESS_BISHOP) &&
           chess_square_relative_rank (from, before->turn) == 0)
    kind = CHESS_FACT_DEVELOPS;
  else if (role == CHESS_PAWN && is_passed_pawn (after, to))
    kind = CHESS_FACT_RUNS;
  else if (role == CHESS_PAWN && chess_bit (to) & CHESS_CENTRE_SQUARES &&
           !(chess_bit (from) & CHESS_CENTRE_SQUARES))
    kind = CHESS_FACT_TAKES_CENTRE;
  else
    return;
  add_piece (advice, kind, after, to, false);
}

/* Says what the first move of @line threatens. */
static void
explain_threat (ChessAdvice *advice, const ChessLine *line)
{
  const ChessSetup *after = &line->setups[1];
  ChessSquare to = chess_move_landing (line->moves[0]);
  ChessBitboard prey = chess_tactics_prey (after, to) & ~after->by_role[CHESS_PAWN];
  ChessSetup passed = chess_tactics_passed (after);
  ChessMove mate = chess_tactics_find_mate (&passed);

  if (mate != CHESS_NO_MOVE)
    {
      add_piece (advice, CHESS_FACT_THREATENS_MATE, after, chess_move_landing (mate), false);
      chess_advice_add_arrow (advice, chess_move_from (mate), chess_move_landing (mate), false);
    }
  else if (prey)
    {
      add_piece (advice, CHESS_FACT_ATTACKS, after, most_valuable (after, prey), false);
      chess_advice_add_arrow (advice, to, most_valuable (after, prey), false);
    }
}

void
chess_explain_move (ChessAdvice *advice, const ChessLine *line)
{
  const ChessSetup *before = &line->setups[0];

  if (explain_tactics (advice, line, false))
    return;
  if (!chess_setup_checkers (before) && explain_defence (advice, before, line->moves[0]))
    return;
  explain_principle (advice, line);
  if (!explain_check (advice, &line->setups[1], false))
    explain_threat (advice, line);
}

void
chess_explain_reply (ChessAdvice *advice, const ChessLine *line)
{
  const ChessSetup *setup = &line->setups[0];
  ChessMove reply = line->moves[0];

  if (chess_score_mate_in (line->score) <= 0 && chess_move_kind (reply) != CHESS_MOVE_EN_PASSANT &&
      chess_tactics_cheapest_capture (setup, chess_move_to (reply)) == reply)
    chess_advice_add_danger (advice, setup, chess_move_to (reply));
  chess_advice_add_move (advice, CHESS_FACT_REPLY, setup, reply);
  explain_tactics (advice, line, true);
  if (advice->n_facts == 1)
    *advice = (ChessAdvice){ 0 };
}
