#include "ui/class/teach-game.h"

#include <glib/gi18n.h>

#include "board/painter.h"
#include "ui/class/teach-screen.h"

struct _ChessTeachGame
{
  GtkBox parent_instance;

  GtkDrawingArea *board;
  GtkLabel *white, *black, *state;
  GtkAccessible *watch, *show;

  ChessLectern *lectern;
  ChessTableItem *table;
  ChessGame *game;
};

G_DEFINE_FINAL_TYPE (ChessTeachGame, chess_teach_game, GTK_TYPE_BOX)

static const ChessHistory *
get_history (ChessTeachGame *self)
{
  return chess_game_get_record (self->game)->history;
}

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  const ChessHistory *history = get_history (data);
  int length = chess_history_get_length (history);
  g_autoptr (GArray) marks = chess_marks_new ();

  if (length > 0)
    {
      ChessMove move = chess_history_get_move (history, length - 1);

      chess_marks_add_arrow (marks, CHESS_MARK_BLUE, chess_move_from (move),
                             chess_move_landing (move));
    }
  chess_paint_board (cr, &chess_history_get_current (history)->setup, marks, FALSE,
                     MIN (width, height));
}

static void
update (ChessTeachGame *self)
{
  const ChessSetup *setup = &chess_history_get_current (get_history (self))->setup;
  int lead = chess_setup_balance (setup, CHESS_WHITE);
  g_autofree char *text = NULL;

  if (lead == 0)
    text = g_strdup (_ ("The pieces are even."));
  else
    /* Translators: %d is a number of points, of which a pawn is worth one. */
    text = g_strdup_printf (lead > 0 ? _ ("White is ahead by %d.") : _ ("Black is ahead by %d."),
                            ABS (lead));
  gtk_label_set_text (self->state, text);
  gtk_widget_queue_draw (GTK_WIDGET (self->board));
}

static void
changed_cb (ChessTeachGame *self, ChessGameEvent event)
{
  if (event == CHESS_GAME_MOVED || event == CHESS_GAME_TAKEN_BACK)
    update (self);
}

static void
watch_cb (ChessTeachGame *self)
{
  chess_table_item_watch (self->table);
}

static void
show_cb (ChessTeachGame *self)
{
  chess_lectern_show_game (self->lectern, get_history (self));
  chess_teach_screen_open (GTK_WIDGET (self), self->lectern);
}

static void
chess_teach_game_finalize (GObject *object)
{
  ChessTeachGame *self = CHESS_TEACH_GAME (object);

  g_object_unref (self->lectern);
  g_object_unref (self->table);
  g_object_unref (self->game);

  G_OBJECT_CLASS (chess_teach_game_parent_class)->finalize (object);
}

static void
chess_teach_game_class_init (ChessTeachGameClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = chess_teach_game_finalize;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/io/github/ficheall/Ficheall/class/teach-game.ui");
  gtk_widget_class_bind_template_child (widget_class, ChessTeachGame, board);
  gtk_widget_class_bind_template_child (widget_class, ChessTeachGame, white);
  gtk_widget_class_bind_template_child (widget_class, ChessTeachGame, black);
  gtk_widget_class_bind_template_child (widget_class, ChessTeachGame, state);
  gtk_widget_class_bind_template_child (widget_class, ChessTeachGame, watch);
  gtk_widget_class_bind_template_child (widget_class, ChessTeachGame, show);
  gtk_widget_class_bind_template_callback (widget_class, watch_cb);
  gtk_widget_class_bind_template_callback (widget_class, show_cb);
}

static void
chess_teach_game_init (ChessTeachGame *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_drawing_area_set_draw_func (self->board, draw, self, NULL);
}

GtkWidget *
chess_teach_game_new (ChessLectern *lectern, ChessTableItem *table, ChessGame *game)
{
  ChessTeachGame *self = g_object_new (CHESS_TYPE_TEACH_GAME, NULL);
  const ChessSeat *seats = chess_game_get_record (game)->seats;
  g_autofree char *title = chess_table_item_dup_title (table);

  self->lectern = g_object_ref (lectern);
  self->table = g_object_ref (table);
  self->game = g_object_ref (game);
  gtk_label_set_text (self->white, seats[CHESS_WHITE].name);
  gtk_label_set_text (self->black, seats[CHESS_BLACK].name);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->board), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  title, -1);
  gtk_accessible_update_property (self->watch, GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, title, -1);
  gtk_accessible_update_property (self->show, GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, title, -1);
  g_signal_connect_object (game, "changed", G_CALLBACK (changed_cb), self, G_CONNECT_SWAPPED);
  update (self);
  return GTK_WIDGET (self);
}
