#include "ui/learn/stop-button.h"

#include "ui/learn/star-row.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/picture.h"
#include "ui/widgets/style.h"

struct _ChessStopButton
{
  GtkButton parent_instance;

  GtkBox *line;
  GtkWidget *medal, *words;
  GtkImage *picture;
  ChessStarRow *stars;

  ChessStopItem *item;
};

G_DEFINE_FINAL_TYPE (ChessStopButton, chess_stop_button, GTK_TYPE_BUTTON)

enum
{
  PROP_ITEM = 1,
};

static gboolean
has_text (ChessStopButton *self, const char *text)
{
  return *text != '\0';
}

static gboolean
is_positive (ChessStopButton *self, double fraction)
{
  return fraction > 0;
}

/* What a template cannot bind. */
static void
update (ChessStopButton *self)
{
  g_autofree char *title = NULL, *description = NULL;
  int stars;

  g_object_get (self->item, "title", &title, "description", &description, "stars", &stars, NULL);
  chess_star_row_set_stars (self->stars, stars);
  gtk_widget_set_visible (GTK_WIDGET (self->stars), stars > 0);
  chess_set_css_class (self, "current", chess_stop_item_is_current (self->item));
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, title,
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, description, -1);
}

static void
chess_stop_button_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_object (value, CHESS_STOP_BUTTON (object)->item);
}

static void
chess_stop_button_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  CHESS_STOP_BUTTON (object)->item = g_value_dup_object (value);
}

static void
chess_stop_button_finalize (GObject *object)
{
  g_object_unref (CHESS_STOP_BUTTON (object)->item);

  G_OBJECT_CLASS (chess_stop_button_parent_class)->finalize (object);
}

static void
chess_stop_button_class_init (ChessStopButtonClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->get_property = chess_stop_button_get_property;
  object_class->set_property = chess_stop_button_set_property;
  object_class->finalize = chess_stop_button_finalize;

  g_object_class_install_property (
      object_class, PROP_ITEM,
      g_param_spec_object ("item", NULL, NULL, CHESS_TYPE_STOP_ITEM,
                           G_PARAM_READWRITE | G_PARAM_CONSTRUCT_ONLY | G_PARAM_STATIC_STRINGS));

  g_type_ensure (CHESS_TYPE_STAR_ROW);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/io/github/ficheall/Ficheall/learn/stop-button.ui");
  gtk_widget_class_bind_template_child (widget_class, ChessStopButton, line);
  gtk_widget_class_bind_template_child (widget_class, ChessStopButton, medal);
  gtk_widget_class_bind_template_child (widget_class, ChessStopButton, words);
  gtk_widget_class_bind_template_child (widget_class, ChessStopButton, picture);
  gtk_widget_class_bind_template_child (widget_class, ChessStopButton, stars);
  gtk_widget_class_bind_template_callback (widget_class, has_text);
  gtk_widget_class_bind_template_callback (widget_class, is_positive);
}

static void
chess_stop_button_init (ChessStopButton *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static void
put_words_first (ChessStopButton *self)
{
  gtk_box_reorder_child_after (self->line, self->medal, self->words);
  for (GtkWidget *child = gtk_widget_get_first_child (self->words); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    {
      gtk_widget_set_halign (child, GTK_ALIGN_END);
      if (GTK_IS_LABEL (child))
        g_object_set (child, "xalign", 1.0, "justify", GTK_JUSTIFY_RIGHT, NULL);
    }
}

GtkWidget *
chess_stop_button_new (ChessStopItem *item, gboolean words_first)
{
  ChessStopButton *self = g_object_new (CHESS_TYPE_STOP_BUTTON, "item", item, NULL);
  const ChessStop *stop = chess_stop_item_get_stop (item);

  if (words_first)
    put_words_first (self);
  chess_show_stop_picture (self->picture, stop);
  chess_button_set_action (GTK_WIDGET (self), "learn.open::%s", stop->id);
  g_signal_connect_object (item, "notify::description", G_CALLBACK (update), self,
                           G_CONNECT_SWAPPED);
  update (self);
  return GTK_WIDGET (self);
}

ChessStopItem *
chess_stop_button_get_item (ChessStopButton *self)
{
  return self->item;
}
