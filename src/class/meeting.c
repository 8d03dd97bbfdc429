#include "class/meeting.h"

#include <string.h>

#include "class/protocol.h"
#include "class/pupil-private.h"

#define MAX_IDENTITY 128
#define HASHES_IN_MESSAGE 4096

/* A pupil's batches of entries. Beyond this the answer is held back, and one more is refused. */
#define BATCH_BURST 300
#define BATCH_INTERVAL (G_TIME_SPAN_SECOND / 4)

/* What the meeting knows of the holder of one token. It outlasts their leaving. */
typedef struct
{
  ChessMember *member; /* NULL while they are not connected */
  ChessPupil *pupil;   /* whom they are enrolled as, or claim to be; NULL likewise */
  gboolean enrolled;
  gboolean muted, barred;
  ChessPacket *batch; /* of entries, which waits its turn; may be NULL */
  ChessRate batches;
  guint answer_id;
} Visitor;

struct _ChessMeeting
{
  GObject parent_instance;

  ChessClass *class;
  ChessRoomSession *session; /* weak: the one that opened it last */
  gboolean open;
  GHashTable *visitors; /* by token */
  guint store_id;
};

G_DEFINE_FINAL_TYPE (ChessMeeting, chess_meeting, G_TYPE_OBJECT)

enum
{
  PROP_CLASS = 1,
  PROP_OPEN,
  N_PROPS
};

static GParamSpec *props[N_PROPS];
static guint arrived_signal, claimed_signal, received_signal, game_ended_signal;

static void
release_pupil (Visitor *visitor)
{
  g_autoptr (ChessPupil) pupil = g_steal_pointer (&visitor->pupil);
  gboolean enrolled = visitor->enrolled;

  visitor->enrolled = FALSE;
  g_clear_pointer (&visitor->batch, chess_packet_unref);
  g_clear_handle_id (&visitor->answer_id, g_source_remove);
  if (pupil != NULL && enrolled)
    chess_pupil_set_present (pupil, FALSE);
  else if (pupil != NULL)
    chess_pupil_set_claimed (pupil, FALSE);
}

static void
visitor_free (gpointer visitor)
{
  release_pupil (visitor);
  g_free (visitor);
}

static Visitor *
find_visitor (ChessMeeting *self, ChessPupil *pupil, gboolean enrolled)
{
  GHashTableIter iter;
  Visitor *visitor;

  g_hash_table_iter_init (&iter, self->visitors);
  while (g_hash_table_iter_next (&iter, NULL, (gpointer *) &visitor))
    if (visitor->pupil == pupil && visitor->enrolled == enrolled)
      return visitor;
  return NULL;
}

static void
send_hashes (ChessLink *link, GHashTable *hashes)
{
  guint64 batch[HASHES_IN_MESSAGE];
  guint count = 0, left = g_hash_table_size (hashes);
  GHashTableIter iter;
  guint64 *hash;

  g_hash_table_iter_init (&iter, hashes);
  while (g_hash_table_iter_next (&iter, (gpointer *) &hash, NULL))
    {
      batch[count++] = GUINT64_TO_BE (*hash);
      if (--left == 0 || count == HASHES_IN_MESSAGE)
        {
          g_autofree char *text = g_base64_encode ((guchar *) batch, count * sizeof *batch);

          chess_link_send (link, CHESS_PACKET (ChessKnownPacket, text));
          count = 0;
        }
    }
}

static void
enrol (ChessMeeting *self, Visitor *visitor, ChessPupil *pupil)
{
  ChessLink *link = visitor->member->link;

  release_pupil (visitor);
  visitor->pupil = g_object_ref (pupil);
  visitor->enrolled = TRUE;
  visitor->barred = FALSE;
  chess_class_set_token (self->class, pupil, visitor->member->token);
  chess_link_raise_limits (link);
  send_hashes (link, chess_work_get_hashes (chess_pupil_get_work (pupil)));
  chess_link_send (link, CHESS_PACKET (ChessEnrolledPacket, chess_pupil_get_id (pupil)));
  chess_pupil_set_present (pupil, TRUE);
  g_signal_emit (self, arrived_signal, 0, pupil);
}

/* An identity is no secret. Whoever brings a known one with a new token waits for the teacher. */
static const char *
handle_enrol (ChessMeeting *self, Visitor *visitor, const ChessEnrolPacket *packet)
{
  ChessPupil *pupil = chess_class_find_token (self->class, visitor->member->token);
  ChessPupil *claimed =
      pupil == NULL ? chess_class_find_identity (self->class, packet->identity) : NULL;
  const char *identity = pupil != NULL && *chess_pupil_get_identity (pupil) != '\0'
                             ? chess_pupil_get_identity (pupil)
                             : packet->identity;

  if (visitor->pupil != NULL || *identity == '\0' || strlen (packet->identity) > MAX_IDENTITY)
    return "invalid";
  if (claimed != NULL && chess_pupil_is_claimed (claimed))
    return "invalid";
  if (claimed != NULL)
    {
      visitor->pupil = g_object_ref (claimed);
      chess_pupil_set_claimed (claimed, TRUE);
      g_signal_emit (self, claimed_signal, 0, claimed);
      return NULL;
    }

  pupil = chess_class_add_learner (self->class, identity, visitor->member->name, packet->language);
  if (pupil == NULL)
    return "full";
  enrol (self, visitor, pupil);
  return NULL;
}

static void
answer_entries (gpointer data)
{
  Visitor *visitor = data;

  visitor->answer_id = 0;
  if (chess_rate_spend (&visitor->batches, 1, BATCH_BURST, BATCH_INTERVAL))
    chess_link_send (visitor->member->link, CHESS_PACKET (ChessStoredPacket));
  else
    visitor->answer_id =
        g_timeout_add_once (BATCH_INTERVAL / G_TIME_SPAN_MILLISECOND, answer_entries, visitor);
}

static gboolean
has_batch (gpointer token, gpointer visitor, gpointer unused)
{
  return ((Visitor *) visitor)->batch != NULL;
}

/* One at a time, so that a whole class arriving at once does not hold up the window. */
static gboolean
store_batch (gpointer data)
{
  ChessMeeting *self = data;
  Visitor *visitor = g_hash_table_find (self->visitors, has_batch, NULL);

  if (visitor == NULL)
    {
      self->store_id = 0;
      return G_SOURCE_REMOVE;
    }

  chess_pupil_add_entries (visitor->pupil,
                           CHESS_PACKET_AS (ChessEntriesPacket, visitor->batch)->lines);
  g_clear_pointer (&visitor->batch, chess_packet_unref);
  answer_entries (visitor);
  return G_SOURCE_CONTINUE;
}

static const char *
handle_entries (ChessMeeting *self, Visitor *visitor, const ChessPacket *packet)
{
  if (visitor->batch != NULL || visitor->answer_id != 0)
    return "too-fast";

  visitor->batch = chess_packet_ref (packet);
  if (self->store_id == 0)
    self->store_id = g_idle_add (store_batch, self);
  return NULL;
}

static const char *
received (gpointer data, ChessMember *member, const ChessPacket *packet)
{
  ChessMeeting *self = data;
  Visitor *visitor = g_hash_table_lookup (self->visitors, member->token);
  GQuark name = g_quark_from_static_string (packet->type->name);

  if (visitor != NULL && packet->type == &ChessEnrolPacket_type)
    return handle_enrol (self, visitor, CHESS_PACKET_AS (ChessEnrolPacket, packet));
  if (visitor == NULL || !visitor->enrolled)
    return "forbidden";
  if (packet->type == &ChessEntriesPacket_type)
    return handle_entries (self, visitor, packet);
  if (!g_signal_has_handler_pending (self, received_signal, name, FALSE))
    return "forbidden";

  g_signal_emit (self, received_signal, name, visitor->pupil, packet);
  return NULL;
}

static const char *
recognize (gpointer data, const char *token)
{
  ChessMeeting *self = data;
  ChessPupil *pupil = chess_class_find_token (self->class, token);
  Visitor *visitor = g_hash_table_lookup (self->visitors, token);

  return pupil != NULL && (visitor == NULL || !visitor->barred) ? chess_pupil_get_name (pupil)
                                                                : NULL;
}

static void
arrived (gpointer data, ChessMember *member)
{
  ChessMeeting *self = data;
  Visitor *visitor = g_hash_table_lookup (self->visitors, member->token);

  if (member->host)
    return;
  if (visitor == NULL)
    g_hash_table_insert (self->visitors, g_strdup (member->token), visitor = g_new0 (Visitor, 1));

  release_pupil (visitor);
  visitor->member = member;
  if (visitor->muted && !member->muted)
    {
      member->muted = TRUE;
      chess_room_broadcast_member (chess_meeting_get_room (self), member);
    }
  visitor->muted = FALSE;
}

/* Neither a removal nor being stopped from chatting is undone by joining again. */
static void
departed (gpointer data, ChessMember *member, gboolean removed)
{
  Visitor *visitor = g_hash_table_lookup (CHESS_MEETING (data)->visitors, member->token);

  if (visitor == NULL || member->knocking)
    return;

  visitor->member = NULL;
  visitor->barred |= removed;
  visitor->muted = member->muted;
  release_pupil (visitor);
}

static void
game_changed (gpointer self, ChessTable *table)
{
  if (chess_game_is_over (table->game))
    g_signal_emit (self, game_ended_signal, 0, table->id,
                   chess_game_get_record (table->game)->outcome.result);
}

static void
hosting_cb (ChessMeeting *self)
{
  gboolean open = chess_meeting_get_room (self) != NULL;

  if (self->open == open)
    return;

  self->open = open;
  g_hash_table_remove_all (self->visitors);
  g_object_notify_by_pspec (G_OBJECT (self), props[PROP_OPEN]);
}

static void
send_away (ChessMeeting *self, const char *token)
{
  ChessRoom *room = chess_meeting_get_room (self);
  ChessMember *member = room != NULL ? chess_room_find_token (room, token) : NULL;

  if (member != NULL)
    chess_room_expel (room, member);
}

static void
pupil_removed_cb (ChessMeeting *self, ChessPupil *pupil)
{
  chess_meeting_answer_claim (self, pupil, FALSE);
  send_away (self, chess_pupil_get_token (pupil));
}

static void
chess_meeting_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  ChessMeeting *self = CHESS_MEETING (object);

  if (id == PROP_CLASS)
    g_value_set_object (value, self->class);
  else
    g_value_set_boolean (value, self->open);
}

static void
chess_meeting_finalize (GObject *object)
{
  ChessMeeting *self = CHESS_MEETING (object);

  g_clear_handle_id (&self->store_id, g_source_remove);
  g_clear_weak_pointer (&self->session);
  g_hash_table_unref (self->visitors);
  g_object_unref (self->class);

  G_OBJECT_CLASS (chess_meeting_parent_class)->finalize (object);
}

static void
chess_meeting_class_init (ChessMeetingClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  const GParamFlags flags = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;

  object_class->get_property = chess_meeting_get_property;
  object_class->finalize = chess_meeting_finalize;

  props[PROP_CLASS] = g_param_spec_object ("class", NULL, NULL, CHESS_TYPE_CLASS, flags);
  props[PROP_OPEN] = g_param_spec_boolean ("open", NULL, NULL, FALSE, flags);
  g_object_class_install_properties (object_class, N_PROPS, props);

  arrived_signal = g_signal_new ("arrived", CHESS_TYPE_MEETING, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 1, CHESS_TYPE_PUPIL);
  claimed_signal = g_signal_new ("claimed", CHESS_TYPE_MEETING, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 1, CHESS_TYPE_PUPIL);
  received_signal =
      g_signal_new ("received", CHESS_TYPE_MEETING, G_SIGNAL_RUN_LAST | G_SIGNAL_DETAILED, 0, NULL,
                    NULL, NULL, G_TYPE_NONE, 2, CHESS_TYPE_PUPIL, G_TYPE_POINTER);
  game_ended_signal = g_signal_new ("game-ended", CHESS_TYPE_MEETING, G_SIGNAL_RUN_LAST, 0, NULL,
                                    NULL, NULL, G_TYPE_NONE, 2, G_TYPE_STRING, G_TYPE_INT);
}

static void
chess_meeting_init (ChessMeeting *self)
{
  self->visitors = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, visitor_free);
}

ChessMeeting *
chess_meeting_new (ChessClass *class)
{
  ChessMeeting *self = g_object_new (CHESS_TYPE_MEETING, NULL);

  self->class = g_object_ref (class);
  g_signal_connect_object (class, "pupil-removed", G_CALLBACK (pupil_removed_cb), self,
                           G_CONNECT_SWAPPED);
  return self;
}

ChessClass *
chess_meeting_get_class (ChessMeeting *self)
{
  return self->class;
}

void
chess_meeting_open (ChessMeeting *self, ChessRoomSession *session)
{
  static const ChessSupervisor supervisor = { recognize, arrived, departed, received,
                                              game_changed };
  g_autofree char *path = g_build_filename (chess_class_get_folder (self->class), "room", NULL);

  if (self->open)
    return;

  if (self->session != NULL)
    g_signal_handlers_disconnect_by_data (self->session, self);
  g_set_weak_pointer (&self->session, session);
  g_signal_connect_object (session, "notify::hosting", G_CALLBACK (hosting_cb), self,
                           G_CONNECT_SWAPPED);
  chess_room_session_host_class (session, chess_class_get_name (self->class), path, &supervisor,
                                 G_OBJECT (self));
}

gboolean
chess_meeting_is_open (ChessMeeting *self)
{
  return self->open;
}

ChessRoomSession *
chess_meeting_get_session (ChessMeeting *self)
{
  return self->open ? self->session : NULL;
}

ChessRoom *
chess_meeting_get_room (ChessMeeting *self)
{
  ChessRoom *room = self->session != NULL ? chess_room_session_get_room (self->session) : NULL;

  return room != NULL && room->supervisor_data == self ? room : NULL;
}

void
chess_meeting_answer_claim (ChessMeeting *self, ChessPupil *pupil, gboolean accepted)
{
  Visitor *claimant = find_visitor (self, pupil, FALSE);

  if (claimant == NULL)
    return;

  send_away (self, accepted ? chess_pupil_get_token (pupil) : claimant->member->token);
  if (accepted)
    enrol (self, claimant, pupil);
}

void
chess_meeting_send (ChessMeeting *self, ChessPupil *pupil, const ChessPacket *packet)
{
  g_autofree char *text = chess_packet_print (packet);
  GHashTableIter iter;
  Visitor *visitor;

  g_hash_table_iter_init (&iter, self->visitors);
  while (chess_meeting_get_room (self) != NULL &&
         g_hash_table_iter_next (&iter, NULL, (gpointer *) &visitor))
    if (visitor->enrolled && (pupil == NULL || visitor->pupil == pupil) &&
        chess_link_can_read (visitor->member->link, packet))
      chess_link_send_text (visitor->member->link, text);
}

gboolean
chess_meeting_is_free (ChessMeeting *self, ChessPupil *pupil)
{
  ChessRoom *room = chess_meeting_get_room (self);
  Visitor *visitor = find_visitor (self, pupil, TRUE);

  return room != NULL && visitor != NULL && chess_room_is_free (room, visitor->member);
}

char *
chess_meeting_start_game (ChessMeeting *self,
                          ChessPupil *white,
                          ChessPupil *black,
                          const ChessRecord *record)
{
  ChessTable *table;

  if (white == black || !chess_meeting_is_free (self, white) ||
      !chess_meeting_is_free (self, black))
    return NULL;

  chess_room_close_board (chess_meeting_get_room (self));
  table = chess_room_start_game (
      chess_meeting_get_room (self),
      chess_record_new (chess_history_get_current (record->history), record->control),
      find_visitor (self, white, TRUE)->member, find_visitor (self, black, TRUE)->member);
  return g_strdup (table->id);
}

static ChessTable *
find_table (ChessMeeting *self, const char *id)
{
  ChessRoom *room = chess_meeting_get_room (self);

  return room != NULL ? chess_room_find_table (room, id) : NULL;
}

ChessGame *
chess_meeting_find_game (ChessMeeting *self, const char *id)
{
  ChessTable *table = find_table (self, id);

  return table != NULL ? table->game : NULL;
}

void
chess_meeting_decide_game (ChessMeeting *self, const char *id, ChessResult result)
{
  ChessTable *table = find_table (self, id);

  if (table != NULL)
    chess_room_decide_game (chess_meeting_get_room (self), table, result);
}
