#include "ui/play/play-page-private.h"

#include <glib/gi18n.h>

#include "board/sound.h"
#include "engine/levels.h"
#include "ui/play/narrator.h"
#include "ui/rules/rules-view.h"
#include "ui/widgets/fair-play.h"
#include "ui/widgets/focus.h"
#include "ui/widgets/remote.h"
#include "ui/widgets/session.h"
#include "ui/widgets/style.h"
#include "ui/widgets/tool-button.h"

G_DEFINE_FINAL_TYPE (ChessPlayPage, chess_play_page, ADW_TYPE_BIN)

void
chess_play_page_update_bars (ChessPlayPage *self)
{
  ChessColor near = chess_board_get_flipped (self->board) ? CHESS_BLACK : CHESS_WHITE;

  chess_player_bar_update (self->bottom_bar, self->game, near, self->ply);
  chess_player_bar_update (self->top_bar, self->game, chess_color_other (near), self->ply);
}

/* The level to suggest after a win, or 0. */
int
chess_play_page_get_next_level (ChessPlayPage *self)
{
  const ChessRecord *record = get_record (self);
  ChessColor home = chess_record_get_home_color (record);
  const ChessSeat *opponent = &record->seats[chess_color_other (home)];

  if (opponent->kind != CHESS_SEAT_LEVEL || record->outcome.result != chess_result_win_for (home))
    return 0;
  return (opponent->level + 1) % CHESS_N_LEVELS;
}

/* After a win the path leads to the next opponent, and otherwise to the review. */
static void
show_next_step (ChessPlayPage *self)
{
  gboolean climbs = chess_play_page_get_next_level (self) > 0;
  gboolean reviews = !climbs && get_length (self) > 0;

  gtk_widget_set_visible (self->next_button, climbs);
  gtk_button_set_has_frame (GTK_BUTTON (self->review_button), reviews);
  chess_set_css_class (self->review_button, "suggested-action", reviews);
}

static void
update_buttons (ChessPlayPage *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  gboolean over = chess_game_is_over (self->game), paused = chess_game_is_paused (self->game);
  gboolean remote = chess_game_is_remote (self->game);
  gboolean timed = get_record (self)->control.base > 0 && !remote;
  const char *buttons = over ? "over" : "playing";

  /* The board speaks the news, and only while it has the focus. */
  if (gtk_widget_get_focus_child (GTK_WIDGET (self->buttons)) != NULL &&
      !g_str_equal (gtk_stack_get_visible_child_name (self->buttons), buttons))
    gtk_widget_grab_focus (GTK_WIDGET (self->board));

  gtk_widget_action_set_enabled (widget, "play.take-back", allows (self, CHESS_ACTION_TAKE_BACK));
  gtk_widget_action_set_enabled (widget, "play.review", over && get_length (self) > 0);
  show_next_step (self);
  gtk_widget_action_set_enabled (widget, "play.resign",
                                 allows (self, CHESS_ACTION_RESIGN) ||
                                     allows (self, CHESS_ACTION_ABORT));
  gtk_widget_action_set_enabled (widget, "play.rematch",
                                 !remote || allows (self, CHESS_ACTION_REMATCH));
  gtk_widget_action_set_enabled (widget, "play.draw",
                                 !remote || allows (self, CHESS_ACTION_OFFER_DRAW) ||
                                     allows (self, CHESS_ACTION_CLAIM_DRAW));
  gtk_widget_action_set_enabled (widget, "play.pause", paused || (timed && !over));
  gtk_widget_set_visible (GTK_WIDGET (self->pause_button), timed);
  gtk_button_set_icon_name (self->pause_button, paused ? "media-playback-start-symbolic"
                                                       : "media-playback-pause-symbolic");
  gtk_stack_set_visible_child_name (self->buttons, buttons);
}

static void
show_position (ChessPlayPage *self, int ply)
{
  const ChessRecord *record = get_record (self);
  const ChessSetup *setup = &chess_history_get_position (record->history, ply)->setup;
  g_autoptr (GArray) marks = chess_marks_new ();

  self->ply = ply;
  chess_coaching_reset (self->coaching);
  if (ply == get_length (self))
    chess_marks_add_ending (marks, setup, record->outcome.ending);
  chess_board_set_setup (self->board, setup,
                         ply > 0 ? chess_history_get_move (record->history, ply - 1)
                                 : CHESS_NO_MOVE);
  chess_board_set_marks (self->board, marks);
  chess_score_sheet_set_ply (self->score_sheet, ply);
  chess_play_page_update_bars (self);
}

void
chess_play_page_show_present (ChessPlayPage *self, ChessGameEvent event)
{
  chess_score_sheet_set_history (self->score_sheet, get_record (self)->history);
  show_position (self, get_length (self));
  update_buttons (self);
  chess_narrate (self->message, self->game, event);
}

static void
play_sound (ChessPlayPage *self, ChessGameEvent event)
{
  const ChessHistory *history = get_record (self)->history;
  int last = get_length (self) - 1;

  if (chess_game_is_over (self->game))
    chess_sound_play (CHESS_SOUND_END);
  else if (event == CHESS_GAME_MOVED)
    chess_sound_play (chess_sound_for_move (&chess_history_get_position (history, last)->setup,
                                            chess_history_get_move (history, last)));
}

static void
game_changed_cb (ChessPlayPage *self, ChessGameEvent event)
{
  if (event == CHESS_GAME_TICKED)
    {
      chess_player_bar_update_clock (self->top_bar, self->game);
      chess_player_bar_update_clock (self->bottom_bar, self->game);
      return;
    }

  chess_play_page_show_present (self, event);
  if (event == CHESS_GAME_MOVED || event == CHESS_GAME_ENDED)
    play_sound (self, event);
}

/* A line of chat that came while it was out of sight is marked until the chat is seen. */
static void
mark_unread (ChessPlayPage *self, gboolean unread)
{
  GtkWidget *chat = GTK_WIDGET (self->chat);

  if (gtk_stack_get_visible_child (self->tabs) == chat &&
      chess_board_layout_shows_panel (self->layout))
    unread = FALSE;
  gtk_stack_page_set_needs_attention (gtk_stack_get_page (self->tabs, chat), unread);
  gtk_widget_set_visible (self->unread_button, unread);
}

static void
view_changed_cb (ChessPlayPage *self)
{
  if (gtk_widget_get_visible (self->unread_button))
    mark_unread (self, TRUE);
}

static void
chat_heard_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  mark_unread (CHESS_PLAY_PAGE (widget), TRUE);
}

static void
read_chat_cb (ChessPlayPage *self)
{
  gtk_stack_set_visible_child_name (self->tabs, "chat");
  chess_board_layout_reveal_panel (self->layout);
}

static void
show_chat (ChessPlayPage *self)
{
  GtkWidget *panel = chess_remote_create_panel (self->game);

  adw_bin_set_child (self->chat, panel);
  mark_unread (self, FALSE);
  gtk_stack_page_set_visible (gtk_stack_get_page (self->tabs, GTK_WIDGET (self->chat)),
                              panel != NULL);
  if (panel != NULL || gtk_stack_get_visible_child (self->tabs) == GTK_WIDGET (self->chat))
    gtk_stack_set_visible_child_name (self->tabs, panel != NULL ? "chat" : "moves");
}

/* Many games go by without the book, so it is built when its tab is first shown. */
static ChessRulesView *
ensure_rules (ChessPlayPage *self)
{
  if (adw_bin_get_child (self->rules) == NULL)
    adw_bin_set_child (self->rules, chess_rules_view_new_compact ());
  return CHESS_RULES_VIEW (adw_bin_get_child (self->rules));
}

static void
tab_changed_cb (ChessPlayPage *self)
{
  if (gtk_stack_get_visible_child (self->tabs) == GTK_WIDGET (self->rules))
    ensure_rules (self);
  view_changed_cb (self);
}

static void
game_replaced_cb (ChessPlayPage *self)
{
  chess_coaching_reset (self->coaching);
  g_set_object (&self->game, chess_session_get_game (chess_session_get ()));
  gtk_stack_set_visible_child_name (self->states, self->game != NULL ? "game" : "empty");
  if (self->game == NULL)
    return;

  show_chat (self);
  chess_board_layout_reveal_board (self->layout);
  chess_board_set_flipped (self->board,
                           chess_record_get_home_color (get_record (self)) == CHESS_BLACK);
  chess_play_page_show_present (self, CHESS_GAME_RESUMED);
}

static void
ply_selected_cb (ChessPlayPage *self, int ply)
{
  if (ply == get_length (self))
    chess_play_page_show_present (self, CHESS_GAME_RESUMED);
  else
    {
      show_position (self, ply);
      chess_narrate_past (self->message, self->game, ply);
    }
}

static gboolean
has_computer (const ChessRecord *record)
{
  ChessSeatKind kind = record->seats[chess_color_other (chess_record_get_home_color (record))].kind;

  return kind == CHESS_SEAT_LEVEL || kind == CHESS_SEAT_ENGINE;
}

/* Says why, if no move at all can be made now. */
gboolean
chess_play_page_check_ready (ChessPlayPage *self)
{
  const char *text = NULL;

  if (chess_game_is_over (self->game))
    {
      ChessRefusal refusal = { .reason = CHESS_REFUSAL_GAME_OVER,
                               .attempt = { CHESS_NO_SQUARE, CHESS_NO_SQUARE },
                               .target = CHESS_NO_SQUARE };

      chess_message_line_show_refusal (self->message, &refusal);
      return FALSE;
    }

  if (chess_fair_play_get_ban () != NULL && has_computer (get_record (self)))
    text = chess_fair_play_get_ban ();
  else if (chess_coaching_is_holding (self->coaching))
    text = _ ("The move is taken back.");
  else if (self->ply != get_length (self))
    text = _ ("That was an earlier position. The board now shows the game as it stands.");
  else if (chess_game_takes_moves (self->game))
    return TRUE;
  else if (chess_record_count_humans (get_record (self)) == 0)
    text = _ ("You are watching this game.");
  else if (!chess_game_is_paused (self->game))
    text = _ ("It is your opponent’s turn. Wait for their move.");

  chess_play_page_show_present (self, CHESS_GAME_RESUMED);
  if (text != NULL)
    chess_message_line_show (self->message, CHESS_MESSAGE_WARNING, text);
  return FALSE;
}

static void
play_if_legal (ChessPlayPage *self, const ChessRefusal *verdict)
{
  if (verdict->reason != CHESS_REFUSAL_LEGAL)
    chess_message_line_show_refusal (self->message, verdict);
  else
    chess_coaching_play (self->coaching, self->game, verdict->move);
}

static void
attempted_cb (ChessPlayPage *self, const ChessMoveAttempt *attempt)
{
  ChessRefusal verdict = chess_history_judge (get_record (self)->history, *attempt);

  if (chess_play_page_check_ready (self))
    play_if_legal (self, &verdict);
}

static void
typed_cb (ChessPlayPage *self, const char *text)
{
  ChessRefusal verdict;

  chess_board_layout_reveal_board (self->layout);
  if (chess_play_page_check_ready (self) &&
      chess_message_line_read_move (self->message, get_record (self)->history, text, &verdict))
    play_if_legal (self, &verdict);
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
chess_play_page_dispose (GObject *object)
{
  ChessPlayPage *self = CHESS_PLAY_PAGE (object);

  g_clear_pointer (&self->coaching, chess_coaching_free);
  g_clear_object (&self->game);

  G_OBJECT_CLASS (chess_play_page_parent_class)->dispose (object);
}

static void
chess_play_page_class_init (ChessPlayPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = chess_play_page_dispose;
  widget_class->grab_focus = chess_play_page_grab_focus;
  widget_class->focus = chess_focus_children;

  g_signal_new ("review", CHESS_TYPE_PLAY_PAGE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                1, G_TYPE_POINTER);
  chess_play_page_install_actions (widget_class);
  gtk_widget_class_install_action (widget_class, "play.chat-heard", NULL, chat_heard_action);

  g_type_ensure (CHESS_TYPE_BOARD);
  g_type_ensure (CHESS_TYPE_BOARD_LAYOUT);
  g_type_ensure (CHESS_TYPE_MESSAGE_LINE);
  g_type_ensure (CHESS_TYPE_SCORE_SHEET);
  g_type_ensure (CHESS_TYPE_PLAYER_BAR);
  g_type_ensure (CHESS_TYPE_TOOL_BUTTON);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/io/github/ficheall/Ficheall/play/play-page.ui");
  gtk_widget_class_bind_template_child (widget_class, ChessPlayPage, states);
  gtk_widget_class_bind_template_child (widget_class, ChessPlayPage, layout);
  gtk_widget_class_bind_template_child (widget_class, ChessPlayPage, top_bar);
  gtk_widget_class_bind_template_child (widget_class, ChessPlayPage, bottom_bar);
  gtk_widget_class_bind_template_child (widget_class, ChessPlayPage, pause_button);
  gtk_widget_class_bind_template_child (widget_class, ChessPlayPage, board);
  gtk_widget_class_bind_template_child (widget_class, ChessPlayPage, message);
  gtk_widget_class_bind_template_child (widget_class, ChessPlayPage, buttons);
  gtk_widget_class_bind_template_child (widget_class, ChessPlayPage, next_button);
  gtk_widget_class_bind_template_child (widget_class, ChessPlayPage, review_button);
  gtk_widget_class_bind_template_child (widget_class, ChessPlayPage, score_sheet);
  gtk_widget_class_bind_template_child (widget_class, ChessPlayPage, tabs);
  gtk_widget_class_bind_template_child (widget_class, ChessPlayPage, rules);
  gtk_widget_class_bind_template_child (widget_class, ChessPlayPage, chat);
  gtk_widget_class_bind_template_child (widget_class, ChessPlayPage, unread_button);
  gtk_widget_class_bind_template_callback (widget_class, read_chat_cb);
  gtk_widget_class_bind_template_callback (widget_class, attempted_cb);
  gtk_widget_class_bind_template_callback (widget_class, typed_cb);
  gtk_widget_class_bind_template_callback (widget_class, ply_selected_cb);
}

static void
chess_play_page_init (ChessPlayPage *self)
{
  ChessSession *session = chess_session_get ();

  gtk_widget_init_template (GTK_WIDGET (self));
  chess_play_page_add_shortcuts (self);
  g_signal_connect_object (self->tabs, "notify::visible-child", G_CALLBACK (tab_changed_cb), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (self->layout)),
                           "value-changed", G_CALLBACK (view_changed_cb), self, G_CONNECT_SWAPPED);
  chess_board_set_mode (self->board, CHESS_BOARD_MOVE);
  chess_message_line_set_board (self->message, self->board);
  self->coaching = chess_coaching_new (self->board, self->message);

  g_signal_connect_object (session, "game-replaced", G_CALLBACK (game_replaced_cb), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (session, "game-changed", G_CALLBACK (game_changed_cb), self,
                           G_CONNECT_SWAPPED);
  game_replaced_cb (self);
}

void
chess_play_page_show_rule (ChessPlayPage *self, const char *topic)
{
  gtk_stack_set_visible_child_name (self->tabs, "rules");
  chess_rules_view_show_topic (ensure_rules (self), topic);
  chess_board_layout_reveal_panel (self->layout);
}
