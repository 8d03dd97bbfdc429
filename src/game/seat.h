/* Who plays one side of a game, as a value that can be stored. */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

typedef enum
{
  CHESS_SEAT_HUMAN,  /* someone at this computer */
  CHESS_SEAT_LEVEL,  /* a built-in opponent */
  CHESS_SEAT_ENGINE, /* a UCI program */
  CHESS_SEAT_REMOTE, /* someone at another computer */
} ChessSeatKind;

typedef struct
{
  ChessSeatKind kind;
  int opponent;  /* a built-in opponent's index in chess_opponents */
  char *program; /* the path of a UCI program */
  char *name;    /* as given by a person or an engine; may be NULL */
} ChessSeat;

/* Reads "human", "level:3", "opponent:duck", "engine:PATH" or "remote". Fails, leaving a human, for
 * other text. */
gboolean chess_seat_init (ChessSeat *self, const char *id, const char *name);
void chess_seat_copy (ChessSeat *self, const ChessSeat *other);
void chess_seat_clear (ChessSeat *self);

/* An opponent that has a level is written by it, as it always was. */
char *chess_seat_dup_id (const ChessSeat *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (ChessSeat, chess_seat_clear)

G_END_DECLS
