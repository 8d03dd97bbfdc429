#include "class/pupil-private.h"

#define NOTICE_DELAY 250 /* milliseconds */

struct _ChessPupil
{
  GObject parent_instance;

  char *id, *name;
  char *identity, *language, *token;
  gboolean present, claimed;

  ChessWork *work;
  char *path;
  ChessSaver *saver;
  guint notice_id;
};

G_DEFINE_FINAL_TYPE (ChessPupil, chess_pupil, G_TYPE_OBJECT)

enum
{
  PROP_NAME = 1,
  PROP_PRESENT,
  PROP_CLAIMED,
  N_PROPS
};

static GParamSpec *props[N_PROPS];
static guint work_changed_signal;

static void
chess_pupil_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  ChessPupil *self = CHESS_PUPIL (object);

  if (id == PROP_NAME)
    g_value_set_string (value, self->name);
  else
    g_value_set_boolean (value, id == PROP_PRESENT ? self->present : self->claimed);
}

static void
chess_pupil_finalize (GObject *object)
{
  ChessPupil *self = CHESS_PUPIL (object);

  g_clear_handle_id (&self->notice_id, g_source_remove);
  g_object_unref (self->saver);
  chess_work_free (self->work);
  g_free (self->path);
  g_free (self->id);
  g_free (self->name);
  g_free (self->identity);
  g_free (self->language);
  g_free (self->token);

  G_OBJECT_CLASS (chess_pupil_parent_class)->finalize (object);
}

static void
chess_pupil_class_init (ChessPupilClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  const GParamFlags flags = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;

  object_class->get_property = chess_pupil_get_property;
  object_class->finalize = chess_pupil_finalize;

  props[PROP_NAME] = g_param_spec_string ("name", NULL, NULL, NULL, flags);
  props[PROP_PRESENT] = g_param_spec_boolean ("present", NULL, NULL, FALSE, flags);
  props[PROP_CLAIMED] = g_param_spec_boolean ("claimed", NULL, NULL, FALSE, flags);
  g_object_class_install_properties (object_class, N_PROPS, props);

  work_changed_signal = g_signal_new ("work-changed", CHESS_TYPE_PUPIL, G_SIGNAL_RUN_LAST, 0, NULL,
                                      NULL, NULL, G_TYPE_NONE, 0);
}

static void
chess_pupil_init (ChessPupil *self)
{
  self->work = chess_work_new ();
  chess_pupil_set_learner (self, "", "", "");
}

ChessPupil *
chess_pupil_new (const char *id, const char *name, const char *path)
{
  ChessPupil *self = g_object_new (CHESS_TYPE_PUPIL, NULL);

  self->id = g_strdup (id);
  self->name = g_strdup (name);
  self->path = g_strdup (path);
  self->saver = chess_saver_new (path);
  return self;
}

gboolean
chess_pupil_read_work (ChessPupil *self, GError **error)
{
  g_autofree char *text = NULL;
  gsize length;

  if (!g_file_test (self->path, G_FILE_TEST_EXISTS))
    return TRUE;
  if (!g_file_get_contents (self->path, &text, &length, error))
    return FALSE;

  /* A power cut can leave a hole of zeros. */
  for (gsize i = 0; i < length; i++)
    if (text[i] == '\0')
      text[i] = '\n';
  chess_work_add (self->work, text, NULL);
  chess_pupil_get_dossier (self);
  return TRUE;
}

static void
notice (gpointer data)
{
  CHESS_PUPIL (data)->notice_id = 0;
  g_signal_emit (data, work_changed_signal, 0);
}

void
chess_pupil_add_entries (ChessPupil *self, const char *lines)
{
  /* The empty line ends whatever a crash cut short. */
  g_autoptr (GString) added = g_string_new ("\n");

  chess_work_add (self->work, lines, added);
  if (added->len == 1)
    return;

  chess_saver_append (self->saver, added->str);
  if (self->notice_id == 0)
    self->notice_id = g_timeout_add_once (NOTICE_DELAY, notice, self);
}

/* @text may be the one in @place. */
static void
set_text (char **place, const char *text)
{
  char *copy = g_strdup (text);

  g_free (*place);
  *place = copy;
}

void
chess_pupil_set_name (ChessPupil *self, const char *name)
{
  set_text (&self->name, name);
  g_object_notify_by_pspec (G_OBJECT (self), props[PROP_NAME]);
}

void
chess_pupil_set_learner (ChessPupil *self,
                         const char *identity,
                         const char *language,
                         const char *token)
{
  set_text (&self->identity, identity);
  set_text (&self->language, language);
  set_text (&self->token, token);
}

ChessLook
chess_pupil_get_look (ChessPupil *self)
{
  return chess_look_for_identity (*self->identity != '\0' ? self->identity : self->id);
}

ChessDossier
chess_pupil_get_dossier (ChessPupil *self)
{
  return chess_work_get_dossier (self->work, self->name);
}

gboolean
chess_pupil_is_present (ChessPupil *self)
{
  return self->present;
}

void
chess_pupil_set_present (ChessPupil *self, gboolean present)
{
  if (self->present == present)
    return;

  self->present = present;
  g_object_notify_by_pspec (G_OBJECT (self), props[PROP_PRESENT]);
}

gboolean
chess_pupil_is_claimed (ChessPupil *self)
{
  return self->claimed;
}

void
chess_pupil_set_claimed (ChessPupil *self, gboolean claimed)
{
  if (self->claimed == claimed)
    return;

  self->claimed = claimed;
  g_object_notify_by_pspec (G_OBJECT (self), props[PROP_CLAIMED]);
}

const char *
chess_pupil_get_id (ChessPupil *self)
{
  return self->id;
}

const char *
chess_pupil_get_name (ChessPupil *self)
{
  return self->name;
}

const char *
chess_pupil_get_identity (ChessPupil *self)
{
  return self->identity;
}

const char *
chess_pupil_get_language (ChessPupil *self)
{
  return self->language;
}

const char *
chess_pupil_get_token (ChessPupil *self)
{
  return self->token;
}

ChessWork *
chess_pupil_get_work (ChessPupil *self)
{
  return self->work;
}

ChessSaver *
chess_pupil_get_saver (ChessPupil *self)
{
  return self->saver;
}
