/* What the classes of this folder share. */

#include "ui/viewer/screen.h"

#include "core/fen.h"
#include "ui/widgets/board-layout.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/message-line.h"
#include "ui/widgets/style.h"
#include "ui/widgets/tool-button.h"
#include "words/names.h"

#define PREFIX "/io/github/ficheall/Ficheall/viewer/"

void
chess_viewer_class_set_template (GtkWidgetClass *klass, const char *name)
{
  static gboolean prepared;
  g_autofree char *path = g_strconcat (PREFIX, name, ".ui", NULL);

  if (!prepared)
    {
      chess_load_style (PREFIX "viewer.css");
      g_type_ensure (CHESS_TYPE_BOARD);
      g_type_ensure (CHESS_TYPE_BOARD_LAYOUT);
      g_type_ensure (CHESS_TYPE_MESSAGE_LINE);
      g_type_ensure (CHESS_TYPE_TOOL_BUTTON);
      prepared = TRUE;
    }
  gtk_widget_class_set_template_from_resource (klass, path);
}

guint
chess_viewer_class_add_signal (gpointer klass, const char *name, gboolean has_pointer)
{
  return g_signal_new (name, G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                       G_TYPE_NONE, has_pointer ? 1 : 0, G_TYPE_POINTER);
}

void
chess_viewer_copy_fen (GtkWidget *widget, const ChessSetup *setup)
{
  char fen[CHESS_FEN_SIZE];

  chess_copy_text (widget, chess_setup_write_fen (setup, fen));
}

static gboolean
is_given (const char *text)
{
  return text != NULL && *text != '\0';
}

char *
chess_viewer_name_players (const char *white, const char *black)
{
  if (!is_given (white) && !is_given (black))
    return NULL;
  return g_strconcat (is_given (white) ? white : chess_name_color (CHESS_WHITE), " – ",
                      is_given (black) ? black : chess_name_color (CHESS_BLACK), NULL);
}

char *
chess_viewer_name_occasion (const char *event, const char *date)
{
  GString *text = g_string_new (event);

  if (is_given (date))
    {
      g_string_append (text, text->len > 0 ? " · " : "");
      g_string_append (text, date);
      g_string_replace (text, ".??", "", 0);
    }
  return g_string_free (text, FALSE);
}

const char *
chess_viewer_name_result (ChessResult result)
{
  static const char *const names[] = { "", "1–0", "0–1", "½–½" };

  return names[result];
}
