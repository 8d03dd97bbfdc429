#include "ui/lobby/opponent-picker.h"

#include <glib/gi18n.h>

#include "engine/levels.h"
#include "game/engines.h"
#include "store/games.h"
#include "ui/lobby/opponent-card.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/session.h"
#include "ui/widgets/settings.h"

struct _ChessOpponentPicker
{
  AdwBin parent_instance;

  GtkFlowBox *cards;
  GtkWidget *remove_button;

  GCancellable *cancellable;
};

G_DEFINE_FINAL_TYPE (ChessOpponentPicker, chess_opponent_picker, ADW_TYPE_BIN)

/* NULL past the last. */
static ChessOpponentCard *
get_card (ChessOpponentPicker *self, int index)
{
  GtkFlowBoxChild *child = gtk_flow_box_get_child_at_index (self->cards, index);

  return child != NULL ? CHESS_OPPONENT_CARD (gtk_flow_box_child_get_child (child)) : NULL;
}

static void
add_card (ChessOpponentPicker *self, const ChessSeat *seat)
{
  gtk_flow_box_append (self->cards,
                       g_object_new (GTK_TYPE_FLOW_BOX_CHILD, "child",
                                     chess_opponent_card_new (seat), "focusable", FALSE, NULL));
}

static void
games_listed_cb (GObject *store, GAsyncResult *result, gpointer self)
{
  g_autoptr (GPtrArray) records = chess_store_read_finish (CHESS_STORE (store), result, NULL);
  ChessOpponentCard *card;
  int next = 0;

  if (records == NULL)
    return;

  for (int i = 0; (card = get_card (self, i)) != NULL; i++)
    if (chess_opponent_card_show_record (card, records) > 0 && i < CHESS_LEVEL_STRONGEST)
      next = i + 1;
  if (next > 0)
    chess_opponent_card_suggest (get_card (self, next));
}

static void
update_remove_button (ChessOpponentPicker *self)
{
  gtk_widget_set_visible (
      self->remove_button,
      chess_engines_is_added (chess_settings_get (), chess_opponent_picker_get_seat (self)));
}

static void
add_engine_cards (ChessOpponentPicker *self)
{
  g_autoptr (GArray) engines = chess_engines_list (chess_settings_get ());

  while (get_card (self, CHESS_N_LEVELS) != NULL)
    gtk_flow_box_remove (self->cards, GTK_WIDGET (get_card (self, CHESS_N_LEVELS)));
  for (guint i = 0; i < engines->len; i++)
    add_card (self, &g_array_index (engines, ChessSeat, i));

  update_remove_button (self);
  chess_store_list_games_async (chess_session_get_store (chess_session_get ()), -1,
                                self->cancellable, games_listed_cb, self);
}

static void
engine_added_cb (GObject *settings, GAsyncResult *result, gpointer data)
{
  g_autoptr (GtkWidget) widget = data;
  g_autoptr (GError) error = NULL;

  if (!chess_engines_add_finish (G_SETTINGS (settings), result, &error) &&
      gtk_widget_get_root (widget) != NULL)
    chess_show_error (widget, _ ("That Is Not a UCI Chess Engine"), error->message);
}

static void
program_chosen_cb (GtkWidget *widget, GFile *file)
{
  const char *path = g_file_peek_path (file);

  chess_engines_add_async (chess_settings_get (), path != NULL ? path : "", engine_added_cb,
                           g_object_ref (widget));
}

static void
add_engine_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  chess_choose_file_to_open (widget, _ ("Choose a UCI Chess Engine"), NULL, program_chosen_cb);
}

static void
remove_engine_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  chess_engines_remove (chess_settings_get (),
                        chess_opponent_picker_get_seat (CHESS_OPPONENT_PICKER (widget)));
}

static void
chess_opponent_picker_dispose (GObject *object)
{
  ChessOpponentPicker *self = CHESS_OPPONENT_PICKER (object);

  g_cancellable_cancel (self->cancellable);
  g_clear_object (&self->cancellable);

  G_OBJECT_CLASS (chess_opponent_picker_parent_class)->dispose (object);
}

static void
chess_opponent_picker_class_init (ChessOpponentPickerClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = chess_opponent_picker_dispose;

  gtk_widget_class_install_action (widget_class, "picker.add-engine", NULL, add_engine_action);
  gtk_widget_class_install_action (widget_class, "picker.remove-engine", NULL,
                                   remove_engine_action);

  gtk_widget_class_set_template_from_resource (
      widget_class, "/io/github/ficheall/Ficheall/lobby/opponent-picker.ui");
  gtk_widget_class_bind_template_child (widget_class, ChessOpponentPicker, cards);
  gtk_widget_class_bind_template_child (widget_class, ChessOpponentPicker, remove_button);
}

static void
chess_opponent_picker_init (ChessOpponentPicker *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  chess_settings_add_action (GTK_WIDGET (self), "opponent");
  self->cancellable = g_cancellable_new ();

  for (int level = 0; level < CHESS_N_LEVELS; level++)
    add_card (self, &(ChessSeat){ CHESS_SEAT_LEVEL, level });
  add_engine_cards (self);

  g_signal_connect_object (chess_settings_get (), "changed::engines", G_CALLBACK (add_engine_cards),
                           self, G_CONNECT_SWAPPED);
  g_signal_connect_object (chess_settings_get (), "changed::opponent",
                           G_CALLBACK (update_remove_button), self,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
}

const ChessSeat *
chess_opponent_picker_get_seat (ChessOpponentPicker *self)
{
  ChessOpponentCard *card;

  for (int i = 0; (card = get_card (self, i)) != NULL; i++)
    if (gtk_toggle_button_get_active (GTK_TOGGLE_BUTTON (card)))
      return chess_opponent_card_get_seat (card);
  return chess_opponent_card_get_seat (get_card (self, 0));
}
