/* Ways to work with a model and wait for it. Every test has a home of its own. */

#pragma once

#include "model/model.h"
#include "store/database.h"

/* Turns the main loop until @condition holds. */
#define RIG_WAIT_UNTIL(condition)                                                                  \
  while (!(condition))                                                                             \
  g_main_context_iteration (NULL, TRUE)

/* Also makes SQLite use the faulty disk, at first with no fault. */
void rig_init (int *argc, char ***argv);

/* A path in the test's home; that of the database for NULL. Lent until the program ends. */
const char *rig_path (const char *name);

/* The text of a file in tests/store. */
char *rig_read_sample (const char *name);

void rig_run_sql (const char *path, const char *sql);
gint64 rig_select (const char *path, const char *sql);

/* Loaded. Closing proves that it is finalized. */
ChessModel *rig_open (const char *path);
void rig_close (ChessModel *model);

/* For a fixture's teardown. That runs after the home is emptied, so a last write would rebuild the
 * database for the next test to find. */
void rig_tear_down (ChessModel *model);

void rig_keep_result (GObject *source, GAsyncResult *result, gpointer kept);

/* Lets everything that was asked for so far finish. Returns whether all is saved. */
gboolean rig_flush (ChessModel *model);

ChessLibrary *rig_library (ChessModel *model);
ChessLearner *rig_learner (ChessModel *model, guint position);
guint rig_count_learners (ChessModel *model);
void rig_switch (ChessModel *model, ChessLearner *learner);

/* Starts a game for two, and lends it. */
ChessGame *rig_start (ChessModel *model);

/* @moves are SAN, with spaces between. */
void rig_play (ChessGame *game, const char *moves);
int rig_length (ChessGame *game);

void rig_solve (ChessLearner *learner, const char *step, int stars);
const ChessProgress *rig_progress (ChessLearner *learner, const char *step);

/* Loads the current learner's list. */
guint rig_count_games (ChessModel *model);

gboolean rig_import (ChessModel *model, const char *path, GError **error);
void rig_export (ChessLearner *learner, const char *path);

/* All the work in the database at @path, as text that is the same for the same work. */
char *rig_dump (const char *path);
