/* A game's moves as a book prints them, with comments and indented variations. */

#include "ui/viewer/move-text.h"

#include <adwaita.h>

#include "pgn/transcript.h"
#include "ui/widgets/settings.h"

#define MARGIN 14
#define INDENT 14

struct _ChessMoveText
{
  GtkTextView parent_instance;

  ChessPgnTranscript *transcript;
  ChessPgnMoveSpan current;
  GdkRGBA color;
  gboolean scroll_waits;

  /* The buffer owns these. */
  GtkTextTag *styles[CHESS_PGN_N_SPAN_STYLES];
  GtkTextTag *highlight;
  GtkTextMark *mark;
};

G_DEFINE_FINAL_TYPE (ChessMoveText, chess_move_text, GTK_TYPE_TEXT_VIEW)

static guint selected_signal, menu_signal;

/* Text tags know nothing of CSS, so they are given the theme's colours and sizes here. */
static void
follow_theme (ChessMoveText *self)
{
  GtkStyleContext *context = gtk_widget_get_style_context (GTK_WIDGET (self));
  g_autoptr (PangoLayout) digit = gtk_widget_create_pango_layout (GTK_WIDGET (self), "0");
  g_autoptr (PangoTabArray) tabs = NULL;
  GdkRGBA accent, fill, ink, faint = self->color;
  int width;

  faint.alpha *= adw_style_manager_get_high_contrast (adw_style_manager_get_default ()) ? 1 : 0.7F;
  g_object_set (self->styles[CHESS_PGN_SPAN_FAINT], "foreground-rgba", &faint, NULL);
  g_object_set (self->styles[CHESS_PGN_SPAN_EVAL], "foreground-rgba", &faint, NULL);
  if (gtk_style_context_lookup_color (context, "accent_color", &accent) &&
      gtk_style_context_lookup_color (context, "accent_bg_color", &fill) &&
      gtk_style_context_lookup_color (context, "accent_fg_color", &ink))
    {
      g_object_set (self->styles[CHESS_PGN_SPAN_COMMENT], "foreground-rgba", &accent, NULL);
      g_object_set (self->highlight, "background-rgba", &fill, "foreground-rgba", &ink, NULL);
    }

  pango_layout_get_pixel_size (digit, &width, NULL);
  tabs = pango_tab_array_new_with_positions (2, TRUE, PANGO_TAB_LEFT, 5 * width, PANGO_TAB_LEFT,
                                             19 * width);
  gtk_text_view_set_tabs (GTK_TEXT_VIEW (self), tabs);
}

static void
chess_move_text_css_changed (GtkWidget *widget, GtkCssStyleChange *change)
{
  ChessMoveText *self = CHESS_MOVE_TEXT (widget);
  GdkRGBA color;

  GTK_WIDGET_CLASS (chess_move_text_parent_class)->css_changed (widget, change);

  /* Changing a tag lays all the text out again, and the focus alone brings us here. */
  gtk_style_context_get_color (gtk_widget_get_style_context (widget), &color);
  if (self->highlight != NULL && !gdk_rgba_equal (&color, &self->color))
    {
      self->color = color;
      follow_theme (self);
    }
}

/* Waits for a size, since a view with none would scroll past its own first line. */
static gboolean
scroll_cb (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  ChessMoveText *self = CHESS_MOVE_TEXT (widget);

  if (gtk_widget_get_height (widget) == 0)
    return G_SOURCE_CONTINUE;
  self->scroll_waits = FALSE;
  gtk_text_view_scroll_to_mark (GTK_TEXT_VIEW (self), self->mark, 0.2, FALSE, 0, 0);

  /* Otherwise GTK lays changed text out while it draws, too late for the scroll bar. */
  gtk_widget_queue_resize (widget);
  return G_SOURCE_REMOVE;
}

static void
select_at (ChessMoveText *self, double x, double y)
{
  GtkTextView *view = GTK_TEXT_VIEW (self);
  const ChessPgnMoveSpan *moves;
  GtkTextIter iter;
  int buffer_x, buffer_y, line_start;
  guint i = 0;

  gtk_text_view_window_to_buffer_coords (view, GTK_TEXT_WINDOW_WIDGET, (int) x, (int) y, &buffer_x,
                                         &buffer_y);
  gtk_text_view_get_iter_at_location (view, &iter, buffer_x, buffer_y);
  line_start = gtk_text_iter_get_offset (&iter) - gtk_text_iter_get_line_offset (&iter);

  moves = &g_array_index (self->transcript->moves, ChessPgnMoveSpan, 0);
  while (i + 1 < self->transcript->moves->len &&
         moves[i + 1].start <= gtk_text_iter_get_offset (&iter))
    i++;
  /* A number stands for the move after it. */
  if (i + 1 < self->transcript->moves->len &&
      !gtk_text_iter_has_tag (&iter, self->styles[CHESS_PGN_SPAN_COMMENT]) &&
      (moves[i].end <= line_start ||
       gtk_text_iter_has_tag (&iter, self->styles[CHESS_PGN_SPAN_FAINT])))
    i++;
  g_signal_emit (self, selected_signal, 0, moves[i].node);
}

static void
released_cb (ChessMoveText *self, int n_presses, double x, double y)
{
  if (!gtk_text_buffer_get_has_selection (gtk_text_view_get_buffer (GTK_TEXT_VIEW (self))))
    select_at (self, x, y);
}

static void
secondary_pressed_cb (ChessMoveText *self, int n_presses, double x, double y, GtkGesture *gesture)
{
  gtk_gesture_set_state (gesture, GTK_EVENT_SEQUENCE_CLAIMED);
  select_at (self, x, y);
  g_signal_emit (self, menu_signal, 0, &(GdkRectangle){ (int) x, (int) y, 1, 1 });
}

/* In place of the text view's own, which offers Cut and Paste. */
static void
menu_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  GtkTextView *view = GTK_TEXT_VIEW (widget);
  GtkTextIter iter;
  GdkRectangle place;

  gtk_text_buffer_get_iter_at_mark (gtk_text_view_get_buffer (view), &iter,
                                    CHESS_MOVE_TEXT (widget)->mark);
  gtk_text_view_get_iter_location (view, &iter, &place);
  gtk_text_view_buffer_to_window_coords (view, GTK_TEXT_WINDOW_WIDGET, place.x, place.y, &place.x,
                                         &place.y);
  g_signal_emit (widget, menu_signal, 0, &place);
}

static void
chess_move_text_finalize (GObject *object)
{
  g_clear_pointer (&CHESS_MOVE_TEXT (object)->transcript, chess_pgn_transcript_free);

  G_OBJECT_CLASS (chess_move_text_parent_class)->finalize (object);
}

static void
chess_move_text_class_init (ChessMoveTextClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = chess_move_text_finalize;
  GTK_WIDGET_CLASS (klass)->css_changed = chess_move_text_css_changed;

  selected_signal = g_signal_new ("selected", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                  NULL, NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
  menu_signal = g_signal_new ("menu", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                              NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
  gtk_widget_class_install_action (GTK_WIDGET_CLASS (klass), "menu.popup", NULL, menu_action);
}

static void
chess_move_text_init (ChessMoveText *self)
{
  GtkTextBuffer *buffer = gtk_text_view_get_buffer (GTK_TEXT_VIEW (self));
  GtkGesture *click = gtk_gesture_click_new ();
  GtkGesture *secondary = gtk_gesture_click_new ();
  GtkTextIter start;

  g_object_set (self, "editable", FALSE, "cursor-visible", FALSE, "accepts-tab", FALSE, "wrap-mode",
                GTK_WRAP_WORD_CHAR, "left-margin", MARGIN, "right-margin", MARGIN, "top-margin", 10,
                "bottom-margin", 10, "pixels-above-lines", 5, "pixels-below-lines", 5,
                "pixels-inside-wrap", 5, NULL);
  gtk_widget_add_css_class (GTK_WIDGET (self), "moves");
  gtk_widget_set_cursor_from_name (GTK_WIDGET (self), "pointer");
  gtk_text_buffer_set_enable_undo (buffer, FALSE);

  for (int style = 0; style < CHESS_PGN_N_SPAN_STYLES; style++)
    self->styles[style] = gtk_text_buffer_create_tag (buffer, NULL, NULL);
  for (int level = 0; level < CHESS_PGN_TRANSCRIPT_N_INDENTS; level++)
    g_object_set (self->styles[CHESS_PGN_SPAN_INDENT + level], "left-margin",
                  MARGIN + (level + 1) * INDENT, "scale", 0.95, NULL);
  g_object_set (self->styles[CHESS_PGN_SPAN_MAIN_LINE], "weight", PANGO_WEIGHT_BOLD, NULL);
  g_object_set (self->styles[CHESS_PGN_SPAN_EVAL], "scale", PANGO_SCALE_SMALL, NULL);
  self->highlight = gtk_text_buffer_create_tag (buffer, NULL, NULL);
  gtk_text_buffer_get_start_iter (buffer, &start);
  self->mark = gtk_text_buffer_create_mark (buffer, NULL, &start, TRUE);

  gtk_event_controller_set_propagation_phase (GTK_EVENT_CONTROLLER (click), GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (click, "released", G_CALLBACK (released_cb), self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (click));

  gtk_gesture_single_set_button (GTK_GESTURE_SINGLE (secondary), GDK_BUTTON_SECONDARY);
  gtk_event_controller_set_propagation_phase (GTK_EVENT_CONTROLLER (secondary), GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (secondary, "pressed", G_CALLBACK (secondary_pressed_cb), self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (secondary));
}

static void
set_tag (ChessMoveText *self, GtkTextTag *tag, int from, int to, gboolean on)
{
  GtkTextBuffer *buffer = gtk_text_view_get_buffer (GTK_TEXT_VIEW (self));
  GtkTextIter start, end;

  gtk_text_buffer_get_iter_at_offset (buffer, &start, from);
  gtk_text_buffer_get_iter_at_offset (buffer, &end, to);
  (on ? gtk_text_buffer_apply_tag : gtk_text_buffer_remove_tag) (buffer, tag, &start, &end);
}

/* How many bytes of whole lines the two texts share at their start, and at their end. */
static void
find_shared_lines (const char *a, const char *b, gsize *head, gsize *tail)
{
  gsize a_length = strlen (a), b_length = strlen (b), shorter = MIN (a_length, b_length);

  *head = *tail = 0;
  for (gsize i = 0; i < shorter && a[i] == b[i]; i++)
    if (a[i] == '\n')
      *head = i + 1;
  for (gsize i = 1; i <= shorter - *head && a[a_length - i] == b[b_length - i]; i++)
    if (a[a_length - i] == '\n')
      *tail = i - 1;
}

/* Replaces only the lines that differ, which is quick and keeps the place in a long game. */
void
chess_move_text_set_game (ChessMoveText *self, const ChessPgnGame *game)
{
  GtkTextBuffer *buffer = gtk_text_view_get_buffer (GTK_TEXT_VIEW (self));
  g_autoptr (ChessPgnTranscript) old = self->transcript;
  ChessPgnTranscript *new = chess_pgn_transcript_new (game, chess_settings_use_figurines ());
  const char *text = new->text->str;
  GtkTextIter start, end;
  gsize head, tail;
  int from, to;

  self->transcript = new;
  set_tag (self, self->highlight, self->current.start, self->current.end, FALSE);
  self->current = (ChessPgnMoveSpan){ 0 };

  find_shared_lines (old != NULL ? old->text->str : "", text, &head, &tail);
  from = (int) g_utf8_strlen (text, head);
  to = (int) g_utf8_strlen (text, new->text->len - tail);
  gtk_text_buffer_get_iter_at_offset (buffer, &start, from);
  gtk_text_buffer_get_end_iter (buffer, &end);
  gtk_text_iter_backward_chars (&end, (int) g_utf8_strlen (text + new->text->len - tail, -1));
  gtk_text_buffer_delete (buffer, &start, &end);
  gtk_text_buffer_insert (buffer, &start, text + head, (int) (new->text->len - head - tail));

  for (int style = 0; style < CHESS_PGN_N_SPAN_STYLES; style++)
    set_tag (self, self->styles[style], from, to, FALSE);
  for (guint i = 0; i < new->spans->len; i++)
    {
      const ChessPgnSpan *span = &g_array_index (new->spans, ChessPgnSpan, i);

      if (span->end > from && span->start < to)
        set_tag (self, self->styles[span->style], span->start, span->end, TRUE);
    }
}

void
chess_move_text_set_current (ChessMoveText *self, const ChessPgnNode *node)
{
  GtkTextBuffer *buffer = gtk_text_view_get_buffer (GTK_TEXT_VIEW (self));
  GtkTextIter start;

  set_tag (self, self->highlight, self->current.start, self->current.end, FALSE);
  for (guint i = 0; self->current.node != node && i < self->transcript->moves->len; i++)
    self->current = g_array_index (self->transcript->moves, ChessPgnMoveSpan, i);
  set_tag (self, self->highlight, self->current.start, self->current.end, TRUE);

  gtk_text_buffer_get_iter_at_offset (buffer, &start, self->current.start);
  gtk_text_buffer_move_mark (buffer, self->mark, &start);
  if (!self->scroll_waits)
    gtk_widget_add_tick_callback (GTK_WIDGET (self), scroll_cb, NULL, NULL);
  self->scroll_waits = TRUE;
}
