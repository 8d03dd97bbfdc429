#include "game/uci-analyst.h"

#include <glib/gi18n.h>

#include "core/fen.h"
#include "core/notation.h"
#include "engine/search.h"
#include "game/uci-process.h"

#define SEARCH_TIME 30000 /* milliseconds */
#define MAX_CENTIPAWNS 20000
#define MAX_MATE (CHESS_MAX_PLY / 2)

typedef enum
{
  STATE_OFF,
  STATE_AWAITING_UCIOK,
  STATE_IDLE,
  STATE_SEARCHING,
  STATE_STOPPING, /* all until "bestmove" is about an earlier position */
} State;

struct _ChessUciAnalyst
{
  GObject parent_instance;

  char *program;
  int patience;

  ChessUciProcess *process;
  State state;
  gboolean knows_chess960;

  ChessHistory *waiting; /* to be searched next */
  ChessSetup setup;      /* being searched */
  ChessEngineLine ranks[CHESS_MAX_ENGINE_LINES];
};

static void chess_uci_analyst_iface_init (ChessAnalystInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (ChessUciAnalyst,
                               chess_uci_analyst,
                               G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (CHESS_TYPE_ANALYST,
                                                      chess_uci_analyst_iface_init))

static int
read_number (const char *word, int limit)
{
  gint64 number = g_ascii_strtoll (word, NULL, 10);

  return (int) CLAMP (number, -limit, limit);
}

static void
read_moves (char **words, ChessSetup setup, ChessEngineLine *line)
{
  ChessMove move;

  for (; *words != NULL && line->length < CHESS_ENGINE_LINE_PLIES &&
         chess_setup_parse_move (&setup, *words, &move) == CHESS_NOTATION_OK;
       words++)
    {
      line->moves[line->length++] = move;
      chess_setup_play (&setup, move);
    }
}

int
chess_uci_parse_info (const char *text, const ChessSetup *setup, ChessEngineLine *line)
{
  g_auto (GStrv) words = g_regex_split_simple (" +", text, 0, 0);
  gboolean scored = FALSE;
  int rank = 1;

  *line = (ChessEngineLine){ 0 };
  for (char **word = words; word[0] != NULL && word[1] != NULL; word++)
    {
      int mate = read_number (word[1], MAX_MATE);

      if (g_str_equal (*word, "string") || g_str_has_suffix (*word, "bound"))
        return 0;
      if (g_str_equal (*word, "depth"))
        line->depth = read_number (word[1], G_MAXINT8);
      else if (g_str_equal (*word, "multipv"))
        rank = read_number (word[1], G_MAXINT8);
      else if (g_str_equal (*word, "cp"))
        line->score = read_number (word[1], MAX_CENTIPAWNS);
      else if (g_str_equal (*word, "mate"))
        line->score = mate > 0 ? CHESS_SCORE_MATE - 2 * mate + 1 : -CHESS_SCORE_MATE - 2 * mate;
      else if (g_str_equal (*word, "pv") && line->length == 0)
        read_moves (word + 1, *setup, line);
      scored |= g_str_equal (*word, "cp") || g_str_equal (*word, "mate");
    }
  return scored && line->length > 0 ? MAX (rank, 0) : 0;
}

static void
shut_down (ChessUciAnalyst *self)
{
  if (self->process != NULL)
    g_signal_handlers_disconnect_by_data (self->process, self);
  g_clear_object (&self->process);
  g_clear_pointer (&self->waiting, chess_history_free);
  self->state = STATE_OFF;
}

static void
fail (ChessUciAnalyst *self, const char *message)
{
  shut_down (self);
  chess_analyst_fail (CHESS_ANALYST (self), message);
}

/* Sends @command, and allows @milliseconds and some patience for the answer that ends @state. */
static void
ask (ChessUciAnalyst *self, const char *command, State state, int milliseconds)
{
  chess_uci_process_ask (self->process, command, milliseconds + self->patience);
  self->state = state;
}

/* No position from before the last capture or pawn move can come again. */
static void
write_position (GString *command, const ChessHistory *history)
{
  int length = chess_history_get_length (history);
  int first =
      MAX (length - MIN (chess_history_get_current (history)->setup.halfmove_clock, 100), 0);
  char fen[CHESS_FEN_SIZE], move[CHESS_MOVE_TEXT_SIZE];

  g_string_append_printf (
      command, "position fen %s%s",
      chess_setup_write_fen (&chess_history_get_position (history, first)->setup, fen),
      first < length ? " moves" : "");
  for (int ply = first; ply < length; ply++)
    g_string_append_printf (
        command, " %s",
        chess_setup_write_coordinates (&chess_history_get_position (history, ply)->setup,
                                       chess_history_get_move (history, ply), move));
}

static void
search_or_rest (ChessUciAnalyst *self)
{
  g_autoptr (GString) command = g_string_new (NULL);

  chess_uci_process_excuse (self->process);
  self->state = STATE_IDLE;
  if (self->waiting == NULL)
    return;

  self->setup = chess_history_get_current (self->waiting)->setup;
  if (self->setup.chess960 && !self->knows_chess960)
    {
      fail (self, _ ("This chess engine cannot play Chess960."));
      return;
    }

  if (self->setup.chess960)
    g_string_append (command, "setoption name UCI_Chess960 value true\n");
  write_position (command, self->waiting);
  g_string_append_printf (command, "\ngo movetime %d\n", SEARCH_TIME);
  g_clear_pointer (&self->waiting, chess_history_free);
  memset (self->ranks, 0, sizeof self->ranks);
  ask (self, command->str, STATE_SEARCHING, SEARCH_TIME);
}

/* The ranks come one at a time, so a lower one may still hold a move that has just risen, with its
 * old score. */
static void
report (ChessUciAnalyst *self, gboolean finished)
{
  ChessEngineLines found = { .finished = finished };

  for (int i = 0; i < CHESS_MAX_ENGINE_LINES; i++)
    if (self->ranks[i].length > 0 && (i == 0 || self->ranks[i].score <= self->ranks[0].score))
      chess_engine_lines_add (&found, &self->ranks[i]);
  chess_analyst_report (CHESS_ANALYST (self), &found);
}

static void
read_handshake (ChessUciAnalyst *self, const char *text)
{
  if (g_str_has_prefix (text, "option name MultiPV "))
    chess_uci_process_send (
        self->process, "setoption name MultiPV value " G_STRINGIFY (CHESS_MAX_ENGINE_LINES) "\n");
  else if (g_str_has_prefix (text, "option name UCI_Chess960 "))
    self->knows_chess960 = TRUE;
  else if (g_str_equal (text, "uciok"))
    search_or_rest (self);
}

static void
line_cb (ChessUciAnalyst *self, const char *text)
{
  State state = self->state;

  if (state == STATE_AWAITING_UCIOK)
    read_handshake (self, text);
  else if (state == STATE_SEARCHING && g_str_has_prefix (text, "info "))
    {
      ChessEngineLine line;
      int rank = chess_uci_parse_info (text, &self->setup, &line);

      if (rank < 1 || rank > CHESS_MAX_ENGINE_LINES)
        return;
      self->ranks[rank - 1] = line;
      report (self, FALSE);
    }
  else if (state != STATE_IDLE && g_str_has_prefix (text, "bestmove"))
    {
      search_or_rest (self);
      if (state == STATE_SEARCHING && self->ranks[0].length == 0)
        fail (self, _ ("This chess engine does not show its analysis."));
      else if (state == STATE_SEARCHING)
        report (self, TRUE);
    }
}

static void
start (ChessUciAnalyst *self)
{
  g_autoptr (GError) error = NULL;

  self->process = chess_uci_process_new (self->program, &error);
  if (self->process == NULL)
    {
      fail (self, error->message);
      return;
    }

  g_signal_connect_object (self->process, "line", G_CALLBACK (line_cb), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->process, "failed", G_CALLBACK (fail), self, G_CONNECT_SWAPPED);
  ask (self, "uci\n", STATE_AWAITING_UCIOK, 0);
}

static void
chess_uci_analyst_analyse (ChessAnalyst *analyst, const ChessHistory *history)
{
  ChessUciAnalyst *self = CHESS_UCI_ANALYST (analyst);

  g_clear_pointer (&self->waiting, chess_history_free);
  self->waiting = history != NULL ? chess_history_dup (history) : NULL;
  if (self->state == STATE_SEARCHING)
    ask (self, "stop\n", STATE_STOPPING, 0);
  else if (self->state == STATE_IDLE)
    search_or_rest (self);
  else if (self->state == STATE_OFF && history != NULL)
    start (self);
}

static void
chess_uci_analyst_iface_init (ChessAnalystInterface *iface)
{
  iface->analyse = chess_uci_analyst_analyse;
}

static void
chess_uci_analyst_finalize (GObject *object)
{
  ChessUciAnalyst *self = CHESS_UCI_ANALYST (object);

  shut_down (self);
  g_free (self->program);

  G_OBJECT_CLASS (chess_uci_analyst_parent_class)->finalize (object);
}

static void
chess_uci_analyst_class_init (ChessUciAnalystClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = chess_uci_analyst_finalize;
}

static void
chess_uci_analyst_init (ChessUciAnalyst *self)
{
}

ChessAnalyst *
chess_uci_analyst_new (const char *program, int patience)
{
  ChessUciAnalyst *self = g_object_new (CHESS_TYPE_UCI_ANALYST, NULL);

  self->program = g_strdup (program);
  self->patience = patience;
  return CHESS_ANALYST (self);
}
