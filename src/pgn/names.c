#include "pgn/names.h"

#include "words/dates.h"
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
chess_pgn_name_date (const char *date)
{
  g_autoptr (GString) text = g_string_new (date);
  g_autoptr (GDateTime) noon = NULL;

  if (g_regex_match_simple ("^[0-9]{4}(\\.[0-9]{2}){2}$", text->str, G_REGEX_DOLLAR_ENDONLY, 0))
    noon = g_date_time_new_local ((int) g_ascii_strtoll (date, NULL, 10),
                                  (int) g_ascii_strtoll (date + 5, NULL, 10),
                                  (int) g_ascii_strtoll (date + 8, NULL, 10), 12, 0, 0);
  if (noon != NULL)
    return chess_name_date (g_date_time_to_unix (noon));

  g_string_replace (text, ".??", "", 0);
  return g_strdup (text->str);
}

char *
chess_pgn_name_occasion (const char *event, const char *detail)
{
  GString *text = g_string_new (event);

  if (is_given (detail))
    {
      g_string_append (text, text->len > 0 ? " · " : "");
      g_string_append (text, detail);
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

char *
chess_pgn_name_eval (ChessPgnEval eval)
{
  int tenths = (ABS (eval.centipawns) + 5) / 10;
  const char *sign = eval.centipawns < 0 ? "−" : "+";

  if (eval.mate != 0)
    return g_strdup_printf ("#%s%d", eval.mate < 0 ? "−" : "", ABS (eval.mate));
  return g_strdup_printf ("%s%d.%d", tenths > 0 ? sign : "", tenths / 10, tenths % 10);
}

char *
chess_pgn_name_clock (int seconds)
{
  if (seconds < 3600)
    return g_strdup_printf ("%d:%02d", seconds / 60, seconds % 60);
  return g_strdup_printf ("%d:%02d:%02d", seconds / 3600, seconds / 60 % 60, seconds % 60);
}

char *
chess_pgn_tidy_date (const char *text)
{
  g_auto (GStrv) parts = NULL;
  GString *date;

  if (!g_regex_match_simple ("^[0-9]{4}([-./][0-9]{1,2}){0,2}$", text, G_REGEX_DOLLAR_ENDONLY, 0))
    return g_strdup (text);

  parts = g_strsplit_set (text, "-./", -1);
  date = g_string_new (parts[0]);
  for (guint i = 1; i < 3; i++)
    {
      const char *part = i < g_strv_length (parts) ? parts[i] : "??";

      g_string_append_printf (date, ".%s%s", part[1] == '\0' ? "0" : "", part);
    }
  return g_string_free (date, FALSE);
}
