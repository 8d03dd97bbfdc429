#include "class/enrolment.h"

#include "class/entry.h"
#include "class/protocol.h"
#include "class/upload.h"
#include "model/homework.h"
#include "room/ticket-file.h"
#include "words/language.h"

#define READ_DELAY 1000 /* milliseconds, in which more work may be done */

struct _ChessEnrolment
{
  GObject parent_instance;

  ChessLearner *learner;
  ChessRoomSession *session;
  char *folder;
  ChessTicketFile *ticket;
  ChessSaverGroup *savers;

  GSignalGroup *client_signals;
  ChessUpload *upload; /* NULL while there is no connection */
  gboolean present;
  guint read_id;
};

G_DEFINE_FINAL_TYPE (ChessEnrolment, chess_enrolment, G_TYPE_OBJECT)

enum
{
  PROP_NAME = 1,
  PROP_PRESENT,
  N_PROPS
};

static GParamSpec *props[N_PROPS];
static guint received_signal;

static void
set_present (ChessEnrolment *self, gboolean present)
{
  if (self->present == present)
    return;

  self->present = present;
  g_object_notify_by_pspec (G_OBJECT (self), props[PROP_PRESENT]);
}

static void
entries_read_cb (GObject *store, GAsyncResult *result, gpointer data)
{
  g_autoptr (ChessEnrolment) self = data;
  g_autoptr (GPtrArray) entries = chess_store_finish (CHESS_STORE (store), result, NULL);

  if (entries != NULL && self->upload != NULL)
    chess_upload_set_entries (self->upload, entries);
}

static void
read_entries (gpointer data)
{
  ChessEnrolment *self = data;

  g_clear_handle_id (&self->read_id, g_source_remove);
  chess_learner_list_entries_async (self->learner, entries_read_cb, g_object_ref (self));
}

static void
work_changed_cb (ChessEnrolment *self)
{
  if (self->present && self->read_id == 0)
    self->read_id = g_timeout_add_once (READ_DELAY, read_entries, self);
}

static void
received_cb (ChessEnrolment *self, const ChessPacket *packet)
{
  const ChessEnrolledPacket *enrolled = CHESS_PACKET_AS (ChessEnrolledPacket, packet);

  if (enrolled != NULL && chess_is_hex (enrolled->pupil, CHESS_SECRET_LENGTH))
    {
      set_present (self, TRUE);
      read_entries (self);
    }
  else if (self->present)
    g_signal_emit (self, received_signal, g_quark_from_static_string (packet->type->name), packet);
}

static void
state_changed_cb (ChessEnrolment *self)
{
  g_autoptr (ChessRoomClient) client = g_signal_group_dup_target (self->client_signals);

  g_clear_handle_id (&self->read_id, g_source_remove);
  g_clear_object (&self->upload);
  set_present (self, FALSE);
  if (client == NULL || chess_room_client_get_state (client) != CHESS_ROOM_INSIDE ||
      !chess_room_client_is_class (client))
    return;

  chess_ticket_file_set_seat (self->ticket, client, FALSE);
  self->upload = chess_upload_new (client, chess_learner_get_profile (self->learner)->identity,
                                   chess_language_get ()->code);
}

static void
ticket_changed_cb (ChessEnrolment *self)
{
  ChessInvitation room;
  gboolean host;

  if (chess_ticket_file_get_seat (self->ticket, &room, &host) &&
      chess_ticket_file_get_token (self->ticket, &room) != NULL)
    chess_room_session_add_token (self->session, room.fingerprint,
                                  chess_ticket_file_get_token (self->ticket, &room));
  g_object_notify_by_pspec (G_OBJECT (self), props[PROP_NAME]);
}

static void
chess_enrolment_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  ChessEnrolment *self = CHESS_ENROLMENT (object);

  if (id == PROP_NAME)
    g_value_set_string (value, chess_enrolment_get_name (self));
  else
    g_value_set_boolean (value, self->present);
}

static void
chess_enrolment_finalize (GObject *object)
{
  ChessEnrolment *self = CHESS_ENROLMENT (object);

  g_clear_handle_id (&self->read_id, g_source_remove);
  g_clear_object (&self->upload);
  g_object_unref (self->client_signals);
  g_object_unref (self->savers);
  g_object_unref (self->ticket);
  g_object_unref (self->session);
  g_object_unref (self->learner);
  g_free (self->folder);

  G_OBJECT_CLASS (chess_enrolment_parent_class)->finalize (object);
}

static void
chess_enrolment_class_init (ChessEnrolmentClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  const GParamFlags flags = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;

  object_class->get_property = chess_enrolment_get_property;
  object_class->finalize = chess_enrolment_finalize;

  props[PROP_NAME] = g_param_spec_string ("name", NULL, NULL, NULL, flags);
  props[PROP_PRESENT] = g_param_spec_boolean ("present", NULL, NULL, FALSE, flags);
  g_object_class_install_properties (object_class, N_PROPS, props);

  received_signal =
      g_signal_new ("received", CHESS_TYPE_ENROLMENT, G_SIGNAL_RUN_LAST | G_SIGNAL_DETAILED, 0,
                    NULL, NULL, NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
}

static void
chess_enrolment_init (ChessEnrolment *self)
{
  self->client_signals = g_signal_group_new (CHESS_TYPE_ROOM_CLIENT);
  g_signal_group_connect_swapped (self->client_signals, "notify::state",
                                  G_CALLBACK (state_changed_cb), self);
  g_signal_group_connect_swapped (self->client_signals, "received", G_CALLBACK (received_cb), self);
}

ChessEnrolment *
chess_enrolment_new (ChessLearner *learner, ChessRoomSession *session, const char *folder)
{
  ChessEnrolment *self = g_object_new (CHESS_TYPE_ENROLMENT, NULL);
  g_autofree char *path = g_build_filename (folder, "ticket", NULL);

  self->learner = g_object_ref (learner);
  self->session = g_object_ref (session);
  self->folder = g_strdup (folder);
  self->ticket = chess_ticket_file_new (path);
  self->savers = chess_saver_group_new (folder);
  chess_saver_group_add (self->savers, chess_ticket_file_get_saver (self->ticket));
  g_signal_connect_object (self->ticket, "changed", G_CALLBACK (ticket_changed_cb), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (learner, "progress-changed", G_CALLBACK (work_changed_cb), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (chess_learner_get_log (learner), "changed", G_CALLBACK (work_changed_cb),
                           self, G_CONNECT_SWAPPED);
  g_signal_connect_object (chess_learner_get_library (learner), "ladder-changed",
                           G_CALLBACK (work_changed_cb), self, G_CONNECT_SWAPPED);
  return self;
}

ChessLearner *
chess_enrolment_get_learner (ChessEnrolment *self)
{
  return self->learner;
}

const char *
chess_enrolment_get_name (ChessEnrolment *self)
{
  const char *name = chess_ticket_file_get_room (self->ticket);

  return name != NULL ? name : "";
}

const char *
chess_enrolment_get_folder (ChessEnrolment *self)
{
  return self->folder;
}

ChessSaverGroup *
chess_enrolment_get_savers (ChessEnrolment *self)
{
  return self->savers;
}

void
chess_enrolment_join (ChessEnrolment *self)
{
  ChessInvitation room;
  gboolean host;

  if (!chess_ticket_file_get_seat (self->ticket, &room, &host))
    return;

  /* If the class no longer knows them, they knock. */
  room.secret[0] = '\0';
  if (!chess_room_session_has_name (self->session))
    g_object_set (self->session, "name", chess_ticket_file_get_name (self->ticket), NULL);
  chess_room_session_join (self->session, &room);
}

gboolean
chess_enrolment_is_for (ChessEnrolment *self, ChessRoomClient *client)
{
  return g_str_has_suffix (self->folder, chess_room_client_get_invitation (client)->fingerprint);
}

void
chess_enrolment_attend (ChessEnrolment *self, ChessRoomClient *client)
{
  g_autoptr (ChessRoomClient) before = g_signal_group_dup_target (self->client_signals);

  if (client == before)
    return;

  g_signal_group_set_target (self->client_signals, client);
  state_changed_cb (self);
}

void
chess_enrolment_send (ChessEnrolment *self, const ChessPacket *packet)
{
  g_autoptr (ChessRoomClient) client = g_signal_group_dup_target (self->client_signals);

  if (self->present)
    chess_room_client_send (client, packet);
}

static void
removed_cb (GObject *savers, GAsyncResult *result, gpointer data)
{
  g_autoptr (ChessLearner) learner = data;

  chess_homework_reload (learner);
}

void
chess_enrolment_forget (ChessEnrolment *self)
{
  g_autofree char *fingerprint = g_path_get_basename (self->folder);

  g_signal_handlers_disconnect_by_data (self->ticket, self);
  chess_room_session_forget_room (self->session, fingerprint);
  chess_saver_group_remove_async (self->savers, removed_cb, g_object_ref (self->learner));
}
