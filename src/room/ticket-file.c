#include "room/ticket-file.h"

#include <string.h>

#include "room/ticket.h"

struct _ChessTicketFile
{
  GObject parent_instance;

  ChessSaver *saver;
  ChessTicket *ticket; /* may be NULL */
  gboolean loaded;
};

G_DEFINE_FINAL_TYPE (ChessTicketFile, chess_ticket_file, G_TYPE_OBJECT)

static guint changed_signal;

static void
loaded_cb (GObject *saver, GAsyncResult *result, gpointer data)
{
  g_autoptr (ChessTicketFile) self = data;
  g_autofree char *text = chess_saver_load_finish (CHESS_SAVER (saver), result, NULL);

  if (text != NULL && self->ticket == NULL)
    self->ticket = chess_ticket_parse (text, strlen (text));
  self->loaded = TRUE;
  g_signal_emit (self, changed_signal, 0);
}

static void
save (ChessTicketFile *self, const ChessTicket *ticket)
{
  g_autofree char *before = self->ticket != NULL ? chess_ticket_print (self->ticket) : NULL;
  g_autofree char *text = chess_ticket_print (ticket);

  if (g_strcmp0 (text, before) == 0)
    return;

  g_clear_pointer (&self->ticket, chess_ticket_free);
  self->ticket = chess_ticket_parse (text, strlen (text));
  chess_saver_write (self->saver, g_steal_pointer (&text));
  g_signal_emit (self, changed_signal, 0);
}

static void
chess_ticket_file_finalize (GObject *object)
{
  ChessTicketFile *self = CHESS_TICKET_FILE (object);

  g_object_unref (self->saver);
  g_clear_pointer (&self->ticket, chess_ticket_free);

  G_OBJECT_CLASS (chess_ticket_file_parent_class)->finalize (object);
}

static void
chess_ticket_file_class_init (ChessTicketFileClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = chess_ticket_file_finalize;

  changed_signal = g_signal_new ("changed", CHESS_TYPE_TICKET_FILE, G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);
}

static void
chess_ticket_file_init (ChessTicketFile *self)
{
}

ChessTicketFile *
chess_ticket_file_new (const char *path)
{
  ChessTicketFile *self = g_object_new (CHESS_TYPE_TICKET_FILE, NULL);

  self->saver = chess_saver_new (path);
  chess_saver_load_async (self->saver, NULL, loaded_cb, g_object_ref (self));
  return self;
}

gboolean
chess_ticket_file_is_loaded (ChessTicketFile *self)
{
  return self->loaded;
}

const char *
chess_ticket_file_get_name (ChessTicketFile *self)
{
  const char *name = self->ticket != NULL ? self->ticket->name : NULL;

  /* Closing a class's room leaves a ticket with none. */
  return name != NULL && *name != '\0' ? name : NULL;
}

const char *
chess_ticket_file_get_room (ChessTicketFile *self)
{
  return self->ticket != NULL && *self->ticket->invitation != '\0' ? self->ticket->room : NULL;
}

gboolean
chess_ticket_file_get_seat (ChessTicketFile *self, ChessInvitation *room, gboolean *host)
{
  if (self->ticket == NULL || !chess_invitation_parse (room, self->ticket->invitation, NULL))
    return FALSE;

  *host = self->ticket->host;
  return TRUE;
}

const char *
chess_ticket_file_get_token (ChessTicketFile *self, const ChessInvitation *room)
{
  return chess_ticket_get_token (self->ticket, room);
}

void
chess_ticket_file_set_seat (ChessTicketFile *self, ChessRoomClient *client, gboolean host)
{
  g_autofree char *invitation = chess_invitation_print (chess_room_client_get_invitation (client));

  save (self, &(ChessTicket){ .name = chess_room_client_get_name (client),
                              .room = chess_room_client_get_room_name (client),
                              .token = chess_room_client_get_token (client),
                              .invitation = invitation,
                              .host = host });
}

void
chess_ticket_file_clear_seat (ChessTicketFile *self)
{
  save (self, &(ChessTicket){ .name = chess_ticket_file_get_name (self) });
}

ChessSaver *
chess_ticket_file_get_saver (ChessTicketFile *self)
{
  return self->saver;
}
