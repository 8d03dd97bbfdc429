#include "ui/lobby/computer-page.h"

#include <glib/gi18n.h>

#include "game/engines.h"
#include "game/names.h"
#include "ui/lobby/opponent-card.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/portrait.h"
#include "ui/widgets/settings.h"

#define WIDE 720      /* from here, the settings are beside the ladder */
#define MAX_WIDTH 900 /* of both together */
#define SETTINGS_WIDTH 360
#define MIN_LADDER_HEIGHT 120

struct _ChessComputerPage
{
  GtkWidget parent_instance;

  GtkScrolledWindow *ladder;
  GtkWidget *rungs;
  GtkFlowBox *cards;
  GtkWidget *remove_button;
  GtkWidget *introduction;
  GtkImage *portrait;
  GtkLabel *name;
  GtkLabel *description;
  GtkWidget *settings;
  ChessGameOptions *options;
  GtkLabel *standing;

  ChessOpponentList *opponents;
  gboolean scrolled; /* to where the learner is, since it was built */
};

G_DEFINE_FINAL_TYPE (ChessComputerPage, chess_computer_page, GTK_TYPE_WIDGET)

static const ChessSeat *
get_chosen (ChessComputerPage *self)
{
  return chess_opponent_item_get_seat (chess_opponent_list_get_chosen (self->opponents));
}

static void
show_chosen (ChessComputerPage *self)
{
  const ChessSeat *seat = get_chosen (self);

  chess_show_portrait (self->portrait, seat, CHESS_BLACK);
  gtk_label_set_text (self->name, chess_name_opponent (seat));
  gtk_label_set_text (self->description, chess_describe_opponent (seat));
  gtk_widget_set_visible (self->remove_button,
                          chess_engines_is_added (chess_settings_get (), seat));
}

static gboolean
has_text (ChessComputerPage *self, const char *text)
{
  return text != NULL && *text != '\0';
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
  chess_engines_remove (chess_settings_get (), get_chosen (CHESS_COMPUTER_PAGE (widget)));
}

static GtkWidget *
find_chosen_card (ChessComputerPage *self)
{
  GtkWidget *child = gtk_widget_get_first_child (GTK_WIDGET (self->cards));

  while (child != NULL &&
         !gtk_toggle_button_get_active (GTK_TOGGLE_BUTTON (gtk_widget_get_first_child (child))))
    child = gtk_widget_get_next_sibling (child);
  return child;
}

/* Returns whether that needs the ladder allocated again. */
static gboolean
scroll_to_chosen (ChessComputerPage *self)
{
  GtkAdjustment *adjustment = gtk_scrolled_window_get_vadjustment (self->ladder);
  GtkWidget *card = self->scrolled ? NULL : find_chosen_card (self);
  graphene_rect_t bounds;

  if (card == NULL || !gtk_widget_compute_bounds (card, self->rungs, &bounds))
    return FALSE;

  self->scrolled = TRUE;
  gtk_adjustment_set_value (adjustment, bounds.origin.y + bounds.size.height / 2 -
                                            gtk_adjustment_get_page_size (adjustment) / 2);
  return TRUE;
}

static int
measure_height (GtkWidget *child, int width)
{
  int natural;

  gtk_widget_measure (child, GTK_ORIENTATION_VERTICAL, width, NULL, &natural, NULL, NULL);
  return natural;
}

/* @area is as it would be from left to right. */
static void
place (GtkWidget *child, GtkAllocation area)
{
  GtkWidget *parent = gtk_widget_get_parent (child);

  if (gtk_widget_get_direction (parent) == GTK_TEXT_DIR_RTL)
    area.x = gtk_widget_get_width (parent) - area.x - area.width;
  gtk_widget_size_allocate (child, &area, -1);
}

static void
chess_computer_page_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  ChessComputerPage *self = CHESS_COMPUTER_PAGE (widget);
  GtkAllocation ladder = { 0, 0, width, height }, settings = ladder;
  gboolean introduced = FALSE;

  if (width >= WIDE)
    {
      int introduction = measure_height (self->introduction, SETTINGS_WIDTH);

      ladder.x = MAX (width - MAX_WIDTH, 0) / 2;
      ladder.width = MIN (width, MAX_WIDTH) - SETTINGS_WIDTH;
      settings = (GtkAllocation){ ladder.x + ladder.width, 0, SETTINGS_WIDTH,
                                  MIN (measure_height (self->settings, SETTINGS_WIDTH), height) };
      introduced = introduction + settings.height <= height;
      settings.y = (height - settings.height + (introduced ? introduction : 0)) / 2;
      gtk_widget_set_child_visible (self->introduction, introduced);
      if (introduced)
        place (self->introduction, (GtkAllocation){ settings.x, settings.y - introduction,
                                                    SETTINGS_WIDTH, introduction });
    }
  else
    {
      settings.height = MIN (measure_height (self->settings, width), height - MIN_LADDER_HEIGHT);
      settings.y = ladder.height = height - settings.height;
      gtk_widget_set_child_visible (self->introduction, FALSE);
    }

  measure_height (GTK_WIDGET (self->ladder), ladder.width);
  place (GTK_WIDGET (self->ladder), ladder);
  if (scroll_to_chosen (self))
    place (GTK_WIDGET (self->ladder), ladder);
  place (self->settings, settings);
}

static void
chess_computer_page_measure (GtkWidget *widget,
                             GtkOrientation orientation,
                             int for_size,
                             int *minimum,
                             int *natural,
                             int *minimum_baseline,
                             int *natural_baseline)
{
  ChessComputerPage *self = CHESS_COMPUTER_PAGE (widget);
  int ladder, settings;

  gtk_widget_measure (GTK_WIDGET (self->ladder), orientation, -1, &ladder, NULL, NULL, NULL);
  gtk_widget_measure (self->settings, orientation, -1, &settings, NULL, NULL, NULL);
  *minimum = *natural = orientation == GTK_ORIENTATION_HORIZONTAL ? MAX (ladder, settings)
                                                                  : MIN_LADDER_HEIGHT + settings;
}

static void
chess_computer_page_dispose (GObject *object)
{
  ChessComputerPage *self = CHESS_COMPUTER_PAGE (object);

  gtk_widget_dispose_template (GTK_WIDGET (self), CHESS_TYPE_COMPUTER_PAGE);
  g_clear_object (&self->opponents);

  G_OBJECT_CLASS (chess_computer_page_parent_class)->dispose (object);
}

static void
chess_computer_page_class_init (ChessComputerPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = chess_computer_page_dispose;
  widget_class->measure = chess_computer_page_measure;
  widget_class->size_allocate = chess_computer_page_size_allocate;

  gtk_widget_class_install_action (widget_class, "engines.add", NULL, add_engine_action);
  gtk_widget_class_install_action (widget_class, "engines.remove", NULL, remove_engine_action);

  g_type_ensure (CHESS_TYPE_GAME_OPTIONS);

  gtk_widget_class_set_template_from_resource (
      widget_class, "/io/github/ficheall/Ficheall/lobby/computer-page.ui");
  gtk_widget_class_bind_template_child (widget_class, ChessComputerPage, ladder);
  gtk_widget_class_bind_template_child (widget_class, ChessComputerPage, rungs);
  gtk_widget_class_bind_template_child (widget_class, ChessComputerPage, cards);
  gtk_widget_class_bind_template_child (widget_class, ChessComputerPage, remove_button);
  gtk_widget_class_bind_template_child (widget_class, ChessComputerPage, introduction);
  gtk_widget_class_bind_template_child (widget_class, ChessComputerPage, portrait);
  gtk_widget_class_bind_template_child (widget_class, ChessComputerPage, name);
  gtk_widget_class_bind_template_child (widget_class, ChessComputerPage, description);
  gtk_widget_class_bind_template_child (widget_class, ChessComputerPage, settings);
  gtk_widget_class_bind_template_child (widget_class, ChessComputerPage, options);
  gtk_widget_class_bind_template_child (widget_class, ChessComputerPage, standing);
  gtk_widget_class_bind_template_callback (widget_class, has_text);
}

static void
chess_computer_page_init (ChessComputerPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static GtkWidget *
create_card (gpointer item, gpointer data)
{
  return g_object_new (GTK_TYPE_FLOW_BOX_CHILD, "child", chess_opponent_card_new (item),
                       "focusable", FALSE, NULL);
}

void
chess_computer_page_bind (ChessComputerPage *self, ChessOpponentList *opponents)
{
  g_autoptr (GSimpleActionGroup) actions = g_simple_action_group_new ();
  g_autoptr (GPropertyAction) choose = g_property_action_new ("choose", opponents, "chosen-id");

  self->opponents = g_object_ref (opponents);
  g_action_map_add_action (G_ACTION_MAP (actions), G_ACTION (choose));
  gtk_widget_insert_action_group (GTK_WIDGET (self), "ladder", G_ACTION_GROUP (actions));
  gtk_flow_box_bind_model (self->cards, G_LIST_MODEL (opponents), create_card, NULL, NULL);
  g_object_bind_property (opponents, "standing", self->standing, "label", G_BINDING_SYNC_CREATE);
  g_signal_connect_object (opponents, "notify::chosen", G_CALLBACK (show_chosen), self,
                           G_CONNECT_SWAPPED);
  show_chosen (self);
}

ChessGameOptions *
chess_computer_page_get_options (ChessComputerPage *self)
{
  return self->options;
}
