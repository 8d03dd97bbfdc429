/* What model.c, which keeps the learners and the game in play, shares with model-files.c, which
 * brings learners in from files and saves them to others. */

#pragma once

#include "model/model.h"

G_BEGIN_DECLS

struct _ChessModel
{
  GObject parent_instance;

  ChessStore *store;
  ChessCoach *coach;
  ChessPuzzleSet *puzzles;
  ChessPuzzleAdder *puzzle_adder;
  GListStore *learners;

  ChessLearner *learner; /* NULL until it is loaded */
  ChessLearner *next;    /* the one whose last game is being fetched, to switch to */
  ChessGame *game;
  gboolean has_played; /* whether the learner has had a game */

  char *stand_in, *heir; /* identities, as the store last gave them */
  gboolean repaired;     /* and the notice is not yet taken */
  ChessLoss loss;
  gboolean closed;
};

ChessLearner *chess_model_find_identity (ChessModel *self, const char *identity);

/* Reads the learners again, and then finishes @task, which it takes and which may be NULL. */
void chess_model_reload (ChessModel *self, GTask *task);

/* Reads the game in play again, as the store may have it further on. Takes @task likewise. */
void chess_model_reopen_last_game (ChessModel *self, GTask *task);

G_END_DECLS
