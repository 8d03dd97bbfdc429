/* Reads the part of Mallard that the rule book is written in. */

#include "book/mallard.h"

typedef struct
{
  GHashTable *pages;   /* id → ChessTopic */
  GPtrArray *order;    /* the ids that the index lists */
  GPtrArray *chapters; /* for each of those, the heading that it stands under, lent by the index */
  ChessTopic *topic;   /* the page being read */
  ChessBlock *block;   /* its latest block */
  GString *text;       /* the run of text being read, or NULL between runs */
  GString *markup;
  gboolean in_english;
} Reader;

static const char *
find_attribute (const char **names, const char **values, const char *name)
{
  for (; *names; names++, values++)
    if (g_str_equal (*names, name))
      return *values;
  return NULL;
}

static gboolean
is_inside (GMarkupParseContext *context, const char *element)
{
  for (const GSList *l = g_markup_parse_context_get_element_stack (context); l; l = l->next)
    if (g_str_equal (l->data, element))
      return TRUE;
  return FALSE;
}

static gboolean
holds_text (const char *element)
{
  return g_strv_contains ((const char *[]){ "title", "p", "desc", NULL }, element);
}

static void
add_to_contents (Reader *self, const char *groups)
{
  g_auto (GStrv) ids = g_strsplit (groups, " ", -1);

  for (char **id = ids; *id; id++)
    {
      g_ptr_array_add (self->order, g_strdup (*id));
      g_ptr_array_add (self->chapters, self->block->text);
    }
}

/* Returns FALSE if the element is not one of ours, or lacks what it needs. */
static gboolean
open_block (Reader *self,
            GMarkupParseContext *context,
            const char *element,
            const char **names,
            const char **values)
{
#define ATTRIBUTE(name) find_attribute (names, values, name)
  if (g_str_equal (element, "figure"))
    {
      self->block = chess_topic_add_block (self->topic, CHESS_BLOCK_DIAGRAM);
      self->block->diagram = chess_diagram_new (
          ATTRIBUTE ("chess:fen"), ATTRIBUTE ("chess:after"), ATTRIBUTE ("chess:marks"),
          ATTRIBUTE ("chess:claims"), ATTRIBUTE ("chess:ending"));
      return self->block->diagram != NULL;
    }

  if (g_str_equal (element, "media") && is_inside (context, "figure"))
    self->block->diagram->picture = g_strdup (ATTRIBUTE ("src"));
  else if (g_str_equal (element, "section"))
    self->block = chess_topic_add_block (self->topic, CHESS_BLOCK_HEADING);
  else if (g_str_equal (element, "item"))
    {
      self->block = chess_topic_add_block (
          self->topic, is_inside (context, "terms") ? CHESS_BLOCK_TERM : CHESS_BLOCK_BULLET);
      self->block->action = g_strdup (ATTRIBUTE ("chess:action"));
    }
  else if (g_str_equal (element, "links") && is_inside (context, "section") && ATTRIBUTE ("groups"))
    add_to_contents (self, ATTRIBUTE ("groups"));
  else if (holds_text (element))
    {
      if (g_str_equal (element, "p") && !is_inside (context, "item"))
        self->block = chess_topic_add_block (self->topic, CHESS_BLOCK_PARAGRAPH);
      self->in_english = g_strcmp0 (ATTRIBUTE ("style"), "english") == 0;
      self->text = g_string_new (NULL);
      self->markup = g_string_new (NULL);
    }
  else
    return g_str_equal (element, "list") || g_str_equal (element, "terms");
  return TRUE;
#undef ATTRIBUTE
}

static void
start_element (GMarkupParseContext *context,
               const char *element,
               const char **names,
               const char **values,
               gpointer data,
               GError **error)
{
  Reader *self = data;
  const char *id = find_attribute (names, values, "id");

  if (self->text)
    {
      /* Inline elements other than emphasis are read as plain text. */
      if (g_str_equal (element, "em"))
        g_string_append (self->markup, "<b>");
    }
  else if (g_str_equal (element, "page") && id && self->topic == NULL &&
           !g_hash_table_contains (self->pages, id))
    {
      self->topic = chess_topic_new (id);
      g_hash_table_insert (self->pages, self->topic->id, self->topic);
    }
  else if (self->topic && is_inside (context, "info"))
    {
      if (g_strcmp0 (find_attribute (names, values, "type"), "seealso") == 0)
        g_ptr_array_add (self->topic->related, g_strdup (find_attribute (names, values, "xref")));
    }
  else if (self->topic == NULL || !open_block (self, context, element, names, values))
    g_set_error (error, G_MARKUP_ERROR, G_MARKUP_ERROR_INVALID_CONTENT, "Cannot show this <%s>",
                 element);
}

static void
replace (char **field, char **value)
{
  g_free (*field);
  *field = g_steal_pointer (value);
}

static void
close_text (Reader *self, const char *element)
{
  g_autofree char *text = g_strchomp (g_string_free (g_steal_pointer (&self->text), FALSE));
  g_autofree char *markup = g_strchomp (g_string_free (g_steal_pointer (&self->markup), FALSE));

  if (self->block == NULL)
    replace (&self->topic->title, &text);
  else if (self->block->kind == CHESS_BLOCK_TERM && g_str_equal (element, "title"))
    replace (&self->block->term, &text);
  else if (!self->in_english)
    {
      replace (&self->block->text, &text);
      replace (&self->block->markup, &markup);
    }
  else if (g_strcmp0 (text, self->block->term) != 0)
    replace (&self->block->english, &text);
}

static void
end_element (GMarkupParseContext *context, const char *element, gpointer data, GError **error)
{
  Reader *self = data;

  if (self->text && g_str_equal (element, "em"))
    g_string_append (self->markup, "</b>");
  else if (self->text && holds_text (element))
    close_text (self, element);
  else if (self->text == NULL && g_str_equal (element, "page"))
    {
      self->topic = NULL;
      self->block = NULL;
    }
}

/* Each run of white space becomes one space, as in Yelp. */
static void
add_text (
    GMarkupParseContext *context, const char *text, gsize length, gpointer data, GError **error)
{
  Reader *self = data;
  g_autofree char *escaped = NULL;
  gsize start;

  if (self->text == NULL)
    return;

  start = self->text->len;
  for (gsize i = 0; i < length; i++)
    if (!g_ascii_isspace (text[i]))
      g_string_append_c (self->text, text[i]);
    else if (self->text->len > 0 && self->text->str[self->text->len - 1] != ' ')
      g_string_append_c (self->text, ' ');

  escaped = g_markup_escape_text (self->text->str + start, -1);
  g_string_append (self->markup, escaped);
}

static GPtrArray *
gather_topics (Reader *self, char **title, GError **error)
{
  g_autoptr (GPtrArray) topics = g_ptr_array_new_with_free_func ((GDestroyNotify) chess_topic_free);
  const ChessTopic *index = g_hash_table_lookup (self->pages, "rules");

  for (guint i = 0; i < self->order->len; i++)
    {
      ChessTopic *topic = g_hash_table_lookup (self->pages, self->order->pdata[i]);

      if (topic == NULL || topic == index)
        break;
      g_hash_table_steal (self->pages, topic->id);
      topic->chapter = g_strdup (self->chapters->pdata[i]);
      g_ptr_array_add (topics, topic);
    }

  if (index == NULL || topics->len != self->order->len || g_hash_table_size (self->pages) != 1)
    {
      g_set_error_literal (error, G_MARKUP_ERROR, G_MARKUP_ERROR_INVALID_CONTENT,
                           "The index must list each page once");
      return NULL;
    }

  *title = g_strdup (index->title);
  return g_steal_pointer (&topics);
}

GPtrArray *
chess_mallard_read (const char *xml, gssize length, char **title, GError **error)
{
  static const GMarkupParser parser = { start_element, end_element, add_text };
  g_autoptr (GHashTable) pages =
      g_hash_table_new_full (g_str_hash, g_str_equal, NULL, (GDestroyNotify) chess_topic_free);
  g_autoptr (GPtrArray) order = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GPtrArray) chapters = g_ptr_array_new ();
  Reader reader = { pages, order, chapters };
  g_autoptr (GMarkupParseContext) context =
      g_markup_parse_context_new (&parser, G_MARKUP_PREFIX_ERROR_POSITION, &reader, NULL);

  if (g_markup_parse_context_parse (context, xml, length, error) &&
      g_markup_parse_context_end_parse (context, error))
    return gather_topics (&reader, title, error);

  if (reader.text)
    {
      g_string_free (reader.text, TRUE);
      g_string_free (reader.markup, TRUE);
    }
  return NULL;
}
