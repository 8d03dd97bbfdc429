/* Patterns that can be read off one position. */

#include "coach/tactics.h"

#include "coach/patterns.h"
#include "engine/exchange.h"

#define KING_WORTH 100
#define BEYOND_ANY_BALANCE 1000

/* Limits that matter only on a board crowded with captures. */
#define MAX_SETTLING_PLIES 6
#define MAX_SETTLING_NODES 400

static int
settle (const ChessSetup *setup, int alpha, int beta, int plies, int *nodes)
{
  int balance = chess_setup_balance (setup, setup->turn);
  ChessMoveList captures;

  if (balance > alpha)
    alpha = balance;
  if (plies == 0 || alpha >= beta || --*nodes < 0)
    return alpha;

  chess_setup_list_captures (setup, &captures);
  for (int i = 0; i < captures.count && alpha < beta; i++)
    if (chess_exchange_move (setup, captures.moves[i]) >= 0)
      {
        ChessSetup after = chess_setup_after (setup, captures.moves[i]);
        int value = -settle (&after, -beta, -alpha, plies - 1, nodes);

        if (value > alpha)
          alpha = value;
      }
  return alpha;
}

int
chess_tactics_settle (const ChessSetup *setup)
{
  int nodes = MAX_SETTLING_NODES;

  return settle (setup, -BEYOND_ANY_BALANCE, BEYOND_ANY_BALANCE, MAX_SETTLING_PLIES, &nodes);
}

bool
chess_tactics_settles_at (const ChessSetup *setup, int balance, int *nodes)
{
  return settle (setup, balance - 1, balance, MAX_SETTLING_PLIES, nodes) >= balance && *nodes >= 0;
}

ChessMove
chess_tactics_cheapest_capture (const ChessSetup *setup, ChessSquare square)
{
  ChessMove cheapest = CHESS_NO_MOVE;
  int least = KING_WORTH + 1;
  ChessMoveList captures;

  chess_setup_list_captures (setup, &captures);
  for (int i = 0; i < captures.count; i++)
    {
      ChessMove move = captures.moves[i];
      int worth = chess_tactics_worth_at (setup, chess_move_from (move));

      if (chess_move_taken_square (move) == square &&
          chess_setup_captured_role (setup, move) != CHESS_NO_ROLE &&
          (worth < least || chess_move_promotion (move) == CHESS_QUEEN))
        {
          cheapest = move;
          least = worth;
        }
    }
  return cheapest;
}

int
chess_tactics_exchange (const ChessSetup *setup, ChessSquare square)
{
  ChessMove capture = chess_tactics_cheapest_capture (setup, square);
  ChessSetup after;
  int gain;

  if (capture == CHESS_NO_MOVE)
    return 0;
  after = chess_setup_after (setup, capture);
  gain = chess_tactics_worth_at (setup, square) -
         chess_tactics_exchange (&after, chess_move_to (capture));
  return gain > 0 ? gain : 0;
}

ChessMove
chess_tactics_find_greediest (const ChessSetup *setup)
{
  ChessMove greediest = CHESS_NO_MOVE;
  int most = 0;

  for (ChessBitboard prey = setup->by_color[!setup->turn] & ~setup->by_role[CHESS_KING]; prey;)
    {
      ChessSquare square = chess_bitboard_pop (&prey);
      int gain =
          chess_tactics_attackers (setup, square) ? chess_tactics_exchange (setup, square) : 0;

      if (gain > most)
        {
          most = gain;
          greediest = chess_tactics_cheapest_capture (setup, square);
        }
    }
  return greediest;
}

ChessMove
chess_tactics_find_mate (const ChessSetup *setup)
{
  ChessMoveList list;

  chess_setup_list_moves (setup, &list);
  for (int i = 0; i < list.count; i++)
    {
      ChessSetup after = chess_setup_after (setup, list.moves[i]);

      if (chess_setup_is_checkmate (&after))
        return list.moves[i];
    }
  return CHESS_NO_MOVE;
}

bool
chess_tactics_is_back_rank_mate (const ChessSetup *setup)
{
  ChessSquare king = chess_tactics_king (setup);
  ChessBitboard rank = CHESS_RANK_SQUARES (chess_square_rank (king));
  ChessBitboard wall = chess_king_attacks (king) & ~rank;

  if (chess_square_relative_rank (king, setup->turn) != 0 || wall & ~setup->by_color[setup->turn] ||
      !(chess_setup_checkers (setup) & rank) || !chess_setup_is_checkmate (setup))
    return false;
  while (wall)
    if (chess_tactics_attackers (setup, chess_bitboard_pop (&wall)))
      return false;
  return true;
}

int
chess_tactics_worth_at (const ChessSetup *setup, ChessSquare square)
{
  ChessRole role = chess_setup_role_at (setup, square);

  return role == CHESS_KING ? KING_WORTH : chess_role_points (role);
}

static ChessBitboard
enemies_of (const ChessSetup *setup, ChessSquare square)
{
  return setup->by_color[chess_color_other (chess_setup_color_at (setup, square))];
}

static ChessBitboard
targets_among (const ChessSetup *setup, ChessSquare square, ChessBitboard occupied)
{
  return chess_attacks (chess_setup_role_at (setup, square), chess_setup_color_at (setup, square),
                        square, occupied) &
         enemies_of (setup, square);
}

ChessBitboard
chess_tactics_targets (const ChessSetup *setup, ChessSquare square)
{
  return targets_among (setup, square, chess_setup_occupied (setup));
}

ChessBitboard
chess_tactics_attackers (const ChessSetup *setup, ChessSquare square)
{
  return chess_setup_attackers (setup, square, chess_setup_occupied (setup)) &
         enemies_of (setup, square);
}

bool
chess_tactics_is_guarded (const ChessSetup *setup, ChessSquare square)
{
  ChessBitboard occupied = chess_setup_occupied (setup) & ~chess_tactics_attackers (setup, square);

  return chess_setup_attackers (setup, square, occupied) & ~enemies_of (setup, square);
}

bool
chess_tactics_is_exposed (const ChessSetup *setup, ChessSquare square)
{
  ChessBitboard attackers = chess_tactics_attackers (setup, square);

  if (attackers && !chess_tactics_is_guarded (setup, square))
    return true;
  while (attackers)
    if (chess_tactics_worth_at (setup, chess_bitboard_pop (&attackers)) <
        chess_tactics_worth_at (setup, square))
      return true;
  return false;
}

ChessBitboard
chess_tactics_prey (const ChessSetup *setup, ChessSquare square)
{
  ChessBitboard attackers = chess_tactics_attackers (setup, square), prey = 0;

  for (ChessBitboard targets = chess_tactics_targets (setup, square); targets;)
    {
      ChessSquare target = chess_bitboard_pop (&targets);

      if (chess_tactics_worth_at (setup, target) > chess_tactics_worth_at (setup, square) ||
          (!chess_tactics_is_guarded (setup, target) && !(attackers & chess_bit (target))))
        prey |= chess_bit (target);
    }
  return prey;
}

ChessSquare
chess_tactics_behind (const ChessSetup *setup, ChessSquare square, ChessSquare front)
{
  ChessBitboard uncovered =
      targets_among (setup, square, chess_setup_occupied (setup) & ~chess_bit (front)) &
      ~chess_tactics_targets (setup, square);

  return uncovered ? chess_bitboard_first (uncovered) : CHESS_NO_SQUARE;
}

bool
chess_tactics_is_fork (const ChessSetup *setup, ChessSquare square)
{
  ChessBitboard paying = chess_pattern_forked (setup, square) & chess_tactics_prey (setup, square) &
                         ~setup->by_role[CHESS_PAWN];

  return !chess_tactics_is_exposed (setup, square) && chess_bitboard_count (paying) > 1;
}

ChessMove
chess_tactics_find_forking_move (const ChessSetup *setup)
{
  ChessMoveList list;

  chess_setup_list_moves (setup, &list);
  for (int i = 0; i < list.count; i++)
    {
      ChessSetup after = chess_setup_after (setup, list.moves[i]);
      ChessSquare to = chess_move_to (list.moves[i]);

      if (chess_move_kind (list.moves[i]) == CHESS_MOVE_NORMAL &&
          chess_tactics_is_fork (&after, to) &&
          !(chess_setup_pinned (&after, setup->turn) & chess_bit (to)) &&
          chess_tactics_exchange (&after, to) == 0)
        return list.moves[i];
    }
  return CHESS_NO_MOVE;
}

bool
chess_tactics_is_trapped (const ChessSetup *setup, ChessSquare square)
{
  ChessMoveList list;

  if (chess_setup_checkers (setup) || chess_exchange_square (setup, square) <= 0 ||
      chess_setup_pinned (setup, setup->turn) & chess_bit (square))
    return false;
  chess_setup_list_moves (setup, &list);
  for (int i = 0; i < list.count; i++)
    if (chess_move_from (list.moves[i]) == square &&
        chess_exchange_move (setup, list.moves[i]) >= 0)
      return false;
  return true;
}

ChessBitboard
chess_tactics_guards (const ChessSetup *setup, ChessSquare square)
{
  return chess_setup_attackers (setup, square, chess_setup_occupied (setup)) &
         ~enemies_of (setup, square);
}

ChessSquare
chess_tactics_most_valuable (const ChessSetup *setup, ChessBitboard squares)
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
