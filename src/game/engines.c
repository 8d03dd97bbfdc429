#include "game/engines.h"

#include "game/uci-player.h"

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
chess_engines_list (GSettings *settings)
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

  g_settings_get (settings, "engines", "a{ss}", &added);
  while (g_variant_iter_next (added, "{&s&s}", &program, &name))
    append (seats, program, name);
  return seats;
}

gboolean
chess_engines_is_added (GSettings *settings, const ChessSeat *seat)
{
  g_autoptr (GVariant) added = g_settings_get_value (settings, "engines");

  return seat->program != NULL && g_variant_lookup (added, seat->program, "&s", NULL);
}

/* A NULL @name removes it. */
static void
set_added (GSettings *settings, const char *program, const char *name)
{
  g_autoptr (GVariantIter) added = NULL;
  const char *other, *other_name;
  GVariantBuilder builder;

  g_variant_builder_init (&builder, G_VARIANT_TYPE ("a{ss}"));
  g_settings_get (settings, "engines", "a{ss}", &added);
  while (g_variant_iter_next (added, "{&s&s}", &other, &other_name))
    if (!g_str_equal (other, program))
      g_variant_builder_add (&builder, "{ss}", other, other_name);
  if (name != NULL)
    g_variant_builder_add (&builder, "{ss}", program, name);
  g_settings_set (settings, "engines", "a{ss}", &builder);
}

/* @player has to outlive the signal that it is emitting. */
static void
end_probe (ChessUciPlayer *player, GTask *task)
{
  g_signal_handlers_disconnect_by_data (player, task);
  g_idle_add_once (g_object_unref, player);
}

static void
probe_failed_cb (ChessUciPlayer *player, const char *message, gpointer data)
{
  g_autoptr (GTask) task = data;

  end_probe (player, task);
  g_task_return_new_error (task, G_IO_ERROR, G_IO_ERROR_FAILED, "%s", message);
}

static void
probe_ready_cb (ChessUciPlayer *player, gpointer data)
{
  g_autoptr (GTask) task = data;
  GSettings *settings = g_task_get_source_object (task);
  char *program = g_task_get_task_data (task);
  g_autofree char *file_name = g_path_get_basename (program);
  g_autofree char *id = chess_seat_dup_id (&(ChessSeat){ CHESS_SEAT_ENGINE, .program = program });
  const char *name = chess_uci_player_get_name (player);

  end_probe (player, task);
  set_added (settings, program, name != NULL ? name : file_name);
  g_settings_set_string (settings, "opponent", id);
  g_task_return_boolean (task, TRUE);
}

void
chess_engines_add_async (GSettings *settings,
                         const char *program,
                         GAsyncReadyCallback callback,
                         gpointer user_data)
{
  GTask *task = g_task_new (settings, NULL, callback, user_data);
  ChessPlayer *player = chess_uci_player_new (program, CHESS_UCI_PATIENCE);

  g_task_set_source_tag (task, chess_engines_add_async);
  g_task_set_task_data (task, g_utf8_make_valid (program, -1), g_free);
  g_signal_connect (player, "ready", G_CALLBACK (probe_ready_cb), task);
  g_signal_connect (player, "failed", G_CALLBACK (probe_failed_cb), task);
  chess_uci_player_start (CHESS_UCI_PLAYER (player));
}

gboolean
chess_engines_add_finish (GSettings *settings, GAsyncResult *result, GError **error)
{
  g_return_val_if_fail (g_task_is_valid (result, settings), FALSE);

  return g_task_propagate_boolean (G_TASK (result), error);
}

void
chess_engines_remove (GSettings *settings, const ChessSeat *seat)
{
  set_added (settings, seat->program, NULL);
  g_settings_reset (settings, "opponent");
}
