#include "ui/nearby/nearby-page.h"

#include <glib/gi18n.h>

#include "chat/text.h"
#include "ui/nearby/room-page.h"
#include "ui/nearby/room-row.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/screen-reader.h"
#include "ui/widgets/session.h"

struct _ChessNearbyPage
{
  AdwBin parent_instance;

  GtkAdjustment *scroll;
  GtkLabel *trouble;
  GtkWidget *outside;
  AdwBin *room;
  GtkEditable *name;
  GtkListBox *last_room;
  GtkListBox *rooms;
  GtkLabel *no_rooms;
  GtkEditable *invitation;

  ChessNearby *nearby; /* weak */
  gboolean named;      /* from the ticket */
};

G_DEFINE_FINAL_TYPE (ChessNearbyPage, chess_nearby_page, ADW_TYPE_BIN)

static void
show_trouble (ChessNearbyPage *self, const char *text)
{
  if (text != NULL && !gtk_widget_get_visible (GTK_WIDGET (self->trouble)))
    gtk_adjustment_set_value (self->scroll, 0);
  gtk_label_set_text (self->trouble, text != NULL ? text : "");
  gtk_widget_set_visible (GTK_WIDGET (self->trouble), text != NULL);
}

static void
list_rooms (ChessNearbyPage *self)
{
  ChessDiscovery *discovery = chess_nearby_get_discovery (self->nearby);
  gboolean working = discovery != NULL && chess_discovery_is_working (discovery);
  guint length = working ? chess_discovery_get_rooms (discovery)->len : 0;

  for (guint i = 0; i < length; i++)
    {
      const ChessFoundRoom *room = chess_discovery_get_rooms (discovery)->pdata[i];
      g_autofree char *place = chess_invitation_print (&room->place);
      ChessRowContent row = { room->name,
                              _ ("Knock only if the host’s screen shows these pictures."),
                              room->place.fingerprint,
                              place,
                              .yes = { _ ("Knock"), "nearby.join" },
                              .urgent = TRUE };

      chess_room_rows_set (self->rooms, i, &row);
    }
  chess_room_rows_truncate (self->rooms, length);
  gtk_label_set_text (self->no_rooms,
                      working ? _ ("Looking for rooms…")
                              : _ ("This computer cannot look for rooms. Ask for an invitation."));
}

static void
show_ticket (ChessNearbyPage *self, const ChessPacket *ticket)
{
  ChessRowContent row = { ticket->room, _ ("Your last room"), .target = ticket->text,
                          .yes = { _ ("Rejoin"), ticket->host ? "nearby.host" : "nearby.join" },
                          .urgent = TRUE };

  chess_room_rows_set (self->last_room, 0, &row);
  if (!self->named)
    gtk_editable_set_text (self->name, ticket->name);
  self->named = TRUE;
}

static void
update (ChessNearbyPage *self)
{
  const ChessPacket *ticket = chess_nearby_get_ticket (self->nearby);
  gboolean visiting = chess_nearby_get_client (self->nearby) != NULL;
  g_autofree char *trouble = chess_nearby_dup_trouble (self->nearby);

  show_trouble (self, trouble);
  if (visiting != (adw_bin_get_child (self->room) != NULL))
    {
      adw_bin_set_child (self->room, visiting ? g_object_new (CHESS_TYPE_ROOM_PAGE, NULL) : NULL);
      gtk_adjustment_set_value (self->scroll, 0);
      if (visiting && gtk_widget_get_mapped (GTK_WIDGET (self)))
        gtk_widget_grab_focus (adw_bin_get_child (self->room));
    }
  gtk_widget_set_visible (self->outside, !visiting);
  gtk_widget_set_visible (GTK_WIDGET (self->last_room), ticket != NULL && *ticket->text != '\0');
  if (ticket != NULL)
    show_ticket (self, ticket);
  list_rooms (self);
}

/* NULL, with the cursor in the name's row, if there is none. */
static char *
dup_name (ChessNearbyPage *self)
{
  g_autofree char *name =
      chess_text_dup_clean (gtk_editable_get_text (self->name), CHESS_ROOM_MAX_NAME);

  if (*name != '\0')
    return g_steal_pointer (&name);

  show_trouble (self, _ ("Type the name that others will see."));
  gtk_widget_grab_focus (GTK_WIDGET (self->name));
  return NULL;
}

static gboolean
read_invitation (ChessNearbyPage *self, const char *text, ChessInvitation *invitation)
{
  g_autoptr (GError) error = NULL;

  if (!chess_invitation_parse (invitation, text, &error))
    show_trouble (self, error->message);
  return error == NULL;
}

static void
join (ChessNearbyPage *self, const char *text)
{
  g_autofree char *name = dup_name (self);
  ChessInvitation invitation;

  if (name != NULL && read_invitation (self, text, &invitation))
    chess_nearby_join (self->nearby, &invitation, name);
}

static void
join_action (GtkWidget *widget, const char *action, GVariant *invitation)
{
  join (CHESS_NEARBY_PAGE (widget), g_variant_get_string (invitation, NULL));
}

static void
invitation_cb (ChessNearbyPage *self)
{
  join (self, gtk_editable_get_text (self->invitation));
}

static void
host_action (GtkWidget *widget, const char *action, GVariant *unused)
{
  ChessNearbyPage *self = CHESS_NEARBY_PAGE (widget);
  g_autofree char *name = dup_name (self);

  if (name != NULL)
    chess_nearby_host (self->nearby, name);
}

static void
sight_cb (ChessNearbyPage *self)
{
  if (self->nearby != NULL)
    chess_nearby_set_in_sight (self->nearby, gtk_widget_get_mapped (GTK_WIDGET (self)));
}

static void
chess_nearby_page_dispose (GObject *object)
{
  g_clear_weak_pointer (&CHESS_NEARBY_PAGE (object)->nearby);

  G_OBJECT_CLASS (chess_nearby_page_parent_class)->dispose (object);
}

static void
chess_nearby_page_class_init (ChessNearbyPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = chess_nearby_page_dispose;

  gtk_widget_class_set_template_from_resource (
      widget_class, "/io/github/ficheall/Ficheall/nearby/nearby-page.ui");
  gtk_widget_class_bind_template_child (widget_class, ChessNearbyPage, scroll);
  gtk_widget_class_bind_template_child (widget_class, ChessNearbyPage, trouble);
  gtk_widget_class_bind_template_child (widget_class, ChessNearbyPage, outside);
  gtk_widget_class_bind_template_child (widget_class, ChessNearbyPage, room);
  gtk_widget_class_bind_template_child (widget_class, ChessNearbyPage, name);
  gtk_widget_class_bind_template_child (widget_class, ChessNearbyPage, last_room);
  gtk_widget_class_bind_template_child (widget_class, ChessNearbyPage, rooms);
  gtk_widget_class_bind_template_child (widget_class, ChessNearbyPage, no_rooms);
  gtk_widget_class_bind_template_child (widget_class, ChessNearbyPage, invitation);
  gtk_widget_class_bind_template_callback (widget_class, invitation_cb);
  gtk_widget_class_install_action (widget_class, "nearby.join", "s", join_action);
  gtk_widget_class_install_action (widget_class, "nearby.host", "s", host_action);
}

static void
chess_nearby_page_init (ChessNearbyPage *self)
{
  const char *learner = chess_session_get_learner (chess_session_get ())->name;

  gtk_widget_init_template (GTK_WIDGET (self));
  chess_mend_entry_row (self->name);
  chess_mend_entry_row (self->invitation);
  gtk_editable_set_text (self->name, learner != NULL ? learner : "");
  gtk_text_set_max_length (GTK_TEXT (gtk_editable_get_delegate (self->name)), CHESS_ROOM_MAX_NAME);

  g_set_weak_pointer (&self->nearby, chess_nearby_get ());
  g_signal_connect_object (self->nearby, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  g_signal_connect_after (self, "map", G_CALLBACK (sight_cb), NULL);
  g_signal_connect_after (self, "unmap", G_CALLBACK (sight_cb), NULL);
  update (self);
}

GtkWidget *
chess_nearby_page_new (void)
{
  return g_object_new (CHESS_TYPE_NEARBY_PAGE, NULL);
}

static void
named_cb (GtkWidget *widget, const char *name)
{
  ChessNearbyPage *self = CHESS_NEARBY_PAGE (widget);

  gtk_editable_set_text (self->name, name);
  invitation_cb (self);
}

void
chess_nearby_page_offer_invitation (ChessNearbyPage *self, const char *text)
{
  ChessQuestion question = { _ ("Join This Room?"), _ ("Type the name that others will see."),
                             _ ("Join") };
  ChessInvitation invitation;

  gtk_editable_set_text (self->invitation, text);
  if (chess_nearby_get_client (self->nearby) != NULL)
    chess_show_toast (GTK_WIDGET (self), _ ("Leave this room before you join another."));
  else if (read_invitation (self, text, &invitation))
    chess_ask_for_text (GTK_WIDGET (self), &question, gtk_editable_get_text (self->name),
                        CHESS_ROOM_MAX_NAME, named_cb);
}
