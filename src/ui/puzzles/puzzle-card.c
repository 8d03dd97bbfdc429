#include "ui/puzzles/puzzle-card.h"

#include "learn/course.h"
#include "learn/drill.h"
#include "model/puzzle-result.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/picture.h"
#include "words/skills.h"

struct _ChessPuzzleCard
{
  GtkButton parent_instance;

  GtkImage *picture;
  GtkLabel *title, *caption;
  GtkLevelBar *mastery;

  ChessSkill skill;
  ChessChallengeKind challenge;
};

G_DEFINE_FINAL_TYPE (ChessPuzzleCard, chess_puzzle_card, GTK_TYPE_BUTTON)

static void
chess_puzzle_card_class_init (ChessPuzzleCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (
      widget_class, "/io/github/ficheall/Ficheall/puzzles/puzzle-card.ui");
  gtk_widget_class_bind_template_child (widget_class, ChessPuzzleCard, picture);
  gtk_widget_class_bind_template_child (widget_class, ChessPuzzleCard, title);
  gtk_widget_class_bind_template_child (widget_class, ChessPuzzleCard, caption);
  gtk_widget_class_bind_template_child (widget_class, ChessPuzzleCard, mastery);
}

static void
chess_puzzle_card_init (ChessPuzzleCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static void
set_caption (ChessPuzzleCard *self, const char *caption)
{
  gtk_label_set_text (self->caption, caption != NULL ? caption : "");
  gtk_widget_set_visible (GTK_WIDGET (self->caption), caption != NULL);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  gtk_label_get_text (self->caption), -1);
}

static ChessPuzzleCard *
card_new (const char *title)
{
  ChessPuzzleCard *self = g_object_new (CHESS_TYPE_PUZZLE_CARD, NULL);

  gtk_label_set_text (self->title, title);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, title, -1);
  set_caption (self, NULL);
  return self;
}

static void
show_icon (ChessPuzzleCard *self, const char *name)
{
  gtk_image_set_pixel_size (self->picture, -1);
  gtk_image_set_from_icon_name (self->picture, name);
  gtk_widget_add_css_class (GTK_WIDGET (self->picture), "symbol");
}

/* That of the first lesson on @skill or with a drill of @method, so that the learner knows it. */
static void
show_picture (ChessPuzzleCard *self, ChessSkill skill, ChessMethod method)
{
  const GPtrArray *stops = chess_course_get_default ()->stops;

  for (guint i = 0; i < stops->len; i++)
    {
      const ChessStop *stop = stops->pdata[i];

      if (stop->lesson != NULL &&
          (chess_skill_set_has (stop->lesson->skills, skill) ||
           (method != 0 && chess_lesson_get_drills (stop->lesson) >> method & 1)))
        {
          chess_show_stop_picture (self->picture, stop);
          return;
        }
    }
  show_icon (self, "ficheall-puzzles-symbolic");
}

static void
update_theme (ChessPuzzleCard *self, ChessAttemptLog *log)
{
  const ChessAbility *ability = chess_attempt_log_get_ability (log);
  g_autofree char *standing = chess_describe_standing (ability, self->skill);

  gtk_level_bar_set_value (self->mastery, chess_ability_get_skill (ability, self->skill).mastery);
  set_caption (self, standing);
}

GtkWidget *
chess_puzzle_card_new_for_theme (ChessAttemptLog *log, ChessSkill skill)
{
  ChessPuzzleCard *self = card_new (chess_name_skill (skill));

  self->skill = skill;
  show_picture (self, skill, 0);
  gtk_widget_set_visible (GTK_WIDGET (self->mastery), TRUE);
  chess_button_set_action (GTK_WIDGET (self), "puzzles.start::%s", chess_skill_to_string (skill));
  g_signal_connect_object (log, "changed", G_CALLBACK (update_theme), self, G_CONNECT_SWAPPED);
  update_theme (self, log);
  return GTK_WIDGET (self);
}

static void
update_challenge (ChessPuzzleCard *self, ChessAttemptLog *log)
{
  g_autofree char *best = chess_describe_best (chess_challenge_find_best (log, self->challenge));

  set_caption (self, best);
}

GtkWidget *
chess_puzzle_card_new_for_challenge (ChessAttemptLog *log, ChessChallengeKind kind)
{
  static const char *const icons[CHESS_N_CHALLENGES] = {
    [CHESS_CHALLENGE_RUN] = "ficheall-climb-symbolic",
    [CHESS_CHALLENGE_RACE] = "ficheall-clock-symbolic",
    [CHESS_CHALLENGE_SQUARES] = "ficheall-squares-symbolic",
  };
  ChessPuzzleCard *self = card_new (chess_challenge_kind_get_title (kind));

  self->challenge = kind;
  show_icon (self, icons[kind]);
  chess_button_set_action (GTK_WIDGET (self), "puzzles.challenge::%s",
                           chess_challenge_kind_to_string (kind));
  g_signal_connect_object (log, "changed", G_CALLBACK (update_challenge), self, G_CONNECT_SWAPPED);
  update_challenge (self, log);
  return GTK_WIDGET (self);
}

GtkWidget *
chess_puzzle_card_new_for_drill (ChessMethod method)
{
  ChessPuzzleCard *self = card_new (chess_drill_get_title (method));

  show_picture (self, CHESS_SKILL_NONE, method);
  chess_button_set_action (GTK_WIDGET (self), "win.drill(%d)", method);
  return GTK_WIDGET (self);
}
