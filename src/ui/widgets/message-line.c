#include "ui/widgets/message-line.h"

#include <glib/gi18n.h>

#include "ui/widgets/buttons.h"
#include "ui/widgets/speak-button.h"
#include "ui/widgets/style.h"

#define SPACING 6
#define MIN_WIDTH 200

struct _ChessMessageLine
{
  GtkWidget parent_instance;

  GtkWidget *words;
  GtkImage *icon;
  GtkLabel *label;
  ChessSpeakButton *speak_button;
  GtkWidget *buttons;

  char *text;
  ChessMessageTone tone;
  gboolean shows_face;
};

G_DEFINE_FINAL_TYPE (ChessMessageLine, chess_message_line, GTK_TYPE_WIDGET)

enum
{
  PROP_FACE = 1,
  PROP_SHOWS_FACE,
  N_PROPS,
};

static GParamSpec *properties[N_PROPS];

static const struct
{
  const char *css_class;
  const char *icon_name;
  const char *face;
} tones[] = {
  [CHESS_MESSAGE_PLAIN] = { "plain", NULL, "ficheall-coach-calm" },
  [CHESS_MESSAGE_ADVICE] = { "advice", "ficheall-hint-symbolic", "ficheall-coach-thinking" },
  [CHESS_MESSAGE_WARNING] = { "caution", "dialog-warning-symbolic", "ficheall-coach-worried" },
  [CHESS_MESSAGE_SUCCESS] = { "praise", "ficheall-star-symbolic", "ficheall-coach-happy" },
};

/* Where the words and the buttons go in a line @width wide: side by side, or with the buttons under
 * the words. Returns the height that they need. */
static int
arrange (ChessMessageLine *self,
         int width,
         gboolean beside,
         GtkAllocation *words,
         GtkAllocation *buttons)
{
  int least, natural;

  *words = *buttons = (GtkAllocation){ 0 };
  gtk_widget_measure (self->buttons, GTK_ORIENTATION_HORIZONTAL, -1, &least, &natural, NULL, NULL);
  buttons->width = CLAMP (width, least, natural);
  gtk_widget_measure (self->buttons, GTK_ORIENTATION_VERTICAL, buttons->width, &buttons->height,
                      NULL, NULL, NULL);

  gtk_widget_measure (self->words, GTK_ORIENTATION_HORIZONTAL, -1, &least, NULL, NULL, NULL);
  words->width = MAX (beside && natural > 0 ? width - buttons->width - SPACING : width, least);
  gtk_widget_measure (self->words, GTK_ORIENTATION_VERTICAL, words->width, &words->height, NULL,
                      NULL, NULL);

  if (gtk_widget_get_direction (GTK_WIDGET (self)) == GTK_TEXT_DIR_RTL)
    words->x = width - words->width;
  else
    buttons->x = width - buttons->width;
  return beside ? MAX (words->height, buttons->height) : words->height + SPACING + buttons->height;
}

/* The buttons go beside the words only to save height, and only if they leave them most of the
 * width. */
static gboolean
wants_beside (ChessMessageLine *self, int width, int height)
{
  GtkAllocation words, buttons;
  int natural, under = arrange (self, width, FALSE, &words, &buttons);

  gtk_widget_measure (self->buttons, GTK_ORIENTATION_HORIZONTAL, -1, NULL, &natural, NULL, NULL);
  return natural == 0 || (under > height && natural <= width * 2 / 5 &&
                          arrange (self, width, TRUE, &words, &buttons) < under);
}

static void
chess_message_line_measure (GtkWidget *widget,
                            GtkOrientation orientation,
                            int for_size,
                            int *minimum,
                            int *natural,
                            int *minimum_baseline,
                            int *natural_baseline)
{
  ChessMessageLine *self = CHESS_MESSAGE_LINE (widget);
  int width = for_size < 0 ? G_MAXINT16 : for_size;
  GtkAllocation words, buttons;

  if (orientation == GTK_ORIENTATION_HORIZONTAL)
    *minimum = *natural = MIN_WIDTH;
  else
    *minimum = *natural = arrange (self, width, wants_beside (self, width, 0), &words, &buttons);
}

static void
chess_message_line_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  ChessMessageLine *self = CHESS_MESSAGE_LINE (widget);
  gboolean beside = wants_beside (self, width, height);
  GtkAllocation words, buttons;

  arrange (self, width, beside, &words, &buttons);
  if (beside)
    words.height = buttons.height = height;
  else
    {
      buttons.y = height - buttons.height;
      words.height = buttons.y - SPACING;
    }
  gtk_widget_size_allocate (self->words, &words, -1);
  gtk_widget_size_allocate (self->buttons, &buttons, -1);
}

static GtkSizeRequestMode
chess_message_line_get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
update_icon (ChessMessageLine *self)
{
  gboolean speaks = self->shows_face && *self->text != '\0';
  const char *icon_name = speaks ? tones[self->tone].face : tones[self->tone].icon_name;

  gtk_image_set_from_icon_name (self->icon, icon_name);
  gtk_widget_set_visible (GTK_WIDGET (self->icon), icon_name != NULL);
  chess_set_css_class (self->icon, "face", speaks);
}

static void
chess_message_line_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  ChessMessageLine *self = CHESS_MESSAGE_LINE (object);

  switch (id)
    {
    case PROP_FACE:
      g_value_set_static_string (value, tones[self->tone].face);
      break;
    case PROP_SHOWS_FACE:
      g_value_set_boolean (value, self->shows_face);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
chess_message_line_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  ChessMessageLine *self = CHESS_MESSAGE_LINE (object);

  switch (id)
    {
    case PROP_SHOWS_FACE:
      self->shows_face = g_value_get_boolean (value);
      update_icon (self);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
chess_message_line_dispose (GObject *object)
{
  ChessMessageLine *self = CHESS_MESSAGE_LINE (object);

  gtk_widget_dispose_template (GTK_WIDGET (self), CHESS_TYPE_MESSAGE_LINE);
  g_clear_pointer (&self->text, g_free);

  G_OBJECT_CLASS (chess_message_line_parent_class)->dispose (object);
}

static void
chess_message_line_class_init (ChessMessageLineClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->get_property = chess_message_line_get_property;
  object_class->set_property = chess_message_line_set_property;
  object_class->dispose = chess_message_line_dispose;
  widget_class->measure = chess_message_line_measure;
  widget_class->size_allocate = chess_message_line_size_allocate;
  widget_class->get_request_mode = chess_message_line_get_request_mode;

  properties[PROP_FACE] =
      g_param_spec_string ("face", NULL, NULL, NULL, G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  properties[PROP_SHOWS_FACE] = g_param_spec_boolean ("shows-face", NULL, NULL, FALSE,
                                                      G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  g_type_ensure (CHESS_TYPE_SPEAK_BUTTON);
  gtk_widget_class_set_css_name (widget_class, "messageline");
  gtk_widget_class_set_template_from_resource (
      widget_class, "/io/github/ficheall/Ficheall/widgets/message-line.ui");
  gtk_widget_class_bind_template_child (widget_class, ChessMessageLine, words);
  gtk_widget_class_bind_template_child (widget_class, ChessMessageLine, icon);
  gtk_widget_class_bind_template_child (widget_class, ChessMessageLine, label);
  gtk_widget_class_bind_template_child (widget_class, ChessMessageLine, speak_button);
  gtk_widget_class_bind_template_child (widget_class, ChessMessageLine, buttons);
}

static void
chess_message_line_init (ChessMessageLine *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->text = g_strdup ("");
}

void
chess_message_line_show (ChessMessageLine *self, ChessMessageTone tone, const char *text)
{
  GtkWidget *button;

  g_return_if_fail (CHESS_IS_MESSAGE_LINE (self));

  while ((button = gtk_widget_get_first_child (self->buttons)) != NULL)
    gtk_box_remove (GTK_BOX (self->buttons), button);

  gtk_label_set_text (self->label, text);
  g_free (self->text);
  self->text = g_strdup (gtk_label_get_text (self->label));
  gtk_widget_set_css_classes (GTK_WIDGET (self), (const char *[]){ tones[tone].css_class, NULL });
  self->tone = tone;
  update_icon (self);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_FACE]);

  /* A second try that is refused in the same words still needs its answer. */
  chess_speak_button_set_text (self->speak_button, self->text);
  if (tone == CHESS_MESSAGE_WARNING)
    chess_speak_button_renew (self->speak_button);
}

void
chess_message_line_append (ChessMessageLine *self, const char *sentence)
{
  g_autofree char *start = NULL;

  g_return_if_fail (CHESS_IS_MESSAGE_LINE (self));

  start = g_steal_pointer (&self->text);
  self->text = g_strjoin (" ", start, sentence, NULL);
  gtk_label_set_text (self->label, self->text);
  chess_speak_button_set_text (self->speak_button, self->text);
}

void
chess_message_line_set_prompt (ChessMessageLine *self, const char *prompt)
{
  g_return_if_fail (CHESS_IS_MESSAGE_LINE (self));

  gtk_label_set_text (self->label, prompt != NULL ? prompt : self->text);
}

const char *
chess_message_line_get_text (ChessMessageLine *self)
{
  return self->text;
}

GtkWidget *
chess_message_line_add_button (ChessMessageLine *self,
                               const char *label,
                               const char *detailed_action)
{
  GtkWidget *button = gtk_button_new_with_label (label);
  GtkLabel *child = GTK_LABEL (gtk_button_get_child (GTK_BUTTON (button)));

  gtk_label_set_wrap (child, TRUE);
  gtk_label_set_justify (child, GTK_JUSTIFY_CENTER);
  if (detailed_action != NULL)
    chess_button_set_action (button, "%s", detailed_action);
  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  self->text, -1);
  gtk_box_append (GTK_BOX (self->buttons), button);
  return button;
}

void
chess_message_line_suggest (ChessMessageLine *self, const char *label, const char *detailed_action)
{
  gtk_widget_add_css_class (chess_message_line_add_button (self, label, detailed_action),
                            "suggested-action");
}

void
chess_message_line_add_rule (ChessMessageLine *self, const char *topic)
{
  g_autofree char *action = g_strconcat ("win.show-rule::", topic, NULL);

  chess_message_line_add_button (self, _ ("Show Rule"), action);
}
