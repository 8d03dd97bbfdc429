#include "ui/screens.h"

#include <glib/gi18n.h>

#include "ui/common/fair-play.h"
#include "ui/review/review-view.h"
#include "ui/shell.h"

static void
push (GtkWidget *from, GtkWidget *screen, const char *title)
{
  ChessShell *shell = CHESS_SHELL (gtk_widget_get_ancestor (from, CHESS_TYPE_SHELL));

  g_signal_connect_object (screen, "closed", G_CALLBACK (chess_shell_pop), shell,
                           G_CONNECT_SWAPPED);
  chess_shell_push (shell, screen, title);
}

static void
review (GtkWidget *from, const ChessHistory *history, ChessColor learner, gboolean both_sides)
{
  GtkWidget *view;

  if (!chess_fair_play_check (from))
    return;

  view = chess_review_view_new ();

  push (from, view, _ ("Review"));
  chess_review_view_start (CHESS_REVIEW_VIEW (view), history, learner, both_sides);
}

void
chess_open_review (GtkWidget *from, const ChessRecord *record)
{
  review (from, record->history, chess_record_get_home_color (record),
          chess_record_count_humans (record) != 1);
}
