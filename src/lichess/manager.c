#include "lichess/manager.h"

#include <glib/gi18n.h>

struct _ChessLichessManager
{
  GObject parent_instance;

  ChessModel *model;
  char *url;
  guint second;
  GHashTable *clients; /* by ChessLearner */
};

G_DEFINE_FINAL_TYPE (ChessLichessManager, chess_lichess_manager, G_TYPE_OBJECT)

static void
chess_lichess_manager_finalize (GObject *object)
{
  ChessLichessManager *self = CHESS_LICHESS_MANAGER (object);

  g_hash_table_unref (self->clients);
  g_object_unref (self->model);
  g_free (self->url);

  G_OBJECT_CLASS (chess_lichess_manager_parent_class)->finalize (object);
}

static void
chess_lichess_manager_class_init (ChessLichessManagerClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = chess_lichess_manager_finalize;
}

static void
chess_lichess_manager_init (ChessLichessManager *self)
{
  self->clients = g_hash_table_new_full (NULL, NULL, NULL, g_object_unref);
}

ChessLichessManager *
chess_lichess_manager_new (ChessModel *model, const char *url, guint second)
{
  ChessLichessManager *self = g_object_new (CHESS_TYPE_LICHESS_MANAGER, NULL);

  self->model = g_object_ref (model);
  self->url = g_strdup (url);
  self->second = second;
  return self;
}

ChessLichessClient *
chess_lichess_manager_ensure_client (ChessLichessManager *self)
{
  ChessLearner *learner = chess_model_get_learner (self->model);
  ChessLichessClient *client = g_hash_table_lookup (self->clients, learner);

  if (client == NULL)
    {
      g_autoptr (ChessLichessApi) api = chess_lichess_api_new (self->url, self->second);

      client = chess_lichess_client_new (self->model, api);
      g_hash_table_insert (self->clients, learner, client);
    }
  return client;
}

static gboolean
is_playing (gpointer learner, gpointer client, gpointer unused)
{
  return chess_lichess_account_is_live (chess_lichess_client_get_account (client));
}

const char *
chess_lichess_manager_get_quit_warning (ChessLichessManager *self)
{
  if (g_hash_table_find (self->clients, is_playing, NULL) != NULL)
    return _ ("Your game on Lichess is not over. If you quit, you may lose it.");
  return NULL;
}
