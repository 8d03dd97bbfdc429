/* What the host shows everyone at one moment, and its messages. It names lessons and puzzles, and
 * holds no words, so that each screen can say them in its own language. */

#pragma once

#include "core/setup.h"
#include "core/skill.h"
#include "marks/marks.h"
#include "room/packet.h"

G_BEGIN_DECLS

#define CHESS_SLIDE_MAX_MARKS 128
#define CHESS_SLIDE_MAX_RIGHT 32
#define CHESS_SLIDE_ID_SIZE 96

/* Holds no pointers: assignment copies it. */
typedef struct
{
  ChessSetup setup;
  ChessMove last_move; /* once received, only its squares can be trusted */
  gboolean flipped;
  guint n_marks;
  ChessMark marks[CHESS_SLIDE_MAX_MARKS];

  /* What it is about. Either may be empty, or unknown at this computer. */
  char step[CHESS_SLIDE_ID_SIZE];
  char puzzle[CHESS_SLIDE_ID_SIZE];
  ChessSkill theme;
  gboolean explains; /* it goes with the reason for the answer */

  gint64 question; /* its number while answers are wanted, or else 0 */
  guint n_right;   /* of the answers to the question just closed, those that were right */
  ChessMove right[CHESS_SLIDE_MAX_RIGHT];
} ChessSlide;

/* Adds as many of @marks, an array of ChessMark, as there is room for. */
void chess_slide_add_marks (ChessSlide *self, const GArray *marks);
GArray *chess_slide_dup_marks (const ChessSlide *self);

/* The legal move that leads from @before to @self, or CHESS_NO_MOVE. */
ChessMove chess_slide_find_move (const ChessSlide *self, const ChessSetup *before);

/* Whether @move was a right answer. */
gboolean chess_slide_approves (const ChessSlide *self, ChessMove move);

/* From the server. With no @fen, there is no longer anything to see. */
typedef struct
{
  ChessPacket packet;
  const char *fen, *last, *marks, *step, *puzzle, *theme, *right;
  gboolean chess960, flipped, explains;
  gint64 question;
} ChessSlidePacket;
CHESS_DECLARE_PACKET (ChessSlidePacket);

/* From a member. The server adds who they are, and passes it on to the host alone. */
typedef struct
{
  ChessPacket packet;
  gint64 question;
  const char *move, *member;
} ChessAnswerPacket;
CHESS_DECLARE_PACKET (ChessAnswerPacket);

/* The whole message, as one line. */
char *chess_slide_print (const ChessSlide *self);

/* Accepts anything, and passes over what it cannot use. FALSE if there is no board in @packet. */
gboolean chess_slide_read (ChessSlide *self, const ChessSlidePacket *packet);

G_END_DECLS
