#include "class/class.h"

#include <glib/gi18n.h>
#include <string.h>

#include "chat/text.h"
#include "class/pupil-private.h"
#include "room/identity.h"
#include "room/protocol.h"
#include "words/language.h"

#define FILE_NAME "class"
#define FILE_VERSION 1

typedef struct
{
  ChessPacket packet;
  gint64 version;
  const char *name;
} ClassLine;

CHESS_DEFINE_LINE (ClassLine,
                   "class",
                   CHESS_FIELD (ClassLine, "version", version),
                   CHESS_FIELD (ClassLine, "name", name))

typedef struct
{
  ChessPacket packet;
  const char *id, *name, *identity, *language, *token;
} PupilLine;

CHESS_DEFINE_LINE (PupilLine,
                   "pupil",
                   CHESS_FIELD (PupilLine, "id", id),
                   CHESS_FIELD (PupilLine, "name", name),
                   CHESS_FIELD (PupilLine, "identity", identity),
                   CHESS_FIELD (PupilLine, "language", language),
                   CHESS_FIELD (PupilLine, "token", token))

struct _ChessClass
{
  GObject parent_instance;

  char *folder, *name;
  GListStore *pupils;

  ChessSaverGroup *savers;
  ChessSaver *saver;
  gboolean damaged;
  gboolean keep_old; /* the damaged file is still to be set aside */
  int failure;       /* the errno of the latest write to any of its files */
};

G_DEFINE_FINAL_TYPE (ChessClass, chess_class, G_TYPE_OBJECT)

enum
{
  PROP_NAME = 1,
  PROP_TROUBLE,
  N_PROPS
};

static GParamSpec *props[N_PROPS];
static guint pupil_removed_signal;

static guint
count_pupils (ChessClass *self)
{
  return g_list_model_get_n_items (G_LIST_MODEL (self->pupils));
}

static ChessPupil *
get_pupil (ChessClass *self, guint position)
{
  g_autoptr (ChessPupil) pupil = g_list_model_get_item (G_LIST_MODEL (self->pupils), position);

  return pupil;
}

static void
append_line (GString *text, const ChessPacket *line)
{
  g_autofree char *json = chess_packet_print (line);

  g_string_append_c (g_string_append (text, json), '\n');
}

static void
save (ChessClass *self)
{
  GString *text = g_string_new (NULL);

  append_line (text, CHESS_PACKET (ClassLine, FILE_VERSION, self->name));
  for (guint i = 0; i < count_pupils (self); i++)
    {
      ChessPupil *pupil = get_pupil (self, i);

      append_line (text,
                   CHESS_PACKET (PupilLine, chess_pupil_get_id (pupil),
                                 chess_pupil_get_name (pupil), chess_pupil_get_identity (pupil),
                                 chess_pupil_get_language (pupil), chess_pupil_get_token (pupil)));
    }

  if (self->keep_old)
    chess_saver_set_aside (self->saver);
  self->keep_old = FALSE;
  chess_saver_write (self->saver, g_string_free (text, FALSE));
}

static void
saved_cb (ChessClass *self, ChessSaver *saver)
{
  if (self->failure == chess_saver_get_errno (saver))
    return;

  self->failure = chess_saver_get_errno (saver);
  g_object_notify_by_pspec (G_OBJECT (self), props[PROP_TROUBLE]);
}

static void
chess_class_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  ChessClass *self = CHESS_CLASS (object);

  if (id == PROP_NAME)
    g_value_set_string (value, self->name);
  else
    g_value_take_string (value, chess_class_dup_trouble (self));
}

static void
chess_class_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  chess_class_set_name (CHESS_CLASS (object), g_value_get_string (value));
}

static void
chess_class_finalize (GObject *object)
{
  ChessClass *self = CHESS_CLASS (object);

  g_object_unref (self->pupils);
  g_object_unref (self->saver);
  g_object_unref (self->savers);
  g_free (self->folder);
  g_free (self->name);

  G_OBJECT_CLASS (chess_class_parent_class)->finalize (object);
}

static void
chess_class_class_init (ChessClassClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  const GParamFlags flags = G_PARAM_READABLE | G_PARAM_EXPLICIT_NOTIFY | G_PARAM_STATIC_STRINGS;

  object_class->get_property = chess_class_get_property;
  object_class->set_property = chess_class_set_property;
  object_class->finalize = chess_class_finalize;

  props[PROP_NAME] = g_param_spec_string ("name", NULL, NULL, NULL, flags | G_PARAM_WRITABLE);
  props[PROP_TROUBLE] = g_param_spec_string ("trouble", NULL, NULL, NULL, flags);
  g_object_class_install_properties (object_class, N_PROPS, props);

  pupil_removed_signal = g_signal_new ("pupil-removed", CHESS_TYPE_CLASS, G_SIGNAL_RUN_LAST, 0,
                                       NULL, NULL, NULL, G_TYPE_NONE, 1, CHESS_TYPE_PUPIL);
}

static void
chess_class_init (ChessClass *self)
{
  self->pupils = g_list_store_new (CHESS_TYPE_PUPIL);
}

static ChessClass *
create (const char *folder)
{
  ChessClass *self = g_object_new (CHESS_TYPE_CLASS, NULL);
  g_autofree char *path = g_build_filename (folder, FILE_NAME, NULL);

  self->folder = g_strdup (folder);
  self->savers = chess_saver_group_new (folder);
  self->saver = chess_saver_new (path);
  chess_saver_group_add (self->savers, self->saver);
  g_signal_connect_object (self->saver, "finished", G_CALLBACK (saved_cb), self, G_CONNECT_SWAPPED);
  return self;
}

ChessClass *
chess_class_new (const char *folder, const char *name)
{
  ChessClass *self = create (folder);

  chess_class_set_name (self, name);
  return self;
}

static char *
dup_clean_name (const char *name, const char *otherwise)
{
  g_autofree char *clean = chess_text_dup_clean (name != NULL ? name : "", CHESS_ROOM_MAX_NAME);

  return g_strdup (*clean != '\0' ? clean : otherwise);
}

static int
compare_names (gconstpointer a, gconstpointer b, gpointer unused)
{
  g_autofree char *first = g_utf8_casefold (chess_pupil_get_name ((gpointer) a), -1);
  g_autofree char *second = g_utf8_casefold (chess_pupil_get_name ((gpointer) b), -1);

  return g_utf8_collate (first, second);
}

static ChessPupil *
create_pupil (ChessClass *self, const char *id, const char *name)
{
  g_autofree char *file = g_strconcat (id, ".work", NULL);
  g_autofree char *path = g_build_filename (self->folder, "pupils", file, NULL);
  ChessPupil *pupil = chess_pupil_new (id, name, path);

  chess_saver_group_add (self->savers, chess_pupil_get_saver (pupil));
  g_signal_connect_object (chess_pupil_get_saver (pupil), "finished", G_CALLBACK (saved_cb), self,
                           G_CONNECT_SWAPPED);
  return pupil;
}

static gboolean
read_pupil (ChessClass *self, const char *text)
{
  g_autoptr (ChessPacket) packet = chess_packet_parse_as (&PupilLine_type, text, strlen (text));
  const PupilLine *line = CHESS_PACKET_AS (PupilLine, packet);
  g_autoptr (ChessPupil) pupil = NULL;
  g_autofree char *name = NULL;

  if (line == NULL || !chess_is_hex (line->id, CHESS_SECRET_LENGTH) ||
      chess_class_find_pupil (self, line->id) != NULL ||
      count_pupils (self) >= CHESS_CLASS_MAX_PUPILS)
    return FALSE;

  name = dup_clean_name (line->name, "?");
  pupil = create_pupil (self, line->id, name);
  chess_pupil_set_learner (pupil, line->identity, line->language,
                           chess_is_hex (line->token, CHESS_SECRET_LENGTH) ? line->token : "");
  g_list_store_insert_sorted (self->pupils, pupil, compare_names, NULL);
  return chess_pupil_read_work (pupil, NULL);
}

static gboolean
read_head (ChessClass *self, const char *text)
{
  g_autoptr (ChessPacket) packet = chess_packet_parse_as (&ClassLine_type, text, strlen (text));
  const ClassLine *line = CHESS_PACKET_AS (ClassLine, packet);

  self->name = dup_clean_name (line != NULL ? line->name : NULL, "?");
  return line != NULL && line->version == FILE_VERSION;
}

ChessClass *
chess_class_read (const char *folder)
{
  ChessClass *self = create (folder);
  g_autofree char *path = g_build_filename (folder, FILE_NAME, NULL);
  g_autofree char *text = NULL;
  g_auto (GStrv) lines = NULL;

  self->keep_old = g_file_test (path, G_FILE_TEST_EXISTS);
  lines = g_strsplit_set (
      g_file_get_contents (path, &text, NULL, NULL) && *text != '\0' ? text : "\n", "\r\n", -1);
  self->damaged = !read_head (self, lines[0]);
  for (char **line = lines + 1; *line != NULL; line++)
    self->damaged |= **line != '\0' && !read_pupil (self, *line);
  self->keep_old &= self->damaged;
  return self;
}

const char *
chess_class_get_folder (ChessClass *self)
{
  return self->folder;
}

ChessSaverGroup *
chess_class_get_savers (ChessClass *self)
{
  return self->savers;
}

const char *
chess_class_get_name (ChessClass *self)
{
  return self->name;
}

void
chess_class_set_name (ChessClass *self, const char *name)
{
  char *clean = dup_clean_name (name, _ ("Class"));

  g_free (self->name);
  self->name = clean;
  save (self);
  g_object_notify_by_pspec (G_OBJECT (self), props[PROP_NAME]);
}

char *
chess_class_dup_trouble (ChessClass *self)
{
  if (self->failure != 0)
    /* Translators: %s is the system's reason, such as "No space left on device". */
    return g_strdup_printf (_ ("The class cannot be saved: %s"), g_strerror (self->failure));
  return self->damaged
             ? g_strdup (_ ("This class could not all be read. Its files have been kept."))
             : NULL;
}

GListModel *
chess_class_get_pupils (ChessClass *self)
{
  return G_LIST_MODEL (self->pupils);
}

/* What is empty is not known yet, and so matches nothing. */
static ChessPupil *
find (ChessClass *self, const char *(*get) (ChessPupil *pupil), const char *wanted)
{
  for (guint i = 0; *wanted != '\0' && i < count_pupils (self); i++)
    if (g_str_equal (get (get_pupil (self, i)), wanted))
      return get_pupil (self, i);
  return NULL;
}

ChessPupil *
chess_class_find_pupil (ChessClass *self, const char *id)
{
  return find (self, chess_pupil_get_id, id);
}

ChessPupil *
chess_class_find_identity (ChessClass *self, const char *identity)
{
  return find (self, chess_pupil_get_identity, identity);
}

ChessPupil *
chess_class_find_token (ChessClass *self, const char *token)
{
  for (guint i = 0; i < count_pupils (self); i++)
    {
      const char *own = chess_pupil_get_token (get_pupil (self, i));

      if (*own != '\0' && chess_secret_matches (own, token))
        return get_pupil (self, i);
    }
  return NULL;
}

static ChessPupil *
find_name (ChessClass *self, const char *name)
{
  g_autofree char *wanted = g_utf8_casefold (name, -1);

  for (guint i = 0; i < count_pupils (self); i++)
    {
      g_autofree char *own = g_utf8_casefold (chess_pupil_get_name (get_pupil (self, i)), -1);

      if (g_utf8_collate (own, wanted) == 0)
        return get_pupil (self, i);
    }
  return NULL;
}

/* A second Aoife is "Aoife 2". */
static char *
dup_unique_name (ChessClass *self, const char *wanted)
{
  g_autofree char *stem = chess_text_dup_clean (wanted, CHESS_ROOM_MAX_NAME - strlen (" 200"));
  char *name = g_strdup (wanted);

  for (int n = 2; find_name (self, name) != NULL; n++)
    {
      g_free (name);
      name = g_strdup_printf ("%s %d", stem, n);
    }
  return name;
}

static ChessPupil *
add_pupil (ChessClass *self, const char *wanted, const char *identity)
{
  g_autofree char *id = chess_secret_generate ();
  g_autofree char *name = dup_unique_name (self, wanted);
  g_autoptr (ChessPupil) pupil = NULL;

  if (count_pupils (self) >= CHESS_CLASS_MAX_PUPILS)
    return NULL;

  pupil = create_pupil (self, id, name);
  chess_pupil_set_learner (pupil, identity, "", "");
  g_list_store_insert_sorted (self->pupils, pupil, compare_names, NULL);
  return pupil;
}

guint
chess_class_add_names (ChessClass *self, const char *text)
{
  g_auto (GStrv) lines = g_strsplit_set (text, "\r\n", -1);
  guint added = 0;

  for (char **line = lines; *line != NULL && count_pupils (self) < CHESS_CLASS_MAX_PUPILS; line++)
    {
      g_autofree char *name = dup_clean_name (*line, NULL);

      added += name != NULL && find_name (self, name) == NULL && add_pupil (self, name, "") != NULL;
    }
  save (self);
  return added;
}

ChessPupil *
chess_class_add_learner (ChessClass *self,
                         const char *identity,
                         const char *name,
                         const char *language)
{
  g_autofree char *clean = dup_clean_name (name, _ ("Learner"));
  const ChessLanguage *known = chess_language_find (language, NULL);
  ChessPupil *pupil = chess_class_find_identity (self, identity);

  g_return_val_if_fail (*identity != '\0', NULL);

  if (pupil == NULL)
    {
      pupil = find_name (self, clean);
      if (pupil == NULL || *chess_pupil_get_identity (pupil) != '\0')
        pupil = add_pupil (self, clean, identity);
    }
  if (pupil == NULL)
    return NULL;

  chess_pupil_set_learner (pupil, identity,
                           known != NULL ? known->code : chess_pupil_get_language (pupil),
                           chess_pupil_get_token (pupil));
  save (self);
  return pupil;
}

void
chess_class_set_token (ChessClass *self, ChessPupil *pupil, const char *token)
{
  chess_pupil_set_learner (pupil, chess_pupil_get_identity (pupil),
                           chess_pupil_get_language (pupil), token);
  save (self);
}

void
chess_class_rename_pupil (ChessClass *self, ChessPupil *pupil, const char *name)
{
  g_autofree char *clean = dup_clean_name (name, chess_pupil_get_name (pupil));
  g_autofree char *unique =
      find_name (self, clean) == pupil ? g_strdup (clean) : dup_unique_name (self, clean);

  chess_pupil_set_name (pupil, unique);
  g_list_store_sort (self->pupils, compare_names, NULL);
  save (self);
}

void
chess_class_remove_pupil (ChessClass *self, ChessPupil *pupil)
{
  G_GNUC_UNUSED g_autoptr (ChessPupil) held = g_object_ref (pupil);
  guint position;

  if (!g_list_store_find (self->pupils, pupil, &position))
    return;

  g_list_store_remove (self->pupils, position);
  g_signal_emit (self, pupil_removed_signal, 0, pupil);
  chess_saver_write (chess_pupil_get_saver (pupil), g_strdup (""));
  save (self);
}

void
chess_class_flush (ChessClass *self)
{
  chess_saver_group_flush (self->savers);
}
