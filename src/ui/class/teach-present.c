#include "ui/class/teach-present.h"

#include <glib/gi18n.h>

#include "board/sound.h"
#include "ui/widgets/board-layout.h"

void
chess_stage_set_template (GtkWidgetClass *widget_class, const char *resource, gssize offset)
{
  g_type_ensure (CHESS_TYPE_BOARD);
  g_type_ensure (CHESS_TYPE_BOARD_LAYOUT);
  g_type_ensure (CHESS_TYPE_MESSAGE_LINE);
  g_type_ensure (CHESS_TYPE_PRESENTER);
  gtk_widget_class_set_css_name (widget_class, "teachboard");
  gtk_widget_class_set_template_from_resource (widget_class, resource);
  gtk_widget_class_bind_template_child_full (widget_class, "presenter", FALSE,
                                             offset + G_STRUCT_OFFSET (ChessStage, presenter));
  gtk_widget_class_bind_template_child_full (widget_class, "title", FALSE,
                                             offset + G_STRUCT_OFFSET (ChessStage, title));
  gtk_widget_class_bind_template_child_full (widget_class, "caption", FALSE,
                                             offset + G_STRUCT_OFFSET (ChessStage, caption));
}

static gboolean
has_same_words (const ChessSlide *one, const ChessSlide *other)
{
  return g_str_equal (one->step, other->step) && g_str_equal (one->puzzle, other->puzzle) &&
         one->explains == other->explains;
}

static void
show_words (const ChessStage *self, const ChessSlide *slide, ChessPuzzleSet *puzzles)
{
  g_autofree char *caption = chess_slide_dup_caption (slide, puzzles);
  const char *title = chess_slide_get_title (slide);

  gtk_label_set_text (self->title, title != NULL ? title : _ ("The host’s board"));
  gtk_label_set_text (self->caption, caption != NULL ? caption : "");
  gtk_widget_set_visible (GTK_WIDGET (self->caption), caption != NULL);
}

static void
show_position (const ChessStage *self, const ChessSlide *slide, const ChessSetup *before)
{
  ChessMove move = before != NULL ? chess_slide_find_move (slide, before) : CHESS_NO_MOVE;
  g_autofree char *news = chess_slide_dup_news (slide, before);

  if (move != CHESS_NO_MOVE)
    chess_sound_play (chess_sound_for_move (before, move));
  chess_presenter_show_setup (self->presenter, &slide->setup, slide->last_move);
  chess_presenter_say (self->presenter, CHESS_MESSAGE_PLAIN, news);
}

gboolean
chess_stage_present (const ChessStage *self,
                     const ChessSlide *slide,
                     const ChessSlide *before,
                     ChessPuzzleSet *puzzles)
{
  gboolean new_words = before == NULL || !has_same_words (slide, before);
  gboolean new_position = new_words || !chess_setup_same (&slide->setup, &before->setup) ||
                          slide->question != before->question;
  g_autoptr (GArray) marks = chess_slide_dup_marks (slide);

  if (before == NULL || before->flipped != slide->flipped || new_words)
    chess_board_set_flipped (chess_presenter_get_board (self->presenter), slide->flipped);
  if (new_position)
    show_position (self, slide, before != NULL ? &before->setup : NULL);
  chess_presenter_set_marks (self->presenter, CHESS_LAYER_POSITION, marks);
  if (new_words)
    show_words (self, slide, puzzles);
  if (new_words && gtk_widget_get_visible (GTK_WIDGET (self->caption)))
    chess_presenter_announce (self->presenter, gtk_label_get_text (self->caption));
  return new_position;
}
