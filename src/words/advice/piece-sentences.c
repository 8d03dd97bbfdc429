/* The sentences that name one piece. */

#include <glib/gi18n.h>

#include "words/advice/sentences.h"

const char *const chess_piece_sentences[CHESS_N_FACTS][CHESS_N_ROLES] = {
  [CHESS_FACT_UNGUARDED] = {
    /* Translators: %s is a square, such as e4. */
    [CHESS_PAWN] = N_ ("Your pawn on %s is attacked and nothing guards it."),
    /* Translators: %s is a square, such as e4. */
    [CHESS_KNIGHT] = N_ ("Your knight on %s is attacked and nothing guards it."),
    /* Translators: %s is a square, such as e4. */
    [CHESS_BISHOP] = N_ ("Your bishop on %s is attacked and nothing guards it."),
    /* Translators: %s is a square, such as e4. */
    [CHESS_ROOK] = N_ ("Your rook on %s is attacked and nothing guards it."),
    /* Translators: %s is a square, such as e4. */
    [CHESS_QUEEN] = N_ ("Your queen on %s is attacked and nothing guards it."),
  },
  [CHESS_FACT_OUTVALUED] = {
    /* Translators: each %s is a square, such as e4. */
    [CHESS_KNIGHT] = N_ ("Your knight on %s is attacked from %s by a piece worth less."),
    /* Translators: each %s is a square, such as e4. */
    [CHESS_BISHOP] = N_ ("Your bishop on %s is attacked from %s by a piece worth less."),
    /* Translators: each %s is a square, such as e4. */
    [CHESS_ROOK] = N_ ("Your rook on %s is attacked from %s by a piece worth less."),
    /* Translators: each %s is a square, such as e4. */
    [CHESS_QUEEN] = N_ ("Your queen on %s is attacked from %s by a piece worth less."),
  },
  [CHESS_FACT_LOOK_AT_PIECE] = {
    /* Translators: %s is a square, such as e4. */
    [CHESS_PAWN] = N_ ("Look at your pawn on %s."),
    /* Translators: %s is a square, such as e4. */
    [CHESS_KNIGHT] = N_ ("Look at your knight on %s."),
    /* Translators: %s is a square, such as e4. */
    [CHESS_BISHOP] = N_ ("Look at your bishop on %s."),
    /* Translators: %s is a square, such as e4. */
    [CHESS_ROOK] = N_ ("Look at your rook on %s."),
    /* Translators: %s is a square, such as e4. */
    [CHESS_QUEEN] = N_ ("Look at your queen on %s."),
    /* Translators: %s is a square, such as e4. */
    [CHESS_KING] = N_ ("Look at your king on %s."),
  },
  [CHESS_FACT_PLAY] = {
    /* Translators: each %s is a square, such as e4. */
    [CHESS_PAWN] = N_ ("Move your pawn from %s to %s."),
    /* Translators: each %s is a square, such as e4. */
    [CHESS_KNIGHT] = N_ ("Move your knight from %s to %s."),
    /* Translators: each %s is a square, such as e4. */
    [CHESS_BISHOP] = N_ ("Move your bishop from %s to %s."),
    /* Translators: each %s is a square, such as e4. */
    [CHESS_ROOK] = N_ ("Move your rook from %s to %s."),
    /* Translators: each %s is a square, such as e4. */
    [CHESS_QUEEN] = N_ ("Move your queen from %s to %s."),
    /* Translators: each %s is a square, such as e4. */
    [CHESS_KING] = N_ ("Move your king from %s to %s."),
  },
  [CHESS_FACT_BETTER] = {
    /* Translators: each %s is a square, such as e4. */
    [CHESS_PAWN] = N_ ("It was better to move the pawn from %s to %s."),
    /* Translators: each %s is a square, such as e4. */
    [CHESS_KNIGHT] = N_ ("It was better to move the knight from %s to %s."),
    /* Translators: each %s is a square, such as e4. */
    [CHESS_BISHOP] = N_ ("It was better to move the bishop from %s to %s."),
    /* Translators: each %s is a square, such as e4. */
    [CHESS_ROOK] = N_ ("It was better to move the rook from %s to %s."),
    /* Translators: each %s is a square, such as e4. */
    [CHESS_QUEEN] = N_ ("It was better to move the queen from %s to %s."),
    /* Translators: each %s is a square, such as e4. */
    [CHESS_KING] = N_ ("It was better to move the king from %s to %s."),
  },
  [CHESS_FACT_TAKES] = {
    /* Translators: %s is a square, such as e4. */
    [CHESS_PAWN] = N_ ("That takes the pawn on %s."),
    /* Translators: %s is a square, such as e4. */
    [CHESS_KNIGHT] = N_ ("That takes the knight on %s."),
    /* Translators: %s is a square, such as e4. */
    [CHESS_BISHOP] = N_ ("That takes the bishop on %s."),
    /* Translators: %s is a square, such as e4. */
    [CHESS_ROOK] = N_ ("That takes the rook on %s."),
    /* Translators: %s is a square, such as e4. */
    [CHESS_QUEEN] = N_ ("That takes the queen on %s."),
  },
  [CHESS_FACT_TAKES_FREE] = {
    /* Translators: %s is a square, such as e4. */
    [CHESS_PAWN] = N_ ("That takes the pawn on %s for free."),
    /* Translators: %s is a square, such as e4. */
    [CHESS_KNIGHT] = N_ ("That takes the knight on %s for free."),
    /* Translators: %s is a square, such as e4. */
    [CHESS_BISHOP] = N_ ("That takes the bishop on %s for free."),
    /* Translators: %s is a square, such as e4. */
    [CHESS_ROOK] = N_ ("That takes the rook on %s for free."),
    /* Translators: %s is a square, such as e4. */
    [CHESS_QUEEN] = N_ ("That takes the queen on %s for free."),
  },
  [CHESS_FACT_SACRIFICES] = {
    [CHESS_KNIGHT] = N_ ("You give up your knight on purpose."),
    [CHESS_BISHOP] = N_ ("You give up your bishop on purpose."),
    [CHESS_ROOK] = N_ ("You give up your rook on purpose."),
    [CHESS_QUEEN] = N_ ("You give up your queen on purpose."),
  },
  [CHESS_FACT_PROMOTES] = {
    /* Translators: %s is a square, such as e4. */
    [CHESS_KNIGHT] = N_ ("The pawn becomes a knight on %s."),
    /* Translators: %s is a square, such as e4. */
    [CHESS_BISHOP] = N_ ("The pawn becomes a bishop on %s."),
    /* Translators: %s is a square, such as e4. */
    [CHESS_ROOK] = N_ ("The pawn becomes a rook on %s."),
    /* Translators: %s is a square, such as e4. */
    [CHESS_QUEEN] = N_ ("The pawn becomes a queen on %s."),
  },
  [CHESS_FACT_CAN_WIN] = {
    /* Translators: %s is a square, such as e4. */
    [CHESS_PAWN] = N_ ("That can win the pawn on %s."),
    /* Translators: %s is a square, such as e4. */
    [CHESS_KNIGHT] = N_ ("That can win the knight on %s."),
    /* Translators: %s is a square, such as e4. */
    [CHESS_BISHOP] = N_ ("That can win the bishop on %s."),
    /* Translators: %s is a square, such as e4. */
    [CHESS_ROOK] = N_ ("That can win the rook on %s."),
    /* Translators: %s is a square, such as e4. */
    [CHESS_QUEEN] = N_ ("That can win the queen on %s."),
  },
  [CHESS_FACT_RESCUES] = {
    /* Translators: %s is a square, such as e4. */
    [CHESS_PAWN] = N_ ("That saves the pawn, which was in danger on %s."),
    /* Translators: %s is a square, such as e4. */
    [CHESS_KNIGHT] = N_ ("That saves the knight, which was in danger on %s."),
    /* Translators: %s is a square, such as e4. */
    [CHESS_BISHOP] = N_ ("That saves the bishop, which was in danger on %s."),
    /* Translators: %s is a square, such as e4. */
    [CHESS_ROOK] = N_ ("That saves the rook, which was in danger on %s."),
    /* Translators: %s is a square, such as e4. */
    [CHESS_QUEEN] = N_ ("That saves the queen, which was in danger on %s."),
  },
  [CHESS_FACT_GUARDS] = {
    /* Translators: %s is a square, such as e4. */
    [CHESS_PAWN] = N_ ("That guards your pawn on %s, which is under attack."),
    /* Translators: %s is a square, such as e4. */
    [CHESS_KNIGHT] = N_ ("That guards your knight on %s, which is under attack."),
    /* Translators: %s is a square, such as e4. */
    [CHESS_BISHOP] = N_ ("That guards your bishop on %s, which is under attack."),
    /* Translators: %s is a square, such as e4. */
    [CHESS_ROOK] = N_ ("That guards your rook on %s, which is under attack."),
    /* Translators: %s is a square, such as e4. */
    [CHESS_QUEEN] = N_ ("That guards your queen on %s, which is under attack."),
  },
  [CHESS_FACT_ATTACKS] = {
    /* Translators: %s is a square, such as e4. */
    [CHESS_KNIGHT] = N_ ("That attacks the knight on %s."),
    /* Translators: %s is a square, such as e4. */
    [CHESS_BISHOP] = N_ ("That attacks the bishop on %s."),
    /* Translators: %s is a square, such as e4. */
    [CHESS_ROOK] = N_ ("That attacks the rook on %s."),
    /* Translators: %s is a square, such as e4. */
    [CHESS_QUEEN] = N_ ("That attacks the queen on %s."),
    /* Translators: %s is a square, such as e4. */
    [CHESS_PAWN] = N_ ("That attacks the pawn on %s, which has too few guards."),
  },
  [CHESS_FACT_JOINS_ATTACK] = {
    [CHESS_KNIGHT] = N_ ("Your knight joins the attack on the squares round the king."),
    [CHESS_BISHOP] = N_ ("Your bishop joins the attack on the squares round the king."),
    [CHESS_ROOK] = N_ ("Your rook joins the attack on the squares round the king."),
    [CHESS_QUEEN] = N_ ("Your queen joins the attack on the squares round the king."),
  },
  [CHESS_FACT_DEVELOPS] = {
    /* Translators: %s is a square, such as e4. */
    [CHESS_KNIGHT] = N_ ("That brings the knight into play on %s."),
    /* Translators: %s is a square, such as e4. */
    [CHESS_BISHOP] = N_ ("That brings the bishop into play on %s."),
  },
  [CHESS_FACT_ACTIVATES] = {
    /* Translators: %s is a square, such as e4. */
    [CHESS_KNIGHT] = N_ ("Your knight had few moves, and from %s it reaches more squares."),
    /* Translators: %s is a square, such as e4. */
    [CHESS_BISHOP] = N_ ("Your bishop had few moves, and from %s it reaches more squares."),
    /* Translators: %s is a square, such as e4. */
    [CHESS_ROOK] = N_ ("Your rook had few moves, and from %s it reaches more squares."),
    /* Translators: %s is a square, such as e4. */
    [CHESS_QUEEN] = N_ ("Your queen had few moves, and from %s it reaches more squares."),
  },
  [CHESS_FACT_THEY_WIN] = {
    [CHESS_PAWN] = N_ ("You can lose your pawn."),
    [CHESS_KNIGHT] = N_ ("You can lose your knight."),
    [CHESS_BISHOP] = N_ ("You can lose your bishop."),
    [CHESS_ROOK] = N_ ("You can lose your rook."),
    [CHESS_QUEEN] = N_ ("You can lose your queen."),
  },
  [CHESS_FACT_THEY_FORK] = {
    /* Translators: %s is a square, such as e4. */
    [CHESS_PAWN] = N_ ("The pawn can go to %s and attack two of your pieces at once."),
    /* Translators: %s is a square, such as e4. */
    [CHESS_KNIGHT] = N_ ("The knight can go to %s and attack two of your pieces at once."),
    /* Translators: %s is a square, such as e4. */
    [CHESS_BISHOP] = N_ ("The bishop can go to %s and attack two of your pieces at once."),
    /* Translators: %s is a square, such as e4. */
    [CHESS_ROOK] = N_ ("The rook can go to %s and attack two of your pieces at once."),
    /* Translators: %s is a square, such as e4. */
    [CHESS_QUEEN] = N_ ("The queen can go to %s and attack two of your pieces at once."),
    /* Translators: %s is a square, such as e4. */
    [CHESS_KING] = N_ ("The king can go to %s and attack two of your pieces at once."),
  },
  [CHESS_FACT_THEY_MATE] = {
    /* Translators: %s is a square, such as e4. */
    [CHESS_PAWN] = N_ ("The pawn can go to %s, and that is checkmate."),
    /* Translators: %s is a square, such as e4. */
    [CHESS_KNIGHT] = N_ ("The knight can go to %s, and that is checkmate."),
    /* Translators: %s is a square, such as e4. */
    [CHESS_BISHOP] = N_ ("The bishop can go to %s, and that is checkmate."),
    /* Translators: %s is a square, such as e4. */
    [CHESS_ROOK] = N_ ("The rook can go to %s, and that is checkmate."),
    /* Translators: %s is a square, such as e4. */
    [CHESS_QUEEN] = N_ ("The queen can go to %s, and that is checkmate."),
    /* Translators: %s is a square, such as e4. */
    [CHESS_KING] = N_ ("The king can go to %s, and that is checkmate."),
  },
  [CHESS_FACT_THEY_CHASE] = {
    /* Translators: %s is a square, such as e4. */
    [CHESS_KNIGHT] = N_ ("Your knight on %s can be chased away, and you lose time."),
    /* Translators: %s is a square, such as e4. */
    [CHESS_BISHOP] = N_ ("Your bishop on %s can be chased away, and you lose time."),
    /* Translators: %s is a square, such as e4. */
    [CHESS_ROOK] = N_ ("Your rook on %s can be chased away, and you lose time."),
    /* Translators: %s is a square, such as e4. */
    [CHESS_QUEEN] = N_ ("Your queen on %s can be chased away, and you lose time."),
  },
  [CHESS_FACT_THEY_CHECK] = {
    /* Translators: %s is a square, such as e4. */
    [CHESS_PAWN] = N_ ("The pawn can attack your king with a check on %s."),
    /* Translators: %s is a square, such as e4. */
    [CHESS_KNIGHT] = N_ ("The knight can attack your king with a check on %s."),
    /* Translators: %s is a square, such as e4. */
    [CHESS_BISHOP] = N_ ("The bishop can attack your king with a check on %s."),
    /* Translators: %s is a square, such as e4. */
    [CHESS_ROOK] = N_ ("The rook can attack your king with a check on %s."),
    /* Translators: %s is a square, such as e4. */
    [CHESS_QUEEN] = N_ ("The queen can attack your king with a check on %s."),
  },
  [CHESS_FACT_MISSED_WIN] = {
    /* Translators: %s is a square, such as e4. */
    [CHESS_PAWN] = N_ ("You could have won the pawn on %s."),
    /* Translators: %s is a square, such as e4. */
    [CHESS_KNIGHT] = N_ ("You could have won the knight on %s."),
    /* Translators: %s is a square, such as e4. */
    [CHESS_BISHOP] = N_ ("You could have won the bishop on %s."),
    /* Translators: %s is a square, such as e4. */
    [CHESS_ROOK] = N_ ("You could have won the rook on %s."),
    /* Translators: %s is a square, such as e4. */
    [CHESS_QUEEN] = N_ ("You could have won the queen on %s."),
  },
  [CHESS_FACT_MISSED_MATE] = {
    /* Translators: %s is a square, such as e4. */
    [CHESS_PAWN] = N_ ("You could have given checkmate by moving your pawn to %s."),
    /* Translators: %s is a square, such as e4. */
    [CHESS_KNIGHT] = N_ ("You could have given checkmate by moving your knight to %s."),
    /* Translators: %s is a square, such as e4. */
    [CHESS_BISHOP] = N_ ("You could have given checkmate by moving your bishop to %s."),
    /* Translators: %s is a square, such as e4. */
    [CHESS_ROOK] = N_ ("You could have given checkmate by moving your rook to %s."),
    /* Translators: %s is a square, such as e4. */
    [CHESS_QUEEN] = N_ ("You could have given checkmate by moving your queen to %s."),
    /* Translators: %s is a square, such as e4. */
    [CHESS_KING] = N_ ("You could have given checkmate by moving your king to %s."),
  },
  [CHESS_FACT_MISSED_DEVELOPMENT] = {
    /* Translators: %s is a square, such as e4. */
    [CHESS_KNIGHT] = N_ ("Your knight on %s was still at home. It was time to bring it out."),
    /* Translators: %s is a square, such as e4. */
    [CHESS_BISHOP] = N_ ("Your bishop on %s was still at home. It was time to bring it out."),
  },
  [CHESS_FACT_MISSED_ACTIVITY] = {
    /* Translators: each %s is a square, such as e4. */
    [CHESS_KNIGHT] = N_ ("Your knight on %s had more to do on %s."),
    /* Translators: each %s is a square, such as e4. */
    [CHESS_BISHOP] = N_ ("Your bishop on %s had more to do on %s."),
    /* Translators: each %s is a square, such as e4. */
    [CHESS_ROOK] = N_ ("Your rook on %s had more to do on %s."),
    /* Translators: each %s is a square, such as e4. */
    [CHESS_QUEEN] = N_ ("Your queen on %s had more to do on %s."),
    /* Translators: each %s is a square, such as e4. */
    [CHESS_KING] = N_ ("Your king on %s had more to do on %s."),
  },
  [CHESS_FACT_MISSED_ATTACK] = {
    /* Translators: %s is a square, such as e4. */
    [CHESS_PAWN] = N_ ("You missed a chance to go after the king with your pawn on %s."),
    /* Translators: %s is a square, such as e4. */
    [CHESS_KNIGHT] = N_ ("You missed a chance to go after the king with your knight on %s."),
    /* Translators: %s is a square, such as e4. */
    [CHESS_BISHOP] = N_ ("You missed a chance to go after the king with your bishop on %s."),
    /* Translators: %s is a square, such as e4. */
    [CHESS_ROOK] = N_ ("You missed a chance to go after the king with your rook on %s."),
    /* Translators: %s is a square, such as e4. */
    [CHESS_QUEEN] = N_ ("You missed a chance to go after the king with your queen on %s."),
    /* Translators: %s is a square, such as e4. */
    [CHESS_KING] = N_ ("You missed a chance to go after the king with your king on %s."),
  },
  [CHESS_FACT_WAS_ATTACKED] = {
    [CHESS_PAWN] = N_ ("Your pawn was already in danger, and your move did not save it."),
    [CHESS_KNIGHT] = N_ ("Your knight was already in danger, and your move did not save it."),
    [CHESS_BISHOP] = N_ ("Your bishop was already in danger, and your move did not save it."),
    [CHESS_ROOK] = N_ ("Your rook was already in danger, and your move did not save it."),
    [CHESS_QUEEN] = N_ ("Your queen was already in danger, and your move did not save it."),
  },
  [CHESS_FACT_WAS_COVERING] = {
    /* Translators: %s is a square, such as e4. */
    [CHESS_PAWN] = N_ ("Your pawn was guarding %s before it moved."),
    /* Translators: %s is a square, such as e4. */
    [CHESS_KNIGHT] = N_ ("Your knight was guarding %s before it moved."),
    /* Translators: %s is a square, such as e4. */
    [CHESS_BISHOP] = N_ ("Your bishop was guarding %s before it moved."),
    /* Translators: %s is a square, such as e4. */
    [CHESS_ROOK] = N_ ("Your rook was guarding %s before it moved."),
    /* Translators: %s is a square, such as e4. */
    [CHESS_QUEEN] = N_ ("Your queen was guarding %s before it moved."),
    /* Translators: %s is a square, such as e4. */
    [CHESS_KING] = N_ ("Your king was guarding %s before it moved."),
  },
  [CHESS_FACT_WAS_SHIELDING] = {
    [CHESS_PAWN] = N_ ("Your pawn was blocking that attack before it moved."),
    [CHESS_KNIGHT] = N_ ("Your knight was blocking that attack before it moved."),
    [CHESS_BISHOP] = N_ ("Your bishop was blocking that attack before it moved."),
    [CHESS_ROOK] = N_ ("Your rook was blocking that attack before it moved."),
    [CHESS_QUEEN] = N_ ("Your queen was blocking that attack before it moved."),
    [CHESS_KING] = N_ ("Your king was blocking that attack before it moved."),
  },
  [CHESS_FACT_LEAVES_KING] = {
    [CHESS_KNIGHT] = N_ ("Your knight was needed to defend your king."),
    [CHESS_BISHOP] = N_ ("Your bishop was needed to defend your king."),
    [CHESS_ROOK] = N_ ("Your rook was needed to defend your king."),
    [CHESS_QUEEN] = N_ ("Your queen was needed to defend your king."),
  },
  [CHESS_FACT_MOVES_AGAIN] = {
    [CHESS_KNIGHT] = N_ ("You moved your knight again while other pieces are still at home."),
    [CHESS_BISHOP] = N_ ("You moved your bishop again while other pieces are still at home."),
    [CHESS_ROOK] = N_ ("You moved your rook again while other pieces are still at home."),
    [CHESS_QUEEN] = N_ ("You moved your queen again while other pieces are still at home."),
  },
  [CHESS_FACT_GOES_PASSIVE] = {
    /* Translators: %s is a square, such as e4. */
    [CHESS_KNIGHT] = N_ ("On %s your knight reaches fewer squares than before."),
    /* Translators: %s is a square, such as e4. */
    [CHESS_BISHOP] = N_ ("On %s your bishop reaches fewer squares than before."),
    /* Translators: %s is a square, such as e4. */
    [CHESS_ROOK] = N_ ("On %s your rook reaches fewer squares than before."),
    /* Translators: %s is a square, such as e4. */
    [CHESS_QUEEN] = N_ ("On %s your queen reaches fewer squares than before."),
  },
  [CHESS_FACT_FORKS] = {
    /* Translators: %s is a square, such as e4. */
    [CHESS_PAWN] = N_ ("A pawn on %s attacks two pieces at once: a fork."),
    /* Translators: %s is a square, such as e4. */
    [CHESS_KNIGHT] = N_ ("A knight on %s attacks two pieces at once: a fork."),
    /* Translators: %s is a square, such as e4. */
    [CHESS_BISHOP] = N_ ("A bishop on %s attacks two pieces at once: a fork."),
    /* Translators: %s is a square, such as e4. */
    [CHESS_ROOK] = N_ ("A rook on %s attacks two pieces at once: a fork."),
    /* Translators: %s is a square, such as e4. */
    [CHESS_QUEEN] = N_ ("A queen on %s attacks two pieces at once: a fork."),
    /* Translators: %s is a square, such as e4. */
    [CHESS_KING] = N_ ("A king on %s attacks two pieces at once: a fork."),
  },
  [CHESS_FACT_PINS] = {
    /* Translators: each %s is a square, such as e4. */
    [CHESS_BISHOP] = N_ ("A bishop on %s pins the piece on %s to a bigger one."),
    /* Translators: each %s is a square, such as e4. */
    [CHESS_ROOK] = N_ ("A rook on %s pins the piece on %s to a bigger one."),
    /* Translators: each %s is a square, such as e4. */
    [CHESS_QUEEN] = N_ ("A queen on %s pins the piece on %s to a bigger one."),
  },
  [CHESS_FACT_SKEWERS] = {
    /* Translators: %s is a square, such as e4. */
    [CHESS_BISHOP] = N_ ("A bishop on %s chases one piece away and takes the one behind: a skewer."),
    /* Translators: %s is a square, such as e4. */
    [CHESS_ROOK] = N_ ("A rook on %s chases one piece away and takes the one behind: a skewer."),
    /* Translators: %s is a square, such as e4. */
    [CHESS_QUEEN] = N_ ("A queen on %s chases one piece away and takes the one behind: a skewer."),
  },
  [CHESS_FACT_DISCOVERS] = {
    /* Translators: %s is a square, such as e4. */
    [CHESS_BISHOP] = N_ ("The piece on %s steps out of the bishop’s way: a discovered attack."),
    /* Translators: %s is a square, such as e4. */
    [CHESS_ROOK] = N_ ("The piece on %s steps out of the rook’s way: a discovered attack."),
    /* Translators: %s is a square, such as e4. */
    [CHESS_QUEEN] = N_ ("The piece on %s steps out of the queen’s way: a discovered attack."),
  },
  [CHESS_FACT_PINNED] = {
    /* Translators: %s is a square, such as e4. */
    [CHESS_KNIGHT] = N_ ("The knight on %s is pinned, so it cannot run from an attack."),
    /* Translators: %s is a square, such as e4. */
    [CHESS_BISHOP] = N_ ("The bishop on %s is pinned, so it cannot run from an attack."),
    /* Translators: %s is a square, such as e4. */
    [CHESS_ROOK] = N_ ("The rook on %s is pinned, so it cannot run from an attack."),
    /* Translators: %s is a square, such as e4. */
    [CHESS_QUEEN] = N_ ("The queen on %s is pinned, so it cannot run from an attack."),
  },
  [CHESS_FACT_TRAPS] = {
    /* Translators: %s is a square, such as e4. */
    [CHESS_KNIGHT] = N_ ("The knight gets trapped on %s, with no safe square to go to."),
    /* Translators: %s is a square, such as e4. */
    [CHESS_BISHOP] = N_ ("The bishop gets trapped on %s, with no safe square to go to."),
    /* Translators: %s is a square, such as e4. */
    [CHESS_ROOK] = N_ ("The rook gets trapped on %s, with no safe square to go to."),
    /* Translators: %s is a square, such as e4. */
    [CHESS_QUEEN] = N_ ("The queen gets trapped on %s, with no safe square to go to."),
  },
  [CHESS_FACT_OPENS_WITH_CHECK] = {
    /* Translators: %s is a square, such as e4. */
    [CHESS_PAWN] = N_ ("It starts with a check by the pawn on %s."),
    /* Translators: %s is a square, such as e4. */
    [CHESS_KNIGHT] = N_ ("It starts with a check by the knight on %s."),
    /* Translators: %s is a square, such as e4. */
    [CHESS_BISHOP] = N_ ("It starts with a check by the bishop on %s."),
    /* Translators: %s is a square, such as e4. */
    [CHESS_ROOK] = N_ ("It starts with a check by the rook on %s."),
    /* Translators: %s is a square, such as e4. */
    [CHESS_QUEEN] = N_ ("It starts with a check by the queen on %s."),
  },
  [CHESS_FACT_OPENS_WITH_CAPTURE] = {
    /* Translators: %s is a square, such as e4. */
    [CHESS_PAWN] = N_ ("It starts with the pawn taking on %s."),
    /* Translators: %s is a square, such as e4. */
    [CHESS_KNIGHT] = N_ ("It starts with the knight taking on %s."),
    /* Translators: %s is a square, such as e4. */
    [CHESS_BISHOP] = N_ ("It starts with the bishop taking on %s."),
    /* Translators: %s is a square, such as e4. */
    [CHESS_ROOK] = N_ ("It starts with the rook taking on %s."),
    /* Translators: %s is a square, such as e4. */
    [CHESS_QUEEN] = N_ ("It starts with the queen taking on %s."),
    /* Translators: %s is a square, such as e4. */
    [CHESS_KING] = N_ ("It starts with the king taking on %s."),
  },
  [CHESS_FACT_OPENS_WITH_MOVE] = {
    /* Translators: %s is a square, such as e4. */
    [CHESS_PAWN] = N_ ("It starts with the pawn going to %s."),
    /* Translators: %s is a square, such as e4. */
    [CHESS_KNIGHT] = N_ ("It starts with the knight going to %s."),
    /* Translators: %s is a square, such as e4. */
    [CHESS_BISHOP] = N_ ("It starts with the bishop going to %s."),
    /* Translators: %s is a square, such as e4. */
    [CHESS_ROOK] = N_ ("It starts with the rook going to %s."),
    /* Translators: %s is a square, such as e4. */
    [CHESS_QUEEN] = N_ ("It starts with the queen going to %s."),
    /* Translators: %s is a square, such as e4. */
    [CHESS_KING] = N_ ("It starts with the king going to %s."),
  },
  [CHESS_FACT_RULE_PROMOTION] = {
    [CHESS_KNIGHT] = N_ ("The pawn reached the far side of the board, so it became a knight. Your pawns can do that too."),
    [CHESS_BISHOP] = N_ ("The pawn reached the far side of the board, so it became a bishop. Your pawns can do that too."),
    [CHESS_ROOK] = N_ ("The pawn reached the far side of the board, so it became a rook. Your pawns can do that too."),
    [CHESS_QUEEN] = N_ ("The pawn reached the far side of the board, so it became a queen. Your pawns can do that too."),
  },
  [CHESS_FACT_MISSED_TAKER] = {
    /* Translators: %s is a square, such as e4. */
    [CHESS_PAWN] = N_ ("You took with the wrong piece. It was better to take on %s with your pawn."),
    /* Translators: %s is a square, such as e4. */
    [CHESS_KNIGHT] = N_ ("You took with the wrong piece. It was better to take on %s with your knight."),
    /* Translators: %s is a square, such as e4. */
    [CHESS_BISHOP] = N_ ("You took with the wrong piece. It was better to take on %s with your bishop."),
    /* Translators: %s is a square, such as e4. */
    [CHESS_ROOK] = N_ ("You took with the wrong piece. It was better to take on %s with your rook."),
    /* Translators: %s is a square, such as e4. */
    [CHESS_QUEEN] = N_ ("You took with the wrong piece. It was better to take on %s with your queen."),
    /* Translators: %s is a square, such as e4. */
    [CHESS_KING] = N_ ("You took with the wrong piece. It was better to take on %s with your king."),
  },
  [CHESS_FACT_THEY_ATTACK] = {
    /* Translators: %s is a square, such as e4. */
    [CHESS_PAWN] = N_ ("The pawn can go to %s and join the attack on your king."),
    /* Translators: %s is a square, such as e4. */
    [CHESS_KNIGHT] = N_ ("The knight can go to %s and join the attack on your king."),
    /* Translators: %s is a square, such as e4. */
    [CHESS_BISHOP] = N_ ("The bishop can go to %s and join the attack on your king."),
    /* Translators: %s is a square, such as e4. */
    [CHESS_ROOK] = N_ ("The rook can go to %s and join the attack on your king."),
    /* Translators: %s is a square, such as e4. */
    [CHESS_QUEEN] = N_ ("The queen can go to %s and join the attack on your king."),
    /* Translators: %s is a square, such as e4. */
    [CHESS_KING] = N_ ("The king can go to %s and join the attack on your king."),
  },
  [CHESS_FACT_MISSED_THREAT] = {
    /* Translators: each %s is a square, such as e4. */
    [CHESS_PAWN] = N_ ("Your pawn on %s could have made a threat from %s, and gained time."),
    /* Translators: each %s is a square, such as e4. */
    [CHESS_KNIGHT] = N_ ("Your knight on %s could have made a threat from %s, and gained time."),
    /* Translators: each %s is a square, such as e4. */
    [CHESS_BISHOP] = N_ ("Your bishop on %s could have made a threat from %s, and gained time."),
    /* Translators: each %s is a square, such as e4. */
    [CHESS_ROOK] = N_ ("Your rook on %s could have made a threat from %s, and gained time."),
    /* Translators: each %s is a square, such as e4. */
    [CHESS_QUEEN] = N_ ("Your queen on %s could have made a threat from %s, and gained time."),
    /* Translators: each %s is a square, such as e4. */
    [CHESS_KING] = N_ ("Your king on %s could have made a threat from %s, and gained time."),
  },
};
