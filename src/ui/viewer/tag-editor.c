#include "ui/viewer/tag-editor.h"

#include <glib/gi18n.h>

#include "pgn/graft.h"
#include "pgn/names.h"
#include "ui/widgets/dialogs.h"
#include "words/rules.h"

#define MAX_ROWS 100
#define MAX_HEIGHT 330

static const ChessPgnTag usual_tags[] = {
  { "White", N_ ("White") },
  { "Black", N_ ("Black") },
  /* Translators: the tournament or match where a game was played. */
  { "Event", N_ ("Event") },
  /* Translators: the town or club where a game was played. */
  { "Site", N_ ("Venue") },
  { "Date", N_ ("Date (year.month.day)") },
  { "Round", N_ ("Round") },
  { "WhiteElo", N_ ("White’s Rating") },
  { "BlackElo", N_ ("Black’s Rating") },
};

static const ChessResult results[] = { CHESS_RESULT_NONE, CHESS_RESULT_WHITE_WINS,
                                       CHESS_RESULT_DRAW, CHESS_RESULT_BLACK_WINS };

#define CHESS_TYPE_TAG_FORM (chess_tag_form_get_type ())
G_DECLARE_FINAL_TYPE (ChessTagForm, chess_tag_form, CHESS, TAG_FORM, AdwBin)

struct _ChessTagForm
{
  AdwBin parent_instance;

  GtkListBox *list; /* each entry row has the name of its tag */
  AdwComboRow *result;

  ChessPgnDocument *document;
};

G_DEFINE_FINAL_TYPE (ChessTagForm, chess_tag_form, ADW_TYPE_BIN)

static void
chess_tag_form_dispose (GObject *object)
{
  g_clear_object (&CHESS_TAG_FORM (object)->document);

  G_OBJECT_CLASS (chess_tag_form_parent_class)->dispose (object);
}

static void
chess_tag_form_class_init (ChessTagFormClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = chess_tag_form_dispose;
}

static void
chess_tag_form_init (ChessTagForm *self)
{
  self->list =
      g_object_new (GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, "margin-start", 2,
                    "margin-end", 2, "margin-top", 2, "margin-bottom", 2, NULL);
  gtk_widget_add_css_class (GTK_WIDGET (self->list), "boxed-list");
  adw_bin_set_child (ADW_BIN (self),
                     g_object_new (GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy", GTK_POLICY_NEVER,
                                   "propagate-natural-height", TRUE, "min-content-height",
                                   MAX_HEIGHT, "max-content-height", MAX_HEIGHT, "child",
                                   self->list, NULL));
}

static const ChessPgnGame *
get_game (ChessTagForm *self)
{
  return chess_pgn_document_get_game (self->document);
}

static void
add_row (ChessTagForm *self, const char *name, const char *title)
{
  const char *value = chess_pgn_game_get_known_tag (get_game (self), name);

  gtk_list_box_append (self->list,
                       g_object_new (ADW_TYPE_ENTRY_ROW, "name", name, "use-markup", FALSE, "title",
                                     title, "text", value != NULL ? value : "", "activates-default",
                                     TRUE, NULL));
}

static void
add_result_row (ChessTagForm *self)
{
  g_autoptr (GtkStringList) choices = gtk_string_list_new (NULL);

  self->result = g_object_new (ADW_TYPE_COMBO_ROW, "title", _ ("Result"), "model", choices,
                               "visible", !chess_pgn_document_is_record (self->document), NULL);
  for (guint i = 0; i < G_N_ELEMENTS (results); i++)
    {
      gtk_string_list_append (choices, chess_describe_result (results[i]));
      if (results[i] == chess_pgn_game_get_result (get_game (self)))
        adw_combo_row_set_selected (self->result, i);
    }
  gtk_list_box_insert (self->list, GTK_WIDGET (self->result), CHESS_N_COLORS);
}

/* Of two tags with one name, only the first counts. */
static gboolean
needs_own_row (ChessTagForm *self, const ChessPgnTag *tag)
{
  for (gsize i = 0; i < G_N_ELEMENTS (usual_tags); i++)
    if (g_ascii_strcasecmp (tag->name, usual_tags[i].name) == 0)
      return FALSE;
  return !chess_pgn_tag_describes_play (tag->name) &&
         chess_pgn_game_get_tag (get_game (self), tag->name) == tag->value;
}

static void
accepted_cb (GtkWidget *owner, GtkWidget *form)
{
  ChessTagForm *self = CHESS_TAG_FORM (form);
  g_autoptr (GArray) tags = g_array_new (FALSE, FALSE, sizeof (ChessPgnTag));
  g_autoptr (GPtrArray) values = g_ptr_array_new_with_free_func (g_free);
  ChessResult result = results[adw_combo_row_get_selected (self->result)];
  ChessPgnTag tag = { "Result", chess_result_to_string (result) };

  if (result != chess_pgn_game_get_result (get_game (self)))
    g_array_append_val (tags, tag);

  for (GtkWidget *row = gtk_widget_get_first_child (GTK_WIDGET (self->list)); row != NULL;
       row = gtk_widget_get_next_sibling (row))
    if (ADW_IS_ENTRY_ROW (row))
      {
        g_autofree char *text = g_strstrip (g_strdup (gtk_editable_get_text (GTK_EDITABLE (row))));
        const char *name = gtk_widget_get_name (row);
        char *value = g_str_equal (name, "Date") ? chess_pgn_tidy_date (text) : g_strdup (text);

        tag = (ChessPgnTag){ name, value };
        g_ptr_array_add (values, value);
        g_array_append_val (tags, tag);
      }
  chess_pgn_document_set_tags (self->document, &g_array_index (tags, ChessPgnTag, 0), tags->len);
}

void
chess_edit_tags (GtkWidget *owner, ChessPgnDocument *document)
{
  ChessTagForm *self = g_object_new (CHESS_TYPE_TAG_FORM, NULL);
  guint n_tags;
  const ChessPgnTag *tags =
      chess_pgn_game_get_tags (chess_pgn_document_get_game (document), &n_tags);

  self->document = g_object_ref (document);
  for (gsize i = 0; i < G_N_ELEMENTS (usual_tags); i++)
    add_row (self, usual_tags[i].name, _ (usual_tags[i].value));
  add_result_row (self);
  for (guint i = 0; i < MIN (n_tags, MAX_ROWS); i++)
    if (needs_own_row (self, &tags[i]))
      add_row (self, tags[i].name, tags[i].name);

  chess_ask_with_form (owner, &(ChessQuestion){ _ ("Game Details"), NULL, _ ("_Apply") },
                       GTK_WIDGET (self), accepted_cb);
}
