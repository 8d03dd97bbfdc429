/* Advice as a plain value: a few facts, each one sentence; the drawing that shows them; and the
 * line of play that proves them. */

#pragma once

#include "core/skill.h"
#include "core/types.h"

/* "You" is the side being coached. The comments name a fact's roles, then its squares. */
typedef enum
{
  /* True of the board as it stands. */
  CHESS_FACT_IN_CHECK,      /* your king; its square */
  CHESS_FACT_UNGUARDED,     /* your piece; its square */
  CHESS_FACT_OUTVALUED,     /* your piece; its square, and that of an attacker worth less */
  CHESS_FACT_NO_THREAT,     /* none of the threats that chess_threats_find() looks for */
  CHESS_FACT_LOOK_AT_PIECE, /* your piece; its square */
  CHESS_FACT_CAREFUL,       /* opens a warning */

  /* Ideas: each announces an effect of the hint's move without giving the move away. */
  CHESS_FACT_SEEK_MATE, /* @number is the most moves needed */
  CHESS_FACT_SEEK_FREE_PIECE,
  CHESS_FACT_SEEK_FORK,
  CHESS_FACT_SEEK_PIN,
  CHESS_FACT_SEEK_SKEWER,
  CHESS_FACT_SEEK_DISCOVERY,
  CHESS_FACT_SEEK_TRAP,
  CHESS_FACT_SEEK_GUARD,
  CHESS_FACT_SEEK_PROMOTION,
  CHESS_FACT_SEEK_GAIN,
  CHESS_FACT_SEEK_CAPTURE,
  CHESS_FACT_SEEK_RECAPTURE,
  CHESS_FACT_SEEK_SAFETY,
  CHESS_FACT_SEEK_DEFENCE,
  CHESS_FACT_SEEK_UNPIN,
  CHESS_FACT_SEEK_ESCAPE,
  CHESS_FACT_SEEK_TRADE,
  CHESS_FACT_SEEK_THREAT,
  CHESS_FACT_SEEK_ATTACK,
  CHESS_FACT_SEEK_CASTLING,
  CHESS_FACT_SEEK_AIR,
  CHESS_FACT_SEEK_DEVELOPMENT,
  CHESS_FACT_SEEK_OPENING,
  CHESS_FACT_SEEK_CENTRE,
  CHESS_FACT_SEEK_ROOK_LINE,
  CHESS_FACT_SEEK_ACTIVITY,
  CHESS_FACT_SEEK_ACTIVE_KING,
  CHESS_FACT_SEEK_PAWN_RUN,
  CHESS_FACT_SEEK_PAWN_STOP,
  CHESS_FACT_SEEK_BOX,
  CHESS_FACT_SEEK_WAIT,
  CHESS_FACT_SEEK_BETTER_SQUARE,

  /* Your move: the piece; from, to. */
  CHESS_FACT_PLAY,
  CHESS_FACT_BETTER,

  /* What your move does at once. */
  CHESS_FACT_MATES,      /* the king; its square; @number is the most moves needed, with this one */
  CHESS_FACT_STALEMATES, /* the king; its square */
  CHESS_FACT_REPEATS,    /* the position, for the third time */
  CHESS_FACT_FIFTY_MOVES,
  CHESS_FACT_LEAVES_TOO_LITTLE, /* to mate with, by the end of the line */
  CHESS_FACT_ONLY_MOVE,
  CHESS_FACT_TAKES,         /* the piece taken; its square */
  CHESS_FACT_TAKES_FREE,    /* the same, when nothing can take back */
  CHESS_FACT_TAKES_BACK,    /* the same, when it has just captured there */
  CHESS_FACT_TRADES_AHEAD,  /* the same, for a piece of its worth, when you are ahead */
  CHESS_FACT_TRADES_ACTIVE, /* the same, when it stood in your half of the board */
  CHESS_FACT_SPOILS_PAWNS,  /* the same, when the pawn that takes back is doubled */
  CHESS_FACT_SACRIFICES,    /* your piece; the square where it can be taken */
  CHESS_FACT_PROMOTES,      /* the new piece; its square */
  CHESS_FACT_CAN_WIN,       /* the piece that the best defence gives up; its square now */
  CHESS_FACT_WILL_PROMOTE,  /* the pawn that does so in the line; its square now */

  /* How it defends. */
  CHESS_FACT_ESCAPES_CHECK, /* your king; its new square */
  CHESS_FACT_BLOCKS_CHECK,  /* the piece; its new square */
  CHESS_FACT_STOPS_MATE,    /* the square where mate in one was threatened */
  CHESS_FACT_STOPS_FORK,    /* the square where a fork was threatened */
  CHESS_FACT_RESCUES,       /* a piece that is no longer in danger; its square before */
  CHESS_FACT_GUARDS,        /* an attacked piece that has a new guard; its square */
  CHESS_FACT_UNPINS,        /* a piece that is no longer pinned to your king; its square */
  CHESS_FACT_STOPS_PAWN,    /* the square of a passed pawn whose path it newly covers */
  CHESS_FACT_MAKES_AIR,     /* the square that your king could now escape to */
  CHESS_FACT_SHELTERS_KING, /* the king's new square, further from the middle files */

  /* What it threatens. */
  CHESS_FACT_THREATENS_MATE, /* the square where mate in one is now threatened */
  CHESS_FACT_ATTACKS,        /* a piece that could now be won; its square */
  CHESS_FACT_JOINS_ATTACK,   /* the piece, which now bears on squares round the king; its square */
  CHESS_FACT_EXPOSES_KING,   /* the square of a pawn, taken from beside the king */
  CHESS_FACT_OFFERS_TRADE,   /* the square of a like piece, when you are ahead */

  /* The rule of thumb that it follows. Unless said, the piece that moves; its new square. */
  CHESS_FACT_CASTLES,
  CHESS_FACT_DEVELOPS,
  CHESS_FACT_TAKES_CENTRE,
  CHESS_FACT_FIGHTS_CENTRE,   /* the square of the centre pawn that it attacks */
  CHESS_FACT_SUPPORTS_CENTRE, /* the square of the centre pawn that it guards */
  CHESS_FACT_FREES_BISHOP,    /* the square of the bishop */
  CHESS_FACT_CONNECTS_ROOKS,
  CHESS_FACT_TAKES_FILE, /* with none of your pawns on it */
  CHESS_FACT_TAKES_SEVENTH,
  CHESS_FACT_BACKS_PAWN, /* the square of the passed pawn that a rook gets behind */
  CHESS_FACT_ACTIVATES,
  CHESS_FACT_CENTRES_KING,
  CHESS_FACT_NEARS_PAWN, /* the square of the pawn that your king walks to */
  CHESS_FACT_RUNS,       /* a passed pawn */
  CHESS_FACT_ADVANCES_MAJORITY,
  CHESS_FACT_SHRINKS_BOX, /* the lone king; its square */
  CHESS_FACT_KEEPS_BOX,   /* the same */
  CHESS_FACT_BRINGS_KING, /* nearer to the lone king */

  /* What the opponent can do. */
  CHESS_FACT_THEY_TAKE,    /* their piece and yours; the square of yours, and of theirs */
  CHESS_FACT_THEY_WIN,     /* the piece of yours that the line loses; its square */
  CHESS_FACT_THEY_PROFIT,  /* the same, when you get most of its worth back */
  CHESS_FACT_THEY_FORK,    /* their piece; where it goes, and two pieces that it then attacks */
  CHESS_FACT_THEY_MATE,    /* their piece; where it goes, and its square; @number as for MATES */
  CHESS_FACT_THEY_PROMOTE, /* their pawn; its square */
  CHESS_FACT_THEY_CHASE,   /* your piece; its square, and where its attacker goes */
  CHESS_FACT_THEY_CHECK,   /* this and the next three: their piece; where it goes */
  CHESS_FACT_THEY_ATTACK,
  CHESS_FACT_THEY_TAKE_CENTRE,
  CHESS_FACT_THEY_RUN,

  /* What you could have done, with the first move of the line. */
  CHESS_FACT_MISSED_CAPTURE,     /* your piece and theirs; the square of theirs, and of yours */
  CHESS_FACT_MISSED_TAKER,       /* the same, when you took with another piece */
  CHESS_FACT_MISSED_WIN,         /* the piece that the line wins; its square */
  CHESS_FACT_MISSED_MATE,        /* as THEY_MATE */
  CHESS_FACT_MISSED_PROMOTION,   /* your pawn; its square */
  CHESS_FACT_MISSED_CASTLING,    /* your king; its square */
  CHESS_FACT_MISSED_DEVELOPMENT, /* this and the next five: the piece; its square, and where to */
  CHESS_FACT_MISSED_ACTIVITY,
  CHESS_FACT_MISSED_ATTACK,
  CHESS_FACT_MISSED_THREAT,
  CHESS_FACT_MISSED_CENTRE,
  CHESS_FACT_MISSED_RUN,

  /* What was wrong with your move. */
  CHESS_FACT_NO_GUARD,          /* the square that it went to */
  CHESS_FACT_ALLOWS_EN_PASSANT, /* the same */
  CHESS_FACT_GIVES_MORE,        /* your piece and the lesser one that it gets; the square */
  CHESS_FACT_MISCOUNTS,         /* the square where a series of captures loses */
  CHESS_FACT_WAS_ATTACKED,      /* your piece; its square */
  CHESS_FACT_WAS_THREATENED,    /* the reply was there to be played before it */
  CHESS_FACT_WAS_GUARDING,   /* the piece moved and the one that it guarded; the latter's square */
  CHESS_FACT_WAS_COVERING,   /* the piece moved; the square that it covered */
  CHESS_FACT_WAS_SHIELDING,  /* the piece moved; the square that it left */
  CHESS_FACT_CUTS_GUARD,     /* the square of the guard whose line it blocks */
  CHESS_FACT_LOSES_CASTLING, /* this and the rest: the piece moved; its new square */
  CHESS_FACT_WEAKENS_KING,
  CHESS_FACT_KING_WALKS_OUT,
  CHESS_FACT_LEAVES_KING,
  CHESS_FACT_EARLY_QUEEN,
  CHESS_FACT_MOVES_AGAIN,
  CHESS_FACT_WASTES_MOVE,
  CHESS_FACT_KNIGHT_ON_RIM,
  CHESS_FACT_BLOCKS_BISHOP,
  CHESS_FACT_GOES_PASSIVE,
  CHESS_FACT_KING_STRAYS,
  CHESS_FACT_TRADES_BEHIND,
  CHESS_FACT_DOUBLES_PAWNS, /* your pawn that ends up so; its square */
  CHESS_FACT_FREES_PAWN,    /* their pawn that is passed at the end of the line; its square */

  /* How a move of either side works. */
  CHESS_FACT_FORKS,            /* the forking piece; its square, and two that it attacks */
  CHESS_FACT_PINS,             /* the pinning piece; its square, the front one and the back one */
  CHESS_FACT_SKEWERS,          /* the same */
  CHESS_FACT_DISCOVERS,        /* the uncovered piece; the square vacated, its own, its target's */
  CHESS_FACT_DOUBLE_CHECK,     /* the king; its square */
  CHESS_FACT_PINNED,           /* a pinned piece that it attacks; its square */
  CHESS_FACT_PINNED_GUARD,     /* the square of a guard that may not take back */
  CHESS_FACT_TRAPS,            /* the piece with no safe move; its square */
  CHESS_FACT_REMOVES_GUARD,    /* the guard's square, and that of its ward */
  CHESS_FACT_OVERLOADS,        /* the same */
  CHESS_FACT_DEFLECTS,         /* the same */
  CHESS_FACT_ALSO_MATE,        /* the square where it threatens mate in one */
  CHESS_FACT_OPENS_WITH_CHECK, /* this and the next two: the piece; where it goes */
  CHESS_FACT_OPENS_WITH_CAPTURE,
  CHESS_FACT_OPENS_WITH_MOVE,
  CHESS_FACT_FOR_FREE,       /* the square of a capture that cannot be answered */
  CHESS_FACT_WORTH_MORE,     /* the square of a capture by a lesser piece */
  CHESS_FACT_OUTNUMBERS,     /* the square of a capture with more attackers than guards */
  CHESS_FACT_OUTSIDE_SQUARE, /* the square of a king that cannot catch the pawn */

  /* The kind of mate that ends the line: the mated king; its square. */
  CHESS_FACT_BACK_RANK,
  CHESS_FACT_SMOTHERED,
  CHESS_FACT_WEAK_SQUARE, /* f2 or f7, in place of the king's square */
  CHESS_FACT_SUPPORTED_QUEEN,
  CHESS_FACT_LADDER,
  CHESS_FACT_ARABIAN,

  /* The rule behind the opponent's move: the piece; its new square. */
  CHESS_FACT_RULE_EN_PASSANT, /* the square of the pawn taken */
  CHESS_FACT_RULE_CASTLING,
  CHESS_FACT_RULE_PROMOTION,
  CHESS_N_FACTS,
} ChessFactKind;

typedef struct
{
  ChessFactKind kind;
  ChessRole role;
  ChessSquare squares[3];
  ChessRole other; /* the second role, for the kinds that have two */
  int number;
  int ply; /* the move of the line that it is about */
} ChessFact;

/* Why a move was an error. */
typedef enum
{
  CHESS_CAUSE_NONE,
  CHESS_CAUSE_HANGS,
  CHESS_CAUSE_IGNORES_THREAT,
  CHESS_CAUSE_UNGUARDS,
  CHESS_CAUSE_BAD_TRADE,
  CHESS_CAUSE_ALLOWS_TACTIC,
  CHESS_CAUSE_ALLOWS_MATE,
  CHESS_CAUSE_ALLOWS_PROMOTION,
  CHESS_CAUSE_MISSES_CAPTURE,
  CHESS_CAUSE_MISSES_TACTIC,
  CHESS_CAUSE_MISSES_MATE,
  CHESS_CAUSE_MISSES_PROMOTION,
  CHESS_CAUSE_STALEMATE,
  CHESS_CAUSE_DRAW,
  CHESS_CAUSE_KING_SAFETY,
  CHESS_CAUSE_DEVELOPMENT,
  CHESS_CAUSE_ACTIVITY,
  CHESS_CAUSE_PAWNS,
  CHESS_N_CAUSES,
} ChessCause;

typedef struct
{
  ChessSquare from, to;
  bool danger; /* against you, so red; otherwise green */
} ChessAdviceArrow;

#define CHESS_ADVICE_MAX_FACTS 6
#define CHESS_ADVICE_MAX_ARROWS 16
#define CHESS_LINE_MAX_PLIES 13

/* Holds no pointers: assignment copies it. All zero, it says nothing. */
typedef struct
{
  int n_facts;
  ChessFact facts[CHESS_ADVICE_MAX_FACTS];
  int n_arrows;
  ChessAdviceArrow arrows[CHESS_ADVICE_MAX_ARROWS];
  ChessBitboard rings;        /* green */
  ChessBitboard danger_rings; /* red */

  ChessCause cause;
  ChessSkill skill; /* the one that it teaches */

  /* What Show Me plays, from the position before your move: that move where it allowed something,
   * and the better one where it missed something. Threats and a hint's early steps have none. */
  int line_length;
  ChessMove line[CHESS_LINE_MAX_PLIES];
  int material; /* your net gain over the line, in points */
} ChessAdvice;

/* Whether it tells what you could have played. Its drawing then belongs on the position before your
 * move, and not on the one after. */
bool chess_advice_is_missed (const ChessAdvice *self);

/* Stable names such as "ignores-threat". */
const char *chess_cause_to_string (ChessCause cause);
