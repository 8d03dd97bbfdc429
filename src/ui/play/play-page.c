#include "ui/play/play-page-private.h"

#include <glib/gi18n.h>

#include "board/sound.h"
#include "marks/endings.h"
#include "model/narrator.h"
#include "ui/widgets/focus.h"
#include "ui/widgets/remote.h"
#include "ui/widgets/settings.h"
#include "ui/widgets/style.h"
#include "ui/widgets/tool-button.h"

/* How often each learner has each special move explained. */
#define N_EXPLANATIONS 3

G_DEFINE_FINAL_TYPE (ChessPlayPage, chess_play_page, ADW_TYPE_BIN)

enum
{
  PROP_MODEL = 1,
  N_PROPS,
};

static GParamSpec *properties[N_PROPS];

void
chess_play_page_update_bars (ChessPlayPage *self)
{
  ChessColor near = get_near_color (self);

  chess_player_bar_update (self->bottom_bar, self->game, near, self->ply);
  chess_player_bar_update (self->top_bar, self->game, chess_color_other (near), self->ply);
}

static void
show_buttons (ChessPlayPage *self, const char *name)
{
  GtkWidget *buttons = GTK_WIDGET (self->buttons);

  if (g_str_equal (gtk_stack_get_visible_child_name (self->buttons), name))
    return;

  if (gtk_widget_get_focus_child (buttons) != NULL)
    gtk_widget_grab_focus (GTK_WIDGET (self->board));
  gtk_stack_set_visible_child_name (self->buttons, name);
}

static void
suggest (GtkWidget *button, gboolean suggested)
{
  gtk_button_set_has_frame (GTK_BUTTON (button), suggested);
  chess_set_css_class (button, "suggested-action", suggested);
}

static void
update_buttons (ChessPlayPage *self)
{
  GActionGroup *actions = G_ACTION_GROUP (self->actions);
  ChessColor home = chess_record_get_home_color (get_record (self));
  gboolean has_next, climbs, reviews;

  show_buttons (self, chess_game_is_over (self->game) ? "over" : "playing");
  chess_play_page_update_actions (self);

  /* After a win the path leads to the next opponent, and otherwise to the review. */
  has_next = g_action_group_get_action_enabled (actions, "next");
  climbs = has_next && get_record (self)->outcome.result == chess_result_win_for (home);
  reviews = !climbs && g_action_group_get_action_enabled (actions, "review");
  gtk_widget_set_visible (self->next_button, has_next);
  suggest (self->next_button, climbs);
  suggest (self->review_button, reviews);

  gtk_widget_set_visible (GTK_WIDGET (self->pause_button), get_record (self)->control.base > 0 &&
                                                               !chess_game_is_remote (self->game));
  gtk_button_set_icon_name (self->pause_button, chess_game_is_paused (self->game)
                                                    ? "media-playback-start-symbolic"
                                                    : "media-playback-pause-symbolic");
}

static gboolean
is_movable (ChessPlayPage *self, ChessColor color)
{
  return get_record (self)->seats[color].kind == CHESS_SEAT_HUMAN &&
         self->ply == get_length (self) && !chess_game_is_over (self->game);
}

static void
show_position (ChessPlayPage *self, int ply)
{
  const ChessRecord *record = get_record (self);
  g_autoptr (GArray) marks = chess_marks_new ();

  self->ply = ply;
  chess_coaching_cancel (self->coaching);
  chess_presenter_set_movable (self->presenter, is_movable (self, CHESS_WHITE),
                               is_movable (self, CHESS_BLACK));
  chess_presenter_show_history (self->presenter, record->history, ply);
  if (ply == get_length (self))
    chess_marks_add_ending (marks, chess_presenter_get_setup (self->presenter),
                            record->outcome.ending);
  chess_presenter_set_marks (self->presenter, CHESS_LAYER_POSITION, marks);

  chess_score_sheet_set_history (self->score_sheet, record->history);
  chess_score_sheet_set_ply (self->score_sheet, ply);
  chess_play_page_update_bars (self);
  update_buttons (self);
}

static void
tell (ChessPlayPage *self, const ChessMessage *message)
{
  chess_presenter_tell (self->presenter, message);
  chess_play_page_offer (self, message->prompt);
  if (message->lesson != NULL)
    {
      g_autofree char *action = g_strconcat ("win.open-lesson::", message->lesson, NULL);

      /* So long a message can push the page's own buttons out of a narrow window. */
      if (gtk_widget_has_css_class (GTK_WIDGET (self->layout), "narrow"))
        chess_message_line_add_button (self->message, _ ("Rematch"), "play.rematch");
      chess_message_line_add_button (self->message, _ ("Go to the Lesson"), action);
    }
}

static ChessMessage *
narrate (ChessPlayPage *self, ChessGameEvent event)
{
  return self->epilogue != NULL ? chess_epilogue_narrate (self->epilogue)
                                : chess_coaching_narrate (self->coaching, event);
}

void
chess_play_page_show_present (ChessPlayPage *self, ChessGameEvent event)
{
  g_autoptr (ChessMessage) message = narrate (self, event);

  show_position (self, get_length (self));
  tell (self, message);
}

/* Counts one more explanation of @topic to the learner, unless they have had enough. */
static gboolean
count_explanation (ChessPlayPage *self, const char *topic)
{
  const char *learner = chess_learner_get_id (chess_model_get_learner (self->model));
  g_autofree char *key = g_strconcat (learner, "/", topic, NULL);
  g_autoptr (GVariant) stored = g_settings_get_value (chess_settings_get (), "explained");
  g_autoptr (GVariantDict) counts = g_variant_dict_new (stored);
  guint32 count = 0;

  if (g_variant_dict_lookup (counts, key, "u", &count) && count >= N_EXPLANATIONS)
    return FALSE;

  g_variant_dict_insert (counts, key, "u", count + 1);
  g_settings_set_value (chess_settings_get (), "explained", g_variant_dict_end (counts));
  return TRUE;
}

static void
show_move (ChessPlayPage *self)
{
  const ChessHistory *history = get_record (self)->history;
  int last = get_length (self) - 1;
  g_autoptr (ChessMessage) special = chess_narrate_special_move (self->game);

  chess_play_page_show_present (self, CHESS_GAME_MOVED);
  if (special != NULL && count_explanation (self, special->topic))
    tell (self, special);
  if (!chess_game_is_over (self->game))
    chess_sound_play (chess_sound_for_move (&chess_history_get_position (history, last)->setup,
                                            chess_history_get_move (history, last)));
}

static void
game_changed_cb (ChessPlayPage *self, ChessGameEvent event)
{
  gboolean over = chess_game_is_over (self->game);

  if (event == CHESS_GAME_TICKED)
    {
      chess_player_bar_update_clock (self->top_bar, self->game);
      chess_player_bar_update_clock (self->bottom_bar, self->game);
      return;
    }

  if (!over)
    chess_play_page_end_epilogue (self);
  else if (self->epilogue == NULL && (event == CHESS_GAME_MOVED || event == CHESS_GAME_ENDED))
    {
      chess_play_page_begin_epilogue (self);
      chess_sound_play (CHESS_SOUND_END);
    }

  if (event == CHESS_GAME_MOVED)
    show_move (self);
  else
    chess_play_page_show_present (self, event);
  chess_play_page_let_opponent_speak (self, event);
}

static void
coach_said_cb (ChessPlayPage *self, const ChessMessage *message)
{
  if (chess_coaching_get_held_move (self->coaching) == CHESS_NO_MOVE)
    show_position (self, get_length (self));
  else
    {
      chess_presenter_set_movable (self->presenter, FALSE, FALSE);
      chess_play_page_update_actions (self);
    }
  tell (self, message);
}

static void
drop_game (ChessPlayPage *self)
{
  if (self->game != NULL)
    g_signal_handlers_disconnect_by_data (self->game, self);
  chess_play_page_end_epilogue (self);
  g_clear_object (&self->coaching);
  g_clear_object (&self->game);
}

static void
game_replaced_cb (ChessPlayPage *self)
{
  ChessGame *game = chess_model_get_game (self->model);

  drop_game (self);
  chess_presenter_set_movable (self->presenter, FALSE, FALSE);
  gtk_stack_set_visible_child_name (self->states, game != NULL ? "game" : "empty");
  gtk_widget_insert_action_group (GTK_WIDGET (self->layout), "play",
                                  game != NULL ? G_ACTION_GROUP (self->actions) : NULL);
  chess_side_tabs_set_chat (self->tabs, game != NULL ? chess_remote_create_panel (game) : NULL);
  if (game == NULL)
    return;

  self->game = g_object_ref (game);
  self->coaching = chess_coaching_new (chess_model_get_coach (self->model), game);
  g_settings_bind (chess_settings_get (), "warnings", self->coaching, "warnings",
                   G_SETTINGS_BIND_GET);
  g_signal_connect_swapped (self->coaching, "said", G_CALLBACK (coach_said_cb), self);
  g_signal_connect_swapped (game, "changed", G_CALLBACK (game_changed_cb), self);

  chess_board_layout_reveal_board (self->layout);
  chess_board_set_flipped (self->board,
                           chess_record_get_home_color (get_record (self)) == CHESS_BLACK);
  chess_play_page_show_present (self, CHESS_GAME_RESUMED);

  self->banter = (ChessBanter){ 0 };
  chess_play_page_hush (self);
  chess_play_page_let_opponent_speak (self, CHESS_GAME_RESUMED);
}

/* Advice that is already on the board goes too. */
static void
ban_changed_cb (ChessPlayPage *self)
{
  if (self->game != NULL)
    chess_play_page_show_present (self, CHESS_GAME_RESUMED);
}

static void
ladder_changed_cb (ChessPlayPage *self)
{
  if (self->game != NULL)
    update_buttons (self);
}

static void
ply_selected_cb (ChessPlayPage *self, int ply)
{
  g_autoptr (ChessMessage) message = ply == get_length (self)
                                         ? narrate (self, CHESS_GAME_RESUMED)
                                         : chess_narrate_past (self->game, ply);

  show_position (self, ply);
  tell (self, message);
}

/* Why no move can be made on the board as it is shown, or NULL. */
static ChessMessage *
find_obstacle (ChessPlayPage *self)
{
  if (chess_coaching_get_held_move (self->coaching) != CHESS_NO_MOVE)
    return chess_narrate (self->game, CHESS_GAME_TAKEN_BACK);
  if (self->ply != get_length (self))
    return chess_message_new (
        CHESS_MESSAGE_WARNING, NULL,
        _ ("That was an earlier position. The board now shows the game as it stands."));
  return chess_narrate_obstacle (self->game, chess_model_get_coach (self->model));
}

static gboolean
intercept_cb (ChessPlayPage *self)
{
  static const ChessRefusal game_over = { .reason = CHESS_REFUSAL_GAME_OVER,
                                          .attempt = { CHESS_NO_SQUARE, CHESS_NO_SQUARE },
                                          .target = CHESS_NO_SQUARE };
  g_autoptr (ChessMessage) obstacle = NULL;

  if (self->game == NULL)
    return TRUE;

  if (chess_game_is_over (self->game))
    {
      chess_presenter_refuse (self->presenter, &game_over);
      return TRUE;
    }

  obstacle = find_obstacle (self);
  if (obstacle == NULL)
    return FALSE;

  show_position (self, get_length (self));
  tell (self, obstacle);
  return TRUE;
}

static void
moved_cb (ChessPlayPage *self, guint move)
{
  ChessSetup after = chess_setup_after (chess_presenter_get_setup (self->presenter), move);

  /* A dropped piece stays put while the coach looks at the move. */
  chess_coaching_play (self->coaching, move);
  if (chess_coaching_get_held_move (self->coaching) != CHESS_NO_MOVE)
    chess_presenter_show_setup (self->presenter, &after, move);
}

static void
refused_cb (ChessPlayPage *self, const ChessRefusal *refusal)
{
  chess_side_tabs_turn_open_book (self->tabs, chess_refusal_get_topic (refusal));
}

static void
view_changed_cb (ChessPlayPage *self)
{
  chess_side_tabs_set_in_view (self->tabs, chess_board_layout_shows_panel (self->layout));
}

static void
unread_changed_cb (ChessSideTabs *tabs, GParamSpec *pspec, GtkWidget *button)
{
  gboolean unread;

  g_object_get (tabs, "unread", &unread, NULL);
  chess_set_css_class (button, "suggested-action", unread);
}

static void
read_chat_cb (ChessPlayPage *self)
{
  chess_side_tabs_show_chat (self->tabs);
  chess_board_layout_reveal_panel (self->layout);
}

static void
light_square_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  g_autoptr (GArray) marks = chess_marks_new ();

  chess_marks_add (marks, CHESS_MARK_SQUARE, CHESS_MARK_BLUE,
                   chess_bit (g_variant_get_int32 (parameter) & 63));
  chess_presenter_set_marks (CHESS_PLAY_PAGE (widget)->presenter, CHESS_LAYER_USER, marks);
}

static gboolean
chess_play_page_grab_focus (GtkWidget *widget)
{
  ChessPlayPage *self = CHESS_PLAY_PAGE (widget);

  if (self->game == NULL)
    return gtk_widget_child_focus (GTK_WIDGET (self->states), GTK_DIR_TAB_FORWARD);
  return gtk_widget_grab_focus (GTK_WIDGET (self->board));
}

static void
chess_play_page_constructed (GObject *object)
{
  ChessPlayPage *self = CHESS_PLAY_PAGE (object);

  G_OBJECT_CLASS (chess_play_page_parent_class)->constructed (object);

  chess_presenter_set_learner (self->presenter, chess_model_get_learner (self->model));
  g_signal_connect_object (self->model, "notify::game", G_CALLBACK (game_replaced_cb), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (chess_model_get_coach (self->model), "notify::banned",
                           G_CALLBACK (ban_changed_cb), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (chess_learner_get_library (chess_model_get_learner (self->model)),
                           "ladder-changed", G_CALLBACK (ladder_changed_cb), self,
                           G_CONNECT_SWAPPED);
  game_replaced_cb (self);
}

static void
chess_play_page_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  if (id == PROP_MODEL)
    g_value_set_object (value, CHESS_PLAY_PAGE (object)->model);
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
chess_play_page_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  if (id == PROP_MODEL)
    CHESS_PLAY_PAGE (object)->model = g_value_dup_object (value);
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
chess_play_page_dispose (GObject *object)
{
  ChessPlayPage *self = CHESS_PLAY_PAGE (object);

  drop_game (self);
  g_clear_handle_id (&self->settle_id, g_source_remove);
  g_clear_object (&self->asked_game);
  g_clear_object (&self->actions);
  g_clear_object (&self->model);

  G_OBJECT_CLASS (chess_play_page_parent_class)->dispose (object);
}

static void
chess_play_page_class_init (ChessPlayPageClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->constructed = chess_play_page_constructed;
  object_class->get_property = chess_play_page_get_property;
  object_class->set_property = chess_play_page_set_property;
  object_class->dispose = chess_play_page_dispose;
  widget_class->grab_focus = chess_play_page_grab_focus;
  widget_class->focus = chess_focus_children;

  properties[PROP_MODEL] =
      g_param_spec_object ("model", NULL, NULL, CHESS_TYPE_MODEL,
                           G_PARAM_READWRITE | G_PARAM_CONSTRUCT_ONLY | G_PARAM_STATIC_STRINGS);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  g_signal_new ("review", CHESS_TYPE_PLAY_PAGE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                1, CHESS_TYPE_GAME);
  gtk_widget_class_install_action (widget_class, "play.light-square", "i", light_square_action);

  g_type_ensure (CHESS_TYPE_BOARD);
  g_type_ensure (CHESS_TYPE_BOARD_LAYOUT);
  g_type_ensure (CHESS_TYPE_CONFETTI);
  g_type_ensure (CHESS_TYPE_MESSAGE_LINE);
  g_type_ensure (CHESS_TYPE_PLAYER_BAR);
  g_type_ensure (CHESS_TYPE_PRESENTER);
  g_type_ensure (CHESS_TYPE_SIDE_TABS);
  g_type_ensure (CHESS_TYPE_TOOL_BUTTON);
  g_type_ensure (CHESS_TYPE_WIN_CARD);

  chess_load_style ("/io/github/ficheall/Ficheall/play/play.css");
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/io/github/ficheall/Ficheall/play/play-page.ui");
  gtk_widget_class_bind_template_child (widget_class, ChessPlayPage, states);
  gtk_widget_class_bind_template_child (widget_class, ChessPlayPage, layout);
  gtk_widget_class_bind_template_child (widget_class, ChessPlayPage, top_bar);
  gtk_widget_class_bind_template_child (widget_class, ChessPlayPage, bottom_bar);
  gtk_widget_class_bind_template_child (widget_class, ChessPlayPage, pause_button);
  gtk_widget_class_bind_template_child (widget_class, ChessPlayPage, board);
  gtk_widget_class_bind_template_child (widget_class, ChessPlayPage, message);
  gtk_widget_class_bind_template_child (widget_class, ChessPlayPage, presenter);
  gtk_widget_class_bind_template_child (widget_class, ChessPlayPage, buttons);
  gtk_widget_class_bind_template_child (widget_class, ChessPlayPage, next_button);
  gtk_widget_class_bind_template_child (widget_class, ChessPlayPage, review_button);
  gtk_widget_class_bind_template_child (widget_class, ChessPlayPage, tabs);
  gtk_widget_class_bind_template_child (widget_class, ChessPlayPage, win_card);
  gtk_widget_class_bind_template_child (widget_class, ChessPlayPage, flash);
  gtk_widget_class_bind_template_child (widget_class, ChessPlayPage, flash_card);
  gtk_widget_class_bind_template_child (widget_class, ChessPlayPage, confetti);
  gtk_widget_class_bind_template_callback (widget_class, chess_board_layout_reveal_board);
  gtk_widget_class_bind_template_callback (widget_class, intercept_cb);
  gtk_widget_class_bind_template_callback (widget_class, moved_cb);
  gtk_widget_class_bind_template_callback (widget_class, read_chat_cb);
  gtk_widget_class_bind_template_callback (widget_class, refused_cb);
  gtk_widget_class_bind_template_callback (widget_class, unread_changed_cb);
}

static void
chess_play_page_init (ChessPlayPage *self)
{
  GtkAdjustment *view;

  gtk_widget_init_template (GTK_WIDGET (self));
  chess_play_page_init_actions (self);

  self->score_sheet = chess_side_tabs_get_score_sheet (self->tabs);
  g_signal_connect_object (self->score_sheet, "selected", G_CALLBACK (ply_selected_cb), self,
                           G_CONNECT_SWAPPED);

  view = gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (self->layout));
  g_signal_connect_object (view, "changed", G_CALLBACK (view_changed_cb), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (view, "value-changed", G_CALLBACK (view_changed_cb), self,
                           G_CONNECT_SWAPPED);
}

void
chess_play_page_show_rule (ChessPlayPage *self, const char *topic)
{
  g_return_if_fail (CHESS_IS_PLAY_PAGE (self));

  chess_side_tabs_show_rule (self->tabs, topic);
  chess_board_layout_reveal_panel (self->layout);
}
