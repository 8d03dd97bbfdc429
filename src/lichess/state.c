/* The server's moves, clocks, offers and statuses. */

#include "lichess/state.h"

#include <string.h>

#include "core/notation.h"

typedef struct
{
  const char *status;
  ChessEnding won, drawn; /* with a winner, and without */
} Status;

static const Status final_statuses[] = {
  { "mate", CHESS_ENDING_CHECKMATE, CHESS_ENDING_OTHER },
  { "resign", CHESS_ENDING_RESIGNATION, CHESS_ENDING_RESIGNATION },
  { "stalemate", CHESS_ENDING_OTHER, CHESS_ENDING_STALEMATE },
  { "draw", CHESS_ENDING_OTHER, CHESS_ENDING_AGREEMENT },
  { "outoftime", CHESS_ENDING_TIMEOUT, CHESS_ENDING_TIMEOUT_INSUFFICIENT_MATERIAL },
  { "timeout", CHESS_ENDING_ABANDONED, CHESS_ENDING_ABANDONED },
  { "aborted", CHESS_ENDING_OTHER, CHESS_ENDING_ABORTED },
  { "noStart", CHESS_ENDING_ABANDONED, CHESS_ENDING_ABORTED },
  { "insufficientMaterialClaim", CHESS_ENDING_OTHER, CHESS_ENDING_OTHER },
  { "cheat", CHESS_ENDING_OTHER, CHESS_ENDING_NONE },
  { "unknownFinish", CHESS_ENDING_OTHER, CHESS_ENDING_NONE },
  { "variantEnd", CHESS_ENDING_OTHER, CHESS_ENDING_NONE },
};

static const Status *
find_status (const char *status)
{
  for (gsize i = 0; i < G_N_ELEMENTS (final_statuses); i++)
    if (g_str_equal (final_statuses[i].status, status))
      return &final_statuses[i];
  return NULL;
}

/* The server says only "draw", so the moves must tell which. */
static ChessEnding
explain_draw (const ChessHistory *history)
{
  ChessOutcome outcome = chess_history_get_outcome (history);
  ChessClaims claims = chess_history_get_claims (history);

  if (outcome.result == CHESS_RESULT_DRAW)
    return outcome.ending;
  if (claims != 0)
    return claims & CHESS_CLAIM_THREEFOLD ? CHESS_ENDING_THREEFOLD : CHESS_ENDING_FIFTY_MOVES;
  return CHESS_ENDING_AGREEMENT;
}

void
chess_lichess_state_conclude (ChessLichessState *self, const char *status, const char *winner)
{
  const Status *known = find_status (status);
  gboolean white = g_str_equal (winner, "white");

  if (white || g_str_equal (winner, "black"))
    self->outcome = (ChessOutcome){ chess_result_win_for (white ? CHESS_WHITE : CHESS_BLACK),
                                    known != NULL ? known->won : CHESS_ENDING_OTHER };
  else if (chess_history_get_outcome (self->history).ending == CHESS_ENDING_CHECKMATE)
    self->outcome = chess_history_get_outcome (self->history);
  else if (known == NULL || known->drawn == CHESS_ENDING_NONE)
    self->outcome = (ChessOutcome){ CHESS_RESULT_NONE, CHESS_ENDING_OTHER };
  else if (known->drawn == CHESS_ENDING_ABORTED)
    self->outcome = (ChessOutcome){ CHESS_RESULT_NONE, CHESS_ENDING_ABORTED };
  else if (known->drawn == CHESS_ENDING_AGREEMENT)
    self->outcome = (ChessOutcome){ CHESS_RESULT_DRAW, explain_draw (self->history) };
  else
    self->outcome = (ChessOutcome){ CHESS_RESULT_DRAW, known->drawn };

  self->offers[CHESS_WHITE] = self->offers[CHESS_BLACK] = CHESS_ACTION_NONE;
}

static gboolean
play_moves (ChessHistory *history, const char *moves)
{
  for (moves += strspn (moves, " "); *moves != '\0'; moves += strspn (moves, " "))
    {
      gsize length = strcspn (moves, " ");
      ChessMovePattern pattern;
      ChessMove move;

      if (!chess_move_pattern_parse (&pattern, moves, length) ||
          chess_move_pattern_resolve (&pattern, &chess_history_get_current (history)->setup,
                                      &move) != CHESS_NOTATION_OK)
        return FALSE;
      chess_history_push (history, move);
      moves += length;
    }
  return TRUE;
}

static ChessAction
read_offer (JsonNode *message, const char *draw, const char *take_back)
{
  if (chess_field_flag (message, draw, FALSE))
    return CHESS_ACTION_OFFER_DRAW;
  return chess_field_flag (message, take_back, FALSE) ? CHESS_ACTION_TAKE_BACK : CHESS_ACTION_NONE;
}

ChessLichessState *
chess_lichess_state_new (JsonNode *message, const ChessPosition *start)
{
  ChessLichessState *self = g_new0 (ChessLichessState, 1);
  JsonNode *moves = chess_field (message, "moves");
  const char *status = chess_field_text (message, "status");
  const char *winner = chess_field_text (message, "winner");

  self->history = chess_history_new (start);
  if (moves == NULL || json_node_get_value_type (moves) != G_TYPE_STRING ||
      !play_moves (self->history, json_node_get_string (moves)))
    {
      chess_lichess_state_free (self);
      return NULL;
    }

  self->read_at = g_get_monotonic_time ();
  self->time_to_start = chess_field (message, "expiration") != NULL
                            ? MAX (chess_field_number (message, "expiration.millisToMove") -
                                       chess_field_number (message, "expiration.idleMillis"),
                                   0)
                            : -1;
  self->remaining[CHESS_WHITE] = chess_field_number (message, "wtime");
  self->remaining[CHESS_BLACK] = chess_field_number (message, "btime");
  self->offers[CHESS_WHITE] = read_offer (message, "wdraw", "wtakeback");
  self->offers[CHESS_BLACK] = read_offer (message, "bdraw", "btakeback");

  /* An unknown status with no winner may be a live one, and help must stay off during those. */
  if (find_status (status) != NULL || *winner != '\0')
    chess_lichess_state_conclude (self, status, winner);
  return self;
}

void
chess_lichess_state_free (ChessLichessState *self)
{
  chess_history_free (self->history);
  g_free (self);
}

ChessRuling
chess_lichess_state_rule (const ChessLichessState *self, ChessColor user, gboolean live)
{
  ChessColor opponent = chess_color_other (user);
  ChessRuling ruling = { .history = self->history, .outcome = self->outcome };
  gint64 *running = &ruling.remaining[chess_history_get_current (self->history)->setup.turn];
  gint64 elapsed = (g_get_monotonic_time () - self->read_at) / G_TIME_SPAN_MILLISECOND;

  ruling.offer_from = self->offers[opponent] != CHESS_ACTION_NONE ? opponent : user;
  ruling.offer = self->offers[ruling.offer_from];
  if (live)
    memcpy (ruling.remaining, self->remaining, sizeof ruling.remaining);

  /* The clocks start once each side has moved. */
  ruling.clock_running = live && self->outcome.ending == CHESS_ENDING_NONE &&
                         chess_history_get_length (self->history) >= 2;
  if (ruling.clock_running)
    *running = MAX (*running - elapsed, 0);
  return ruling;
}
