#include "ui/today/today-card.h"

#include <glib/gi18n.h>

#include "model/attempt-log.h"
#include "model/homework.h"
#include "ui/today/name-prompt.h"
#include "ui/today/plan-row.h"
#include "ui/widgets/focus.h"
#include "ui/widgets/style.h"

struct _ChessTodayCard
{
  AdwBin parent_instance;

  GtkBox *box;
  GtkWidget *frame, *coach;
  GtkLabel *heading, *text;
  GtkListBox *list;
  GtkButton *button;
  GtkWidget *badge;
  GtkImage *badge_picture;
  GtkLabel *badge_name, *badge_text;

  ChessLearner *learner;
  int next; /* the position of the task to do; -1 for none */
  gboolean offers_practice;
  gint64 dusk; /* when the plan that is shown runs out */
  guint update_id;
};

G_DEFINE_FINAL_TYPE (ChessTodayCard, chess_today_card, ADW_TYPE_BIN)

enum
{
  PROP_OFFERS_PRACTICE = 1,
};

/* The rows stay from one plan to the next, and so does the focus. */
static void
show_tasks (ChessTodayCard *self, const ChessPlan *plan)
{
  GtkListBoxRow *row;

  for (guint i = 0; i < plan->tasks->len; i++)
    {
      row = gtk_list_box_get_row_at_index (self->list, (int) i);
      if (row == NULL)
        {
          row = g_object_new (CHESS_TYPE_PLAN_ROW, NULL);
          gtk_list_box_append (self->list, GTK_WIDGET (row));
        }
      chess_plan_row_show (CHESS_PLAN_ROW (row), chess_plan_get_task (plan, i),
                           (int) i == self->next);
    }
  while ((row = gtk_list_box_get_row_at_index (self->list, (int) plan->tasks->len)) != NULL)
    gtk_list_box_remove (self->list, GTK_WIDGET (row));
}

static gboolean
is_begun (const ChessPlan *plan)
{
  for (guint i = 0; i < plan->tasks->len; i++)
    if (chess_plan_get_task (plan, i)->count > 0)
      return TRUE;
  return FALSE;
}

static gboolean
has_practice_left (const ChessPlan *plan)
{
  for (guint i = 0; i < plan->tasks->len; i++)
    if (chess_plan_get_task (plan, i)->kind == CHESS_TASK_PRACTICE)
      return !chess_task_is_done (chess_plan_get_task (plan, i));
  return FALSE;
}

static void
show_words (ChessTodayCard *self, const ChessPlan *plan)
{
  int minutes = chess_plan_get_minutes_left (plan);
  g_autofree char *time =
      g_strdup_printf (ngettext ("About %d minute", "About %d minutes", minutes), minutes);

  if (self->next < 0)
    {
      gtk_label_set_text (self->heading, _ ("That is all for today!"));
      gtk_label_set_text (self->text, _ ("Good work. Rest now, or play on just for fun."));
      return;
    }
  gtk_label_set_text (self->heading, plan->returned ? _ ("Welcome back!") : _ ("Today"));
  gtk_label_set_text (self->text, time);
  gtk_button_set_label (self->button, is_begun (plan) ? _ ("Continue") : _ ("Start"));
}

/* Of several, the hardest. */
static void
show_new_badge (ChessTodayCard *self, const ChessPlan *plan)
{
  int kind = CHESS_N_BADGES - 1;
  g_autofree char *name = NULL;
  ChessBadge badge;

  while (kind >= 0 && !plan->new_badges[kind])
    kind--;
  gtk_widget_set_visible (self->badge, kind >= 0);
  if (kind < 0)
    return;

  badge = chess_badge_get (kind, NULL);
  /* Translators: %s is the name of a badge. */
  name = g_strdup_printf (_ ("New badge: %s"), badge.name);
  gtk_image_set_from_icon_name (self->badge_picture, badge.icon_name);
  gtk_label_set_text (self->badge_name, name);
  gtk_label_set_text (self->badge_text, badge.description);
}

/* Also whenever it comes into view, since a new day may have begun. */
static void
update (ChessTodayCard *self)
{
  g_autoptr (ChessPlan) plan = NULL;

  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    plan = chess_plan_new_for_learner (self->learner);
  if (plan == NULL)
    return;

  self->dusk = chess_find_end_of_day (g_get_real_time () / G_USEC_PER_SEC);
  self->next = chess_plan_find_next (plan);
  show_tasks (self, plan);
  show_words (self, plan);
  show_new_badge (self, plan);
  chess_set_css_class (self->frame, "finished", self->next < 0);
  gtk_widget_set_visible (self->coach, self->next < 0);
  gtk_widget_set_visible (GTK_WIDGET (self->list), self->next >= 0);
  gtk_widget_set_visible (GTK_WIDGET (self->button), self->next >= 0);

  self->offers_practice = has_practice_left (plan);
  g_object_notify (G_OBJECT (self), "offers-practice");
}

static gboolean
update_cb (gpointer data)
{
  ChessTodayCard *self = data;

  self->update_id = 0;
  update (self);
  return G_SOURCE_REMOVE;
}

/* Changes come several at a time, and one plan before the next frame does for them all. */
static void
queue_update (ChessTodayCard *self)
{
  if (self->update_id == 0)
    self->update_id = g_idle_add_full (G_PRIORITY_HIGH_IDLE, update_cb, self, NULL);
}

static void
check_day (ChessTodayCard *self)
{
  if (self->dusk != chess_find_end_of_day (g_get_real_time () / G_USEC_PER_SEC))
    queue_update (self);
}

static void
row_activated_cb (ChessTodayCard *self, GtkListBoxRow *row)
{
  gtk_widget_activate_action (GTK_WIDGET (self), "win.today-task", "u",
                              gtk_list_box_row_get_index (row));
}

static void
clicked_cb (ChessTodayCard *self)
{
  gtk_widget_activate_action (GTK_WIDGET (self), "win.today-task", "u", self->next);
}

static void
chess_today_card_map (GtkWidget *widget)
{
  ChessTodayCard *self = CHESS_TODAY_CARD (widget);

  GTK_WIDGET_CLASS (chess_today_card_parent_class)->map (widget);

  g_signal_connect_swapped (gtk_widget_get_root (widget), "notify::is-active",
                            G_CALLBACK (check_day), self);
  update (self);
}

static void
chess_today_card_unmap (GtkWidget *widget)
{
  g_signal_handlers_disconnect_by_func (gtk_widget_get_root (widget), check_day, widget);

  GTK_WIDGET_CLASS (chess_today_card_parent_class)->unmap (widget);
}

static gboolean
chess_today_card_grab_focus (GtkWidget *widget)
{
  ChessTodayCard *self = CHESS_TODAY_CARD (widget);

  return self->next >= 0 && gtk_widget_grab_focus (GTK_WIDGET (self->button));
}

static void
chess_today_card_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_boolean (value, CHESS_TODAY_CARD (object)->offers_practice);
}

static void
chess_today_card_dispose (GObject *object)
{
  ChessTodayCard *self = CHESS_TODAY_CARD (object);

  g_clear_handle_id (&self->update_id, g_source_remove);
  g_clear_object (&self->learner);

  G_OBJECT_CLASS (chess_today_card_parent_class)->dispose (object);
}

static void
chess_today_card_class_init (ChessTodayCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->get_property = chess_today_card_get_property;
  G_OBJECT_CLASS (klass)->dispose = chess_today_card_dispose;
  widget_class->map = chess_today_card_map;
  widget_class->unmap = chess_today_card_unmap;
  widget_class->grab_focus = chess_today_card_grab_focus;
  widget_class->focus = chess_focus_children;

  g_object_class_install_property (
      G_OBJECT_CLASS (klass), PROP_OFFERS_PRACTICE,
      g_param_spec_boolean ("offers-practice", NULL, NULL, FALSE,
                            G_PARAM_READABLE | G_PARAM_STATIC_STRINGS));

  gtk_widget_class_set_css_name (widget_class, "todaycard");
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/io/github/ficheall/Ficheall/today/today-card.ui");
  gtk_widget_class_bind_template_child (widget_class, ChessTodayCard, box);
  gtk_widget_class_bind_template_child (widget_class, ChessTodayCard, frame);
  gtk_widget_class_bind_template_child (widget_class, ChessTodayCard, coach);
  gtk_widget_class_bind_template_child (widget_class, ChessTodayCard, heading);
  gtk_widget_class_bind_template_child (widget_class, ChessTodayCard, text);
  gtk_widget_class_bind_template_child (widget_class, ChessTodayCard, list);
  gtk_widget_class_bind_template_child (widget_class, ChessTodayCard, button);
  gtk_widget_class_bind_template_child (widget_class, ChessTodayCard, badge);
  gtk_widget_class_bind_template_child (widget_class, ChessTodayCard, badge_picture);
  gtk_widget_class_bind_template_child (widget_class, ChessTodayCard, badge_name);
  gtk_widget_class_bind_template_child (widget_class, ChessTodayCard, badge_text);
  gtk_widget_class_bind_template_callback (widget_class, row_activated_cb);
  gtk_widget_class_bind_template_callback (widget_class, clicked_cb);

  chess_load_style ("/io/github/ficheall/Ficheall/today/today.css");
}

static void
chess_today_card_init (ChessTodayCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
chess_today_card_new (ChessLearner *learner)
{
  ChessTodayCard *self = g_object_new (CHESS_TYPE_TODAY_CARD, NULL);

  self->learner = g_object_ref (learner);
  gtk_box_append (self->box, chess_name_prompt_new (learner));
  g_signal_connect_object (learner, "progress-changed", G_CALLBACK (queue_update), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (chess_homework_get_for_learner (learner), "changed",
                           G_CALLBACK (queue_update), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (chess_learner_get_log (learner), "changed", G_CALLBACK (queue_update),
                           self, G_CONNECT_SWAPPED);
  g_signal_connect_object (chess_learner_get_library (learner), "ladder-changed",
                           G_CALLBACK (queue_update), self, G_CONNECT_SWAPPED);
  return GTK_WIDGET (self);
}
