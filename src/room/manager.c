#include "room/manager.h"

#include <glib/gi18n.h>

struct _ChessRoomManager
{
  GObject parent_instance;

  ChessModel *model;
  GHashTable *sessions; /* by ChessLearner */
  ChessRoomSession *session;
};

G_DEFINE_FINAL_TYPE (ChessRoomManager, chess_room_manager, G_TYPE_OBJECT)

enum
{
  PROP_SESSION = 1,
  N_PROPS
};

static GParamSpec *props[N_PROPS];
static guint game_started_signal;

static void
game_started_cb (ChessRoomManager *self, ChessRoomClient *client, ChessRoomSession *session)
{
  if (session != self->session)
    return;

  g_signal_emit (self, game_started_signal, 0, client);
  chess_model_set_game (self->model, chess_room_client_get_game (client));
}

static void
learner_changed_cb (ChessRoomManager *self)
{
  ChessLearner *learner = chess_model_get_learner (self->model);
  ChessRoomSession *session = g_hash_table_lookup (self->sessions, learner);

  if (session == NULL)
    {
      session = chess_room_session_new (learner);
      g_hash_table_insert (self->sessions, learner, session);
      g_signal_connect_object (session, "game-started", G_CALLBACK (game_started_cb), self,
                               G_CONNECT_SWAPPED);
    }
  if (session == self->session)
    return;

  if (self->session != NULL)
    chess_room_session_suspend (self->session);
  g_set_object (&self->session, session);
  g_object_notify_by_pspec (G_OBJECT (self), props[PROP_SESSION]);
  chess_room_session_resume (session);
}

/* Nobody could close the room of a learner who has been deleted. */
static gboolean
leave_if_deleted (gpointer learner, gpointer session, gpointer model)
{
  if (chess_model_find_learner (model, chess_learner_get_id (learner)) == learner)
    return FALSE;

  chess_room_session_abandon (session);
  return TRUE;
}

static void
learners_changed_cb (ChessRoomManager *self)
{
  g_hash_table_foreach_remove (self->sessions, leave_if_deleted, self->model);
}

static void
chess_room_manager_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_object (value, CHESS_ROOM_MANAGER (object)->session);
}

static void
chess_room_manager_finalize (GObject *object)
{
  ChessRoomManager *self = CHESS_ROOM_MANAGER (object);

  g_object_unref (self->session);
  g_hash_table_unref (self->sessions);
  g_object_unref (self->model);

  G_OBJECT_CLASS (chess_room_manager_parent_class)->finalize (object);
}

static void
chess_room_manager_class_init (ChessRoomManagerClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = chess_room_manager_get_property;
  object_class->finalize = chess_room_manager_finalize;

  props[PROP_SESSION] = g_param_spec_object ("session", NULL, NULL, CHESS_TYPE_ROOM_SESSION,
                                             G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_properties (object_class, N_PROPS, props);

  game_started_signal = g_signal_new ("game-started", CHESS_TYPE_ROOM_MANAGER, G_SIGNAL_RUN_LAST, 0,
                                      NULL, NULL, NULL, G_TYPE_NONE, 1, CHESS_TYPE_ROOM_CLIENT);
}

static void
chess_room_manager_init (ChessRoomManager *self)
{
  self->sessions = g_hash_table_new_full (NULL, NULL, NULL, g_object_unref);
}

ChessRoomManager *
chess_room_manager_new (ChessModel *model)
{
  ChessRoomManager *self = g_object_new (CHESS_TYPE_ROOM_MANAGER, NULL);

  self->model = g_object_ref (model);
  g_signal_connect_object (model, "notify::learner", G_CALLBACK (learner_changed_cb), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (chess_model_get_learners (model), "items-changed",
                           G_CALLBACK (learners_changed_cb), self, G_CONNECT_SWAPPED);
  learner_changed_cb (self);
  return self;
}

ChessRoomSession *
chess_room_manager_get_session (ChessRoomManager *self)
{
  return self->session;
}

static gboolean
is_hosting (gpointer learner, gpointer session, gpointer unused)
{
  return chess_room_session_is_hosting (session);
}

const char *
chess_room_manager_get_quit_warning (ChessRoomManager *self)
{
  if (g_hash_table_find (self->sessions, is_hosting, NULL) != NULL)
    return _ ("A room is open on this computer. If you quit, it stops for everyone in it.");
  if (chess_room_session_is_playing (self->session))
    return _ ("Your game in the room is not over. If you quit, you may lose it.");
  return NULL;
}

static void
shut_down (gpointer learner, gpointer session, gpointer unused)
{
  chess_room_session_shut_down (session);
}

void
chess_room_manager_shut_down (ChessRoomManager *self)
{
  g_hash_table_foreach (self->sessions, shut_down, NULL);
}
