#include "ui/puzzles/result-view.h"

#include "board/sound.h"
#include "ui/widgets/confetti.h"
#include "ui/widgets/focus.h"
#include "ui/widgets/speak-button.h"

struct _ChessResultView
{
  AdwBin parent_instance;

  GtkImage *icon;
  GtkLabel *score, *heading, *text, *detail;
  GtkWidget *continue_button;
  GtkButton *again_button;
  ChessConfetti *confetti;
  ChessSpeakButton *speak_button;
};

G_DEFINE_FINAL_TYPE (ChessResultView, chess_result_view, ADW_TYPE_BIN)

static GtkWidget *
get_way_on (ChessResultView *self)
{
  return gtk_widget_get_visible (self->continue_button) ? self->continue_button
                                                        : GTK_WIDGET (self->again_button);
}

static gboolean
chess_result_view_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (get_way_on (CHESS_RESULT_VIEW (widget)));
}

static void
chess_result_view_class_init (ChessResultViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->grab_focus = chess_result_view_grab_focus;
  widget_class->focus = chess_focus_children;

  g_type_ensure (CHESS_TYPE_CONFETTI);
  gtk_widget_class_set_css_name (widget_class, "resultview");
  g_type_ensure (CHESS_TYPE_SPEAK_BUTTON);
  gtk_widget_class_set_template_from_resource (
      widget_class, "/io/github/ficheall/Ficheall/puzzles/result-view.ui");
  gtk_widget_class_bind_template_child (widget_class, ChessResultView, icon);
  gtk_widget_class_bind_template_child (widget_class, ChessResultView, score);
  gtk_widget_class_bind_template_child (widget_class, ChessResultView, heading);
  gtk_widget_class_bind_template_child (widget_class, ChessResultView, text);
  gtk_widget_class_bind_template_child (widget_class, ChessResultView, detail);
  gtk_widget_class_bind_template_child (widget_class, ChessResultView, continue_button);
  gtk_widget_class_bind_template_child (widget_class, ChessResultView, again_button);
  gtk_widget_class_bind_template_child (widget_class, ChessResultView, confetti);
  gtk_widget_class_bind_template_child (widget_class, ChessResultView, speak_button);
}

static void
chess_result_view_init (ChessResultView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
chess_result_view_show (ChessResultView *self, const ChessPuzzleResult *result, const char *again)
{
  gtk_image_set_from_icon_name (self->icon, result->earned ? "ficheall-trophy-symbolic"
                                                           : "ficheall-puzzles-symbolic");
  gtk_label_set_text (self->score, result->score);
  gtk_label_set_text (self->heading, result->heading);
  gtk_label_set_text (self->text, result->text);
  gtk_label_set_text (self->detail, result->detail != NULL ? result->detail : "");
  gtk_widget_set_visible (GTK_WIDGET (self->detail), result->detail != NULL);
  gtk_button_set_label (self->again_button, again);
  chess_speak_button_set_labels (self->speak_button, get_way_on (self), self->heading, self->text,
                                 self->detail, NULL);
  gtk_widget_grab_focus (GTK_WIDGET (self));
  if (!result->earned)
    return;

  chess_confetti_throw (self->confetti);
  chess_sound_play (CHESS_SOUND_END);
}
