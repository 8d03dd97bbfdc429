#include <glib/gi18n.h>

#include "tournament/trf-player.h"
#include "tournament/trf.h"
#include "words/encoding.h"

/* What a line says that can be checked only once all have been read. */
typedef struct
{
  int line;
  ChessEntrant *entrant;
  int half_points;
  int absent; /* with no entrant: the number of someone who will miss the next round */
} Claim;

typedef struct
{
  ChessTournament *tournament;
  GArray *claims;
  int line;
} Reader;

static gboolean
read_rounds (Reader *self, const char *value, GError **error)
{
  self->tournament->n_rounds = chess_trf_parse_number (value);
  return (self->tournament->n_rounds >= 1 &&
          self->tournament->n_rounds <= CHESS_TOURNAMENT_MAX_ROUNDS) ||
         chess_trf_fail (error, _ ("A tournament can have from 1 to %d rounds."),
                         CHESS_TOURNAMENT_MAX_ROUNDS);
}

static gboolean
read_bye (Reader *self, const char *value, GError **error)
{
  g_autofree char *word = g_strndup (value, strcspn (value, " "));
  int half_points = chess_trf_parse_half_points (word);

  self->tournament->bye_half_points = half_points;
  return (half_points >= 0 && half_points <= 2) ||
         chess_trf_fail (error, _ ("A bye can be worth 0, 0.5 or 1."));
}

static gboolean
read_absent (Reader *self, const char *value, GError **error)
{
  g_auto (GStrv) words = g_strsplit_set (value, " \t,", -1);

  for (char **word = words; *word != NULL; word++)
    if (**word != '\0')
      {
        Claim claim = { self->line, .absent = chess_trf_parse_number (*word) };

        if (claim.absent < 0)
          return chess_trf_fail (error, _ ("This line may hold only starting numbers."));
        g_array_append_val (self->claims, claim);
      }
  return TRUE;
}

static gboolean
read_player (Reader *self, const char *line, GError **error)
{
  Claim claim = { self->line };

  claim.entrant = chess_trf_read_player (self->tournament, line, &claim.half_points, error);
  g_array_append_val (self->claims, claim);
  return claim.entrant != NULL;
}

static gboolean
read_line (Reader *self, const char *line, GError **error)
{
  ChessTournament *tournament = self->tournament;
  g_autofree char *code = g_ascii_strup (line, 3);
  g_autofree char *value = NULL, *small = NULL;

  if (strlen (code) < 3 || !g_str_is_ascii (code))
    return TRUE;
  if (g_str_equal (code, "001"))
    return read_player (self, line, error);

  value = g_strstrip (g_utf8_normalize (line + 3, -1, G_NORMALIZE_ALL_COMPOSE));
  small = g_ascii_strdown (value, -1);
  if (g_str_equal (code, "XXR") || g_str_equal (code, "142"))
    return read_rounds (self, value, error);
  if (g_str_equal (code, "XXZ"))
    return read_absent (self, value, error);
  if (g_str_equal (code, "BBU"))
    return read_bye (self, value, error);
  if (g_str_equal (code, "XXS"))
    return strstr (small, "pab=") == NULL || read_bye (self, strstr (small, "pab=") + 4, error);

  if (g_str_equal (code, "012"))
    {
      g_free (tournament->name);
      tournament->name = g_strstrip (g_strdup (line + 3));
    }
  else if (g_str_equal (code, "XXC") || g_str_equal (code, "152"))
    tournament->black_first = strstr (small, "black1") != NULL || g_str_equal (small, "b");
  else if (g_str_equal (code, "092"))
    tournament->system = g_regex_match_simple ("robin|berger|all.?play.?all", small, 0, 0)
                             ? CHESS_TOURNAMENT_ALL_PLAY_ALL
                             : CHESS_TOURNAMENT_SWISS;
  else if (g_regex_match_simple ("^\\s+001 ", line, 0, 0))
    return read_player (self, strstr (line, "001"), error);
  else if (!g_str_equal (code, "062") && g_ascii_isdigit (*code))
    g_ptr_array_add (tournament->other_lines, g_strchomp (g_strdup (line)));
  return TRUE;
}

/* An arbiter may give two players less than a point between them, but never more. */
static gboolean
results_agree (const ChessTournament *tournament, ChessRoundResult one, ChessRoundResult other)
{
  return (one == CHESS_ROUND_PENDING) == (other == CHESS_ROUND_PENDING) &&
         chess_round_result_is_played (one) == chess_round_result_is_played (other) &&
         chess_tournament_score_result (tournament, one) +
                 chess_tournament_score_result (tournament, other) <=
             2;
}

static gboolean
check_game (const ChessTournament *tournament,
            const ChessEntrant *entrant,
            int round,
            GError **error)
{
  const ChessRoundEntry *entry = &entrant->rounds[round], *other;
  const ChessEntrant *opponent = chess_tournament_find_entrant (tournament, entry->opponent);

  if (opponent == NULL)
    return chess_trf_fail (error,
                           _ ("Round %d is against number %d, but no player has that number."),
                           round + 1, entry->opponent);
  if (opponent == entrant)
    return chess_trf_fail (error, _ ("In round %d this player is their own opponent."), round + 1);

  other = &opponent->rounds[round];
  if (other->opponent != entrant->number)
    return chess_trf_fail (error,
                           _ ("Round %d is against number %d, whose line does not have that game."),
                           round + 1, entry->opponent);
  if (!results_agree (tournament, entry->result, other->result))
    return chess_trf_fail (error,
                           _ ("Round %d is against number %d, whose line gives another result."),
                           round + 1, entry->opponent);
  if (chess_round_result_is_played (entry->result) && entry->white == other->white)
    return chess_trf_fail (error,
                           _ ("Round %d is against number %d, whose line gives the same colour."),
                           round + 1, entry->opponent);
  return TRUE;
}

static gboolean
check_games (Reader *self, const Claim *claim, int n_rounds, GError **error)
{
  for (int round = 0; claim->entrant != NULL && round < n_rounds; round++)
    if (claim->entrant->rounds[round].opponent != 0 &&
        !check_game (self->tournament, claim->entrant, round, error))
      return FALSE;
  return TRUE;
}

/* A forfeit may come without colours, but needs them once its result is corrected. */
static void
give_colors (ChessTournament *tournament)
{
  for (guint i = 0; i < tournament->entrants->len; i++)
    for (int round = 0; round < CHESS_TOURNAMENT_MAX_ROUNDS; round++)
      {
        ChessRoundEntry *entry = &((ChessEntrant *) tournament->entrants->pdata[i])->rounds[round];
        const ChessEntrant *opponent = chess_tournament_find_entrant (tournament, entry->opponent);

        if (opponent != NULL)
          entry->white = !opponent->rounds[round].white;
      }
}

/* Programs differ on whether a bye that is set ahead is in the points yet. */
static gboolean
check_points (Reader *self, const Claim *claim, int n_rounds, GError **error)
{
  if (claim->entrant == NULL || claim->half_points == CHESS_TRF_NO_POINTS)
    return TRUE;

  for (int rounds = n_rounds; rounds <= CHESS_TOURNAMENT_MAX_ROUNDS; rounds++)
    if (chess_tournament_score_entrant (self->tournament, claim->entrant, rounds) ==
        claim->half_points)
      return TRUE;
  return chess_trf_fail (
      error, _ ("The points are given as %g, but the results add up to %g."),
      claim->half_points / 2.0,
      chess_tournament_score_entrant (self->tournament, claim->entrant, n_rounds) / 2.0);
}

static gboolean
mark_absent (Reader *self, const Claim *claim, int round, GError **error)
{
  ChessEntrant *entrant = chess_tournament_find_entrant (self->tournament, claim->absent);

  if (claim->entrant != NULL || round == CHESS_TOURNAMENT_MAX_ROUNDS)
    return TRUE;
  if (entrant == NULL)
    return chess_trf_fail (error, _ ("No player has the number %d."), claim->absent);
  if (entrant->rounds[round].result == CHESS_ROUND_NONE)
    entrant->rounds[round].result = CHESS_ROUND_ZERO_BYE;
  return TRUE;
}

static gboolean
check_claims (Reader *self,
              gboolean (*check) (Reader *self, const Claim *claim, int n_rounds, GError **error),
              GError **error)
{
  int n_rounds = chess_tournament_count_rounds (self->tournament);

  for (guint i = 0; i < self->claims->len; i++)
    {
      const Claim *claim = &g_array_index (self->claims, Claim, i);

      self->line = claim->line;
      if (!check (self, claim, n_rounds, error))
        return FALSE;
    }
  return TRUE;
}

static gboolean
read_lines (Reader *self, const char *text, GError **error)
{
  for (self->line = 1; *text != '\0'; self->line++)
    {
      gsize length = strcspn (text, "\r\n\x1a");
      g_autofree char *line = g_strndup (text, length);

      if (!read_line (self, line, error))
        return FALSE;
      text += length;
      text += g_str_has_prefix (text, "\r\n") ? 2 : *text != '\0';
    }
  return TRUE;
}

ChessTournament *
chess_trf_parse (const char *text, GError **error)
{
  g_autoptr (ChessTournament) tournament = chess_tournament_new ("", CHESS_TOURNAMENT_SWISS, 0);
  g_autoptr (GArray) claims = g_array_new (FALSE, FALSE, sizeof (Claim));
  g_autoptr (GError) fault = NULL;
  Reader reader = { tournament, claims };

  if (!read_lines (&reader, text, &fault) || !check_claims (&reader, check_games, &fault) ||
      !check_claims (&reader, check_points, &fault) || !check_claims (&reader, mark_absent, &fault))
    chess_trf_fail (error, _ ("Line %d: %s"), reader.line, fault->message);
  else if (tournament->entrants->len == 0)
    chess_trf_fail (
        error, _ ("This is not a tournament file: no line starts with 001, as a player’s does."));
  else
    {
      give_colors (tournament);
      return g_steal_pointer (&tournament);
    }
  return NULL;
}

ChessTournament *
chess_trf_load (GFile *file, GError **error)
{
  g_autoptr (GFileInputStream) stream = g_file_read (file, NULL, error);
  g_autoptr (GString) bytes = g_string_sized_new (CHESS_TRF_MAX_BYTES + 1);
  g_autofree char *text = NULL;
  g_autofree char *limit = g_format_size (CHESS_TRF_MAX_BYTES);
  gsize size;

  if (stream == NULL || !g_input_stream_read_all (G_INPUT_STREAM (stream), bytes->str,
                                                  CHESS_TRF_MAX_BYTES + 1, &size, NULL, error))
    return NULL;
  if (size > CHESS_TRF_MAX_BYTES)
    {
      /* Translators: %s is a size, such as "4.0 MB". */
      chess_trf_fail (error, _ ("A tournament file cannot be larger than %s."), limit);
      return NULL;
    }

  text = chess_encoding_decode (bytes->str, size);
  return chess_trf_parse (text != NULL ? text : "", error);
}
