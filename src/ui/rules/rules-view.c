/* The rule book, as a whole page or as a narrow tab beside a board. */

#include "ui/rules/rules-view.h"

#include <glib/gi18n.h>

#include "learn/course.h"
#include "ui/rules/contents.h"
#include "ui/rules/handout.h"
#include "ui/rules/topic-view.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/settings.h"
#include "ui/widgets/style.h"
#include "words/language.h"

struct _ChessRulesView
{
  AdwBin parent_instance;

  AdwLeaflet *leaflet;
  GtkWidget *sidebar;
  ChessRulesContents *contents;
  GtkMenuButton *language_button;
  GMenu *languages;
  GtkWidget *page;
  GtkScrolledWindow *scroller;
  AdwClamp *clamp;

  gboolean compact;
  char *language;
  char *topic_id;
  const ChessTopic *built; /* the topic whose widgets are in the clamp */
};

G_DEFINE_FINAL_TYPE (ChessRulesView, chess_rules_view, ADW_TYPE_BIN)

enum
{
  PROP_LANGUAGE = 1,
  N_PROPS,
};

static GParamSpec *properties[N_PROPS];

static const ChessTopic *
get_current (ChessRulesView *self)
{
  const ChessBook *book = chess_book_get (self->language);

  return self->topic_id ? chess_book_find_topic (book, self->topic_id, NULL)
                        : book->topics->pdata[0];
}

static void
build_topic (ChessRulesView *self, const ChessBook *book, const ChessTopic *topic)
{
  GtkWidget *widget = GTK_WIDGET (self);

  /* The link that led here is about to go, and the keyboard needs somewhere to be. */
  if (gtk_widget_get_focus_child (GTK_WIDGET (self->clamp)))
    gtk_widget_grab_focus (GTK_WIDGET (self->scroller));

  self->built = topic;
  adw_clamp_set_child (self->clamp, chess_topic_view_new (book, topic, self->compact));
  chess_rules_contents_show (self->contents, book, topic);
  gtk_menu_button_set_label (self->language_button,
                             chess_language_find (book->language, NULL)->name);
  gtk_widget_action_set_enabled (widget, "rules.previous",
                                 chess_book_get_neighbor (book, topic, -1) != NULL);
  gtk_widget_action_set_enabled (widget, "rules.next",
                                 chess_book_get_neighbor (book, topic, 1) != NULL);
}

static void
update (ChessRulesView *self)
{
  const ChessTopic *topic = get_current (self);

  if (topic != self->built)
    build_topic (self, chess_book_get (self->language), topic);

  chess_topic_view_set_can_practise (
      CHESS_TOPIC_VIEW (adw_clamp_get_child (self->clamp)),
      chess_course_find_topic (chess_course_get_default (), topic->id) != NULL);
}

static void
update_if_mapped (ChessRulesView *self)
{
  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    update (self);
}

static void
show_topic_action (GtkWidget *widget, const char *name, GVariant *id)
{
  chess_rules_view_show_topic (CHESS_RULES_VIEW (widget),
                               id ? g_variant_get_string (id, NULL) : NULL);
}

static void
turn_page_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  ChessRulesView *self = CHESS_RULES_VIEW (widget);
  const ChessTopic *topic =
      chess_book_get_neighbor (chess_book_get (self->language), get_current (self),
                               g_str_equal (name, "rules.next") ? 1 : -1);

  chess_rules_view_show_topic (self, topic ? topic->id : NULL);
}

static void
print_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  chess_print (GTK_WINDOW (gtk_widget_get_root (widget)),
               chess_printout_of_book (CHESS_RULES_VIEW (widget)->language));
}

static void
print_summary_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  const ChessBook *book = chess_book_get (CHESS_RULES_VIEW (widget)->language);
  ChessHandout *handout = chess_handout_new (book->title);

  chess_handout_address (handout, NULL, book->language);
  chess_handout_add_summary (handout);
  chess_print (GTK_WINDOW (gtk_widget_get_root (widget)), chess_handout_finish (handout));
}

static void
pdf_saved_cb (GObject *file, GAsyncResult *result, gpointer data)
{
  g_autoptr (GtkWidget) widget = data;
  g_autoptr (GError) error = NULL;
  gboolean saved = chess_save_pdf_finish (result, &error);

  if (gtk_widget_get_root (widget) == NULL)
    return;

  if (saved)
    chess_show_toast (widget, _ ("The rule book is saved."));
  else
    chess_show_error (widget, _ ("Could Not Save the Rule Book"), error->message);
}

static void
pdf_file_chosen_cb (GtkWidget *widget, GFile *file)
{
  chess_save_pdf_async (file, chess_printout_of_book (CHESS_RULES_VIEW (widget)->language),
                        pdf_saved_cb, g_object_ref (widget));
}

static void
save_pdf_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  g_autofree char *file_name =
      g_strconcat (chess_book_get (CHESS_RULES_VIEW (widget)->language)->title, ".pdf", NULL);

  chess_choose_file_to_save (widget, _ ("Save as PDF"), file_name, pdf_file_chosen_cb);
}

static void
chess_rules_view_map (GtkWidget *widget)
{
  update (CHESS_RULES_VIEW (widget));

  GTK_WIDGET_CLASS (chess_rules_view_parent_class)->map (widget);
}

static void
chess_rules_view_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  ChessRulesView *self = CHESS_RULES_VIEW (object);

  if (id == PROP_LANGUAGE)
    g_value_set_string (value, self->language ? self->language : "");
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
chess_rules_view_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  ChessRulesView *self = CHESS_RULES_VIEW (object);

  if (id == PROP_LANGUAGE)
    {
      g_free (self->language);
      self->language = g_value_dup_string (value);
    }
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);

  update_if_mapped (self);
}

static void
chess_rules_view_finalize (GObject *object)
{
  ChessRulesView *self = CHESS_RULES_VIEW (object);

  g_free (self->language);
  g_free (self->topic_id);

  G_OBJECT_CLASS (chess_rules_view_parent_class)->finalize (object);
}

static void
chess_rules_view_class_init (ChessRulesViewClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->get_property = chess_rules_view_get_property;
  object_class->set_property = chess_rules_view_set_property;
  object_class->finalize = chess_rules_view_finalize;
  widget_class->map = chess_rules_view_map;

  properties[PROP_LANGUAGE] =
      g_param_spec_string ("language", NULL, NULL, "", G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  gtk_widget_class_install_property_action (widget_class, "rules.language", "language");
  gtk_widget_class_install_action (widget_class, "rules.show-topic", "s", show_topic_action);
  gtk_widget_class_install_action (widget_class, "rules.show-contents", NULL, show_topic_action);
  gtk_widget_class_install_action (widget_class, "rules.previous", NULL, turn_page_action);
  gtk_widget_class_install_action (widget_class, "rules.next", NULL, turn_page_action);
  gtk_widget_class_install_action (widget_class, "rules.print", NULL, print_action);
  gtk_widget_class_install_action (widget_class, "rules.print-summary", NULL, print_summary_action);
  gtk_widget_class_install_action (widget_class, "rules.save-pdf", NULL, save_pdf_action);

  chess_load_style ("/io/github/ficheall/Ficheall/rules/rules.css");
  g_type_ensure (CHESS_TYPE_RULES_CONTENTS);
  gtk_widget_class_set_css_name (widget_class, "rulesview");
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/io/github/ficheall/Ficheall/rules/rules-view.ui");
  gtk_widget_class_bind_template_child (widget_class, ChessRulesView, leaflet);
  gtk_widget_class_bind_template_child (widget_class, ChessRulesView, sidebar);
  gtk_widget_class_bind_template_child (widget_class, ChessRulesView, contents);
  gtk_widget_class_bind_template_child (widget_class, ChessRulesView, language_button);
  gtk_widget_class_bind_template_child (widget_class, ChessRulesView, languages);
  gtk_widget_class_bind_template_child (widget_class, ChessRulesView, page);
  gtk_widget_class_bind_template_child (widget_class, ChessRulesView, scroller);
  gtk_widget_class_bind_template_child (widget_class, ChessRulesView, clamp);
}

static void
chess_rules_view_init (ChessRulesView *self)
{
  gsize n_languages;
  const ChessLanguage *languages = chess_language_list (&n_languages);

  gtk_widget_init_template (GTK_WIDGET (self));
  g_settings_bind (chess_settings_get (), "book-language", self, "language",
                   G_SETTINGS_BIND_DEFAULT);

  for (gsize i = 0; i < n_languages; i++)
    {
      g_autofree char *action = g_strconcat ("rules.language::", languages[i].code, NULL);

      g_menu_append (self->languages, languages[i].name, action);
    }
}

GtkWidget *
chess_rules_view_new (void)
{
  return g_object_new (CHESS_TYPE_RULES_VIEW, NULL);
}

GtkWidget *
chess_rules_view_new_compact (void)
{
  ChessRulesView *self = g_object_new (CHESS_TYPE_RULES_VIEW, NULL);

  self->compact = TRUE;
  return GTK_WIDGET (self);
}

void
chess_rules_view_show_topic (ChessRulesView *self, const char *id)
{
  const ChessTopic *topic;

  g_return_if_fail (CHESS_IS_RULES_VIEW (self));

  topic = id ? chess_book_find_topic (chess_book_get (self->language), id, NULL) : NULL;
  if (topic)
    {
      g_free (self->topic_id);
      self->topic_id = g_strdup (topic->id);
      update_if_mapped (self);
      gtk_adjustment_set_value (gtk_scrolled_window_get_vadjustment (self->scroller), 0);
    }
  adw_leaflet_set_visible_child (self->leaflet, topic ? self->page : self->sidebar);
}

const char *
chess_rules_view_get_topic (ChessRulesView *self)
{
  g_return_val_if_fail (CHESS_IS_RULES_VIEW (self), NULL);

  return self->topic_id;
}
