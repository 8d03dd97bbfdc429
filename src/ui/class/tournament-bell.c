#include "ui/class/tournament-bell.h"

#include <glib/gi18n.h>

#include "class/tournament-steps.h"
#include "ui/nearby/fate-list.h"
#include "ui/widgets/dialogs.h"

#define BELL_KEY "chess-bell"

typedef struct
{
  ChessArbiter *arbiter;
  ChessMeeting *meeting;
  int round;
  GArray *fates; /* a ChessGameFate for each game that is listed */
} Bell;

static void
bell_free (gpointer data)
{
  Bell *bell = data;

  g_object_unref (bell->arbiter);
  g_object_unref (bell->meeting);
  g_array_unref (bell->fates);
  g_free (bell);
}

static void
accepted_cb (GtkWidget *owner, GtkWidget *list)
{
  Bell *bell = g_object_get_data (G_OBJECT (list), BELL_KEY);

  for (guint i = 0; i < bell->fates->len; i++)
    g_array_index (bell->fates, ChessGameFate, i).result =
        chess_fate_list_get (CHESS_FATE_LIST (list), i);
  chess_tournament_stop_games (bell->arbiter, bell->meeting, bell->round, bell->fates);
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
    g_array_new (FALSE, FALSE, sizeof (ChessGameFate)),
  };
  ChessQuestion question = {
    _ ("Time Is Up"),
    chess_tournament_is_live (arbiter, meeting)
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
      g_array_append_vals (bell.fates, &(ChessGameFate){ game->number }, 1);
    }
  g_object_set_data_full (G_OBJECT (fates), BELL_KEY, g_memdup2 (&bell, sizeof bell), bell_free);
  chess_ask_with_form (owner, &question, GTK_WIDGET (fates), accepted_cb);
}
