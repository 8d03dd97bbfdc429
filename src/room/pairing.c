/* "Pair Everyone", and the results of a room's games. */

#include "room/room.h"

static int
compare_rests (gconstpointer a, gconstpointer b)
{
  return (*(ChessMember *const *) b)->rests - (*(ChessMember *const *) a)->rests;
}

/* Whoever has had Black more often comes first, and then whoever had it last. */
static int
weigh_colors (const ChessMember *member)
{
  return 3 * member->more_whites + member->last_white;
}

static int
compare_colors (gconstpointer a, gconstpointer b)
{
  return weigh_colors (*(ChessMember *const *) a) - weigh_colors (*(ChessMember *const *) b);
}

/* The first half has White. The second is turned by @turn places. */
static ChessMember *
get_black (GPtrArray *players, guint board, guint turn)
{
  guint boards = players->len / 2;

  return players->pdata[boards + (board + turn) % boards];
}

static guint
count_repeats (GPtrArray *players, guint turn)
{
  guint repeats = 0;

  for (guint board = 0; board < players->len / 2; board++)
    {
      const ChessMember *white = players->pdata[board];

      repeats +=
          white->last_game != 0 && white->last_game == get_black (players, board, turn)->last_game;
    }
  return repeats;
}

static void
start_games (ChessRoom *self, const ChessRecord *record, GPtrArray *players)
{
  guint best = 0;

  g_ptr_array_sort (players, compare_colors);
  for (guint turn = 1; turn < players->len / 2; turn++)
    if (count_repeats (players, turn) < count_repeats (players, best))
      best = turn;

  for (guint board = 0; board < players->len / 2; board++)
    chess_room_start_paired_game (self, chess_record_dup (record), players->pdata[board],
                                  get_black (players, board, best));
}

static void
challenge_host (ChessRoom *self, const ChessRecord *record, ChessMember *member, ChessMember *host)
{
  gboolean white = weigh_colors (member) <= 0;
  ChessTable *table;

  chess_room_withdraw_offers (self, member);
  table = chess_room_add_table (self, chess_record_dup (record), white ? member : host,
                                white ? host : member);
  table->offered_by = member;
  table->paired = TRUE;
  chess_room_broadcast_table (self, table);
}

gboolean
chess_room_pair (ChessRoom *self, ChessMember *host, const ChessRecord *record)
{
  g_autoptr (GPtrArray) idle = g_ptr_array_new ();
  gboolean host_may_play = self->supervisor == NULL && chess_room_is_free (self, host);

  for (guint i = 0; i < self->members->len; i++)
    if (self->members->pdata[i] != host && chess_room_is_free (self, self->members->pdata[i]))
      g_ptr_array_insert (idle, g_random_int_range (0, (int) idle->len + 1),
                          self->members->pdata[i]);
  if (idle->len + host_may_play < 2)
    return FALSE;

  chess_room_close_board (self);
  if (idle->len % 2 == 1)
    {
      ChessMember *odd;

      g_ptr_array_sort (idle, compare_rests);
      odd = g_ptr_array_steal_index (idle, idle->len - 1);
      odd->rests++;
      if (host_may_play)
        challenge_host (self, record, odd, host);
    }
  start_games (self, record, idle);
  return TRUE;
}

void
chess_room_note_colors (ChessRoom *self, ChessMember *white, ChessMember *black)
{
  white->more_whites++;
  black->more_whites--;
  white->last_white = 1;
  black->last_white = -1;
  white->last_game = black->last_game = ++self->n_games;
}

void
chess_room_post_result (ChessRoom *self, const ChessTable *table)
{
  const ChessRecord *record = chess_game_get_record (table->game);
  const ChessPacket *packet =
      CHESS_PACKET (ChessResultPacket, record->seats[CHESS_WHITE].name,
                    record->seats[CHESS_BLACK].name, record->outcome.result);

  if (table->board || record->outcome.result == CHESS_RESULT_NONE)
    return;

  g_queue_push_tail (&self->results, chess_packet_print (packet));
  if (self->results.length > CHESS_ROOM_MAX_RESULTS)
    g_free (g_queue_pop_head (&self->results));
  chess_room_broadcast (self, packet);
}

void
chess_room_send_results (ChessRoom *self, ChessLink *link)
{
  if (!chess_link_can_read (link, CHESS_PACKET (ChessResultPacket)))
    return;

  for (GList *result = self->results.head; result != NULL; result = result->next)
    chess_link_send_text (link, result->data);
}
