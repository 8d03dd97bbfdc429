/* What the Play page shares with its actions. */

#pragma once

#include "ui/play/coaching.h"
#include "ui/play/play-page.h"
#include "ui/play/player-bar.h"
#include "ui/widgets/board-layout.h"
#include "ui/widgets/score-sheet.h"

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
  GtkStack *buttons;
  GtkWidget *review_button;
  GtkWidget *next_button;
  GtkStack *tabs;
  ChessScoreSheet *score_sheet;
  AdwBin *rules;
  AdwBin *chat;
  GtkWidget *unread_button;

  ChessCoaching *coaching;
  ChessGame *game; /* the session's; may be NULL */
  int ply;         /* of the position on the board */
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

static inline gboolean
allows (ChessPlayPage *self, ChessAction action)
{
  return chess_game_allows (self->game, chess_game_get_user_color (self->game), action);
}

void chess_play_page_update_bars (ChessPlayPage *self);
int chess_play_page_get_next_level (ChessPlayPage *self);
/* Shows the game as it stands, and tells of @event. */
void chess_play_page_show_present (ChessPlayPage *self, ChessGameEvent event);
gboolean chess_play_page_check_ready (ChessPlayPage *self);

void chess_play_page_install_actions (GtkWidgetClass *widget_class);
void chess_play_page_add_shortcuts (ChessPlayPage *self);

G_END_DECLS
