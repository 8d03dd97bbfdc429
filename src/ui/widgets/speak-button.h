/* The speaker beside some words. It reads them when pressed, and as they appear if the user wishes.
 * It hides itself while there are no words, or their language has no voice. */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

#define CHESS_TYPE_SPEAK_BUTTON (chess_speak_button_get_type ())
G_DECLARE_FINAL_TYPE (ChessSpeakButton, chess_speak_button, CHESS, SPEAK_BUTTON, GtkButton)

/* For words in the language in use. The same words again are not news, and are not read again. */
void chess_speak_button_set_text (ChessSpeakButton *self, const char *text);

/* For the words of those GtkLabels that are visible, up to a NULL. They also become the description
 * of @way_on, the control that leads on from them, where a screen reader finds them. */
void chess_speak_button_set_labels (ChessSpeakButton *self,
                                    GtkWidget *way_on,
                                    ...) G_GNUC_NULL_TERMINATED;

/* For a page of the rule book, which has its own @language, a code that must outlive @self. */
void chess_speak_button_set_page (ChessSpeakButton *self, const char *text, const char *language);

gboolean chess_speak_button_is_reading (ChessSpeakButton *self);

/* Makes the words news, even if they have not changed. */
void chess_speak_button_renew (ChessSpeakButton *self);

G_END_DECLS
