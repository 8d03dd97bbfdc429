#include "class/tournament-arbiter.h"

#include <glib/gi18n.h>

#include "chat/text.h"
#include "class/tournament-games.h"
#include "class/tournament-news.h"
#include "class/tournament-players.h"
#include "tournament/pairing.h"

/* News is sent no oftener than this, and takes a third of what a link may carry. */
#define NEWS_INTERVAL 200
#define NEWS_BYTES_A_MILLISECOND 40

struct _ChessArbiter
{
  GObject parent_instance;

  ChessMeeting *meeting; /* weak */
  ChessClass *class;
  ChessBulletin *bulletin;

  ChessTournamentState state;
  ChessTournamentStage stage;
  gboolean wants_preview;
  GArray *preview;
  char *remark;

  ChessSaver *saver;
  gboolean damaged;
  gulong ended_id;
  guint news_id, news_interval;
};

G_DEFINE_FINAL_TYPE (ChessArbiter, chess_arbiter, G_TYPE_OBJECT)

enum
{
  PROP_SWISS = 1,
  PROP_ROUNDS,
  PROP_IN_ROOM,
  PROP_MINUTES,
  N_PROPS
};

static GParamSpec *props[N_PROPS];
static guint changed_signal;

static void
emit_changed (ChessArbiter *self)
{
  g_signal_emit (self, changed_signal, 0);
}

static char *
describe_relaxed (ChessPairingRelaxed relaxed)
{
  GString *text = g_string_new (NULL);

  for (guint flag = 1; flag <= relaxed; flag <<= 1)
    if (relaxed & flag)
      g_string_append_printf (text, "%s%s", text->len > 0 ? " " : "",
                              chess_pairing_describe_relaxed (flag));
  return g_string_free (text, FALSE);
}

static ChessTournamentStage
pair (ChessArbiter *self)
{
  g_autoptr (GError) error = NULL;
  ChessPairingRelaxed relaxed;

  self->preview = chess_tournament_pair (self->state.tournament, &relaxed, &error);
  if (self->preview == NULL)
    self->remark = g_strdup (error->message);
  else if (relaxed != 0)
    self->remark = describe_relaxed (relaxed);
  return self->preview != NULL ? CHESS_STAGE_PREVIEW : CHESS_STAGE_STUCK;
}

static ChessTournamentStage
find_stage (ChessArbiter *self)
{
  const ChessTournament *tournament = self->state.tournament;
  int played = tournament != NULL ? chess_tournament_count_rounds (tournament) : 0;

  if (tournament == NULL)
    return CHESS_STAGE_NONE;
  if (chess_tournament_find_unfinished_round (tournament) >= 0)
    return CHESS_STAGE_PLAYING;
  if (played >= chess_tournament_count_planned_rounds (tournament))
    return CHESS_STAGE_OVER;
  return self->wants_preview || played == 0 ? pair (self) : CHESS_STAGE_BETWEEN;
}

static void
send_news (gpointer data)
{
  ChessArbiter *self = data;

  self->news_id = 0;
  if (self->meeting != NULL)
    self->news_interval =
        chess_tournament_news_send (&self->state, self->meeting, NULL) / NEWS_BYTES_A_MILLISECOND;
}

static void
publish (ChessArbiter *self)
{
  g_autoptr (GHashTable) in_room = chess_tournament_games_list (&self->state);

  g_clear_pointer (&self->preview, g_array_unref);
  g_clear_pointer (&self->remark, g_free);
  self->stage = find_stage (self);
  chess_bulletin_update (self->bulletin,
                         &(ChessBulletinNews){ self->state.tournament, self->preview, in_room });
  if (self->news_id == 0 && chess_meeting_is_open (self->meeting))
    self->news_id = g_timeout_add_once (MAX (self->news_interval, NEWS_INTERVAL), send_news, self);

  emit_changed (self);
  for (guint id = PROP_SWISS; id < N_PROPS; id++)
    g_object_notify_by_pspec (G_OBJECT (self), props[id]);
}

/* The games that this ends are no news to it. */
static gboolean
settle (ChessArbiter *self)
{
  gboolean changed;

  g_signal_handler_block (self->meeting, self->ended_id);
  changed = chess_tournament_games_settle (&self->state, self->meeting);
  g_signal_handler_unblock (self->meeting, self->ended_id);
  return changed;
}

/* Follows every change to the state. */
static void
commit (ChessArbiter *self)
{
  settle (self);
  chess_tournament_players_rename (&self->state, self->class);
  chess_saver_write (self->saver, chess_tournament_state_print (&self->state));
  publish (self);
}

static void
room_changed_cb (ChessArbiter *self)
{
  if (settle (self))
    commit (self);
  else
    emit_changed (self);
}

static void
arrived_cb (ChessArbiter *self, ChessPupil *pupil)
{
  chess_tournament_news_send (&self->state, self->meeting, pupil);
  emit_changed (self);
}

static void
pupils_changed_cb (ChessArbiter *self, guint position, guint removed)
{
  /* Renaming a pupil sorts the list. */
  if (removed > 0 && self->state.tournament != NULL)
    commit (self);
}

static void
pupil_removed_cb (ChessArbiter *self, ChessPupil *pupil)
{
  int number = chess_tournament_state_find_number (&self->state, pupil);

  if (number == 0)
    return;

  chess_tournament_players_forget (&self->state, number);
  commit (self);
}

static void
loaded_cb (GObject *saver, GAsyncResult *result, gpointer data)
{
  g_autoptr (ChessArbiter) self = data;
  g_autoptr (GError) error = NULL;
  g_autofree char *text = chess_saver_load_finish (self->saver, result, &error);

  if (self->meeting == NULL)
    return;

  self->damaged =
      error != NULL || (text != NULL && !chess_tournament_state_parse (&self->state, text));
  if (self->damaged)
    chess_saver_set_aside (self->saver);
  if (settle (self))
    commit (self);
  else
    publish (self);
}

static gboolean
is_swiss (ChessArbiter *self)
{
  return self->state.tournament != NULL && self->state.tournament->system == CHESS_TOURNAMENT_SWISS;
}

static int
get_rounds (ChessArbiter *self)
{
  return self->state.tournament != NULL
             ? chess_tournament_count_planned_rounds (self->state.tournament)
             : 1;
}

static void
set_swiss (ChessArbiter *self, gboolean swiss)
{
  ChessTournament *tournament = self->state.tournament;

  if (tournament == NULL || swiss == is_swiss (self) ||
      chess_tournament_count_rounds (tournament) > 0)
    return;

  chess_tournament_set_system (tournament,
                               swiss ? CHESS_TOURNAMENT_SWISS : CHESS_TOURNAMENT_ALL_PLAY_ALL);
  self->state.chosen = TRUE;
  commit (self);
}

static void
set_rounds (ChessArbiter *self, int rounds)
{
  ChessTournament *tournament = self->state.tournament;

  if (tournament == NULL || rounds == get_rounds (self))
    return;

  tournament->n_rounds = MAX (rounds, chess_tournament_count_rounds (tournament));
  self->state.chosen = TRUE;
  commit (self);
}

static void
set_option (ChessArbiter *self, int *option, int value)
{
  if (*option == value || self->stage == CHESS_STAGE_LOADING)
    return;

  *option = value;
  commit (self);
}

static void
chess_arbiter_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  ChessArbiter *self = CHESS_ARBITER (object);

  if (id == PROP_SWISS)
    g_value_set_boolean (value, is_swiss (self));
  else if (id == PROP_ROUNDS)
    g_value_set_int (value, get_rounds (self));
  else if (id == PROP_IN_ROOM)
    g_value_set_boolean (value, self->state.in_room);
  else
    g_value_set_int (value, self->state.minutes);
}

static void
chess_arbiter_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  ChessArbiter *self = CHESS_ARBITER (object);

  if (id == PROP_SWISS)
    set_swiss (self, g_value_get_boolean (value));
  else if (id == PROP_ROUNDS)
    set_rounds (self, g_value_get_int (value));
  else if (id == PROP_IN_ROOM)
    set_option (self, &self->state.in_room, g_value_get_boolean (value));
  else
    set_option (self, &self->state.minutes, g_value_get_int (value));
}

static void
chess_arbiter_finalize (GObject *object)
{
  ChessArbiter *self = CHESS_ARBITER (object);

  g_clear_handle_id (&self->news_id, g_source_remove);
  g_clear_weak_pointer (&self->meeting);
  g_clear_pointer (&self->preview, g_array_unref);
  chess_tournament_state_clear (&self->state);
  g_object_unref (self->class);
  g_object_unref (self->bulletin);
  g_object_unref (self->saver);
  g_free (self->remark);

  G_OBJECT_CLASS (chess_arbiter_parent_class)->finalize (object);
}

static void
chess_arbiter_class_init (ChessArbiterClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  const GParamFlags flags = G_PARAM_READWRITE | G_PARAM_EXPLICIT_NOTIFY | G_PARAM_STATIC_STRINGS;

  object_class->get_property = chess_arbiter_get_property;
  object_class->set_property = chess_arbiter_set_property;
  object_class->finalize = chess_arbiter_finalize;

  props[PROP_SWISS] = g_param_spec_boolean ("swiss", NULL, NULL, FALSE, flags);
  props[PROP_ROUNDS] =
      g_param_spec_int ("rounds", NULL, NULL, 1, CHESS_TOURNAMENT_MAX_ROUNDS, 1, flags);
  props[PROP_IN_ROOM] = g_param_spec_boolean ("in-room", NULL, NULL, TRUE, flags);
  props[PROP_MINUTES] =
      g_param_spec_int ("minutes", NULL, NULL, 0, CHESS_ARBITER_MAX_MINUTES, 0, flags);
  g_object_class_install_properties (object_class, N_PROPS, props);

  changed_signal = g_signal_new ("changed", CHESS_TYPE_ARBITER, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
chess_arbiter_init (ChessArbiter *self)
{
  chess_tournament_state_init (&self->state);
  self->bulletin = chess_bulletin_new ();
}

static gulong
follow (ChessArbiter *self, gpointer source, const char *signal, GCallback callback)
{
  return g_signal_connect_object (source, signal, callback, self, G_CONNECT_SWAPPED);
}

ChessArbiter *
chess_arbiter_new (ChessMeeting *meeting)
{
  ChessArbiter *self = g_object_new (CHESS_TYPE_ARBITER, NULL);
  ChessClass *class = chess_meeting_get_class (meeting);
  g_autofree char *path = g_build_filename (chess_class_get_folder (class), "tournament", NULL);

  g_set_weak_pointer (&self->meeting, meeting);
  self->class = g_object_ref (class);
  self->saver = chess_saver_new (path);
  chess_saver_group_add (chess_class_get_savers (class), self->saver);
  self->ended_id = follow (self, meeting, "game-ended", G_CALLBACK (room_changed_cb));
  follow (self, meeting, "notify::open", G_CALLBACK (room_changed_cb));
  follow (self, meeting, "arrived", G_CALLBACK (arrived_cb));
  follow (self, class, "pupil-removed", G_CALLBACK (pupil_removed_cb));
  follow (self, chess_class_get_pupils (class), "items-changed", G_CALLBACK (pupils_changed_cb));
  follow (self, self->saver, "finished", G_CALLBACK (emit_changed));
  chess_saver_load_async (self->saver, NULL, loaded_cb, g_object_ref (self));
  return self;
}

ChessTournamentStage
chess_arbiter_get_stage (ChessArbiter *self)
{
  return self->stage;
}

const ChessTournamentState *
chess_arbiter_get_state (ChessArbiter *self)
{
  return &self->state;
}

ChessBulletin *
chess_arbiter_get_bulletin (ChessArbiter *self)
{
  return self->bulletin;
}

const char *
chess_arbiter_get_remark (ChessArbiter *self)
{
  return self->remark;
}

char *
chess_arbiter_dup_trouble (ChessArbiter *self)
{
  int failure = chess_saver_get_errno (self->saver);

  if (failure != 0)
    return g_strdup_printf (_ ("The class cannot be saved: %s"), g_strerror (failure));
  return self->damaged ? g_strdup (_ ("The tournament could not be read. Its file has been kept."))
                       : NULL;
}

static void
replace (ChessArbiter *self, ChessTournament *tournament, gboolean chosen)
{
  chess_tournament_games_disown (&self->state, 0);
  g_hash_table_remove_all (self->state.pupils);
  g_clear_pointer (&self->state.tournament, chess_tournament_free);
  self->state.tournament = tournament;
  self->state.chosen = chosen;
  self->wants_preview = self->damaged = FALSE;
}

/* The pupils who have one of @names, or with NULL all of them. */
static void
enter_pupils (ChessArbiter *self, const char *const *names)
{
  GListModel *pupils = chess_class_get_pupils (self->class);

  for (guint i = 0; i < g_list_model_get_n_items (pupils); i++)
    {
      g_autoptr (ChessPupil) pupil = g_list_model_get_item (pupils, i);
      g_autofree char *name = g_utf8_casefold (chess_pupil_get_name (pupil), -1);

      if (names == NULL || g_strv_contains (names, name))
        chess_tournament_players_enter (&self->state, pupil);
    }
  commit (self);
}

void
chess_arbiter_begin (ChessArbiter *self)
{
  replace (
      self,
      chess_tournament_new (chess_class_get_name (self->class), CHESS_TOURNAMENT_ALL_PLAY_ALL, 0),
      FALSE);
  enter_pupils (self, NULL);
}

gboolean
chess_arbiter_import (ChessArbiter *self, ChessTournament *tournament, GError **error)
{
  if (tournament->entrants->len > CHESS_ARBITER_MAX_PLAYERS)
    {
      g_set_error (error, CHESS_TOURNAMENT_ERROR, CHESS_TOURNAMENT_ERROR_BAD_FILE,
                   _ ("A tournament can have at most %d players."), CHESS_ARBITER_MAX_PLAYERS);
      chess_tournament_free (tournament);
      return FALSE;
    }

  replace (self, tournament, TRUE);
  chess_tournament_players_match (&self->state, self->class);
  commit (self);
  return TRUE;
}

void
chess_arbiter_take_roll (ChessArbiter *self, const ChessAttendance *roll, guint count)
{
  for (guint i = 0; i < count; i++)
    if (roll[i].number == 0)
      chess_tournament_players_enter (&self->state, roll[i].pupil);
  for (guint i = 0; i < count; i++)
    if (roll[i].number != 0)
      chess_tournament_players_excuse (&self->state, roll[i].number, roll[i].bye);
  commit (self);
}

void
chess_arbiter_add_names (ChessArbiter *self, const char *text)
{
  g_auto (GStrv) names = g_strsplit_set (text, "\r\n", -1);

  for (char **name = names; *name != NULL; name++)
    {
      g_autofree char *typed = *name;
      g_autofree char *clean = chess_text_dup_clean (typed, CHESS_ROOM_MAX_NAME);

      *name = g_utf8_casefold (clean, -1);
    }
  chess_class_add_names (self->class, text);
  chess_tournament_players_match (&self->state, self->class);
  enter_pupils (self, (const char *const *) names);
}

void
chess_arbiter_pair (ChessArbiter *self)
{
  self->wants_preview = TRUE;
  publish (self);
}

void
chess_arbiter_start_round (ChessArbiter *self)
{
  g_return_if_fail (self->stage == CHESS_STAGE_PREVIEW);

  self->wants_preview = FALSE;
  chess_tournament_players_advance (&self->state, self->preview);
  chess_arbiter_start_games (self);
}

gboolean
chess_arbiter_can_start_games (ChessArbiter *self)
{
  return chess_tournament_games_can_start (&self->state, self->meeting);
}

void
chess_arbiter_start_games (ChessArbiter *self)
{
  chess_tournament_games_start (&self->state, self->meeting);
  commit (self);
}

void
chess_arbiter_set_result (ChessArbiter *self, int round, int white, ChessRoundResult result)
{
  if (result == CHESS_ROUND_NONE)
    chess_tournament_call_off (self->state.tournament, round, white);
  else
    chess_tournament_set_result (self->state.tournament, round, white, result);
  commit (self);
}

gboolean
chess_arbiter_has_room_games (ChessArbiter *self)
{
  g_autoptr (GHashTable) games = chess_tournament_games_list (&self->state);

  return g_hash_table_size (games) > 0;
}

void
chess_arbiter_take_back (ChessArbiter *self)
{
  chess_tournament_games_disown (&self->state,
                                 chess_tournament_count_rounds (self->state.tournament) - 1);
  chess_tournament_players_retreat (&self->state);
  self->wants_preview = TRUE;
  commit (self);
}

void
chess_arbiter_finish (ChessArbiter *self)
{
  set_rounds (self, MAX (chess_tournament_count_rounds (self->state.tournament), 1));
}
