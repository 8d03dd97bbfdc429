#include "ui/review/review-view.h"
#include "book/opening.h"

#include <glib/gi18n.h>

#include "ui/learn/exercise-view.h"
#include "ui/review/moment-card.h"
#include "ui/review/move-view.h"
#include "ui/review/story-view.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/style.h"

struct _ChessReviewView
{
  AdwBin parent_instance;

  GtkStack *states;
  GtkProgressBar *progress;
  GtkLabel *opening;
  GtkBox *stories;
  GtkWidget *moments_box;
  GtkLabel *score;
  GtkFlowBox *cards;
  GtkWidget *practice_button, *game_button;

  ChessGameReview *review;
  GCancellable *loading;
  int n_moments;
  int moments[CHESS_REVIEW_MAX_MOMENTS];
};

G_DEFINE_FINAL_TYPE (ChessReviewView, chess_review_view, ADW_TYPE_BIN)

enum
{
  PUSH,
  CLOSED,
  N_SIGNALS,
};

static guint signals[N_SIGNALS];

static void
close_screen (GtkWidget *screen)
{
  g_signal_emit_by_name (screen, "closed");
}

static void
practise (ChessReviewView *self, const int *plies, int count)
{
  g_autoptr (ChessExerciseSession) session =
      chess_exercise_session_new_for_review (self->review, plies, count);
  GtkWidget *view = chess_exercise_view_new (session, NULL);

  g_signal_connect_object (session, "finished", G_CALLBACK (close_screen), view, G_CONNECT_SWAPPED);
  g_signal_emit (self, signals[PUSH], 0, view, _ ("Review"));
  chess_exercise_session_start (session, 0);
}

static void
retry_cb (ChessReviewView *self, int ply)
{
  practise (self, &ply, 1);
}

static void
show_moves (ChessReviewView *self, int ply, gboolean detailed)
{
  GtkWidget *view = chess_move_view_new (self->review, detailed);

  g_signal_connect_object (view, "retry", G_CALLBACK (retry_cb), self, G_CONNECT_SWAPPED);
  g_signal_emit (self, signals[PUSH], 0, view, _ ("Review"));
  chess_move_view_show (CHESS_MOVE_VIEW (view), ply);
}

/* Once every moment has been put right, the next step is another game. */
static void
update_score (ChessReviewView *self)
{
  int solved = 0, found = 0;
  g_autofree char *score = NULL;

  for (int i = 0; i < self->n_moments; i++)
    {
      solved += chess_game_review_get_tries (self->review, self->moments[i])->stars > 0;
      found += chess_game_review_was_found (self->review, self->moments[i]);
    }

  if (solved == 0)
    score =
        g_strdup (_ ("Look again at the moments that mattered most. Can you find better moves?"));
  else if (found == self->n_moments)
    score = g_strdup (_ ("You found a better move every time. Well done!"));
  else
    score = g_strdup_printf (_ ("Better moves that you found by yourself: %d of %d"), found,
                             self->n_moments);
  gtk_label_set_text (self->score, score);
  chess_set_css_class (self->practice_button, "suggested-action", solved < self->n_moments);
  chess_set_css_class (self->game_button, "suggested-action", solved == self->n_moments);
}

static void
name_opening (ChessReviewView *self)
{
  const ChessHistory *game = chess_game_review_get_history (self->review);
  const ChessOpening *opening = chess_opening_find (game, chess_history_get_length (game));
  g_autofree char *name = opening != NULL ? chess_opening_dup_name (opening) : NULL;

  gtk_label_set_text (self->opening, name);
  gtk_widget_set_visible (GTK_WIDGET (self->opening), name != NULL);
}

static void
show_findings (ChessReviewView *self)
{
  name_opening (self);
  for (ChessColor side = 0; side < CHESS_N_COLORS; side++)
    if (chess_game_review_has_both_sides (self->review) ||
        side == chess_game_review_get_side (self->review))
      gtk_box_append (self->stories, chess_story_view_new (self->review, side));

  self->n_moments = chess_game_review_list_moments (self->review, self->moments);
  for (int i = 0; i < self->n_moments; i++)
    {
      GtkWidget *card = chess_moment_card_new (self->review, self->moments[i]);

      gtk_flow_box_append (self->cards, card);
      gtk_widget_set_focusable (gtk_widget_get_parent (card), FALSE);
    }
  gtk_widget_set_visible (self->moments_box, self->n_moments > 0);
  update_score (self);
  gtk_stack_set_visible_child_name (self->states, "findings");
  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    gtk_widget_child_focus (GTK_WIDGET (self->states), GTK_DIR_TAB_FORWARD);
}

static void
loaded_cb (GObject *review, GAsyncResult *result, gpointer data)
{
  g_autoptr (GError) error = NULL;
  ChessReviewView *self = data;

  if (chess_game_review_load_finish (CHESS_GAME_REVIEW (review), result, &error))
    show_findings (self);
  else if (!g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    {
      chess_show_toast (GTK_WIDGET (self), error->message);
      close_screen (GTK_WIDGET (self));
    }
}

static void
banned_cb (ChessReviewView *self, GParamSpec *pspec, ChessCoach *coach)
{
  if (chess_coach_is_banned (coach))
    close_screen (GTK_WIDGET (self));
}

static void
close_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  close_screen (widget);
}

static void
show_move_action (GtkWidget *widget, const char *name, GVariant *ply)
{
  show_moves (CHESS_REVIEW_VIEW (widget), g_variant_get_int32 (ply) + 1, FALSE);
}

static void
show_game_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  show_moves (CHESS_REVIEW_VIEW (widget), 0, TRUE);
}

static void
practise_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  ChessReviewView *self = CHESS_REVIEW_VIEW (widget);

  practise (self, self->moments, self->n_moments);
}

static void
chess_review_view_dispose (GObject *object)
{
  ChessReviewView *self = CHESS_REVIEW_VIEW (object);

  g_cancellable_cancel (self->loading);
  g_clear_object (&self->loading);
  g_clear_object (&self->review);

  G_OBJECT_CLASS (chess_review_view_parent_class)->dispose (object);
}

static void
chess_review_view_class_init (ChessReviewViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = chess_review_view_dispose;

  signals[PUSH] = g_signal_new ("push", CHESS_TYPE_REVIEW_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 2, G_TYPE_POINTER, G_TYPE_STRING);
  signals[CLOSED] = g_signal_new ("closed", CHESS_TYPE_REVIEW_VIEW, G_SIGNAL_RUN_LAST, 0, NULL,
                                  NULL, NULL, G_TYPE_NONE, 0);

  gtk_widget_class_install_action (widget_class, "review.close", NULL, close_action);
  gtk_widget_class_install_action (widget_class, "review.show-move", "i", show_move_action);
  gtk_widget_class_install_action (widget_class, "review.show-game", NULL, show_game_action);
  gtk_widget_class_install_action (widget_class, "review.practise", NULL, practise_action);

  chess_load_style ("/io/github/ficheall/Ficheall/review/review.css");
  gtk_widget_class_set_css_name (widget_class, "reviewview");
  gtk_widget_class_set_template_from_resource (
      widget_class, "/io/github/ficheall/Ficheall/review/review-view.ui");
  gtk_widget_class_bind_template_child (widget_class, ChessReviewView, states);
  gtk_widget_class_bind_template_child (widget_class, ChessReviewView, progress);
  gtk_widget_class_bind_template_child (widget_class, ChessReviewView, stories);
  gtk_widget_class_bind_template_child (widget_class, ChessReviewView, opening);
  gtk_widget_class_bind_template_child (widget_class, ChessReviewView, moments_box);
  gtk_widget_class_bind_template_child (widget_class, ChessReviewView, score);
  gtk_widget_class_bind_template_child (widget_class, ChessReviewView, cards);
  gtk_widget_class_bind_template_child (widget_class, ChessReviewView, practice_button);
  gtk_widget_class_bind_template_child (widget_class, ChessReviewView, game_button);
}

static void
chess_review_view_init (ChessReviewView *self)
{
  self->loading = g_cancellable_new ();
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
chess_review_view_new (ChessGameReview *review)
{
  ChessReviewView *self = g_object_new (CHESS_TYPE_REVIEW_VIEW, NULL);

  self->review = g_object_ref (review);
  g_object_bind_property (review, "fraction", self->progress, "fraction", G_BINDING_DEFAULT);
  g_signal_connect_object (review, "tried", G_CALLBACK (update_score), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (chess_model_get_coach (chess_game_review_get_model (review)),
                           "notify::banned", G_CALLBACK (banned_cb), self, G_CONNECT_SWAPPED);
  chess_game_review_load_async (review, self->loading, loaded_cb, self);
  return GTK_WIDGET (self);
}
