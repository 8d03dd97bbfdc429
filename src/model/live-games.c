#include "model/live-games.h"

/* How much of a running clock a crash can give back. */
#define CLOCK_SAVE_INTERVAL (1500 * G_TIME_SPAN_MILLISECOND)

struct _ChessLiveGames
{
  char *learner_id;
  ChessSaveFunc save;
  gpointer data;
  GPtrArray *games; /* of LiveGame; seldom more than two */
};

typedef struct
{
  ChessLiveGames *owner;
  ChessGame *game; /* not held */
  ChessGameWriter writer;
  gint64 saved_at;
  gboolean was_over;
} LiveGame;

static const char *
get_id (ChessGame *game)
{
  return chess_game_get_record (game)->id;
}

static LiveGame *
find_live (ChessLiveGames *self, const char *id)
{
  for (guint i = 0; i < self->games->len; i++)
    if (g_str_equal (get_id (((LiveGame *) self->games->pdata[i])->game), id))
      return self->games->pdata[i];
  return NULL;
}

static void
save (LiveGame *live)
{
  gboolean was_over = live->was_over;

  live->saved_at = g_get_monotonic_time ();
  live->was_over = chess_game_is_over (live->game);
  live->owner->save (chess_game_get_record (live->game), &live->writer, live->was_over != was_over,
                     live->owner->data);
}

/* Merely opening or leaving a game writes nothing, since another program may be playing it. */
static void
game_changed_cb (LiveGame *live, ChessGameEvent event)
{
  gboolean timed = chess_game_get_record (live->game)->control.base > 0;

  if ((event == CHESS_GAME_PAUSED || event == CHESS_GAME_RESUMED) && !timed)
    return;
  if (event != CHESS_GAME_TICKED || g_get_monotonic_time () - live->saved_at >= CLOCK_SAVE_INTERVAL)
    save (live);
}

static void
game_gone (gpointer data, GObject *game)
{
  LiveGame *live = data;

  live->game = NULL;
  g_ptr_array_remove_fast (live->owner->games, live);
}

static void
live_game_free (gpointer data)
{
  LiveGame *live = data;

  if (live->game != NULL)
    {
      g_signal_handlers_disconnect_by_data (live->game, live);
      g_object_weak_unref (G_OBJECT (live->game), game_gone, live);
    }
  chess_game_writer_clear (&live->writer);
  g_free (live);
}

ChessLiveGames *
chess_live_games_new (const char *learner_id, ChessSaveFunc func, gpointer data)
{
  ChessLiveGames *self = g_new (ChessLiveGames, 1);

  *self = (ChessLiveGames){ g_strdup (learner_id), func, data,
                            g_ptr_array_new_with_free_func (live_game_free) };
  return self;
}

void
chess_live_games_free (ChessLiveGames *self)
{
  g_ptr_array_unref (self->games);
  g_free (self->learner_id);
  g_free (self);
}

void
chess_live_games_set_learner (ChessLiveGames *self, const char *learner_id)
{
  g_free (self->learner_id);
  self->learner_id = g_strdup (learner_id);
  for (guint i = 0; i < self->games->len; i++)
    {
      ChessGame *game = ((LiveGame *) self->games->pdata[i])->game;

      chess_game_set_owner (game, learner_id, get_id (game));
    }
}

ChessGame *
chess_live_games_lookup (ChessLiveGames *self, const char *id)
{
  LiveGame *live = find_live (self, id);

  return live != NULL ? live->game : NULL;
}

void
chess_live_games_add (ChessLiveGames *self, ChessGame *game, gboolean stored)
{
  LiveGame *live = g_new0 (LiveGame, 1);

  live->owner = self;
  live->game = game;
  live->was_over = stored && chess_game_is_over (game);
  chess_game_set_owner (game, self->learner_id, get_id (game));
  chess_game_writer_init (&live->writer, chess_game_get_record (game));
  g_object_weak_ref (G_OBJECT (game), game_gone, live);
  g_signal_connect_swapped (game, "changed", G_CALLBACK (game_changed_cb), live);
  g_ptr_array_add (self->games, live);
  if (!stored)
    save (live);
}

void
chess_live_games_save (ChessLiveGames *self, ChessGame *game)
{
  LiveGame *live = find_live (self, get_id (game));

  if (live != NULL && live->game == game)
    save (live);
}

void
chess_live_games_remove (ChessLiveGames *self, ChessGame *game)
{
  LiveGame *live = find_live (self, get_id (game));

  if (live != NULL && live->game == game)
    g_ptr_array_remove_fast (self->games, live);
}

void
chess_live_games_follow_forks (ChessLiveGames *self, ChessGameList *list)
{
  for (guint i = 0; i < self->games->len; i++)
    {
      LiveGame *live = self->games->pdata[i];
      g_autofree char *fork = chess_game_writer_dup_fork_id (&live->writer, get_id (live->game));

      if (chess_game_list_contains (list, fork))
        chess_game_set_owner (live->game, self->learner_id, fork);
    }
}
