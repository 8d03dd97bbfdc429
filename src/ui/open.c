#include "ui/open.h"

#include <glib/gi18n.h>

#include "ui/games/games-page.h"
#include "ui/lobby/lobby.h"
#include "ui/play/play-page.h"
#include "ui/review/review-view.h"
#include "ui/shell.h"
#include "ui/viewer/file-view.h"
#include "ui/viewer/game-viewer.h"
#include "ui/viewer/position-editor.h"
#include "ui/widgets/dialogs.h"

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

static void
push_editor (GtkWidget *from, const ChessSetup *setup)
{
  GtkWidget *editor = chess_position_editor_new (setup);

  g_signal_connect (editor, "play-from", G_CALLBACK (play_from_cb), NULL);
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

  if (side == CHESS_BLACK)
    gtk_widget_activate_action (viewer, "viewer.flip", NULL);
  push_games (from, viewer, title);
}

void
chess_open_editor (GtkWidget *from)
{
  push_editor (from, NULL);
}

void
chess_open_file (GtkWidget *from, GFile *file)
{
  g_autofree char *name = g_file_get_basename (file);
  g_autofree char *title = g_filename_display_name (name != NULL ? name : "");

  push_games (from, chess_file_view_new_for_file (get_model (from), file), title);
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

  file = g_application_command_line_create_file_for_arg (command_line, argument);
  chess_open_file (from, file);
}

void
chess_open_text (GtkWidget *from, const char *text)
{
  ChessSetup setup;

  if (open_invitation (from, text))
    return;

  if (chess_setup_parse_fen (&setup, text, FALSE, NULL))
    push_editor (from, &setup);
  else
    push_games (from, chess_file_view_new_for_text (get_model (from), text), _ ("Games"));
}
