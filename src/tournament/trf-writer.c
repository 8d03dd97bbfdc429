#include "tournament/pairing.h"
#include "tournament/standings.h"
#include "tournament/trf-columns.h"
#include "tournament/trf.h"

#define END "\r\n"

/* Nothing in a name may start a new line. */
static gunichar
get_printable (const char *text)
{
  gunichar c = g_utf8_get_char (text);

  return g_unichar_iscntrl (c) || g_unichar_isspace (c) ? ' ' : c;
}

static void
put_text (gunichar *line, ChessTrfColumn column, const char *text)
{
  for (int i = 0; i < column.width; i++)
    {
      line[column.start + i] = *text != '\0' ? get_printable (text) : ' ';
      if (*text != '\0')
        text = g_utf8_next_char (text);
    }
}

static void
put_number (gunichar *line, ChessTrfColumn column, int number)
{
  g_autofree char *text = g_strdup_printf ("%*.0d", column.width, number);

  put_text (line, column, text);
}

static void
write_round (GString *out, const ChessRoundEntry *entry, gboolean paired)
{
  char result = (entry->unrated ? CHESS_TRF_UNRATED_RESULTS : CHESS_TRF_RESULTS)[entry->result];

  if (entry->opponent != 0)
    g_string_append_printf (out, "  %4d %c %c", entry->opponent, entry->white ? 'w' : 'b', result);
  else if (entry->result != CHESS_ROUND_NONE || paired)
    g_string_append_printf (out, "  0000 - %c", entry->result != CHESS_ROUND_NONE ? result : 'Z');
  else
    g_string_append_printf (out, "%*s", CHESS_TRF_ROUND_WIDTH, "");
}

static void
write_player (GString *out, const ChessTournamentStanding *standing, int n_rounds, int end)
{
  const ChessEntrant *entrant = standing->entrant;
  gunichar line[CHESS_TRF_FIRST_ROUND - 2];
  char points[G_ASCII_DTOSTR_BUF_SIZE];

  put_text (line, (ChessTrfColumn){ 0, G_N_ELEMENTS (line) },
            entrant->line != NULL ? entrant->line : "001");
  put_number (line, chess_trf_number, entrant->number);
  put_text (line, chess_trf_name, entrant->name);
  put_number (line, chess_trf_rating, CLAMP (entrant->rating, 0, 9999));
  put_text (line, chess_trf_points,
            g_ascii_formatd (points, sizeof points, "%4.1f", standing->points));
  put_number (line, chess_trf_place, standing->place);
  for (gsize i = 0; i < G_N_ELEMENTS (line); i++)
    g_string_append_unichar (out, line[i]);

  while (end > n_rounds && entrant->rounds[end - 1].result == CHESS_ROUND_NONE)
    end--;
  for (int round = 0; round < end; round++)
    write_round (out, &entrant->rounds[round], round < n_rounds);
  g_string_append (out, END);
}

static void
write_head (GString *out, const ChessTournament *tournament)
{
  g_string_append (out, "012 ");
  for (const char *c = tournament->name; c != NULL && *c != '\0'; c = g_utf8_next_char (c))
    g_string_append_unichar (out, get_printable (c));
  g_string_append_printf (out, END "062 %u" END "092 Individual: %s" END, tournament->entrants->len,
                          tournament->system == CHESS_TOURNAMENT_SWISS ? "Swiss-System"
                                                                       : "Round-Robin");
  for (guint i = 0; i < tournament->other_lines->len; i++)
    g_string_append_printf (out, "%s" END, (char *) tournament->other_lines->pdata[i]);

  if (tournament->n_rounds > 0)
    g_string_append_printf (out, "XXR %d" END, tournament->n_rounds);
  g_string_append_printf (out, "XXC %s" END, tournament->black_first ? "black1" : "white1");
  if (tournament->bye_half_points != 2)
    g_string_append_printf (out, "XXS PAB=0.%d" END, 5 * tournament->bye_half_points);
}

/* The round after the last has no column, but who is away matters if play goes on after all. */
static void
write_absent (GString *out, const ChessTournament *tournament, int round)
{
  g_autoptr (GString) numbers = g_string_new (NULL);

  for (guint i = 0; round < CHESS_TOURNAMENT_MAX_ROUNDS && i < tournament->entrants->len; i++)
    {
      const ChessEntrant *entrant = tournament->entrants->pdata[i];

      if (entrant->rounds[round].result != CHESS_ROUND_NONE)
        g_string_append_printf (numbers, " %d", entrant->number);
    }
  if (numbers->len > 0)
    g_string_append_printf (out, "XXZ%s" END, numbers->str);
}

static int
compare_numbers (gconstpointer a, gconstpointer b)
{
  return ((const ChessTournamentStanding *) a)->entrant->number -
         ((const ChessTournamentStanding *) b)->entrant->number;
}

char *
chess_trf_write (const ChessTournament *tournament)
{
  g_autoptr (GArray) standings = chess_tournament_list_standings (tournament);
  int n_rounds = chess_tournament_count_rounds (tournament);
  int end = MAX (n_rounds, chess_tournament_count_planned_rounds (tournament));
  GString *out = g_string_new (NULL);

  write_head (out, tournament);
  if (n_rounds == end)
    write_absent (out, tournament, n_rounds);
  g_array_sort (standings, compare_numbers);
  for (guint i = 0; i < standings->len; i++)
    write_player (out, &g_array_index (standings, ChessTournamentStanding, i), n_rounds, end);
  return g_string_free (out, FALSE);
}
