#include "ui/welcome/language-list.h"

#include <glib/gi18n.h>

#include "words/language.h"

static void
add_row (AdwPreferencesGroup *group, const char *code, const char *name, gboolean current)
{
  GtkWidget *row = g_object_new (ADW_TYPE_ACTION_ROW, "title", name, "activatable", TRUE, NULL);

  gtk_actionable_set_action_target (GTK_ACTIONABLE (row), "s", code);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (row), "app.language");
  if (current)
    adw_action_row_add_suffix (ADW_ACTION_ROW (row),
                               gtk_image_new_from_icon_name ("object-select-symbolic"));
  adw_preferences_group_add (group, row);
}

GtkWidget *
chess_language_list_new (void)
{
  GtkWidget *page = adw_preferences_page_new ();
  AdwPreferencesGroup *group = ADW_PREFERENCES_GROUP (adw_preferences_group_new ());
  gsize n_languages;
  const ChessLanguage *languages = chess_language_list (&n_languages);

  adw_preferences_group_set_description (
      group, _ ("The translations are model-translated. No native speaker has reviewed them."));
  for (gsize i = 0; i < n_languages; i++)
    add_row (group, languages[i].code, languages[i].name, &languages[i] == chess_language_get ());
  add_row (group, "", _ ("Same as the Desktop"), FALSE);

  adw_preferences_page_add (ADW_PREFERENCES_PAGE (page), group);
  return page;
}
