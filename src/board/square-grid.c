/* Sixty-four invisible buttons that give the squares names and keyboard focus. */

#include "board/square-grid.h"

#include <glib/gi18n.h>

#include "board/geometry.h"
#include "words/names.h"

struct _ChessSquareGrid
{
  GtkWidget parent_instance;

  GtkWidget *buttons[CHESS_N_SQUARES];
  const char *states[CHESS_N_SQUARES]; /* each square's description, or NULL */
  ChessSquare cursor;
  bool flipped;
  char *announcement; /* stands in for the description of the cursor's square */
};

G_DEFINE_FINAL_TYPE (ChessSquareGrid, chess_square_grid, GTK_TYPE_WIDGET)

static guint activated_signal;

static void
describe (ChessSquareGrid *self, ChessSquare square, const char *text)
{
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->buttons[square]),
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, text ? text : "", -1);
}

static const char *
find_state (const ChessScene *scene, ChessSquare square)
{
  if (chess_chooser_role (scene->promotion, square) != CHESS_NO_ROLE)
    return _ ("Choose what your pawn becomes.");
  if (square == scene->selected)
    /* Translators: a screen reader says this of the piece that is about to move. */
    return _ ("Selected");
  if (square == scene->premove_from || square == scene->premove_to)
    /* Translators: a screen reader says this of both squares of a move chosen ahead of its turn. */
    return _ ("Premove");
  if (scene->targets.all & chess_bit (square))
    return _ ("You can move here.");

  for (guint i = 0; scene->marks != NULL && i < scene->marks->len; i++)
    {
      const ChessMark *mark = &g_array_index (scene->marks, ChessMark, i);

      if (mark->from == square && mark->shape == CHESS_MARK_STAR)
        /* Translators: a screen reader says this of a square with a star to collect. */
        return _ ("Star");
    }
  return NULL;
}

static void
on_clicked (ChessSquareGrid *self, GtkWidget *button)
{
  for (ChessSquare square = 0; square < CHESS_N_SQUARES; square++)
    if (self->buttons[square] == button)
      {
        g_signal_emit (self, activated_signal, 0, square);
        return;
      }
}

static gboolean
chess_square_grid_grab_focus (GtkWidget *widget)
{
  ChessSquareGrid *self = CHESS_SQUARE_GRID (widget);

  return gtk_widget_grab_focus (self->buttons[self->cursor]);
}

static gboolean
chess_square_grid_focus (GtkWidget *widget, GtkDirectionType direction)
{
  return gtk_widget_get_focus_child (widget) == NULL && chess_square_grid_grab_focus (widget);
}

/* Placing the buttons by hand keeps right-to-left languages from mirroring them. */
static void
chess_square_grid_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  ChessSquareGrid *self = CHESS_SQUARE_GRID (widget);
  int cell = width / 8;

  for (ChessSquare square = 0; square < CHESS_N_SQUARES; square++)
    {
      GtkAllocation place = { chess_view_column (square, self->flipped) * cell,
                              chess_view_row (square, self->flipped) * cell, cell, cell };

      gtk_widget_measure (self->buttons[square], GTK_ORIENTATION_HORIZONTAL, -1, NULL, NULL, NULL,
                          NULL);
      gtk_widget_size_allocate (self->buttons[square], &place, -1);
    }
}

static void
chess_square_grid_dispose (GObject *object)
{
  ChessSquareGrid *self = CHESS_SQUARE_GRID (object);

  for (ChessSquare square = 0; square < CHESS_N_SQUARES; square++)
    g_clear_pointer (&self->buttons[square], gtk_widget_unparent);
  g_clear_pointer (&self->announcement, g_free);
  G_OBJECT_CLASS (chess_square_grid_parent_class)->dispose (object);
}

static void
chess_square_grid_class_init (ChessSquareGridClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = chess_square_grid_dispose;
  widget_class->focus = chess_square_grid_focus;
  widget_class->grab_focus = chess_square_grid_grab_focus;
  widget_class->size_allocate = chess_square_grid_size_allocate;
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);

  activated_signal = g_signal_new ("activated", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0,
                                   NULL, NULL, NULL, G_TYPE_NONE, 1, G_TYPE_INT);
}

static void
chess_square_grid_init (ChessSquareGrid *self)
{
  gtk_widget_set_can_target (GTK_WIDGET (self), FALSE);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ ("Chessboard"), -1);

  for (int i = 0; i < CHESS_N_SQUARES; i++)
    {
      /* Under a name of their own, no theme gives them a frame. */
      GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "css-name", "square", NULL);

      self->buttons[chess_square (i % 8, 7 - i / 8)] = button;
      g_signal_connect_swapped (button, "clicked", G_CALLBACK (on_clicked), self);
      gtk_widget_set_parent (button, GTK_WIDGET (self));
    }
}

static void
move_cursor (ChessSquareGrid *self, ChessSquare cursor)
{
  if (self->announcement != NULL)
    describe (self, self->cursor, self->states[self->cursor]);
  g_clear_pointer (&self->announcement, g_free);

  self->cursor = cursor;
  if (gtk_widget_get_focus_child (GTK_WIDGET (self)) != NULL)
    gtk_widget_grab_focus (self->buttons[cursor]);
}

void
chess_square_grid_update (ChessSquareGrid *self, const ChessScene *scene, ChessSquare cursor)
{
  ChessSetup shown = scene->setup;

  for (ChessSquare square = 0; square < CHESS_N_SQUARES; square++)
    {
      ChessRole choice = chess_chooser_role (scene->promotion, square);
      const char *state = find_state (scene, square);
      g_autofree char *name = NULL;

      if (choice != CHESS_NO_ROLE)
        chess_setup_put (&shown, square, shown.turn, choice);
      name = chess_name_square (&shown, square);
      gtk_accessible_update_property (GTK_ACCESSIBLE (self->buttons[square]),
                                      GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
      if (self->states[square] != state)
        describe (self, square, state);
      self->states[square] = state;
    }

  if (self->flipped != scene->flipped)
    gtk_widget_queue_allocate (GTK_WIDGET (self));
  self->flipped = scene->flipped;
  if (self->cursor != cursor)
    move_cursor (self, cursor);
}

static void
take_description_back (GtkWidget *widget)
{
  g_signal_handlers_disconnect_by_func (widget, take_description_back, NULL);
  gtk_accessible_reset_property (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION);
}

static void
lend_description (GtkWidget *focus, const char *text)
{
  g_signal_handlers_disconnect_by_func (focus, take_description_back, NULL);
  g_signal_connect (focus, "notify::has-focus", G_CALLBACK (take_description_back), NULL);
  gtk_accessible_update_property (GTK_ACCESSIBLE (focus), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, text,
                                  -1);
}

/* Orca speaks a change to the focused widget's description, under every version of GTK 4. A space
 * makes the same words a change. */
void
chess_square_grid_announce (ChessSquareGrid *self, const char *text)
{
  char *changed = g_strconcat (text, g_strcmp0 (text, self->announcement) == 0 ? " " : "", NULL);
  GtkWidget *widget = GTK_WIDGET (self);
  GtkWidget *focus =
      gtk_widget_get_mapped (widget) ? gtk_root_get_focus (gtk_widget_get_root (widget)) : NULL;

  if (focus != NULL && gtk_widget_get_parent (focus) != widget)
    lend_description (focus, changed);
  g_free (self->announcement);
  self->announcement = changed;
  describe (self, self->cursor, changed);
}
