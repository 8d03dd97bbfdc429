#include "ui/nearby/close-room.h"

#include <glib/gi18n.h>

#include "ui/nearby/fate-list.h"
#include "ui/widgets/dialogs.h"

#define SESSION_KEY "chess-session"
#define GAMES_KEY "chess-games"

/* A game that has ended meanwhile keeps its result. */
static void
accepted_cb (GtkWidget *owner, GtkWidget *fates)
{
  static const ChessResult results[] = {
    [CHESS_ROUND_NONE] = CHESS_RESULT_NONE,
    [CHESS_ROUND_WIN] = CHESS_RESULT_WHITE_WINS,
    [CHESS_ROUND_DRAW] = CHESS_RESULT_DRAW,
    [CHESS_ROUND_LOSS] = CHESS_RESULT_BLACK_WINS,
  };
  ChessRoomSession *session = g_object_get_data (G_OBJECT (fates), SESSION_KEY);
  GPtrArray *games = g_object_get_data (G_OBJECT (fates), GAMES_KEY);

  for (guint i = 0; i < games->len; i++)
    {
      ChessRoundResult fate = chess_fate_list_get (CHESS_FATE_LIST (fates), i);

      if (fate != CHESS_ROUND_PENDING)
        chess_room_session_decide (session, games->pdata[i], results[fate]);
    }
  chess_room_session_leave (session);
}

void
chess_ask_to_close_room (GtkWidget *owner, ChessRoomSession *session)
{
  GListModel *tables = chess_roster_get_tables (
      chess_room_client_get_roster (chess_room_session_get_client (session)));
  GPtrArray *games = g_ptr_array_new_with_free_func (g_object_unref);
  ChessFateList *fates = chess_fate_list_new ();
  ChessQuestion question = { _ ("Close Room"), _ ("Everyone will have to leave."), _ ("Close Room"),
                             .destructive = TRUE };

  for (guint i = 0; i < g_list_model_get_n_items (tables); i++)
    {
      g_autoptr (ChessTableItem) table = g_list_model_get_item (tables, i);

      if (chess_table_item_get_player (table, CHESS_WHITE) == NULL)
        continue;
      chess_fate_list_append (fates, chess_table_item_get_name (table, CHESS_WHITE),
                              chess_table_item_get_name (table, CHESS_BLACK));
      g_ptr_array_add (games, g_steal_pointer (&table));
      question.body =
          _ ("Everyone will have to leave. Choose what happens to each game that is not over.");
    }
  g_object_set_data_full (G_OBJECT (fates), SESSION_KEY, g_object_ref (session), g_object_unref);
  g_object_set_data_full (G_OBJECT (fates), GAMES_KEY, games, (GDestroyNotify) g_ptr_array_unref);
  chess_ask_with_form (owner, &question, GTK_WIDGET (fates), accepted_cb);
}
