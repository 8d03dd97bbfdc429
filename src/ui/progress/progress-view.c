#include "ui/progress/progress-view.h"

#include <glib/gi18n.h>

#include "engine/opponents.h"
#include "game/names.h"
#include "model/badges.h"
#include "model/puzzle-result.h"
#include "practice/ability.h"
#include "ui/profiles/avatar.h"
#include "ui/progress/rating-graph.h"
#include "ui/widgets/portrait.h"
#include "ui/widgets/style.h"
#include "words/dates.h"
#include "words/skills.h"

#define RESOURCES "/io/github/ficheall/Ficheall/progress/"
#define DAYS_SHOWN 28
#define DAYS_IN_A_ROW 14

struct _ChessProgressView
{
  AdwBin parent_instance;

  ChessAvatar *avatar;
  GtkBox *heading;
  GtkLabel *name, *n_days, *n_puzzles, *n_wins;
  GtkGrid *days;
  GtkFlowBox *ratings, *skills, *new_skills, *badges, *opponents;
  GtkWidget *more_skills, *beaten;
};

G_DEFINE_FINAL_TYPE (ChessProgressView, chess_progress_view, ADW_TYPE_BIN)

static guint practise_signal;

static void
show_count (GtkLabel *label, int count)
{
  g_autofree char *text = g_strdup_printf ("%d", count);

  gtk_label_set_text (label, text);
}

/* A tile with no @label is a button. Tab would stop dead at any other that could not be focused. */
static void
add_tile (GtkFlowBox *box, gpointer tile, const char *label)
{
  GtkWidget *child =
      g_object_new (GTK_TYPE_FLOW_BOX_CHILD, "child", tile, "focusable", label != NULL, NULL);

  gtk_accessible_update_property (GTK_ACCESSIBLE (child), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  label != NULL ? label : "", -1);
  gtk_flow_box_append (box, child);
  gtk_widget_show (GTK_WIDGET (box));
}

static void
show_days (ChessProgressView *self, const ChessDossier *dossier, gint64 now)
{
  g_autoptr (GArray) days = chess_dossier_list_days (dossier);
  guint next = 0;

  show_count (self->n_days, (int) days->len);
  for (int i = 0; i < DAYS_SHOWN; i++)
    {
      gint64 day = chess_day_begin (now, i + 1 - DAYS_SHOWN);
      g_autofree char *date = chess_name_date (day);
      GtkWidget *dot =
          g_object_new (GTK_TYPE_IMAGE, "tooltip-text", date, "halign", GTK_ALIGN_CENTER,
                        "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);

      while (next < days->len && g_array_index (days, gint64, next) < day)
        next++;
      if (next < days->len && g_array_index (days, gint64, next) == day)
        {
          gtk_image_set_from_icon_name (GTK_IMAGE (dot), "object-select-symbolic");
          gtk_widget_add_css_class (dot, "played");
        }
      gtk_grid_attach (self->days, dot, i % DAYS_IN_A_ROW, i / DAYS_IN_A_ROW, 1, 1);
    }
}

static void
add_graph (ChessProgressView *self, const char *title, const GArray *points)
{
  g_autofree char *label = g_strdup_printf (
      "%s\n%d", title, g_array_index (points, ChessRatingPoint, points->len - 1).rating);

  add_tile (self->ratings, chess_rating_graph_new (title, points), label);
}

static void
show_ratings (ChessProgressView *self, const ChessDossier *dossier, const ChessAbility *ability)
{
  g_autoptr (GArray) games = chess_dossier_list_playing_ratings (dossier);
  g_autoptr (GArray) playing = chess_list_shown_ratings (games);
  g_autoptr (GArray) solving = chess_list_shown_ratings (chess_ability_get_history (ability));

  if (solving->len > 1)
    add_graph (self, _ ("Puzzle Rating"), solving);
  if (playing->len > 1)
    add_graph (self, _ ("Playing Rating"), playing);
  gtk_flow_box_set_max_children_per_line (self->ratings,
                                          solving->len > 1 && playing->len > 1 ? 2 : 1);
}

static void
skill_clicked_cb (ChessProgressView *self, GtkWidget *tile)
{
  g_signal_emit (self, practise_signal, 0, gtk_widget_get_name (tile));
}

static void
add_skill (ChessProgressView *self, ChessSkill skill, ChessMastery mastery)
{
  g_autoptr (GtkBuilder) builder = gtk_builder_new_from_resource (RESOURCES "skill-tile.ui");
  GObject *tile = gtk_builder_get_object (builder, "tile");

  g_object_set (tile, "name", chess_skill_to_string (skill), NULL);
  g_object_set (gtk_builder_get_object (builder, "name"), "label", chess_name_skill (skill), NULL);
  g_object_set (gtk_builder_get_object (builder, "mastery"), "label", chess_name_mastery (mastery),
                NULL);
  g_object_set (gtk_builder_get_object (builder, "level"), "value", (double) mastery, NULL);
  chess_set_css_class (tile, "mastered", mastery == CHESS_MASTERY_MASTERED);
  g_signal_connect_object (tile, "clicked", G_CALLBACK (skill_clicked_cb), self, G_CONNECT_SWAPPED);
  add_tile (mastery == CHESS_MASTERY_NEW ? self->new_skills : self->skills, tile, NULL);
}

static int
compare_skills (gconstpointer a, gconstpointer b, gpointer ability)
{
  gint64 first = chess_ability_get_skill (ability, GPOINTER_TO_INT (a)).last;
  gint64 second = chess_ability_get_skill (ability, GPOINTER_TO_INT (b)).last;

  return (first < second) - (first > second);
}

/* Those that were tried last come first. */
static void
show_skills (ChessProgressView *self, const ChessDossier *dossier, ChessAbility *ability)
{
  ChessSkillSet taught = chess_dossier_get_taught (dossier);
  g_autoptr (GSList) skills = NULL;

  for (int skill = CHESS_N_SKILLS - 1; skill > CHESS_SKILL_NONE; skill--)
    skills = g_slist_prepend (skills, GINT_TO_POINTER (skill));
  skills = g_slist_sort_with_data (skills, compare_skills, ability);

  for (GSList *link = skills; link != NULL; link = link->next)
    {
      ChessSkill skill = GPOINTER_TO_INT (link->data);
      ChessMastery mastery = chess_ability_get_skill (ability, skill).mastery;

      /* A lesson that was ticked off, or done in an old version, left no attempts. */
      add_skill (self, skill,
                 chess_skill_set_has (taught, skill) ? MAX (mastery, CHESS_MASTERY_LEARNING)
                                                     : mastery);
    }
  gtk_widget_set_visible (self->more_skills,
                          gtk_widget_get_visible (GTK_WIDGET (self->new_skills)));
}

static void
add_badge (ChessProgressView *self, ChessBadge badge)
{
  g_autoptr (GtkBuilder) builder = gtk_builder_new_from_resource (RESOURCES "badge-tile.ui");
  /* Translators: how much of a task is done, as in "3 of 10". */
  g_autofree char *count = g_strdup_printf (_ ("%1$d of %2$d"), badge.count, badge.goal);
  GObject *tile = gtk_builder_get_object (builder, "tile");
  gboolean earned = badge.count == badge.goal;
  const char *state = earned ? _ ("Earned!") : count;
  g_autofree char *label = g_strjoin ("\n", badge.name, badge.description, state, NULL);

  g_object_set (gtk_builder_get_object (builder, "picture"), "icon-name", badge.icon_name, NULL);
  g_object_set (gtk_builder_get_object (builder, "name"), "label", badge.name, NULL);
  g_object_set (gtk_builder_get_object (builder, "description"), "label", badge.description, NULL);
  g_object_set (gtk_builder_get_object (builder, "count"), "label", state, NULL);
  chess_set_css_class (tile, "earned", earned);
  add_tile (self->badges, tile, label);
}

static void
show_opponents (ChessProgressView *self, const ChessDossier *dossier)
{
  g_autoptr (ChessLadder) ladder = chess_dossier_new_ladder (dossier, G_MAXINT64);

  for (int i = CHESS_OPPONENT_STRONGEST; i >= 0; i--)
    {
      ChessSeat seat = { CHESS_SEAT_LEVEL, i };
      g_autoptr (GtkBuilder) builder = NULL;

      if (chess_ladder_get_score (ladder, &seat).won == 0)
        continue;

      builder = gtk_builder_new_from_resource (RESOURCES "opponent-tile.ui");
      chess_show_portrait (GTK_IMAGE (gtk_builder_get_object (builder, "picture")), &seat,
                           CHESS_BLACK);
      g_object_set (gtk_builder_get_object (builder, "name"), "label", chess_name_opponent (&seat),
                    NULL);
      add_tile (self->opponents, gtk_builder_get_object (builder, "tile"),
                chess_name_opponent (&seat));
      gtk_widget_show (self->beaten);
    }
}

static void
chess_progress_view_class_init (ChessProgressViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  practise_signal = g_signal_new ("practise", CHESS_TYPE_PROGRESS_VIEW, G_SIGNAL_RUN_LAST, 0, NULL,
                                  NULL, NULL, G_TYPE_NONE, 1, G_TYPE_STRING);

  g_type_ensure (CHESS_TYPE_AVATAR);
  gtk_widget_class_set_css_name (widget_class, "progressview");
  gtk_widget_class_set_template_from_resource (widget_class, RESOURCES "progress-view.ui");
  gtk_widget_class_bind_template_child (widget_class, ChessProgressView, avatar);
  gtk_widget_class_bind_template_child (widget_class, ChessProgressView, heading);
  gtk_widget_class_bind_template_child (widget_class, ChessProgressView, name);
  gtk_widget_class_bind_template_child (widget_class, ChessProgressView, n_days);
  gtk_widget_class_bind_template_child (widget_class, ChessProgressView, n_puzzles);
  gtk_widget_class_bind_template_child (widget_class, ChessProgressView, n_wins);
  gtk_widget_class_bind_template_child (widget_class, ChessProgressView, days);
  gtk_widget_class_bind_template_child (widget_class, ChessProgressView, ratings);
  gtk_widget_class_bind_template_child (widget_class, ChessProgressView, skills);
  gtk_widget_class_bind_template_child (widget_class, ChessProgressView, new_skills);
  gtk_widget_class_bind_template_child (widget_class, ChessProgressView, badges);
  gtk_widget_class_bind_template_child (widget_class, ChessProgressView, opponents);
  gtk_widget_class_bind_template_child (widget_class, ChessProgressView, more_skills);
  gtk_widget_class_bind_template_child (widget_class, ChessProgressView, beaten);

  chess_load_style (RESOURCES "progress.css");
}

static void
chess_progress_view_init (ChessProgressView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
chess_progress_view_new (const ChessDossier *dossier, ChessLook look, gint64 now)
{
  ChessProgressView *self = g_object_new (CHESS_TYPE_PROGRESS_VIEW, NULL);
  g_autoptr (ChessAbility) ability = chess_ability_new (dossier->attempts);
  const char *name = dossier->profile->name;

  chess_avatar_set_look (self->avatar, look);
  gtk_label_set_text (self->name, name != NULL ? name : _ ("Learner"));
  show_count (self->n_puzzles, chess_dossier_count_solved (dossier, CHESS_ATTEMPT_PUZZLE));
  show_count (self->n_wins, chess_dossier_count_wins (dossier));
  show_days (self, dossier, now);
  show_ratings (self, dossier, ability);
  show_skills (self, dossier, ability);
  show_opponents (self, dossier);
  for (ChessBadgeKind kind = 0; kind < CHESS_N_BADGES; kind++)
    add_badge (self, chess_badge_get (kind, dossier));
  return GTK_WIDGET (self);
}

void
chess_progress_view_add_action (ChessProgressView *self, GtkWidget *widget)
{
  gtk_box_append (self->heading, widget);
}
