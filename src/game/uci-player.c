#include "game/uci-player.h"

#include <glib/gi18n.h>
#include <string.h>

#include "game/pace.h"
#include "game/uci-process.h"

#define MAX_OPTIONS 1000

typedef enum
{
  STATE_OFF,
  STATE_AWAITING_UCIOK,
  STATE_AWAITING_READYOK,
  STATE_IDLE,
  STATE_SEARCHING,
  STATE_STOPPING, /* the next "bestmove" answers a turn that was withdrawn */
} State;

struct _ChessUciPlayer
{
  GObject parent_instance;

  char *program;
  int patience;

  ChessUciProcess *process;
  State state;
  char *name;
  GHashTable *options;

  ChessRecord *turn; /* the game that awaits our move, if any */
  guint begin_id;
};

static void chess_uci_player_iface_init (ChessPlayerInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (ChessUciPlayer,
                               chess_uci_player,
                               G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (CHESS_TYPE_PLAYER,
                                                      chess_uci_player_iface_init))

static guint ready_signal;

static void advance (ChessUciPlayer *self);

static void
shut_down (ChessUciPlayer *self)
{
  if (self->process != NULL)
    g_signal_handlers_disconnect_by_data (self->process, self);
  g_clear_object (&self->process);
  self->state = STATE_OFF;
}

static void
fail (ChessUciPlayer *self, const char *message)
{
  shut_down (self);
  g_clear_pointer (&self->turn, chess_record_free);
  chess_player_fail (CHESS_PLAYER (self), message);
}

/* A fault between turns harms nobody: the next turn starts the program again. */
static void
give_up (ChessUciPlayer *self, const char *message)
{
  if (self->state != STATE_IDLE && self->state != STATE_STOPPING)
    {
      fail (self, message);
      return;
    }
  shut_down (self);
  advance (self);
}

/* Sends @command, and allows @milliseconds for the answer that ends @state. */
static void
ask (ChessUciPlayer *self, const char *command, State state, int milliseconds)
{
  chess_uci_process_ask (self->process, command, milliseconds);
  self->state = state;
}

static void
rest (ChessUciPlayer *self)
{
  chess_uci_process_excuse (self->process);
  self->state = STATE_IDLE;
}

static void
search (ChessUciPlayer *self)
{
  const ChessSetup *start = &chess_history_get_position (self->turn->history, 0)->setup;
  g_autofree char *moves = chess_record_dup_moves (self->turn);
  int milliseconds = chess_pace_get_thinking_time (self->turn);
  g_autoptr (GString) command = g_string_new (NULL);
  char fen[CHESS_FEN_SIZE];

  if (start->chess960 && chess_uci_player_get_option (self, "UCI_Chess960") == NULL)
    {
      fail (self, _ ("This chess engine cannot play Chess960."));
      return;
    }

  if (start->chess960)
    g_string_append (command, "setoption name UCI_Chess960 value true\n");
  g_string_append_printf (command, "position fen %s", chess_setup_write_fen (start, fen));
  if (*moves != '\0')
    g_string_append_printf (command, " moves %s", moves);
  g_string_append_printf (command, "\ngo movetime %d\n", milliseconds);
  ask (self, command->str, STATE_SEARCHING, milliseconds + self->patience);
}

static void
read_best_move (ChessUciPlayer *self, const char *words)
{
  g_autofree char *text = g_strndup (words, strcspn (words, " "));
  g_autofree char *shown = chess_excerpt (text);
  /* Translators: %s is a move, such as e8e6. */
  g_autofree char *fault =
      g_strdup_printf (_ ("The chess engine tried a move that is not allowed: %s."), shown);
  ChessMove move;

  if (chess_setup_parse_move (&chess_history_get_current (self->turn->history)->setup, text,
                              &move) != CHESS_NOTATION_OK)
    {
      fail (self, fault);
      return;
    }
  rest (self);
  chess_player_move (CHESS_PLAYER (self), move);
}

/* Names hold spaces, and a default may be empty or "<empty>". */
static void
read_option (ChessUciPlayer *self, const char *words)
{
  g_autoptr (GRegex) form = g_regex_new (
      "^name (.+?) +type \\w+(?: +default *(?:<empty>|(.*?)))?(?: +(?:min|max|var) .*)?$", 0, 0,
      NULL);
  g_autoptr (GMatchInfo) match = NULL;

  if (g_regex_match (form, words, 0, &match) && g_hash_table_size (self->options) < MAX_OPTIONS)
    {
      char *value = g_match_info_fetch (match, 2);

      g_hash_table_replace (self->options, g_match_info_fetch (match, 1),
                            value != NULL ? value : g_strdup (""));
    }
}

/* What follows @command in @line, or NULL if the line says something else. */
static const char *
skip (const char *line, const char *command)
{
  if (!g_str_has_prefix (line, command))
    return NULL;

  line += strlen (command);
  return *line == '\0' || *line == ' ' ? line + strspn (line, " ") : NULL;
}

static void
read_handshake (ChessUciPlayer *self, const char *line)
{
  if (skip (line, "id name"))
    {
      g_free (self->name);
      self->name = chess_excerpt (skip (line, "id name"));
    }
  else if (skip (line, "option"))
    read_option (self, skip (line, "option"));
  else if (skip (line, "uciok"))
    ask (self, "ucinewgame\nisready\n", STATE_AWAITING_READYOK, self->patience);
}

static void
line_cb (ChessUciPlayer *self, const char *line)
{
  if (self->state == STATE_AWAITING_UCIOK)
    read_handshake (self, line);
  else if (self->state == STATE_AWAITING_READYOK && skip (line, "readyok"))
    {
      rest (self);
      advance (self);
      g_signal_emit (self, ready_signal, 0);
    }
  else if (self->state == STATE_SEARCHING && skip (line, "bestmove"))
    read_best_move (self, skip (line, "bestmove"));
  else if (self->state == STATE_STOPPING && skip (line, "bestmove"))
    {
      rest (self);
      advance (self);
    }
}

static void
advance (ChessUciPlayer *self)
{
  if (self->turn != NULL && self->state == STATE_OFF)
    chess_uci_player_start (self);
  else if (self->turn != NULL && self->state == STATE_IDLE)
    search (self);
}

static void
begin_cb (gpointer data)
{
  ChessUciPlayer *self = data;
  const ChessHistory *history = self->turn->history;

  self->begin_id = 0;
  if (chess_opponent_claims_draw (CHESS_RATING_STRONGEST, history,
                                  chess_history_get_current (history)->setup.turn))
    chess_player_act (CHESS_PLAYER (self), CHESS_ACTION_CLAIM_DRAW);
  else
    advance (self);
}

static void
chess_uci_player_begin_turn (ChessPlayer *player, const ChessRecord *record)
{
  ChessUciPlayer *self = CHESS_UCI_PLAYER (player);

  self->turn = chess_record_dup (record);
  self->begin_id = g_idle_add_once (begin_cb, self);
}

static void
chess_uci_player_end_turn (ChessPlayer *player)
{
  ChessUciPlayer *self = CHESS_UCI_PLAYER (player);

  g_clear_handle_id (&self->begin_id, g_source_remove);
  g_clear_pointer (&self->turn, chess_record_free);
  if (self->state == STATE_SEARCHING)
    ask (self, "stop\n", STATE_STOPPING, self->patience / 2);
}

/* UCI has no draw offers, so our own engine answers for it. */
static void
chess_uci_player_consider_draw (ChessPlayer *player, const ChessRecord *record, ChessColor color)
{
  gboolean accepts = chess_opponent_accepts_draw (CHESS_RATING_STRONGEST, record->history, color);

  chess_player_act (player, accepts ? CHESS_ACTION_ACCEPT : CHESS_ACTION_DECLINE);
}

static void
chess_uci_player_iface_init (ChessPlayerInterface *iface)
{
  iface->begin_turn = chess_uci_player_begin_turn;
  iface->end_turn = chess_uci_player_end_turn;
  iface->consider_draw = chess_uci_player_consider_draw;
}

static void
chess_uci_player_finalize (GObject *object)
{
  ChessUciPlayer *self = CHESS_UCI_PLAYER (object);

  shut_down (self);
  chess_uci_player_end_turn (CHESS_PLAYER (self));
  g_hash_table_unref (self->options);
  g_free (self->name);
  g_free (self->program);

  G_OBJECT_CLASS (chess_uci_player_parent_class)->finalize (object);
}

static void
chess_uci_player_class_init (ChessUciPlayerClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = chess_uci_player_finalize;

  ready_signal = g_signal_new ("ready", CHESS_TYPE_UCI_PLAYER, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                               NULL, G_TYPE_NONE, 0);
}

static void
chess_uci_player_init (ChessUciPlayer *self)
{
  self->options = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
}

ChessPlayer *
chess_uci_player_new (const char *program, int patience)
{
  ChessUciPlayer *self = g_object_new (CHESS_TYPE_UCI_PLAYER, NULL);

  self->program = g_strdup (program);
  self->patience = patience;
  return CHESS_PLAYER (self);
}

void
chess_uci_player_start (ChessUciPlayer *self)
{
  g_autoptr (GError) error = NULL;

  g_return_if_fail (self->state == STATE_OFF);

  self->process = chess_uci_process_new (self->program, &error);
  if (self->process == NULL)
    {
      fail (self, error->message);
      return;
    }

  g_signal_connect_object (self->process, "line", G_CALLBACK (line_cb), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->process, "failed", G_CALLBACK (give_up), self, G_CONNECT_SWAPPED);
  ask (self, "uci\n", STATE_AWAITING_UCIOK, self->patience);
}

const char *
chess_uci_player_get_name (ChessUciPlayer *self)
{
  return self->name;
}

const char *
chess_uci_player_get_option (ChessUciPlayer *self, const char *name)
{
  return g_hash_table_lookup (self->options, name);
}
