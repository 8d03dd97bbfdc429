/* Reads games and challenges from the server's messages. */

#include "lichess/entry.h"

#define MAX_ENTRIES 500

static ChessLichessEntry *
create_entry (JsonNode *message, const char *id, JsonNode *player, const char *name_field)
{
  ChessLichessEntry *self;
  ChessPosition start;

  if (!chess_lichess_is_name (id))
    return NULL;

  self = g_new0 (ChessLichessEntry, 1);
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
chess_lichess_entry_new_challenge (JsonNode *challenge, const char *user_id)
{
  gboolean own = chess_field_is (challenge, "challenger.id", user_id);
  ChessLichessEntry *self =
      create_entry (challenge, chess_field_text (challenge, "id"),
                    chess_field (challenge, own ? "destUser" : "challenger"), "name");

  if (self != NULL)
    {
      self->users_turn = !own;
      self->terms.days = chess_field_number (challenge, "timeControl.daysPerTurn");
      self->terms.control = (ChessTimeControl){
        (gint64) chess_field_number (challenge, "timeControl.limit") * 1000,
        (gint64) chess_field_number (challenge, "timeControl.increment") * 1000,
      };
    }
  return self;
}

void
chess_lichess_entry_free (ChessLichessEntry *self)
{
  g_free (self->id);
  g_free (self->name);
  g_free (self);
}

GPtrArray *
chess_lichess_entries_new (void)
{
  return g_ptr_array_new_with_free_func ((GDestroyNotify) chess_lichess_entry_free);
}

static gboolean
has_id (gconstpointer entry, gconstpointer id)
{
  return g_str_equal (((const ChessLichessEntry *) entry)->id, id);
}

ChessLichessEntry *
chess_lichess_entries_find (GPtrArray *entries, const char *id)
{
  guint index;

  return g_ptr_array_find_with_equal_func (entries, id, has_id, &index) ? entries->pdata[index]
                                                                        : NULL;
}

void
chess_lichess_entries_remove (GPtrArray *entries, const char *id)
{
  g_ptr_array_remove (entries, chess_lichess_entries_find (entries, id));
}

gboolean
chess_lichess_entries_put (GPtrArray *entries, ChessLichessEntry *entry)
{
  guint index;

  if (g_ptr_array_find_with_equal_func (entries, entry->id, has_id, &index))
    {
      chess_lichess_entry_free (entries->pdata[index]);
      entries->pdata[index] = entry;
      return FALSE;
    }

  if (entries->len == MAX_ENTRIES)
    g_ptr_array_remove_index (entries, 0);
  g_ptr_array_add (entries, entry);
  return TRUE;
}
