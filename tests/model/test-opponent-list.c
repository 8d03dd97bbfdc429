#include "../home.h"
#include "config.h"
#include "engine/opponents.h"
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
  home_use ();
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

static ChessOpponentItem *
get_item (Fixture *fixture, int opponent)
{
  GListModel *list = G_LIST_MODEL (fixture->list);
  g_autoptr (ChessOpponentItem) item =
      g_list_model_get_item (list, g_list_model_get_n_items (list) - 1 - opponent);

  return item;
}

static void
assert_text (gpointer object, const char *property, const char *expected)
{
  g_autofree char *text = NULL;

  g_object_get (object, property, &text, NULL);
  g_assert_cmpstr (text, ==, expected);
}

/* Black mates in two. */
static void
play (Fixture *fixture, int level, ChessColor computer)
{
  ChessPosition start;
  ChessRecord *record;

  chess_position_init_standard (&start);
  record = chess_record_new (&start, (ChessTimeControl){ 0 });
  record->seats[computer] = (ChessSeat){ CHESS_SEAT_LEVEL, level };
  g_assert_true (chess_record_push_text (record, "f2f3 e7e5 g2g4 d8h4", ""));
  record->outcome = chess_history_get_outcome (record->history);
  g_assert_true (chess_model_start_game (fixture->model, record, NULL));
}

static void
test_scores (Fixture *fixture, gconstpointer data)
{
  assert_text (get_item (fixture, 0), "note", "");
  assert_text (fixture->list, "chosen-id", "level:0");

  play (fixture, 5, CHESS_BLACK);
  play (fixture, 2, CHESS_WHITE);
  while (!chess_opponent_item_is_beaten (get_item (fixture, 2)))
    g_main_context_iteration (NULL, TRUE);

  assert_text (get_item (fixture, 2), "note", "Won: 1 · Drawn: 0 · Lost: 0");
  assert_text (get_item (fixture, 5), "note", "Won: 0 · Drawn: 0 · Lost: 1");
  g_assert_true (chess_opponent_item_is_suggested (get_item (fixture, 3)));
  g_assert_true (chess_opponent_list_get_chosen (fixture->list) == get_item (fixture, 3));

  /* A choice is kept until it is beaten. */
  g_settings_set_string (fixture->settings, "opponent", "level:5");
  assert_text (fixture->list, "chosen-id", "level:5");
  g_settings_set_string (fixture->settings, "opponent", "level:2");
  assert_text (fixture->list, "chosen-id", "level:3");
  g_settings_reset (fixture->settings, "opponent");
}

static void
test_no_numbers_unasked (Fixture *fixture, gconstpointer data)
{
  g_autofree char *rating = g_strdup_printf ("Rating: about %d", chess_opponents[4].rating);

  assert_text (get_item (fixture, 4), "rating", "");
  assert_text (fixture->list, "standing", "");
  g_settings_set_boolean (fixture->settings, "show-ratings", TRUE);
  assert_text (get_item (fixture, 4), "rating", rating);
  assert_text (fixture->list, "standing", "Finish a game with no help to get a rating.");
  g_settings_reset (fixture->settings, "show-ratings");
}

static void
test_chosen (Fixture *fixture, gconstpointer data)
{
  guint n_items = g_list_model_get_n_items (G_LIST_MODEL (fixture->list));

  g_settings_set_value (fixture->settings, "engines",
                        g_variant_new_parsed ("{'/opt/fish': 'Fish'}"));
  g_settings_set_string (fixture->settings, "opponent", "engine:/opt/fish");
  g_assert_cmpuint (g_list_model_get_n_items (G_LIST_MODEL (fixture->list)), ==, n_items + 1);
  assert_text (chess_opponent_list_get_chosen (fixture->list), "name", "Fish");

  g_settings_reset (fixture->settings, "engines");
  g_assert_cmpuint (g_list_model_get_n_items (G_LIST_MODEL (fixture->list)), ==, n_items);
  assert_text (fixture->list, "chosen-id", "level:0");
}

int
main (int argc, char **argv)
{
  g_autoptr (GSettings) settings = NULL;

  home_init ();
  g_setenv ("GSETTINGS_BACKEND", "memory", TRUE);
  settings = g_settings_new (APP_ID);
  g_test_init (&argc, &argv, NULL);

  g_test_add ("/opponent-list/scores", Fixture, settings, set_up, test_scores, tear_down);
  g_test_add ("/opponent-list/no-numbers-unasked", Fixture, settings, set_up,
              test_no_numbers_unasked, tear_down);
  g_test_add ("/opponent-list/chosen", Fixture, settings, set_up, test_chosen, tear_down);

  return g_test_run ();
}
