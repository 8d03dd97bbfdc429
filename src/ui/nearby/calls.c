#include "ui/nearby/calls.h"

#include <glib/gi18n.h>

#include "room/reasons.h"
#include "ui/widgets/dialogs.h"

struct _ChessCalls
{
  AdwToast *toast; /* weak */
  char *target;    /* of the call that was shown last */
};

ChessCalls *
chess_calls_new (void)
{
  return g_new0 (ChessCalls, 1);
}

void
chess_calls_free (ChessCalls *self)
{
  g_clear_weak_pointer (&self->toast);
  g_free (self->target);
  g_free (self);
}

AdwToast *
chess_calls_toast (const char *text)
{
  GList *windows = gtk_application_get_windows (GTK_APPLICATION (g_application_get_default ()));

  for (; windows != NULL; windows = windows->next)
    if (ADW_IS_APPLICATION_WINDOW (windows->data))
      return chess_show_toast (windows->data, text);
  return NULL;
}

char *
chess_calls_describe_challenge (const char *name)
{
  /* Translators: %s is a person's name. */
  return g_strdup_printf (_ ("%s wants to play you."), name);
}

/* Returns who calls, and sets @target to their id or their table's. */
static const ChessPacket *
find_caller (ChessRoomClient *client, const char **target)
{
  const ChessRoomView *view = chess_room_client_get_view (client);

  for (guint i = 0; i < view->tables->len; i++)
    {
      const ChessPacket *table = view->tables->pdata[i];

      *target = table->table;
      if (*table->member != '\0' && !g_str_equal (table->member, view->me) &&
          chess_packet_seats (table, view->me))
        return chess_room_client_find_member (client, table->member);
    }
  for (guint i = view->members->len; i-- > 0;)
    {
      const ChessPacket *member = view->members->pdata[i];

      *target = member->member;
      if (member->knocking)
        return member;
    }
  return NULL;
}

static void
dismissed_cb (AdwToast *toast)
{
  g_object_set_data (G_OBJECT (toast), "dismissed", toast);
}

void
chess_calls_update (ChessCalls *self, ChessRoomClient *client)
{
  const char *target = NULL;
  const ChessPacket *caller = client != NULL ? find_caller (client, &target) : NULL;
  g_autofree char *text = NULL;

  if (caller != NULL && g_strcmp0 (self->target, target) == 0)
    return;

  if (self->toast != NULL && g_object_get_data (G_OBJECT (self->toast), "dismissed") == NULL)
    adw_toast_dismiss (self->toast);
  g_clear_weak_pointer (&self->toast);
  g_clear_pointer (&self->target, g_free);
  if (caller == NULL)
    return;

  /* Translators: %s is the name of a person who asks to come into a room. */
  text = caller->knocking ? g_strdup_printf (_ ("%s is knocking."), caller->name)
                          : chess_calls_describe_challenge (caller->name);
  if (!g_set_weak_pointer (&self->toast, chess_calls_toast (text)))
    return;

  self->target = g_strdup (target);
  g_signal_connect (self->toast, "dismissed", G_CALLBACK (dismissed_cb), NULL);
  adw_toast_set_timeout (self->toast, 0);
  adw_toast_set_action_target (self->toast, "s", target);
  adw_toast_set_action_name (self->toast, caller->knocking ? "app.room-admit" : "app.room-take");
  adw_toast_set_button_label (self->toast, caller->knocking ? _ ("Let In") : _ ("Play"));
}

char *
chess_calls_describe_state (ChessRoomClient *client)
{
  const ChessRoomView *view = chess_room_client_get_view (client);

  switch (view->state)
    {
    case CHESS_ROOM_CONNECTING:
      return g_strdup (_ ("Connecting…"));
    case CHESS_ROOM_KNOCKING:
      return g_strdup (_ ("You have knocked. Wait for the host to let you in."));
    case CHESS_ROOM_INSIDE:
      /* Translators: %s is the name of a room, which is most often the name of its host. */
      return g_strdup_printf (_ ("Connected to the room “%s”"), view->name);
    case CHESS_ROOM_RECONNECTING:
      return g_strdup (_ ("The room is out of reach. Trying again…"));
    default:
      return g_strdup (chess_room_describe_reason (view->reason));
    }
}

static char *
dup_notice (ChessRoomClient *client, const ChessPacket *table)
{
  if (chess_room_client_get_view (client)->state != CHESS_ROOM_INSIDE)
    return chess_calls_describe_state (client);
  if (g_str_equal (table->state, "board"))
    return chess_room_client_find_table (client, table->table) == NULL
               ? g_strdup (_ ("The host has put this board away."))
               : NULL;

  for (ChessColor color = CHESS_WHITE; color <= CHESS_BLACK; color++)
    {
      const ChessPacket *player = chess_room_client_find_member (client, table->players[color]);

      if (player != NULL && !player->online)
        /* Translators: %s is a person's name. */
        return g_strdup_printf (_ ("%s has lost the connection. Wait for them to come back."),
                                player->name);
    }
  return NULL;
}

void
chess_calls_update_notice (ChessRoomClient *client)
{
  ChessGame *game = chess_room_client_get_game (client);
  g_autofree char *notice = NULL;

  if (game == NULL)
    return;
  if (!chess_game_is_over (game))
    notice = dup_notice (client, chess_room_client_get_table (client));
  chess_game_set_notice (game, notice);
}
