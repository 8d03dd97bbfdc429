/* Reads games and challenges from the server's messages. */

#include "lichess/entry.h"

#include <glib/gi18n.h>

#define MAX_ENTRIES 500

struct _ChessLichessEntry
{
  GObject parent_instance;

  char *id, *name;
  int rating; /* 0 if unknown */
  ChessLichessTerms terms;
  gboolean challenge, live, playable, users_turn;
};

G_DEFINE_FINAL_TYPE (ChessLichessEntry, chess_lichess_entry, G_TYPE_OBJECT)

enum
{
  PROP_TITLE = 1,
  PROP_DETAIL,
  PROP_USERS_TURN,
  N_PROPS,
};

static GParamSpec *properties[N_PROPS];

static char *
dup_title (ChessLichessEntry *self)
{
  if (self->rating == 0)
    return g_strdup (self->name);
  return g_strdup_printf ("%s (%d)", self->name, self->rating);
}

static char *
dup_detail (ChessLichessEntry *self)
{
  if (!chess_lichess_terms_allow_challenge (&self->terms))
    return g_strdup (_ ("That clock is too fast to be played here."));
  if (!self->playable)
    return g_strdup (_ ("That kind of chess cannot be played here."));
  if (self->challenge)
    return chess_lichess_terms_describe (&self->terms);
  return g_strdup (self->users_turn ? _ ("Your turn.") : _ ("Your opponent’s turn."));
}

static void
chess_lichess_entry_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  ChessLichessEntry *self = CHESS_LICHESS_ENTRY (object);

  switch (id)
    {
    case PROP_TITLE:
      g_value_take_string (value, dup_title (self));
      break;
    case PROP_DETAIL:
      g_value_take_string (value, dup_detail (self));
      break;
    case PROP_USERS_TURN:
      g_value_set_boolean (value, self->users_turn);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
chess_lichess_entry_finalize (GObject *object)
{
  ChessLichessEntry *self = CHESS_LICHESS_ENTRY (object);

  g_free (self->id);
  g_free (self->name);

  G_OBJECT_CLASS (chess_lichess_entry_parent_class)->finalize (object);
}

static void
chess_lichess_entry_class_init (ChessLichessEntryClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  const GParamFlags flags = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;

  object_class->get_property = chess_lichess_entry_get_property;
  object_class->finalize = chess_lichess_entry_finalize;

  properties[PROP_TITLE] = g_param_spec_string ("title", NULL, NULL, NULL, flags);
  properties[PROP_DETAIL] = g_param_spec_string ("detail", NULL, NULL, NULL, flags);
  properties[PROP_USERS_TURN] = g_param_spec_boolean ("users-turn", NULL, NULL, FALSE, flags);
  g_object_class_install_properties (object_class, N_PROPS, properties);
}

static void
chess_lichess_entry_init (ChessLichessEntry *self)
{
}

static ChessLichessEntry *
create_entry (JsonNode *message, const char *id, JsonNode *player, const char *name_field)
{
  ChessLichessEntry *self;
  ChessPosition start;

  if (!chess_lichess_is_name (id))
    return NULL;

  self = g_object_new (CHESS_TYPE_LICHESS_ENTRY, NULL);
  self->id = g_strdup (id);
  self->name = chess_lichess_dup_name (player, name_field);
  self->rating = chess_field_number (player, "rating");
  self->terms.rated = chess_field_flag (message, "rated", FALSE);
  self->live = !chess_field_is (message, "speed", "correspondence");
  self->playable = chess_lichess_read_start (message, &start);
  return self;
}

ChessLichessEntry *
chess_lichess_entry_new_game (JsonNode *game)
{
  ChessLichessEntry *self = create_entry (game, chess_field_text (game, "gameId"),
                                          chess_field (game, "opponent"), "username");

  if (self != NULL)
    {
      self->playable = self->playable && chess_field_flag (game, "compat.board", TRUE);
      self->users_turn = chess_field_flag (game, "isMyTurn", FALSE);
    }
  return self;
}

ChessLichessEntry *
chess_lichess_entry_new_challenge (JsonNode *challenge, const char *user_id, gboolean board)
{
  gboolean own = chess_field_is (challenge, "challenger.id", user_id);
  ChessLichessEntry *self =
      create_entry (challenge, chess_field_text (challenge, "id"),
                    chess_field (challenge, own ? "destUser" : "challenger"), "name");

  if (self != NULL)
    {
      self->challenge = TRUE;
      self->users_turn = !own;
      self->terms.days = chess_field_number (challenge, "timeControl.daysPerTurn");
      self->terms.control = (ChessTimeControl){
        (gint64) chess_field_number (challenge, "timeControl.limit") * 1000,
        (gint64) chess_field_number (challenge, "timeControl.increment") * 1000,
      };
      self->playable =
          self->playable && board && chess_lichess_terms_allow_challenge (&self->terms);
    }
  return self;
}

const char *
chess_lichess_entry_get_id (ChessLichessEntry *self)
{
  return self->id;
}

const char *
chess_lichess_entry_get_name (ChessLichessEntry *self)
{
  return self->name;
}

const ChessLichessTerms *
chess_lichess_entry_get_terms (ChessLichessEntry *self)
{
  return &self->terms;
}

gboolean
chess_lichess_entry_is_live (ChessLichessEntry *self)
{
  return self->live;
}

gboolean
chess_lichess_entry_is_playable (ChessLichessEntry *self)
{
  return self->playable;
}

gboolean
chess_lichess_entry_is_users_turn (ChessLichessEntry *self)
{
  return self->users_turn;
}

void
chess_lichess_entry_set_users_turn (ChessLichessEntry *self, gboolean users_turn)
{
  if (self->users_turn == !!users_turn)
    return;

  self->users_turn = !!users_turn;
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_USERS_TURN]);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_DETAIL]);
}

ChessLichessEntry *
chess_lichess_entries_find (GListStore *entries, const char *id)
{
  for (guint i = 0; i < g_list_model_get_n_items (G_LIST_MODEL (entries)); i++)
    {
      g_autoptr (ChessLichessEntry) entry = g_list_model_get_item (G_LIST_MODEL (entries), i);

      if (g_str_equal (entry->id, id))
        return entry;
    }
  return NULL;
}

void
chess_lichess_entries_remove (GListStore *entries, const char *id)
{
  ChessLichessEntry *entry = chess_lichess_entries_find (entries, id);
  guint position;

  if (entry != NULL && g_list_store_find (entries, entry, &position))
    g_list_store_remove (entries, position);
}

gboolean
chess_lichess_entries_put (GListStore *entries, ChessLichessEntry *entry)
{
  ChessLichessEntry *listed = chess_lichess_entries_find (entries, entry->id);

  if (listed != NULL)
    {
      chess_lichess_entry_set_users_turn (listed, entry->users_turn);
      return FALSE;
    }

  if (g_list_model_get_n_items (G_LIST_MODEL (entries)) == MAX_ENTRIES)
    g_list_store_remove (entries, 0);
  g_list_store_append (entries, entry);
  return TRUE;
}
