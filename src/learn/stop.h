/* The stops on a course's path. Read the fields freely; they never change. docs/path.md gives the
 * format. */

#pragma once

#include "learn/lesson.h"

G_BEGIN_DECLS

typedef enum
{
  CHESS_STOP_LESSON,
  CHESS_STOP_GAME,     /* a small game: see learn/race.h */
  CHESS_STOP_PUZZLES,  /* on one theme */
  CHESS_STOP_TEST,     /* puzzles that do not name their theme */
  CHESS_STOP_OPPONENT, /* a whole game, to be won */
} ChessStopKind;

/* A few pieces and marks. Only the squares around them are shown. */
typedef struct
{
  ChessSetup setup;
  GArray *marks; /* of ChessMark */
  char *sign;    /* a few characters for a corner; may be NULL */
} ChessPicture;

typedef struct
{
  char *id; /* unique in its course; a lesson's own, or an opponent's */
  ChessStopKind kind;
  int line;              /* of its heading */
  guint chapter;         /* the place of its chapter in the course */
  char *title;           /* as written; NULL where the program has the words */
  ChessPicture *picture; /* NULL unless one was chosen */

  const ChessLesson *lesson; /* NULL unless it is one */

  /* A small game. */
  char *text;
  ChessSetup start;
  gboolean en_passant;

  /* Puzzles and tests. */
  ChessSkillSet skills; /* each puzzle has one of these */
  ChessSkillSet taught; /* by the lessons before it */
  int count;

  int opponent; /* an index of chess_opponents */
} ChessStop;

ChessStop *chess_stop_new (const char *id, ChessStopKind kind, int line);
void chess_stop_free (ChessStop *self);

/* What it looks like: a lesson that holds only races looks like a small game. */
ChessStopKind chess_stop_get_look (const ChessStop *self);

ChessPicture *chess_picture_new (void);
void chess_picture_free (ChessPicture *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (ChessPicture, chess_picture_free)

G_END_DECLS
