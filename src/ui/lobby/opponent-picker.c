#include "ui/lobby/opponent-picker.h"

#include <glib/gi18n.h>

#include "game/engines.h"
#include "ui/lobby/opponent-card.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/settings.h"

struct _ChessOpponentPicker
{
  AdwBin parent_instance;

  GtkFlowBox *cards;
  GtkWidget *remove_button;

  ChessOpponentList *opponents;
};

G_DEFINE_FINAL_TYPE (ChessOpponentPicker, chess_opponent_picker, ADW_TYPE_BIN)

static GtkWidget *
create_card (gpointer item, gpointer data)
{
  return g_object_new (GTK_TYPE_FLOW_BOX_CHILD, "child", chess_opponent_card_new (item),
                       "focusable", FALSE, NULL);
}

static void
update_remove_button (ChessOpponentPicker *self)
{
  const ChessSeat *chosen = chess_opponent_list_get_chosen (self->opponents);

  gtk_widget_set_visible (self->remove_button,
                          chess_engines_is_added (chess_settings_get (), chosen));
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
                        chess_opponent_list_get_chosen (CHESS_OPPONENT_PICKER (widget)->opponents));
}

static void
chess_opponent_picker_dispose (GObject *object)
{
  g_clear_object (&CHESS_OPPONENT_PICKER (object)->opponents);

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
}

void
chess_opponent_picker_bind (ChessOpponentPicker *self, ChessOpponentList *opponents)
{
  self->opponents = g_object_ref (opponents);
  gtk_flow_box_bind_model (self->cards, G_LIST_MODEL (opponents), create_card, NULL, NULL);
  g_signal_connect_object (chess_settings_get (), "changed", G_CALLBACK (update_remove_button),
                           self, G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  update_remove_button (self);
}
