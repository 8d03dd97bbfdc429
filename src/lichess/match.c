/* Keeps a ChessGame in step with a game's stream, and passes on what the user does. */

#include "lichess/match.h"

#include <glib/gi18n.h>
#include <string.h>

#include "lichess/actions.h"
#include "lichess/conversation.h"
#include "lichess/courier.h"
#include "lichess/records.h"
#include "lichess/stream.h"
#include "lichess/watch.h"

/* In seconds, and short, because a clock may be running. */
#define LONGEST_WAIT 8

typedef enum
{
  OPPONENT_PRESENT,
  OPPONENT_AWAY,
  OPPONENT_GONE, /* for long enough to claim the game */
} Presence;

struct _ChessLichessMatch
{
  GObject parent_instance;

  ChessLichessApi *api;
  ChessLearner *learner;
  char *id, *user_id;
  GCancellable *cancellable;
  ChessLichessStream *stream; /* NULL once the game is over or closed */
  ChessLichessCourier *courier;
  ChessLichessWatch *watch;
  ChessLichessConversation *conversation;

  ChessGame *game; /* weak */
  ChessColor color;
  ChessPosition start;
  ChessLichessTerms terms;
  ChessLichessState *state; /* the latest; NULL until it begins */
  char *final_status, *final_winner;

  gboolean connected;
  char *complaint; /* until the next news */
  Presence presence;
  guint claim_id;
};

static void authority_iface_init (ChessAuthorityInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (ChessLichessMatch,
                               chess_lichess_match,
                               G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (CHESS_TYPE_AUTHORITY, authority_iface_init))

static guint began_signal, changed_signal, lost_signal;

static gboolean
is_over (ChessLichessMatch *self)
{
  return self->state != NULL && self->state->outcome.ending != CHESS_ENDING_NONE;
}

static const char *
choose_notice (ChessLichessMatch *self)
{
  if (self->complaint != NULL)
    return self->complaint;
  if (is_over (self))
    return chess_lichess_watch_get_notice (self->watch);
  if (self->stream == NULL)
    return _ ("Open Online to go on with this game.");
  if (!self->connected)
    return _ ("The connection to Lichess was lost. Trying again…");
  if (self->presence == OPPONENT_AWAY)
    return _ ("Your opponent has left. If they do not come back soon, you may claim the win.");
  if (self->presence == OPPONENT_GONE)
    return _ ("Your opponent has left, so you may claim the win.");
  return chess_lichess_watch_get_notice (self->watch);
}

static void
announce (ChessLichessMatch *self)
{
  if (self->game != NULL)
    chess_game_set_notice (self->game, choose_notice (self));
  g_signal_emit (self, changed_signal, 0);
}

static void
complain (ChessLichessMatch *self, const char *sentence)
{
  g_free (self->complaint);
  self->complaint = g_strdup (sentence);
  announce (self);
}

static void
complain_of (ChessLichessMatch *self, const GError *error)
{
  complain (self, error->message);
}

/* Shows the latest state, unless it is older than the user's move. */
static void
follow (ChessLichessMatch *self)
{
  ChessRuling ruling = chess_lichess_state_rule (self->state, self->color,
                                                 chess_lichess_terms_are_live (&self->terms));

  if (self->game != NULL && self->courier == NULL)
    chess_game_follow (self->game, &ruling);
}

static void
hang_up (ChessLichessMatch *self)
{
  chess_lichess_stream_clear (&self->stream);
  chess_lichess_cancel (&self->cancellable);
  g_clear_object (&self->courier);
  g_clear_handle_id (&self->claim_id, g_source_remove);
  self->connected = FALSE;
  if (self->conversation != NULL)
    chess_chat_set_mode (chess_lichess_match_get_chat (self), CHESS_CHAT_CLOSED);
}

static void
give_up (ChessLichessMatch *self, ChessLichessError code)
{
  g_autoptr (GError) error = chess_lichess_error_new (code);

  chess_lichess_match_close (self);
  complain_of (self, error);
  g_signal_emit (self, lost_signal, 0, error);
}

static void
start_afresh (ChessLichessMatch *self, const GError *error)
{
  self->connected = FALSE;
  chess_lichess_stream_restart (self->stream);
  complain_of (self, error);
}

/* NULL, with a new stream on its way, if it cannot be read. */
static ChessLichessState *
read_state (ChessLichessMatch *self, JsonNode *message)
{
  ChessLichessState *state = chess_lichess_state_new (message, &self->start);
  g_autoptr (GError) error = NULL;

  if (state != NULL)
    return state;

  error = chess_lichess_error_new (CHESS_LICHESS_ERROR_BAD_REPLY);
  start_afresh (self, error);
  return NULL;
}

/* Takes @state, which may be NULL. */
static void
take_state (ChessLichessMatch *self, ChessLichessState *state, gboolean fresh)
{
  if (state == NULL)
    return;

  g_clear_pointer (&self->state, chess_lichess_state_free);
  self->state = state;
  self->connected = TRUE;
  if (fresh && self->final_status != NULL && !is_over (self))
    chess_lichess_state_conclude (state, self->final_status, self->final_winner);
  if (self->courier != NULL && !chess_lichess_courier_check (self->courier, state, fresh))
    g_clear_object (&self->courier);
  chess_lichess_watch_take_state (self->watch, state, self->color);
  if (is_over (self))
    hang_up (self);

  g_clear_pointer (&self->complaint, g_free);
  chess_game_set_notice (self->game, choose_notice (self));
  follow (self);
  announce (self);
}

static ChessGame *
dup_game (ChessLichessMatch *self, JsonNode *message)
{
  ChessLibrary *library = chess_learner_get_library (self->learner);
  ChessRecord *record =
      chess_lichess_record_new (message, &self->start, self->terms.control, self->color);

  chess_lichess_record_set_id (record, self->id, chess_learner_get_id (self->learner));
  return chess_library_ensure (library, record);
}

/* The game is handed out only once it holds its first state. */
static void
begin (ChessLichessMatch *self, JsonNode *message)
{
  g_autoptr (ChessGame) game = NULL;
  ChessLichessState *state;

  self->color = chess_field_is (message, "white.id", self->user_id) ? CHESS_WHITE : CHESS_BLACK;
  if (self->color == CHESS_BLACK && !chess_field_is (message, "black.id", self->user_id))
    {
      give_up (self, CHESS_LICHESS_ERROR_GONE);
      return;
    }
  if (!chess_lichess_read_start (message, &self->start))
    {
      give_up (self, CHESS_LICHESS_ERROR_UNPLAYABLE);
      return;
    }

  self->terms = (ChessLichessTerms){
    .control = { chess_field_number (message, "clock.initial"),
                 chess_field_number (message, "clock.increment") },
    .days = chess_field_number (message, "daysPerTurn"),
    .rated = chess_field_flag (message, "rated", FALSE),
  };
  state = read_state (self, chess_field (message, "state"));
  if (state == NULL)
    return;

  game = dup_game (self, message);
  g_set_weak_pointer (&self->game, game);
  chess_game_set_authority (game, CHESS_AUTHORITY (self));
  take_state (self, state, TRUE);
  g_signal_emit (self, began_signal, 0, game);
}

static void
take_full (ChessLichessMatch *self, JsonNode *message)
{
  g_clear_handle_id (&self->claim_id, g_source_remove);
  self->presence = OPPONENT_PRESENT;

  if (self->game == NULL)
    begin (self, message);
  else
    take_state (self, read_state (self, chess_field (message, "state")), TRUE);
  if (self->connected && self->conversation != NULL)
    chess_lichess_conversation_catch_up (self->conversation);
}

static void
claimable_cb (gpointer data)
{
  ChessLichessMatch *self = data;

  self->claim_id = 0;
  self->presence = OPPONENT_GONE;
  complain (self, NULL);
}

static void
take_presence (ChessLichessMatch *self, JsonNode *message)
{
  guint seconds = MIN (chess_field_number (message, "claimWinInSeconds"), G_MAXUINT16);
  gboolean gone = chess_field_flag (message, "gone", FALSE);

  g_clear_handle_id (&self->claim_id, g_source_remove);
  self->presence = gone ? OPPONENT_AWAY : OPPONENT_PRESENT;
  if (gone && chess_field (message, "claimWinInSeconds") != NULL)
    self->claim_id =
        g_timeout_add_once (chess_lichess_api_seconds (self->api, seconds), claimable_cb, self);
  complain (self, NULL);
}

static void
take_chat (ChessLichessMatch *self, JsonNode *message)
{
  /* A notice from the server may be the only sign that an offer was declined. */
  if (chess_field_is (message, "username", "lichess") &&
      strstr (chess_field_text (message, "text"), "decline") != NULL)
    {
      self->state->offers[CHESS_WHITE] = self->state->offers[CHESS_BLACK] = CHESS_ACTION_NONE;
      follow (self);
    }
  if (self->conversation != NULL)
    chess_lichess_conversation_hear (self->conversation, message);
}

static void
line_cb (ChessLichessMatch *self, JsonNode *message)
{
  if (chess_field_is (message, "type", "gameFull"))
    take_full (self, message);
  else if (self->game == NULL)
    return;
  else if (chess_field_is (message, "type", "gameState"))
    take_state (self, read_state (self, message), FALSE);
  else if (chess_field_is (message, "type", "chatLine"))
    take_chat (self, message);
  else if (chess_field_is (message, "type", "opponentGone"))
    take_presence (self, message);
}

static void
ended_cb (ChessLichessMatch *self, const GError *error)
{
  self->connected = FALSE;
  if (chess_lichess_error_is_final (error))
    give_up (self, error->code);
  else if (error == NULL || chess_lichess_error_is (error, CHESS_LICHESS_ERROR_OFFLINE))
    complain (self, NULL);
  else
    complain_of (self, error);
}

static void
move_refused_cb (ChessLichessMatch *self)
{
  g_clear_object (&self->courier);
  follow (self);
  complain (self, _ ("Lichess did not accept that move. Try again."));
}

static void
move_delayed_cb (ChessLichessMatch *self, const GError *error, gboolean unsure)
{
  if (unsure)
    start_afresh (self, error);
  else
    complain_of (self, error);
}

static void
chess_lichess_match_moved (ChessAuthority *authority, ChessGame *game)
{
  ChessLichessMatch *self = CHESS_LICHESS_MATCH (authority);

  chess_lichess_watch_stop (self->watch);
  g_clear_object (&self->courier);
  self->courier =
      chess_lichess_courier_new (self->api, self->id, chess_game_get_record (game)->history);
  g_signal_connect_swapped (self->courier, "refused", G_CALLBACK (move_refused_cb), self);
  g_signal_connect_swapped (self->courier, "delayed", G_CALLBACK (move_delayed_cb), self);
  complain (self, NULL);
}

static void
acted_cb (GObject *api, GAsyncResult *result, gpointer self)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (JsonNode) reply = chess_lichess_api_call_finish (result, &error);

  if (reply != NULL)
    chess_lichess_watch_note_answer (((ChessLichessMatch *) self)->watch);
  else if (!chess_lichess_was_cancelled (error))
    complain_of (self, error);
}

static void
chess_lichess_match_act (ChessAuthority *authority,
                         ChessGame *game,
                         ChessColor color,
                         ChessAction action)
{
  ChessLichessMatch *self = CHESS_LICHESS_MATCH (authority);
  g_autofree char *path = g_strdup_printf (
      "/api/board/game/%s/%s", self->id,
      chess_lichess_get_endpoint (action, chess_game_get_offer (self->game, NULL)));

  chess_lichess_watch_expect (self->watch, action);
  chess_lichess_api_play_async (self->api, path, self->cancellable, acted_cb, self);
  if (action == CHESS_ACTION_DECLINE)
    {
      self->state->offers[chess_color_other (self->color)] = CHESS_ACTION_NONE;
      follow (self);
    }
  complain (self, NULL);
}

static gboolean
chess_lichess_match_allows (ChessAuthority *authority,
                            ChessGame *game,
                            ChessColor color,
                            ChessAction action)
{
  ChessLichessMatch *self = CHESS_LICHESS_MATCH (authority);
  ChessActionContext context = chess_game_get_action_context (game, color);

  context.opponent_gone = self->presence == OPPONENT_GONE;
  return self->stream != NULL && chess_lichess_allows (action, &context);
}

static void
authority_iface_init (ChessAuthorityInterface *iface)
{
  iface->allows = chess_lichess_match_allows;
  iface->act = chess_lichess_match_act;
  iface->moved = chess_lichess_match_moved;
}

static void
chess_lichess_match_finalize (GObject *object)
{
  ChessLichessMatch *self = CHESS_LICHESS_MATCH (object);

  hang_up (self);
  g_clear_weak_pointer (&self->game);
  g_clear_object (&self->conversation);
  g_object_unref (self->watch);
  g_clear_pointer (&self->state, chess_lichess_state_free);
  g_object_unref (self->api);
  g_free (self->id);
  g_free (self->user_id);
  g_object_unref (self->learner);
  g_free (self->final_status);
  g_free (self->final_winner);
  g_free (self->complaint);

  G_OBJECT_CLASS (chess_lichess_match_parent_class)->finalize (object);
}

static void
chess_lichess_match_class_init (ChessLichessMatchClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = chess_lichess_match_finalize;

  began_signal = g_signal_new ("began", CHESS_TYPE_LICHESS_MATCH, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                               NULL, G_TYPE_NONE, 1, CHESS_TYPE_GAME);
  changed_signal = g_signal_new ("changed", CHESS_TYPE_LICHESS_MATCH, G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);
  lost_signal = g_signal_new ("lost", CHESS_TYPE_LICHESS_MATCH, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                              NULL, G_TYPE_NONE, 1, G_TYPE_ERROR);
}

static void
chess_lichess_match_init (ChessLichessMatch *self)
{
  self->cancellable = g_cancellable_new ();
}

ChessLichessMatch *
chess_lichess_match_new (ChessLichessApi *api,
                         const char *game_id,
                         const char *user_id,
                         ChessLearner *learner)
{
  ChessLichessMatch *self = g_object_new (CHESS_TYPE_LICHESS_MATCH, NULL);
  g_autofree char *path = g_strconcat ("/api/board/game/stream/", game_id, NULL);

  self->api = g_object_ref (api);
  self->id = g_strdup (game_id);
  self->user_id = g_strdup (user_id);
  self->learner = g_object_ref (learner);
  self->watch = chess_lichess_watch_new (api);
  g_signal_connect_swapped (self->watch, "changed", G_CALLBACK (announce), self);
  self->stream = chess_lichess_stream_new (api, path, LONGEST_WAIT);
  g_signal_connect_object (self->stream, "line", G_CALLBACK (line_cb), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->stream, "ended", G_CALLBACK (ended_cb), self, G_CONNECT_SWAPPED);
  return self;
}

const char *
chess_lichess_match_get_id (ChessLichessMatch *self)
{
  return self->id;
}

ChessGame *
chess_lichess_match_get_game (ChessLichessMatch *self)
{
  return self->game;
}

const ChessLichessTerms *
chess_lichess_match_get_terms (ChessLichessMatch *self)
{
  return &self->terms;
}

gboolean
chess_lichess_match_is_connected (ChessLichessMatch *self)
{
  return self->connected;
}

void
chess_lichess_match_allow_chat (ChessLichessMatch *self)
{
  if (self->conversation != NULL || self->stream == NULL)
    return;

  self->conversation = chess_lichess_conversation_new (self->api, self->id, self->user_id);
  g_signal_connect_swapped (self->conversation, "failed", G_CALLBACK (complain_of), self);
  if (self->connected)
    chess_lichess_conversation_catch_up (self->conversation);
  announce (self);
}

ChessChat *
chess_lichess_match_get_chat (ChessLichessMatch *self)
{
  return self->conversation != NULL ? chess_lichess_conversation_get_chat (self->conversation)
                                    : NULL;
}

void
chess_lichess_match_conclude (ChessLichessMatch *self, const char *status, const char *winner)
{
  if (self->stream == NULL || self->final_status != NULL)
    return;

  self->final_status = g_strdup (status);
  self->final_winner = g_strdup (winner);
  /* The last move may not have come yet, so the ending waits for a new stream's whole list. */
  chess_lichess_stream_expect_end (self->stream);
}

void
chess_lichess_match_close (ChessLichessMatch *self)
{
  if (!is_over (self))
    chess_lichess_watch_stop (self->watch);
  hang_up (self);
  complain (self, NULL);
  if (self->game == NULL || chess_game_get_authority (self->game) != CHESS_AUTHORITY (self) ||
      is_over (self))
    return;

  follow (self); /* withdraws a move that never left */
  chess_game_set_authority (self->game, NULL);
}
