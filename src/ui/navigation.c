#include "ui/navigation.h"

#include <glib/gi18n.h>

#include "core/fen.h"
#include "engine/opponents.h"
#include "learn/course.h"
#include "model/dossier.h"
#include "model/play.h"
#include "model/puzzle-source.h"
#include "ui/debug-info.h"
#include "ui/drop-paste.h"
#include "ui/help.h"
#include "ui/learn/learn-page.h"
#include "ui/lobby/lobby.h"
#include "ui/lobby/multiplayer.h"
#include "ui/open.h"
#include "ui/play/play-page.h"
#include "ui/preferences.h"
#include "ui/profiles/learners-view.h"
#include "ui/progress/progress-page.h"
#include "ui/puzzles/puzzles-page.h"
#include "ui/rules/rules-view.h"
#include "ui/welcome/language-list.h"
#include "ui/widgets/dialogs.h"

static ChessGame *
get_game (ChessWindow *window)
{
  return chess_model_get_game (chess_window_get_model (window));
}

static GtkWidget *
show_page (ChessWindow *window, const char *name)
{
  return chess_shell_show_page (chess_window_get_shell (window), name);
}

static void
push (ChessWindow *window, GtkWidget *screen, const char *title)
{
  chess_shell_push (chess_window_get_shell (window), screen, title);
}

static GtkWidget *
get_screen (ChessWindow *window)
{
  return chess_shell_get_screen (chess_window_get_shell (window));
}

static gboolean
is_on_page (ChessWindow *window, const char *name)
{
  return get_screen (window) == NULL &&
         g_str_equal (chess_shell_get_page_name (chess_window_get_shell (window)), name);
}

static ChessLobby *
show_lobby (ChessWindow *window)
{
  if (!CHESS_IS_LOBBY (get_screen (window)))
    push (window, chess_lobby_new (chess_window_get_model (window)), _ ("New Game"));
  return CHESS_LOBBY (get_screen (window));
}

static void
new_game (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  show_lobby (window);
}

static void
lobby (GSimpleAction *action, GVariant *page, gpointer window)
{
  chess_lobby_show_page (show_lobby (window), g_variant_get_string (page, NULL));
}

static void
join (GSimpleAction *action, GVariant *invitation, gpointer window)
{
  chess_lobby_offer_invitation (show_lobby (window), g_variant_get_string (invitation, NULL));
}

static void
connect_game (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  ChessGame *game = get_game (window);
  gboolean online = game != NULL && chess_game_get_record (game)->origin == CHESS_ORIGIN_LICHESS;

  chess_lobby_show_page (show_lobby (window), online ? "online" : "nearby");
  chess_multiplayer_reconnect (chess_window_get_model (window));
}

static void
play_friend (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  chess_lobby_show_page (show_lobby (window), "two-players");
}

static void
play_random (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  g_autoptr (GError) error = NULL;

  if (!chess_play_new_game (chess_window_get_model (window), CHESS_OPPONENT_RANDOM, &error))
    chess_show_toast (window, error->message);
}

void
chess_navigation_play (ChessWindow *window, int opponent)
{
  g_autoptr (GError) error = NULL;

  if (!chess_play_opponent (chess_window_get_model (window), opponent, &error))
    chess_show_toast (GTK_WIDGET (window), error->message);
}

static void
today (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  gtk_widget_activate_action (show_page (window, "learn"), "learn.close-file", NULL);
}

static void
learn (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  chess_learn_page_continue (CHESS_LEARN_PAGE (show_page (window, "learn")));
}

static void
open_lesson (GSimpleAction *action, GVariant *id, gpointer window)
{
  chess_learn_page_open_lesson (CHESS_LEARN_PAGE (show_page (window, "learn")),
                                g_variant_get_string (id, NULL));
}

static void
practise (GSimpleAction *action, GVariant *topic, gpointer window)
{
  const ChessLesson *lesson =
      chess_course_find_topic (chess_course_get_default (), g_variant_get_string (topic, NULL));

  if (lesson != NULL)
    chess_learn_page_open_lesson (CHESS_LEARN_PAGE (show_page (window, "learn")), lesson->id);
}

static ChessPuzzlesPage *
show_puzzles (ChessWindow *window)
{
  return CHESS_PUZZLES_PAGE (show_page (window, "puzzles"));
}

static void
puzzles (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  const char *skill;
  guint count;

  g_variant_get (parameter, "(&su)", &skill, &count);
  chess_puzzles_page_follow_course (show_puzzles (window), chess_skill_from_string (skill), count);
}

static void
practise_due (GSimpleAction *action, GVariant *count, gpointer window)
{
  chess_puzzles_page_repeat (show_puzzles (window), CHESS_REPEATS_ALL,
                             g_variant_get_uint32 (count));
}

static void
drill (GSimpleAction *action, GVariant *method, gpointer window)
{
  chess_puzzles_page_drill (show_puzzles (window), g_variant_get_int32 (method));
}

static void
play_on (GSimpleAction *action, GVariant *fen, gpointer window)
{
  g_autoptr (GError) error = NULL;
  ChessPosition position;

  if (chess_position_parse_fen (&position, g_variant_get_string (fen, NULL), FALSE, NULL) &&
      !chess_play_on (chess_window_get_model (window), &position, &error))
    chess_show_toast (window, error->message);
}

/* The first of a puzzle's moves is the opponent's. */
static void
study (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  g_autoptr (ChessRecord) record = NULL;
  const char *fen, *moves;
  ChessPosition position;

  g_variant_get (parameter, "(&s&s)", &fen, &moves);
  if (!chess_position_parse_fen (&position, fen, FALSE, NULL))
    return;

  record = chess_record_new (&position, (ChessTimeControl){ 0 });
  if (chess_record_push_text (record, moves, ""))
    chess_open_moves (GTK_WIDGET (chess_window_get_shell (window)), record->history,
                      chess_color_other (position.setup.turn), _ ("Puzzle"));
}

/* Its lesson comes first, and also stands in where there are no puzzles. */
static void
practise_skill (GSimpleAction *action, GVariant *id, gpointer window)
{
  ChessDossier dossier =
      chess_dossier_of (chess_model_get_learner (chess_window_get_model (window)));
  ChessSkill skill = chess_skill_from_string (g_variant_get_string (id, NULL));
  const ChessLesson *lesson = chess_course_find_skill (chess_course_get_default (), skill);

  if (chess_skill_set_has (
          chess_list_puzzle_themes (chess_model_get_puzzles (chess_window_get_model (window))) &
              chess_dossier_get_taught (&dossier),
          skill))
    gtk_widget_activate_action (window, "win.puzzles", "(su)", chess_skill_to_string (skill), 0);
  else if (lesson != NULL)
    gtk_widget_activate_action (window, "win.open-lesson", "s", lesson->id);
}

static void
progress (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  push (window, chess_progress_page_new (chess_window_get_model (window)), _ ("Progress"));
}

static void
learners (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  push (window,
        g_object_new (CHESS_TYPE_LEARNERS_VIEW, "model", chess_window_get_model (window), NULL),
        _ ("Learners"));
}

static void class(GSimpleAction *action, GVariant *parameter, gpointer window)
{
  show_page (window, chess_shell_get_page_name (chess_window_get_shell (window)));
  push (window, chess_multiplayer_create_class_screen (chess_window_get_model (window)),
        _ ("Class"));
}

static void
rules (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  show_page (window, "rules");
}

static void
rules_beside_board (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  if (get_game (window) == NULL)
    play_random (NULL, NULL, window);
  chess_play_page_show_rule (CHESS_PLAY_PAGE (show_page (window, "play")), NULL);
}

/* A rule opens where it disturbs least: beside the game, or over the page with a way back. */
static void
show_rule (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  const char *topic = g_variant_get_string (parameter, NULL);

  if (is_on_page (window, "play") && get_game (window) != NULL)
    chess_play_page_show_rule (CHESS_PLAY_PAGE (show_page (window, "play")), topic);
  else if (is_on_page (window, "rules"))
    chess_rules_view_show_topic (CHESS_RULES_VIEW (show_page (window, "rules")), topic);
  else
    {
      if (!CHESS_IS_RULES_VIEW (get_screen (window)))
        push (window, chess_rules_view_new (), _ ("Rules"));
      chess_rules_view_show_topic (CHESS_RULES_VIEW (get_screen (window)), topic);
    }
}

static void
help (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  if (chess_help_open (window))
    return;

  if (get_screen (window) == NULL)
    show_page (window, "rules");
  else if (!CHESS_IS_RULES_VIEW (get_screen (window)))
    push (window, chess_rules_view_new (), _ ("Rules"));
}

static GtkWidget *
get_shell_widget (ChessWindow *window)
{
  return GTK_WIDGET (chess_window_get_shell (window));
}

static void
page (GSimpleAction *action, GVariant *name, gpointer window)
{
  show_page (window, g_variant_get_string (name, NULL));
}

static void
open_file (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  chess_choose_file_to_open (get_shell_widget (window), _ ("Open a PGN File"), "pgn",
                             chess_open_file);
}

static void
open_lesson_file (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  chess_choose_file_to_open (get_shell_widget (window), _ ("Open a Lesson…"), "lesson",
                             chess_open_file);
}

static void
open_uri (GSimpleAction *action, GVariant *uri, gpointer window)
{
  g_autoptr (GFile) file = g_file_new_for_uri (g_variant_get_string (uri, NULL));

  chess_open_file (get_shell_widget (window), file);
}

static void
open_text (GSimpleAction *action, GVariant *text, gpointer window)
{
  chess_open_text (get_shell_widget (window), g_variant_get_string (text, NULL));
}

static void
paste (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  chess_paste (window);
}

static void
editor (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  chess_open_editor (get_shell_widget (window));
}

static void
study_board (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  chess_open_study_board (get_shell_widget (window), NULL);
}

static void
languages (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  push (window, chess_language_list_new (), _ ("Language"));
}

static void
back (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  GtkWidget *screen = get_screen (window);

  /* A screen may have its own way back, or a question to ask first. */
  if (screen != NULL && !gtk_widget_activate_action (screen, "screen.back", NULL))
    chess_shell_pop (chess_window_get_shell (window));
}

static void
preferences (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  chess_preferences_show (window);
}

static void
shortcuts (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  chess_shortcuts_show (window);
}

static void
about (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  g_autofree char *debug_info = chess_debug_info_dup (window);

  chess_show_about (window, debug_info);
}

void
chess_navigation_add_actions (ChessWindow *window)
{
  static const GActionEntry actions[] = {
    { "new-game", new_game },
    { "lobby", lobby, "s" },
    { "join", join, "s" },
    { "connect", connect_game },
    { "play-friend", play_friend },
    { "play-random", play_random },
    { "learn", learn },
    { "open-lesson", open_lesson, "s" },
    { "practise", practise, "s" },
    { "practise-skill", practise_skill, "s" },
    { "practise-due", practise_due, "u" },
    { "puzzles", puzzles, "(su)" },
    { "drill", drill, "i" },
    { "play-on", play_on, "s" },
    { "study", study, "(ss)" },
    { "today", today },
    { "progress", progress },
    { "learners", learners },
    { "class", class },
    { "rules", rules },
    { "rules-beside-board", rules_beside_board },
    { "show-rule", show_rule, "s" },
    { "page", page, "s" },
    { "open", open_file },
    { "open-lesson-file", open_lesson_file },
    { "open-uri", open_uri, "s" },
    { "open-text", open_text, "s" },
    { "paste", paste },
    { "editor", editor },
    { "study-board", study_board },
    { "help", help },
    { "languages", languages },
    { "back", back },
    { "preferences", preferences },
    { "shortcuts", shortcuts },
    { "about", about },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (window), actions, G_N_ELEMENTS (actions), window);
}
