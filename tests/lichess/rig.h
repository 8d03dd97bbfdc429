/* The real client, connected to a mock server of its own. */

#pragma once

#include "lichess/client.h"

/* The client's second, in milliseconds. */
#define RIG_SECOND 50

/* The learners of every rig. */
typedef enum
{
  RIG_AOIFE,
  RIG_DARA,
} RigLearner;

typedef struct
{
  char *url;
  char *home;
  ChessModel *model;
  ChessLichessClient *client;

  /* Lent by the client. */
  ChessLichessAccount *account;
  ChessLichessLobby *lobby;
  ChessLichessGames *games;

  /* What the signals last brought. */
  ChessLichessMatch *match;
  ChessGame *game;
  ChessRecord *finished;
  GError *failure;
  int challenges, turns;
} Rig;

/* Runs the main loop until @condition holds. */
#define WAIT_FOR(condition)                                                                        \
  for (gint64 deadline = rig_deadline (); !(condition);)                                           \
  rig_step (deadline, G_STRLOC ": " #condition)

#define WAIT_FOR_MOCK(call, answer) WAIT_FOR (g_str_equal (mock ("%s", call), answer))

gint64 rig_deadline (void);
void rig_step (gint64 deadline, const char *what);

/* Runs the main loop for some of the client's seconds. */
void rig_idle (int seconds);

/* Makes a call in mock_lichess.py. The answer is lent until the next. */
const char *mock (const char *format, ...) G_GNUC_PRINTF (1, 2);
int mock_number (const char *call);

/* Starts with no session bus, and so no keyring. */
void rig_init (int *argc, char ***argv);
int rig_run (void);

/* @test gets an account that is signed out. It fails if the client broke a rule of the server. */
void rig_add (const char *path, void (*test) (Rig *, gconstpointer), gconstpointer data);

/* A GAsyncReadyCallback that puts a reference to the result where @data points. */
void rig_keep_result (GObject *source, GAsyncResult *result, gpointer data);
void rig_await (GAsyncResult **result);

/* Another model on the rig's database. */
ChessModel *rig_load_model (Rig *rig);

/* Lent. */
ChessLearner *rig_get_learner (ChessModel *model, RigLearner learner);

void rig_switch_learner (Rig *rig, RigLearner learner);

/* Puts a new account in place of the last, and waits until it has looked in the keyring. */
void rig_open_account (Rig *rig, const char *url, RigLearner learner);

gboolean rig_is_at (Rig *rig, ChessLichessStage stage);

/* The first waits for any ending, and the second until the event stream is open. */
void rig_browse (Rig *rig);
void rig_sign_in (Rig *rig);

/* Signs in if need be, and waits for a game that the mock starts with @arguments. */
void rig_start_game (Rig *rig, const char *arguments);

void rig_move (Rig *rig, const char *text);
int rig_count_moves (Rig *rig);
gboolean rig_allows (Rig *rig, ChessAction action);
void rig_act (Rig *rig, ChessAction action);

/* Whether the game's notice holds @text. */
gboolean rig_notices (Rig *rig, const char *text);
