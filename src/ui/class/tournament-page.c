#include "ui/class/tournament-page.h"

#include <glib/gi18n.h>

#include "class/tournament-news.h"
#include "class/tournament-steps.h"
#include "tournament/trf.h"
#include "ui/class/meeting-page.h"
#include "ui/class/prompts.h"
#include "ui/class/tournament-bell.h"
#include "ui/class/tournament-print.h"
#include "ui/class/tournament-roll.h"
#include "ui/class/tournament-view.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/style.h"

#define SERVICE_KEY "chess-tournament"

struct _ChessTournamentPage
{
  AdwBin parent_instance;

  GtkMenuButton *more_button;
  GMenuModel *more_menu;
  GtkWidget *desk, *picture, *roll, *settings, *system_row;
  GtkLabel *trouble, *advice, *remark;
  GtkButton *next;
  AdwExpanderRow *options;
  GtkSwitch *swiss, *in_room;
  GtkAdjustment *rounds, *minutes;
  AdwBin *view;

  ChessSchool *school;
  ChessMeeting *meeting; /* these two are NULL for a pupil */
  ChessArbiter *arbiter;
  ChessTournament *opened; /* from a file, while the teacher is asked about it */
};

G_DEFINE_FINAL_TYPE (ChessTournamentPage, chess_tournament_page, ADW_TYPE_BIN)

static const struct
{
  const char *label, *advice;
} steps[] = {
  [CHESS_NEXT_BEGIN] = { N_ ("New Tournament"),
                         N_ ("Ficheall says who plays whom, and keeps the score. Pupils play on computers or on wooden boards.") },
  [CHESS_NEXT_ADD_NAMES] = { N_ ("Add Names…") },
  [CHESS_NEXT_START_ROUND] = { N_ ("Start the Round"),
                               N_ ("These are the pairs. If someone is missing or has just come, change who plays first.") },
  [CHESS_NEXT_START_GAMES] = { N_ ("Start the Waiting Games"),
                               N_ ("More players are ready in the room.") },
  [CHESS_NEXT_OPEN_ROOM] = { N_ ("Open the Room"),
                             N_ ("Games that were begun in the room go on when their players are back.") },
  [CHESS_NEXT_STOP] = { N_ ("Time Is Up…"),
                        N_ ("When a game on a wooden board ends, say who won. Results from the room come by themselves.") },
  [CHESS_NEXT_PAIR] = { N_ ("Pair the Next Round"), N_ ("Every game has its result.") },
  [CHESS_NEXT_FINISH] = { N_ ("Finish the Tournament") },
  [CHESS_NEXT_PRINT] = { N_ ("Print…"), N_ ("All the rounds have been played.") },
};

static const ChessTournament *
get_tournament (ChessTournamentPage *self)
{
  return chess_arbiter_get_state (self->arbiter)->tournament;
}

static int
count_rounds (ChessTournamentPage *self)
{
  return get_tournament (self) != NULL ? chess_tournament_count_rounds (get_tournament (self)) : 0;
}

static void
show_text (GtkLabel *label, const char *text)
{
  gtk_label_set_label (label, text);
  gtk_widget_set_visible (GTK_WIDGET (label), text != NULL);
}

static void
update_options (ChessTournamentPage *self)
{
  const ChessTournament *tournament = get_tournament (self);
  g_autofree char *players = NULL;

  gtk_widget_set_visible (self->settings, tournament != NULL);
  if (tournament == NULL)
    return;

  players = g_strdup_printf (_ ("Players: %u"), tournament->entrants->len);
  adw_preferences_row_set_title (ADW_PREFERENCES_ROW (self->options),
                                 tournament->system == CHESS_TOURNAMENT_SWISS
                                     ? _ ("Swiss System")
                                     : _ ("Everyone Plays Everyone"));
  adw_expander_row_set_subtitle (self->options, players);
  gtk_widget_set_sensitive (self->system_row, count_rounds (self) == 0);
  gtk_adjustment_set_lower (self->rounds, MAX (count_rounds (self), 1));
}

static void
update (ChessTournamentPage *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  ChessTournamentStage stage = chess_arbiter_get_stage (self->arbiter);
  gboolean pairing = stage == CHESS_STAGE_PREVIEW || stage == CHESS_STAGE_STUCK;
  g_autofree char *trouble = chess_arbiter_dup_trouble (self->arbiter);
  ChessNextStep step = chess_tournament_find_step (self->arbiter, self->meeting);

  gtk_widget_set_visible (self->desk, stage != CHESS_STAGE_LOADING);
  gtk_widget_set_visible (self->picture, stage == CHESS_STAGE_NONE);
  gtk_widget_set_visible (self->roll, pairing);
  show_text (self->trouble, trouble);
  show_text (self->advice, steps[step].advice != NULL ? _ (steps[step].advice) : NULL);
  show_text (self->remark, chess_arbiter_get_remark (self->arbiter));
  gtk_label_set_label (GTK_LABEL (gtk_button_get_child (self->next)), _ (steps[step].label));
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->next), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ (steps[step].label), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  gtk_label_get_label (self->advice), -1);
  chess_set_css_class (self->next, "suggested-action", step != CHESS_NEXT_STOP);
  update_options (self);

  gtk_widget_action_set_enabled (widget, "tournament.add-names", pairing);
  gtk_widget_action_set_enabled (widget, "tournament.take-back", count_rounds (self) > 0);
  gtk_widget_action_set_enabled (widget, "tournament.print",
                                 count_rounds (self) > 0 || stage == CHESS_STAGE_PREVIEW);
  gtk_widget_action_set_enabled (widget, "tournament.export",
                                 count_rounds (self) > 0 || stage == CHESS_STAGE_PREVIEW);
}

static void
next_cb (ChessTournamentPage *self)
{
  switch (chess_tournament_find_step (self->arbiter, self->meeting))
    {
    case CHESS_NEXT_BEGIN:
      chess_arbiter_begin (self->arbiter);
      break;
    case CHESS_NEXT_ADD_NAMES:
      gtk_widget_activate_action (GTK_WIDGET (self), "tournament.add-names", NULL);
      break;
    case CHESS_NEXT_START_ROUND:
      chess_arbiter_start_round (self->arbiter);
      break;
    case CHESS_NEXT_START_GAMES:
      chess_arbiter_start_games (self->arbiter);
      break;
    case CHESS_NEXT_OPEN_ROOM:
      chess_open_meeting (GTK_WIDGET (self), self->school, self->meeting);
      break;
    case CHESS_NEXT_STOP:
      chess_ask_to_stop_games (GTK_WIDGET (self), self->arbiter, self->meeting);
      break;
    case CHESS_NEXT_PAIR:
      chess_arbiter_pair (self->arbiter);
      break;
    case CHESS_NEXT_FINISH:
      chess_arbiter_finish (self->arbiter);
      break;
    default:
      gtk_widget_activate_action (GTK_WIDGET (self), "tournament.print", NULL);
    }
  update (self);
}

static void
roll_cb (ChessTournamentPage *self)
{
  chess_ask_for_players (GTK_WIDGET (self), self->arbiter, self->meeting);
}

static ChessArbiter *
get_arbiter (GtkWidget *page)
{
  return CHESS_TOURNAMENT_PAGE (page)->arbiter;
}

static void
result_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  ChessArbiter *arbiter = get_arbiter (widget);
  int white, result;

  g_variant_get (parameter, "(ii)", &white, &result);
  chess_arbiter_set_result (
      arbiter, chess_bulletin_get_round (chess_arbiter_get_bulletin (arbiter)), white, result);
}

static void
names_entered_cb (GtkWidget *widget, const char *text)
{
  chess_arbiter_add_names (get_arbiter (widget), text);
}

static void
add_names_action (GtkWidget *widget, const char *name, GVariant *unused)
{
  chess_ask_for_names (widget, _ ("Add Pupils"), names_entered_cb);
}

static void
take_back_answered_cb (GtkWidget *widget, gboolean accepted)
{
  if (accepted)
    chess_arbiter_take_back (get_arbiter (widget));
}

static void
take_back_action (GtkWidget *widget, const char *name, GVariant *unused)
{
  ChessQuestion question = { _ ("Undo the Latest Round?"),
                             _ ("Its results are lost, and its games are called off."),
                             _ ("_Undo the Round"), .destructive = TRUE };

  chess_ask (widget, &question, take_back_answered_cb);
}

static void
print_action (GtkWidget *widget, const char *name, GVariant *unused)
{
  chess_print (GTK_WINDOW (gtk_widget_get_root (widget)),
               chess_printout_of_bulletin (chess_arbiter_get_bulletin (get_arbiter (widget))));
}

static void
export_chosen_cb (GtkWidget *widget, GFile *file)
{
  char *text = chess_trf_write (get_tournament (CHESS_TOURNAMENT_PAGE (widget)));
  g_autoptr (GBytes) bytes = g_bytes_new_take (text, strlen (text));

  chess_save_bytes (widget, file, bytes);
}

static void
export_action (GtkWidget *widget, const char *name, GVariant *unused)
{
  ChessClass *class = chess_meeting_get_class (CHESS_TOURNAMENT_PAGE (widget)->meeting);
  g_autofree char *file = g_strconcat (chess_class_get_name (class), ".trf", NULL);

  chess_choose_file_to_save (widget, _ ("Tournament"), file, export_chosen_cb);
}

static void
load_worker (GTask *task, gpointer source, gpointer file, GCancellable *cancellable)
{
  GError *error = NULL;
  ChessTournament *tournament = chess_trf_load (file, &error);

  if (tournament != NULL)
    g_task_return_pointer (task, tournament, (GDestroyNotify) chess_tournament_free);
  else
    g_task_return_error (task, error);
}

static void
replace_answered_cb (GtkWidget *widget, gboolean accepted)
{
  ChessTournamentPage *self = CHESS_TOURNAMENT_PAGE (widget);
  g_autoptr (ChessTournament) tournament = g_steal_pointer (&self->opened);
  g_autoptr (GError) error = NULL;

  if (!accepted)
    return;

  if (tournament == NULL)
    chess_arbiter_begin (self->arbiter);
  else if (!chess_arbiter_import (self->arbiter, g_steal_pointer (&tournament), &error))
    chess_show_error (widget, _ ("Could Not Open the Tournament"), error->message);
}

/* Takes @tournament. With NULL, a new one begins. */
static void
ask_to_replace (ChessTournamentPage *self, ChessTournament *tournament)
{
  ChessQuestion question = {
    _ ("Replace This Tournament?"),
    _ ("Its results are lost, unless you print them or save them as a file first."), _ ("_Replace"),
    .destructive = TRUE
  };

  g_clear_pointer (&self->opened, chess_tournament_free);
  self->opened = tournament;
  if (count_rounds (self) > 0)
    chess_ask (GTK_WIDGET (self), &question, replace_answered_cb);
  else
    replace_answered_cb (GTK_WIDGET (self), TRUE);
}

static void
loaded_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (GtkWidget) page = data;
  g_autoptr (GError) error = NULL;
  g_autoptr (ChessTournament) tournament = g_task_propagate_pointer (G_TASK (result), &error);

  if (gtk_widget_get_root (page) == NULL)
    return;

  if (tournament != NULL)
    ask_to_replace (CHESS_TOURNAMENT_PAGE (page), g_steal_pointer (&tournament));
  else
    chess_show_error (page, _ ("Could Not Open the Tournament"), error->message);
}

static void
import_chosen_cb (GtkWidget *widget, GFile *file)
{
  g_autoptr (GTask) task = g_task_new (NULL, NULL, loaded_cb, g_object_ref (widget));

  g_task_set_task_data (task, g_object_ref (file), g_object_unref);
  g_task_run_in_thread (task, load_worker);
}

static void
import_action (GtkWidget *widget, const char *name, GVariant *unused)
{
  chess_choose_file_to_open (widget, _ ("Tournament"), NULL, import_chosen_cb);
}

static void
begin_action (GtkWidget *widget, const char *name, GVariant *unused)
{
  ask_to_replace (CHESS_TOURNAMENT_PAGE (widget), NULL);
}

static void
chess_tournament_page_dispose (GObject *object)
{
  ChessTournamentPage *self = CHESS_TOURNAMENT_PAGE (object);

  g_clear_pointer (&self->opened, chess_tournament_free);
  g_clear_object (&self->arbiter);
  g_clear_object (&self->meeting);
  g_clear_object (&self->school);

  G_OBJECT_CLASS (chess_tournament_page_parent_class)->dispose (object);
}

static void
chess_tournament_page_class_init (ChessTournamentPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = chess_tournament_page_dispose;

  gtk_widget_class_set_template_from_resource (
      widget_class, "/io/github/ficheall/Ficheall/class/tournament-page.ui");
  gtk_widget_class_bind_template_child (widget_class, ChessTournamentPage, desk);
  gtk_widget_class_bind_template_child (widget_class, ChessTournamentPage, picture);
  gtk_widget_class_bind_template_child (widget_class, ChessTournamentPage, roll);
  gtk_widget_class_bind_template_child (widget_class, ChessTournamentPage, settings);
  gtk_widget_class_bind_template_child (widget_class, ChessTournamentPage, system_row);
  gtk_widget_class_bind_template_child (widget_class, ChessTournamentPage, trouble);
  gtk_widget_class_bind_template_child (widget_class, ChessTournamentPage, advice);
  gtk_widget_class_bind_template_child (widget_class, ChessTournamentPage, remark);
  gtk_widget_class_bind_template_child (widget_class, ChessTournamentPage, next);
  gtk_widget_class_bind_template_child (widget_class, ChessTournamentPage, options);
  gtk_widget_class_bind_template_child (widget_class, ChessTournamentPage, swiss);
  gtk_widget_class_bind_template_child (widget_class, ChessTournamentPage, in_room);
  gtk_widget_class_bind_template_child (widget_class, ChessTournamentPage, rounds);
  gtk_widget_class_bind_template_child (widget_class, ChessTournamentPage, minutes);
  gtk_widget_class_bind_template_child (widget_class, ChessTournamentPage, view);
  gtk_widget_class_bind_template_child (widget_class, ChessTournamentPage, more_button);
  gtk_widget_class_bind_template_child (widget_class, ChessTournamentPage, more_menu);
  gtk_widget_class_bind_template_callback (widget_class, next_cb);
  gtk_widget_class_bind_template_callback (widget_class, roll_cb);
  gtk_widget_class_install_action (widget_class, "tournament.result", "(ii)", result_action);
  gtk_widget_class_install_action (widget_class, "tournament.add-names", NULL, add_names_action);
  gtk_widget_class_install_action (widget_class, "tournament.take-back", NULL, take_back_action);
  gtk_widget_class_install_action (widget_class, "tournament.print", NULL, print_action);
  gtk_widget_class_install_action (widget_class, "tournament.export", NULL, export_action);
  gtk_widget_class_install_action (widget_class, "tournament.import", NULL, import_action);
  gtk_widget_class_install_action (widget_class, "tournament.begin", NULL, begin_action);
}

static void
chess_tournament_page_init (ChessTournamentPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  chess_set_menu_lazily (self->more_button, self->more_menu);
}

GtkWidget *
chess_tournament_page_new_for_teacher (ChessSchool *school, ChessMeeting *meeting)
{
  const GBindingFlags both_ways = G_BINDING_BIDIRECTIONAL | G_BINDING_SYNC_CREATE;
  ChessTournamentPage *self = g_object_new (CHESS_TYPE_TOURNAMENT_PAGE, NULL);
  ChessArbiter *arbiter = g_object_get_data (G_OBJECT (meeting), SERVICE_KEY);

  self->school = g_object_ref (school);
  self->meeting = g_object_ref (meeting);
  self->arbiter = g_object_ref (arbiter);
  adw_bin_set_child (self->view,
                     chess_bulletin_view_new (chess_arbiter_get_bulletin (arbiter), TRUE));
  g_object_bind_property (arbiter, "swiss", self->swiss, "active", both_ways);
  g_object_bind_property (arbiter, "rounds", self->rounds, "value", both_ways);
  g_object_bind_property (arbiter, "in-room", self->in_room, "active", both_ways);
  g_object_bind_property (arbiter, "minutes", self->minutes, "value", both_ways);
  g_signal_connect_object (arbiter, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  update (self);
  return GTK_WIDGET (self);
}

GtkWidget *
chess_tournament_page_new_for_pupil (ChessSchool *school, ChessEnrolment *enrolment)
{
  ChessTournamentPage *self = g_object_new (CHESS_TYPE_TOURNAMENT_PAGE, NULL);

  adw_bin_set_child (self->view,
                     chess_bulletin_view_new (chess_tournament_get_bulletin (enrolment), FALSE));
  return GTK_WIDGET (self);
}

void
chess_tournament_serve_teacher (ChessSchool *school, ChessMeeting *meeting)
{
  g_object_set_data_full (G_OBJECT (meeting), SERVICE_KEY, chess_arbiter_new (meeting),
                          g_object_unref);
}

void
chess_tournament_serve_pupil (ChessSchool *school, ChessEnrolment *enrolment)
{
  g_object_set_data_full (G_OBJECT (enrolment), SERVICE_KEY,
                          chess_tournament_news_follow (enrolment), g_object_unref);
}

ChessBulletin *
chess_tournament_get_bulletin (ChessEnrolment *enrolment)
{
  return g_object_get_data (G_OBJECT (enrolment), SERVICE_KEY);
}
