/* Fits the evaluation's weights to Stockfish's opinion of calm positions from real games.
 *
 *   fit-weights label FOLDER PART PARTS > LABELS    scores the positions of one part of the games
 *   fit-weights fit LABELS... > weights.inc */

#include <math.h>
#include <stdio.h>

#include "core/fen.h"
#include "engine/evaluate.h"
#include "engine/exchange.h"
#include "engine/search.h"
#include "games.h"
#include "peer.h"

#define CENTIPAWNS_PER_LOGIT 280.0
#define N_STEPS 4000
#define BATCH_SIZE 4096

/* Draws rare terms towards their starting value. */
#define PULL 4e-10

/* Larger errors are mostly tactics, which no term can explain, so they weigh no more than this. */
#define MAX_ERROR 0.05

typedef struct
{
  int16_t term, count;
} Count;

typedef struct
{
  guint first, end; /* in the array of counts */
  float shares[2];  /* of the middle game and the ending */
  float chance;
} Sample;

typedef struct
{
  GArray *samples, *counts;
  double start[CHESS_N_TERMS][2], weights[CHESS_N_TERMS][2];
  double gradient[CHESS_N_TERMS][2], mean[CHESS_N_TERMS][2], square[CHESS_N_TERMS][2];
} Fit;

static bool
is_calm (const ChessSetup *setup)
{
  ChessMoveList captures;

  chess_setup_list_captures (setup, &captures);
  for (int i = 0; i < captures.count; i++)
    if (chess_exchange_move (setup, captures.moves[i]) > 0)
      return false;
  return !chess_setup_checkers (setup) && chess_setup_count_moves (setup) > 0;
}

/* Asks for the static evaluation: a shallow search's score is further from a deep one's. */
static void
label_position (Peer *stockfish, const ChessSetup *setup)
{
  char fen[CHESS_FEN_SIZE];

  peer_send (stockfish, "position fen %s\neval", chess_setup_write_fen (setup, fen));
  printf ("%.0f %s\n", 100 * g_ascii_strtod (peer_await (stockfish, "Final evaluation"), NULL),
          fen);
}

/* A search meets many moves that nobody would play, so some positions stray from the game. */
static void
stray (ChessSetup *setup, GRand *random)
{
  ChessMoveList moves;

  for (int plies = g_rand_int_range (random, 0, 4); plies > 0; plies--)
    {
      chess_setup_list_moves (setup, &moves);
      if (moves.count > 0)
        chess_setup_play (setup, moves.moves[g_rand_int_range (random, 0, moves.count)]);
    }
}

/* Most games end early, so endings are made by taking off pieces in pairs. */
static void
simplify (ChessSetup *setup, GRand *random)
{
  for (ChessRole role = CHESS_KNIGHT; role <= CHESS_QUEEN; role++)
    while (chess_setup_pieces (setup, CHESS_WHITE, role) &&
           chess_setup_pieces (setup, CHESS_BLACK, role) && g_rand_int_range (random, 0, 4) > 0)
      for (ChessColor color = CHESS_WHITE; color <= CHESS_BLACK; color++)
        chess_setup_put (setup, chess_bitboard_first (chess_setup_pieces (setup, color, role)),
                         color, CHESS_NO_ROLE);
}

static void
label_variants (Peer *stockfish, const ChessSetup *played, GRand *random)
{
  ChessSetup setup = *played;
  ChessPosition ending;

  stray (&setup, random);
  if (is_calm (&setup))
    label_position (stockfish, &setup);

  setup = *played;
  simplify (&setup, random);
  if (played->move_number > 22 && chess_position_from_setup (&ending, &setup, NULL))
    {
      stray (&setup, random);
      if (is_calm (&setup))
        label_position (stockfish, &setup);
    }
}

static int
label (const char *folder, guint part, guint n_parts)
{
  g_autoptr (GPtrArray) games = games_load (folder);
  g_autoptr (Peer) stockfish = peer_new_stockfish ();
  g_autoptr (GRand) random = g_rand_new_with_seed (part);

  if (!stockfish)
    g_error ("Stockfish is not installed");
  for (guint i = part; i < games->len; i += MAX (n_parts, 1))
    for (int ply = 8; ply < chess_history_get_length (games->pdata[i]); ply++)
      if (!games_is_held_out (i))
        label_variants (stockfish, &chess_history_get_position (games->pdata[i], ply)->setup,
                        random);
  return EXIT_SUCCESS;
}

static double
get_chance (double centipawns)
{
  return 1 / (1 + exp (-centipawns / CENTIPAWNS_PER_LOGIT));
}

static void
add_sample (Fit *fit, const ChessSetup *setup, double score)
{
  Sample sample = { .first = fit->counts->len };
  ChessTerms terms;

  chess_evaluate_terms (setup, &terms);
  for (int term = 0; term < CHESS_N_TERMS; term++)
    if (terms.counts[term])
      g_array_append_vals (fit->counts, &(Count){ term, terms.counts[term] }, 1);
  sample.end = fit->counts->len;
  sample.shares[0] = (float) (terms.phase * terms.scale) / CHESS_FULL_PHASE / CHESS_FULL_SCALE;
  sample.shares[1] = (float) terms.scale / CHESS_FULL_SCALE - sample.shares[0];
  sample.chance = get_chance (score);
  g_array_append_val (fit->samples, sample);
}

static void
read_labels (Fit *fit, const char *path)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *text = NULL;
  char *rest = NULL;

  g_file_get_contents (path, &text, NULL, &error);
  g_assert_no_error (error);
  for (char *line = strtok_r (text, "\n", &rest); line; line = strtok_r (NULL, "\n", &rest))
    {
      double score = g_ascii_strtod (line, &line);
      ChessPosition position;

      if (!chess_position_parse_fen (&position, g_strchug (line), false, NULL))
        g_error ("%s has a bad FEN: %s", path, line);
      add_sample (fit, &position.setup, score);
    }
}

/* Adds the sample's gradient, and returns its squared error. */
static double
learn (Fit *fit, const Sample *sample)
{
  const Count *counts = &g_array_index (fit->counts, Count, 0);
  double score = 0, chance, slope;

  for (guint i = sample->first; i < sample->end; i++)
    for (int stage = 0; stage < 2; stage++)
      score += fit->weights[counts[i].term][stage] * counts[i].count * sample->shares[stage];

  chance = get_chance (score);
  slope = CLAMP (chance - sample->chance, -MAX_ERROR, MAX_ERROR) * chance * (1 - chance) /
          CENTIPAWNS_PER_LOGIT / BATCH_SIZE;
  for (guint i = sample->first; i < sample->end; i++)
    for (int stage = 0; stage < 2; stage++)
      fit->gradient[counts[i].term][stage] += slope * counts[i].count * sample->shares[stage];
  return pow (chance - sample->chance, 2);
}

/* One step of Adam. */
static void
step (Fit *fit, double rate)
{
  for (int term = 0; term < CHESS_N_TERMS; term++)
    for (int stage = 0; stage < 2; stage++)
      {
        double *weight = &fit->weights[term][stage], *mean = &fit->mean[term][stage];
        double *square = &fit->square[term][stage];
        double slope = fit->gradient[term][stage] + PULL * (*weight - fit->start[term][stage]);

        *mean += (slope - *mean) / 10;
        *square += (slope * slope - *square) / 100;
        *weight -= rate * *mean / (sqrt (*square) + 1e-12);
        fit->gradient[term][stage] = 0;
      }
}

static int
fit_labels (char **paths)
{
  g_autoptr (GArray) samples = g_array_new (FALSE, FALSE, sizeof (Sample));
  g_autoptr (GArray) counts = g_array_new (FALSE, FALSE, sizeof (Count));
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  Fit fit = { samples, counts };
  double error = 0;

  for (; *paths; paths++)
    read_labels (&fit, *paths);
  for (ChessRole role = CHESS_PAWN; role < CHESS_KING; role++)
    for (int stage = 0; stage < 2; stage++)
      fit.start[CHESS_TERM_MATERIAL + role][stage] = chess_exchange_role_value (role) * 1.2;
  memcpy (fit.weights, fit.start, sizeof fit.weights);

  for (int i = 0; i < N_STEPS; i++)
    {
      for (int j = 0; j < BATCH_SIZE; j++)
        error += learn (
            &fit, &g_array_index (samples, Sample, g_rand_int_range (random, 0, samples->len)));
      step (&fit, 2.0 * (N_STEPS - i) / N_STEPS);
    }

  g_printerr ("%u positions, error %.4f\n", samples->len, sqrt (error / BATCH_SIZE / N_STEPS));
  printf ("/* Written by fit-weights: the terms of terms.h, in order. */");
  for (int term = 0; term < CHESS_N_TERMS; term++)
    printf ("%sW (%ld, %ld),", term % 6 ? " " : "\n", lround (fit.weights[term][0]),
            lround (fit.weights[term][1]));
  printf ("\n");
  return EXIT_SUCCESS;
}

int
main (int argc, char **argv)
{
  if (argc == 5 && g_str_equal (argv[1], "label"))
    return label (argv[2], strtoul (argv[3], NULL, 10), strtoul (argv[4], NULL, 10));
  if (argc >= 3 && g_str_equal (argv[1], "fit"))
    return fit_labels (argv + 2);
  g_printerr ("Usage: fit-weights label FOLDER PART PARTS | fit LABELS...\n");
  return 2;
}
