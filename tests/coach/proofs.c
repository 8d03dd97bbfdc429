/* Proves the coach's facts by playing them out on the rules core, with none of the coach's code. */

#include "proofs.h"

#include "probes.h"

#define ANY CHESS_NO_SQUARE
#define ALL_SQUARES (~(ChessBitboard) 0)

/* A fact, and the move of the line that it is about. "We" make that move. */
typedef struct
{
  const ChessFact *fact;
  const Scene *scene;
  ChessSquare a, b, c; /* the fact's squares */
  const ChessSetup *before, *after;
  ChessMove move, reply;
  ChessColor us, them;
  ChessSquare from, to;
  ChessRole role, taken;
  ChessSquare our_king, their_king; /* after the move */
} Claim;

static ChessSquare
find_king (const ChessSetup *setup, ChessColor color)
{
  return chess_bitboard_first (chess_setup_pieces (setup, color, CHESS_KING));
}

/* Whether the fact names the piece that moves, and where it lands. */
static bool
is_mover (const Claim *c)
{
  return c->a == c->to && c->fact->role == c->role;
}

static bool
is_theirs (const Claim *c)
{
  return has_piece (c->after, c->them, c->fact->role, c->a);
}

static bool
takes (const Claim *c)
{
  return has_piece (c->before, c->them, c->taken, c->a) &&
         !(c->after->by_color[c->them] & chess_bit (c->a));
}

static bool
is_trade (const Claim *c)
{
  return takes (c) && worth (c->before, c->from) == worth (c->before, c->a) &&
         find_move (c->after, ANY, c->to);
}

static int
count_on_file (const ChessSetup *setup, ChessColor color, ChessSquare square)
{
  return chess_bitboard_count (chess_setup_pieces (setup, color, CHESS_PAWN) &
                               CHESS_FILE_SQUARES (chess_square_file (square)));
}

static int
count_at_home (const ChessSetup *setup, ChessColor color)
{
  return chess_bitboard_count ((setup->by_role[CHESS_KNIGHT] | setup->by_role[CHESS_BISHOP]) &
                               setup->by_color[color] & CHESS_RANK_SQUARES (color * 7));
}

static int
count_new_squares (const Claim *c, ChessBitboard among)
{
  return count_covered (c->after, c->to, among) - count_covered (c->before, c->from, among);
}

/* Whether the line has @color take a piece of @role, or promote if that is none. */
static bool
line_has (const Claim *c, ChessColor color, ChessRole role)
{
  const ChessAdvice *advice = c->scene->advice;

  for (int ply = 0; ply < advice->line_length; ply++)
    if (c->scene->setups[ply].turn == color &&
        (role == CHESS_NO_ROLE
             ? chess_move_kind (advice->line[ply]) == CHESS_MOVE_PROMOTION
             : chess_setup_captured_role (&c->scene->setups[ply], advice->line[ply]) == role))
      return true;
  return false;
}

/* The facts of threats and of a hint's first steps, which have no line. */
static bool
holds_on_board (const ChessFact *fact, const ChessSetup *setup)
{
  ChessSetup theirs = with_turn (setup, !setup->turn), after = theirs;
  ChessSquare a = fact->squares[0], b = fact->squares[1];
  ChessMove capture = find_move (&theirs, b, a);
  bool yours = has_piece (setup, setup->turn, fact->role, a);

  if (capture && !chess_setup_checkers (setup))
    chess_setup_play (&after, capture);
  switch (fact->kind)
    {
    case CHESS_FACT_IN_CHECK:
      return yours && chess_setup_checkers (setup);
    case CHESS_FACT_UNGUARDED:
      return yours && capture && !coverers (&after, setup->turn, a, 0);
    case CHESS_FACT_OUTVALUED:
      return yours && capture && worth (setup, b) < worth (setup, a);
    case CHESS_FACT_NO_THREAT:
      return !chess_setup_checkers (setup) && !can_mate (&theirs, 1, ANY);
    case CHESS_FACT_LOOK_AT_PIECE:
      return yours;
    case CHESS_FACT_SEEK_MATE:
      return can_mate (setup, fact->number, ANY);
    case CHESS_FACT_ONLY_MOVE:
      return chess_setup_count_moves (setup) == 1;
    case CHESS_FACT_THEY_TAKE:
      return capture && has_piece (setup, setup->turn, fact->other, a) &&
             has_piece (setup, theirs.turn, fact->role, b);
    case CHESS_FACT_THEY_MATE:
      return has_piece (setup, theirs.turn, fact->role, b) && can_mate (&theirs, 1, a);
    case CHESS_FACT_THEY_PROMOTE:
      return has_piece (setup, theirs.turn, CHESS_PAWN, a) &&
             chess_square_relative_rank (a, theirs.turn) == 6;
    case CHESS_FACT_THEY_FORK:
      for (ChessBitboard own = chess_setup_pieces (setup, theirs.turn, fact->role); own;)
        if ((capture = find_move (&theirs, chess_bitboard_pop (&own), a)) != CHESS_NO_MOVE)
          {
            after = chess_setup_after (&theirs, capture);
            if (covers (&after, a, b) && covers (&after, a, fact->squares[2]))
              return true;
          }
      return false;
    default:
      /* An idea claims nothing: it announces an effect, which is proved with the move. */
      return fact->kind > CHESS_FACT_SEEK_MATE && fact->kind <= CHESS_FACT_SEEK_BETTER_SQUARE;
    }
}

static bool
ends_in_draw (const Claim *c)
{
  ChessHistory *game = chess_history_dup (c->scene->history);
  bool drawn;

  for (int ply = 0; ply <= c->fact->ply; ply++)
    chess_history_push (game, c->scene->advice->line[ply]);
  if (c->fact->kind == CHESS_FACT_REPEATS)
    drawn = chess_history_count_repetitions (game) >= 3;
  else if (c->fact->kind == CHESS_FACT_FIFTY_MOVES)
    drawn = c->after->halfmove_clock >= 100;
  else
    drawn = !chess_position_can_mate (chess_history_get_current (game), CHESS_WHITE) &&
            !chess_position_can_mate (chess_history_get_current (game), CHESS_BLACK);
  chess_history_free (game);
  return drawn;
}

static bool
holds_at_once (const Claim *c)
{
  const ChessHistory *history = c->scene->history;
  int last = chess_history_get_length (history) - 1;

  switch (c->fact->kind)
    {
    case CHESS_FACT_PLAY:
    case CHESS_FACT_BETTER:
      return c->a == c->from && c->fact->role == c->role &&
             c->b == (c->before->chess960 ? chess_move_to (c->move) : c->to);
    case CHESS_FACT_MATES:
      return is_theirs (c) && is_mated (c->after, c->fact->number - 1);
    case CHESS_FACT_STALEMATES:
      return is_theirs (c) && !chess_setup_count_moves (c->after) &&
             !chess_setup_checkers (c->after);
    case CHESS_FACT_ONLY_MOVE:
      return chess_setup_count_moves (c->before) == 1;
    case CHESS_FACT_TAKES:
      return takes (c) && c->taken == c->fact->role;
    case CHESS_FACT_TAKES_FREE:
      return takes (c) && c->taken == c->fact->role && !find_move (c->after, ANY, c->to);
    case CHESS_FACT_TAKES_BACK:
      return takes (c) && last >= 0 &&
             chess_history_get_position (history, last)->setup.by_color[c->us] & chess_bit (c->a);
    case CHESS_FACT_TRADES_AHEAD:
      return is_trade (c) && chess_setup_balance (c->before, c->us) > 0;
    case CHESS_FACT_TRADES_ACTIVE:
      return is_trade (c) && chess_square_relative_rank (c->a, c->us) < 4;
    case CHESS_FACT_SPOILS_PAWNS:
      return is_trade (c) && count_on_file (c->after, c->them, c->a) > 0 &&
             !(coverers (c->after, c->them, c->a, 0) & ~c->after->by_role[CHESS_PAWN]);
    case CHESS_FACT_SACRIFICES:
      return is_mover (c) && count_profit (c->after, c->to) > chess_role_points (c->taken);
    case CHESS_FACT_PROMOTES:
      return c->a == c->to && chess_move_promotion (c->move) == c->fact->role;
    case CHESS_FACT_CAN_WIN:
      return is_theirs (c) && line_has (c, c->us, c->fact->role) && c->scene->advice->material > 0;
    case CHESS_FACT_WILL_PROMOTE:
      return is_mover (c) && c->role == CHESS_PAWN && line_has (c, c->us, CHESS_NO_ROLE);
    default:
      return ends_in_draw (c);
    }
}

static bool
holds_in_defence (const Claim *c)
{
  ChessSetup passed = with_turn (c->before, c->them);
  ChessSquare now = c->a == c->from ? c->to : c->a;

  switch (c->fact->kind)
    {
    case CHESS_FACT_ESCAPES_CHECK:
      return chess_setup_checkers (c->before);
    case CHESS_FACT_BLOCKS_CHECK:
      return chess_setup_checkers (c->before) &&
             chess_between (chess_bitboard_first (chess_setup_checkers (c->before)), c->our_king) &
                 chess_bit (c->to);
    case CHESS_FACT_STOPS_MATE:
      return can_mate (&passed, 1, c->a) && !can_mate (c->after, 1, ANY);
    case CHESS_FACT_STOPS_FORK:
      return find_move (&passed, ANY, c->a);
    case CHESS_FACT_RESCUES:
    case CHESS_FACT_GUARDS:
      return has_piece (c->before, c->us, c->fact->role, c->a) &&
             count_profit (&passed, c->a) > 0 &&
             count_profit (c->after, now) <
                 count_profit (&passed, c->a) + chess_role_points (c->taken) &&
             (c->fact->kind == CHESS_FACT_RESCUES || covers (c->after, c->to, c->a));
    case CHESS_FACT_UNPINS:
      return chess_setup_pinned (c->before, c->us) & ~chess_setup_pinned (c->after, c->us) &
             chess_bit (c->a);
    case CHESS_FACT_STOPS_PAWN:
      for (int ahead = c->a; ahead >= 0 && ahead < 64; ahead += c->us == CHESS_WHITE ? -8 : 8)
        if (ahead != c->a && (ahead == c->to || covers (c->after, c->to, ahead)))
          return is_theirs (c) && is_passed (c->after, c->a);
      return false;
    case CHESS_FACT_MAKES_AIR:
      passed = with_turn (c->after, c->us);
      return !find_move (c->before, c->our_king, c->a) && find_move (&passed, c->our_king, c->a);
    default:
      return c->role == CHESS_KING && off_centre (c->to) > off_centre (c->from);
    }
}

static bool
holds_as_threat (const Claim *c)
{
  ChessSetup again = with_turn (c->after, c->us);

  switch (c->fact->kind)
    {
    case CHESS_FACT_THREATENS_MATE:
      return can_mate (&again, 1, c->a);
    case CHESS_FACT_ATTACKS:
      return is_theirs (c) && covers (c->after, c->to, c->a) && count_profit (&again, c->a) > 0;
    case CHESS_FACT_JOINS_ATTACK:
      return is_mover (c) &&
             count_covered (c->after, c->to, chess_king_attacks (c->their_king)) > 0;
    case CHESS_FACT_EXPOSES_KING:
      return c->taken == CHESS_PAWN && chess_square_distance (c->to, c->their_king) <= 2;
    default:
      return has_piece (c->after, c->them, c->role, c->a) && covers (c->after, c->to, c->a) &&
             chess_setup_balance (c->before, c->us) > 0;
    }
}

static bool
holds_as_principle (const Claim *c)
{
  ChessBitboard rooks =
      chess_setup_pieces (c->after, c->us, CHESS_ROOK) & CHESS_RANK_SQUARES (c->us * 7);
  ChessBitboard wing = CHESS_FILE_SQUARES (0) * 15 << (chess_square_file (c->to) & 4);
  ChessSetup passed = with_turn (c->before, c->them);

  switch (c->fact->kind)
    {
    case CHESS_FACT_CASTLES:
      return c->a == c->to && chess_move_kind (c->move) == CHESS_MOVE_CASTLE;
    case CHESS_FACT_DEVELOPS:
      return is_mover (c) && count_at_home (c->after, c->us) < count_at_home (c->before, c->us);
    case CHESS_FACT_TAKES_CENTRE:
      return is_mover (c) && c->role == CHESS_PAWN && off_centre (c->to) == 2;
    case CHESS_FACT_FIGHTS_CENTRE:
    case CHESS_FACT_SUPPORTS_CENTRE:
      return c->role == CHESS_PAWN && covers (c->after, c->to, c->a) && off_centre (c->a) == 2 &&
             has_piece (c->after, c->fact->kind == CHESS_FACT_FIGHTS_CENTRE ? c->them : c->us,
                        CHESS_PAWN, c->a);
    case CHESS_FACT_FREES_BISHOP:
      return has_piece (c->before, c->us, CHESS_BISHOP, c->a) &&
             count_covered (c->after, c->a, ALL_SQUARES) >
                 count_covered (c->before, c->a, ALL_SQUARES);
    case CHESS_FACT_CONNECTS_ROOKS:
      return rooks && coverers (c->after, c->us, chess_bitboard_first (rooks), 0) & rooks;
    case CHESS_FACT_TAKES_FILE:
      return c->role == CHESS_ROOK && count_on_file (c->after, c->us, c->to) == 0;
    case CHESS_FACT_TAKES_SEVENTH:
      return c->role == CHESS_ROOK && chess_square_relative_rank (c->to, c->them) == 1 &&
             c->after->by_role[CHESS_PAWN] & CHESS_RANK_SQUARES (chess_square_rank (c->to));
    case CHESS_FACT_BACKS_PAWN:
      return c->role == CHESS_ROOK && is_passed (c->after, c->a) &&
             covers (c->after, c->to, c->a) &&
             chess_square_relative_rank (c->to, c->us) < chess_square_relative_rank (c->a, c->us);
    case CHESS_FACT_ACTIVATES:
      return is_mover (c) && count_new_squares (c, ALL_SQUARES) > 0;
    case CHESS_FACT_CENTRES_KING:
      return c->role == CHESS_KING && off_centre (c->to) < off_centre (c->from) &&
             !chess_setup_pieces (c->after, c->them, CHESS_QUEEN);
    case CHESS_FACT_NEARS_PAWN:
      return c->role == CHESS_KING && chess_setup_role_at (c->after, c->a) == CHESS_PAWN &&
             chess_square_distance (c->to, c->a) < chess_square_distance (c->from, c->a);
    case CHESS_FACT_RUNS:
      return is_mover (c) && is_passed (c->after, c->to) && c->after->en_passant == CHESS_NO_SQUARE;
    case CHESS_FACT_ADVANCES_MAJORITY:
      return c->role == CHESS_PAWN &&
             chess_bitboard_count (chess_setup_pieces (c->after, c->us, CHESS_PAWN) & wing) >
                 chess_bitboard_count (chess_setup_pieces (c->after, c->them, CHESS_PAWN) & wing);
    case CHESS_FACT_KEEPS_BOX:
      return is_theirs (c) && count_room (c->after) <= count_room (&passed);
    case CHESS_FACT_SHRINKS_BOX:
      return is_theirs (c) && count_room (c->after) < count_room (&passed);
    default:
      return c->role == CHESS_KING && chess_square_distance (c->to, c->their_king) <=
                                          chess_square_distance (c->from, c->their_king);
    }
}

static bool
attacks_king (const Claim *c)
{
  ChessSetup again = with_turn (c->after, c->us);

  return count_covered (c->after, c->to, chess_king_attacks (c->their_king)) > 0 ||
         can_mate (&again, 1, ANY);
}

/* What the opponent can do, and what you could have done. */
static bool
holds_as_outcome (const Claim *c)
{
  const ChessSetup *first = &c->scene->setups[c->fact->ply % 2];
  bool names_move = c->a == c->from && c->b == c->to && c->fact->role == c->role;

  switch (c->fact->kind)
    {
    case CHESS_FACT_THEY_TAKE:
    case CHESS_FACT_MISSED_CAPTURE:
    case CHESS_FACT_MISSED_TAKER:
      return has_piece (c->before, c->us, c->fact->role, c->b) &&
             has_piece (c->before, c->them, c->fact->other, c->a) &&
             find_move (c->before, c->b, c->a) && line_has (c, c->us, c->fact->other);
    case CHESS_FACT_THEY_WIN:
    case CHESS_FACT_THEY_PROFIT:
      return c->taken == c->fact->role && c->scene->advice->material < 0;
    case CHESS_FACT_MISSED_WIN:
      return c->taken == c->fact->role && has_piece (first, c->them, c->taken, c->a);
    case CHESS_FACT_THEY_MATE:
    case CHESS_FACT_MISSED_MATE:
      return is_mover (c) && is_mated (c->after, c->fact->number - 1);
    case CHESS_FACT_THEY_PROMOTE:
    case CHESS_FACT_MISSED_PROMOTION:
      return chess_move_kind (c->move) == CHESS_MOVE_PROMOTION &&
             has_piece (first, c->us, CHESS_PAWN, c->a);
    case CHESS_FACT_THEY_CHASE:
      return is_theirs (c) && covers (c->after, c->to, c->a) && chess_move_from (c->reply) == c->a;
    case CHESS_FACT_THEY_CHECK:
      return c->a == c->to && chess_setup_checkers (c->after) & chess_bit (c->to);
    case CHESS_FACT_THEY_ATTACK:
      return is_mover (c) && attacks_king (c);
    case CHESS_FACT_THEY_TAKE_CENTRE:
      return is_mover (c) && c->role == CHESS_PAWN && off_centre (c->to) == 2;
    case CHESS_FACT_THEY_RUN:
      return is_mover (c) && is_passed (c->after, c->to);
    case CHESS_FACT_MISSED_ATTACK:
      return names_move && attacks_king (c);
    case CHESS_FACT_MISSED_THREAT:
      return names_move && count_covered (c->after, c->to, c->after->by_color[c->them]) > 0;
    case CHESS_FACT_MISSED_CASTLING:
      return names_move && chess_move_kind (c->move) == CHESS_MOVE_CASTLE;
    case CHESS_FACT_MISSED_DEVELOPMENT:
      return names_move && count_at_home (c->after, c->us) < count_at_home (c->before, c->us);
    case CHESS_FACT_MISSED_CENTRE:
      return names_move && c->role == CHESS_PAWN &&
             (chess_pawn_attacks (c->us, c->to) | chess_bit (c->to)) & CHESS_CENTRE_SQUARES;
    case CHESS_FACT_MISSED_RUN:
      return names_move && is_passed (c->after, c->to);
    default:
      return names_move && (c->role == CHESS_ROOK || off_centre (c->to) < off_centre (c->from) ||
                            count_new_squares (c, ALL_SQUARES) > 0);
    }
}

static bool
holds_as_fault (const Claim *c)
{
  ChessSetup passed = with_turn (c->before, c->them);
  const ChessFact *outcome = c->scene->advice->facts;
  ChessSquare king = find_king (c->before, c->us);

  outcome += outcome->kind == CHESS_FACT_CAREFUL;
  switch (c->fact->kind)
    {
    case CHESS_FACT_NO_GUARD:
      return c->a == c->to && !coverers (c->after, c->us, c->to, 0);
    case CHESS_FACT_ALLOWS_EN_PASSANT:
      return chess_move_kind (c->reply) == CHESS_MOVE_EN_PASSANT;
    case CHESS_FACT_GIVES_MORE:
      return has_piece (c->after, c->us, c->fact->role, c->a) &&
             chess_role_points (c->fact->other) < chess_role_points (c->fact->role) &&
             (c->taken == c->fact->other ||
              has_piece (c->after, c->them, c->fact->other, chess_move_from (c->reply)));
    case CHESS_FACT_MISCOUNTS:
      return c->a == c->to && c->scene->advice->material < 0 &&
             chess_move_taken_square (c->reply) == c->to;
    case CHESS_FACT_WAS_ATTACKED:
      return has_piece (c->before, c->us, c->fact->role, c->a) &&
             coverers (c->before, c->them, c->a, 0) && count_profit (c->after, c->a) > 0;
    case CHESS_FACT_WAS_THREATENED:
      return can_mate (&passed, 1, chess_move_landing (c->reply));
    case CHESS_FACT_WAS_GUARDING:
    case CHESS_FACT_WAS_COVERING:
      return c->fact->role == c->role && covers (c->before, c->from, c->a) &&
             !covers (c->after, c->to, c->a) &&
             (c->fact->kind == CHESS_FACT_WAS_COVERING ||
              has_piece (c->before, c->us, c->fact->other, c->a));
    case CHESS_FACT_WAS_SHIELDING:
      return c->fact->role == c->role &&
             chess_between (outcome->squares[1], outcome->squares[0]) & chess_bit (c->from);
    case CHESS_FACT_CUTS_GUARD:
      return covers (c->before, c->a, outcome->squares[0]) &&
             !covers (c->after, c->a, outcome->squares[0]);
    case CHESS_FACT_LOSES_CASTLING:
      return c->role == CHESS_KING && c->before->castling != c->after->castling;
    case CHESS_FACT_WEAKENS_KING:
      return c->role == CHESS_PAWN && chess_square_distance (king, c->from) <= 2;
    case CHESS_FACT_KING_WALKS_OUT:
      return c->role == CHESS_KING && off_centre (c->to) < off_centre (c->from);
    case CHESS_FACT_LEAVES_KING:
      return is_mover (c) &&
             chess_square_distance (king, c->to) > chess_square_distance (king, c->from);
    case CHESS_FACT_EARLY_QUEEN:
      return c->role == CHESS_QUEEN && count_at_home (c->after, c->us) > 1;
    case CHESS_FACT_MOVES_AGAIN:
      return is_mover (c) && chess_square_relative_rank (c->from, c->us) > 0 &&
             count_at_home (c->after, c->us) > 1;
    case CHESS_FACT_WASTES_MOVE:
      return c->role == CHESS_PAWN && chess_square_file (c->to) / 2 % 3 == 0 &&
             count_at_home (c->after, c->us) > 1;
    case CHESS_FACT_KNIGHT_ON_RIM:
      return c->role == CHESS_KNIGHT && count_covered (c->after, c->to, ALL_SQUARES) <= 4;
    case CHESS_FACT_BLOCKS_BISHOP:
      return coverers (c->before, c->us, c->to, 0) & c->before->by_role[CHESS_BISHOP];
    case CHESS_FACT_GOES_PASSIVE:
      return is_mover (c) && count_new_squares (c, ALL_SQUARES) < 0;
    case CHESS_FACT_KING_STRAYS:
      return c->role == CHESS_KING && off_centre (c->to) > off_centre (c->from);
    case CHESS_FACT_TRADES_BEHIND:
      return is_trade (c) && chess_setup_balance (c->before, c->us) < 0;
    case CHESS_FACT_DOUBLES_PAWNS:
      return count_on_file (c->after, c->us, c->a) > 1;
    default:
      return is_passed (c->after, c->a) &&
             chess_setup_color_at (c->after, c->a) != c->scene->setups[0].turn;
    }
}

static bool
is_lined_up (const Claim *c)
{
  return is_mover (c) && covers (c->after, c->to, c->b) &&
         c->after->by_color[c->them] & chess_bit (c->c) && !covers (c->after, c->to, c->c) &&
         coverers (c->after, c->us, c->c, chess_bit (c->b)) & chess_bit (c->to);
}

static bool
is_trapped (const Claim *c)
{
  ChessMoveList list;

  chess_setup_list_moves (c->after, &list);
  for (int i = 0; i < list.count; i++)
    if (chess_move_from (list.moves[i]) == c->a)
      {
        ChessSetup fled = chess_setup_after (c->after, list.moves[i]);

        if (!coverers (&fled, c->us, chess_move_to (list.moves[i]), 0))
          return false;
      }
  return is_theirs (c) && coverers (c->after, c->us, c->a, 0);
}

static bool
holds_as_tactic (const Claim *c)
{
  ChessSetup again = with_turn (c->after, c->us);
  ChessBitboard royals = c->after->by_role[CHESS_KING] | c->after->by_role[CHESS_QUEEN];

  switch (c->fact->kind)
    {
    case CHESS_FACT_FORKS:
      return c->a == c->to && has_piece (c->after, c->us, c->fact->role, c->a) && c->b != c->c &&
             count_covered (c->after, c->a,
                            (chess_bit (c->b) | chess_bit (c->c)) & c->after->by_color[c->them]) ==
                 2;
    case CHESS_FACT_PINS:
      return is_lined_up (c) && worth (c->after, c->b) < worth (c->after, c->c);
    case CHESS_FACT_SKEWERS:
      return is_lined_up (c) && worth (c->after, c->b) >= worth (c->after, c->c);
    case CHESS_FACT_DISCOVERS:
      return c->a == c->from && has_piece (c->before, c->us, c->fact->role, c->b) &&
             covers (c->after, c->b, c->c) && !covers (c->before, c->b, c->c);
    case CHESS_FACT_DOUBLE_CHECK:
      return chess_bitboard_count (chess_setup_checkers (c->after)) == 2;
    case CHESS_FACT_PINNED:
      for (royals &= c->after->by_color[c->them] & ~chess_bit (c->a); royals;)
        {
          ChessSquare royal = chess_bitboard_pop (&royals);

          if (coverers (c->after, c->us, royal, chess_bit (c->a)) &
              ~coverers (c->after, c->us, royal, 0))
            return is_theirs (c) && covers (c->after, c->to, c->a);
        }
      return false;
    case CHESS_FACT_PINNED_GUARD:
      return covers (c->after, c->a, c->to) && !find_move (c->after, ANY, c->to) &&
             chess_setup_pinned (c->after, c->them) & chess_bit (c->a);
    case CHESS_FACT_TRAPS:
      return is_trapped (c);
    case CHESS_FACT_REMOVES_GUARD:
      return takes (c) && covers (c->before, c->a, c->b);
    case CHESS_FACT_OVERLOADS:
    case CHESS_FACT_DEFLECTS:
      return covers (c->before, c->a, c->b) && chess_move_from (c->reply) == c->a &&
             !covers (c->after + 1, chess_move_landing (c->reply), c->b) &&
             (c->fact->kind == CHESS_FACT_DEFLECTS || chess_move_to (c->reply) == c->to);
    case CHESS_FACT_ALSO_MATE:
      return can_mate (&again, 1, c->a);
    case CHESS_FACT_OPENS_WITH_CHECK:
      return is_mover (c) && chess_setup_checkers (c->after) & chess_bit (c->to);
    case CHESS_FACT_OPENS_WITH_CAPTURE:
      return is_mover (c) && c->taken != CHESS_NO_ROLE;
    case CHESS_FACT_OPENS_WITH_MOVE:
      return is_mover (c);
    case CHESS_FACT_FOR_FREE:
      return c->taken != CHESS_NO_ROLE && !find_move (c->after, ANY, c->to);
    case CHESS_FACT_WORTH_MORE:
      return chess_role_points (c->taken) > worth (c->before, c->from);
    case CHESS_FACT_OUTNUMBERS:
      return c->taken != CHESS_NO_ROLE &&
             count_profit (c->after, c->to) < chess_role_points (c->taken);
    default:
      return has_piece (c->scene->setups + 1, chess_setup_color_at (c->scene->setups + 1, c->a),
                        CHESS_KING, c->a) &&
             line_has (c, !chess_setup_color_at (c->scene->setups + 1, c->a), CHESS_NO_ROLE);
    }
}

static bool
holds_of_mate (const Claim *c)
{
  ChessBitboard checkers = chess_setup_checkers (c->after), own = c->after->by_color[c->them];
  ChessBitboard flights = chess_king_attacks (c->their_king);
  const ChessBitboard *roles = c->after->by_role;

  if (!chess_setup_is_checkmate (c->after))
    return false;
  switch (c->fact->kind)
    {
    case CHESS_FACT_BACK_RANK:
      return !(flights & ~own & ~CHESS_RANK_SQUARES (c->them * 7));
    case CHESS_FACT_SMOTHERED:
      return checkers & roles[CHESS_KNIGHT] && !(flights & ~own);
    case CHESS_FACT_WEAK_SQUARE:
      return chess_square_file (c->a) == 5 && checkers & chess_bit (c->a) &&
             coverers (c->after, c->them, c->a, 0) == chess_bit (c->their_king);
    case CHESS_FACT_SUPPORTED_QUEEN:
      return checkers & flights & roles[CHESS_QUEEN];
    case CHESS_FACT_LADDER:
      return chess_bitboard_count (flights) <= 5 &&
             chess_bitboard_count ((roles[CHESS_ROOK] | roles[CHESS_QUEEN]) & ~own) > 1;
    default:
      return chess_bitboard_count (flights) == 3 && checkers & flights & roles[CHESS_ROOK] &&
             coverers (c->after, c->us, chess_bitboard_first (checkers), 0) & roles[CHESS_KNIGHT];
    }
}

static bool
holds_as_rule (const Claim *c)
{
  if (c->fact->kind == CHESS_FACT_RULE_EN_PASSANT)
    return takes (c) && c->a != c->to;
  if (c->fact->kind == CHESS_FACT_RULE_CASTLING)
    return c->a == c->our_king && chess_move_kind (c->move) == CHESS_MOVE_CASTLE;
  return chess_move_promotion (c->move) == c->fact->role;
}

bool
proofs_hold (const ChessFact *fact, const Scene *scene)
{
  /* Each proves the kinds from its own up to the next one's. */
  static const struct
  {
    ChessFactKind first;
    bool (*holds) (const Claim *claim);
  } provers[] = {
    { CHESS_FACT_RULE_EN_PASSANT, holds_as_rule },
    { CHESS_FACT_BACK_RANK, holds_of_mate },
    { CHESS_FACT_FORKS, holds_as_tactic },
    { CHESS_FACT_NO_GUARD, holds_as_fault },
    { CHESS_FACT_THEY_TAKE, holds_as_outcome },
    { CHESS_FACT_CASTLES, holds_as_principle },
    { CHESS_FACT_THREATENS_MATE, holds_as_threat },
    { CHESS_FACT_ESCAPES_CHECK, holds_in_defence },
    { CHESS_FACT_PLAY, holds_at_once },
  };
  const ChessAdvice *advice = scene->advice;
  Claim c = { fact, scene, fact->squares[0], fact->squares[1], fact->squares[2] };

  if (advice->line_length == 0)
    return holds_on_board (fact, scene->setups);
  if (fact->ply >= advice->line_length)
    return false;

  c.before = &scene->setups[fact->ply];
  c.after = c.before + 1;
  c.move = advice->line[fact->ply];
  c.reply = fact->ply + 1 < advice->line_length ? advice->line[fact->ply + 1] : CHESS_NO_MOVE;
  c.us = c.before->turn;
  c.them = chess_color_other (c.us);
  c.from = chess_move_from (c.move);
  c.to = chess_move_landing (c.move);
  c.role = chess_setup_role_at (c.before, c.from);
  c.taken = chess_setup_captured_role (c.before, c.move);
  c.our_king = find_king (c.after, c.us);
  c.their_king = find_king (c.after, c.them);

  for (size_t i = 0; i < sizeof provers / sizeof *provers; i++)
    if (fact->kind >= provers[i].first)
      return provers[i].holds (&c);
  return fact->kind == CHESS_FACT_CAREFUL;
}
