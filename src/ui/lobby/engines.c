#include "ui/lobby/engines.h"

#include <glib/gi18n.h>

#include "game/uci-player.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/settings.h"

static const struct
{
  const char *command, *name;
} known[] = {
  { "stockfish", "Stockfish" },     { "fairy-stockfish", "Fairy-Stockfish" },
  { "ethereal-chess", "Ethereal" }, { "gnuchess", "GNU Chess" },
  { "toga2", "Toga II" },           { "fruit", "Fruit" },
  { "glaurung", "Glaurung" },       { "lc0", "Leela Chess Zero" },
};

/* Debian keeps games in a folder that is often not on the PATH. */
static char *
find_program (const char *command)
{
  g_autofree char *among_games = g_build_filename ("/usr/games", command, NULL);
  char *program = g_find_program_in_path (command);

  return program != NULL ? program : g_find_program_in_path (among_games);
}

static void
append (GArray *seats, const char *program, const char *name)
{
  ChessSeat seat = { CHESS_SEAT_ENGINE };

  for (guint i = 0; i < seats->len; i++)
    if (g_str_equal (g_array_index (seats, ChessSeat, i).program, program))
      return;

  seat.program = g_strdup (program);
  seat.name = g_strdup (name);
  g_array_append_val (seats, seat);
}

GArray *
chess_engines_list (void)
{
  GArray *seats = g_array_new (FALSE, FALSE, sizeof (ChessSeat));
  g_autoptr (GVariantIter) added = NULL;
  const char *program, *name;

  g_array_set_clear_func (seats, (GDestroyNotify) chess_seat_clear);
  for (gsize i = 0; i < G_N_ELEMENTS (known); i++)
    {
      g_autofree char *found = find_program (known[i].command);

      if (found != NULL)
        append (seats, found, known[i].name);
    }

  g_settings_get (chess_settings_get (), "engines", "a{ss}", &added);
  while (g_variant_iter_next (added, "{&s&s}", &program, &name))
    append (seats, program, name);
  return seats;
}

gboolean
chess_engines_is_added (const ChessSeat *seat)
{
  g_autoptr (GVariant) added = g_settings_get_value (chess_settings_get (), "engines");

  return seat->program != NULL && g_variant_lookup (added, seat->program, "&s", NULL);
}

/* A NULL @name removes it. */
static void
set_added (const char *program, const char *name)
{
  g_autoptr (GVariantIter) added = NULL;
  const char *other, *other_name;
  GVariantBuilder builder;

  g_variant_builder_init (&builder, G_VARIANT_TYPE ("a{ss}"));
  g_settings_get (chess_settings_get (), "engines", "a{ss}", &added);
  while (g_variant_iter_next (added, "{&s&s}", &other, &other_name))
    if (!g_str_equal (other, program))
      g_variant_builder_add (&builder, "{ss}", other, other_name);
  if (name != NULL)
    g_variant_builder_add (&builder, "{ss}", program, name);
  g_settings_set (chess_settings_get (), "engines", "a{ss}", &builder);
}

static void
trial_failed_cb (GtkWidget *owner, const char *message)
{
  chess_show_error (owner, _ ("That Is Not a UCI Chess Engine"), message);
}

static void
trial_passed_cb (ChessUciPlayer *player, const char *program)
{
  g_autofree char *file_name = g_path_get_basename (program);
  g_autofree char *id =
      chess_seat_dup_id (&(ChessSeat){ CHESS_SEAT_ENGINE, .program = (char *) program });
  const char *name = chess_uci_player_get_name (player);

  set_added (program, name != NULL ? name : file_name);
  g_settings_set_string (chess_settings_get (), "opponent", id);
}

static void
program_chosen_cb (GtkWidget *owner, GFile *file)
{
  char *program =
      g_utf8_make_valid (g_file_peek_path (file) != NULL ? g_file_peek_path (file) : "", -1);
  ChessPlayer *trial = chess_uci_player_new (program, CHESS_UCI_PATIENCE);

  g_object_set_data_full (G_OBJECT (owner), "engine-trial", trial, g_object_unref);
  g_object_set_data_full (G_OBJECT (trial), "program", program, g_free);
  g_signal_connect (trial, "ready", G_CALLBACK (trial_passed_cb), program);
  g_signal_connect_object (trial, "failed", G_CALLBACK (trial_failed_cb), owner, G_CONNECT_SWAPPED);
  chess_uci_player_start (CHESS_UCI_PLAYER (trial));
}

void
chess_engines_add (GtkWidget *owner)
{
  chess_choose_file_to_open (owner, _ ("Choose a UCI Chess Engine"), NULL, program_chosen_cb);
}

void
chess_engines_remove (const ChessSeat *seat)
{
  set_added (seat->program, NULL);
  g_settings_reset (chess_settings_get (), "opponent");
}
