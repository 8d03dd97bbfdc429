/* What the Play page's buttons and keys do. */

#include "ui/play/play-page-private.h"

#include <glib/gi18n.h>

#include "model/record-pgn.h"
#include "ui/widgets/dialogs.h"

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

/* The game may have moved on, or given way to another, while the dialog was open. */
static void
resign_answered_cb (GtkWidget *widget, gboolean accepted)
{
  ChessPlayPage *self = CHESS_PLAY_PAGE (widget);
  g_autoptr (ChessGame) game = g_steal_pointer (&self->asked_game);

  if (!accepted || game == NULL || chess_game_is_over (game))
    return;

  if (chess_game_allows (game, self->asked_color, self->asked_action))
    chess_player_act (chess_game_get_player (game, self->asked_color), self->asked_action);
  else if (self->asked_action == CHESS_ACTION_ABORT)
    chess_show_toast (widget, _ ("The game has begun, so it can no longer be called off."));
}

static void
resign_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  ChessPlayPage *self = data;
  ChessColor color = chess_game_get_user_color (self->game);
  ChessQuestion resign = {
    .heading = color == CHESS_WHITE ? _ ("Resign as White?") : _ ("Resign as Black?"),
    .body = _ ("To resign is to give up this game."),
    .accept = _ ("_Resign"),
    .destructive = TRUE,
  };
  ChessQuestion call_off = {
    .heading = _ ("Call Off the Game?"),
    .body = _ ("It has hardly begun, so nobody wins or loses."),
    .accept = _ ("Call Off"),
  };

  if (self->asked_game != NULL)
    return;

  self->asked_game = g_object_ref (self->game);
  self->asked_color = color;
  self->asked_action = allows (self, CHESS_ACTION_ABORT) ? CHESS_ACTION_ABORT : CHESS_ACTION_RESIGN;
  chess_ask (GTK_WIDGET (self), self->asked_action == CHESS_ACTION_ABORT ? &call_off : &resign,
             resign_answered_cb);
}

static void
draw_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  ChessPlayPage *self = data;

  if (allows (self, CHESS_ACTION_CLAIM_DRAW))
    act (self, CHESS_ACTION_CLAIM_DRAW);
  else if (allows (self, CHESS_ACTION_OFFER_DRAW))
    act (self, CHESS_ACTION_OFFER_DRAW);
  else if (get_length (self) < 2)
    {
      chess_play_page_show_present (self, CHESS_GAME_RESUMED);
      chess_presenter_say (self->presenter, CHESS_MESSAGE_WARNING,
                           _ ("You can offer a draw once both players have moved."));
      chess_message_line_add_rule (self->message, "agreement");
    }
}

static void
take_back_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  ChessPlayPage *self = data;

  if (chess_coaching_get_held_move (self->coaching) != CHESS_NO_MOVE)
    chess_play_page_show_present (self, CHESS_GAME_TAKEN_BACK);
  else
    act (self, CHESS_ACTION_TAKE_BACK);
}

static void
accept_cb (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  act (self, CHESS_ACTION_ACCEPT);
}

static void
decline_cb (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  act (self, CHESS_ACTION_DECLINE);
}

static void
claim_win_cb (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  act (self, CHESS_ACTION_CLAIM_WIN);
}

static void
ask_for_help_cb (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  act (self, CHESS_ACTION_ASK_FOR_HELP);
}

static void
pause_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  ChessPlayPage *self = data;

  chess_game_set_paused (self->game, !chess_game_is_paused (self->game));
}

static void
flip_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  ChessPlayPage *self = data;

  chess_board_set_flipped (self->board, !chess_board_get_flipped (self->board));
  chess_play_page_hush (self);
  chess_play_page_update_bars (self);
}

static gboolean
buttons_settled_cb (gpointer data)
{
  ChessPlayPage *self = data;

  self->settle_id = 0;
  gtk_widget_set_can_target (GTK_WIDGET (self->buttons), TRUE);
  return G_SOURCE_REMOVE;
}

/* The second half of a double click on Next Opponent must not land on Resign. */
static void
ignore_second_click (ChessPlayPage *self)
{
  GtkWidget *buttons = GTK_WIDGET (self->buttons);
  int milliseconds;

  g_object_get (gtk_widget_get_settings (buttons), "gtk-double-click-time", &milliseconds, NULL);
  gtk_widget_set_can_target (buttons, FALSE);
  g_clear_handle_id (&self->settle_id, g_source_remove);
  self->settle_id = g_timeout_add (milliseconds, buttons_settled_cb, self);
}

/* Takes @record. */
static gboolean
start_game (ChessPlayPage *self, ChessRecord *record)
{
  g_autoptr (GError) error = NULL;

  ignore_second_click (self);
  if (chess_model_start_game (self->model, record, &error))
    return TRUE;

  chess_presenter_say (self->presenter, CHESS_MESSAGE_WARNING, error->message);
  return FALSE;
}

static void
rematch_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  ChessPlayPage *self = data;

  if (chess_game_is_remote (self->game))
    act (self, CHESS_ACTION_REMATCH);
  else
    start_game (self, chess_record_new_rematch (get_record (self)));
  gtk_widget_grab_focus (GTK_WIDGET (self));
}

/* NULL unless the game is over, and the ladder suggests someone else. */
static ChessRecord *
new_next_game (ChessPlayPage *self)
{
  ChessLibrary *library = chess_learner_get_library (chess_model_get_learner (self->model));

  return chess_game_is_over (self->game)
             ? chess_ladder_new_next_game (chess_library_get_ladder (library), get_record (self))
             : NULL;
}

static void
next_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  ChessPlayPage *self = data;
  ChessRecord *record = new_next_game (self);

  if (record != NULL)
    start_game (self, record);
}

static void
review_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  ChessPlayPage *self = data;

  g_signal_emit_by_name (self, "review", self->game);
}

static void
hint_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  chess_coaching_give_hint (CHESS_PLAY_PAGE (data)->coaching);
}

static void
threats_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  chess_coaching_show_threats (CHESS_PLAY_PAGE (data)->coaching);
}

static void
anyway_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  chess_coaching_play_anyway (CHESS_PLAY_PAGE (data)->coaching);
}

static void
copy_pgn_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  ChessPlayPage *self = data;
  g_autofree char *pgn =
      chess_record_write_pgn (get_record (self), chess_model_get_player_name (self->model));

  chess_copy_text (GTK_WIDGET (self), pgn);
}

static void
copy_fen_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  ChessPlayPage *self = data;
  char fen[CHESS_FEN_SIZE];

  chess_copy_text (GTK_WIDGET (self),
                   chess_setup_write_fen (chess_presenter_get_setup (self->presenter), fen));
}

static void
back_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  chess_score_sheet_step (CHESS_PLAY_PAGE (data)->score_sheet, -1);
}

static void
forward_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  chess_score_sheet_step (CHESS_PLAY_PAGE (data)->score_sheet, 1);
}

static void
start_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  ChessPlayPage *self = data;

  chess_score_sheet_step (self->score_sheet, -self->ply);
}

static void
present_cb (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  chess_play_page_show_present (self, CHESS_GAME_RESUMED);
}

void
chess_play_page_init_actions (ChessPlayPage *self)
{
  static const GActionEntry entries[] = {
    { "accept", accept_cb },     { "anyway", anyway_cb },       { "ask-for-help", ask_for_help_cb },
    { "back", back_cb },         { "claim-win", claim_win_cb }, { "copy-fen", copy_fen_cb },
    { "copy-pgn", copy_pgn_cb }, { "decline", decline_cb },     { "draw", draw_cb },
    { "flip", flip_cb },         { "forward", forward_cb },     { "hint", hint_cb },
    { "next", next_cb },         { "pause", pause_cb },         { "present", present_cb },
    { "rematch", rematch_cb },   { "resign", resign_cb },       { "review", review_cb },
    { "start", start_cb },       { "take-back", take_back_cb }, { "threats", threats_cb },
  };
  GActionMap *map;

  self->actions = g_simple_action_group_new ();
  map = G_ACTION_MAP (self->actions);
  g_action_map_add_action_entries (map, entries, G_N_ELEMENTS (entries), self);

  /* Each shows its effect on the board, which a narrow window may have scrolled away. */
  for (gsize i = 0; i < G_N_ELEMENTS (entries); i++)
    g_signal_connect_object (g_action_map_lookup_action (map, entries[i].name), "activate",
                             G_CALLBACK (chess_board_layout_reveal_board), self->layout,
                             G_CONNECT_SWAPPED);
}

static void
enable (ChessPlayPage *self, const char *name, gboolean enabled)
{
  GAction *action = g_action_map_lookup_action (G_ACTION_MAP (self->actions), name);

  g_simple_action_set_enabled (G_SIMPLE_ACTION (action), enabled);
}

void
chess_play_page_update_actions (ChessPlayPage *self)
{
  g_autoptr (ChessRecord) next = new_next_game (self);
  gboolean over = chess_game_is_over (self->game), remote = chess_game_is_remote (self->game);
  gboolean timed = get_record (self)->control.base > 0;
  gboolean holding = chess_coaching_get_held_move (self->coaching) != CHESS_NO_MOVE;

  enable (self, "take-back", holding || allows (self, CHESS_ACTION_TAKE_BACK));
  enable (self, "draw",
          !remote || allows (self, CHESS_ACTION_OFFER_DRAW) ||
              allows (self, CHESS_ACTION_CLAIM_DRAW));
  enable (self, "resign", allows (self, CHESS_ACTION_RESIGN) || allows (self, CHESS_ACTION_ABORT));
  enable (self, "pause", !remote && !over && (timed || chess_game_is_paused (self->game)));
  enable (self, "review", over && get_length (self) > 0);
  enable (self, "rematch", over && (!remote || allows (self, CHESS_ACTION_REMATCH)));
  enable (self, "next", next != NULL);
  chess_play_page_update_win_card (self, next);
}

void
chess_play_page_offer (ChessPlayPage *self, ChessPrompt prompt)
{
  ChessMessageLine *line = self->message;

  switch (prompt)
    {
    case CHESS_PROMPT_ANSWER_OFFER:
      chess_message_line_add_button (line, _ ("Decline"), "play.decline");
      chess_message_line_suggest (line, _ ("Accept"), "play.accept");
      break;
    case CHESS_PROMPT_CLAIM_WIN:
      chess_message_line_suggest (line, _ ("Claim the Win"), "play.claim-win");
      break;
    case CHESS_PROMPT_CLAIM_DRAW:
      chess_message_line_suggest (line, _ ("Claim Draw"), "play.draw");
      break;
    case CHESS_PROMPT_CONNECT:
      chess_message_line_suggest (line, _ ("Connect"), "win.connect");
      break;
    case CHESS_PROMPT_RETRY:
      chess_message_line_suggest (line, _ ("Try Again"), "play.pause");
      break;
    case CHESS_PROMPT_RESUME:
      chess_message_line_suggest (line, _ ("Resume"), "play.pause");
      break;
    case CHESS_PROMPT_RETURN:
      chess_message_line_suggest (line, _ ("Back to the Game"), "play.present");
      break;
    case CHESS_PROMPT_ASK_FOR_HELP:
      chess_message_line_add_button (line, _ ("Ask"), "play.ask-for-help");
      break;
    case CHESS_PROMPT_MORE_HELP:
      chess_message_line_add_button (line, _ ("More Help"), "play.hint");
      break;
    case CHESS_PROMPT_SECOND_TRY:
      chess_message_line_add_button (line, _ ("Play Anyway"), "play.anyway");
      chess_message_line_suggest (line, _ ("Try Again"), "play.present");
      break;
    case CHESS_PROMPT_NONE:
    default:
      break;
    }
}
