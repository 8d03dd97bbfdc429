#include "ui/games/game-row.h"

#include <glib/gi18n.h>

#include "board/painter.h"
#include "model/game-item.h"

struct _ChessGameRow
{
  GtkBox parent_instance;

  GtkDrawingArea *thumbnail;
  GtkLabel *opponent;
  GtkLabel *result;
  GtkLabel *date;
  GtkActionable *next_step;
  GtkLabel *next_step_label;
  GtkMenuButton *more;

  ChessGameItem *item;
  GSignalGroup *item_signals;
};

G_DEFINE_FINAL_TYPE (ChessGameRow, chess_game_row, GTK_TYPE_BOX)

enum
{
  PROP_ITEM = 1,
};

static void
draw_thumbnail (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  ChessGameRow *self = data;
  const ChessRecord *record = self->item != NULL ? chess_game_item_get_record (self->item) : NULL;

  if (record != NULL)
    chess_paint_board (cr, &chess_history_get_current (record->history)->setup, NULL,
                       chess_record_get_home_color (record) == CHESS_BLACK, width);
}

static void
append_item (GMenu *menu, const char *label, const char *action, const char *id)
{
  g_autoptr (GMenuItem) item = g_menu_item_new (label, NULL);

  g_menu_item_set_action_and_target (item, action, "s", id);
  g_menu_append_item (menu, item);
}

/* Only when it is opened: a menu for every row would make the list slow. */
static void
create_menu (GtkMenuButton *button, gpointer data)
{
  const char *id = chess_game_item_get_id (CHESS_GAME_ROW (data)->item);
  g_autoptr (GMenu) menu = g_menu_new ();

  append_item (menu, _ ("Copy as PGN"), "games.copy", id);
  append_item (menu, _ ("Export…"), "games.export", id);
  append_item (menu, _ ("Delete"), "games.delete", id);
  gtk_menu_button_set_menu_model (button, G_MENU_MODEL (menu));
}

/* A game that ended before its first move has nothing to review. */
static void
item_changed_cb (ChessGameRow *self)
{
  const ChessRecord *record = chess_game_item_get_record (self->item);
  gboolean over = chess_game_item_is_over (self->item);
  const char *verb = over ? _ ("Review") : _ ("Resume");

  gtk_label_set_text (self->next_step_label, verb);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->next_step), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  verb, -1);
  gtk_actionable_set_action_target (self->next_step, "s", chess_game_item_get_id (self->item));
  gtk_actionable_set_action_name (self->next_step, over ? "games.review" : "games.resume");
  gtk_widget_set_visible (GTK_WIDGET (self->next_step),
                          !over || record == NULL ||
                              chess_history_get_length (record->history) > 0);
  gtk_widget_queue_draw (GTK_WIDGET (self->thumbnail));
}

static void
chess_game_row_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_object (value, CHESS_GAME_ROW (object)->item);
}

static void
chess_game_row_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  ChessGameRow *self = CHESS_GAME_ROW (object);

  g_signal_group_set_target (self->item_signals, g_value_get_object (value));
  if (!g_set_object (&self->item, g_value_get_object (value)) || self->item == NULL)
    return;

  item_changed_cb (self);

  /* The parent is the list's own row, which takes the focus. */
  gtk_accessible_update_relation (GTK_ACCESSIBLE (gtk_widget_get_parent (GTK_WIDGET (self))),
                                  GTK_ACCESSIBLE_RELATION_LABELLED_BY, self->opponent, self->result,
                                  self->date, NULL, -1);
}

static void
chess_game_row_finalize (GObject *object)
{
  ChessGameRow *self = CHESS_GAME_ROW (object);

  g_clear_object (&self->item_signals);
  g_clear_object (&self->item);

  G_OBJECT_CLASS (chess_game_row_parent_class)->finalize (object);
}

static void
chess_game_row_class_init (ChessGameRowClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->get_property = chess_game_row_get_property;
  object_class->set_property = chess_game_row_set_property;
  object_class->finalize = chess_game_row_finalize;

  g_object_class_install_property (
      object_class, PROP_ITEM,
      g_param_spec_object ("item", NULL, NULL, CHESS_TYPE_GAME_ITEM,
                           G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS));

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/io/github/ficheall/Ficheall/games/game-row.ui");
  gtk_widget_class_bind_template_child (widget_class, ChessGameRow, thumbnail);
  gtk_widget_class_bind_template_child (widget_class, ChessGameRow, opponent);
  gtk_widget_class_bind_template_child (widget_class, ChessGameRow, result);
  gtk_widget_class_bind_template_child (widget_class, ChessGameRow, date);
  gtk_widget_class_bind_template_child (widget_class, ChessGameRow, next_step);
  gtk_widget_class_bind_template_child (widget_class, ChessGameRow, next_step_label);
  gtk_widget_class_bind_template_child (widget_class, ChessGameRow, more);
}

static void
chess_game_row_init (ChessGameRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_drawing_area_set_draw_func (self->thumbnail, draw_thumbnail, self, NULL);
  gtk_menu_button_set_create_popup_func (self->more, create_menu, self, NULL);

  self->item_signals = g_signal_group_new (CHESS_TYPE_GAME_ITEM);
  g_signal_group_connect_swapped (self->item_signals, "notify", G_CALLBACK (item_changed_cb), self);
}
