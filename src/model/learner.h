/* One of the people who share a computer, with their work. Every change is stored at once.
 *
 * Properties:
 *   id (string): read-only.
 *   name (string): NULL until one is given.
 *   language (string): a code; empty follows the desktop.
 *   current (boolean): whether they are the model's learner. Read-only.
 *
 * Signals:
 *   progress-changed ()
 */

#pragma once

#include "model/attempt-log.h"
#include "model/library.h"
#include "store/profile.h"

G_BEGIN_DECLS

#define CHESS_TYPE_LEARNER (chess_learner_get_type ())
G_DECLARE_FINAL_TYPE (ChessLearner, chess_learner, CHESS, LEARNER, GObject)

const char *chess_learner_get_id (ChessLearner *self);
ChessLibrary *chess_learner_get_library (ChessLearner *self);
gboolean chess_learner_is_current (ChessLearner *self);

/* The first call starts to read it. */
ChessAttemptLog *chess_learner_get_log (ChessLearner *self);

/* Their place, and their progress with every attempt counted. Lent until the main loop runs. */
const ChessProfile *chess_learner_get_profile (ChessLearner *self);

const char *chess_learner_get_name (ChessLearner *self);
void chess_learner_set_name (ChessLearner *self, const char *name);

/* Their name, or what stands in for one. */
const char *chess_learner_get_display_name (ChessLearner *self);

const char *chess_learner_get_language (ChessLearner *self);
void chess_learner_set_language (ChessLearner *self, const char *language);

/* The step that is open, in the lesson file @uri or, if that is NULL, in our own course. */
void chess_learner_set_place (ChessLearner *self, const char *uri, const char *place);

/* Copies @attempt. One at a step also moves that step's progress on. */
void chess_learner_record_attempt (ChessLearner *self, const ChessAttempt *attempt);

/* For what is no exercise: a step that only shows, or a lesson that placement ticks off. */
void chess_learner_mark_done (ChessLearner *self, const char *key, int stars);

/* Where their ".ticket" to a room, or their own ".room", is kept. Both are deleted with them. */
char *chess_learner_dup_room_path (ChessLearner *self, const char *suffix);

/* Writes their .learner file. */
void chess_learner_export_async (ChessLearner *self,
                                 GFile *file,
                                 GAsyncReadyCallback callback,
                                 gpointer user_data);
gboolean chess_learner_export_finish (ChessLearner *self, GAsyncResult *result, GError **error);

/* Reads from the store, with a copy of their identity as @request's data. It finishes through
 * chess_store_finish(). */
void chess_learner_read_async (ChessLearner *self,
                               const ChessStoreRequest *request,
                               GAsyncReadyCallback callback,
                               gpointer user_data);

G_END_DECLS
