#include "ui/class/tournament-bell.h"

#include <glib/gi18n.h>

#include "ui/nearby/fate-list.h"
#include "ui/widgets/dialogs.h"

#define BELL_KEY "chess-bell"

typedef struct
{
  ChessArbiter *arbiter;
  ChessMeeting *meeting;
  int round;
  GArray *whites; /* of int: the number of White in each game that is listed */
} Bell;

static void
bell_free (gpointer data)
{
  Bell *bell = data;

  g_object_unref (bell->arbiter);
  g_object_unref (bell->meeting);
  g_array_unref (bell->whites);
  g_free (bell);
}

static gboolean
closes_room (const Bell *bell)
{
  return chess_meeting_is_open (bell->meeting) && chess_arbiter_has_room_games (bell->arbiter);
}

/* A game that has ended meanwhile keeps its result. */
static void
accepted_cb (GtkWidget *owner, GtkWidget *fates)
{
  Bell *bell = g_object_get_data (G_OBJECT (fates), BELL_KEY);
  const ChessTournament *tournament = chess_arbiter_get_state (bell->arbiter)->tournament;

  for (guint i = 0; i < bell->whites->len; i++)
    {
      int white = g_array_index (bell->whites, int, i);

      if (chess_tournament_find_entrant (tournament, white)->rounds[bell->round].result ==
          CHESS_ROUND_PENDING)
        chess_arbiter_set_result (bell->arbiter, bell->round, white,
                                  chess_fate_list_get (CHESS_FATE_LIST (fates), i));
    }
  if (closes_room (bell))
    chess_room_session_leave (chess_meeting_get_session (bell->meeting));
}

void
chess_ask_to_stop_games (GtkWidget *owner, ChessArbiter *arbiter, ChessMeeting *meeting)
{
  ChessBulletin *bulletin = chess_arbiter_get_bulletin (arbiter);
  GListModel *boards = chess_bulletin_get_boards (bulletin);
  ChessFateList *fates = chess_fate_list_new ();
  Bell bell = {
    g_object_ref (arbiter),
    g_object_ref (meeting),
    chess_tournament_find_unfinished_round (chess_arbiter_get_state (arbiter)->tournament),
    g_array_new (FALSE, FALSE, sizeof (int)),
  };
  ChessQuestion question = {
    _ ("Time Is Up"),
    closes_room (&bell)
        ? _ ("Choose what happens to each game. If one in the room goes on next time, the room closes and keeps it.")
        : _ ("Choose what happens to each game."),
    _ ("_Done")
  };

  chess_bulletin_show_round (bulletin, bell.round);
  for (guint i = 0; i < g_list_model_get_n_items (boards); i++)
    {
      g_autoptr (ChessBulletinLine) line = g_list_model_get_item (boards, i);
      const ChessBulletinFacts *game = chess_bulletin_line_get (line);

      if (game->result != CHESS_ROUND_PENDING)
        continue;
      chess_fate_list_append (fates, game->name, game->black);
      g_array_append_val (bell.whites, game->number);
    }
  g_object_set_data_full (G_OBJECT (fates), BELL_KEY, g_memdup2 (&bell, sizeof bell), bell_free);
  chess_ask_with_form (owner, &question, GTK_WIDGET (fates), accepted_cb);
}
