/* What the Play page shares with its actions and its moments. */

#pragma once

#include "model/banter.h"
#include "model/coaching.h"
#include "model/epilogue.h"
#include "ui/play/play-page.h"
#include "ui/play/player-bar.h"
#include "ui/play/side-tabs.h"
#include "ui/play/win-card.h"
#include "ui/widgets/board-layout.h"
#include "ui/widgets/confetti.h"
#include "ui/widgets/presenter.h"

G_BEGIN_DECLS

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
  ChessPresenter *presenter;
  GtkStack *buttons;
  GtkWidget *review_button;
  GtkWidget *next_button;
  ChessSideTabs *tabs;
  ChessScoreSheet *score_sheet;
  ChessWinCard *win_card;
  GtkRevealer *flash;
  ChessWinCard *flash_card;
  ChessConfetti *confetti;

  ChessModel *model;
  GSimpleActionGroup *actions; /* in the layout only while there is a game */
  guint settle_id;             /* set while the buttons are too new to be clicked */

  ChessGame *game; /* the model's; may be NULL */
  ChessCoaching *coaching;
  int ply; /* of the position on the board */
  ChessBanter banter;
  ChessEpilogue *epilogue; /* only for a game that ended on this page */
  guint flash_id;

  /* What the open dialog asks about. */
  ChessGame *asked_game;
  ChessColor asked_color;
  ChessAction asked_action;
};

static inline const ChessRecord *
get_record (ChessPlayPage *self)
{
  return chess_game_get_record (self->game);
}

static inline int
get_length (ChessPlayPage *self)
{
  return chess_history_get_length (get_record (self)->history);
}

/* The side at the bottom of the board. */
static inline ChessColor
get_near_color (ChessPlayPage *self)
{
  return chess_board_get_flipped (self->board) ? CHESS_BLACK : CHESS_WHITE;
}

void chess_play_page_update_bars (ChessPlayPage *self);

/* Shows the game as it stands, without any move held back, and tells of @event. */
void chess_play_page_show_present (ChessPlayPage *self, ChessGameEvent event);

void chess_play_page_init_actions (ChessPlayPage *self);
void chess_play_page_update_actions (ChessPlayPage *self);

/* Adds the buttons that answer @prompt to the message. */
void chess_play_page_offer (ChessPlayPage *self, ChessPrompt prompt);

/* Call it once @event has been told of, so that a screen reader hears both. */
void chess_play_page_let_opponent_speak (ChessPlayPage *self, ChessGameEvent event);
void chess_play_page_hush (ChessPlayPage *self);

void chess_play_page_begin_epilogue (ChessPlayPage *self);
void chess_play_page_end_epilogue (ChessPlayPage *self);

/* @next is the game that "play.next" would start, or NULL. */
void chess_play_page_update_win_card (ChessPlayPage *self, const ChessRecord *next);

G_END_DECLS
