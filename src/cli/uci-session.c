/* The UCI commands that set things up: the handshake, options and positions. */

#include "cli/uci-session.h"

#include <stdio.h>

#include "config.h"
#include "core/fen.h"

#define MAX_QUOTE_LENGTH 100
#define DEFAULT_ELO 1000
#define RANDOM_SEED "-1"
#define MIB ((size_t) 1 << 20)

/* The weakest opponent but Random, which is only Level 0. */
#define MIN_ELO (chess_opponents[CHESS_OPPONENT_RANDOM + 1].rating)

void
chess_uci_say (const char *format, ...)
{
  g_autofree char *line = NULL;
  va_list arguments;

  va_start (arguments, format);
  line = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  puts (line);
  fflush (stdout);
}

void
chess_uci_complain (const char *problem, const char *text)
{
  g_autofree char *start = g_strndup (text ? text : "", MAX_QUOTE_LENGTH);
  g_autofree char *quote = g_strescape (start, NULL);

  chess_uci_say ("info string %s: \"%s\"", problem, quote);
}

void
chess_uci_signal (ChessUciSignals *signals, int *field, int search)
{
  g_mutex_lock (&signals->mutex);
  g_atomic_int_set (field, search);
  g_cond_signal (&signals->changed);
  g_mutex_unlock (&signals->mutex);
}

static ChessHistory *
new_standard_history (void)
{
  ChessPosition start;

  chess_position_init_standard (&start);
  return chess_history_new (&start);
}

void
chess_uci_session_init (ChessUciSession *self)
{
  *self = (ChessUciSession){
    .history = new_standard_history (),
    .level = CHESS_LEVEL_STRONGEST,
    .elo = DEFAULT_ELO,
    .variety = true,
    .seed = g_random_int (),
  };
  self->opponent = chess_opponent_new (self->seed);
  g_mutex_init (&self->signals.mutex);
  g_cond_init (&self->signals.changed);
}

void
chess_uci_session_clear (ChessUciSession *self)
{
  chess_opponent_free (self->opponent);
  chess_history_free (self->history);
  g_mutex_clear (&self->signals.mutex);
  g_cond_clear (&self->signals.changed);
}

static void
introduce (void)
{
  chess_uci_say ("id name Ficheall " PACKAGE_VERSION "\n"
                 "id author the Ficheall contributors\n"
                 "option name Level type spin default %d min 0 max %d\n"
                 "option name Seed type spin default " RANDOM_SEED " min " RANDOM_SEED " max %d\n"
                 "option name Hash type spin default %zu min 1 max %zu\n"
                 "option name Variety type check default true\n"
                 "option name Ponder type check default false\n"
                 "option name UCI_Chess960 type check default false\n"
                 "option name UCI_LimitStrength type check default false\n"
                 "option name UCI_Elo type spin default %d min %d max %d\n"
                 "uciok",
                 CHESS_LEVEL_STRONGEST, CHESS_LEVEL_STRONGEST, G_MAXINT32,
                 CHESS_SEARCH_TABLE_SIZE / MIB, CHESS_SEARCH_MAX_TABLE_SIZE / MIB, DEFAULT_ELO,
                 MIN_ELO, CHESS_RATING_STRONGEST);
}

/* Joins the words before @end, and moves @words on to those after it. */
static char *
take_until (char ***words, const char *end)
{
  GString *text = g_string_new (NULL);
  char **word = *words;

  for (; *word && g_strcmp0 (*word, end) != 0; word++)
    g_string_append_printf (text, "%s%s", text->len ? " " : "", *word);
  *words = *word ? word + 1 : word;
  return g_string_free (text, FALSE);
}

static void
read_check (const char *value, bool *check)
{
  if (g_ascii_strcasecmp (value, "true") == 0)
    *check = true;
  else if (g_ascii_strcasecmp (value, "false") == 0)
    *check = false;
  else
    chess_uci_complain ("expected true or false", value);
}

static void
set_seed (ChessUciSession *self, const char *value)
{
  if (g_str_equal (value, RANDOM_SEED))
    self->seed = g_random_int ();
  else if (!g_ascii_string_to_unsigned (value, 10, 0, G_MAXUINT64, &self->seed, NULL))
    {
      chess_uci_complain ("Seed must be a whole number", value);
      return;
    }
  chess_opponent_reset (self->opponent, self->seed);
}

static void
set_option (ChessUciSession *self, char **words)
{
  char **rest = words + (g_strcmp0 (words[0], "name") == 0);
  g_autofree char *name = take_until (&rest, "value");
  g_autofree char *value = take_until (&rest, NULL);
  guint64 number;

  if (g_ascii_strcasecmp (name, "Level") == 0)
    {
      if (g_ascii_string_to_unsigned (value, 10, 0, CHESS_LEVEL_STRONGEST, &number, NULL))
        self->level = (int) number;
      else
        chess_uci_complain ("Level must be from 0 to 10", value);
    }
  else if (g_ascii_strcasecmp (name, "UCI_Elo") == 0)
    {
      if (g_ascii_string_to_unsigned (value, 10, MIN_ELO, CHESS_RATING_STRONGEST, &number, NULL))
        self->elo = (int) number;
      else
        chess_uci_complain ("UCI_Elo must be a whole number within its min and max", value);
    }
  else if (g_ascii_strcasecmp (name, "UCI_LimitStrength") == 0)
    read_check (value, &self->limit_strength);
  else if (g_ascii_strcasecmp (name, "Seed") == 0)
    set_seed (self, value);
  else if (g_ascii_strcasecmp (name, "Hash") == 0)
    {
      if (g_ascii_string_to_unsigned (value, 10, 1, G_MAXINT, &number, NULL))
        self->table_size = MIN (number, CHESS_SEARCH_MAX_TABLE_SIZE / MIB) * MIB;
      else
        chess_uci_complain ("Hash must be a number of MiB", value);
    }
  else if (g_ascii_strcasecmp (name, "Variety") == 0)
    read_check (value, &self->variety);
  else if (g_ascii_strcasecmp (name, "UCI_Chess960") == 0)
    read_check (value, &self->chess960);
  else if (g_ascii_strcasecmp (name, "Ponder") != 0)
    chess_uci_complain ("no such option", name);
}

/* Reads the words up to the moves. */
static bool
read_start (const ChessUciSession *self, char ***words, ChessPosition *start)
{
  g_autofree char *text = take_until (words, "moves");

  if (g_str_equal (text, "startpos"))
    {
      if (self->chess960)
        chess_position_init_chess960 (start, 518);
      else
        chess_position_init_standard (start);
      return true;
    }
  if (g_str_has_prefix (text, "fen ") &&
      chess_position_parse_fen (start, text + strlen ("fen "), self->chess960, NULL))
    return true;

  chess_uci_complain ("position not changed; expected startpos or the FEN of a legal position",
                      text);
  return false;
}

/* A null move starts a new history, since nothing before it can be repeated. */
static bool
play (ChessHistory **history, const char *text)
{
  ChessPosition position = *chess_history_get_current (*history);
  ChessMove move;

  if (g_str_equal (text, "0000") && !chess_setup_checkers (&position.setup))
    {
      chess_setup_pass (&position.setup);
      chess_history_free (*history);
      *history = chess_history_new (&position);
      return true;
    }
  if (chess_setup_parse_move (&position.setup, text, &move) != CHESS_NOTATION_OK)
    return false;
  chess_history_push (*history, move);
  return true;
}

static void
set_position (ChessUciSession *self, char **words)
{
  ChessHistory *history;
  ChessPosition start;

  if (!read_start (self, &words, &start))
    return;

  history = chess_history_new (&start);
  for (; *words; words++)
    if (!play (&history, *words))
      {
        chess_uci_complain ("position not changed; illegal move", *words);
        chess_history_free (history);
        return;
      }
  chess_history_free (self->history);
  self->history = history;
}

/* Each game has a seed of its own, so that a match is repeatable but its games differ. */
static void
start_game (ChessUciSession *self)
{
  self->seed += G_GUINT64_CONSTANT (1) << 32;
  chess_opponent_reset (self->opponent, self->seed);
  chess_history_free (self->history);
  self->history = new_standard_history ();
}

void
chess_uci_session_obey (ChessUciSession *self, char **words)
{
  if (g_str_equal (words[0], "uci"))
    introduce ();
  else if (g_str_equal (words[0], "isready"))
    chess_uci_say ("readyok");
  else if (g_str_equal (words[0], "setoption"))
    set_option (self, words + 1);
  else if (g_str_equal (words[0], "ucinewgame"))
    start_game (self);
  else if (g_str_equal (words[0], "position"))
    set_position (self, words + 1);
  else if (g_str_equal (words[0], "go"))
    chess_uci_session_go (self, words + 1);
}
