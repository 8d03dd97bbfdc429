#include "ui/viewer/reading-bar.h"

#include <glib/gi18n.h>

#include "ui/viewer/template.h"

struct _ChessReadingBar
{
  AdwBin parent_instance;

  GtkLabel *remarks;
  GtkWidget *encoding_row;
  GtkLabel *encoding_label;
  GtkMenuButton *encoding_button;

  const ChessCharset *charset;
};

G_DEFINE_FINAL_TYPE (ChessReadingBar, chess_reading_bar, ADW_TYPE_BIN)

enum
{
  PROP_ENCODING = 1,
  N_PROPS,
};

static GParamSpec *properties[N_PROPS];

static void
update_visibility (ChessReadingBar *self)
{
  gboolean has_remarks = *gtk_label_get_text (self->remarks) != '\0';

  gtk_widget_set_visible (GTK_WIDGET (self->remarks), has_remarks);
  gtk_widget_set_visible (self->encoding_row, self->charset != NULL);
  gtk_widget_set_visible (GTK_WIDGET (self), has_remarks || self->charset != NULL);
}

static GMenuModel *
menu_new (void)
{
  gsize n_charsets;
  const ChessCharset *charsets = chess_charset_list (&n_charsets);
  GMenu *menu = g_menu_new ();

  for (gsize i = 0; i < n_charsets; i++)
    {
      g_autofree char *title = chess_charset_dup_title (&charsets[i]);
      g_autoptr (GString) label = g_string_new (title);
      g_autoptr (GMenuItem) item = NULL;

      g_string_replace (label, "_", "__", 0);
      item = g_menu_item_new (label->str, NULL);
      g_menu_item_set_action_and_target (item, "reading.encoding", "s", charsets[i].name);
      g_menu_append_item (menu, item);
    }
  return G_MENU_MODEL (menu);
}

static void
chess_reading_bar_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  ChessReadingBar *self = CHESS_READING_BAR (object);

  if (id == PROP_ENCODING)
    g_value_set_static_string (value, self->charset != NULL ? self->charset->name : "");
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
chess_reading_bar_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  const char *name = id == PROP_ENCODING ? g_value_get_string (value) : NULL;

  if (id == PROP_ENCODING)
    chess_reading_bar_set_charset (CHESS_READING_BAR (object),
                                   name != NULL ? chess_charset_find (name, NULL) : NULL);
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
chess_reading_bar_class_init (ChessReadingBarClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->get_property = chess_reading_bar_get_property;
  object_class->set_property = chess_reading_bar_set_property;

  properties[PROP_ENCODING] =
      g_param_spec_string ("encoding", NULL, NULL, "",
                           G_PARAM_READWRITE | G_PARAM_EXPLICIT_NOTIFY | G_PARAM_STATIC_STRINGS);
  g_object_class_install_properties (object_class, N_PROPS, properties);
  gtk_widget_class_install_property_action (widget_class, "reading.encoding", "encoding");

  chess_viewer_class_set_template (widget_class, "reading-bar");
  gtk_widget_class_bind_template_child (widget_class, ChessReadingBar, remarks);
  gtk_widget_class_bind_template_child (widget_class, ChessReadingBar, encoding_row);
  gtk_widget_class_bind_template_child (widget_class, ChessReadingBar, encoding_label);
  gtk_widget_class_bind_template_child (widget_class, ChessReadingBar, encoding_button);
}

static void
chess_reading_bar_init (ChessReadingBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  update_visibility (self);
}

const ChessCharset *
chess_reading_bar_get_charset (ChessReadingBar *self)
{
  return self->charset;
}

void
chess_reading_bar_set_charset (ChessReadingBar *self, const ChessCharset *charset)
{
  g_autofree char *title = NULL;
  g_autofree char *text = NULL;

  if (self->charset == charset)
    return;

  self->charset = charset;
  if (charset != NULL)
    {
      title = chess_charset_dup_title (charset);
      /* Translators: %s is a text encoding, such as "Cyrillic (Windows-1251)". */
      text = g_strdup_printf (_ ("Text read as %s"), title);
      gtk_label_set_text (self->encoding_label, text);
    }
  if (gtk_menu_button_get_menu_model (self->encoding_button) == NULL)
    {
      g_autoptr (GMenuModel) menu = menu_new ();

      gtk_menu_button_set_menu_model (self->encoding_button, menu);
    }
  update_visibility (self);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_ENCODING]);
}

void
chess_reading_bar_show_game (ChessReadingBar *self, const ChessPgnGame *game)
{
  const ChessAlphabet *alphabet = game != NULL ? chess_pgn_game_get_alphabet (game) : NULL;
  const char *note = game != NULL ? chess_pgn_game_get_note (game) : NULL;
  g_autofree char *letters = alphabet != NULL ? chess_alphabet_describe (alphabet) : NULL;
  g_autoptr (GString) text = g_string_new (note);

  /* The note may be about the letters. */
  if (letters != NULL && !g_str_has_suffix (text->str, letters))
    g_string_append_printf (text, "%s%s", note != NULL ? "\n" : "", letters);
  gtk_label_set_text (self->remarks, text->str);
  update_visibility (self);
}
