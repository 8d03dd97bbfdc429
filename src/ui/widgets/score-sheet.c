#include "ui/widgets/score-sheet.h"

#include "ui/widgets/buttons.h"
#include "ui/widgets/settings.h"
#include "words/names.h"
#include "words/rules.h"

struct _ChessScoreSheet
{
  AdwBin parent_instance;

  GtkScrolledWindow *scroller;
  GtkGrid *grid;
  GtkWidget *placeholder;

  ChessHistory *history;
  GPtrArray *buttons; /* one a move, owned by the grid */
  int ply;
};

G_DEFINE_FINAL_TYPE (ChessScoreSheet, chess_score_sheet, ADW_TYPE_BIN)

static guint selected_signal;

static int
get_length (ChessScoreSheet *self)
{
  return (int) self->buttons->len;
}

static int
get_row (ChessScoreSheet *self, int ply)
{
  return (ply + chess_history_get_position (self->history, 0)->setup.turn) / 2;
}

static void
write_move (ChessScoreSheet *self, int ply, const char *glyph)
{
  const ChessSetup *setup = &chess_history_get_position (self->history, ply)->setup;
  ChessMove move = chess_history_get_move (self->history, ply);
  g_autofree char *name = chess_name_move (setup, move, chess_settings_use_figurines ());
  g_autofree char *text = g_strconcat (name, glyph, NULL);
  g_autofree char *description = chess_describe_move (setup, move);
  GtkButton *button = self->buttons->pdata[ply];

  gtk_button_set_label (button, text);
  gtk_label_set_xalign (GTK_LABEL (gtk_button_get_child (button)), 0);
  gtk_widget_set_direction (gtk_button_get_child (button), GTK_TEXT_DIR_LTR);
  gtk_widget_set_tooltip_text (GTK_WIDGET (button), description);
}

static void
append_move (ChessScoreSheet *self)
{
  int ply = get_length (self);
  const ChessSetup *setup = &chess_history_get_position (self->history, ply)->setup;
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "has-frame", FALSE, "focus-on-click", FALSE,
                                    "focusable", FALSE, NULL);

  if (ply == 0 || setup->turn == CHESS_WHITE)
    {
      g_autofree char *number = g_strdup_printf ("%d.", setup->move_number);
      GtkWidget *label = gtk_label_new (number);

      gtk_widget_set_direction (label, GTK_TEXT_DIR_LTR);
      gtk_widget_set_css_classes (label, (const char *[]){ "dim-label", "numeric", NULL });
      gtk_grid_attach (self->grid, label, 0, get_row (self, ply), 1, 1);
      /* Holds the columns open until both sides have moved. */
      if (ply == 0)
        gtk_grid_attach (self->grid, adw_bin_new (), 0, -1, 5, 1);
    }

  chess_button_set_action (button, "moves.select(%d)", ply + 1);
  gtk_grid_attach (self->grid, button, 1 + 2 * setup->turn, get_row (self, ply), 2, 1);
  g_ptr_array_add (self->buttons, button);
  write_move (self, ply, NULL);
}

static void
remove_last_move (ChessScoreSheet *self)
{
  int ply = get_length (self) - 1;
  GtkWidget *button = g_ptr_array_steal_index (self->buttons, ply);

  gtk_grid_remove (self->grid, button);
  if (ply == 0 || get_row (self, ply - 1) != get_row (self, ply))
    gtk_grid_remove (self->grid, gtk_grid_get_child_at (self->grid, 0, get_row (self, ply)));
  if (ply == 0)
    gtk_grid_remove (self->grid, gtk_grid_get_child_at (self->grid, 0, -1));
}

/* Rows are all of one height, so this needs no allocation of the newest. */
static void
scroll_to_selection (ChessScoreSheet *self)
{
  GtkAdjustment *adjustment = gtk_scrolled_window_get_vadjustment (self->scroller);
  double row_height;
  int row;

  if (get_length (self) == 0)
    return;

  row_height = gtk_adjustment_get_upper (adjustment) / (get_row (self, get_length (self) - 1) + 1);
  row = get_row (self, MAX (self->ply - 1, 0));
  gtk_adjustment_clamp_page (adjustment, (row - 0.5) * row_height, (row + 1.5) * row_height);
}

static void
scroll_idle_cb (gpointer data)
{
  g_autoptr (ChessScoreSheet) self = data;

  if (self->buttons != NULL)
    scroll_to_selection (self);
}

/* The adjustment changes during allocation, when the viewport would not follow a new value. */
static void
extent_changed_cb (ChessScoreSheet *self)
{
  g_idle_add_once (scroll_idle_cb, g_object_ref (self));
}

static void
notation_changed_cb (ChessScoreSheet *self)
{
  for (int ply = 0; ply < get_length (self); ply++)
    write_move (self, ply, g_object_get_data (self->buttons->pdata[ply], "glyph"));
}

static void
move_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  ChessScoreSheet *self = CHESS_SCORE_SHEET (widget);
  int number = g_variant_get_int32 (parameter);

  if (g_str_equal (name, "moves.select"))
    chess_score_sheet_step (self, number - self->ply);
  else
    chess_score_sheet_step (self, g_str_equal (name, "moves.back") ? -number : number);
}

static void
chess_score_sheet_dispose (GObject *object)
{
  ChessScoreSheet *self = CHESS_SCORE_SHEET (object);

  g_clear_pointer (&self->buttons, g_ptr_array_unref);
  g_clear_pointer (&self->history, chess_history_free);

  G_OBJECT_CLASS (chess_score_sheet_parent_class)->dispose (object);
}

static void
chess_score_sheet_class_init (ChessScoreSheetClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = chess_score_sheet_dispose;

  selected_signal = g_signal_new ("selected", CHESS_TYPE_SCORE_SHEET, G_SIGNAL_RUN_LAST, 0, NULL,
                                  NULL, NULL, G_TYPE_NONE, 1, G_TYPE_INT);

  gtk_widget_class_install_action (widget_class, "moves.select", "i", move_action);
  gtk_widget_class_install_action (widget_class, "moves.back", "i", move_action);
  gtk_widget_class_install_action (widget_class, "moves.forward", "i", move_action);

  gtk_widget_class_set_css_name (widget_class, "scoresheet");
  gtk_widget_class_set_template_from_resource (
      widget_class, "/io/github/ficheall/Ficheall/widgets/score-sheet.ui");
  gtk_widget_class_bind_template_child (widget_class, ChessScoreSheet, scroller);
  gtk_widget_class_bind_template_child (widget_class, ChessScoreSheet, grid);
  gtk_widget_class_bind_template_child (widget_class, ChessScoreSheet, placeholder);
}

static void
chess_score_sheet_init (ChessScoreSheet *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_widget_set_direction (GTK_WIDGET (self->grid), GTK_TEXT_DIR_LTR);
  self->buttons = g_ptr_array_new ();

  g_signal_connect_object (gtk_scrolled_window_get_vadjustment (self->scroller), "changed",
                           G_CALLBACK (extent_changed_cb), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (chess_settings_get (), "changed::notation",
                           G_CALLBACK (notation_changed_cb), self, G_CONNECT_SWAPPED);
}

void
chess_score_sheet_set_history (ChessScoreSheet *self, const ChessHistory *history)
{
  int shared;

  g_return_if_fail (CHESS_IS_SCORE_SHEET (self));

  shared = self->history != NULL ? chess_history_count_shared (self->history, history) : 0;
  while (get_length (self) > shared)
    remove_last_move (self);

  g_clear_pointer (&self->history, chess_history_free);
  self->history = chess_history_dup (history);
  while (get_length (self) < chess_history_get_length (history))
    append_move (self);

  gtk_widget_set_visible (self->placeholder, get_length (self) == 0);
  chess_score_sheet_set_ply (self, MIN (self->ply, get_length (self)));
}

void
chess_score_sheet_set_ply (ChessScoreSheet *self, int ply)
{
  g_return_if_fail (CHESS_IS_SCORE_SHEET (self));
  g_return_if_fail (ply >= 0 && ply <= get_length (self));

  if (self->ply > 0 && self->ply <= get_length (self))
    gtk_widget_remove_css_class (self->buttons->pdata[self->ply - 1], "current");
  self->ply = ply;
  if (ply > 0)
    gtk_widget_add_css_class (self->buttons->pdata[ply - 1], "current");

  gtk_widget_action_set_enabled (GTK_WIDGET (self), "moves.back", ply > 0);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "moves.forward", ply < get_length (self));
  scroll_to_selection (self);
}

void
chess_score_sheet_step (ChessScoreSheet *self, int n_plies)
{
  int ply;

  g_return_if_fail (CHESS_IS_SCORE_SHEET (self));

  ply = CLAMP (self->ply + n_plies, 0, get_length (self));
  if (ply == self->ply)
    return;

  chess_score_sheet_set_ply (self, ply);
  g_signal_emit (self, selected_signal, 0, ply);
}

void
chess_score_sheet_annotate (ChessScoreSheet *self,
                            int ply,
                            const char *glyph,
                            const char *css_class)
{
  g_return_if_fail (CHESS_IS_SCORE_SHEET (self));
  g_return_if_fail (ply >= 0 && ply < get_length (self));

  g_object_set_data_full (self->buttons->pdata[ply], "glyph", g_strdup (glyph), g_free);
  if (css_class != NULL)
    gtk_widget_add_css_class (self->buttons->pdata[ply], css_class);
  write_move (self, ply, glyph);
}
