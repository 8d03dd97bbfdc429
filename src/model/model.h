/* All that outlives the widgets: the learners, the game in play, the coach, and whether their work
 * is reaching the disk. It lives on the main loop, and is handed to those who need it.
 *
 * Properties:
 *   learner (ChessLearner): who is learning. By the time it is notified, "game" is theirs.
 *   game (ChessGame): the game in play, or NULL.
 *   problem (string): why changes are not reaching the disk, translated, or NULL.
 *   notice (string): what a repair of the database lost, translated, or NULL.
 *
 * Signals:
 *   closing (): the last chance to record what is still open.
 */

#pragma once

#include "model/coach.h"
#include "model/learner.h"
#include "model/puzzle-adder.h"

G_BEGIN_DECLS

#define CHESS_TYPE_MODEL (chess_model_get_type ())
G_DECLARE_FINAL_TYPE (ChessModel, chess_model, CHESS, MODEL, GObject)

/* @path is the database's, or NULL for the user's own. */
ChessModel *chess_model_new (const char *path);

/* Brings back the learners, and the last game of the one who was here last. It always succeeds, if
 * need be with a problem. Ask nothing about learners before it has finished. */
void chess_model_load_async (ChessModel *self, GAsyncReadyCallback callback, gpointer user_data);
void chess_model_load_finish (ChessModel *self, GAsyncResult *result);

ChessCoach *chess_model_get_coach (ChessModel *self);

/* Those that are added are kept beside the database. */
ChessPuzzleSet *chess_model_get_puzzles (ChessModel *self);
ChessPuzzleAdder *chess_model_get_puzzle_adder (ChessModel *self);

/* Whether nothing has been done yet on this computer. */
gboolean chess_model_is_new (ChessModel *self);

/* Of ChessLearner, oldest first, and never empty. */
GListModel *chess_model_get_learners (ChessModel *self);
ChessLearner *chess_model_get_learner (ChessModel *self);

/* The current learner's display name; NULL for someone alone. */
const char *chess_model_get_player_name (ChessModel *self);

/* NULL for an unknown @id. */
ChessLearner *chess_model_find_learner (ChessModel *self, const char *id);

/* "learner" changes once their last game is back. Of several calls, the last wins. */
void chess_model_switch_learner (ChessModel *self, ChessLearner *learner);

/* Lends the new learner, who has the current one's language. On a computer where nothing has been
 * done, the first to be added or imported takes the nameless learner's place. */
ChessLearner *chess_model_add_learner (ChessModel *self, const char *name);

/* With all their work. Deleting the last learner leaves a new one, with no name. */
void chess_model_delete_learner (ChessModel *self, ChessLearner *learner);

/* Adds the learner of a .learner file, or merges with the one who has their identity. */
void chess_model_import_async (ChessModel *self,
                               GFile *file,
                               GAsyncReadyCallback callback,
                               gpointer user_data);
gboolean chess_model_import_finish (ChessModel *self, GAsyncResult *result, GError **error);

/* Reads again what another program on this home may have added. */
void chess_model_refresh (ChessModel *self);

/* Tells the coach what the stored Lichess games now forbid. */
void chess_model_reload_fair_play (ChessModel *self);

ChessGame *chess_model_get_game (ChessModel *self);

/* Takes @record, and starts it as the current learner's game in play. Fair play refuses a computer
 * opponent while the coach is banned. */
gboolean chess_model_start_game (ChessModel *self, ChessRecord *record, GError **error);

/* Makes @game, which is from the current learner's library or only watched, the game in play; a
 * game of another learner is left alone. The one before is paused. NULL leaves none. "game" is
 * notified even if it stays the same. */
void chess_model_set_game (ChessModel *self, ChessGame *game);

/* The same for the current learner's stored game @id. One with a clock waits for the user. */
void chess_model_resume_game_async (ChessModel *self,
                                    const char *id,
                                    GAsyncReadyCallback callback,
                                    gpointer user_data);
gboolean chess_model_resume_game_finish (ChessModel *self, GAsyncResult *result, GError **error);

char *chess_model_dup_problem (ChessModel *self);

/* Hands over the notice, so that it is shown once. */
char *chess_model_take_notice (ChessModel *self);

/* Tries at once to write whatever is waiting. Finishes with TRUE if every change made before the
 * call is on the disk; otherwise "problem" says why not. */
void chess_model_flush_async (ChessModel *self, GAsyncReadyCallback callback, gpointer user_data);
gboolean chess_model_flush_finish (ChessModel *self, GAsyncResult *result);

/* Writes a .learner file into @folder for each learner who has unsaved work. */
void chess_model_save_elsewhere_async (ChessModel *self,
                                       GFile *folder,
                                       GAsyncReadyCallback callback,
                                       gpointer user_data);
gboolean chess_model_save_elsewhere_finish (ChessModel *self, GAsyncResult *result, GError **error);

/* Emits "closing", pauses the game in play, and waits for a last try at writing. Later changes are
 * not kept. Disposing does this too. */
void chess_model_close (ChessModel *self);

G_END_DECLS
