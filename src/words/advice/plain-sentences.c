/* The sentences that name no piece, or always the same one. */

#include <glib/gi18n.h>

#include "words/advice/sentences.h"

const char *const chess_plain_sentences[CHESS_N_FACTS] = {
  /* Translators: %s is a square, such as e4. */
  [CHESS_FACT_IN_CHECK] = N_ ("Your king on %s is in check."),
  [CHESS_FACT_NO_THREAT] = N_ ("The coach sees no threat right now."),
  [CHESS_FACT_CAREFUL] = N_ ("Careful!"),
  [CHESS_FACT_SEEK_MATE] = N_ ("You can give checkmate now."),
  [CHESS_FACT_SEEK_FREE_PIECE] = N_ ("Look for a piece that you can take for free."),
  [CHESS_FACT_SEEK_FORK] = N_ ("Look for a fork: one piece that attacks two."),
  [CHESS_FACT_SEEK_PIN] = N_ ("Look for a pin: attack a piece that shields a bigger one."),
  [CHESS_FACT_SEEK_SKEWER] =
      N_ ("Look for a skewer: attack a big piece that has another behind it."),
  [CHESS_FACT_SEEK_DISCOVERY] =
      N_ ("Look for a discovered attack: move one piece out of the way of another."),
  [CHESS_FACT_SEEK_TRAP] = N_ ("Look for a piece that has nowhere to run, and attack it."),
  [CHESS_FACT_SEEK_GUARD] =
      N_ ("Look for a guard that cannot do its job, or that you can get rid of."),
  [CHESS_FACT_SEEK_PROMOTION] = N_ ("You can promote a pawn."),
  /* Translators: %s is a square, such as e4. */
  [CHESS_FACT_SEEK_GAIN] = N_ ("Look for a way to win the piece on %s."),
  [CHESS_FACT_SEEK_CAPTURE] = N_ ("Look for a capture."),
  [CHESS_FACT_SEEK_RECAPTURE] = N_ ("One of your pieces was just taken. Can you take back?"),
  [CHESS_FACT_SEEK_SAFETY] = N_ ("Move it, guard it or deal with the attacker."),
  [CHESS_FACT_SEEK_DEFENCE] = N_ ("Look for a way to stop that."),
  [CHESS_FACT_SEEK_UNPIN] = N_ ("One of your pieces is pinned to your king. Can you free it?"),
  [CHESS_FACT_SEEK_ESCAPE] = N_ ("Find the safest way out: move the king, block or capture."),
  [CHESS_FACT_SEEK_TRADE] = N_ ("You are ahead, so look for a trade of pieces."),
  [CHESS_FACT_SEEK_THREAT] = N_ ("Look for a move that makes a threat."),
  [CHESS_FACT_SEEK_ATTACK] = N_ ("Look for a way to get at the other king."),
  [CHESS_FACT_SEEK_CASTLING] = N_ ("This is a good time to castle."),
  [CHESS_FACT_SEEK_AIR] = N_ ("Make your king a little safer."),
  [CHESS_FACT_SEEK_DEVELOPMENT] = N_ ("Bring a knight or a bishop into play."),
  [CHESS_FACT_SEEK_OPENING] = N_ ("One of your bishops is shut in. Open a path for it."),
  [CHESS_FACT_SEEK_CENTRE] = N_ ("Take a share of the centre."),
  [CHESS_FACT_SEEK_ROOK_LINE] = N_ ("Rooks need open lines. Can you give one more to do?"),
  [CHESS_FACT_SEEK_ACTIVITY] = N_ ("One of your pieces has little to do. Find it a better square."),
  [CHESS_FACT_SEEK_ACTIVE_KING] = N_ ("Few pieces are left, so your king can come out and help."),
  [CHESS_FACT_SEEK_PAWN_RUN] = N_ ("Push a pawn towards promotion."),
  /* Translators: %s is a square, such as e4. */
  [CHESS_FACT_SEEK_PAWN_STOP] = N_ ("The pawn on %s wants to become a queen. Can you stop it?"),
  [CHESS_FACT_SEEK_BOX] = N_ ("Shut the king in a smaller box, but leave it a move."),
  /* Translators: %s is a square, such as e4. */
  [CHESS_FACT_SEEK_BETTER_SQUARE] = N_ ("Which of your pieces could go to %s?"),
  /* Translators: %s is a square, such as e4. */
  [CHESS_FACT_MATES] = N_ ("That checkmates the king on %s."),
  /* Translators: %s is a square, such as e4. */
  [CHESS_FACT_STALEMATES] =
      N_ ("That is stalemate, a draw: the king on %s is not in check, and no move is left."),
  [CHESS_FACT_REPEATS] =
      N_ ("The same position comes for the third time, so the game can be called a draw."),
  [CHESS_FACT_FIFTY_MOVES] =
      N_ ("Fifty moves pass with no capture or pawn move, so the game can be called a draw."),
  [CHESS_FACT_LEAVES_TOO_LITTLE] =
      N_ ("The game ends in a draw: nobody can give checkmate with what is left."),
  [CHESS_FACT_ONLY_MOVE] = N_ ("There is only one legal move here."),
  /* Translators: %s is a square, such as e4. */
  [CHESS_FACT_TAKES_BACK] = N_ ("You take back on %s, where you had just lost a piece."),
  [CHESS_FACT_TRADES_AHEAD] = N_ ("You are ahead, and every trade makes it easier to win."),
  [CHESS_FACT_TRADES_ACTIVE] =
      N_ ("You trade off a piece that had come into your half of the board."),
  /* Translators: %s is a square, such as e4. */
  [CHESS_FACT_SPOILS_PAWNS] =
      N_ ("Only a pawn can take back on %s, and then two pawns stand on one file."),
  /* Translators: %s is a square, such as e4. */
  [CHESS_FACT_WILL_PROMOTE] = N_ ("Your pawn on %s is on its way to becoming a queen."),
  [CHESS_FACT_ESCAPES_CHECK] = N_ ("That gets your king out of check."),
  [CHESS_FACT_BLOCKS_CHECK] = N_ ("That blocks the check."),
  /* Translators: %s is a square, such as e4. */
  [CHESS_FACT_STOPS_MATE] = N_ ("That stops the checkmate that was threatened on %s."),
  /* Translators: %s is a square, such as e4. */
  [CHESS_FACT_STOPS_FORK] = N_ ("That stops the fork that was threatened on %s."),
  /* Translators: %s is a square, such as e4. */
  [CHESS_FACT_UNPINS] = N_ ("Your piece on %s is no longer pinned to your king."),
  /* Translators: %s is a square, such as e4. */
  [CHESS_FACT_STOPS_PAWN] =
      N_ ("Now you watch the path of the pawn on %s, which wants to become a queen."),
  /* Translators: %s is a square, such as e4. */
  [CHESS_FACT_MAKES_AIR] = N_ ("Now your king can escape to %s from a check on the back rank."),
  [CHESS_FACT_SHELTERS_KING] =
      N_ ("Your king steps away from the middle, where it is easy to attack."),
  /* Translators: %s is a square, such as e4. */
  [CHESS_FACT_THREATENS_MATE] = N_ ("That threatens checkmate on %s."),
  [CHESS_FACT_EXPOSES_KING] = N_ ("That takes away a pawn that sheltered the king."),
  [CHESS_FACT_OFFERS_TRADE] = N_ ("You offer a trade, which helps the side that is ahead."),
  /* Translators: %s is a square, such as e4. */
  [CHESS_FACT_CASTLES] = N_ ("That is castling: the king goes to %s and the rook comes into play."),
  /* Translators: %s is a square, such as e4. */
  [CHESS_FACT_TAKES_CENTRE] = N_ ("That puts a pawn in the centre, on %s."),
  /* Translators: %s is a square, such as e4. */
  [CHESS_FACT_FIGHTS_CENTRE] = N_ ("Your pawn attacks the centre pawn on %s."),
  /* Translators: %s is a square, such as e4. */
  [CHESS_FACT_SUPPORTS_CENTRE] = N_ ("Your pawn supports your centre pawn on %s."),
  /* Translators: %s is a square, such as e4. */
  [CHESS_FACT_FREES_BISHOP] = N_ ("That opens a path for your bishop on %s."),
  [CHESS_FACT_CONNECTS_ROOKS] =
      N_ ("Now nothing stands between your rooks, and they guard each other."),
  [CHESS_FACT_TAKES_FILE] = N_ ("Your rook gets a file with none of your pawns in its way."),
  [CHESS_FACT_TAKES_SEVENTH] = N_ ("Your rook gets in among the pawns that have not moved."),
  /* Translators: %s is a square, such as e4. */
  [CHESS_FACT_BACKS_PAWN] = N_ ("Your rook gets behind the pawn on %s, to help it forward."),
  [CHESS_FACT_CENTRES_KING] =
      N_ ("Your king heads for the centre, where it is strong in the endgame."),
  /* Translators: %s is a square, such as e4. */
  [CHESS_FACT_NEARS_PAWN] = N_ ("Your king walks towards the pawn on %s."),
  /* Translators: %s is a square, such as e4. */
  [CHESS_FACT_RUNS] = N_ ("No enemy pawn can stop the pawn on %s."),
  [CHESS_FACT_ADVANCES_MAJORITY] =
      N_ ("You have more pawns on this side, so one of them may get through."),
  [CHESS_FACT_SHRINKS_BOX] = N_ ("Now the king is shut in a smaller box."),
  [CHESS_FACT_BRINGS_KING] = N_ ("Your king comes closer, to help give checkmate."),
  /* Translators: %s is a square, such as e4. */
  [CHESS_FACT_THEY_PROMOTE] = N_ ("The pawn on %s can become a queen."),
  /* Translators: %s is a square, such as e4. */
  [CHESS_FACT_MISSED_PROMOTION] = N_ ("Your pawn on %s could have become a queen."),
  [CHESS_FACT_MISSED_CASTLING] = N_ ("Your king is still in the middle. It was time to castle."),
  /* Translators: each %s is a square, such as e4. */
  [CHESS_FACT_MISSED_CENTRE] =
      N_ ("You let the centre go. Your pawn on %s could have fought for it on %s."),
  /* Translators: %s is a square, such as e4. */
  [CHESS_FACT_MISSED_RUN] =
      N_ ("It was time to push your pawn on %s, which no enemy pawn could then stop."),
  [CHESS_FACT_NO_GUARD] = N_ ("You moved to a square that none of your pieces guards."),
  /* Translators: %s is a square, such as e4. */
  [CHESS_FACT_MISCOUNTS] = N_ ("Count the captures on %s: you lose more than you take."),
  [CHESS_FACT_WAS_THREATENED] = N_ ("The threat was already there, and your move did not stop it."),
  /* Translators: %s is a square, such as e4. */
  [CHESS_FACT_CUTS_GUARD] = N_ ("Your move got in the way of its guard on %s."),
  [CHESS_FACT_LOSES_CASTLING] = N_ ("Your king has moved, so it can no longer castle to safety."),
  [CHESS_FACT_WEAKENS_KING] = N_ ("You moved a pawn that was sheltering your king."),
  [CHESS_FACT_KING_WALKS_OUT] =
      N_ ("Your king walks into the open while strong pieces can still attack it."),
  [CHESS_FACT_EARLY_QUEEN] =
      N_ ("Your queen came out early, before your knights and bishops were ready."),
  [CHESS_FACT_KNIGHT_ON_RIM] = N_ ("On the edge of the board, your knight reaches few squares."),
  [CHESS_FACT_BLOCKS_BISHOP] = N_ ("Your move shuts in your own bishop."),
  [CHESS_FACT_KING_STRAYS] =
      N_ ("Your king walks away from the centre, where the endgame needs it."),
  [CHESS_FACT_TRADES_BEHIND] = N_ ("You are behind, so trading pieces helps the other side."),
  [CHESS_FACT_DOUBLES_PAWNS] =
      N_ ("You end up with two pawns on one file, where they cannot guard each other."),
  /* Translators: %s is a square, such as e4. */
  [CHESS_FACT_FREES_PAWN] =
      N_ ("The other side gets a pawn on %s that none of your pawns can stop."),
  [CHESS_FACT_DOUBLE_CHECK] = N_ ("Two pieces give check at once, so the king has to move."),
  /* Translators: %s is a square, such as e4. */
  [CHESS_FACT_PINNED_GUARD] = N_ ("The guard on %s is pinned, so it cannot take back."),
  /* Translators: %s is a square, such as e4. */
  [CHESS_FACT_REMOVES_GUARD] = N_ ("First its guard on %s is taken."),
  /* Translators: %s is a square, such as e4. */
  [CHESS_FACT_OVERLOADS] = N_ ("The guard on %s has two jobs, and cannot do both."),
  /* Translators: %s is a square, such as e4. */
  [CHESS_FACT_DEFLECTS] = N_ ("First its guard on %s is forced away."),
  /* Translators: %s is a square, such as e4. */
  [CHESS_FACT_ALSO_MATE] = N_ ("One move makes two threats, and one of them is checkmate on %s."),
  [CHESS_FACT_FOR_FREE] = N_ ("Nothing can take back there."),
  [CHESS_FACT_WORTH_MORE] = N_ ("It is worth more than the piece that takes it."),
  /* Translators: %s is a square, such as e4. */
  [CHESS_FACT_OUTNUMBERS] = N_ ("The piece on %s has too few guards for its attackers."),
  [CHESS_FACT_OUTSIDE_SQUARE] =
      N_ ("The king is outside the pawn’s square, so it cannot catch the pawn."),
  /* Translators: %s is a square, such as e4. */
  [CHESS_FACT_BACK_RANK] = N_ ("The king on %s is shut in by its own pieces."),
  [CHESS_FACT_SMOTHERED] = N_ ("It is a smothered mate: the king’s own pieces leave it no square."),
  /* Translators: %s is a square, such as e4. */
  [CHESS_FACT_WEAK_SQUARE] = N_ ("The square %s is weak: only the king guards it."),
  [CHESS_FACT_SUPPORTED_QUEEN] =
      N_ ("The king cannot take the queen, because another piece guards her."),
  [CHESS_FACT_LADDER] =
      N_ ("One piece checks along the edge, while another keeps the king from leaving it."),
  [CHESS_FACT_ARABIAN] =
      N_ ("The rook and the knight work together to shut the king in the corner."),
  /* Translators: %s is a square, such as e4. */
  [CHESS_FACT_RULE_EN_PASSANT] = N_ (
      "Your pawn on %s was taken en passant. A pawn that steps two squares can be taken at once, as if it had stepped one."),
  /* Translators: %s is a square, such as e4. */
  [CHESS_FACT_RULE_CASTLING] =
      N_ ("The other side castled. In one move the king goes to %s, and the rook lands beside it."),
  [CHESS_FACT_KEEPS_BOX] = N_ ("A waiting move: the king stays in its box, and has to move."),
  [CHESS_FACT_SEEK_WAIT] = N_ ("Keep the king in its box, and make it move."),
  [CHESS_FACT_WASTES_MOVE] =
      N_ ("You spent a move on a pawn at the side while your pieces are still at home."),
  [CHESS_FACT_THEY_PROFIT] = N_ ("You come out worse in the captures that follow."),
  /* Translators: %s is a square, such as e4. */
  [CHESS_FACT_THEY_TAKE_CENTRE] = N_ ("The other side can take over the centre with a pawn on %s."),
  /* Translators: %s is a square, such as e4. */
  [CHESS_FACT_THEY_RUN] =
      N_ ("The other side has time to push a pawn to %s, and none of your pawns can stop it."),
  [CHESS_FACT_ALLOWS_EN_PASSANT] =
      N_ ("It stepped two squares past an enemy pawn, so it can be taken en passant."),
};
