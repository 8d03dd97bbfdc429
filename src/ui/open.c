#include "ui/open.h"

#include <glib/gi18n.h>

#include "model/file-kind.h"
#include "ui/games/games-page.h"
#include "ui/learn/learn-page.h"
#include "ui/lobby/lobby.h"
#include "ui/play/play-page.h"
#include "ui/profiles/learner-import.h"
#include "ui/review/review-view.h"
#include "ui/shell.h"
#include "ui/viewer/file-view.h"
#include "ui/viewer/game-viewer.h"
#include "ui/viewer/position-editor.h"
#include "ui/widgets/dialogs.h"
#include "ui/window.h"
#include "words/fen-text.h"
#include "words/rules.h"

static ChessShell *
get_shell (GtkWidget *from)
{
  return CHESS_SHELL (gtk_widget_get_ancestor (from, CHESS_TYPE_SHELL));
}

static ChessModel *
get_model (GtkWidget *from)
{
  return chess_shell_get_model (get_shell (from));
}

static void
push (GtkWidget *from, GtkWidget *screen, const char *title)
{
  if (g_signal_lookup ("closed", G_OBJECT_TYPE (screen)) != 0)
    g_signal_connect_object (screen, "closed", G_CALLBACK (chess_shell_pop), get_shell (from),
                             G_CONNECT_SWAPPED);
  chess_shell_push (get_shell (from), screen, title);
}

static void
close_review (GtkWidget *view)
{
  ChessShell *shell = get_shell (view);

  while (shell != NULL && chess_shell_has_screen (shell, CHESS_TYPE_REVIEW_VIEW))
    chess_shell_pop (shell);
}

/* Takes @review. */
static void
push_review (GtkWidget *from, ChessGameReview *review)
{
  GtkWidget *view = chess_review_view_new (review);

  g_signal_connect (view, "push", G_CALLBACK (push), NULL);
  g_signal_connect (view, "closed", G_CALLBACK (close_review), NULL);
  chess_shell_push (get_shell (from), view, _ ("Review"));
  g_object_unref (review);
}

static void
review_cb (GtkWidget *screen, const ChessHistory *history)
{
  push_review (screen, chess_game_review_new_for_history (get_model (screen), history));
}

static void
play_from_cb (GtkWidget *screen, const ChessPosition *position)
{
  GtkWidget *lobby = chess_lobby_new (get_model (screen));

  chess_lobby_use_position (CHESS_LOBBY (lobby), position);
  chess_shell_push (get_shell (screen), lobby, _ ("New Game"));
}

static void
push_games (GtkWidget *from, GtkWidget *screen, const char *title)
{
  g_signal_connect (screen, "review", G_CALLBACK (review_cb), NULL);
  g_signal_connect (screen, "play-from", G_CALLBACK (play_from_cb), NULL);
  push (from, screen, title);
}

void
chess_open_study_board (GtkWidget *from, const ChessPosition *start)
{
  push_games (from, chess_game_viewer_new_empty (get_model (from), start), _ ("Study Board"));
}

static void
push_editor (GtkWidget *from, const ChessSetup *setup)
{
  GtkWidget *editor = chess_position_editor_new (setup);

  g_signal_connect (editor, "play-from", G_CALLBACK (play_from_cb), NULL);
  g_signal_connect (editor, "study", G_CALLBACK (chess_open_study_board), NULL);
  push (from, editor, _ ("Set Up a Position"));
}

static void
open_review (GtkWidget *from, ChessGame *game)
{
  g_autoptr (GError) error = NULL;

  if (chess_coach_check (chess_model_get_coach (get_model (from)), game, &error))
    push_review (from, chess_game_review_new (get_model (from), game));
  else
    chess_show_toast (from, error->message);
}

static void
open_game (GtkWidget *from, ChessGame *game)
{
  push_games (from, chess_game_viewer_new (get_model (from), game), _ ("Game"));
}

void
chess_open_on_request (GtkWidget *page)
{
  if (CHESS_IS_PLAY_PAGE (page) || CHESS_IS_GAMES_PAGE (page))
    g_signal_connect (page, "review", G_CALLBACK (open_review), NULL);
  if (CHESS_IS_GAMES_PAGE (page))
    g_signal_connect (page, "open", G_CALLBACK (open_game), NULL);
}

void
chess_open_moves (GtkWidget *from, const ChessHistory *moves, ChessColor side, const char *title)
{
  GtkWidget *viewer = chess_game_viewer_new_from_index (
      get_model (from), chess_pgn_game_new_from_history (moves), NULL, 0);

  chess_game_viewer_set_flipped (CHESS_GAME_VIEWER (viewer), side == CHESS_BLACK);
  push_games (from, viewer, title);
}

void
chess_open_editor (GtkWidget *from)
{
  push_editor (from, NULL);
}

static void
open_position (GtkWidget *from, const char *text)
{
  g_autofree char *fen = chess_extract_fen (text);
  g_autofree char *cause = NULL;
  ChessFenError error;
  ChessSetup setup;

  if (chess_setup_parse_fen (&setup, fen, chess_text_names_chess960 (text), &error))
    {
      push_editor (from, &setup);
      return;
    }
  cause = chess_describe_fen_error (&error, fen);
  chess_show_error (from, _ ("Cannot Open"), cause);
}

static void
open_games (GtkWidget *from, GFile *file)
{
  g_autofree char *name = g_file_get_basename (file);
  g_autofree char *title = g_filename_display_name (name != NULL ? name : "");

  push_games (from, chess_file_view_new_for_file (get_model (from), file), title);
}

/* The shell may have been built afresh meanwhile, for another learner or language. */
static void
identified_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (ChessWindow) window = data;
  GFile *file = G_FILE (source);
  g_autofree char *head = NULL;
  ChessFileKind kind = chess_identify_file_finish (file, result, &head);
  ChessShell *shell;

  if (!gtk_widget_get_visible (GTK_WIDGET (window)))
    return;

  shell = chess_window_get_shell (window);
  if (kind == CHESS_FILE_LESSON)
    chess_learn_page_open_file (CHESS_LEARN_PAGE (chess_shell_show_page (shell, "learn")), file);
  else if (kind == CHESS_FILE_LEARNER)
    chess_import_learner (GTK_WIDGET (shell), chess_shell_get_model (shell), file);
  else if (kind == CHESS_FILE_POSITION)
    open_position (GTK_WIDGET (shell), head);
  else
    open_games (GTK_WIDGET (shell), file);
}

void
chess_open_file (GtkWidget *from, GFile *file)
{
  chess_identify_file_async (file, identified_cb, g_object_ref (gtk_widget_get_root (from)));
}

/* FALSE if @text is no invitation. */
static gboolean
open_invitation (GtkWidget *from, const char *text)
{
  g_autofree char *clean = g_strstrip (g_utf8_make_valid (text, -1));

  return g_strcmp0 (g_uri_peek_scheme (clean), "ficheall") == 0 &&
         gtk_widget_activate_action (from, "win.join", "s", clean);
}

void
chess_open_argument (GtkWidget *from, GApplicationCommandLine *command_line, const char *argument)
{
  g_autoptr (GFile) file = NULL;

  if (open_invitation (from, argument))
    return;

  if (g_str_has_prefix (argument, "https://") && chess_text_has_fen (argument))
    {
      open_position (from, argument);
      return;
    }

  file = g_application_command_line_create_file_for_arg (command_line, argument);
  chess_open_file (from, file);
}

void
chess_open_text (GtkWidget *from, const char *text)
{
  ChessFileKind kind;

  if (open_invitation (from, text))
    return;

  kind = chess_identify_text (text);
  if (kind == CHESS_FILE_POSITION)
    open_position (from, text);
  else if (kind != CHESS_FILE_GAMES)
    chess_show_toast (from, _ ("This text belongs in a file. Open that file instead."));
  else
    push_games (from, chess_file_view_new_for_text (get_model (from), text), _ ("Games"));
}
