#include "ui/nearby/table-row.h"

#include <glib/gi18n.h>

#include "ui/widgets/style.h"

struct _ChessTableRow
{
  AdwActionRow parent_instance;

  GtkWidget *button, *decline;

  ChessTableItem *table;
};

G_DEFINE_FINAL_TYPE (ChessTableRow, chess_table_row, ADW_TYPE_ACTION_ROW)

enum
{
  PROP_TABLE = 1,
  N_PROPS
};

static GParamSpec *props[N_PROPS];

static const struct
{
  const char *label;
  gboolean suggested;
  const char *decline;
} buttons[] = {
  [CHESS_TABLE_OWN_OFFER] = { N_ ("Cancel") },
  [CHESS_TABLE_OPEN_OFFER] = { N_ ("Accept"), TRUE },
  [CHESS_TABLE_CHALLENGE] = { N_ ("Accept"), TRUE, N_ ("Decline") },
  [CHESS_TABLE_OWN_GAME] = { N_ ("Go to Board"), TRUE },
  [CHESS_TABLE_GAME] = { N_ ("Watch") },
  [CHESS_TABLE_OWN_BOARD] = { N_ ("Go to Board"), TRUE, N_ ("Put the Board Away") },
  [CHESS_TABLE_BOARD] = { N_ ("Watch") },
};

static void
cancel_cb (ChessTableRow *self)
{
  chess_table_item_cancel (self->table);
}

static void
clicked_cb (ChessTableRow *self)
{
  ChessTableKind kind = chess_table_item_get_kind (self->table);

  if (kind == CHESS_TABLE_OWN_OFFER)
    cancel_cb (self);
  else if (kind == CHESS_TABLE_OPEN_OFFER || kind == CHESS_TABLE_CHALLENGE)
    chess_table_item_take (self->table);
  else if (kind == CHESS_TABLE_OWN_BOARD)
    gtk_widget_activate_action (GTK_WIDGET (self), "app.teach", NULL);
  else
    chess_table_item_watch (self->table);
}

static void
chess_table_row_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_object (value, CHESS_TABLE_ROW (object)->table);
}

static void
chess_table_row_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  CHESS_TABLE_ROW (object)->table = g_value_dup_object (value);
}

static void
chess_table_row_dispose (GObject *object)
{
  ChessTableRow *self = CHESS_TABLE_ROW (object);

  g_clear_object (&self->table);

  G_OBJECT_CLASS (chess_table_row_parent_class)->dispose (object);
}

static void
chess_table_row_class_init (ChessTableRowClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  const GParamFlags flags = G_PARAM_READWRITE | G_PARAM_CONSTRUCT_ONLY | G_PARAM_STATIC_STRINGS;

  object_class->get_property = chess_table_row_get_property;
  object_class->set_property = chess_table_row_set_property;
  object_class->dispose = chess_table_row_dispose;

  props[PROP_TABLE] = g_param_spec_object ("table", NULL, NULL, CHESS_TYPE_TABLE_ITEM, flags);
  g_object_class_install_properties (object_class, N_PROPS, props);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/io/github/ficheall/Ficheall/nearby/table-row.ui");
  gtk_widget_class_bind_template_child (widget_class, ChessTableRow, button);
  gtk_widget_class_bind_template_child (widget_class, ChessTableRow, decline);
  gtk_widget_class_bind_template_callback (widget_class, cancel_cb);
  gtk_widget_class_bind_template_callback (widget_class, clicked_cb);
}

static void
chess_table_row_init (ChessTableRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
chess_table_row_new (ChessTableItem *table)
{
  ChessTableRow *self = g_object_new (CHESS_TYPE_TABLE_ROW, "table", table, NULL);
  ChessTableKind kind = chess_table_item_get_kind (table);
  const char *decline = buttons[kind].decline != NULL ? _ (buttons[kind].decline) : NULL;
  g_autofree char *title = chess_table_item_dup_title (table);

  /* GTK 4.8 warns when it frees a template that has a <binding> on itself. */
  g_object_bind_property (table, "title", self, "title", G_BINDING_SYNC_CREATE);
  g_object_bind_property (table, "terms", self, "subtitle", G_BINDING_SYNC_CREATE);
  gtk_button_set_label (GTK_BUTTON (self->button), _ (buttons[kind].label));
  chess_set_css_class (self->button, "suggested-action", buttons[kind].suggested);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->button),
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, title, -1);
  gtk_widget_set_visible (self->decline, decline != NULL);
  gtk_widget_set_tooltip_text (self->decline, decline);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->decline), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  decline, GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, title, -1);
  return GTK_WIDGET (self);
}
