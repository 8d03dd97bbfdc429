/* Offers only the clocks that Lichess allows for each kind of search. */

#include "ui/online/search-form.h"

#include <glib/gi18n.h>

#include "lichess/terms.h"
#include "ui/widgets/screen-reader.h"

#define MINUTE G_GINT64_CONSTANT (60000)
#define SECOND G_GINT64_CONSTANT (1000)

struct _ChessOnlineSearchForm
{
  AdwBin parent_instance;

  GtkToggleButton *friend_button;
  GtkWidget *name_row;
  AdwComboRow *clock_row;
  GtkSwitch *rated;
  GtkButton *start_button;
};

G_DEFINE_FINAL_TYPE (ChessOnlineSearchForm, chess_online_search_form, ADW_TYPE_BIN)

static guint submitted_signal;

/* Those that can be sought come first. */
static const ChessLichessTerms clocks[] = {
  { .control = { 15 * MINUTE, 10 * SECOND } },
  { .control = { 30 * MINUTE, 20 * SECOND } },
  { .control = { 30 * MINUTE, 0 } },
  { .control = { 10 * MINUTE, 5 * SECOND } },
  { .control = { 10 * MINUTE, 0 } },
  { .control = { 5 * MINUTE, 3 * SECOND } },
  { .control = { 3 * MINUTE, 2 * SECOND } },
  { .days = 1 },
  { .days = 3 },
  { .days = 7 },
};

static char *
dup_friend (ChessOnlineSearchForm *self)
{
  if (!gtk_toggle_button_get_active (self->friend_button))
    return NULL;
  return g_strstrip (g_strdup (gtk_editable_get_text (GTK_EDITABLE (self->name_row))));
}

static void
name_changed_cb (ChessOnlineSearchForm *self)
{
  g_autofree char *name = dup_friend (self);

  gtk_widget_set_sensitive (GTK_WIDGET (self->start_button), name == NULL || *name != '\0');
}

static void
kind_changed_cb (ChessOnlineSearchForm *self)
{
  gboolean friend = gtk_toggle_button_get_active (self->friend_button);
  g_autoptr (GtkStringList) names = gtk_string_list_new (NULL);
  guint selected = adw_combo_row_get_selected (self->clock_row);

  for (gsize i = 0; i < G_N_ELEMENTS (clocks); i++)
    if (friend || chess_lichess_terms_allow_seek (&clocks[i]))
      gtk_string_list_take (names, chess_lichess_terms_describe_clock (&clocks[i]));
  adw_combo_row_set_model (self->clock_row, G_LIST_MODEL (names));
  if (selected < g_list_model_get_n_items (G_LIST_MODEL (names)))
    adw_combo_row_set_selected (self->clock_row, selected);

  gtk_button_set_label (self->start_button, friend ? _ ("Send Challenge") : _ ("Find an Opponent"));
  gtk_widget_set_visible (self->name_row, friend);
  if (friend)
    gtk_widget_grab_focus (self->name_row);
  name_changed_cb (self);
}

static void
start_cb (ChessOnlineSearchForm *self)
{
  ChessLichessTerms terms = clocks[adw_combo_row_get_selected (self->clock_row)];
  g_autofree char *name = dup_friend (self);

  terms.rated = gtk_switch_get_active (self->rated);
  if (g_strcmp0 (name, "") != 0)
    g_signal_emit (self, submitted_signal, 0, name, &terms);
}

static void
chess_online_search_form_class_init (ChessOnlineSearchFormClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  submitted_signal = g_signal_new ("submitted", CHESS_TYPE_ONLINE_SEARCH_FORM, G_SIGNAL_RUN_LAST, 0,
                                   NULL, NULL, NULL, G_TYPE_NONE, 2, G_TYPE_STRING, G_TYPE_POINTER);

  gtk_widget_class_set_template_from_resource (
      widget_class, "/io/github/ficheall/Ficheall/online/search-form.ui");
  gtk_widget_class_bind_template_child (widget_class, ChessOnlineSearchForm, friend_button);
  gtk_widget_class_bind_template_child (widget_class, ChessOnlineSearchForm, name_row);
  gtk_widget_class_bind_template_child (widget_class, ChessOnlineSearchForm, clock_row);
  gtk_widget_class_bind_template_child (widget_class, ChessOnlineSearchForm, rated);
  gtk_widget_class_bind_template_child (widget_class, ChessOnlineSearchForm, start_button);
  gtk_widget_class_bind_template_callback (widget_class, kind_changed_cb);
  gtk_widget_class_bind_template_callback (widget_class, name_changed_cb);
  gtk_widget_class_bind_template_callback (widget_class, start_cb);
}

static void
chess_online_search_form_init (ChessOnlineSearchForm *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  chess_mend_entry_row (self->name_row);
  kind_changed_cb (self);
}
