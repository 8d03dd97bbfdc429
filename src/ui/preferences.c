#include "ui/preferences.h"

#include <glib/gi18n.h>

#include "speech/pronunciation.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/settings.h"
#include "words/language.h"

static void
show_page (GtkWidget *owner, GtkBuilder *builder)
{
  chess_show_preferences (owner, ADW_PREFERENCES_PAGE (gtk_builder_get_object (builder, "page")));
}

/* Each control's id is its key, with underscores. */
static GObject *
get_control (GtkBuilder *builder, const char *key)
{
  g_autofree char *id = g_strdelimit (g_strdup (key), "-", '_');

  return gtk_builder_get_object (builder, id);
}

static void
explain_lack_of_voice (GtkBuilder *builder)
{
  g_object_set (gtk_builder_get_object (builder, "read_aloud_row"), "subtitle",
                _ ("There is no voice yet that can read this language."), "activatable-widget",
                NULL, NULL);
  gtk_widget_set_visible (GTK_WIDGET (get_control (builder, "read-aloud")), FALSE);
}

/* Its group has no title, so a screen reader would call it "GtkListBox". */
static void
name_first_list (GtkBuilder *builder)
{
  GtkWidget *row = GTK_WIDGET (gtk_builder_get_object (builder, "read_aloud_row"));

  gtk_accessible_update_property (GTK_ACCESSIBLE (gtk_widget_get_parent (row)),
                                  GTK_ACCESSIBLE_PROPERTY_LABEL, _ ("Preferences"), -1);
  gtk_accessible_reset_relation (GTK_ACCESSIBLE (gtk_widget_get_parent (row)),
                                 GTK_ACCESSIBLE_RELATION_LABELLED_BY);
}

void
chess_preferences_show (GtkWidget *owner)
{
  static const char *const choices[] = { "color-scheme", "board-theme", "notation", "warnings" };
  static const char *const switches[] = { "show-moves", "show-coordinates", "sounds",
                                          "premoves",   "opponents-talk",   "show-ratings",
                                          "read-aloud" };
  g_autoptr (GtkBuilder) builder =
      gtk_builder_new_from_resource ("/io/github/ficheall/Ficheall/preferences.ui");

  for (gsize i = 0; i < G_N_ELEMENTS (choices); i++)
    chess_settings_bind_choice (choices[i], get_control (builder, choices[i]));
  for (gsize i = 0; i < G_N_ELEMENTS (switches); i++)
    g_settings_bind (chess_settings_get (), switches[i], get_control (builder, switches[i]),
                     "active", G_SETTINGS_BIND_DEFAULT);
  if (!chess_has_voice (chess_language_get ()->code))
    explain_lack_of_voice (builder);
  name_first_list (builder);
  show_page (owner, builder);
}

void
chess_shortcuts_show (GtkWidget *owner)
{
  g_autoptr (GtkBuilder) builder =
      gtk_builder_new_from_resource ("/io/github/ficheall/Ficheall/shortcuts.ui");

  show_page (owner, builder);
}
