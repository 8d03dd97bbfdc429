#include <glib/gi18n.h>

#include "base/folders.h"
#include "model/homework.h"
#include "model/learner-private.h"
#include "model/library-private.h"
#include "store/learners.h"

struct _ChessLearner
{
  GObject parent_instance;

  ChessStore *store;
  ChessProfile *profile;
  ChessLibrary *library;
  ChessAttemptLog *log; /* NULL until it is asked for */
  gboolean current;
  gboolean deleted;
};

G_DEFINE_FINAL_TYPE (ChessLearner, chess_learner, G_TYPE_OBJECT)

enum
{
  PROP_ID = 1,
  PROP_NAME,
  PROP_DISPLAY_NAME,
  PROP_LANGUAGE,
  PROP_CURRENT,
  N_PROPS,
};

static GParamSpec *properties[N_PROPS];
static guint progress_changed_signal;

static void
notify (ChessLearner *self, guint id)
{
  g_object_notify_by_pspec (G_OBJECT (self), properties[id]);
  if (id == PROP_NAME)
    g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_DISPLAY_NAME]);
}

/* Whether that changed @field. */
static gboolean
set_text (char **field, const char *text)
{
  g_autofree char *old = *field;

  *field = g_strdup (text);
  return g_strcmp0 (old, *field) != 0;
}

static void
chess_learner_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  ChessLearner *self = CHESS_LEARNER (object);

  switch (id)
    {
    case PROP_ID:
      g_value_set_string (value, self->profile->id);
      break;
    case PROP_NAME:
      g_value_set_string (value, self->profile->name);
      break;
    case PROP_DISPLAY_NAME:
      g_value_set_string (value, chess_learner_get_display_name (self));
      break;
    case PROP_LANGUAGE:
      g_value_set_string (value, self->profile->language);
      break;
    case PROP_CURRENT:
      g_value_set_boolean (value, self->current);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
chess_learner_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  ChessLearner *self = CHESS_LEARNER (object);

  switch (id)
    {
    case PROP_NAME:
      chess_learner_set_name (self, g_value_get_string (value));
      break;
    case PROP_LANGUAGE:
      chess_learner_set_language (self, g_value_get_string (value));
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
chess_learner_finalize (GObject *object)
{
  ChessLearner *self = CHESS_LEARNER (object);

  g_clear_object (&self->log);
  g_object_unref (self->library);
  g_object_unref (self->store);
  chess_profile_free (self->profile);

  G_OBJECT_CLASS (chess_learner_parent_class)->finalize (object);
}

static void
chess_learner_class_init (ChessLearnerClass *klass)
{
  const GParamFlags fixed = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;
  const GParamFlags settable = fixed | G_PARAM_WRITABLE | G_PARAM_EXPLICIT_NOTIFY;
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = chess_learner_get_property;
  object_class->set_property = chess_learner_set_property;
  object_class->finalize = chess_learner_finalize;

  properties[PROP_ID] = g_param_spec_string ("id", NULL, NULL, NULL, fixed);
  properties[PROP_NAME] = g_param_spec_string ("name", NULL, NULL, NULL, settable);
  properties[PROP_DISPLAY_NAME] = g_param_spec_string ("display-name", NULL, NULL, NULL, fixed);
  properties[PROP_LANGUAGE] = g_param_spec_string ("language", NULL, NULL, "", settable);
  properties[PROP_CURRENT] = g_param_spec_boolean ("current", NULL, NULL, FALSE, fixed);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  progress_changed_signal = g_signal_new ("progress-changed", CHESS_TYPE_LEARNER, G_SIGNAL_RUN_LAST,
                                          0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
chess_learner_init (ChessLearner *self)
{
}

ChessLearner *
chess_learner_new (ChessStore *store, ChessProfile *profile)
{
  ChessLearner *self = g_object_new (CHESS_TYPE_LEARNER, NULL);

  self->store = g_object_ref (store);
  self->profile = profile;
  self->library = chess_library_new (store, profile);
  return self;
}

void
chess_learner_reload (ChessLearner *self, ChessProfile *profile)
{
  g_autoptr (ChessProfile) old = self->profile;

  self->profile = profile;
  chess_library_set_learner (self->library, profile);
  if (self->current)
    chess_library_refresh (self->library);
  if (self->log != NULL)
    chess_attempt_log_load (self->log, self->store, profile);

  if (!g_str_equal (old->id, profile->id))
    notify (self, PROP_ID);
  if (g_strcmp0 (old->name, profile->name) != 0)
    notify (self, PROP_NAME);
  if (!g_str_equal (old->language, profile->language))
    notify (self, PROP_LANGUAGE);
  g_signal_emit (self, progress_changed_signal, 0);
}

void
chess_learner_set_current (ChessLearner *self, gboolean current)
{
  if (self->current == current)
    return;

  self->current = current;
  if (current)
    chess_library_refresh (self->library);
  notify (self, PROP_CURRENT);
}

char *
chess_learner_dup_room_path (ChessLearner *self, const char *suffix)
{
  g_autofree char *id = g_uri_escape_string (self->profile->id, NULL, FALSE);
  g_autofree char *name = g_strconcat ("learner-", id, suffix, NULL);

  return g_build_filename (g_get_user_data_dir (), "ficheall", "rooms", name, NULL);
}

static void
remove_files (ChessLearner *self)
{
  static const char *const suffixes[] = { ".ticket", ".room", ".room.old" };
  g_autofree char *enrolments = chess_dup_enrolments_folder (self->profile->identity);

  chess_remove_tree (enrolments);
  for (gsize i = 0; i < G_N_ELEMENTS (suffixes); i++)
    {
      g_autofree char *path = chess_learner_dup_room_path (self, suffixes[i]);

      chess_remove_tree (path);
    }
}

void
chess_learner_delete (ChessLearner *self)
{
  self->deleted = TRUE;
  remove_files (self);
  chess_library_set_learner (self->library, NULL);
  chess_store_delete_learner (self->store, self->profile);
}

const char *
chess_learner_get_id (ChessLearner *self)
{
  return self->profile->id;
}

ChessLibrary *
chess_learner_get_library (ChessLearner *self)
{
  return self->library;
}

ChessAttemptLog *
chess_learner_get_log (ChessLearner *self)
{
  if (self->log == NULL)
    {
      self->log = chess_attempt_log_new ();
      chess_attempt_log_load (self->log, self->store, self->profile);
    }
  return self->log;
}

gboolean
chess_learner_is_current (ChessLearner *self)
{
  return self->current;
}

const ChessProfile *
chess_learner_get_profile (ChessLearner *self)
{
  return self->profile;
}

const char *
chess_learner_get_name (ChessLearner *self)
{
  return self->profile->name;
}

void
chess_learner_set_name (ChessLearner *self, const char *name)
{
  g_return_if_fail (CHESS_IS_LEARNER (self));

  if (self->deleted ||
      !set_text (&self->profile->name, name != NULL && *name != '\0' ? name : NULL))
    return;

  chess_library_set_learner (self->library, self->profile);
  chess_store_save_name (self->store, self->profile);
  notify (self, PROP_NAME);
}

const char *
chess_learner_get_display_name (ChessLearner *self)
{
  /* Translators: stands in for the name of someone who has not given one. */
  return self->profile->name != NULL ? self->profile->name : _ ("Learner");
}

const char *
chess_learner_get_language (ChessLearner *self)
{
  return self->profile->language;
}

void
chess_learner_set_language (ChessLearner *self, const char *language)
{
  g_return_if_fail (CHESS_IS_LEARNER (self));
  g_return_if_fail (language != NULL);

  if (self->deleted || !set_text (&self->profile->language, language))
    return;

  chess_store_save_language (self->store, self->profile);
  notify (self, PROP_LANGUAGE);
}

void
chess_learner_set_place (ChessLearner *self, const char *uri, const char *place)
{
  gboolean new_file = set_text (&self->profile->place_uri, uri);
  gboolean new_step = set_text (&self->profile->place, place);

  if (!self->deleted && (new_file || new_step))
    chess_store_save_place (self->store, self->profile);
}

void
chess_learner_record_attempt (ChessLearner *self, const ChessAttempt *attempt)
{
  g_autoptr (ChessAttempt) whole = NULL;

  g_return_if_fail (CHESS_IS_LEARNER (self));
  g_return_if_fail (attempt->item != NULL);

  if (self->deleted)
    return;

  whole = chess_attempt_copy (attempt);
  chess_profile_add_attempt (self->profile, whole, g_get_real_time () / G_USEC_PER_SEC);
  chess_store_add_attempt (self->store, self->profile, whole);
  if (self->log != NULL)
    chess_attempt_log_add (self->log, whole);
  g_signal_emit (self, progress_changed_signal, 0);
}

void
chess_learner_mark_done (ChessLearner *self, const char *key, int stars)
{
  ChessProgress progress = *chess_profile_get_progress (self->profile, key);
  ChessProgress done = { .stars = stars, .done = g_get_real_time () / G_USEC_PER_SEC };

  if (self->deleted)
    return;

  chess_progress_merge (&progress, &done);
  chess_profile_set_progress (self->profile, key, progress);
  chess_store_merge_progress (self->store, self->profile, key, done);
  g_signal_emit (self, progress_changed_signal, 0);
}

static void
exported_cb (GObject *store, GAsyncResult *result, gpointer data)
{
  g_autoptr (GTask) task = data;
  GError *error = NULL;
  g_autoptr (GFile) file = chess_store_finish (CHESS_STORE (store), result, &error);

  if (file != NULL)
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

void
chess_learner_export_async (ChessLearner *self,
                            GFile *file,
                            GAsyncReadyCallback callback,
                            gpointer user_data)
{
  chess_store_export_learner_async (self->store, self->profile, file, exported_cb,
                                    g_task_new (self, NULL, callback, user_data));
}

gboolean
chess_learner_export_finish (ChessLearner *self, GAsyncResult *result, GError **error)
{
  g_return_val_if_fail (g_task_is_valid (result, self), FALSE);

  return g_task_propagate_boolean (G_TASK (result), error);
}

void
chess_learner_read_async (ChessLearner *self,
                          const ChessStoreRequest *request,
                          GAsyncReadyCallback callback,
                          gpointer user_data)
{
  chess_store_read_async (self->store, request, g_strdup (self->profile->identity), NULL, callback,
                          user_data);
}
