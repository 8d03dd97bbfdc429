/* Decides what is read aloud, and when. There is one, as the computer has one voice.
 *
 * Properties:
 *   automatic (boolean): whether passages are read as they are offered.
 *
 * Signals:
 *   changed (): reading has begun or ended.
 *   failed (const ChessPassage *passage, const char *reason): @passage could not be read. Of those
 *     that were only offered, just the first failure is told.
 */

#pragma once

#include <gio/gio.h>

G_BEGIN_DECLS

/* Words that are on show. The speaker only borrows it: withdraw it before it changes or goes. */
typedef struct
{
  const char *text;
  const char *language;  /* a code */
  gboolean spells_moves; /* its moves are examples of notation, so they are not put in words */
} ChessPassage;

#define CHESS_TYPE_SPEAKER (chess_speaker_get_type ())
G_DECLARE_FINAL_TYPE (ChessSpeaker, chess_speaker, CHESS, SPEAKER, GObject)

/* Lent, and lives as long as the process. */
ChessSpeaker *chess_speaker_get_default (void);

/* Reads @passage now, in place of anything else. */
void chess_speaker_read (ChessSpeaker *self, const ChessPassage *passage);

/* Tells of a passage that has just appeared. Those that appear together are read one after another,
 * if reading is automatic and no screen reader is on. */
void chess_speaker_offer (ChessSpeaker *self, const ChessPassage *passage);

/* Forgets @passage, and falls silent if it is being read. */
void chess_speaker_withdraw (ChessSpeaker *self, const ChessPassage *passage);

gboolean chess_speaker_is_reading (ChessSpeaker *self, const ChessPassage *passage);

/* Falls silent before the program ends. */
void chess_speaker_close (ChessSpeaker *self);

G_END_DECLS
