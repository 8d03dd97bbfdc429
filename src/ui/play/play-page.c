#include "ui/play/play-page.h"

#include <glib/gi18n.h>

#include "board/sound.h"
#include "engine/levels.h"
#include "ui/common/board-layout.h"
#include "ui/common/dialogs.h"
#include "ui/common/fair-play.h"
#include "ui/common/record-pgn.h"
#include "ui/common/remote.h"
#include "ui/common/score-sheet.h"
#include "ui/common/session.h"
#include "ui/common/settings.h"
#include "ui/common/tool-button.h"
#include "ui/play/coaching.h"
#include "ui/play/narrator.h"
#include "ui/play/player-bar.h"
#include "ui/rules/rules-view.h"
#include "ui/screens.h"

struct _ChessPlayPage
{
  AdwBin parent_instance;

  GtkStack *states;
  ChessBoardLayout *layout;
  ChessPlayerBar *top_bar;
  ChessPlayerBar *bottom_bar;
  GtkButton *pause_button;
  ChessBoard *board;
  ChessMessageLine *message;
  GtkStack *buttons;
  GtkWidget *next_button;
  GtkStack *tabs;
  ChessScoreSheet *score_sheet;
  ChessRulesView *rules;
  AdwBin *chat;

  ChessCoaching *coaching;
  ChessGame *game; /* the session's; may be NULL */
  int ply;         /* of the position on the board */
};

G_DEFINE_FINAL_TYPE (ChessPlayPage, chess_play_page, ADW_TYPE_BIN)

static const ChessRecord *
get_record (ChessPlayPage *self)
{
  return chess_game_get_record (self->game);
}

static int
get_length (ChessPlayPage *self)
{
  return chess_history_get_length (get_record (self)->history);
}

static gboolean
allows (ChessPlayPage *self, ChessAction action)
{
  return chess_game_allows (self->game, chess_game_get_user_color (self->game), action);
}

static void
act (ChessPlayPage *self, ChessAction action)
{
  chess_player_act (chess_game_get_player (self->game, chess_game_get_user_color (self->game)),
                    action);
}

static void
update_bars (ChessPlayPage *self)
{
  ChessColor near = chess_board_get_flipped (self->board) ? CHESS_BLACK : CHESS_WHITE;

  chess_player_bar_update (self->bottom_bar, self->game, near, self->ply);
  chess_player_bar_update (self->top_bar, self->game, chess_color_other (near), self->ply);
}

/* The level to suggest after a win, or 0. */
static int
get_next_level (ChessPlayPage *self)
{
  const ChessRecord *record = get_record (self);
  ChessColor home = chess_record_get_home_color (record);
  const ChessSeat *opponent = &record->seats[chess_color_other (home)];

  if (opponent->kind != CHESS_SEAT_LEVEL || record->outcome.result != chess_result_win_for (home))
    return 0;
  return (opponent->level + 1) % CHESS_N_LEVELS;
}

static void
update_buttons (ChessPlayPage *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  gboolean over = chess_game_is_over (self->game), paused = chess_game_is_paused (self->game);
  gboolean remote = chess_game_is_remote (self->game);
  gboolean timed = get_record (self)->control.base > 0 && !remote;

  gtk_widget_action_set_enabled (widget, "play.take-back", allows (self, CHESS_ACTION_TAKE_BACK));
  gtk_widget_action_set_enabled (widget, "play.review", over && get_length (self) > 0);
  gtk_widget_set_visible (self->next_button, get_next_level (self) > 0);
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
  gtk_stack_set_visible_child_name (self->buttons, over ? "over" : "playing");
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
  update_bars (self);
}

static void
show_present (ChessPlayPage *self, ChessGameEvent event)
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

  show_present (self, event);
  if (event == CHESS_GAME_MOVED || event == CHESS_GAME_ENDED)
    play_sound (self, event);
}

static void
show_chat (ChessPlayPage *self)
{
  GtkWidget *panel = chess_remote_create_panel (self->game);

  adw_bin_set_child (self->chat, panel);
  gtk_widget_set_visible (GTK_WIDGET (self->chat), panel != NULL);
  if (panel != NULL)
    gtk_stack_set_visible_child_name (self->tabs, "chat");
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
  chess_board_set_flipped (self->board,
                           chess_record_get_home_color (get_record (self)) == CHESS_BLACK);
  show_present (self, CHESS_GAME_RESUMED);
}

static void
ply_selected_cb (ChessPlayPage *self, int ply)
{
  if (ply == get_length (self))
    show_present (self, CHESS_GAME_RESUMED);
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
static gboolean
check_ready (ChessPlayPage *self)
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

  show_present (self, CHESS_GAME_RESUMED);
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
attempted_cb (ChessPlayPage *self, const ChessAttempt *attempt)
{
  ChessRefusal verdict = chess_history_judge (get_record (self)->history, *attempt);

  if (check_ready (self))
    play_if_legal (self, &verdict);
}

static void
typed_cb (ChessPlayPage *self, const char *text)
{
  ChessRefusal verdict;

  if (check_ready (self) &&
      chess_message_line_read_move (self->message, get_record (self)->history, text, &verdict))
    play_if_legal (self, &verdict);
}

static void
resign_answered_cb (GtkWidget *widget, gboolean accepted)
{
  ChessPlayPage *self = CHESS_PLAY_PAGE (widget);

  if (accepted && self->game != NULL)
    act (self, allows (self, CHESS_ACTION_ABORT) ? CHESS_ACTION_ABORT : CHESS_ACTION_RESIGN);
}

static void
ask_to_resign (ChessPlayPage *self)
{
  ChessQuestion question = {
    .heading = chess_game_get_user_color (self->game) == CHESS_WHITE ? _ ("Resign as White?")
                                                                     : _ ("Resign as Black?"),
    .body = _ ("To resign is to give up this game."),
    .accept = _ ("_Resign"),
    .destructive = TRUE,
  };

  if (allows (self, CHESS_ACTION_ABORT))
    question =
        (ChessQuestion){ _ ("Call Off the Game?"),
                         _ ("It has hardly begun, so nobody wins or loses."), _ ("Call Off") };
  chess_ask (GTK_WIDGET (self), &question, resign_answered_cb);
}

static void
ask_for_draw (ChessPlayPage *self)
{
  if (allows (self, CHESS_ACTION_CLAIM_DRAW))
    act (self, CHESS_ACTION_CLAIM_DRAW);
  else if (allows (self, CHESS_ACTION_OFFER_DRAW))
    act (self, CHESS_ACTION_OFFER_DRAW);
  else if (get_length (self) < 2)
    {
      chess_message_line_show (self->message, CHESS_MESSAGE_WARNING,
                               _ ("You can offer a draw once both players have moved."));
      chess_message_line_add_rule (self->message, "agreement");
    }
}

static void
take_back (ChessPlayPage *self)
{
  if (chess_coaching_is_holding (self->coaching))
    show_present (self, CHESS_GAME_TAKEN_BACK);
  else
    act (self, CHESS_ACTION_TAKE_BACK);
}

static void
accept_offer (ChessPlayPage *self)
{
  act (self, CHESS_ACTION_ACCEPT);
}

static void
decline_offer (ChessPlayPage *self)
{
  act (self, CHESS_ACTION_DECLINE);
}

static void
claim_win (ChessPlayPage *self)
{
  act (self, CHESS_ACTION_CLAIM_WIN);
}

static void
ask_for_help (ChessPlayPage *self)
{
  act (self, CHESS_ACTION_ASK_FOR_HELP);
}

static void
toggle_pause (ChessPlayPage *self)
{
  chess_game_set_paused (self->game, !chess_game_is_paused (self->game));
}

static void
flip (ChessPlayPage *self)
{
  chess_board_set_flipped (self->board, !chess_board_get_flipped (self->board));
  update_bars (self);
}

static void
rematch (ChessPlayPage *self)
{
  if (chess_game_is_remote (self->game))
    act (self, CHESS_ACTION_REMATCH);
  else
    chess_session_start (chess_session_get (), chess_record_new_rematch (get_record (self)));
  gtk_widget_grab_focus (GTK_WIDGET (self));
}

static void
play_next_opponent (ChessPlayPage *self)
{
  ChessColor home = chess_record_get_home_color (get_record (self));
  ChessRecord *record = chess_record_new (
      chess_history_get_position (get_record (self)->history, 0), get_record (self)->control);
  ChessSeat *opponent = &record->seats[chess_color_other (home)];
  g_autofree char *id = NULL;

  *opponent = (ChessSeat){ CHESS_SEAT_LEVEL, get_next_level (self) };
  id = chess_seat_dup_id (opponent);
  g_settings_set_string (chess_settings_get (), "opponent", id);
  chess_session_start (chess_session_get (), record);
}

static void
review (ChessPlayPage *self)
{
  chess_open_review (GTK_WIDGET (self), get_record (self));
}

/* The coach speaks only of the game as it stands. */
static gboolean
check_coach_ready (ChessPlayPage *self)
{
  const char *ban = chess_fair_play_get_ban ();

  if (chess_coaching_is_holding (self->coaching) || self->ply != get_length (self))
    show_present (self, CHESS_GAME_RESUMED);
  if (ban == NULL && !chess_game_allows_help (self->game))
    ban = allows (self, CHESS_ACTION_ASK_FOR_HELP)
              ? _ ("The coach helps only if both players agree.")
              : _ ("The coach cannot help until this game ends.");
  if (ban == NULL)
    return check_ready (self);

  chess_message_line_show (self->message, CHESS_MESSAGE_ADVICE, ban);
  if (allows (self, CHESS_ACTION_ASK_FOR_HELP))
    chess_message_line_add_button (self->message, _ ("Ask"), "play.ask-for-help");
  return FALSE;
}

static void
give_hint (ChessPlayPage *self)
{
  if (check_coach_ready (self))
    chess_coaching_give_hint (self->coaching, self->game);
}

static void
show_threats (ChessPlayPage *self)
{
  if (check_coach_ready (self))
    chess_coaching_show_threats (self->coaching, self->game);
}

static void
play_anyway (ChessPlayPage *self)
{
  chess_coaching_play_anyway (self->coaching);
}

static void
copy_pgn (ChessPlayPage *self)
{
  chess_copy_record (GTK_WIDGET (self), get_record (self));
}

static void
copy_fen (ChessPlayPage *self)
{
  char fen[CHESS_FEN_SIZE];

  chess_copy_text (GTK_WIDGET (self),
                   chess_setup_write_fen (chess_board_get_setup (self->board), fen));
}

static void
step_back (ChessPlayPage *self)
{
  chess_score_sheet_step (self->score_sheet, -1);
}

static void
step_forward (ChessPlayPage *self)
{
  chess_score_sheet_step (self->score_sheet, 1);
}

static void
go_to_start (ChessPlayPage *self)
{
  chess_score_sheet_step (self->score_sheet, -self->ply);
}

static void
go_to_present (ChessPlayPage *self)
{
  ply_selected_cb (self, get_length (self));
}

static const struct
{
  const char *name;
  void (*run) (ChessPlayPage *self);
  guint key;
  GdkModifierType modifiers;
} actions[] = {
  { "play.take-back", take_back, GDK_KEY_z, GDK_CONTROL_MASK },
  { "play.draw", ask_for_draw, GDK_KEY_d, GDK_CONTROL_MASK },
  { "play.resign", ask_to_resign },
  { "play.accept", accept_offer },
  { "play.decline", decline_offer },
  { "play.pause", toggle_pause, GDK_KEY_space, GDK_CONTROL_MASK },
  { "play.flip", flip, GDK_KEY_r, GDK_CONTROL_MASK },
  { "play.rematch", rematch },
  { "play.next", play_next_opponent },
  { "play.review", review },
  { "play.copy-pgn", copy_pgn },
  { "play.copy-fen", copy_fen },
  { "play.hint", give_hint, GDK_KEY_h, GDK_CONTROL_MASK },
  { "play.threats", show_threats, GDK_KEY_t, GDK_CONTROL_MASK },
  { "play.anyway", play_anyway },
  { "play.claim-win", claim_win },
  { "play.ask-for-help", ask_for_help },
  { "play.back", step_back, GDK_KEY_Left, GDK_ALT_MASK },
  { "play.forward", step_forward, GDK_KEY_Right, GDK_ALT_MASK },
  { "play.start", go_to_start, GDK_KEY_Home, GDK_ALT_MASK },
  { "play.present", go_to_present, GDK_KEY_End, GDK_ALT_MASK },
};

static void
activate_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  ChessPlayPage *self = CHESS_PLAY_PAGE (widget);

  for (gsize i = 0; i < G_N_ELEMENTS (actions); i++)
    if (self->game != NULL && g_str_equal (actions[i].name, name))
      actions[i].run (self);
}

static void
light_square_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  g_autoptr (GArray) marks = chess_marks_new ();

  chess_marks_add (marks, CHESS_MARK_SQUARE, CHESS_MARK_BLUE,
                   chess_bit (g_variant_get_int32 (parameter) & 63));
  chess_board_set_marks (CHESS_PLAY_PAGE (widget)->board, marks);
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

  for (gsize i = 0; i < G_N_ELEMENTS (actions); i++)
    {
      gtk_widget_class_install_action (widget_class, actions[i].name, NULL, activate_action);
      if (actions[i].key != 0)
        gtk_widget_class_add_binding_action (widget_class, actions[i].key, actions[i].modifiers,
                                             actions[i].name, NULL);
    }

  gtk_widget_class_install_action (widget_class, "play.light-square", "i", light_square_action);

  g_type_ensure (CHESS_TYPE_BOARD);
  g_type_ensure (CHESS_TYPE_BOARD_LAYOUT);
  g_type_ensure (CHESS_TYPE_MESSAGE_LINE);
  g_type_ensure (CHESS_TYPE_SCORE_SHEET);
  g_type_ensure (CHESS_TYPE_PLAYER_BAR);
  g_type_ensure (CHESS_TYPE_RULES_VIEW);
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
  gtk_widget_class_bind_template_child (widget_class, ChessPlayPage, score_sheet);
  gtk_widget_class_bind_template_child (widget_class, ChessPlayPage, tabs);
  gtk_widget_class_bind_template_child (widget_class, ChessPlayPage, rules);
  gtk_widget_class_bind_template_child (widget_class, ChessPlayPage, chat);
  gtk_widget_class_bind_template_callback (widget_class, attempted_cb);
  gtk_widget_class_bind_template_callback (widget_class, typed_cb);
  gtk_widget_class_bind_template_callback (widget_class, ply_selected_cb);
}

static void
chess_play_page_init (ChessPlayPage *self)
{
  ChessSession *session = chess_session_get ();

  gtk_widget_init_template (GTK_WIDGET (self));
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
  chess_rules_view_show_topic (self->rules, topic);
  chess_board_layout_reveal_panel (self->layout);
}
