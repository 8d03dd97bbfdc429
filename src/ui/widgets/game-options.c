#include "ui/widgets/game-options.h"

#include "game/odds.h"
#include "model/ladder.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/screen-reader.h"
#include "ui/widgets/settings.h"
#include "words/fen-text.h"

struct _ChessGameOptions
{
  AdwBin parent_instance;

  AdwComboRow *color_row;
  AdwComboRow *clock_row;
  GtkWidget *minutes_row;
  GtkSpinButton *minutes;
  GtkWidget *increment_row;
  GtkSpinButton *increment;
  AdwComboRow *start_row;
  AdwComboRow *odds_row;
  AdwComboRow *giver_row;
  GtkEditable *fen_row;
  GtkLabel *fault;

  gboolean for_two;
  gboolean chess960; /* how to read the FEN */
};

enum
{
  PROP_FOR_TWO = 1,
};

/* In the order of the rows' items. */
enum
{
  START_STANDARD,
  START_CHESS960,
  START_FEN,
};

static const struct
{
  int minutes, seconds;
} presets[] = { { 0, 0 }, { 30, 0 }, { 15, 10 }, { 10, 0 }, { 5, 0 }, { 3, 2 } };

G_DEFINE_FINAL_TYPE (ChessGameOptions, chess_game_options, ADW_TYPE_BIN)

static gboolean
has_custom_clock (ChessGameOptions *self)
{
  return adw_combo_row_get_selected (self->clock_row) >= G_N_ELEMENTS (presets);
}

static gboolean
read_fen (ChessGameOptions *self, ChessPosition *position)
{
  g_autofree char *fen = chess_extract_fen (gtk_editable_get_text (self->fen_row));
  ChessFenError error;
  gboolean good = chess_position_parse_fen (position, fen, self->chess960, &error);
  g_autofree char *fault = good ? NULL : chess_describe_fen_error (&error, fen);

  gtk_label_set_text (self->fault, good ? "" : fault);
  gtk_widget_set_visible (GTK_WIDGET (self->fault), !good);
  gtk_accessible_update_property (GTK_ACCESSIBLE (gtk_editable_get_delegate (self->fen_row)),
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  gtk_label_get_text (self->fault), -1);
  return good;
}

static void
update_rows (ChessGameOptions *self)
{
  gboolean from_fen = adw_combo_row_get_selected (self->start_row) == START_FEN;
  gboolean odds = self->for_two && adw_combo_row_get_selected (self->start_row) == START_STANDARD;
  ChessPosition position;

  gtk_widget_set_visible (GTK_WIDGET (self->color_row), !self->for_two);
  gtk_widget_set_visible (GTK_WIDGET (self->odds_row), odds);
  gtk_widget_set_visible (GTK_WIDGET (self->giver_row),
                          odds && adw_combo_row_get_selected (self->odds_row) != CHESS_ODDS_NONE);
  gtk_widget_set_visible (self->minutes_row, has_custom_clock (self));
  gtk_widget_set_visible (self->increment_row, has_custom_clock (self));
  gtk_widget_set_visible (GTK_WIDGET (self->fen_row), from_fen);
  gtk_widget_hide (GTK_WIDGET (self->fault));
  if (from_fen && *gtk_editable_get_text (self->fen_row) != '\0')
    read_fen (self, &position);
}

static ChessTimeControl
get_time_control (ChessGameOptions *self)
{
  guint preset = adw_combo_row_get_selected (self->clock_row);

  if (!has_custom_clock (self))
    return (ChessTimeControl){ presets[preset].minutes * 60000, presets[preset].seconds * 1000 };

  gtk_spin_button_update (self->minutes);
  gtk_spin_button_update (self->increment);
  return (ChessTimeControl){ gtk_spin_button_get_value_as_int (self->minutes) * 60000,
                             gtk_spin_button_get_value_as_int (self->increment) * 1000 };
}

static ChessColor
choose_color (ChessGameOptions *self)
{
  guint choice = adw_combo_row_get_selected (self->color_row);

  return choice < CHESS_N_COLORS ? choice : (guint) g_random_int_range (0, CHESS_N_COLORS);
}

static void
chess_game_options_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  ChessGameOptions *self = CHESS_GAME_OPTIONS (object);

  self->for_two = g_value_get_boolean (value);
  update_rows (self);
}

static void
chess_game_options_class_init (ChessGameOptionsClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->set_property = chess_game_options_set_property;

  g_object_class_install_property (
      object_class, PROP_FOR_TWO,
      g_param_spec_boolean ("for-two", NULL, NULL, FALSE,
                            G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));

  gtk_widget_class_set_template_from_resource (
      widget_class, "/io/github/ficheall/Ficheall/widgets/game-options.ui");
  gtk_widget_class_bind_template_child (widget_class, ChessGameOptions, color_row);
  gtk_widget_class_bind_template_child (widget_class, ChessGameOptions, clock_row);
  gtk_widget_class_bind_template_child (widget_class, ChessGameOptions, minutes_row);
  gtk_widget_class_bind_template_child (widget_class, ChessGameOptions, minutes);
  gtk_widget_class_bind_template_child (widget_class, ChessGameOptions, increment_row);
  gtk_widget_class_bind_template_child (widget_class, ChessGameOptions, increment);
  gtk_widget_class_bind_template_child (widget_class, ChessGameOptions, start_row);
  gtk_widget_class_bind_template_child (widget_class, ChessGameOptions, odds_row);
  gtk_widget_class_bind_template_child (widget_class, ChessGameOptions, giver_row);
  gtk_widget_class_bind_template_child (widget_class, ChessGameOptions, fen_row);
  gtk_widget_class_bind_template_child (widget_class, ChessGameOptions, fault);
  gtk_widget_class_bind_template_callback (widget_class, update_rows);
}

static void
chess_game_options_init (ChessGameOptions *self)
{
  GSettings *settings = chess_settings_get ();

  gtk_widget_init_template (GTK_WIDGET (self));
  chess_mend_entry_row (self->fen_row);

  chess_settings_bind_choice ("color", self->color_row);
  chess_settings_bind_choice ("clock", self->clock_row);
  chess_settings_bind_choice ("start", self->start_row);
  g_settings_bind (settings, "custom-minutes", self->minutes, "value", G_SETTINGS_BIND_DEFAULT);
  g_settings_bind (settings, "custom-increment", self->increment, "value", G_SETTINGS_BIND_DEFAULT);
  g_settings_bind (settings, "fen", self->fen_row, "text", G_SETTINGS_BIND_DEFAULT);
  update_rows (self);
}

void
chess_game_options_use_position (ChessGameOptions *self, const ChessPosition *position)
{
  char fen[CHESS_FEN_SIZE];

  g_settings_unbind (self->color_row, "selected");
  g_settings_unbind (self->start_row, "selected");
  g_settings_unbind (self->fen_row, "text");

  self->chess960 = position->setup.chess960;
  adw_combo_row_set_selected (self->color_row, position->setup.turn);
  adw_combo_row_set_selected (self->start_row, START_FEN);
  gtk_editable_set_text (self->fen_row, chess_setup_write_fen (&position->setup, fen));
}

gboolean
chess_game_options_has_own_position (ChessGameOptions *self)
{
  return adw_combo_row_get_selected (self->start_row) == START_FEN;
}

ChessRecord *
chess_game_options_create_record (ChessGameOptions *self, const ChessSeat *opponent)
{
  guint start = adw_combo_row_get_selected (self->start_row);
  ChessPosition position;
  ChessRecord *record;

  if (start == START_STANDARD)
    chess_position_init_odds (&position, adw_combo_row_get_selected (self->odds_row),
                              adw_combo_row_get_selected (self->giver_row));
  else if (start == START_CHESS960)
    chess_position_init_chess960 (&position, g_random_int_range (0, CHESS_N_CHESS960_STARTS));
  else if (!read_fen (self, &position))
    {
      /* The label may be scrolled out of sight. */
      chess_show_toast (GTK_WIDGET (self), gtk_label_get_text (self->fault));
      gtk_widget_grab_focus (GTK_WIDGET (self->fen_row));
      return NULL;
    }

  record = chess_record_new (&position, get_time_control (self));
  chess_seat_copy (&record->seats[chess_color_other (choose_color (self))], opponent);
  if (start == START_FEN && opponent->kind != CHESS_SEAT_HUMAN && !chess_ladder_rates (record))
    chess_record_mark_practice (record);
  return record;
}
