/* The teacher's side of a class's room. It lives as long as its class, open or not. Pupils are
 * known by their tokens, so a message that it hands on is from the pupil that it names.
 *
 * Properties, read-only:
 *   class (ChessClass), open (boolean)
 *
 * Signals:
 *   arrived (ChessPupil): they have joined or reconnected, and can be sent messages.
 *   claimed (ChessPupil): see chess_meeting_answer_claim().
 *   received (ChessPupil, const ChessPacket *): with the message's name as the detail.
 *   game-ended (const char *id, int): with its ChessResult, which is none if it was called off.
 *     After a crash, it can come twice for one game.
 */

#pragma once

#include "class/class.h"
#include "room/session.h"

G_BEGIN_DECLS

#define CHESS_TYPE_MEETING (chess_meeting_get_type ())
G_DECLARE_FINAL_TYPE (ChessMeeting, chess_meeting, CHESS, MEETING, GObject)

ChessMeeting *chess_meeting_new (ChessClass *class);
ChessClass *chess_meeting_get_class (ChessMeeting *self);

/* Opens the class's room, with @session's learner as its host. Leaving that room closes it. */
void chess_meeting_open (ChessMeeting *self, ChessRoomSession *session);
gboolean chess_meeting_is_open (ChessMeeting *self);

/* Both are NULL unless it is open. */
ChessRoomSession *chess_meeting_get_session (ChessMeeting *self);
ChessRoom *chess_meeting_get_room (ChessMeeting *self);

/* Answers for whoever has claimed to be @pupil: they take over the pupil's place, or are sent away.
 */
void chess_meeting_answer_claim (ChessMeeting *self, ChessPupil *pupil, gboolean accepted);

/* To @pupil, or with NULL to every pupil. Whoever is absent, or cannot read it, does not get it. */
void chess_meeting_send (ChessMeeting *self, ChessPupil *pupil, const ChessPacket *packet);

/* Whether @pupil is present and not playing. */
gboolean chess_meeting_is_free (ChessMeeting *self, ChessPupil *pupil);

/* Starts a game from @record's position and time control, and gives its id, which outlasts closing
 * and crashes. NULL unless both are free. No clock runs before the first move. A board that
 * is being shown is put away. */
char *chess_meeting_start_game (ChessMeeting *self,
                                ChessPupil *white,
                                ChessPupil *black,
                                const ChessRecord *record);

/* The server's own game, lent and only to be read. NULL if the room is closed or has no such game.
 */
ChessGame *chess_meeting_find_game (ChessMeeting *self, const char *id);

/* Ends that game, if it is in play. CHESS_RESULT_NONE calls it off. */
void chess_meeting_decide_game (ChessMeeting *self, const char *id, ChessResult result);

G_END_DECLS
