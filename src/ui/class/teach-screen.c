#include "ui/class/teach-screen.h"

#include <glib/gi18n.h>

#include "ui/class/teach-choices.h"
#include "ui/class/teach-present.h"
#include "ui/widgets/screens.h"
#include "ui/widgets/style.h"
#include "ui/widgets/tool-button.h"

struct _ChessTeachScreen
{
  AdwBin parent_instance;

  ChessStage stage;
  GtkWidget *answers, *ask, *reveal;
  GtkButton *next;
  GtkLabel *count;
  GtkProgressBar *progress;
  GtkListBox *tallies;

  ChessLectern *lectern;
  ChessSlide slide;
  guint close_id;
};

G_DEFINE_FINAL_TYPE (ChessTeachScreen, chess_teach_screen, ADW_TYPE_BIN)

enum
{
  PROP_LECTERN = 1,
};

static gboolean
is_showing (ChessTeachScreen *self)
{
  return self->lectern != NULL && chess_lectern_get_slide (self->lectern) != NULL;
}

static void
update_answers (ChessTeachScreen *self, ChessPoll *poll)
{
  guint count = chess_poll_count_answers (poll);
  guint audience = chess_lectern_count_audience (self->lectern);
  g_autofree char *text = g_strdup_printf (_ ("Answers: %u of %u"), count, audience);
  g_autoptr (GArray) marks = chess_poll_dup_marks (poll);

  gtk_label_set_text (self->count, text);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->reveal),
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, text, -1);
  gtk_progress_bar_set_fraction (self->progress, (double) count / MAX (audience, 1));
  gtk_widget_set_visible (GTK_WIDGET (self->tallies), count > 0);
  if (self->slide.question != 0)
    chess_presenter_set_marks (self->stage.presenter, CHESS_LAYER_ADVICE, marks);
}

static void
update_actions (ChessTeachScreen *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  ChessLectern *lectern = self->lectern;
  GtkWidget *focus = gtk_root_get_focus (gtk_widget_get_root (widget));
  ChessLecternCue cue = chess_lectern_get_cue (lectern);
  gboolean asking = self->slide.question != 0;

  gtk_widget_action_set_enabled (widget, "teach.back", chess_lectern_can_go_back (lectern));
  gtk_widget_action_set_enabled (widget, "teach.next", chess_lectern_can_go_on (lectern));
  gtk_widget_action_set_enabled (widget, "teach.ask", chess_lectern_can_ask (lectern));
  gtk_widget_action_set_enabled (widget, "teach.reveal", chess_lectern_can_reveal (lectern));
  gtk_widget_set_visible (self->ask, !asking);
  gtk_widget_set_visible (self->reveal, cue == CHESS_CUE_REVEAL);
  chess_set_css_class (self->ask, "suggested-action", cue == CHESS_CUE_ASK);
  chess_set_css_class (self->next, "suggested-action", cue == CHESS_CUE_GO_ON);
  gtk_button_set_has_frame (self->next, cue == CHESS_CUE_GO_ON);

  /* Show Answer says how many have answered. Otherwise the board says what has happened. */
  if (focus == NULL || !gtk_widget_is_ancestor (focus, widget) ||
      (gtk_widget_is_visible (focus) && gtk_widget_is_sensitive (focus)))
    return;
  if (!asking || !gtk_widget_grab_focus (self->reveal))
    gtk_widget_grab_focus (widget);
}

/* The presenter has the host's own marks in a layer of their own, where they can be rubbed out. */
static void
present (ChessTeachScreen *self, const ChessSlide *before)
{
  const GArray *drawing = chess_lectern_get_drawing (self->lectern);
  ChessPoll *poll = chess_lectern_get_poll (self->lectern);

  self->slide = *chess_lectern_get_slide (self->lectern);
  self->slide.n_marks -= MIN (drawing->len, self->slide.n_marks);
  chess_stage_present (&self->stage, &self->slide, before,
                       chess_lectern_get_puzzles (self->lectern));
  chess_presenter_set_marks (self->stage.presenter, CHESS_LAYER_USER, drawing);
  if (poll != NULL)
    update_answers (self, poll);
  update_actions (self);
}

static void
changed_cb (ChessTeachScreen *self)
{
  ChessSlide before = self->slide;

  /* Under a study board, it would only repeat that board's sounds. */
  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    present (self, &before);
}

static void
close_cb (gpointer data)
{
  ChessTeachScreen *self = data;

  self->close_id = 0;
  if (!is_showing (self) && gtk_widget_get_mapped (GTK_WIDGET (self)))
    chess_pop_screen (GTK_WIDGET (self));
}

/* Later, as this can come from one of its own buttons, or while it is being mapped. */
static void
showing_cb (ChessTeachScreen *self)
{
  gtk_widget_set_sensitive (GTK_WIDGET (self), is_showing (self));
  if (!is_showing (self) && self->close_id == 0)
    self->close_id = g_idle_add_once (close_cb, self);
}

static void
tally_activated_cb (ChessTeachScreen *self, GtkListBoxRow *row)
{
  g_autoptr (ChessTally) tally = g_list_model_get_item (
      G_LIST_MODEL (chess_lectern_get_poll (self->lectern)), gtk_list_box_row_get_index (row));

  chess_lectern_try_answer (self->lectern, chess_tally_get_move (tally));
}

static gboolean
has_text (GBinding *binding, const GValue *text, GValue *result, gpointer unused)
{
  g_value_set_boolean (result, *g_value_get_string (text) != '\0');
  return TRUE;
}

static GtkWidget *
create_tally_row (gpointer tally, gpointer unused)
{
  static const char *const texts[] = { "title", "names", "count", "remark" };
  g_autoptr (GtkBuilder) builder =
      gtk_builder_new_from_resource ("/io/github/ficheall/Ficheall/class/teach-tally.ui");

  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++)
    g_object_bind_property (tally, texts[i], gtk_builder_get_object (builder, texts[i]), "label",
                            G_BINDING_SYNC_CREATE);
  g_object_bind_property_full (tally, "remark", gtk_builder_get_object (builder, "remark"),
                               "visible", G_BINDING_SYNC_CREATE, has_text, NULL, NULL, NULL);
  g_object_bind_property (tally, "right", gtk_builder_get_object (builder, "right"), "visible",
                          G_BINDING_SYNC_CREATE);
  return g_object_ref (GTK_WIDGET (gtk_builder_get_object (builder, "row")));
}

static void
poll_changed_cb (ChessTeachScreen *self)
{
  ChessPoll *poll = chess_lectern_get_poll (self->lectern);

  gtk_list_box_bind_model (self->tallies, G_LIST_MODEL (poll),
                           poll != NULL ? create_tally_row : NULL, NULL, NULL);
  gtk_widget_set_visible (self->answers, poll != NULL);
}

static void
moved_cb (ChessTeachScreen *self, guint move)
{
  chess_lectern_play (self->lectern, move);
}

static void
drawn_cb (ChessTeachScreen *self, const GArray *marks)
{
  chess_lectern_draw (self->lectern, marks);
}

#define DEFINE_ACTION(verb)                                                                        \
  static void verb##_action (GtkWidget *widget, const char *name, GVariant *parameter)             \
  {                                                                                                \
    if (is_showing (CHESS_TEACH_SCREEN (widget)))                                                  \
      chess_lectern_##verb (CHESS_TEACH_SCREEN (widget)->lectern);                                 \
  }

/* clang-format off */
DEFINE_ACTION (go_back)
DEFINE_ACTION (go_on)
DEFINE_ACTION (flip)
DEFINE_ACTION (ask)
DEFINE_ACTION (reveal)
DEFINE_ACTION (put_away)
/* clang-format on */

static void
chess_teach_screen_map (GtkWidget *widget)
{
  ChessTeachScreen *self = CHESS_TEACH_SCREEN (widget);

  GTK_WIDGET_CLASS (chess_teach_screen_parent_class)->map (widget);
  showing_cb (self);
  if (is_showing (self))
    present (self, NULL);
}

static gboolean
chess_teach_screen_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (
      GTK_WIDGET (chess_presenter_get_board (CHESS_TEACH_SCREEN (widget)->stage.presenter)));
}

static void
chess_teach_screen_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_object (value, CHESS_TEACH_SCREEN (object)->lectern);
}

static void
chess_teach_screen_dispose (GObject *object)
{
  ChessTeachScreen *self = CHESS_TEACH_SCREEN (object);

  g_clear_handle_id (&self->close_id, g_source_remove);
  if (self->lectern != NULL)
    g_signal_handlers_disconnect_by_data (self->lectern, self);
  g_clear_object (&self->lectern);

  G_OBJECT_CLASS (chess_teach_screen_parent_class)->dispose (object);
}

static void
chess_teach_screen_class_init (ChessTeachScreenClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->get_property = chess_teach_screen_get_property;
  object_class->dispose = chess_teach_screen_dispose;
  widget_class->map = chess_teach_screen_map;
  widget_class->grab_focus = chess_teach_screen_grab_focus;

  g_object_class_install_property (object_class, PROP_LECTERN,
                                   g_param_spec_object ("lectern", NULL, NULL, CHESS_TYPE_LECTERN,
                                                        G_PARAM_READABLE | G_PARAM_STATIC_STRINGS));

  chess_teach_install_choices (widget_class);
  gtk_widget_class_install_action (widget_class, "teach.back", NULL, go_back_action);
  gtk_widget_class_install_action (widget_class, "teach.next", NULL, go_on_action);
  gtk_widget_class_install_action (widget_class, "teach.flip", NULL, flip_action);
  gtk_widget_class_install_action (widget_class, "teach.ask", NULL, ask_action);
  gtk_widget_class_install_action (widget_class, "teach.reveal", NULL, reveal_action);
  gtk_widget_class_install_action (widget_class, "teach.put-away", NULL, put_away_action);

  /* The keys that a presenter's remote control sends. */
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Page_Up, 0, "teach.back", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Page_Down, 0, "teach.next", NULL);

  g_type_ensure (CHESS_TYPE_TOOL_BUTTON);
  chess_stage_set_template (widget_class, "/io/github/ficheall/Ficheall/class/teach-screen.ui",
                            G_STRUCT_OFFSET (ChessTeachScreen, stage));
  gtk_widget_class_bind_template_child (widget_class, ChessTeachScreen, answers);
  gtk_widget_class_bind_template_child (widget_class, ChessTeachScreen, ask);
  gtk_widget_class_bind_template_child (widget_class, ChessTeachScreen, reveal);
  gtk_widget_class_bind_template_child (widget_class, ChessTeachScreen, next);
  gtk_widget_class_bind_template_child (widget_class, ChessTeachScreen, count);
  gtk_widget_class_bind_template_child (widget_class, ChessTeachScreen, progress);
  gtk_widget_class_bind_template_child (widget_class, ChessTeachScreen, tallies);
  gtk_widget_class_bind_template_callback (widget_class, moved_cb);
  gtk_widget_class_bind_template_callback (widget_class, drawn_cb);
  gtk_widget_class_bind_template_callback (widget_class, tally_activated_cb);
}

static void
chess_teach_screen_init (ChessTeachScreen *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  chess_presenter_keep_drawings (self->stage.presenter);
}

void
chess_teach_screen_open (GtkWidget *from, ChessLectern *lectern)
{
  ChessTeachScreen *self;

  if (chess_lectern_get_slide (lectern) == NULL)
    chess_lectern_show_start (lectern);
  if (CHESS_IS_TEACH_SCREEN (from) || chess_lectern_get_slide (lectern) == NULL)
    return;

  self = g_object_new (CHESS_TYPE_TEACH_SCREEN, NULL);
  self->lectern = g_object_ref (lectern);
  g_signal_connect_swapped (lectern, "changed", G_CALLBACK (changed_cb), self);
  g_signal_connect_swapped (lectern, "notify::poll", G_CALLBACK (poll_changed_cb), self);
  g_signal_connect_swapped (lectern, "notify::showing", G_CALLBACK (showing_cb), self);
  poll_changed_cb (self);
  chess_push_screen (from, GTK_WIDGET (self), _ ("Teach"));
}
