#include "ui/viewer/line-row.h"

#include "model/line-text.h"
#include "pgn/names.h"
#include "ui/viewer/template.h"
#include "ui/widgets/settings.h"
#include "ui/widgets/style.h"

struct _ChessLineRow
{
  GtkButton parent_instance;

  GtkWidget *content;
  GtkLabel *score;
  GtkLabel *moves;
};

G_DEFINE_FINAL_TYPE (ChessLineRow, chess_line_row, GTK_TYPE_BUTTON)

static void
chess_line_row_class_init (ChessLineRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  chess_viewer_class_set_template (widget_class, "line-row");
  gtk_widget_class_bind_template_child (widget_class, ChessLineRow, content);
  gtk_widget_class_bind_template_child (widget_class, ChessLineRow, score);
  gtk_widget_class_bind_template_child (widget_class, ChessLineRow, moves);
}

/* Moves are written from left to right in every language. */
static void
chess_line_row_init (ChessLineRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_widget_set_direction (self->content, GTK_TEXT_DIR_LTR);
  gtk_widget_set_direction (GTK_WIDGET (self->score), GTK_TEXT_DIR_LTR);
  gtk_widget_set_direction (GTK_WIDGET (self->moves), GTK_TEXT_DIR_LTR);
}

void
chess_line_row_show (ChessLineRow *self, const ChessEngineLine *line, const ChessSetup *setup)
{
  g_autofree char *score = NULL, *moves = NULL, *spoken = NULL;
  ChessPgnEval eval;

  gtk_widget_set_opacity (self->content, line != NULL);
  if (line == NULL)
    {
      gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, "…",
                                      -1);
      gtk_label_set_text (self->score, "");
      gtk_label_set_text (self->moves, "");
      return;
    }

  eval = chess_engine_line_get_eval (line, setup);
  score = chess_pgn_name_eval (eval);
  moves = chess_engine_line_dup_text (line, setup, chess_settings_use_figurines ());
  spoken = g_strjoin (", ", score, moves, NULL);
  gtk_label_set_text (self->score, score);
  gtk_label_set_text (self->moves, moves);
  chess_set_css_class (self->score, "black", eval.centipawns < 0);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, spoken, -1);
}
