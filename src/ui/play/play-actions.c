/* What the Play page's buttons and keys do. */

#include "ui/play/play-page-private.h"

#include <glib/gi18n.h>

#include "ui/widgets/dialogs.h"
#include "ui/widgets/fair-play.h"
#include "ui/widgets/record-pgn.h"
#include "ui/widgets/session.h"
#include "ui/widgets/settings.h"
#include "ui/widgets/shortcut.h"

static void
act (ChessPlayPage *self, ChessAction action)
{
  chess_player_act (chess_game_get_player (self->game, chess_game_get_user_color (self->game)),
                    action);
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
    chess_play_page_show_present (self, CHESS_GAME_TAKEN_BACK);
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
  chess_play_page_update_bars (self);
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

  *opponent = (ChessSeat){ CHESS_SEAT_LEVEL, chess_play_page_get_next_level (self) };
  id = chess_seat_dup_id (opponent);
  g_settings_set_string (chess_settings_get (), "opponent", id);
  chess_session_start (chess_session_get (), record);
}

static void
review (ChessPlayPage *self)
{
  g_signal_emit_by_name (self, "review", self->game);
}

/* The coach speaks only of the game as it stands. */
static gboolean
check_coach_ready (ChessPlayPage *self)
{
  const char *ban = chess_fair_play_get_ban ();

  if (chess_coaching_is_holding (self->coaching) || self->ply != get_length (self))
    chess_play_page_show_present (self, CHESS_GAME_RESUMED);
  if (ban == NULL && !chess_game_allows_help (self->game))
    ban = allows (self, CHESS_ACTION_ASK_FOR_HELP)
              ? _ ("The coach helps only if both players agree.")
              : _ ("The coach cannot help until this game ends.");
  if (ban == NULL)
    return chess_play_page_check_ready (self);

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
  chess_play_page_show_present (self, CHESS_GAME_RESUMED);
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

  chess_board_layout_reveal_board (self->layout);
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

void
chess_play_page_install_actions (GtkWidgetClass *widget_class)
{
  for (gsize i = 0; i < G_N_ELEMENTS (actions); i++)
    gtk_widget_class_install_action (widget_class, actions[i].name, NULL, activate_action);

  gtk_widget_class_install_action (widget_class, "play.light-square", "i", light_square_action);
}

void
chess_play_page_add_shortcuts (ChessPlayPage *self)
{
  for (gsize i = 0; i < G_N_ELEMENTS (actions); i++)
    if (actions[i].key != 0)
      chess_add_shortcut (GTK_WIDGET (self), actions[i].key, actions[i].modifiers, actions[i].name);
}
