/* Starts the mock, and plays the user's part. */

#include "rig.h"

#include <ftw.h>
#include <stdio.h>
#include <string.h>

#include "core/notation.h"

#define PATIENCE (20 * G_TIME_SPAN_SECOND)

static GSubprocess *server;
static GDataInputStream *answers;
static char *answer;

gint64
rig_deadline (void)
{
  return g_get_monotonic_time () + PATIENCE;
}

void
rig_step (gint64 deadline, const char *what)
{
  if (g_get_monotonic_time () > deadline)
    g_error ("Timed out at %s", what);
  if (!g_main_context_iteration (NULL, FALSE))
    g_usleep (1000);
}

void
rig_idle (int seconds)
{
  gint64 end = g_get_monotonic_time () + G_TIME_SPAN_MILLISECOND * RIG_SECOND * seconds;

  WAIT_FOR (g_get_monotonic_time () > end);
}

const char *
mock (const char *format, ...)
{
  g_autofree char *call = NULL;
  va_list arguments;

  va_start (arguments, format);
  call = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  g_assert_true (g_output_stream_printf (g_subprocess_get_stdin_pipe (server), NULL, NULL, NULL,
                                         "%s\n", call));
  g_free (answer);
  answer = g_data_input_stream_read_line (answers, NULL, NULL, NULL);
  g_assert_nonnull (answer);
  return answer;
}

int
mock_number (const char *call)
{
  return (int) g_ascii_strtoll (mock ("%s", call), NULL, 10);
}

void
rig_init (int *argc, char ***argv)
{
  g_setenv ("DBUS_SESSION_BUS_ADDRESS", "disabled:", TRUE);
  g_setenv ("GIO_USE_VFS", "local", TRUE);
  g_test_init (argc, argv, NULL);
}

int
rig_run (void)
{
  int status;

  server = g_subprocess_new (G_SUBPROCESS_FLAGS_STDIN_PIPE | G_SUBPROCESS_FLAGS_STDOUT_PIPE, NULL,
                             PYTHON, MOCK, NULL);
  g_assert_nonnull (server);
  answers = g_data_input_stream_new (g_subprocess_get_stdout_pipe (server));

  status = g_test_run ();

  g_output_stream_close (g_subprocess_get_stdin_pipe (server), NULL, NULL);
  g_assert_true (g_subprocess_wait_check (server, NULL, NULL));
  g_object_unref (answers);
  g_object_unref (server);
  g_free (answer);
  return status;
}

static void
opened_cb (Rig *rig, ChessLichessMatch *match)
{
  rig->match = match;
  g_set_object (&rig->game, chess_lichess_match_get_game (match));
}

static void
finished_cb (Rig *rig, ChessLichessMatch *match)
{
  g_assert_null (rig->finished);
  rig->finished = chess_record_dup (chess_game_get_record (chess_lichess_match_get_game (match)));
}

static void
failed_cb (Rig *rig, const GError *error)
{
  g_clear_error (&rig->failure);
  rig->failure = g_error_copy (error);
}

static void
count_cb (int *count)
{
  (*count)++;
}

static void
account_changed_cb (Rig *rig)
{
  ChessLichessLobby *lobby = chess_lichess_account_get_lobby (rig->account);

  if (lobby == rig->lobby)
    return;

  rig->lobby = lobby;
  rig->games = lobby != NULL ? chess_lichess_lobby_get_games (lobby) : NULL;
  if (lobby == NULL)
    return;

  g_signal_connect_swapped (lobby, "failed", G_CALLBACK (failed_cb), rig);
  g_signal_connect_swapped (lobby, "challenged", G_CALLBACK (count_cb), &rig->challenges);
  g_signal_connect_swapped (rig->games, "failed", G_CALLBACK (failed_cb), rig);
  g_signal_connect_swapped (rig->games, "opened", G_CALLBACK (opened_cb), rig);
  g_signal_connect_swapped (rig->games, "finished", G_CALLBACK (finished_cb), rig);
  g_signal_connect_swapped (rig->games, "users-turn", G_CALLBACK (count_cb), &rig->turns);
}

/* Also proves that nothing keeps the account alive. */
static void
close_account (Rig *rig)
{
  if (rig->account == NULL)
    return;

  g_object_add_weak_pointer (G_OBJECT (rig->account), (gpointer *) &rig->account);
  g_signal_handlers_disconnect_by_data (rig->account, rig);
  g_clear_object (&rig->client);
  WAIT_FOR (rig->account == NULL);
  rig->lobby = NULL;
}

void
rig_keep_result (GObject *source, GAsyncResult *result, gpointer data)
{
  *(GAsyncResult **) data = g_object_ref (result);
}

void
rig_await (GAsyncResult **result)
{
  WAIT_FOR (*result != NULL);
}

ChessModel *
rig_load_model (Rig *rig)
{
  g_autofree char *path = g_build_filename (rig->home, "ficheall.db", NULL);
  g_autoptr (GAsyncResult) result = NULL;
  ChessModel *model = chess_model_new (path);

  chess_model_load_async (model, rig_keep_result, &result);
  rig_await (&result);
  chess_model_load_finish (model, result);
  return model;
}

ChessLearner *
rig_get_learner (ChessModel *model, RigLearner learner)
{
  g_autoptr (ChessLearner) item = g_list_model_get_item (chess_model_get_learners (model), learner);

  return item;
}

void
rig_switch_learner (Rig *rig, RigLearner learner)
{
  chess_model_switch_learner (rig->model, rig_get_learner (rig->model, learner));
  WAIT_FOR (chess_learner_is_current (rig_get_learner (rig->model, learner)));
}

void
rig_open_account (Rig *rig, const char *url, RigLearner learner)
{
  g_autoptr (ChessLichessApi) api = chess_lichess_api_new (url, RIG_SECOND);

  close_account (rig);
  rig_switch_learner (rig, learner);
  rig->client = chess_lichess_client_new (rig->model, api);
  rig->account = chess_lichess_client_get_account (rig->client);
  g_signal_connect_swapped (rig->account, "notify::lobby", G_CALLBACK (account_changed_cb), rig);
  WAIT_FOR (!rig_is_at (rig, CHESS_LICHESS_CONNECTING));
}

static void
set_up (Rig *rig, gconstpointer data)
{
  rig->url = g_strdup (mock ("new %d", RIG_SECOND));
  rig->home = g_dir_make_tmp ("ficheall-XXXXXX", NULL);
  rig->model = rig_load_model (rig);
  chess_model_add_learner (rig->model, "Aoife");
  chess_model_add_learner (rig->model, "Dara");
  rig_open_account (rig, rig->url, RIG_AOIFE);
}

static int
remove_entry (const char *path, const struct stat *status, int type, struct FTW *place)
{
  return remove (path);
}

static void
tear_down (Rig *rig, gconstpointer data)
{
  g_assert_cmpstr (mock ("verdict"), ==, "");

  close_account (rig);
  WAIT_FOR_MOCK ("open_streams event", "0");
  g_clear_object (&rig->game);
  g_clear_pointer (&rig->finished, chess_record_free);
  g_clear_error (&rig->failure);
  g_free (rig->url);
  chess_model_close (rig->model);
  g_object_unref (rig->model);
  rig_idle (1);
  nftw (rig->home, remove_entry, 4, FTW_DEPTH | FTW_PHYS);
  g_free (rig->home);
}

void
rig_add (const char *path, void (*test) (Rig *, gconstpointer), gconstpointer data)
{
  g_test_add (path, Rig, data, set_up, test, tear_down);
}

gboolean
rig_is_at (Rig *rig, ChessLichessStage stage)
{
  return chess_lichess_account_get_stage (rig->account) == stage;
}

void
rig_browse (Rig *rig)
{
  mock ("browse '%s'", chess_lichess_account_sign_in (rig->account));
  WAIT_FOR (!rig_is_at (rig, CHESS_LICHESS_IN_BROWSER) &&
            !rig_is_at (rig, CHESS_LICHESS_CONNECTING));
}

void
rig_sign_in (Rig *rig)
{
  int asked = mock_number ("count /kid");

  rig_browse (rig);
  g_assert_no_error (chess_lichess_account_get_error (rig->account));
  WAIT_FOR (mock_number ("count /kid") > asked);
}

void
rig_start_game (Rig *rig, const char *arguments)
{
  if (rig->lobby == NULL)
    rig_sign_in (rig);
  g_clear_object (&rig->game);
  chess_lichess_games_open (rig->games, mock ("start %s", arguments));
  WAIT_FOR (rig->game != NULL);
}

static ChessPlayer *
get_user (Rig *rig)
{
  return chess_game_get_player (rig->game, chess_game_get_user_color (rig->game));
}

void
rig_move (Rig *rig, const char *text)
{
  const ChessHistory *history = chess_game_get_record (rig->game)->history;
  ChessMove move;

  WAIT_FOR (chess_game_get_turn (rig->game) == chess_game_get_user_color (rig->game));
  g_assert_cmpint (
      chess_setup_parse_move (&chess_history_get_current (history)->setup, text, &move), ==,
      CHESS_NOTATION_OK);
  chess_player_move (get_user (rig), move);
}

int
rig_count_moves (Rig *rig)
{
  return chess_history_get_length (chess_game_get_record (rig->game)->history);
}

gboolean
rig_allows (Rig *rig, ChessAction action)
{
  return chess_game_allows (rig->game, chess_game_get_user_color (rig->game), action);
}

void
rig_act (Rig *rig, ChessAction action)
{
  WAIT_FOR (rig_allows (rig, action));
  chess_player_act (get_user (rig), action);
}

gboolean
rig_notices (Rig *rig, const char *text)
{
  const char *notice = chess_game_get_notice (rig->game);

  return notice != NULL && strstr (notice, text) != NULL;
}
