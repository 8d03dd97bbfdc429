#include "ui/learn/small-game-view.h"

#include <glib/gi18n.h>

#include "board/sound.h"
#include "model/stop-names.h"
#include "ui/learn/star-row.h"
#include "ui/widgets/board-layout.h"
#include "ui/widgets/confetti.h"
#include "ui/widgets/focus.h"
#include "ui/widgets/presenter.h"
#include "ui/widgets/tool-button.h"
#include "words/names.h"

struct _ChessSmallGameView
{
  AdwBin parent_instance;

  GtkLabel *title;
  ChessStarRow *stars;
  ChessBoard *board;
  ChessPresenter *presenter;
  ChessBoardLayout *layout;
  GtkBox *levels;
  GtkWidget *levels_button;
  ChessConfetti *confetti;

  ChessSmallGame *game;
};

G_DEFINE_FINAL_TYPE (ChessSmallGameView, chess_small_game_view, ADW_TYPE_BIN)

static const char *
get_rules (ChessSmallGameView *self)
{
  return chess_lesson_translate (chess_small_game_get_stop (self->game)->text);
}

static void
offer_more (ChessSmallGameView *self)
{
  ChessMessageLine *line = chess_presenter_get_message (self->presenter);
  GtkWidget *first = chess_message_line_add_button (line, _ ("Rematch"), "small-game.again");

  if (chess_small_game_get_best (self->game) > 0)
    {
      GtkWidget *onward = chess_message_line_add_button (line, _ ("Continue"), "learn.continue");

      first = chess_small_game_get_stars (self->game) > 0 ? onward : first;
    }
  gtk_widget_add_css_class (first, "suggested-action");
  gtk_widget_grab_focus (first);
}

/* @report says what has just happened, for a screen reader. */
static void
show_turn (ChessSmallGameView *self, ChessMove last_move, const char *report)
{
  g_autoptr (ChessMessage) message = chess_small_game_dup_message (self->game);
  g_autofree char *speech = g_strconcat (report, " ", message->text, NULL);
  gboolean over = chess_small_game_is_over (self->game);

  if (!over)
    chess_message_append (message, get_rules (self));
  chess_presenter_set_movable (self->presenter, chess_small_game_can_move (self->game, CHESS_WHITE),
                               chess_small_game_can_move (self->game, CHESS_BLACK));
  chess_presenter_show_setup (self->presenter, chess_small_game_get_setup (self->game), last_move);
  chess_presenter_tell (self->presenter, message);
  chess_presenter_announce (self->presenter, speech);
  chess_star_row_set_stars (self->stars, chess_small_game_get_best (self->game));
  if (over)
    offer_more (self);
}

static void
started_cb (ChessSmallGameView *self)
{
  gboolean flipped;

  g_object_get (self->game, "flipped", &flipped, NULL);
  chess_board_set_flipped (self->board, flipped);
  chess_board_layout_reveal_board (self->layout);
  gtk_widget_grab_focus (GTK_WIDGET (self->board));
  show_turn (self, CHESS_NO_MOVE, get_rules (self));
}

static void
game_moved_cb (ChessSmallGameView *self, guint move)
{
  const ChessSetup *before = chess_presenter_get_setup (self->presenter);
  g_autofree char *report = chess_describe_move (before, (ChessMove) move);

  chess_sound_play (chess_small_game_is_over (self->game)
                        ? CHESS_SOUND_END
                        : chess_sound_for_move (before, (ChessMove) move));
  show_turn (self, (ChessMove) move, report);
  if (chess_small_game_get_stars (self->game) > 0)
    {
      chess_star_row_celebrate (self->stars);
      chess_confetti_throw (self->confetti);
    }
}

static void
board_moved_cb (ChessSmallGameView *self, guint move)
{
  chess_small_game_play (self->game, (ChessMove) move);
}

/* In a narrow window the opponents are under the board, where nobody would look for them. */
static void
view_changed_cb (ChessSmallGameView *self, GtkAdjustment *view)
{
  gtk_widget_set_visible (self->levels_button,
                          gtk_adjustment_get_upper (view) > gtk_adjustment_get_page_size (view));
}

static void
again_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  chess_small_game_start (CHESS_SMALL_GAME_VIEW (widget)->game);
}

static gboolean
chess_small_game_view_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (CHESS_SMALL_GAME_VIEW (widget)->board));
}

static void
chess_small_game_view_dispose (GObject *object)
{
  gtk_widget_insert_action_group (GTK_WIDGET (object), "small-game", NULL);
  gtk_widget_dispose_template (GTK_WIDGET (object), CHESS_TYPE_SMALL_GAME_VIEW);
  g_clear_object (&CHESS_SMALL_GAME_VIEW (object)->game);

  G_OBJECT_CLASS (chess_small_game_view_parent_class)->dispose (object);
}

static void
chess_small_game_view_class_init (ChessSmallGameViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = chess_small_game_view_dispose;
  widget_class->grab_focus = chess_small_game_view_grab_focus;
  widget_class->focus = chess_focus_children;

  g_type_ensure (CHESS_TYPE_BOARD);
  g_type_ensure (CHESS_TYPE_BOARD_LAYOUT);
  g_type_ensure (CHESS_TYPE_CONFETTI);
  g_type_ensure (CHESS_TYPE_MESSAGE_LINE);
  g_type_ensure (CHESS_TYPE_PRESENTER);
  g_type_ensure (CHESS_TYPE_STAR_ROW);
  g_type_ensure (CHESS_TYPE_TOOL_BUTTON);
  gtk_widget_class_set_css_name (widget_class, "smallgame");
  gtk_widget_class_set_template_from_resource (
      widget_class, "/io/github/ficheall/Ficheall/learn/small-game-view.ui");
  gtk_widget_class_bind_template_child (widget_class, ChessSmallGameView, title);
  gtk_widget_class_bind_template_child (widget_class, ChessSmallGameView, stars);
  gtk_widget_class_bind_template_child (widget_class, ChessSmallGameView, board);
  gtk_widget_class_bind_template_child (widget_class, ChessSmallGameView, presenter);
  gtk_widget_class_bind_template_child (widget_class, ChessSmallGameView, layout);
  gtk_widget_class_bind_template_child (widget_class, ChessSmallGameView, levels);
  gtk_widget_class_bind_template_child (widget_class, ChessSmallGameView, levels_button);
  gtk_widget_class_bind_template_child (widget_class, ChessSmallGameView, confetti);
  gtk_widget_class_bind_template_callback (widget_class, board_moved_cb);
  gtk_widget_class_bind_template_callback (widget_class, chess_board_layout_reveal_panel);
  gtk_widget_class_bind_template_callback (widget_class, view_changed_cb);

  gtk_widget_class_install_action (widget_class, "small-game.again", NULL, again_action);
}

/* With the stars that a win at @level earns. */
static void
add_level (ChessSmallGameView *self, guint level, const char *name, const char *icon_name)
{
  g_autoptr (GtkBuilder) builder =
      gtk_builder_new_from_resource ("/io/github/ficheall/Ficheall/learn/level-button.ui");
  GtkWidget *button = GTK_WIDGET (gtk_builder_get_object (builder, "button"));

  g_object_set (gtk_builder_get_object (builder, "portrait"), "icon-name", icon_name, NULL);
  g_object_set (gtk_builder_get_object (builder, "name"), "label", name, NULL);
  for (guint i = 0; i < level; i++)
    gtk_box_append (GTK_BOX (gtk_builder_get_object (builder, "box")),
                    g_object_new (GTK_TYPE_IMAGE, "icon-name", "ficheall-star-symbolic",
                                  "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL));
  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "u", level);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "small-game.level");
  gtk_box_append (self->levels, button);
}

static void
chess_small_game_view_init (ChessSmallGameView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  add_level (self, CHESS_RACE_EASY, _ ("Easy"), "ficheall-opponent-chick");
  add_level (self, CHESS_RACE_MEDIUM, _ ("Medium"), "ficheall-opponent-cat");
  add_level (self, CHESS_RACE_HARD, _ ("Hard"), "ficheall-opponent-owl");
  add_level (self, CHESS_SMALL_GAME_FRIEND, _ ("A Friend"), "ficheall-people-symbolic");
}

GtkWidget *
chess_small_game_view_new (ChessSmallGame *game, ChessLearner *learner)
{
  ChessSmallGameView *self = g_object_new (CHESS_TYPE_SMALL_GAME_VIEW, NULL);
  const ChessStop *stop = chess_small_game_get_stop (game);
  g_autoptr (GSimpleActionGroup) actions = g_simple_action_group_new ();
  g_autoptr (GPropertyAction) level = g_property_action_new ("level", game, "level");
  g_autoptr (GPropertyAction) flipped = g_property_action_new ("flipped", game, "flipped");

  self->game = g_object_ref (game);
  chess_presenter_set_learner (self->presenter, learner);
  chess_presenter_set_auto_queen (self->presenter, TRUE);
  gtk_label_set_text (self->title, chess_name_stop (stop));

  g_action_map_add_action (G_ACTION_MAP (actions), G_ACTION (level));
  g_action_map_add_action (G_ACTION_MAP (actions), G_ACTION (flipped));
  gtk_widget_insert_action_group (GTK_WIDGET (self), "small-game", G_ACTION_GROUP (actions));
  g_signal_connect_object (game, "started", G_CALLBACK (started_cb), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (game, "moved", G_CALLBACK (game_moved_cb), self, G_CONNECT_SWAPPED);
  return GTK_WIDGET (self);
}
