#include "ui/widgets/score-sheet.h"

#include "book/opening.h"
#include "model/score-list.h"
#include "ui/widgets/settings.h"

struct _ChessScoreSheet
{
  AdwBin parent_instance;

  GtkLabel *opening;
  GtkWidget *grid;
  GtkSingleSelection *selection;
  GtkWidget *placeholder;
  GtkWidget *steps;
  ChessScoreList *list;

  int ply;
};

G_DEFINE_FINAL_TYPE (ChessScoreSheet, chess_score_sheet, ADW_TYPE_BIN)

static guint selected_signal;

static int
get_length (ChessScoreSheet *self)
{
  return chess_score_list_get_length (self->list);
}

static void
selection_changed_cb (ChessScoreSheet *self)
{
  guint position = gtk_single_selection_get_selected (self->selection);

  if (position != GTK_INVALID_LIST_POSITION)
    chess_score_sheet_step (self, (int) position + 1 -
                                      (int) chess_score_list_get_position (self->list, self->ply));
}

static void
notation_changed_cb (ChessScoreSheet *self)
{
  chess_score_list_set_figurines (self->list, chess_settings_use_figurines ());
}

static void
back_action (GtkWidget *widget, const char *name, GVariant *count)
{
  chess_score_sheet_step (CHESS_SCORE_SHEET (widget), -g_variant_get_int32 (count));
}

static void
forward_action (GtkWidget *widget, const char *name, GVariant *count)
{
  chess_score_sheet_step (CHESS_SCORE_SHEET (widget), g_variant_get_int32 (count));
}

static void
chess_score_sheet_class_init (ChessScoreSheetClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  selected_signal = g_signal_new ("selected", CHESS_TYPE_SCORE_SHEET, G_SIGNAL_RUN_LAST, 0, NULL,
                                  NULL, NULL, G_TYPE_NONE, 1, G_TYPE_INT);

  gtk_widget_class_install_action (widget_class, "moves.back", "i", back_action);
  gtk_widget_class_install_action (widget_class, "moves.forward", "i", forward_action);

  g_type_ensure (CHESS_TYPE_SCORE_ENTRY);
  g_type_ensure (CHESS_TYPE_SCORE_LIST);
  gtk_widget_class_set_css_name (widget_class, "scoresheet");
  gtk_widget_class_set_template_from_resource (
      widget_class, "/io/github/ficheall/Ficheall/widgets/score-sheet.ui");
  gtk_widget_class_bind_template_child (widget_class, ChessScoreSheet, grid);
  gtk_widget_class_bind_template_child (widget_class, ChessScoreSheet, opening);
  gtk_widget_class_bind_template_child (widget_class, ChessScoreSheet, selection);
  gtk_widget_class_bind_template_child (widget_class, ChessScoreSheet, placeholder);
  gtk_widget_class_bind_template_child (widget_class, ChessScoreSheet, steps);
  gtk_widget_class_bind_template_child (widget_class, ChessScoreSheet, list);
  gtk_widget_class_bind_template_callback (widget_class, selection_changed_cb);
}

/* Moves are written from left to right in every language, and the arrows point along them. A
 * widget does not pass its direction on to its children. */
static void
keep_left_to_right (GtkWidget *widget)
{
  gtk_widget_set_direction (widget, GTK_TEXT_DIR_LTR);
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    keep_left_to_right (child);
}

static void
chess_score_sheet_init (ChessScoreSheet *self)
{
  g_autoptr (GtkBuilderScope) scope = gtk_builder_cscope_new ();
  GtkListItemFactory *factory;

  gtk_builder_cscope_add_callback_symbol (GTK_BUILDER_CSCOPE (scope), "keep_left_to_right",
                                          G_CALLBACK (keep_left_to_right));
  factory = gtk_builder_list_item_factory_new_from_resource (
      scope, "/io/github/ficheall/Ficheall/widgets/score-entry.ui");

  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_grid_view_set_factory (GTK_GRID_VIEW (self->grid), factory);
  g_object_unref (factory);
  gtk_widget_set_direction (self->grid, GTK_TEXT_DIR_LTR);
  keep_left_to_right (self->steps);

  g_signal_connect_object (chess_settings_get (), "changed::notation",
                           G_CALLBACK (notation_changed_cb), self, G_CONNECT_SWAPPED);
  notation_changed_cb (self);
}

static void
name_opening (ChessScoreSheet *self, const ChessHistory *history)
{
  int length = history != NULL ? chess_history_get_length (history) : 0;
  const ChessOpening *opening = length > 0 ? chess_opening_find (history, length) : NULL;
  g_autofree char *name = opening != NULL ? chess_opening_dup_name (opening) : NULL;

  gtk_label_set_text (self->opening, name);
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->opening), name);
  gtk_widget_set_visible (GTK_WIDGET (self->opening), name != NULL);
}

void
chess_score_sheet_set_history (ChessScoreSheet *self, const ChessHistory *history)
{
  g_return_if_fail (CHESS_IS_SCORE_SHEET (self));

  chess_score_list_set_history (self->list, history);
  name_opening (self, history);
  gtk_widget_set_visible (self->placeholder, get_length (self) == 0);
  chess_score_sheet_set_ply (self, MIN (self->ply, get_length (self)));
}

void
chess_score_sheet_set_ply (ChessScoreSheet *self, int ply)
{
  guint position;

  g_return_if_fail (CHESS_IS_SCORE_SHEET (self));
  g_return_if_fail (ply >= 0 && ply <= get_length (self));

  self->ply = ply;
  position = ply > 0 ? chess_score_list_get_position (self->list, ply - 1) : 0;
  gtk_single_selection_set_selected (self->selection,
                                     ply > 0 ? position : GTK_INVALID_LIST_POSITION);
  if (get_length (self) > 0)
    gtk_widget_activate_action (self->grid, "list.scroll-to-item", "u", position);

  gtk_widget_action_set_enabled (GTK_WIDGET (self), "moves.back", ply > 0);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "moves.forward", ply < get_length (self));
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

  chess_score_list_annotate (self->list, ply, glyph, css_class);
}
