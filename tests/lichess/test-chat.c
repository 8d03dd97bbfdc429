/* A game's chat, and who gets none. */

#include "rig.h"

static GListModel *
wait_for_chat (Rig *rig)
{
  WAIT_FOR (chess_lichess_match_get_chat (rig->match) != NULL);
  WAIT_FOR (mock_number ("count /chat") > 0);
  rig_idle (1);
  return G_LIST_MODEL (chess_lichess_match_get_chat (rig->match));
}

static void
assert_line (GListModel *lines, guint index, const char *sender, const char *text)
{
  g_autoptr (ChessChatLine) line = g_list_model_get_item (lines, index);

  g_assert_cmpstr (chess_chat_line_get_sender (line), ==, sender);
  g_assert_cmpstr (chess_chat_line_get_text (line), ==, text);
}

static void
test_both_ways (Rig *rig, gconstpointer data)
{
  GListModel *lines;

  rig_start_game (rig, "");
  lines = wait_for_chat (rig);
  mock ("say 'Play e4' Watcher spectator");
  mock ("say '<b>សួស្តី</b> & 😀'");
  chess_chat_send_text (CHESS_CHAT (lines), "a&room=spectator+é");
  WAIT_FOR (g_list_model_get_n_items (lines) == 2);
  assert_line (lines, 0, "sokha", "<b>សួស្តី</b> & 😀");
  assert_line (lines, 1, NULL, "a&room=spectator+é");
}

static void
test_long_line (Rig *rig, gconstpointer data)
{
  g_autoptr (GString) text = g_string_new ("Look: ");
  GListModel *lines;

  rig_start_game (rig, "");
  lines = wait_for_chat (rig);
  for (int i = 0; i < 71; i++)
    g_string_append (text, "😀");
  chess_chat_send_text (CHESS_CHAT (lines), text->str);
  WAIT_FOR (g_list_model_get_n_items (lines) == 3);
  assert_line (lines, 0, NULL, "Look:");
  assert_line (lines, 2, NULL, "😀");
}

static void
test_missed_lines (Rig *rig, gconstpointer data)
{
  GListModel *lines;

  rig_start_game (rig, "");
  lines = wait_for_chat (rig);
  mock ("say again");
  mock ("cut game");
  mock ("say again");
  mock ("say last");
  WAIT_FOR (g_list_model_get_n_items (lines) >= 3);
  g_assert_cmpint (g_list_model_get_n_items (lines), ==, 3);
  assert_line (lines, 2, "sokha", "last");
}

static void
assert_no_chat (Rig *rig)
{
  rig_start_game (rig, "");
  mock ("say hello");
  mock ("play e2e4");
  WAIT_FOR (rig_count_moves (rig) == 1);
  g_assert_null (chess_lichess_match_get_chat (rig->match));
  g_assert_cmpint (mock_number ("count /chat"), ==, 0);
}

static void
test_kid (Rig *rig, gconstpointer data)
{
  mock ("set kid yes");
  assert_no_chat (rig);
}

static void
test_age_unknown (Rig *rig, gconstpointer data)
{
  GListModel *lines;

  mock ("fail /kid html");
  assert_no_chat (rig);

  mock ("cut event");
  lines = wait_for_chat (rig);
  WAIT_FOR (g_list_model_get_n_items (lines) == 1);
}

int
main (int argc, char **argv)
{
  rig_init (&argc, &argv);

  rig_add ("/chat/both-ways", test_both_ways, NULL);
  rig_add ("/chat/long-line", test_long_line, NULL);
  rig_add ("/chat/missed-lines", test_missed_lines, NULL);
  rig_add ("/chat/kid", test_kid, NULL);
  rig_add ("/chat/age-unknown", test_age_unknown, NULL);

  return rig_run ();
}
