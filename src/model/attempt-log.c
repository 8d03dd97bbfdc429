#include "model/attempt-log.h"

#include "model/dossier.h"
#include "store/attempt-rows.h"

typedef struct
{
  GPtrArray *attempts;
  GHashTable *ids;
  ChessDigest *all, *morning;
} Contents;

struct _ChessAttemptLog
{
  GObject parent_instance;

  Contents *contents;
  gboolean loaded;
};

G_DEFINE_FINAL_TYPE (ChessAttemptLog, chess_attempt_log, G_TYPE_OBJECT)

enum
{
  PROP_LOADED = 1,
  N_PROPS,
};

static GParamSpec *properties[N_PROPS];
static guint changed_signal;

static Contents *
contents_new (void)
{
  Contents contents = {
    g_ptr_array_new_with_free_func ((GDestroyNotify) chess_attempt_free),
    g_hash_table_new (g_str_hash, g_str_equal),
    chess_digest_new (),
    chess_digest_new (),
  };

  return g_memdup2 (&contents, sizeof contents);
}

static void
contents_free (gpointer data)
{
  Contents *contents = data;

  chess_digest_free (contents->morning);
  chess_digest_free (contents->all);
  g_hash_table_unref (contents->ids);
  g_ptr_array_unref (contents->attempts);
  g_free (contents);
}

static void
contents_add (const ChessAttempt *attempt, gpointer data)
{
  Contents *contents = data;
  ChessAttempt *copy = chess_attempt_copy (attempt);

  g_ptr_array_add (contents->attempts, copy);
  g_hash_table_add (contents->ids, (char *) copy->id);
  chess_digest_add (contents->all, copy);
}

static void
chess_attempt_log_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  if (id == PROP_LOADED)
    g_value_set_boolean (value, CHESS_ATTEMPT_LOG (object)->loaded);
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
chess_attempt_log_finalize (GObject *object)
{
  contents_free (CHESS_ATTEMPT_LOG (object)->contents);

  G_OBJECT_CLASS (chess_attempt_log_parent_class)->finalize (object);
}

static void
chess_attempt_log_class_init (ChessAttemptLogClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = chess_attempt_log_get_property;
  object_class->finalize = chess_attempt_log_finalize;

  properties[PROP_LOADED] =
      g_param_spec_boolean ("loaded", NULL, NULL, FALSE, G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  changed_signal = g_signal_new ("changed", CHESS_TYPE_ATTEMPT_LOG, G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);
}

static void
chess_attempt_log_init (ChessAttemptLog *self)
{
  self->contents = contents_new ();
}

ChessAttemptLog *
chess_attempt_log_new (void)
{
  return g_object_new (CHESS_TYPE_ATTEMPT_LOG, NULL);
}

static void
digest_morning (Contents *contents, gint64 now)
{
  gint64 dawn = chess_day_begin (now, 0), dusk = chess_day_begin (now, 1);

  for (guint i = 0; i < contents->attempts->len; i++)
    {
      const ChessAttempt *attempt = contents->attempts->pdata[i];

      if (attempt->time < dawn || attempt->time >= dusk)
        chess_digest_add (contents->morning, attempt);
    }
}

/* On the store's thread, so that the ratings are worked out there too. */
static gpointer
read_contents (sqlite3 *db, gpointer identity, GError **error)
{
  gint64 now = g_get_real_time () / G_USEC_PER_SEC;
  Contents *contents = contents_new ();

  if (chess_db_foreach_attempt (db, identity, now, contents_add, contents, error))
    digest_morning (contents, now);
  else
    g_clear_pointer (&contents, contents_free);
  return contents;
}

static void
loaded_cb (GObject *store, GAsyncResult *result, gpointer data)
{
  g_autoptr (ChessAttemptLog) self = data;
  g_autoptr (GError) error = NULL;
  Contents *contents = chess_store_finish (CHESS_STORE (store), result, &error);

  /* The store reports its own trouble. Meanwhile practice goes on from what is in memory. */
  if (contents == NULL)
    g_debug ("The attempts were not read: %s", error->message);
  else
    {
      contents_free (self->contents);
      self->contents = contents;
    }

  if (!self->loaded)
    {
      self->loaded = TRUE;
      g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_LOADED]);
    }
  g_signal_emit (self, changed_signal, 0);
}

void
chess_attempt_log_load (ChessAttemptLog *self, ChessStore *store, const ChessProfile *learner)
{
  static const ChessStoreRequest request = { read_contents, contents_free, g_free,
                                             .current = TRUE };

  chess_store_read_async (store, &request, g_strdup (learner->identity), NULL, loaded_cb,
                          g_object_ref (self));
}

void
chess_attempt_log_add (ChessAttemptLog *self, const ChessAttempt *attempt)
{
  if (g_hash_table_contains (self->contents->ids, attempt->id))
    return;

  contents_add (attempt, self->contents);
  g_signal_emit (self, changed_signal, 0);
}

gboolean
chess_attempt_log_is_loaded (ChessAttemptLog *self)
{
  return self->loaded;
}

const GPtrArray *
chess_attempt_log_get_attempts (ChessAttemptLog *self)
{
  return self->contents->attempts;
}

const ChessAbility *
chess_attempt_log_get_ability (ChessAttemptLog *self)
{
  return self->contents->all->ability;
}

const ChessSchedule *
chess_attempt_log_get_schedule (ChessAttemptLog *self)
{
  return self->contents->all->schedule;
}

ChessDigest *
chess_attempt_log_get_morning (ChessAttemptLog *self)
{
  return self->contents->morning;
}
