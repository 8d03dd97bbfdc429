/* What makes a game more than its moves: the opponent's talk, and the celebration of a first win.
 */

#include "ui/play/play-page-private.h"

#include <glib/gi18n.h>

#include "engine/opponents.h"
#include "game/names.h"
#include "ui/widgets/settings.h"

/* In milliseconds. The last move is seen first, and the board is soon clear again. */
#define FLASH_DELAY 600
#define FLASH_TIME 2600

static ChessColor
get_away_color (const ChessRecord *record)
{
  return chess_color_other (chess_record_get_home_color (record));
}

void
chess_play_page_hush (ChessPlayPage *self)
{
  chess_player_bar_say (self->top_bar, NULL);
  chess_player_bar_say (self->bottom_bar, NULL);
}

void
chess_play_page_let_opponent_speak (ChessPlayPage *self, ChessGameEvent event)
{
  const ChessRecord *record = get_record (self);
  ChessColor away = get_away_color (record);
  ChessCue cue = chess_banter_follow (&self->banter, record, event);
  g_autofree char *quote = NULL, *spoken = NULL;
  const char *line;

  if (event == CHESS_GAME_TAKEN_BACK)
    chess_play_page_hush (self);
  if (cue == CHESS_CUE_NONE || !g_settings_get_boolean (chess_settings_get (), "opponents-talk"))
    return;

  line = chess_voice_get_line (chess_opponents[record->seats[away].opponent].id, cue);
  chess_player_bar_say (away == get_near_color (self) ? self->bottom_bar : self->top_bar, line);

  /* Translators: for a screen reader. An opponent's name, and then its own words. */
  quote = g_strdup_printf (_ ("%s says: %s"), chess_name_player (record, away), line);
  spoken = g_strjoin (" ", chess_message_line_get_text (self->message), quote, NULL);
  chess_presenter_announce (self->presenter, spoken);
}

static gboolean
flash_cb (gpointer data)
{
  ChessPlayPage *self = data;
  gboolean begins = !gtk_revealer_get_reveal_child (self->flash);

  gtk_revealer_set_reveal_child (self->flash, begins);
  self->flash_id = begins ? g_timeout_add (FLASH_TIME, flash_cb, self) : 0;
  return G_SOURCE_REMOVE;
}

/* Where the card beside the board is out of view, its twin shows over the board for a moment. */
static void
celebrate (ChessPlayPage *self)
{
  const ChessRecord *record = get_record (self);

  chess_confetti_throw (self->confetti);
  if (chess_board_layout_shows_panel (self->layout))
    return;

  chess_win_card_set_opponents (self->flash_card, &record->seats[get_away_color (record)], NULL);
  self->flash_id = g_timeout_add (FLASH_DELAY, flash_cb, self);
}

static void
advised_cb (ChessPlayPage *self)
{
  if (self->ply == get_length (self))
    chess_play_page_show_present (self, CHESS_GAME_ENDED);
}

void
chess_play_page_begin_epilogue (ChessPlayPage *self)
{
  self->epilogue = chess_epilogue_new (self->model, self->game);
  g_signal_connect_swapped (self->epilogue, "advised", G_CALLBACK (advised_cb), self);
  if (chess_epilogue_is_first_win (self->epilogue))
    celebrate (self);
}

void
chess_play_page_end_epilogue (ChessPlayPage *self)
{
  if (self->flash_id != 0)
    gtk_revealer_set_reveal_child (self->flash, FALSE);
  g_clear_handle_id (&self->flash_id, g_source_remove);
  g_clear_object (&self->epilogue);
}

void
chess_play_page_update_win_card (ChessPlayPage *self, const ChessRecord *next)
{
  const ChessRecord *record = get_record (self);
  gboolean shown = self->epilogue != NULL && chess_epilogue_is_first_win (self->epilogue);

  if (!shown && gtk_widget_get_focus_child (GTK_WIDGET (self->win_card)) != NULL)
    gtk_widget_grab_focus (GTK_WIDGET (self->board));
  gtk_widget_set_visible (GTK_WIDGET (self->win_card), shown);
  if (shown)
    chess_win_card_set_opponents (self->win_card, &record->seats[get_away_color (record)],
                                  next != NULL ? &next->seats[get_away_color (next)] : NULL);
}
