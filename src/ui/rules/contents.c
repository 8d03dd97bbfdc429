/* The list of topics, with a search entry. */

#include "ui/rules/contents.h"

#include "book/search.h"

struct _ChessRulesContents
{
  AdwBin parent_instance;

  GtkEditable *entry;
  GtkListBox *list;

  const ChessBook *book;
  const ChessTopic *current;
  GPtrArray *listed; /* the topic of each row */
};

G_DEFINE_FINAL_TYPE (ChessRulesContents, chess_rules_contents, ADW_TYPE_BIN)

static GtkWidget *
new_label (const char *text)
{
  /* Without a limit, the longest title would set the width of the list. */
  return g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "wrap", TRUE, "wrap-mode",
                       PANGO_WRAP_WORD_CHAR, "max-width-chars", 20, NULL);
}

/* Search results come best first, so they have no chapters. */
static void
update_header (GtkListBoxRow *row, GtkListBoxRow *before, gpointer data)
{
  ChessRulesContents *self = data;
  const ChessTopic *topic = self->listed->pdata[gtk_list_box_row_get_index (row)];
  GtkWidget *header;

  if (gtk_list_box_row_get_header (row) || *gtk_editable_get_text (self->entry) != '\0' ||
      !chess_book_opens_chapter (self->book, topic))
    return;

  header = new_label (topic->chapter);
  gtk_widget_add_css_class (header, "chapter");
  gtk_list_box_row_set_header (row, header);
}

static void
highlight_current (ChessRulesContents *self)
{
  guint index;

  if (g_ptr_array_find (self->listed, self->current, &index))
    gtk_list_box_select_row (self->list, gtk_list_box_get_row_at_index (self->list, index));
  else
    gtk_list_box_unselect_all (self->list);
}

static void
scroll_to_current (ChessRulesContents *self)
{
  GtkListBoxRow *row = gtk_list_box_get_selected_row (self->list);
  graphene_rect_t bounds;

  if (row && gtk_widget_compute_bounds (GTK_WIDGET (row), GTK_WIDGET (self->list), &bounds))
    gtk_adjustment_clamp_page (gtk_list_box_get_adjustment (self->list), bounds.origin.y,
                               bounds.origin.y + 2 * bounds.size.height);
}

static void
fill (ChessRulesContents *self)
{
  GtkListBoxRow *row;

  gtk_list_box_set_header_func (self->list, NULL, NULL, NULL);
  while ((row = gtk_list_box_get_row_at_index (self->list, 0)))
    gtk_list_box_remove (self->list, GTK_WIDGET (row));

  g_clear_pointer (&self->listed, g_ptr_array_unref);
  self->listed = chess_book_search (self->book, gtk_editable_get_text (self->entry));
  for (guint i = 0; i < self->listed->len; i++)
    {
      const ChessTopic *topic = self->listed->pdata[i];
      GtkWidget *new_row =
          g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", new_label (topic->title), NULL);

      gtk_accessible_update_property (GTK_ACCESSIBLE (new_row), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                      topic->title, -1);
      gtk_list_box_append (self->list, new_row);
    }

  gtk_list_box_set_header_func (self->list, update_header, self, NULL);
  highlight_current (self);
}

static void
open_row (ChessRulesContents *self, GtkListBoxRow *row)
{
  const ChessTopic *topic = self->listed->pdata[gtk_list_box_row_get_index (row)];

  gtk_widget_activate_action (GTK_WIDGET (self), "rules.show-topic", "s", topic->id);
}

static void
open_first (ChessRulesContents *self)
{
  if (self->listed->len > 0)
    open_row (self, gtk_list_box_get_row_at_index (self->list, 0));
}

static void
stop_search_cb (GtkEditable *entry)
{
  gtk_editable_set_text (entry, "");
}

static void
chess_rules_contents_dispose (GObject *object)
{
  ChessRulesContents *self = CHESS_RULES_CONTENTS (object);

  /* The list would ask for headers while it drops its rows. */
  if (self->list)
    gtk_list_box_set_header_func (self->list, NULL, NULL, NULL);
  gtk_widget_dispose_template (GTK_WIDGET (self), CHESS_TYPE_RULES_CONTENTS);
  g_clear_pointer (&self->listed, g_ptr_array_unref);

  G_OBJECT_CLASS (chess_rules_contents_parent_class)->dispose (object);
}

static void
chess_rules_contents_class_init (ChessRulesContentsClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = chess_rules_contents_dispose;

  gtk_widget_class_set_css_name (widget_class, "rulescontents");
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/io/github/ficheall/Ficheall/rules/contents.ui");
  gtk_widget_class_bind_template_child (widget_class, ChessRulesContents, entry);
  gtk_widget_class_bind_template_child (widget_class, ChessRulesContents, list);
  gtk_widget_class_bind_template_callback (widget_class, fill);
  gtk_widget_class_bind_template_callback (widget_class, open_first);
  gtk_widget_class_bind_template_callback (widget_class, open_row);
  gtk_widget_class_bind_template_callback (widget_class, stop_search_cb);
}

static void
chess_rules_contents_init (ChessRulesContents *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
chess_rules_contents_show (ChessRulesContents *self,
                           const ChessBook *book,
                           const ChessTopic *current)
{
  g_return_if_fail (CHESS_IS_RULES_CONTENTS (self));

  self->current = current;
  if (self->book == book)
    {
      highlight_current (self);
      scroll_to_current (self);
    }
  else
    {
      self->book = book;
      fill (self);
    }
}
