/* The text and diagrams of one topic. */

#include "ui/rules/topic-view.h"

#include <glib/gi18n.h>

#include "ui/rules/diagram-view.h"
#include "ui/widgets/speak-button.h"
#include "ui/widgets/style.h"

#define DIAGRAM_WIDTH 400
#define COMPACT_DIAGRAM_WIDTH 244

struct _ChessTopicView
{
  AdwBin parent_instance;

  GtkLabel *chapter;
  GtkLabel *title;
  ChessSpeakButton *speak_button;
  GtkBox *blocks;
  GtkWidget *practise_button;
  GtkListBox *links;

  int n_steps;
  int diagram_width;
};

G_DEFINE_FINAL_TYPE (ChessTopicView, chess_topic_view, ADW_TYPE_BIN)

static GtkWidget *
new_text (const char *markup, const char *css_class, GtkAccessibleRole role)
{
  return g_object_new (GTK_TYPE_LABEL, "label", markup, "use-markup", TRUE, "xalign", 0.0,
                       "hexpand", TRUE, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR,
                       "css-classes", (const char *[]){ css_class, NULL }, "accessible-role", role,
                       NULL);
}

static GtkWidget *
new_prose (const char *markup)
{
  return new_text (markup, "prose", GTK_ACCESSIBLE_ROLE_LABEL);
}

static GtkWidget *
new_pair (GtkOrientation orientation, int spacing, GtkWidget *first, GtkWidget *second)
{
  GtkWidget *box = gtk_box_new (orientation, spacing);

  gtk_widget_set_valign (first, GTK_ALIGN_START);
  gtk_box_append (GTK_BOX (box), first);
  gtk_box_append (GTK_BOX (box), second);
  return box;
}

static GtkWidget *
new_bullet (const ChessBlock *block)
{
  GtkWidget *bullet = new_text ("•", "prose", GTK_ACCESSIBLE_ROLE_PRESENTATION);

  gtk_widget_set_hexpand (bullet, FALSE);
  gtk_widget_set_margin_start (bullet, 6);
  return new_pair (GTK_ORIENTATION_HORIZONTAL, 10, bullet, new_prose (block->markup));
}

static GtkWidget *
new_definition (const ChessBlock *block)
{
  g_autofree char *term = chess_block_dup_term (block);
  g_autofree char *markup = g_markup_printf_escaped ("<b>%s</b>", term);

  return new_pair (GTK_ORIENTATION_VERTICAL, 0, new_prose (markup), new_prose (block->markup));
}

static GtkWidget *
new_step (const ChessBlock *block, int number)
{
  g_autofree char *digits = g_strdup_printf ("%d", number);
  GtkWidget *badge = gtk_label_new (digits);
  GtkWidget *button = gtk_button_new_with_label (block->term);
  GtkWidget *words = new_pair (GTK_ORIENTATION_VERTICAL, 10, new_prose (block->markup), button);
  GtkWidget *card = new_pair (GTK_ORIENTATION_HORIZONTAL, 12, badge, words);

  gtk_label_set_wrap (GTK_LABEL (gtk_button_get_child (GTK_BUTTON (button))), TRUE);
  gtk_actionable_set_detailed_action_name (GTK_ACTIONABLE (button), block->action);
  gtk_widget_set_halign (button, GTK_ALIGN_START);
  gtk_widget_add_css_class (badge, "step-number");
  gtk_widget_add_css_class (card, "card");
  gtk_widget_add_css_class (card, "step");
  return card;
}

static GtkWidget *
new_block (ChessTopicView *self, const ChessBlock *block)
{
  switch (block->kind)
    {
    case CHESS_BLOCK_HEADING:
      return new_text (block->markup, "title-3", GTK_ACCESSIBLE_ROLE_HEADING);
    case CHESS_BLOCK_BULLET:
      return new_bullet (block);
    case CHESS_BLOCK_TERM:
      return block->action ? new_step (block, ++self->n_steps) : new_definition (block);
    case CHESS_BLOCK_DIAGRAM:
      return chess_diagram_view_new (block, self->diagram_width);
    default:
      return new_prose (block->markup);
    }
}

static void
add_link (ChessTopicView *self, const ChessTopic *topic, const char *relation)
{
  GtkWidget *row = g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", FALSE, "activatable", TRUE,
                                 "subtitle", relation, NULL);

  adw_preferences_row_set_title (ADW_PREFERENCES_ROW (row), topic->title);
  adw_action_row_add_suffix (ADW_ACTION_ROW (row),
                             gtk_image_new_from_icon_name ("go-next-symbolic"));
  gtk_actionable_set_action_target (GTK_ACTIONABLE (row), "s", topic->id);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (row), "rules.show-topic");
  gtk_list_box_append (self->links, row);
}

static void
add_links (ChessTopicView *self, const ChessBook *book, const ChessTopic *topic)
{
  const ChessTopic *next = chess_book_get_neighbor (book, topic, 1);

  if (next)
    add_link (self, next, _ ("Next Topic"));

  for (guint i = 0; i < topic->related->len; i++)
    {
      const ChessTopic *related = chess_book_find_topic (book, topic->related->pdata[i], NULL);

      if (related != next)
        add_link (self, related, _ ("See Also"));
    }
  gtk_widget_set_visible (GTK_WIDGET (self->links), next || topic->related->len > 0);
}

static void
chess_topic_view_class_init (ChessTopicViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (CHESS_TYPE_SPEAK_BUTTON);
  gtk_widget_class_set_css_name (widget_class, "rulestopic");
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/io/github/ficheall/Ficheall/rules/topic-view.ui");
  gtk_widget_class_bind_template_child (widget_class, ChessTopicView, chapter);
  gtk_widget_class_bind_template_child (widget_class, ChessTopicView, title);
  gtk_widget_class_bind_template_child (widget_class, ChessTopicView, speak_button);
  gtk_widget_class_bind_template_child (widget_class, ChessTopicView, blocks);
  gtk_widget_class_bind_template_child (widget_class, ChessTopicView, practise_button);
  gtk_widget_class_bind_template_child (widget_class, ChessTopicView, links);
}

static void
chess_topic_view_init (ChessTopicView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
chess_topic_view_new (const ChessBook *book, const ChessTopic *topic, gboolean compact)
{
  ChessTopicView *self = g_object_new (CHESS_TYPE_TOPIC_VIEW, NULL);
  g_autofree char *text = chess_topic_to_text (topic);

  self->diagram_width = compact ? COMPACT_DIAGRAM_WIDTH : DIAGRAM_WIDTH;
  chess_set_css_class (self, "compact", compact);
  gtk_widget_set_visible (GTK_WIDGET (self->chapter), !compact);
  gtk_label_set_text (self->chapter, topic->chapter);
  gtk_label_set_text (self->title, topic->title);
  chess_speak_button_set_page (self->speak_button, text, book->language);
  for (guint i = 0; i < topic->blocks->len; i++)
    gtk_box_append (self->blocks, new_block (self, topic->blocks->pdata[i]));

  gtk_actionable_set_action_target (GTK_ACTIONABLE (self->practise_button), "s", topic->id);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (self->practise_button), "win.practise");
  add_links (self, book, topic);
  return GTK_WIDGET (self);
}

void
chess_topic_view_set_can_practise (ChessTopicView *self, gboolean can_practise)
{
  g_return_if_fail (CHESS_IS_TOPIC_VIEW (self));

  gtk_widget_set_visible (self->practise_button, can_practise);
}
