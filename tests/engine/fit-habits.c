/* Fits the model of beginners' choices by maximum likelihood, leaving out the games held out.
 *
 *   fit-habits describe FOLDER PART PARTS > CHOICES    describes the moves of one part of the games
 *   fit-habits fit CHOICES... > habits.inc */

#include <math.h>
#include <stdio.h>

#include "engine/habits.h"
#include "games.h"

#define N_EPOCHS 24
#define RATE 0.005F
#define DECAY 0.0015F

/* The shares of choices shown with traits hidden, so that the one model can also play with no
 * history, and carelessly. */
#define SHARE_WITHOUT_HISTORY 0.35
#define SHARE_CARELESS 0.15

/* A position as it is stored. */
typedef struct
{
  uint16_t count, chosen;
  ChessTraits moves[];
} Choice;

typedef float Habits[CHESS_HABITS_HIDDEN];

static int
describe (const char *folder, guint part, guint n_parts)
{
  g_autoptr (GPtrArray) games = games_load (folder);
  Choice *choice = g_malloc (sizeof (Choice) + CHESS_MAX_MOVES * sizeof (ChessTraits));
  ChessSearch *search = chess_search_new (256 << 10);
  ChessMoveList moves;

  for (guint i = part; i < games->len; i += MAX (n_parts, 1))
    {
      ChessHistory *game = games->pdata[i];

      for (int ply = chess_history_get_length (game) - 1; ply >= 0 && !games_is_held_out (i); ply--)
        {
          ChessMove played = chess_history_get_move (game, ply);

          chess_history_truncate (game, ply);
          chess_setup_list_moves (&chess_history_get_current (game)->setup, &moves);
          chess_traits_describe (choice->moves, game, &moves, search, &(ChessSearchLimits){ 0 });
          choice->count = moves.count;
          choice->chosen = 0;
          while (moves.moves[choice->chosen] != played)
            choice->chosen++;
          fwrite (choice, sizeof (Choice) + moves.count * sizeof (ChessTraits), 1, stdout);
        }
    }
  chess_search_free (search);
  g_free (choice);
  return EXIT_SUCCESS;
}

/* Returns the memory that the new @choices point into. */
static char *
read_choices (GPtrArray *choices, const char *path)
{
  g_autoptr (GError) error = NULL;
  char *bytes = NULL;
  gsize size = 0;

  g_file_get_contents (path, &bytes, &size, &error);
  g_assert_no_error (error);
  for (gsize offset = 0; offset < size;)
    {
      Choice *choice = (Choice *) (bytes + offset);

      g_ptr_array_add (choices, choice);
      offset += sizeof (Choice) + choice->count * sizeof (ChessTraits);
    }
  return bytes;
}

/* Returns the appeal of a move, and gives its slope for each habit. */
static float
appraise (Habits *weights, const ChessTraits *traits, Habits slopes)
{
  Habits sums = { 0 };
  float appeal = 0;

  for (int trait = 0; trait < CHESS_N_TRAITS; trait++)
    for (int habit = 0; habit < CHESS_HABITS_HIDDEN; habit++)
      sums[habit] += weights[traits->cues[trait]][habit];
  for (int habit = 0; habit < CHESS_HABITS_HIDDEN; habit++)
    {
      slopes[habit] = (float) chess_habit_slope (habit, sums[habit]);
      appeal += slopes[habit] * sums[habit];
    }
  return appeal;
}

static void
nudge (Habits *restrict weights,
       const ChessTraits *traits,
       const float *restrict slopes,
       float size)
{
  for (int trait = 0; trait < CHESS_N_TRAITS; trait++)
    for (int habit = 0; habit < CHESS_HABITS_HIDDEN; habit++)
      weights[traits->cues[trait]][habit] += size * slopes[habit];
}

/* One step of gradient descent. Returns the surprise at the move chosen. */
static double
learn (Habits *weights, const Choice *choice, float rate, GRand *random)
{
  bool without_history = g_rand_double (random) < SHARE_WITHOUT_HISTORY;
  bool careless = g_rand_double (random) < SHARE_CARELESS;
  ChessTraits moves[CHESS_MAX_MOVES];
  Habits slopes[CHESS_MAX_MOVES];
  double odds[CHESS_MAX_MOVES], total = 0, surprise = 0;
  int count = choice->count;

  for (int i = 0; i < count; i++)
    {
      moves[i] = choice->moves[i];
      if (without_history)
        chess_traits_forget (&moves[i], CHESS_FIRST_HISTORY_TRAIT, CHESS_FIRST_CAREFUL_TRAIT);
      if (careless)
        chess_traits_forget (&moves[i], CHESS_FIRST_CAREFUL_TRAIT, CHESS_N_TRAITS);
      odds[i] = exp ((double) appraise (weights, &moves[i], slopes[i]));
      total += odds[i];
    }

  for (int i = 0; i < count; i++)
    {
      float error = (float) ((i == choice->chosen) - odds[i] / total);

      if (i == choice->chosen)
        surprise = log (total / odds[i]);
      nudge (weights, &moves[i], slopes[i], rate * error);
    }
  return surprise;
}

static void
shrink (Habits *weights, float factor)
{
  for (int cue = 0; cue < CHESS_N_CUES; cue++)
    for (int habit = 0; habit < CHESS_HABITS_HIDDEN; habit++)
      weights[cue][habit] *= factor;
}

static void
print_weights (Habits *weights)
{
  printf ("/* Written by fit-habits: a row for each cue of traits.h. */\n");
  for (int cue = 0; cue < CHESS_N_CUES; cue++)
    {
      printf ("{");
      for (int habit = 0; habit < CHESS_HABITS_HIDDEN; habit++)
        {
          long weight = lroundf (weights[cue][habit] * CHESS_HABIT_UNIT);

          printf ("%s %ld", habit ? "," : "", CLAMP (weight, INT8_MIN, INT8_MAX));
        }
      printf (" },\n");
    }
}

static int
fit (char **paths)
{
  g_autoptr (GPtrArray) files = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GPtrArray) choices = g_ptr_array_new ();
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  g_autofree Habits *weights = g_new0 (Habits, CHESS_N_CUES);

  for (; *paths; paths++)
    g_ptr_array_add (files, read_choices (choices, *paths));
  for (int cue = 0; cue < CHESS_N_CUES; cue++)
    for (int habit = 1; habit < CHESS_HABITS_HIDDEN; habit++)
      weights[cue][habit] = (float) g_rand_double_range (random, -0.05, 0.05);

  for (int epoch = 0; epoch < N_EPOCHS; epoch++)
    {
      double surprise = 0;

      for (guint i = 0; i < choices->len; i++)
        {
          float rate = RATE * (1 - ((float) epoch + (float) i / (float) choices->len) / N_EPOCHS);

          surprise += learn (weights, choices->pdata[g_rand_int_range (random, 0, choices->len)],
                             rate, random);
          if (i % 100 == 0)
            shrink (weights, 1 - 100 * rate * DECAY);
        }
      g_printerr ("%u choices, surprise %.3f\n", choices->len, surprise / choices->len);
    }
  print_weights (weights);
  return EXIT_SUCCESS;
}

int
main (int argc, char **argv)
{
  if (argc == 5 && g_str_equal (argv[1], "describe"))
    return describe (argv[2], strtoul (argv[3], NULL, 10), strtoul (argv[4], NULL, 10));
  if (argc >= 3 && g_str_equal (argv[1], "fit"))
    return fit (argv + 2);
  g_printerr ("Usage: fit-habits describe FOLDER PART PARTS | fit CHOICES...\n");
  return 2;
}
