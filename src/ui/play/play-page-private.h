/* What the Play page shares with its actions. */

#pragma once

#include "model/coaching.h"
#include "model/model.h"
#include "ui/play/play-page.h"
#include "ui/play/player-bar.h"
#include "ui/play/side-tabs.h"
#include "ui/widgets/board-layout.h"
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

  ChessModel *model;
  GSimpleActionGroup *actions; /* in the layout only while there is a game */
  guint settle_id;             /* set while the buttons are too new to be clicked */

  ChessGame *game; /* the model's; may be NULL */
  ChessCoaching *coaching;
  int ply; /* of the position on the board */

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

void chess_play_page_update_bars (ChessPlayPage *self);

/* Shows the game as it stands, without any move held back, and tells of @event. */
void chess_play_page_show_present (ChessPlayPage *self, ChessGameEvent event);

void chess_play_page_init_actions (ChessPlayPage *self);
void chess_play_page_update_actions (ChessPlayPage *self);

/* Adds the buttons that answer @prompt to the message. */
void chess_play_page_offer (ChessPlayPage *self, ChessPrompt prompt);

G_END_DECLS
