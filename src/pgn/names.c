#include "pgn/names.h"

#include "words/names.h"
#include "words/plain.h"

static gboolean
is_given (const char *text)
{
  return text != NULL && *text != '\0';
}

char *
chess_pgn_name_players (const char *white, const char *black)
{
  GString *text;

  if (!is_given (white) && !is_given (black))
    return NULL;
  text = g_string_new (is_given (white) ? white : chess_name_color (CHESS_WHITE));
  g_string_append (text, " – ");
  g_string_append (text, is_given (black) ? black : chess_name_color (CHESS_BLACK));
  chess_remove_direction_overrides (text);
  return g_string_free (text, FALSE);
}

char *
chess_pgn_name_occasion (const char *event, const char *date)
{
  GString *text = g_string_new (event);

  if (is_given (date))
    {
      g_string_append (text, text->len > 0 ? " · " : "");
      g_string_append (text, date);
      g_string_replace (text, ".??", "", 0);
    }
  chess_remove_direction_overrides (text);
  return g_string_free (text, FALSE);
}

const char *
chess_pgn_name_result (ChessResult result)
{
  static const char *const names[] = { "", "1–0", "0–1", "½–½" };

  return names[result];
}
