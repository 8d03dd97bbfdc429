/* The UCI command `go`: its limits, the clock, `info` lines and the answer. */

#include "cli/uci-session.h"

/* Spent when every limit given was unreadable, so that an answer still comes. */
#define FALLBACK_MILLISECONDS 1000

typedef enum
{
  WTIME,
  BTIME,
  WINC,
  BINC,
  MOVESTOGO,
  MOVETIME,
  DEPTH,
  NODES,
  MATE,
  N_NUMBERS,
} Number;

static const char *const number_names[N_NUMBERS] = {
  "wtime", "btime", "winc", "binc", "movestogo", "movetime", "depth", "nodes", "mate",
};

typedef struct
{
  ChessUciSignals *signals;
  int id;
  const ChessSetup *setup;
  int numbers[N_NUMBERS]; /* at least 1 when given, else 0 */
  bool infinite, pondering, garbled, endless;
  ChessMoveList only;

  /* Microseconds. The clock starts again on `ponderhit`. */
  gint64 started, clock_started;
  gint64 soft_limit, hard_limit; /* for starting an iteration, and for all; 0 for none */

  ChessSearchResult latest;
} Go;

static bool
is_signalled (const Go *go, int *field)
{
  return g_atomic_int_get (field) >= go->id;
}

/* Reads the word at @words and what belongs to it. Returns the number of words used. */
static int
read_argument (Go *go, char **words)
{
  ChessMove move;
  gint64 value;

  for (Number number = 0; number < N_NUMBERS; number++)
    if (g_str_equal (words[0], number_names[number]) && words[1] &&
        g_ascii_string_to_signed (words[1], 10, G_MININT64, G_MAXINT64, &value, NULL))
      {
        bool may_be_none = number == WINC || number == BINC || number == MOVESTOGO;

        go->numbers[number] = (int) CLAMP (value, may_be_none ? 0 : 1, G_MAXINT);
        return 2;
      }

  if (g_str_equal (words[0], "infinite"))
    go->infinite = true;
  else if (g_str_equal (words[0], "ponder"))
    go->pondering = true;
  else if (go->only.count < CHESS_MAX_MOVES &&
           chess_setup_parse_move (go->setup, words[0], &move) == CHESS_NOTATION_OK)
    go->only.moves[go->only.count++] = move;
  else if (!g_str_equal (words[0], "searchmoves"))
    {
      chess_uci_complain ("ignored in go", words[0]);
      go->garbled = true;
    }
  return 1;
}

static void
plan_time (Go *go)
{
  const int *numbers = go->numbers;
  ChessColor turn = go->setup->turn;
  int remaining = numbers[WTIME + turn] ? numbers[WTIME + turn] : numbers[BTIME - turn];
  bool counted = numbers[DEPTH] || numbers[NODES] || numbers[MATE];

  if (go->infinite)
    return;
  if (remaining)
    {
      gint64 share = chess_time_for_move (remaining, numbers[WINC + turn], numbers[MOVESTOGO]);

      go->soft_limit = chess_setup_count_moves (go->setup) == 1 ? 1 : share * 600;
      go->hard_limit = share * 1500;
    }
  if (numbers[MOVETIME] && (!remaining || (gint64) numbers[MOVETIME] * 1000 < go->hard_limit))
    go->hard_limit = (gint64) numbers[MOVETIME] * 1000 - 500;
  if (go->garbled && !go->hard_limit && !counted)
    go->hard_limit = FALLBACK_MILLISECONDS * 1000;
  go->endless = !go->hard_limit && !counted;
}

static bool
has_used (Go *go, gint64 limit)
{
  if (go->pondering && is_signalled (go, &go->signals->ponder_hit))
    {
      go->pondering = false;
      go->clock_started = g_get_monotonic_time ();
    }
  return limit && !go->pondering && g_get_monotonic_time () - go->clock_started >= limit;
}

static bool
must_stop (void *data)
{
  Go *go = data;

  return has_used (go, go->hard_limit) || is_signalled (go, &go->signals->stopped) ||
         ((go->infinite || go->pondering || go->endless) &&
          is_signalled (go, &go->signals->abandoned));
}

static bool
report (const ChessSearchResult *result, void *data)
{
  Go *go = data;
  g_autoptr (GString) line = g_string_new (NULL);
  gint64 elapsed = MAX (g_get_monotonic_time () - go->started, 1);
  int mate = chess_score_mate_in (result->score);
  ChessSetup setup = *go->setup;

  for (int i = 0; i < result->line_length; i++)
    {
      char text[CHESS_MOVE_TEXT_SIZE];

      g_string_append_printf (line, " %s",
                              chess_setup_write_coordinates (&setup, result->line[i], text));
      chess_setup_play (&setup, result->line[i]);
    }
  chess_uci_say ("info depth %d score %s %d nodes %" G_GUINT64_FORMAT " nps %" G_GUINT64_FORMAT
                 " time %" G_GINT64_FORMAT " pv%s",
                 result->depth, mate ? "mate" : "cp", mate ? mate : result->score, result->nodes,
                 result->nodes * G_USEC_PER_SEC / elapsed, elapsed / 1000, line->str);

  go->latest = *result;
  return !has_used (go, go->soft_limit) && !(mate > 0 && mate <= go->numbers[MATE]);
}

/* The protocol forbids an answer to `infinite` or `ponder` until it is asked for. */
static void
await_leave (Go *go)
{
  g_mutex_lock (&go->signals->mutex);
  while (!must_stop (go) && (go->infinite || go->pondering))
    g_cond_wait (&go->signals->changed, &go->signals->mutex);
  g_mutex_unlock (&go->signals->mutex);
}

static char *
write_answer (const Go *go, ChessMove move)
{
  char text[CHESS_MOVE_TEXT_SIZE], reply[CHESS_MOVE_TEXT_SIZE];
  ChessSetup after = *go->setup;

  if (move == CHESS_NO_MOVE)
    {
      chess_uci_say ("info depth 0 score %s 0", chess_setup_checkers (go->setup) ? "mate" : "cp");
      return g_strdup ("0000");
    }

  chess_setup_write_coordinates (go->setup, move, text);
  if (go->latest.depth == 0)
    chess_uci_say ("info depth 1 pv %s", text);
  if (go->latest.move != move || go->latest.line_length < 2)
    return g_strdup (text);

  chess_setup_play (&after, move);
  return g_strdup_printf ("%s ponder %s", text,
                          chess_setup_write_coordinates (&after, go->latest.line[1], reply));
}

void
chess_uci_session_go (ChessUciSession *self, char **words)
{
  Go go = {
    .signals = &self->signals,
    .id = ++self->n_searches,
    .setup = &chess_history_get_current (self->history)->setup,
    .started = g_get_monotonic_time (),
  };
  ChessMoveRequest request = {
    .rating = self->limit_strength
                  ? self->elo
                  : chess_opponents[chess_opponents_find_level (self->level)].rating,
    .variety = self->variety,
    .table_size = self->table_size,
    .limits = { .stop = must_stop, .progress = report, .data = &go },
  };
  g_autofree char *answer = NULL;

  go.clock_started = go.started;
  while (*words)
    words += read_argument (&go, words);
  plan_time (&go);

  request.milliseconds = (int) MIN ((go.hard_limit + 999) / 1000, G_MAXINT);
  request.limits.only = go.only.count ? &go.only : NULL;
  request.limits.nodes = go.numbers[NODES];
  request.limits.depth = go.numbers[DEPTH];
  if (go.numbers[MATE] && !go.numbers[DEPTH])
    request.limits.depth = 4 * MIN (go.numbers[MATE], CHESS_MAX_PLY);

  answer = write_answer (&go, chess_opponent_choose (self->opponent, self->history, &request));
  await_leave (&go);
  chess_uci_signal (go.signals, &go.signals->answered, go.id);
  chess_uci_say ("bestmove %s", answer);
}
