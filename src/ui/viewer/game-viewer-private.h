/* What the parts of the viewer share. */

#pragma once

#include "model/notebook.h"
#include "ui/viewer/analysis-panel.h"
#include "ui/viewer/comment-popover.h"
#include "ui/viewer/eval-bar.h"
#include "ui/viewer/game-header.h"
#include "ui/viewer/game-viewer.h"
#include "ui/viewer/move-text.h"
#include "ui/widgets/presenter.h"

struct _ChessGameViewer
{
  AdwBin parent_instance;

  ChessGameHeader *header;
  ChessBoard *board;
  ChessEvalBar *bar;
  ChessPresenter *presenter;
  ChessAnalysisPanel *analysis;
  GtkWidget *sheet; /* the card that holds the moves */
  GtkLabel *opening;
  ChessMoveText *moves;
  GtkLabel *clocks;
  GtkMenuButton *edit_button;
  GMenuModel *move_menu;
  GtkWidget *move_popover; /* NULL until it is first wanted */
  GtkWidget *comment_button;
  ChessCommentPopover *comment_popover;

  ChessCoach *coach;
  ChessGame *source;       /* what the coach is asked about; NULL for a game from elsewhere */
  ChessNotebook *notebook; /* likewise */
  ChessPgnDocument *document;
  ChessAnalyser *analyser;
  GSimpleActionGroup *edits;
  GCancellable *hint;

  const ChessPgnGame *game;
  ChessPgnNode *node;
  ChessPgnNode *line_end; /* of an engine's line that is being played through, or NULL */
  ChessViewerScene scene;
  ChessMove best;         /* the move that has the engine's arrow */
  gboolean holds_message; /* the coach must not talk over what is said */
};

/* game-viewer.c. Going to NULL shows the same move afresh. */
void chess_game_viewer_go_to (ChessGameViewer *self, ChessPgnNode *node);
void chess_game_viewer_say_node (ChessGameViewer *self);
void chess_game_viewer_report_scene (ChessGameViewer *self);

/* viewer-edits.c: the actions "edit.". */
void chess_game_viewer_add_edits (ChessGameViewer *self);
void chess_game_viewer_update_edits (ChessGameViewer *self);
void chess_game_viewer_show_menu (ChessGameViewer *self, const GdkRectangle *place);
void chess_game_viewer_set_drawings (ChessGameViewer *self, const GArray *marks);

/* Plays @moves from the move shown, and returns the last. NULL if that fails, which it says. */
ChessPgnNode *chess_game_viewer_play (ChessGameViewer *self, const ChessMove *moves, int n_moves);

/* viewer-analysis.c */
void chess_game_viewer_add_analysis (ChessGameViewer *self);
void chess_game_viewer_play_line (ChessGameViewer *self, int rank);

/* viewer-keys.c */
void chess_game_viewer_add_keys (ChessGameViewer *self);

/* viewer-export.c: the actions that copy or save the position. */
void chess_game_viewer_class_add_exports (GtkWidgetClass *klass);
