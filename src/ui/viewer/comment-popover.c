/* A small editor for a comment. */

#include "ui/viewer/comment-popover.h"

#include "ui/viewer/template.h"

struct _ChessCommentPopover
{
  GtkPopover parent_instance;

  GtkTextView *view;
};

G_DEFINE_FINAL_TYPE (ChessCommentPopover, chess_comment_popover, GTK_TYPE_POPOVER)

static guint edited_signal;

static void
edited_cb (ChessCommentPopover *self, GtkTextBuffer *buffer)
{
  g_autofree char *text = NULL;
  g_autoptr (GString) words = NULL;

  if (!gtk_widget_get_visible (GTK_WIDGET (self)))
    return;

  g_object_get (buffer, "text", &text, NULL);

  /* In PGN only a blank line is a break. */
  words = g_string_new (text);
  g_string_replace (words, "\n", "\n\n", 0);
  g_signal_emit (self, edited_signal, 0, words->str);
}

static void
chess_comment_popover_class_init (ChessCommentPopoverClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  edited_signal = g_signal_new ("edited", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                NULL, NULL, G_TYPE_NONE, 1, G_TYPE_STRING);

  chess_viewer_class_set_template (widget_class, "comment-popover");
  gtk_widget_class_bind_template_child (widget_class, ChessCommentPopover, view);
  gtk_widget_class_bind_template_callback (widget_class, gtk_popover_popdown);
}

static void
chess_comment_popover_init (ChessCommentPopover *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  g_signal_connect_object (gtk_text_view_get_buffer (self->view), "changed", G_CALLBACK (edited_cb),
                           self, G_CONNECT_SWAPPED);
}

void
chess_comment_popover_open (ChessCommentPopover *self, GtkWidget *button, const char *words)
{
  GtkTextBuffer *buffer = gtk_text_view_get_buffer (self->view);
  GtkAllocation place;

  gtk_text_buffer_set_text (buffer, words, -1);
  gtk_text_buffer_set_modified (buffer, FALSE);
  gtk_widget_get_allocation (button, &place);
  gtk_popover_set_pointing_to (GTK_POPOVER (self), &place);
  gtk_popover_popup (GTK_POPOVER (self));
  gtk_widget_grab_focus (GTK_WIDGET (self->view));
}

gboolean
chess_comment_popover_is_modified (ChessCommentPopover *self)
{
  return gtk_text_buffer_get_modified (gtk_text_view_get_buffer (self->view));
}
