#include "class/school.h"

#include "model/homework.h"

struct _ChessSchool
{
  GObject parent_instance;

  ChessModel *model;
  ChessRoomManager *rooms;

  GListStore *meetings;
  gboolean classes_asked, classes_read;
  GPtrArray *removals; /* the ChessSaverGroups of what was deleted or forgotten */

  /* Of the current learner. */
  char *enrolments_folder;
  GListStore *enrolments;
  GCancellable *listing; /* set until they have been listed */
  ChessEnrolment *enrolment;
  GSignalGroup *session_signals, *client_signals;
};

G_DEFINE_FINAL_TYPE (ChessSchool, chess_school, G_TYPE_OBJECT)

enum
{
  PROP_LOADED = 1,
  N_PROPS
};

static GParamSpec *props[N_PROPS];
static guint meeting_added_signal, enrolment_added_signal;

static gpointer
peek (GListStore *list, guint position)
{
  g_autoptr (GObject) item = g_list_model_get_item (G_LIST_MODEL (list), position);

  return item;
}

static char *
dup_classes_folder (void)
{
  return g_build_filename (g_get_user_data_dir (), "ficheall", "classes", NULL);
}

/* The paths of what is in @folder and is named by so many hexadecimal digits. It blocks. */
static GPtrArray *
list_folders (const char *folder, gsize digits)
{
  GPtrArray *paths = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);
  const char *name;

  while (dir != NULL && (name = g_dir_read_name (dir)) != NULL)
    if (chess_is_hex (name, digits))
      g_ptr_array_add (paths, g_build_filename (folder, name, NULL));
  return paths;
}

static int
compare_meetings (gconstpointer a, gconstpointer b, gpointer unused)
{
  return g_utf8_collate (chess_class_get_name (chess_meeting_get_class ((gpointer) a)),
                         chess_class_get_name (chess_meeting_get_class ((gpointer) b)));
}

static ChessMeeting *
add_meeting (ChessSchool *self, ChessClass *class)
{
  g_autoptr (ChessMeeting) meeting = chess_meeting_new (class);

  g_signal_emit (self, meeting_added_signal, 0, meeting);
  g_list_store_insert_sorted (self->meetings, meeting, compare_meetings, NULL);
  return meeting;
}

static void
read_classes (GTask *task, gpointer self, gpointer folder, GCancellable *cancellable)
{
  g_autoptr (GPtrArray) paths = list_folders (folder, CHESS_SECRET_LENGTH);
  GPtrArray *classes = g_ptr_array_new_with_free_func (g_object_unref);

  for (guint i = 0; i < paths->len; i++)
    g_ptr_array_add (classes, chess_class_read (paths->pdata[i]));
  g_task_return_pointer (task, classes, (GDestroyNotify) g_ptr_array_unref);
}

static void
classes_read_cb (GObject *object, GAsyncResult *result, gpointer unused)
{
  ChessSchool *self = CHESS_SCHOOL (object);
  g_autoptr (GPtrArray) classes = g_task_propagate_pointer (G_TASK (result), NULL);

  for (guint i = 0; i < classes->len; i++)
    add_meeting (self, classes->pdata[i]);
  self->classes_read = TRUE;
  g_object_notify_by_pspec (object, props[PROP_LOADED]);
}

static ChessEnrolment *
ensure_enrolment (ChessSchool *self, const char *folder)
{
  g_autoptr (ChessEnrolment) enrolment = NULL;

  for (guint i = 0; peek (self->enrolments, i) != NULL; i++)
    if (g_str_equal (chess_enrolment_get_folder (peek (self->enrolments, i)), folder))
      return peek (self->enrolments, i);

  enrolment = chess_enrolment_new (chess_model_get_learner (self->model),
                                   chess_school_get_session (self), folder);
  g_signal_emit (self, enrolment_added_signal, 0, enrolment);
  g_list_store_append (self->enrolments, enrolment);
  return enrolment;
}

static void
client_state_cb (ChessSchool *self, GParamSpec *pspec, ChessRoomClient *client)
{
  g_autofree char *folder = g_build_filename (
      self->enrolments_folder, chess_room_client_get_invitation (client)->fingerprint, NULL);
  ChessEnrolment *enrolment;

  if (chess_room_client_get_state (client) != CHESS_ROOM_INSIDE ||
      !chess_room_client_is_class (client) ||
      chess_room_session_is_hosting (chess_school_get_session (self)))
    return;

  enrolment = ensure_enrolment (self, folder);
  chess_enrolment_attend (enrolment, client);
  g_set_object (&self->enrolment, enrolment);
}

static void
client_changed_cb (ChessSchool *self)
{
  g_signal_group_set_target (self->client_signals,
                             chess_room_session_get_client (chess_school_get_session (self)));
  g_clear_object (&self->enrolment);
}

static void
list_enrolments (GTask *task, gpointer self, gpointer folder, GCancellable *cancellable)
{
  g_task_return_pointer (task, list_folders (folder, CHESS_FINGERPRINT_LENGTH),
                         (GDestroyNotify) g_ptr_array_unref);
}

static void
enrolments_listed_cb (GObject *object, GAsyncResult *result, gpointer unused)
{
  ChessSchool *self = CHESS_SCHOOL (object);
  g_autoptr (GPtrArray) paths = g_task_propagate_pointer (G_TASK (result), NULL);

  if (paths == NULL)
    return;

  for (guint i = 0; i < paths->len; i++)
    ensure_enrolment (self, paths->pdata[i]);
  g_clear_object (&self->listing);
  g_object_notify_by_pspec (object, props[PROP_LOADED]);
}

static void
session_changed_cb (ChessSchool *self)
{
  const ChessProfile *learner = chess_learner_get_profile (chess_model_get_learner (self->model));
  g_autoptr (GTask) task = NULL;

  g_free (self->enrolments_folder);
  self->enrolments_folder = chess_dup_enrolments_folder (learner->identity);
  g_signal_group_set_target (self->session_signals, chess_school_get_session (self));
  client_changed_cb (self);
  g_list_store_remove_all (self->enrolments);

  g_cancellable_cancel (self->listing);
  g_clear_object (&self->listing);
  self->listing = g_cancellable_new ();
  task = g_task_new (self, self->listing, enrolments_listed_cb, NULL);
  g_task_set_task_data (task, g_strdup (self->enrolments_folder), g_free);
  g_task_run_in_thread (task, list_enrolments);
}

static void
chess_school_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_boolean (value, chess_school_is_loaded (CHESS_SCHOOL (object)));
}

static void
chess_school_finalize (GObject *object)
{
  ChessSchool *self = CHESS_SCHOOL (object);

  g_object_unref (self->client_signals);
  g_object_unref (self->session_signals);
  g_clear_object (&self->enrolment);
  g_clear_object (&self->listing);
  g_object_unref (self->enrolments);
  g_object_unref (self->meetings);
  g_ptr_array_unref (self->removals);
  g_object_unref (self->rooms);
  g_object_unref (self->model);
  g_free (self->enrolments_folder);

  G_OBJECT_CLASS (chess_school_parent_class)->finalize (object);
}

static void
chess_school_class_init (ChessSchoolClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  const GParamFlags flags = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;

  object_class->get_property = chess_school_get_property;
  object_class->finalize = chess_school_finalize;

  props[PROP_LOADED] = g_param_spec_boolean ("loaded", NULL, NULL, FALSE, flags);
  g_object_class_install_properties (object_class, N_PROPS, props);

  meeting_added_signal = g_signal_new ("meeting-added", CHESS_TYPE_SCHOOL, G_SIGNAL_RUN_LAST, 0,
                                       NULL, NULL, NULL, G_TYPE_NONE, 1, CHESS_TYPE_MEETING);
  enrolment_added_signal = g_signal_new ("enrolment-added", CHESS_TYPE_SCHOOL, G_SIGNAL_RUN_LAST, 0,
                                         NULL, NULL, NULL, G_TYPE_NONE, 1, CHESS_TYPE_ENROLMENT);
}

static void
chess_school_init (ChessSchool *self)
{
  self->meetings = g_list_store_new (CHESS_TYPE_MEETING);
  self->removals = g_ptr_array_new_with_free_func (g_object_unref);
  self->enrolments = g_list_store_new (CHESS_TYPE_ENROLMENT);
  self->session_signals = g_signal_group_new (CHESS_TYPE_ROOM_SESSION);
  self->client_signals = g_signal_group_new (CHESS_TYPE_ROOM_CLIENT);
  g_signal_group_connect_swapped (self->session_signals, "notify::client",
                                  G_CALLBACK (client_changed_cb), self);
  g_signal_group_connect_swapped (self->client_signals, "notify::state",
                                  G_CALLBACK (client_state_cb), self);
}

ChessSchool *
chess_school_new (ChessModel *model, ChessRoomManager *rooms)
{
  ChessSchool *self = g_object_new (CHESS_TYPE_SCHOOL, NULL);

  self->model = g_object_ref (model);
  self->rooms = g_object_ref (rooms);
  g_signal_connect_object (rooms, "notify::session", G_CALLBACK (session_changed_cb), self,
                           G_CONNECT_SWAPPED);
  session_changed_cb (self);
  return self;
}

void
chess_school_load (ChessSchool *self)
{
  g_autoptr (GTask) task = NULL;

  if (self->classes_asked)
    return;

  self->classes_asked = TRUE;
  task = g_task_new (self, NULL, classes_read_cb, NULL);
  g_task_set_task_data (task, dup_classes_folder (), g_free);
  g_task_run_in_thread (task, read_classes);
}

gboolean
chess_school_is_loaded (ChessSchool *self)
{
  return self->classes_read && self->listing == NULL;
}

ChessModel *
chess_school_get_model (ChessSchool *self)
{
  return self->model;
}

ChessRoomSession *
chess_school_get_session (ChessSchool *self)
{
  return chess_room_manager_get_session (self->rooms);
}

GListModel *
chess_school_get_meetings (ChessSchool *self)
{
  return G_LIST_MODEL (self->meetings);
}

GListModel *
chess_school_get_enrolments (ChessSchool *self)
{
  return G_LIST_MODEL (self->enrolments);
}

ChessMeeting *
chess_school_get_meeting (ChessSchool *self)
{
  for (guint i = 0; peek (self->meetings, i) != NULL; i++)
    if (chess_meeting_is_open (peek (self->meetings, i)))
      return peek (self->meetings, i);
  return NULL;
}

ChessEnrolment *
chess_school_get_enrolment (ChessSchool *self)
{
  return self->enrolment;
}

ChessMeeting *
chess_school_add_class (ChessSchool *self, const char *name)
{
  g_autofree char *classes = dup_classes_folder ();
  g_autofree char *id = chess_secret_generate ();
  g_autofree char *folder = g_build_filename (classes, id, NULL);
  g_autoptr (ChessClass) class = NULL;

  g_return_val_if_fail (self->classes_read, NULL);

  class = chess_class_new (folder, name);
  return add_meeting (self, class);
}

static void
remove_item (GListStore *list, gpointer item)
{
  guint position;

  if (g_list_store_find (list, item, &position))
    g_list_store_remove (list, position);
}

void
chess_school_delete_class (ChessSchool *self, ChessMeeting *meeting)
{
  ChessSaverGroup *savers = chess_class_get_savers (chess_meeting_get_class (meeting));

  g_return_if_fail (!chess_meeting_is_open (meeting));

  g_ptr_array_add (self->removals, g_object_ref (savers));
  chess_saver_group_remove_async (savers, NULL, NULL);
  remove_item (self->meetings, meeting);
}

void
chess_school_forget_enrolment (ChessSchool *self, ChessEnrolment *enrolment)
{
  g_return_if_fail (enrolment != self->enrolment);

  g_ptr_array_add (self->removals, g_object_ref (chess_enrolment_get_savers (enrolment)));
  chess_enrolment_forget (enrolment);
  remove_item (self->enrolments, enrolment);
}

void
chess_school_flush (ChessSchool *self)
{
  for (guint i = 0; peek (self->meetings, i) != NULL; i++)
    chess_class_flush (chess_meeting_get_class (peek (self->meetings, i)));
  for (guint i = 0; peek (self->enrolments, i) != NULL; i++)
    chess_saver_group_flush (chess_enrolment_get_savers (peek (self->enrolments, i)));
  for (guint i = 0; i < self->removals->len; i++)
    chess_saver_group_flush (self->removals->pdata[i]);
}
