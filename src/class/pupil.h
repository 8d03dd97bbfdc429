/* Someone in a class, and their work, which lies in a file of its own.
 *
 * Properties, all read-only:
 *   name
 *   present (boolean): they are in the class's room, and connected.
 *   claimed (boolean): someone in the room has their identity but not their token.
 *
 * Signals:
 *   work-changed (): at most four times a second.
 */

#pragma once

#include "class/work.h"
#include "model/look.h"

G_BEGIN_DECLS

#define CHESS_TYPE_PUPIL (chess_pupil_get_type ())
G_DECLARE_FINAL_TYPE (ChessPupil, chess_pupil, CHESS, PUPIL, GObject)

/* The class's own name for them: 32 hexadecimal digits, which never change. */
const char *chess_pupil_get_id (ChessPupil *self);
const char *chess_pupil_get_name (ChessPupil *self);

/* Those of their learner. Both are empty for someone who is only a name so far. */
const char *chess_pupil_get_identity (ChessPupil *self);
const char *chess_pupil_get_language (ChessPupil *self);

/* For their picture. */
ChessLook chess_pupil_get_look (ChessPupil *self);

gboolean chess_pupil_is_present (ChessPupil *self);
gboolean chess_pupil_is_claimed (ChessPupil *self);

ChessWork *chess_pupil_get_work (ChessPupil *self);
ChessDossier chess_pupil_get_dossier (ChessPupil *self);

/* See chess_work_add(). What is new is saved at once. */
void chess_pupil_add_entries (ChessPupil *self, const char *lines);

G_END_DECLS
