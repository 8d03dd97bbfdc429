#include "room/outbox.h"

struct _ChessOutbox
{
  GObject parent_instance;
};

G_DEFINE_FINAL_TYPE (ChessOutbox, chess_outbox, G_TYPE_OBJECT)

static guint send_signal;

static void
chess_outbox_class_init (ChessOutboxClass *klass)
{
  send_signal = g_signal_new ("send", CHESS_TYPE_OUTBOX, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                              G_TYPE_NONE, 1, G_TYPE_POINTER);
}

static void
chess_outbox_init (ChessOutbox *self)
{
}

ChessOutbox *
chess_outbox_new (void)
{
  return g_object_new (CHESS_TYPE_OUTBOX, NULL);
}

void
chess_outbox_send (ChessOutbox *self, const ChessPacket *request)
{
  g_signal_emit (self, send_signal, 0, request);
}
