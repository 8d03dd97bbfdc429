#include "ui/widgets/session.h"

struct _ChessSession
{
  GObject parent_instance;

  ChessModel *model; /* outlives it */
  GSignalGroup *game_signals;
};

G_DEFINE_FINAL_TYPE (ChessSession, chess_session, G_TYPE_OBJECT)

static ChessSession *instance;
static guint game_replaced_signal, game_changed_signal;

static void
game_changed_cb (ChessSession *self, ChessGameEvent event)
{
  g_signal_emit (self, game_changed_signal, 0, (int) event);
}

static void
game_replaced_cb (ChessSession *self)
{
  g_signal_group_set_target (self->game_signals, chess_model_get_game (self->model));
  g_signal_emit (self, game_replaced_signal, 0);
}

static void
chess_session_dispose (GObject *object)
{
  g_clear_object (&CHESS_SESSION (object)->game_signals);

  G_OBJECT_CLASS (chess_session_parent_class)->dispose (object);
}

static void
chess_session_class_init (ChessSessionClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = chess_session_dispose;

  game_replaced_signal = g_signal_new ("game-replaced", CHESS_TYPE_SESSION, G_SIGNAL_RUN_LAST, 0,
                                       NULL, NULL, NULL, G_TYPE_NONE, 0);
  game_changed_signal = g_signal_new ("game-changed", CHESS_TYPE_SESSION, G_SIGNAL_RUN_LAST, 0,
                                      NULL, NULL, NULL, G_TYPE_NONE, 1, G_TYPE_INT);
}

static void
chess_session_init (ChessSession *self)
{
  self->game_signals = g_signal_group_new (CHESS_TYPE_GAME);
  g_signal_group_connect_swapped (self->game_signals, "changed", G_CALLBACK (game_changed_cb),
                                  self);
}

ChessSession *
chess_session_new (ChessModel *model)
{
  g_set_weak_pointer (&instance, g_object_new (CHESS_TYPE_SESSION, NULL));
  instance->model = model;
  g_signal_connect_object (model, "notify::game", G_CALLBACK (game_replaced_cb), instance,
                           G_CONNECT_SWAPPED);
  return instance;
}

ChessSession *
chess_session_get (void)
{
  return instance;
}

ChessModel *
chess_session_get_model (ChessSession *self)
{
  return self->model;
}

ChessGame *
chess_session_get_game (ChessSession *self)
{
  return chess_model_get_game (self->model);
}

void
chess_session_start (ChessSession *self, ChessRecord *record)
{
  chess_model_start_game (self->model, record, NULL);
}

void
chess_session_adopt (ChessSession *self, ChessGame *game)
{
  ChessLibrary *library = chess_learner_get_library (chess_model_get_learner (self->model));
  const char *id = chess_game_get_record (game)->id;

  if (chess_library_lookup (library, id) != game)
    chess_model_set_game (self->model, NULL);
  if (chess_library_lookup (library, id) == NULL)
    chess_library_add (library, game);
  chess_model_set_game (self->model, game);
}

const ChessProfile *
chess_session_get_learner (ChessSession *self)
{
  return chess_learner_get_profile (chess_model_get_learner (self->model));
}

const char *
chess_session_get_learner_id (ChessSession *self)
{
  return chess_session_get_learner (self)->id;
}

const char *
chess_session_get_learner_name (ChessSession *self)
{
  return chess_model_get_player_name (self->model);
}

void
chess_session_set_place (ChessSession *self, const char *uri, const char *place)
{
  chess_learner_set_place (chess_model_get_learner (self->model), uri, place);
}

void
chess_session_record_step (ChessSession *self, const char *key, int stars, int slips)
{
  chess_learner_mark_done (chess_model_get_learner (self->model), key, stars);
}
