/* ficheall-cli pair and standings: the next round of a TRF file, and its table. */

#include <glib/gi18n.h>

#include "cli/command.h"
#include "tournament/pairing.h"
#include "tournament/standings.h"
#include "tournament/trf.h"

typedef gboolean (*PrintFunc) (const ChessTournament *tournament, GError **error);

static void
add_number (JsonBuilder *builder, const char *name, double value)
{
  json_builder_set_member_name (builder, name);
  if (value == (int) value)
    json_builder_add_int_value (builder, (int) value);
  else
    json_builder_add_double_value (builder, value);
}

static gboolean
print_pairings (const ChessTournament *tournament, GError **error)
{
  ChessPairingRelaxed relaxed;
  g_autoptr (GArray) pairings = chess_tournament_pair (tournament, &relaxed, error);

  if (pairings == NULL)
    return FALSE;

  for (guint i = 0; i < pairings->len; i++)
    {
      g_autoptr (JsonBuilder) builder = json_builder_new ();

      json_builder_begin_object (builder);
      add_number (builder, "white", g_array_index (pairings, ChessPairing, i).white);
      add_number (builder, "black", g_array_index (pairings, ChessPairing, i).black);
      json_builder_end_object (builder);
      chess_cli_print_json (builder);
    }
  for (guint flag = 1; flag <= relaxed; flag <<= 1)
    if (relaxed & flag)
      g_printerr ("%s\n", chess_pairing_describe_relaxed (flag));
  return TRUE;
}

static gboolean
print_standings (const ChessTournament *tournament, GError **error)
{
  g_autoptr (GArray) standings = chess_tournament_list_standings (tournament);

  for (guint i = 0; i < standings->len; i++)
    {
      const ChessTournamentStanding *standing =
          &g_array_index (standings, ChessTournamentStanding, i);
      g_autoptr (JsonBuilder) builder = json_builder_new ();

      json_builder_begin_object (builder);
      add_number (builder, "number", standing->entrant->number);
      add_number (builder, "points", standing->points);
      add_number (builder, "buchholz_cut1", standing->buchholz_cut1);
      add_number (builder, "buchholz", standing->buchholz);
      add_number (builder, "sonneborn_berger", standing->sonneborn_berger);
      add_number (builder, "place", standing->place);
      chess_cli_add_string (builder, "name", standing->entrant->name);
      json_builder_end_object (builder);
      chess_cli_print_json (builder);
    }
  return TRUE;
}

static ChessExit
run (int argc, char **argv, PrintFunc print)
{
  ChessExit status = chess_cli_parse (&argc, &argv, "FILE.trf", NULL, NULL);
  g_autoptr (ChessTournament) tournament = NULL;
  g_autoptr (GError) error = NULL;
  g_autoptr (GFile) file = NULL;
  g_autofree char *name = NULL;

  if (status != CHESS_EXIT_DONE)
    return status;
  if (argc != 2)
    return chess_cli_fail (CHESS_EXIT_BAD_USAGE, _ ("Give one tournament file."));

  file = chess_cli_new_input_file (argv[1]);
  tournament = chess_trf_load (file, &error);
  if (tournament != NULL && print (tournament, &error))
    return CHESS_EXIT_DONE;
  name = g_filename_display_name (argv[1]);
  return chess_cli_fail (CHESS_EXIT_BAD_INPUT, "%s: %s", name, error->message);
}

ChessExit
chess_cli_pair (int argc, char **argv)
{
  return run (argc, argv, print_pairings);
}

ChessExit
chess_cli_standings (int argc, char **argv)
{
  return run (argc, argv, print_standings);
}
