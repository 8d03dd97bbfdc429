#include "ui/welcome/welcome.h"

#include "learn/ouk.h"
#include "ui/widgets/focus.h"
#include "words/language.h"

/* English, Irish and Khmer have a button each; the rest are one press further. */
#define N_FIRST_LANGUAGES 3

struct _ChessWelcome
{
  AdwBin parent_instance;

  GtkBox *languages;
  GtkListBox *ways;
  GtkWidget *ouk_row, *note;
};

G_DEFINE_FINAL_TYPE (ChessWelcome, chess_welcome, ADW_TYPE_BIN)

static gboolean
chess_welcome_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (
      GTK_WIDGET (gtk_list_box_get_row_at_index (CHESS_WELCOME (widget)->ways, 0)));
}

static void
chess_welcome_class_init (ChessWelcomeClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->grab_focus = chess_welcome_grab_focus;
  widget_class->focus = chess_focus_children;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/io/github/ficheall/Ficheall/welcome/welcome.ui");
  gtk_widget_class_bind_template_child (widget_class, ChessWelcome, languages);
  gtk_widget_class_bind_template_child (widget_class, ChessWelcome, ways);
  gtk_widget_class_bind_template_child (widget_class, ChessWelcome, ouk_row);
  gtk_widget_class_bind_template_child (widget_class, ChessWelcome, note);
}

static void
chess_welcome_init (ChessWelcome *self)
{
  gsize n_languages;
  const ChessLanguage *languages = chess_language_list (&n_languages);
  const char *code = chess_language_get ()->code;

  gtk_widget_init_template (GTK_WIDGET (self));

  gtk_actionable_set_detailed_action_name (GTK_ACTIONABLE (self->ouk_row),
                                           "win.open-lesson::" CHESS_OUK_FIRST_STOP);
  gtk_widget_set_visible (self->ouk_row, g_str_equal (code, "km"));
  gtk_widget_set_visible (self->note, !g_str_equal (code, "en"));

  for (int i = N_FIRST_LANGUAGES - 1; i >= 0; i--)
    {
      GtkWidget *button = gtk_toggle_button_new_with_label (languages[i].name);

      gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "s", languages[i].code);
      gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "app.language");
      gtk_box_prepend (self->languages, button);
    }
}

GtkWidget *
chess_welcome_new (void)
{
  return g_object_new (CHESS_TYPE_WELCOME, NULL);
}
