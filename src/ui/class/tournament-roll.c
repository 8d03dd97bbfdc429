#include "ui/class/tournament-roll.h"

#include <glib/gi18n.h>

#include "ui/widgets/dialogs.h"

#define FORM_KEY "chess-form"
#define MAX_HEIGHT 260

/* Its fields are check buttons, with a subject for each. */
typedef struct
{
  ChessArbiter *arbiter;
  GtkWidget *widget, *half_point;
  GtkBox *list;
  GPtrArray *fields;
  GArray *subjects; /* of ChessAttendance */
} Form;

static void
clear_subject (gpointer subject)
{
  g_clear_object (&((ChessAttendance *) subject)->pupil);
}

static void
form_free (gpointer data)
{
  Form *form = data;

  g_object_unref (form->arbiter);
  g_ptr_array_unref (form->fields);
  g_array_unref (form->subjects);
  g_free (form);
}

/* It belongs to its widget. */
static Form *
form_new (ChessArbiter *arbiter)
{
  Form *form = g_new0 (Form, 1);

  form->arbiter = g_object_ref (arbiter);
  form->fields = g_ptr_array_new ();
  form->subjects = g_array_new (FALSE, FALSE, sizeof (ChessAttendance));
  g_array_set_clear_func (form->subjects, clear_subject);
  form->list = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 4));
  form->widget = gtk_box_new (GTK_ORIENTATION_VERTICAL, 12);
  gtk_box_append (GTK_BOX (form->widget),
                  g_object_new (GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy", GTK_POLICY_NEVER,
                                "overlay-scrolling", FALSE, "propagate-natural-height", TRUE,
                                "max-content-height", MAX_HEIGHT, "child",
                                g_object_new (GTK_TYPE_VIEWPORT, "scroll-to-focus", TRUE, "child",
                                              form->list, NULL),
                                NULL));
  g_object_set_data_full (G_OBJECT (form->widget), FORM_KEY, form, form_free);
  return form;
}

static void
add_field (Form *form, GtkWidget *field, ChessAttendance subject)
{
  gtk_box_append (form->list, field);
  g_ptr_array_add (form->fields, field);
  g_array_append_val (form->subjects, subject);
}

static GtkWidget *
create_label (const char *text)
{
  return g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "wrap", TRUE, "wrap-mode",
                       PANGO_WRAP_WORD_CHAR, NULL);
}

static GtkWidget *
create_check (const char *text, gboolean active)
{
  GtkWidget *check =
      g_object_new (GTK_TYPE_CHECK_BUTTON, "child", create_label (text), "active", active, NULL);

  gtk_accessible_update_property (GTK_ACCESSIBLE (check), GTK_ACCESSIBLE_PROPERTY_LABEL, text, -1);
  return check;
}

static void
players_chosen_cb (GtkWidget *owner, GtkWidget *widget)
{
  Form *form = g_object_get_data (G_OBJECT (widget), FORM_KEY);
  gboolean half =
      form->half_point != NULL && gtk_check_button_get_active (GTK_CHECK_BUTTON (form->half_point));
  g_autoptr (GArray) roll = g_array_new (FALSE, FALSE, sizeof (ChessAttendance));

  for (guint i = 0; i < form->fields->len; i++)
    {
      ChessAttendance subject = g_array_index (form->subjects, ChessAttendance, i);

      if (!gtk_check_button_get_active (form->fields->pdata[i]))
        subject.bye = half ? CHESS_ROUND_HALF_BYE : CHESS_ROUND_ZERO_BYE;
      if (subject.number != 0 || subject.bye == CHESS_ROUND_NONE)
        g_array_append_val (roll, subject);
    }
  chess_arbiter_take_roll (form->arbiter, (ChessAttendance *) (gpointer) roll->data, roll->len);
}

void
chess_ask_for_players (GtkWidget *owner, ChessArbiter *arbiter, ChessMeeting *meeting)
{
  const ChessTournamentState *state = chess_arbiter_get_state (arbiter);
  GListModel *pupils = chess_class_get_pupils (chess_meeting_get_class (meeting));
  int round = chess_tournament_count_rounds (state->tournament);
  Form *form = form_new (arbiter);
  ChessQuestion question = { _ ("Who Plays?"),
                             _ ("Tick those who are here. Anyone can join a later round."),
                             _ ("_Done") };
  gboolean half = FALSE;

  for (guint i = 0; i < state->tournament->entrants->len; i++)
    {
      const ChessEntrant *entrant = state->tournament->entrants->pdata[i];
      ChessRoundResult bye = entrant->rounds[round].result;

      half |= bye == CHESS_ROUND_HALF_BYE;
      add_field (form, create_check (entrant->name, bye == CHESS_ROUND_NONE),
                 (ChessAttendance){ entrant->number });
    }
  for (guint i = 0; i < g_list_model_get_n_items (pupils); i++)
    {
      g_autoptr (ChessPupil) pupil = g_list_model_get_item (pupils, i);

      if (chess_tournament_state_find_number (state, pupil) == 0)
        add_field (form, create_check (chess_pupil_get_name (pupil), FALSE),
                   (ChessAttendance){ .pupil = g_object_ref (pupil) });
    }
  if (round > 0 && state->tournament->system == CHESS_TOURNAMENT_SWISS)
    {
      form->half_point = create_check (_ ("Give half a point to those who are away"), half);
      gtk_box_append (GTK_BOX (form->widget), gtk_separator_new (GTK_ORIENTATION_HORIZONTAL));
      gtk_box_append (GTK_BOX (form->widget), form->half_point);
    }
  chess_ask_with_form (owner, &question, form->widget, players_chosen_cb);
}
