#include "ui/widgets/speak-button.h"

#include <glib/gi18n.h>

#include "speech/pronunciation.h"
#include "speech/speaker.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/screen-reader.h"
#include "words/language.h"

struct _ChessSpeakButton
{
  GtkButton parent_instance;

  char *text;
  ChessPassage passage;
};

G_DEFINE_FINAL_TYPE (ChessSpeakButton, chess_speak_button, GTK_TYPE_BUTTON)

gboolean
chess_speak_button_is_reading (ChessSpeakButton *self)
{
  return chess_speaker_is_reading (chess_speaker_get_default (), &self->passage);
}

/* The name stays as it is, or a screen reader would say the new one over the reading. */
static void
update_look (ChessSpeakButton *self)
{
  gtk_button_set_icon_name (GTK_BUTTON (self), chess_speak_button_is_reading (self)
                                                   ? "media-playback-stop-symbolic"
                                                   : "ficheall-speak-symbolic");
  gtk_widget_set_tooltip_text (GTK_WIDGET (self), chess_speak_button_is_reading (self)
                                                      ? _ ("Stop Reading")
                                                      : _ ("Read Aloud"));
  chess_mend_icon_button (GTK_WIDGET (self));
}

static void
failed_cb (ChessSpeakButton *self, const ChessPassage *passage, const char *reason)
{
  if (passage == &self->passage)
    chess_show_toast (GTK_WIDGET (self), reason);
}

static void
chess_speak_button_clicked (GtkButton *button)
{
  ChessSpeakButton *self = CHESS_SPEAK_BUTTON (button);

  if (chess_speak_button_is_reading (self))
    chess_speaker_withdraw (chess_speaker_get_default (), &self->passage);
  else if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    chess_speaker_read (chess_speaker_get_default (), &self->passage);
}

static void
chess_speak_button_map (GtkWidget *widget)
{
  ChessSpeaker *speaker = chess_speaker_get_default ();

  GTK_WIDGET_CLASS (chess_speak_button_parent_class)->map (widget);

  g_signal_connect_swapped (speaker, "changed", G_CALLBACK (update_look), widget);
  g_signal_connect_swapped (speaker, "failed", G_CALLBACK (failed_cb), widget);
  update_look (CHESS_SPEAK_BUTTON (widget));
  chess_speak_button_renew (CHESS_SPEAK_BUTTON (widget));
}

static void
chess_speak_button_unmap (GtkWidget *widget)
{
  ChessSpeaker *speaker = chess_speaker_get_default ();

  g_signal_handlers_disconnect_by_data (speaker, widget);
  chess_speaker_withdraw (speaker, &CHESS_SPEAK_BUTTON (widget)->passage);

  GTK_WIDGET_CLASS (chess_speak_button_parent_class)->unmap (widget);
}

static void
chess_speak_button_finalize (GObject *object)
{
  g_free (CHESS_SPEAK_BUTTON (object)->text);

  G_OBJECT_CLASS (chess_speak_button_parent_class)->finalize (object);
}

static void
chess_speak_button_class_init (ChessSpeakButtonClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = chess_speak_button_finalize;
  widget_class->map = chess_speak_button_map;
  widget_class->unmap = chess_speak_button_unmap;
  GTK_BUTTON_CLASS (klass)->clicked = chess_speak_button_clicked;

  gtk_widget_class_set_template_from_resource (
      widget_class, "/io/github/ficheall/Ficheall/widgets/speak-button.ui");
}

static void
chess_speak_button_init (ChessSpeakButton *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static void
set_passage (ChessSpeakButton *self, ChessPassage passage)
{
  if (g_strcmp0 (self->text, passage.text) == 0)
    return;

  chess_speaker_withdraw (chess_speaker_get_default (), &self->passage);
  g_free (self->text);
  passage.text = self->text = g_strdup (passage.text);
  self->passage = passage;

  gtk_widget_set_visible (GTK_WIDGET (self),
                          *self->text != '\0' && chess_has_voice (passage.language));
  chess_speak_button_renew (self);
}

void
chess_speak_button_set_text (ChessSpeakButton *self, const char *text)
{
  g_return_if_fail (CHESS_IS_SPEAK_BUTTON (self));
  g_return_if_fail (text != NULL);

  set_passage (self, (ChessPassage){ text, chess_language_get ()->code });
}

void
chess_speak_button_set_labels (ChessSpeakButton *self, GtkWidget *way_on, ...)
{
  g_autoptr (GString) words = g_string_new (NULL);
  GtkLabel *label;
  va_list labels;

  va_start (labels, way_on);
  while ((label = va_arg (labels, GtkLabel *)) != NULL)
    if (gtk_widget_is_visible (GTK_WIDGET (label)))
      g_string_append_printf (words, "%s%s", words->len > 0 ? "\n" : "",
                              gtk_label_get_text (label));
  va_end (labels);

  chess_speak_button_set_text (self, words->str);
  gtk_accessible_update_property (GTK_ACCESSIBLE (way_on), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  words->str, -1);
}

void
chess_speak_button_set_page (ChessSpeakButton *self, const char *text, const char *language)
{
  g_return_if_fail (CHESS_IS_SPEAK_BUTTON (self));
  g_return_if_fail (text != NULL && language != NULL);

  set_passage (self, (ChessPassage){ text, language, .spells_moves = TRUE });
}

void
chess_speak_button_renew (ChessSpeakButton *self)
{
  g_return_if_fail (CHESS_IS_SPEAK_BUTTON (self));

  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    chess_speaker_offer (chess_speaker_get_default (), &self->passage);
}
