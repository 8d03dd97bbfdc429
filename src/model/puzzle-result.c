#include "model/puzzle-result.h"

#include <glib/gi18n.h>
#include <math.h>

/* The rated puzzles that a skill needs before its rating is shown. */
#define MIN_RATED 5

#define MAX_BAD_ROWS_SHOWN 6

int
chess_find_shown_rating (const ChessAbility *ability)
{
  return chess_ability_is_provisional (ability)
             ? 0
             : (int) lround (chess_ability_get_rating (ability).rating);
}

GArray *
chess_list_shown_ratings (const GArray *history)
{
  GArray *points = g_array_new (FALSE, FALSE, sizeof (ChessRatingPoint));

  for (guint i = 0; i < history->len; i++)
    if (!g_array_index (history, ChessRatingPoint, i).provisional)
      g_array_append_val (points, g_array_index (history, ChessRatingPoint, i));
  return points;
}

char *
chess_describe_puzzle_rating (const ChessAbility *ability)
{
  int rating = chess_find_shown_rating (ability);

  if (rating > 0)
    return g_strdup_printf (_ ("Your puzzle rating: %d"), rating);
  if (chess_ability_count_rated (ability) > 0)
    return g_strdup (_ ("Solve a few more to get your puzzle rating."));
  return g_strdup (_ ("They start easy, and grow with you."));
}

ChessPuzzleResult *
chess_puzzle_result_new (const ChessExerciseSummary *summary,
                         const ChessAbility *ability,
                         int rating)
{
  ChessPuzzleResult *self = g_new0 (ChessPuzzleResult, 1);
  int now = chess_find_shown_rating (ability);

  self->earned = summary->solved > 0 && 10 * summary->solved >= 7 * summary->count;
  self->score = g_strdup_printf ("%u/%u", summary->solved, summary->count);
  self->text =
      g_strdup_printf (_ ("Solved at the first try: %u of %u"), summary->solved, summary->count);
  if (!self->earned)
    self->heading = _ ("Keep practising!");
  else
    self->heading = summary->solved == summary->count ? _ ("Every one!") : _ ("Well done!");

  if (rating > 0 && now > rating)
    self->detail = g_strdup_printf (_ ("Your puzzle rating rose from %d to %d."), rating, now);
  else if (now > 0 && now != rating)
    self->detail = chess_describe_puzzle_rating (ability);
  return self;
}

char *
chess_describe_best (guint score)
{
  /* Translators: the learner's highest score. */
  return score > 0 ? g_strdup_printf (_ ("Best: %u"), score) : NULL;
}

ChessPuzzleResult *
chess_puzzle_result_new_for_challenge (ChessChallenge *challenge)
{
  ChessPuzzleResult *self = g_new0 (ChessPuzzleResult, 1);
  ChessChallengeKind kind = chess_challenge_get_kind (challenge);
  guint score = chess_challenge_get_score (challenge), best = chess_challenge_get_best (challenge);

  self->earned = score > best;
  self->score = g_strdup_printf ("%u", score);
  self->heading = self->earned ? _ ("Your best yet!") : chess_challenge_kind_get_title (kind);
  self->text = g_strdup_printf (
      kind == CHESS_CHALLENGE_SQUARES ? _ ("Squares found: %u") : _ ("Puzzles solved: %u"), score);
  if (!self->earned)
    self->detail = chess_describe_best (best);
  return self;
}

void
chess_puzzle_result_free (ChessPuzzleResult *self)
{
  g_free (self->score);
  g_free (self->text);
  g_free (self->detail);
  g_free (self);
}

const char *
chess_name_mastery (ChessMastery mastery)
{
  static const char *const names[] = {
    [CHESS_MASTERY_NEW] = NC_ ("mastery", "New"),
    [CHESS_MASTERY_LEARNING] = NC_ ("mastery", "Learning"),
    [CHESS_MASTERY_CONFIDENT] = NC_ ("mastery", "Confident"),
    [CHESS_MASTERY_MASTERED] = NC_ ("mastery", "Mastered"),
  };

  return g_dpgettext2 (NULL, "mastery", names[mastery]);
}

char *
chess_describe_standing (const ChessAbility *ability, ChessSkill skill)
{
  ChessSkillAbility standing = chess_ability_get_skill (ability, skill);
  const char *mastery = chess_name_mastery (standing.mastery);

  if (standing.n_rated < MIN_RATED || chess_ability_is_provisional (ability))
    return g_strdup (mastery);
  return g_strdup_printf ("%s · %ld", mastery, lround (standing.rating));
}

char *
chess_describe_puzzle_report (const ChessPuzzleReport *report)
{
  GString *text = g_string_new (NULL);
  guint shown = MIN (report->n_named, MAX_BAD_ROWS_SHOWN);

  g_string_printf (text, _ ("Puzzles added: %u. Already here: %u."), report->n_added,
                   report->n_known);
  if (report->n_bad > 0)
    {
      g_string_append_c (text, ' ');
      g_string_append_printf (text, _ ("Rows left out: %u."), report->n_bad);
      g_string_append_c (text, '\n');
    }
  for (guint i = 0; i < shown; i++)
    {
      g_autofree char *row = chess_puzzle_bad_row_describe (&report->named[i]);

      g_string_append_printf (text, "\n%s", row);
    }
  if (report->n_bad > shown)
    g_string_append (text, "\n…");
  return g_string_free (text, FALSE);
}
