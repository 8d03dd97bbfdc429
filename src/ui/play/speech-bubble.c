#include "ui/play/speech-bubble.h"

#include "ui/widgets/speak-button.h"

/* In milliseconds, for someone who is learning to read. */
#define TIME_TO_NOTICE 3500
#define TIME_PER_LETTER 80

#define TAIL_SIZE 10
#define OVERHANG 3 /* into the gaps above and below */
#define LEAST_PERCENT 70

struct _ChessSpeechBubble
{
  GtkWidget parent_instance;

  GtkWidget *tail;
  GtkWidget *words;
  GtkLabel *label;
  ChessSpeakButton *speak_button;

  guint silence_id;
};

G_DEFINE_FINAL_TYPE (ChessSpeechBubble, chess_speech_bubble, GTK_TYPE_WIDGET)

/* The size of the words at the largest scale at which they fit, which is returned. */
static float
fit_words (GtkWidget *words, int room_across, int room_down, int *width, int *height)
{
  int least, natural;

  gtk_widget_measure (words, GTK_ORIENTATION_HORIZONTAL, -1, &least, &natural, NULL, NULL);
  for (int percent = 100;; percent -= 5)
    {
      *width = CLAMP (room_across * 100 / percent, least, natural);
      gtk_widget_measure (words, GTK_ORIENTATION_VERTICAL, *width, height, NULL, NULL, NULL);
      if (*height * percent <= room_down * 100 || percent == LEAST_PERCENT)
        return (float) percent / 100;
    }
}

static void
chess_speech_bubble_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  ChessSpeechBubble *self = CHESS_SPEECH_BUBBLE (widget);
  gboolean rtl = gtk_widget_get_direction (widget) == GTK_TEXT_DIR_RTL;
  GtkAllocation tail = { (rtl ? width : 0) - TAIL_SIZE / 2, (height - TAIL_SIZE) / 2, TAIL_SIZE,
                         TAIL_SIZE };
  int across, down;
  float scale = fit_words (self->words, width, height + 2 * OVERHANG, &across, &down);
  graphene_point_t corner = { rtl ? (float) width - (float) across * scale : 0,
                              (float) ((height - (int) ((float) down * scale)) >> 1) };

  gtk_widget_measure (self->tail, GTK_ORIENTATION_HORIZONTAL, -1, NULL, NULL, NULL, NULL);
  gtk_widget_size_allocate (self->tail, &tail, -1);
  gtk_widget_allocate (self->words, across, down, -1,
                       gsk_transform_scale (gsk_transform_translate (NULL, &corner), scale, scale));
}

static void
chess_speech_bubble_dispose (GObject *object)
{
  g_clear_handle_id (&CHESS_SPEECH_BUBBLE (object)->silence_id, g_source_remove);
  gtk_widget_dispose_template (GTK_WIDGET (object), CHESS_TYPE_SPEECH_BUBBLE);

  G_OBJECT_CLASS (chess_speech_bubble_parent_class)->dispose (object);
}

static void
chess_speech_bubble_class_init (ChessSpeechBubbleClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = chess_speech_bubble_dispose;
  widget_class->size_allocate = chess_speech_bubble_size_allocate;

  g_type_ensure (CHESS_TYPE_SPEAK_BUTTON);
  gtk_widget_class_set_css_name (widget_class, "speechbubble");
  gtk_widget_class_set_template_from_resource (
      widget_class, "/io/github/ficheall/Ficheall/play/speech-bubble.ui");
  gtk_widget_class_bind_template_child (widget_class, ChessSpeechBubble, tail);
  gtk_widget_class_bind_template_child (widget_class, ChessSpeechBubble, words);
  gtk_widget_class_bind_template_child (widget_class, ChessSpeechBubble, label);
  gtk_widget_class_bind_template_child (widget_class, ChessSpeechBubble, speak_button);
}

static void
chess_speech_bubble_init (ChessSpeechBubble *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static gboolean
silence_cb (gpointer data)
{
  ChessSpeechBubble *self = data;

  if (chess_speak_button_is_reading (self->speak_button))
    return G_SOURCE_CONTINUE;

  self->silence_id = 0;
  chess_speech_bubble_say (self, NULL);
  return G_SOURCE_REMOVE;
}

void
chess_speech_bubble_say (ChessSpeechBubble *self, const char *text)
{
  g_return_if_fail (CHESS_IS_SPEECH_BUBBLE (self));

  g_clear_handle_id (&self->silence_id, g_source_remove);
  gtk_widget_set_visible (GTK_WIDGET (self), text != NULL);
  if (text == NULL)
    return;

  gtk_label_set_text (self->label, text);
  chess_speak_button_set_text (self->speak_button, text);
  self->silence_id = g_timeout_add (
      TIME_TO_NOTICE + TIME_PER_LETTER * (guint) g_utf8_strlen (text, -1), silence_cb, self);
}
