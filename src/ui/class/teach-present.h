/* Puts a slide on a screen, the same for the teacher and for a pupil. */

#pragma once

#include "class/teach-words.h"
#include "ui/widgets/presenter.h"

G_BEGIN_DECLS

typedef struct
{
  ChessPresenter *presenter;
  GtkLabel *title, *caption;
} ChessStage;

/* Sets a template with objects named as the fields above, for a ChessStage at @offset. */
void chess_stage_set_template (GtkWidgetClass *widget_class, const char *resource, gssize offset);

/* @before is the slide that is there, or NULL. Only what differs from it is changed, so a drawing
 * neither repeats a move nor takes a piece out of the hand. Returns whether something new was said.
 */
gboolean chess_stage_present (const ChessStage *self,
                              const ChessSlide *slide,
                              const ChessSlide *before,
                              ChessPuzzleSet *puzzles);

G_END_DECLS
