/* The threats that a quiet move makes, and the rules of thumb that it follows. */

#include "coach/principles.h"

#include <stdlib.h>

#include "coach/compose.h"
#include "coach/placement.h"
#include "coach/tactics.h"

/* The lead in points from which trades help, and the squares that make a piece more active. */
#define CLEAR_LEAD 2
#define MORE_SQUARES 3

/* Each returns the square to ring if it applies to the move, and CHESS_NO_SQUARE if not. */
typedef ChessSquare (*Principle) (const ChessLineStep *step);

static ChessSquare
landing_if (const ChessLineStep *step, bool holds)
{
  return holds ? step->to : CHESS_NO_SQUARE;
}

static ChessSquare
best_of (const ChessLineStep *step, ChessBitboard pieces)
{
  return pieces ? chess_tactics_most_valuable (step->after, pieces) : CHESS_NO_SQUARE;
}

static ChessBitboard
pawns_of (const ChessLineStep *step, ChessColor color)
{
  return chess_setup_pieces (step->after, color, CHESS_PAWN);
}

static ChessBitboard
newly_reached (const ChessLineStep *step)
{
  return chess_placement_reach (step->after, step->to) &
         ~chess_placement_reach (step->before, step->from);
}

static bool
comes_nearer (const ChessLineStep *step, ChessSquare goal)
{
  return chess_square_distance (step->to, goal) < chess_square_distance (step->from, goal);
}

/* Whether a rook or queen is to mate a king that has nothing left. */
static bool
is_basic_mate (const ChessLineStep *step)
{
  const ChessSetup *setup = step->before;

  return chess_bitboard_count (setup->by_color[step->them]) == 1 &&
         (setup->by_role[CHESS_ROOK] | setup->by_role[CHESS_QUEEN]);
}

static ChessSquare
shrinks_box (const ChessLineStep *step)
{
  return is_basic_mate (step) && step->role != CHESS_KING &&
                 chess_placement_count_box (step->after, step->them) <
                     chess_placement_count_box (step->before, step->them)
             ? chess_tactics_king (step->after)
             : CHESS_NO_SQUARE;
}

static ChessSquare
keeps_box (const ChessLineStep *step)
{
  return is_basic_mate (step) && !chess_setup_checkers (step->after) &&
                 chess_placement_count_box (step->after, step->them) <=
                     chess_placement_count_box (step->before, step->them)
             ? chess_tactics_king (step->after)
             : CHESS_NO_SQUARE;
}

static ChessSquare
brings_king (const ChessLineStep *step)
{
  ChessSquare king = chess_tactics_king (step->after);

  return landing_if (step, is_basic_mate (step) && step->role == CHESS_KING &&
                               (comes_nearer (step, king) ||
                                chess_square_manhattan_distance (step->to, king) <
                                    chess_square_manhattan_distance (step->from, king)));
}

static ChessSquare
castles (const ChessLineStep *step)
{
  return landing_if (step, chess_move_kind (step->move) == CHESS_MOVE_CASTLE);
}

static ChessSquare
threatens_mate (const ChessLineStep *step)
{
  ChessSetup passed;
  ChessMove mate;

  if (chess_setup_checkers (step->after))
    return CHESS_NO_SQUARE;
  passed = chess_tactics_passed (step->after);
  mate = chess_tactics_find_mate (&passed);
  return mate == CHESS_NO_MOVE ? CHESS_NO_SQUARE : chess_move_landing (mate);
}

static ChessSquare
develops (const ChessLineStep *step)
{
  return landing_if (step,
                     chess_placement_at_home (step->before, step->us) & chess_bit (step->from) &&
                         !chess_placement_is_ending (step->before, step->us) &&
                         (step->role == CHESS_BISHOP || chess_square_file (step->to) % 7 != 0));
}

static bool
is_trade (const ChessLineStep *step)
{
  return step->taken != CHESS_NO_ROLE && step->role != CHESS_PAWN &&
         chess_role_points (step->taken) == chess_role_points (step->role) &&
         chess_tactics_cheapest_capture (step->after, step->to) != CHESS_NO_MOVE;
}

static bool
is_ahead (const ChessLineStep *step)
{
  return chess_setup_balance (step->before, step->us) >= CLEAR_LEAD;
}

static ChessSquare
trades_ahead (const ChessLineStep *step)
{
  return landing_if (step, is_trade (step) && is_ahead (step));
}

static ChessSquare
spoils_pawns (const ChessLineStep *step)
{
  ChessBitboard takers = chess_tactics_attackers (step->after, step->to);

  return landing_if (step, is_trade (step) && !(takers & ~pawns_of (step, step->them)) &&
                               pawns_of (step, step->them) &
                                   CHESS_FILE_SQUARES (chess_square_file (step->to)));
}

static ChessSquare
trades_active (const ChessLineStep *step)
{
  return landing_if (step, is_trade (step) && chess_square_relative_rank (step->to, step->us) < 4);
}

static ChessSquare
exposes_king (const ChessLineStep *step)
{
  return landing_if (
      step, step->taken == CHESS_PAWN && !chess_placement_is_ending (step->after, step->them) &&
                chess_square_distance (step->to, chess_tactics_king (step->after)) <= 2 &&
                abs (chess_square_file (step->to) -
                     chess_square_file (chess_tactics_king (step->after))) <= 1);
}

static ChessSquare
runs (const ChessLineStep *step)
{
  return landing_if (step,
                     chess_placement_passed_pawns (step->after, step->us) & chess_bit (step->to) &&
                         (chess_square_relative_rank (step->to, step->us) >= 4 ||
                          chess_placement_is_ending (step->after, step->us)));
}

static ChessSquare
takes_centre (const ChessLineStep *step)
{
  return landing_if (step, step->role == CHESS_PAWN && step->taken == CHESS_NO_ROLE &&
                               !chess_placement_is_ending (step->before, step->us) &&
                               chess_bit (step->to) & CHESS_CENTRE_SQUARES &&
                               !(chess_bit (step->from) & CHESS_CENTRE_SQUARES));
}

/* The pieces that the move newly threatens to win. */
static ChessBitboard
list_threatened (const ChessLineStep *step)
{
  ChessBitboard threatened = 0;
  ChessSetup passed;

  if (chess_setup_checkers (step->after) || chess_tactics_exchange (step->after, step->to) > 0)
    return 0;
  passed = chess_tactics_passed (step->after);
  for (ChessBitboard targets = newly_reached (step) & passed.by_color[step->them]; targets;)
    {
      ChessSquare target = chess_bitboard_pop (&targets);

      if (chess_tactics_exchange (&passed, target) > 0 &&
          chess_setup_role_at (&passed, target) != step->role)
        threatened |= chess_bit (target);
    }
  return threatened;
}

static ChessSquare
attacks_piece (const ChessLineStep *step)
{
  return best_of (step, list_threatened (step) & ~pawns_of (step, step->them));
}

static ChessSquare
attacks_pawn (const ChessLineStep *step)
{
  return best_of (step, list_threatened (step));
}

static ChessSquare
stops_pawn (const ChessLineStep *step)
{
  for (ChessBitboard pawns = chess_placement_passed_pawns (step->after, step->them); pawns;)
    {
      ChessSquare pawn = chess_bitboard_pop (&pawns);
      ChessBitboard path = chess_placement_path (step->them, pawn);

      if (chess_square_relative_rank (pawn, step->them) >= 4 &&
          !((chess_placement_reach (step->before, step->from) | step->before->by_color[step->us]) &
            path) &&
          (chess_placement_reach (step->after, step->to) | chess_bit (step->to)) & path)
        return pawn;
    }
  return CHESS_NO_SQUARE;
}

static ChessSquare
takes_seventh (const ChessLineStep *step)
{
  return landing_if (
      step, step->role == CHESS_ROOK && chess_square_relative_rank (step->to, step->us) == 6 &&
                chess_square_rank (step->from) != chess_square_rank (step->to) &&
                pawns_of (step, step->them) & CHESS_RANK_SQUARES (chess_square_rank (step->to)));
}

static ChessSquare
backs_pawn (const ChessLineStep *step)
{
  ChessBitboard behind = chess_placement_path (step->us, step->to) & newly_reached (step);

  return best_of (step, step->role == CHESS_ROOK
                            ? behind & chess_placement_passed_pawns (step->after, step->us)
                            : 0);
}

static ChessSquare
takes_file (const ChessLineStep *step)
{
  ChessBitboard pawns = pawns_of (step, step->us);

  return landing_if (step, step->role == CHESS_ROOK && step->taken == CHESS_NO_ROLE &&
                               chess_bitboard_count (pawns) >= 3 &&
                               pawns & CHESS_FILE_SQUARES (chess_square_file (step->from)) &&
                               !(pawns & CHESS_FILE_SQUARES (chess_square_file (step->to))));
}

static bool
is_king_walk (const ChessLineStep *step)
{
  return step->role == CHESS_KING && chess_placement_is_ending (step->before, step->us);
}

static ChessSquare
centres_king (const ChessLineStep *step)
{
  return landing_if (step, is_king_walk (step) && chess_placement_from_centre (step->to) <
                                                      chess_placement_from_centre (step->from));
}

/* The nearest pawn that has no pawn to guard it, or the nearest passed pawn of either side. */
static ChessSquare
nears_pawn (const ChessLineStep *step)
{
  ChessBitboard theirs = pawns_of (step, step->them);
  ChessBitboard goals = (theirs & ~chess_pawns_attacks (step->them, theirs)) |
                        chess_placement_passed_pawns (step->after, step->us);
  ChessSquare nearest = CHESS_NO_SQUARE;
  int least = 5;

  while (goals && is_king_walk (step))
    {
      ChessSquare pawn = chess_bitboard_pop (&goals);

      if (comes_nearer (step, pawn) && chess_square_distance (step->to, pawn) < least)
        {
          least = chess_square_distance (step->to, pawn);
          nearest = pawn;
        }
    }
  return nearest;
}

static ChessSquare
frees_bishop (const ChessLineStep *step)
{
  ChessBitboard bishops =
      chess_placement_at_home (step->after, step->us) & step->after->by_role[CHESS_BISHOP];

  while (bishops && step->role == CHESS_PAWN)
    {
      ChessSquare bishop = chess_bitboard_pop (&bishops);
      int before = chess_placement_count_mobility (step->before, bishop);

      if (before <= 1 && chess_placement_count_mobility (step->after, bishop) >= before + 2)
        return bishop;
    }
  return CHESS_NO_SQUARE;
}

static ChessSquare
fights_centre (const ChessLineStep *step)
{
  return best_of (step, step->role == CHESS_PAWN ? newly_reached (step) & CHESS_CENTRE_SQUARES &
                                                       pawns_of (step, step->them)
                                                 : 0);
}

static ChessSquare
supports_centre (const ChessLineStep *step)
{
  return best_of (step, step->role == CHESS_PAWN ? newly_reached (step) & CHESS_CENTRE_SQUARES &
                                                       pawns_of (step, step->us)
                                                 : 0);
}

static bool
are_rooks_connected (const ChessSetup *setup, ChessColor color)
{
  ChessBitboard rooks = chess_setup_pieces (setup, color, CHESS_ROOK) &
                        CHESS_RANK_SQUARES (color == CHESS_WHITE ? 0 : 7);

  return rooks && chess_placement_reach (setup, chess_bitboard_first (rooks)) & rooks;
}

static ChessSquare
connects_rooks (const ChessLineStep *step)
{
  return landing_if (step, step->role != CHESS_ROOK &&
                               !are_rooks_connected (step->before, step->us) &&
                               are_rooks_connected (step->after, step->us));
}

static ChessSquare
offers_trade (const ChessLineStep *step)
{
  return best_of (step, is_ahead (step) && step->role != CHESS_PAWN &&
                                chess_tactics_guards (step->after, step->to)
                            ? newly_reached (step) &
                                  chess_setup_pieces (step->after, step->them, step->role)
                            : 0);
}

static ChessSquare
unpins (const ChessLineStep *step)
{
  ChessBitboard pinned = chess_setup_pinned (step->before, step->us);

  return best_of (step, pinned & ~pawns_of (step, step->us) & step->after->by_color[step->us] &
                            ~chess_setup_pinned (step->after, step->us));
}

static ChessSquare
joins_attack (const ChessLineStep *step)
{
  ChessBitboard own = step->after->by_color[step->us];
  ChessBitboard zone = chess_placement_king_zone (step->after, step->them) & ~own;
  int before = chess_bitboard_count (chess_placement_reach (step->before, step->from) & zone);
  int after = chess_bitboard_count (chess_placement_reach (step->after, step->to) & zone);
  bool helped = false;

  if (step->role == CHESS_PAWN || step->role == CHESS_KING || after < 2 || after <= before ||
      !(own & (step->after->by_role[CHESS_ROOK] | step->after->by_role[CHESS_QUEEN])))
    return CHESS_NO_SQUARE;
  for (own &= ~chess_bit (step->to); own;)
    helped |= (chess_placement_reach (step->after, chess_bitboard_pop (&own)) & zone) != 0;
  return landing_if (step, helped);
}

static ChessSquare
activates (const ChessLineStep *step)
{
  int before = chess_placement_count_mobility (step->before, step->from);

  return landing_if (
      step, step->role != CHESS_PAWN && step->role != CHESS_KING && step->taken == CHESS_NO_ROLE &&
                before <= (step->role == CHESS_QUEEN ? 10 : 6) &&
                !(step->role == CHESS_KNIGHT && chess_square_file (step->to) % 7 == 0) &&
                !(step->role == CHESS_QUEEN && chess_placement_at_home (step->before, step->us)) &&
                chess_placement_count_mobility (step->after, step->to) >=
                    before + MORE_SQUARES - (step->role == CHESS_KNIGHT));
}

static ChessSquare
makes_air (const ChessLineStep *step)
{
  ChessSquare king = chess_placement_king (step->before, step->us);
  ChessBitboard roof = chess_king_attacks (king) & ~CHESS_RANK_SQUARES (chess_square_rank (king));
  ChessBitboard heavy = step->after->by_role[CHESS_ROOK] | step->after->by_role[CHESS_QUEEN];

  return step->role == CHESS_PAWN && chess_square_relative_rank (king, step->us) == 0 &&
                 !(step->before->castling & step->before->by_color[step->us]) &&
                 roof & chess_bit (step->from) && !(roof & ~step->before->by_color[step->us]) &&
                 heavy & step->after->by_color[step->them] &&
                 !(chess_setup_attackers (step->after, step->from,
                                          chess_setup_occupied (step->after)) &
                   step->after->by_color[step->them])
             ? step->from
             : CHESS_NO_SQUARE;
}

static ChessSquare
shelters_king (const ChessLineStep *step)
{
  return landing_if (step, step->role == CHESS_KING && !is_king_walk (step) &&
                               !(step->before->castling & step->before->by_color[step->us]) &&
                               chess_placement_from_centre (step->from) < 5 &&
                               chess_placement_from_centre (step->to) >
                                   chess_placement_from_centre (step->from) &&
                               chess_square_relative_rank (step->to, step->us) <= 1);
}

static ChessSquare
advances_majority (const ChessLineStep *step)
{
  ChessBitboard queenside = CHESS_FILE_SQUARES (0) * 15;
  ChessBitboard wing = queenside & chess_bit (step->to) ? queenside : ~queenside;

  return landing_if (step, step->role == CHESS_PAWN &&
                               chess_placement_is_ending (step->before, step->us) &&
                               chess_bitboard_count (pawns_of (step, step->us) & wing) >
                                   chess_bitboard_count (pawns_of (step, step->them) & wing));
}

/* The most telling first. */
static const struct
{
  ChessFactKind kind;
  Principle find;
} principles[] = {
  { CHESS_FACT_SHRINKS_BOX, shrinks_box },
  { CHESS_FACT_BRINGS_KING, brings_king },
  { CHESS_FACT_CASTLES, castles },
  { CHESS_FACT_THREATENS_MATE, threatens_mate },
  { CHESS_FACT_KEEPS_BOX, keeps_box },
  { CHESS_FACT_TRADES_AHEAD, trades_ahead },
  { CHESS_FACT_DEVELOPS, develops },
  { CHESS_FACT_SPOILS_PAWNS, spoils_pawns },
  { CHESS_FACT_TRADES_ACTIVE, trades_active },
  { CHESS_FACT_EXPOSES_KING, exposes_king },
  { CHESS_FACT_ATTACKS, attacks_piece },
  { CHESS_FACT_RUNS, runs },
  { CHESS_FACT_TAKES_CENTRE, takes_centre },
  { CHESS_FACT_STOPS_PAWN, stops_pawn },
  { CHESS_FACT_TAKES_SEVENTH, takes_seventh },
  { CHESS_FACT_BACKS_PAWN, backs_pawn },
  { CHESS_FACT_TAKES_FILE, takes_file },
  { CHESS_FACT_CENTRES_KING, centres_king },
  { CHESS_FACT_ATTACKS, attacks_pawn },
  { CHESS_FACT_NEARS_PAWN, nears_pawn },
  { CHESS_FACT_FREES_BISHOP, frees_bishop },
  { CHESS_FACT_FIGHTS_CENTRE, fights_centre },
  { CHESS_FACT_OFFERS_TRADE, offers_trade },
  { CHESS_FACT_UNPINS, unpins },
  { CHESS_FACT_JOINS_ATTACK, joins_attack },
  { CHESS_FACT_CONNECTS_ROOKS, connects_rooks },
  { CHESS_FACT_SUPPORTS_CENTRE, supports_centre },
  { CHESS_FACT_ACTIVATES, activates },
  { CHESS_FACT_MAKES_AIR, makes_air },
  { CHESS_FACT_SHELTERS_KING, shelters_king },
  { CHESS_FACT_ADVANCES_MAJORITY, advances_majority },
};

bool
chess_principles_explain (ChessAdvice *advice, const ChessLineStep *step)
{
  for (size_t i = 0; i < sizeof principles / sizeof *principles; i++)
    {
      ChessSquare square = principles[i].find (step);

      if (square == CHESS_NO_SQUARE)
        continue;
      chess_advice_add_piece (advice, principles[i].kind, step->after, square, false);
      if (principles[i].kind == CHESS_FACT_ATTACKS)
        chess_advice_add_arrow (advice, step->to, square, false);
      if (is_basic_mate (step))
        advice->skill =
            step->before->by_role[CHESS_QUEEN] ? CHESS_SKILL_QUEEN_MATE : CHESS_SKILL_ROOK_MATE;
      return true;
    }
  return false;
}
