#include "ui/widgets/tool-button.h"

struct _ChessToolButton
{
  GtkButton parent_instance;

  GtkImage *image;
  GtkLabel *label;
};

enum
{
  PROP_PICTURE = 1,
  PROP_CAPTION,
};

G_DEFINE_FINAL_TYPE (ChessToolButton, chess_tool_button, GTK_TYPE_BUTTON)

static void
chess_tool_button_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  ChessToolButton *self = CHESS_TOOL_BUTTON (object);
  const char *text = g_value_get_string (value);

  if (id == PROP_PICTURE)
    gtk_image_set_from_icon_name (self->image, text);
  else
    {
      gtk_label_set_text (self->label, text);
      gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, text,
                                      -1);
    }
}

static void
chess_tool_button_class_init (ChessToolButtonClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  GParamFlags flags = G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS;

  object_class->set_property = chess_tool_button_set_property;
  g_object_class_install_property (object_class, PROP_PICTURE,
                                   g_param_spec_string ("picture", NULL, NULL, NULL, flags));
  g_object_class_install_property (object_class, PROP_CAPTION,
                                   g_param_spec_string ("caption", NULL, NULL, NULL, flags));

  gtk_widget_class_set_template_from_resource (
      widget_class, "/io/github/ficheall/Ficheall/widgets/tool-button.ui");
  gtk_widget_class_bind_template_child (widget_class, ChessToolButton, image);
  gtk_widget_class_bind_template_child (widget_class, ChessToolButton, label);
}

static void
chess_tool_button_init (ChessToolButton *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
