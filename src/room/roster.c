#include "room/roster.h"

#include <glib/gi18n.h>
#include <string.h>

#include "chat/text.h"
#include "room/identity.h"

/* What a server that keeps no limits can make a client hold. */
#define MAX_ITEMS (4 * CHESS_ROOM_MAX_MEMBERS)
#define MAX_NAME (2 * CHESS_ROOM_MAX_NAME)

struct _ChessRoster
{
  GObject parent_instance;

  ChessChat *chat;
  ChessOutbox *outbox;
  char *me;
  GListStore *members, *knocks, *tables;
  GHashTable *members_by_id, *tables_by_id;
  GQueue results; /* of ChessResultPacket, newest first */
};

G_DEFINE_FINAL_TYPE (ChessRoster, chess_roster, G_TYPE_OBJECT)

enum
{
  PROP_KNOCKING = 1,
  PROP_PLAYING,
  PROP_RESULTS,
  N_PROPS
};

static GParamSpec *props[N_PROPS];

static void
remove_item (GListStore *list, gpointer item)
{
  guint position;

  if (g_list_store_find (list, item, &position))
    g_list_store_remove (list, position);
}

static GListStore *
get_list (ChessRoster *self, ChessMemberItem *member)
{
  return chess_member_item_is (member, CHESS_MEMBER_KNOCKING) ? self->knocks : self->members;
}

static gboolean
is_id (const char *text)
{
  return strlen (text) <= CHESS_SECRET_LENGTH;
}

/* A member's name is theirs for as long as their id. */
void
chess_roster_update_member (ChessRoster *self, const ChessMemberPacket *packet)
{
  ChessMemberItem *member = chess_roster_find_member (self, packet->member);
  GListStore *list = member != NULL ? get_list (self, member) : NULL;

  if (member == NULL)
    {
      if (g_hash_table_size (self->members_by_id) >= MAX_ITEMS || !is_id (packet->member) ||
          g_utf8_strlen (packet->name, -1) > MAX_NAME)
        return;
      member = chess_member_item_new (packet->member, packet->name, self->outbox);
      g_hash_table_insert (self->members_by_id, g_strdup (packet->member), member);
    }

  chess_member_item_set_flag (member, CHESS_MEMBER_ME, g_str_equal (packet->member, self->me));
  chess_member_item_set_flag (member, CHESS_MEMBER_HOST, packet->host);
  chess_member_item_set_flag (member, CHESS_MEMBER_AWAY, !packet->online);
  chess_member_item_set_flag (member, CHESS_MEMBER_KNOCKING, packet->knocking);
  chess_member_item_set_flag (member, CHESS_MEMBER_SILENCED, packet->muted);
  chess_member_item_set_flag (member, CHESS_MEMBER_MUTED,
                              chess_chat_is_muted (self->chat, packet->member));
  if (list == get_list (self, member))
    return;

  if (list != NULL)
    remove_item (list, member);
  g_list_store_append (get_list (self, member), member);
}

static void
remove_member (ChessRoster *self, const char *id)
{
  ChessMemberItem *member = chess_roster_find_member (self, id);

  if (member != NULL)
    remove_item (get_list (self, member), member);
  g_hash_table_remove (self->members_by_id, id);
}

/* The server lets nobody play two games at once. */
static void
set_playing (ChessRoster *self, ChessTableItem *table, gboolean playing)
{
  for (ChessColor color = CHESS_WHITE; color <= CHESS_BLACK; color++)
    {
      const char *id = chess_table_item_get_player (table, color);
      ChessMemberItem *member = id != NULL ? chess_roster_find_member (self, id) : NULL;

      if (member != NULL)
        chess_member_item_set_flag (member, CHESS_MEMBER_PLAYING, playing);
    }
  if (chess_table_item_get_kind (table) == CHESS_TABLE_OWN_GAME)
    g_object_notify_by_pspec (G_OBJECT (self), props[PROP_PLAYING]);
}

static void
remove_table (ChessRoster *self, const char *id)
{
  ChessTableItem *table = chess_roster_find_table (self, id);

  if (table == NULL)
    return;

  set_playing (self, table, FALSE);
  remove_item (self->tables, table);
  g_hash_table_remove (self->tables_by_id, id);
}

static const char *
get_name (ChessRoster *self, const char *id)
{
  ChessMemberItem *member = chess_roster_find_member (self, id);

  return member != NULL ? chess_member_item_get_name (member) : "…";
}

void
chess_roster_update_table (ChessRoster *self, const ChessTableInfo *info)
{
  const char *names[] = { get_name (self, info->players[CHESS_WHITE]),
                          get_name (self, info->players[CHESS_BLACK]) };
  g_autoptr (ChessTableItem) table = chess_table_item_new (info, self->me, names, self->outbox);
  ChessTableItem *known = chess_roster_find_table (self, info->id);

  if (table != NULL && known != NULL &&
      chess_table_item_get_kind (table) == chess_table_item_get_kind (known))
    return;

  remove_table (self, info->id);
  if (table == NULL || !is_id (info->id) || !is_id (info->players[CHESS_WHITE]) ||
      !is_id (info->players[CHESS_BLACK]) || g_hash_table_size (self->tables_by_id) >= MAX_ITEMS)
    return;

  g_hash_table_insert (self->tables_by_id, g_strdup (info->id), g_object_ref (table));
  g_list_store_append (self->tables, table);
  set_playing (self, table, TRUE);
}

static void
muted_cb (ChessRoster *self)
{
  GHashTableIter iter;
  gpointer id, member;

  g_hash_table_iter_init (&iter, self->members_by_id);
  while (g_hash_table_iter_next (&iter, &id, &member))
    chess_member_item_set_flag (member, CHESS_MEMBER_MUTED, chess_chat_is_muted (self->chat, id));
}

static void
knocks_changed_cb (ChessRoster *self)
{
  g_object_notify_by_pspec (G_OBJECT (self), props[PROP_KNOCKING]);
}

static void
clear_results (ChessRoster *self)
{
  g_queue_clear_full (&self->results, (GDestroyNotify) chess_packet_unref);
}

void
chess_roster_add_result (ChessRoster *self, const ChessResultPacket *packet)
{
  if (packet->result == CHESS_RESULT_NONE)
    return;

  g_queue_push_head (&self->results, chess_packet_ref (&packet->packet));
  if (self->results.length > CHESS_ROOM_MAX_RESULTS)
    chess_packet_unref (g_queue_pop_tail (&self->results));
  g_object_notify_by_pspec (G_OBJECT (self), props[PROP_RESULTS]);
}

static char *
describe_results (ChessRoster *self)
{
  GString *text = g_string_new (NULL);

  for (GList *item = self->results.head; item != NULL; item = item->next)
    {
      const ChessResultPacket *game = item->data;
      gboolean swap = game->result == CHESS_RESULT_BLACK_WINS;
      g_autofree char *first = chess_text_dup_clean (swap ? game->black : game->white, MAX_NAME);
      g_autofree char *second = chess_text_dup_clean (swap ? game->white : game->black, MAX_NAME);

      if (text->len > 0)
        g_string_append_c (text, '\n');
      if (game->result == CHESS_RESULT_DRAW)
        /* Translators: two players' names. */
        g_string_append_printf (text, _ ("%s drew with %s."), first, second);
      else
        /* Translators: the winner's name, and the loser's. */
        g_string_append_printf (text, _ ("%s beat %s."), first, second);
    }
  return g_string_free (text, FALSE);
}

static void
chess_roster_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  ChessRoster *self = CHESS_ROSTER (object);

  switch (id)
    {
    case PROP_KNOCKING:
      g_value_set_boolean (value, g_list_model_get_n_items (G_LIST_MODEL (self->knocks)) > 0);
      break;
    case PROP_PLAYING:
      g_value_set_boolean (value, chess_roster_user_is (self, CHESS_MEMBER_PLAYING));
      break;
    case PROP_RESULTS:
      g_value_take_string (value, describe_results (self));
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
chess_roster_finalize (GObject *object)
{
  ChessRoster *self = CHESS_ROSTER (object);

  g_hash_table_unref (self->members_by_id);
  g_hash_table_unref (self->tables_by_id);
  g_object_unref (self->members);
  g_object_unref (self->knocks);
  g_object_unref (self->tables);
  g_object_unref (self->chat);
  g_object_unref (self->outbox);
  g_free (self->me);
  clear_results (self);

  G_OBJECT_CLASS (chess_roster_parent_class)->finalize (object);
}

static void
chess_roster_class_init (ChessRosterClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  const GParamFlags flags = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;

  object_class->get_property = chess_roster_get_property;
  object_class->finalize = chess_roster_finalize;

  props[PROP_KNOCKING] = g_param_spec_boolean ("knocking", NULL, NULL, FALSE, flags);
  props[PROP_PLAYING] = g_param_spec_boolean ("playing", NULL, NULL, FALSE, flags);
  props[PROP_RESULTS] = g_param_spec_string ("results", NULL, NULL, "", flags);
  g_object_class_install_properties (object_class, N_PROPS, props);
}

static void
chess_roster_init (ChessRoster *self)
{
  self->me = g_strdup ("");
  self->members = g_list_store_new (CHESS_TYPE_MEMBER_ITEM);
  self->knocks = g_list_store_new (CHESS_TYPE_MEMBER_ITEM);
  self->tables = g_list_store_new (CHESS_TYPE_TABLE_ITEM);
  self->members_by_id = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_object_unref);
  self->tables_by_id = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_object_unref);
  g_signal_connect_object (self->knocks, "items-changed", G_CALLBACK (knocks_changed_cb), self,
                           G_CONNECT_SWAPPED);
}

ChessRoster *
chess_roster_new (ChessChat *chat, ChessOutbox *outbox)
{
  ChessRoster *self = g_object_new (CHESS_TYPE_ROSTER, NULL);

  self->chat = g_object_ref (chat);
  self->outbox = g_object_ref (outbox);
  g_signal_connect_object (chat, "notify::n-muted", G_CALLBACK (muted_cb), self, G_CONNECT_SWAPPED);
  return self;
}

void
chess_roster_reset (ChessRoster *self, const char *me)
{
  g_free (self->me);
  self->me = g_strndup (me, CHESS_SECRET_LENGTH);
  g_hash_table_remove_all (self->members_by_id);
  g_hash_table_remove_all (self->tables_by_id);
  g_list_store_remove_all (self->members);
  g_list_store_remove_all (self->knocks);
  g_list_store_remove_all (self->tables);
  clear_results (self);
  g_object_notify_by_pspec (G_OBJECT (self), props[PROP_RESULTS]);
  g_object_notify_by_pspec (G_OBJECT (self), props[PROP_PLAYING]);
}

void
chess_roster_remove (ChessRoster *self, const ChessGonePacket *packet)
{
  if (*packet->table != '\0')
    remove_table (self, packet->table);
  else
    remove_member (self, packet->member);
}

const char *
chess_roster_get_me (ChessRoster *self)
{
  return self->me;
}

GListModel *
chess_roster_get_members (ChessRoster *self)
{
  return G_LIST_MODEL (self->members);
}

GListModel *
chess_roster_get_knocks (ChessRoster *self)
{
  return G_LIST_MODEL (self->knocks);
}

GListModel *
chess_roster_get_tables (ChessRoster *self)
{
  return G_LIST_MODEL (self->tables);
}

ChessMemberItem *
chess_roster_find_member (ChessRoster *self, const char *id)
{
  return g_hash_table_lookup (self->members_by_id, id);
}

ChessTableItem *
chess_roster_find_table (ChessRoster *self, const char *id)
{
  return g_hash_table_lookup (self->tables_by_id, id);
}

gboolean
chess_roster_user_is (ChessRoster *self, ChessMemberFlags flags)
{
  ChessMemberItem *user = chess_roster_find_member (self, self->me);

  return user != NULL && chess_member_item_is (user, flags);
}

GObject *
chess_roster_get_request (ChessRoster *self)
{
  guint n_knocks = g_list_model_get_n_items (G_LIST_MODEL (self->knocks));
  g_autoptr (GObject) knock =
      n_knocks > 0 ? g_list_model_get_item (G_LIST_MODEL (self->knocks), n_knocks - 1) : NULL;

  for (guint i = 0; i < g_list_model_get_n_items (G_LIST_MODEL (self->tables)); i++)
    {
      g_autoptr (ChessTableItem) table = g_list_model_get_item (G_LIST_MODEL (self->tables), i);

      if (chess_table_item_get_kind (table) == CHESS_TABLE_CHALLENGE)
        return G_OBJECT (table);
    }
  return knock;
}
