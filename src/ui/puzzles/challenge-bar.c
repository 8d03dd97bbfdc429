#include "ui/puzzles/challenge-bar.h"

#include <glib/gi18n.h>

#include "model/puzzle-result.h"
#include "ui/widgets/style.h"

#define LOW_SECONDS 10

struct _ChessChallengeBar
{
  AdwBin parent_instance;

  GtkLabel *score, *best, *clock;
  GtkWidget *misses, *clock_box;

  ChessChallenge *challenge;
};

G_DEFINE_FINAL_TYPE (ChessChallengeBar, chess_challenge_bar, ADW_TYPE_BIN)

static void
update_misses (ChessChallengeBar *self)
{
  guint count = chess_challenge_get_misses (self->challenge);
  g_autofree char *name = g_strdup_printf (_ ("Misses: %u"), count);
  GtkWidget *cross = gtk_widget_get_first_child (self->misses);

  gtk_accessible_update_property (GTK_ACCESSIBLE (self->misses), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  name, -1);
  for (guint i = 0; cross != NULL; i++, cross = gtk_widget_get_next_sibling (cross))
    chess_set_css_class (cross, "missed", i < count);
}

static void
update_clock (ChessChallengeBar *self)
{
  guint seconds = chess_challenge_get_seconds (self->challenge);
  g_autofree char *text = g_strdup_printf ("%u:%02u", seconds / 60, seconds % 60);

  gtk_label_set_text (self->clock, text);
  chess_set_css_class (self->clock_box, "low", seconds <= LOW_SECONDS);
}

static void
chess_challenge_bar_map (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (chess_challenge_bar_parent_class)->map (widget);

  chess_challenge_set_paused (CHESS_CHALLENGE_BAR (widget)->challenge, FALSE);
}

static void
chess_challenge_bar_unmap (GtkWidget *widget)
{
  chess_challenge_set_paused (CHESS_CHALLENGE_BAR (widget)->challenge, TRUE);

  GTK_WIDGET_CLASS (chess_challenge_bar_parent_class)->unmap (widget);
}

static void
chess_challenge_bar_finalize (GObject *object)
{
  g_clear_object (&CHESS_CHALLENGE_BAR (object)->challenge);

  G_OBJECT_CLASS (chess_challenge_bar_parent_class)->finalize (object);
}

static void
chess_challenge_bar_class_init (ChessChallengeBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = chess_challenge_bar_finalize;
  widget_class->map = chess_challenge_bar_map;
  widget_class->unmap = chess_challenge_bar_unmap;

  gtk_widget_class_set_css_name (widget_class, "challengebar");
  gtk_widget_class_set_template_from_resource (
      widget_class, "/io/github/ficheall/Ficheall/puzzles/challenge-bar.ui");
  gtk_widget_class_bind_template_child (widget_class, ChessChallengeBar, score);
  gtk_widget_class_bind_template_child (widget_class, ChessChallengeBar, best);
  gtk_widget_class_bind_template_child (widget_class, ChessChallengeBar, clock);
  gtk_widget_class_bind_template_child (widget_class, ChessChallengeBar, misses);
  gtk_widget_class_bind_template_child (widget_class, ChessChallengeBar, clock_box);
}

static void
chess_challenge_bar_init (ChessChallengeBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
chess_challenge_bar_new (ChessChallenge *challenge)
{
  ChessChallengeBar *self = g_object_new (CHESS_TYPE_CHALLENGE_BAR, NULL);
  gboolean timed = chess_challenge_get_seconds (challenge) > 0;
  g_autofree char *best = chess_describe_best (chess_challenge_get_best (challenge));

  self->challenge = g_object_ref (challenge);
  gtk_label_set_text (self->best, best != NULL ? best : "");
  gtk_widget_set_visible (self->clock_box, timed);
  gtk_widget_set_visible (self->misses, !timed);
  g_object_bind_property (challenge, "score", self->score, "label", G_BINDING_SYNC_CREATE);
  g_signal_connect_object (challenge, "notify::misses", G_CALLBACK (update_misses), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (challenge, "notify::seconds", G_CALLBACK (update_clock), self,
                           G_CONNECT_SWAPPED);
  update_misses (self);
  update_clock (self);
  return GTK_WIDGET (self);
}
