#include "tournament/trf-player.h"

#include <glib/gi18n.h>

#include "tournament/trf-columns.h"

#define TAB_WIDTH 8

gboolean
chess_trf_fail (GError **error, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_propagate_error (error,
                     g_error_new_valist (CHESS_TOURNAMENT_ERROR, CHESS_TOURNAMENT_ERROR_BAD_FILE,
                                         format, arguments));
  va_end (arguments);
  return FALSE;
}

int
chess_trf_parse_number (const char *text)
{
  g_autofree char *digits = g_strstrip (g_strdup (text));
  guint64 number;

  return g_ascii_string_to_unsigned (digits, 10, 0, 9999, &number, NULL) ? (int) number : -1;
}

int
chess_trf_parse_half_points (const char *text)
{
  g_autoptr (GString) number = g_string_new (text);
  double value;
  char *end;

  g_string_replace (number, "½", ".5", 1);
  g_string_replace (number, ",", ".", 1);
  value = 2 * g_ascii_strtod (g_strstrip (number->str), &end);
  return end > number->str && *end == '\0' && value >= 0 && value < 9999 && value == (int) value
             ? (int) value
             : -1;
}

static char *
dup_column (const char *line, ChessTrfColumn column)
{
  glong length = g_utf8_strlen (line, -1);

  return g_strstrip (g_utf8_substring (line, MIN (column.start, length),
                                       MIN (column.start + column.width, length)));
}

/* Undoes what a word processor does to spaces and dashes. */
static char *
dup_plain (const char *line)
{
  GString *plain = g_string_new (NULL);

  for (int column = 0; *line != '\0'; line = g_utf8_next_char (line))
    {
      gunichar c = g_utf8_get_char (line);

      if (column >= CHESS_TRF_FIRST_ROUND &&
          (c == 0x2212 || g_unichar_type (c) == G_UNICODE_DASH_PUNCTUATION))
        c = '-';
      else if (column >= CHESS_TRF_FIRST_ROUND && c == 0xbd)
        c = '=';
      do
        g_string_append_unichar (plain, g_unichar_isspace (c) ? ' ' : c);
      while (++column % TAB_WIDTH != 0 && c == '\t');
    }
  return g_strchomp (g_string_free (plain, FALSE));
}

static gboolean
parse_result (ChessRoundEntry *entry, char letter)
{
  for (entry->result = CHESS_ROUND_PENDING; entry->result <= CHESS_ROUND_ZERO_BYE; entry->result++)
    if (CHESS_TRF_RESULTS[entry->result] == letter ||
        CHESS_TRF_UNRATED_RESULTS[entry->result] == letter)
      {
        entry->unrated = CHESS_TRF_RESULTS[entry->result] != letter;
        return TRUE;
      }
  return FALSE;
}

/* Older programs write a bye as a result against nobody. */
static ChessRoundResult
as_bye (ChessRoundResult result)
{
  static const ChessRoundResult byes[] = {
    [CHESS_ROUND_PENDING] = CHESS_ROUND_NONE,
    [CHESS_ROUND_WIN] = CHESS_ROUND_FULL_BYE,
    [CHESS_ROUND_DRAW] = CHESS_ROUND_HALF_BYE,
    [CHESS_ROUND_LOSS] = CHESS_ROUND_ZERO_BYE,
    [CHESS_ROUND_FORFEIT_WIN] = CHESS_ROUND_FULL_BYE,
    [CHESS_ROUND_FORFEIT_LOSS] = CHESS_ROUND_ZERO_BYE,
  };

  return result < G_N_ELEMENTS (byes) ? byes[result] : result;
}

/* @text starts two columns before the opponent's number. */
static gboolean
read_round (ChessRoundEntry *entry, const char *text, int round, GError **error)
{
  g_autofree char *whole = dup_column (text, (ChessTrfColumn){ 0, CHESS_TRF_ROUND_WIDTH });
  g_autofree char *opponent = dup_column (text, (ChessTrfColumn){ 0, 7 });
  g_autofree char *color = dup_column (text, (ChessTrfColumn){ 7, 2 });
  g_autofree char *result = dup_column (text, (ChessTrfColumn){ 9, 1 });
  char side = g_ascii_tolower (*color);

  entry->opponent = *opponent != '\0' ? chess_trf_parse_number (opponent) : 0;
  entry->white = side == 'w';
  if (entry->opponent < 0 || strlen (color) > 1 || strchr ("wb-", side) == NULL)
    return chess_trf_fail (
        error,
        /* Translators: the letters w and b stay as they are. */
        _ ("Round %d has “%s”, but needs an opponent’s number, w or b, and a result, each in its own column."),
        round + 1, whole);
  if (!parse_result (entry, *result != '\0' && *result != '*' ? g_ascii_toupper (*result) : ' '))
    return chess_trf_fail (error, _ ("Round %d has “%s”, which is not a result."), round + 1,
                           result);

  if (entry->opponent == 0)
    *entry = (ChessRoundEntry){ as_bye (entry->result) };
  else if (entry->result >= CHESS_ROUND_PAIRING_BYE)
    return chess_trf_fail (error, _ ("Round %d has both a bye and an opponent."), round + 1);
  else if (chess_round_result_is_played (entry->result) && side != 'w' && side != 'b')
    return chess_trf_fail (error, _ ("The game of round %d has no colour."), round + 1);
  return TRUE;
}

static gboolean
read_columns (ChessEntrant *entrant, const char *line, int *half_points, GError **error)
{
  g_autofree char *number =
      dup_column (line, (ChessTrfColumn){ chess_trf_number.start - 1, chess_trf_number.width + 2 });
  g_autofree char *rating =
      dup_column (line, (ChessTrfColumn){ chess_trf_rating.start, chess_trf_rating.width + 1 });
  g_autofree char *points =
      dup_column (line, (ChessTrfColumn){ chess_trf_points.start, chess_trf_points.width + 1 });
  glong length = g_utf8_strlen (line, -1), start = CHESS_TRF_FIRST_ROUND - 2;

  *entrant = (ChessEntrant){ .number = chess_trf_parse_number (number),
                             .rating = *rating != '\0' ? chess_trf_parse_number (rating) : 0 };
  *half_points = *points != '\0' ? chess_trf_parse_half_points (points) : CHESS_TRF_NO_POINTS;
  if (entrant->number < 1)
    return chess_trf_fail (error, _ ("Columns 5 to 8 need a starting number, not “%s”."), number);
  if (entrant->rating < 0)
    return chess_trf_fail (error, _ ("Columns 49 to 52 need a rating or nothing, not “%s”."),
                           rating);
  if (*points != '\0' && *half_points < 0)
    return chess_trf_fail (error, _ ("Columns 81 to 84 need the player’s points, not “%s”."),
                           points);

  for (int round = 0; start < length; round++, start += CHESS_TRF_ROUND_WIDTH)
    {
      if (round == CHESS_TOURNAMENT_MAX_ROUNDS)
        return chess_trf_fail (error, _ ("A tournament can have from 1 to %d rounds."),
                               CHESS_TOURNAMENT_MAX_ROUNDS);
      if (!read_round (&entrant->rounds[round], g_utf8_offset_to_pointer (line, start), round,
                       error))
        return FALSE;
    }
  return TRUE;
}

/* Some programs pad a name by bytes, which leaves the rest of the line too far left. This is the
 * line with the missing spaces, or NULL if its name has no need of them. */
static char *
dup_realigned (const char *line)
{
  int end = chess_trf_name.start + chess_trf_name.width;
  g_autofree char *head = g_strndup (line, end);

  if ((int) strlen (line) <= end || !g_utf8_validate (head, -1, NULL) || g_str_is_ascii (head))
    return NULL;
  return g_strdup_printf ("%s%*s%s", head, end - (int) g_utf8_strlen (head, -1), "", line + end);
}

static gboolean
has_points_in_place (const char *line)
{
  g_autofree char *stop = dup_column (line, (ChessTrfColumn){ chess_trf_points.start + 2, 1 });

  return *stop == '.' || *stop == ',';
}

/* The full stop of the points tells whether accents have moved the columns, either way. */
static char *
dup_aligned (const char *line)
{
  g_autofree char *plain = dup_plain (line), *padded = dup_realigned (plain);
  g_autofree char *composed = g_utf8_normalize (plain, -1, G_NORMALIZE_NFC);
  const char *const readings[] = { plain, composed, padded };

  for (gsize i = 0; i < G_N_ELEMENTS (readings); i++)
    if (readings[i] != NULL && has_points_in_place (readings[i]))
      return g_strdup (readings[i]);
  return g_steal_pointer (&plain);
}

ChessEntrant *
chess_trf_read_player (ChessTournament *tournament,
                       const char *text,
                       int *half_points,
                       GError **error)
{
  g_autofree char *line = dup_aligned (text), *name = NULL;
  ChessEntrant read, *entrant;

  if (!read_columns (&read, line, half_points, error))
    return NULL;

  name = dup_column (line, chess_trf_name);
  entrant = chess_tournament_add_entrant (tournament, read.number, name, read.rating);
  if (entrant != NULL)
    {
      memcpy (entrant->rounds, read.rounds, sizeof read.rounds);
      entrant->line = g_strdup (line);
    }
  else if (chess_tournament_find_entrant (tournament, read.number) != NULL)
    chess_trf_fail (error, _ ("Another player already has the number %d."), read.number);
  else
    chess_trf_fail (error, _ ("A tournament can have at most %d players."),
                    CHESS_TOURNAMENT_MAX_PLAYERS);
  return entrant;
}
