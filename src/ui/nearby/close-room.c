#include "ui/nearby/close-room.h"

#include <glib/gi18n.h>

#include "ui/widgets/dialogs.h"

#define SESSION_KEY "chess-session"
#define GAME_KEY "chess-game"

/* The first adjourns. */
static const struct
{
  const char *label;
  ChessResult result;
} fates[] = {
  { N_ ("Go On Next Time") },
  { N_ ("White Wins"), CHESS_RESULT_WHITE_WINS },
  { N_ ("Black Wins"), CHESS_RESULT_BLACK_WINS },
  { N_ ("It Is a Draw"), CHESS_RESULT_DRAW },
  { N_ ("Call It Off"), CHESS_RESULT_NONE },
};

static void
add_game (GtkBox *games, ChessTableItem *game)
{
  g_autofree char *title = chess_table_item_dup_title (game);
  GtkStringList *labels = gtk_string_list_new (NULL);
  GtkWidget *choice;

  for (gsize i = 0; i < G_N_ELEMENTS (fates); i++)
    gtk_string_list_append (labels, _ (fates[i].label));
  choice = gtk_drop_down_new (G_LIST_MODEL (labels), NULL);
  gtk_widget_set_margin_bottom (choice, 6);
  gtk_accessible_update_property (GTK_ACCESSIBLE (choice), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  title, -1);
  g_object_set_data_full (G_OBJECT (choice), GAME_KEY, g_object_ref (game), g_object_unref);
  gtk_box_append (games, g_object_new (GTK_TYPE_LABEL, "label", title, "xalign", 0.0, "wrap", TRUE,
                                       "wrap-mode", PANGO_WRAP_WORD_CHAR, NULL));
  gtk_box_append (games, choice);
}

/* A game that has ended meanwhile keeps its result. */
static void
accepted_cb (GtkWidget *owner, GtkWidget *games)
{
  ChessRoomSession *session = g_object_get_data (G_OBJECT (games), SESSION_KEY);

  for (GtkWidget *child = gtk_widget_get_first_child (games); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    if (GTK_IS_DROP_DOWN (child) && gtk_drop_down_get_selected (GTK_DROP_DOWN (child)) > 0)
      chess_room_session_decide (session, g_object_get_data (G_OBJECT (child), GAME_KEY),
                                 fates[gtk_drop_down_get_selected (GTK_DROP_DOWN (child))].result);
  chess_room_session_leave (session);
}

void
chess_ask_to_close_room (GtkWidget *owner, ChessRoomSession *session)
{
  GListModel *tables = chess_roster_get_tables (
      chess_room_client_get_roster (chess_room_session_get_client (session)));
  GtkWidget *games = gtk_box_new (GTK_ORIENTATION_VERTICAL, 4);
  ChessQuestion question = { _ ("Close Room"), _ ("Everyone will have to leave."), _ ("Close Room"),
                             .destructive = TRUE };

  for (guint i = 0; i < g_list_model_get_n_items (tables); i++)
    {
      g_autoptr (ChessTableItem) table = g_list_model_get_item (tables, i);

      if (chess_table_item_get_player (table, CHESS_WHITE) == NULL)
        continue;
      add_game (GTK_BOX (games), table);
      question.body =
          _ ("Everyone will have to leave. Choose what happens to each game that is not over.");
    }
  g_object_set_data_full (G_OBJECT (games), SESSION_KEY, g_object_ref (session), g_object_unref);
  chess_ask_with_form (owner, &question, games, accepted_cb);
}
