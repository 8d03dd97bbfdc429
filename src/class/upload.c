#include "class/upload.h"

#include <string.h>

#include "class/entry.h"
#include "class/protocol.h"
#include "class/work.h"

struct _ChessUpload
{
  GObject parent_instance;

  ChessRoomClient *client;
  GHashTable *known; /* the hashes of what the teacher has, or has been sent */
  gboolean may_send;

  GPtrArray *entries; /* may be NULL */
  guint next;
};

G_DEFINE_FINAL_TYPE (ChessUpload, chess_upload, G_TYPE_OBJECT)

static void
send_batch (ChessUpload *self)
{
  g_autoptr (GString) lines = g_string_new (NULL);

  for (; self->may_send && self->entries != NULL && self->next < self->entries->len; self->next++)
    {
      const char *entry = self->entries->pdata[self->next];

      if (lines->len + strlen (entry) > CHESS_ENTRY_MAX_LENGTH)
        break;
      if (!chess_hashes_add (self->known, chess_entry_hash (entry)))
        continue;
      g_string_append_c (g_string_append (lines, entry), '\n');
    }
  if (lines->len == 0)
    return;

  self->may_send = FALSE;
  chess_room_client_send (self->client, CHESS_PACKET (ChessEntriesPacket, lines->str));
}

static void
go_on_cb (ChessUpload *self)
{
  self->may_send = TRUE;
  send_batch (self);
}

static void
known_cb (ChessUpload *self, const ChessKnownPacket *packet)
{
  gsize length;
  g_autofree guchar *bytes = g_base64_decode (packet->hashes, &length);
  guint64 hash;

  for (gsize at = 0;
       at + sizeof hash <= length && g_hash_table_size (self->known) < CHESS_WORK_MAX_ENTRIES;
       at += sizeof hash)
    {
      memcpy (&hash, bytes + at, sizeof hash);
      chess_hashes_add (self->known, GUINT64_FROM_BE (hash));
    }
}

static void
chess_upload_finalize (GObject *object)
{
  ChessUpload *self = CHESS_UPLOAD (object);

  g_clear_pointer (&self->entries, g_ptr_array_unref);
  g_hash_table_unref (self->known);
  g_object_unref (self->client);

  G_OBJECT_CLASS (chess_upload_parent_class)->finalize (object);
}

static void
chess_upload_class_init (ChessUploadClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = chess_upload_finalize;
}

static void
chess_upload_init (ChessUpload *self)
{
  self->known = chess_hashes_new ();
}

ChessUpload *
chess_upload_new (ChessRoomClient *client, const char *identity, const char *language)
{
  ChessUpload *self = g_object_new (CHESS_TYPE_UPLOAD, NULL);

  self->client = g_object_ref (client);
  g_signal_connect_object (client, "received::known", G_CALLBACK (known_cb), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (client, "received::enrolled", G_CALLBACK (go_on_cb), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (client, "received::stored", G_CALLBACK (go_on_cb), self,
                           G_CONNECT_SWAPPED);
  chess_room_client_send (client, CHESS_PACKET (ChessEnrolPacket, identity, language));
  return self;
}

void
chess_upload_set_entries (ChessUpload *self, GPtrArray *entries)
{
  g_clear_pointer (&self->entries, g_ptr_array_unref);
  self->entries = g_ptr_array_ref (entries);
  self->next = 0;
  send_batch (self);
}
