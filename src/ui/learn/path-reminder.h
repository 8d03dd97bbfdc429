/* The end of a game offers the next opponent, so the path has to speak for itself: once one of its
 * opponents is beaten, a toast offers the next stop. */

#pragma once

#include <gtk/gtk.h>

#include "model/course-progress.h"

G_BEGIN_DECLS

#define CHESS_TYPE_PATH_REMINDER (chess_path_reminder_get_type ())
G_DECLARE_FINAL_TYPE (ChessPathReminder, chess_path_reminder, CHESS, PATH_REMINDER, GObject)

/* @page and @progress must outlive it. It says nothing of an @opponent who is already beaten. */
ChessPathReminder *
chess_path_reminder_new (GtkWidget *page, ChessCourseProgress *progress, const ChessStop *opponent);

G_END_DECLS
