#include "config.h"
#include "model/model.h"
#include "model/opponent-list.h"

typedef struct
{
  ChessModel *model;
  GSettings *settings;
  ChessOpponentList *list;
} Fixture;

static void
loaded_cb (GObject *model, GAsyncResult *result, gpointer data)
{
  Fixture *fixture = data;

  chess_model_load_finish (fixture->model, result);
  fixture->list = chess_opponent_list_new (
      chess_learner_get_library (chess_model_get_learner (fixture->model)), fixture->settings);
}

static void
set_up (Fixture *fixture, gconstpointer data)
{
  fixture->model = chess_model_new (NULL);
  chess_model_load_async (fixture->model, loaded_cb, fixture);
  fixture->settings = g_object_ref ((gpointer) data);
  while (fixture->list == NULL)
    g_main_context_iteration (NULL, TRUE);
}

static void
tear_down (Fixture *fixture, gconstpointer data)
{
  g_assert_finalize_object (fixture->list);
  chess_model_close (fixture->model);
  while (g_main_context_iteration (NULL, FALSE))
    ;
  g_object_unref (fixture->model);
  g_object_unref (fixture->settings);
}

static const char *
get_note (Fixture *fixture, guint position)
{
  g_autoptr (ChessOpponentItem) item =
      g_list_model_get_item (G_LIST_MODEL (fixture->list), position);

  return chess_opponent_item_get_note (item);
}

/* Black mates in two. */
static void
play (Fixture *fixture, int opponent, ChessColor computer)
{
  ChessPosition start;
  ChessRecord *record;

  chess_position_init_standard (&start);
  record = chess_record_new (&start, (ChessTimeControl){ 0 });
  record->seats[computer] = (ChessSeat){ CHESS_SEAT_LEVEL, opponent };
  g_assert_true (chess_record_push_text (record, "f2f3 e7e5 g2g4 d8h4", ""));
  record->outcome = chess_history_get_outcome (record->history);
  g_assert_true (chess_model_start_game (fixture->model, record, NULL));
}

static void
test_scores (Fixture *fixture, gconstpointer data)
{
  g_assert_cmpstr (get_note (fixture, 0), ==, "");

  play (fixture, 5, CHESS_BLACK);
  play (fixture, 2, CHESS_WHITE);
  while (*get_note (fixture, 2) == '\0')
    g_main_context_iteration (NULL, TRUE);

  g_assert_cmpstr (get_note (fixture, 2), ==, "Won: 1 · Drawn: 0 · Lost: 0");
  g_assert_cmpstr (get_note (fixture, 3), ==, "Try this one next!");
  g_assert_cmpstr (get_note (fixture, 5), ==, "Won: 0 · Drawn: 0 · Lost: 1");
  g_assert_cmpstr (get_note (fixture, 6), ==, "");
}

static void
test_chosen (Fixture *fixture, gconstpointer data)
{
  guint n_items = g_list_model_get_n_items (G_LIST_MODEL (fixture->list));

  g_settings_set_value (fixture->settings, "engines",
                        g_variant_new_parsed ("{'/opt/fish': 'Fish'}"));
  g_settings_set_string (fixture->settings, "opponent", "engine:/opt/fish");
  g_assert_cmpuint (g_list_model_get_n_items (G_LIST_MODEL (fixture->list)), ==, n_items + 1);
  g_assert_cmpstr (chess_opponent_list_get_chosen (fixture->list)->name, ==, "Fish");

  g_settings_reset (fixture->settings, "engines");
  g_assert_cmpuint (g_list_model_get_n_items (G_LIST_MODEL (fixture->list)), ==, n_items);
  g_assert_cmpint (chess_opponent_list_get_chosen (fixture->list)->kind, ==, CHESS_SEAT_LEVEL);
  g_assert_cmpint (chess_opponent_list_get_chosen (fixture->list)->opponent, ==, 0);
}

int
main (int argc, char **argv)
{
  g_autoptr (GSettings) settings = NULL;

  g_setenv ("GSETTINGS_BACKEND", "memory", TRUE);
  settings = g_settings_new (APP_ID);
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);

  g_test_add ("/opponent-list/scores", Fixture, settings, set_up, test_scores, tear_down);
  g_test_add ("/opponent-list/chosen", Fixture, settings, set_up, test_chosen, tear_down);

  return g_test_run ();
}
