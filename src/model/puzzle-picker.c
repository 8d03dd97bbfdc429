#include "model/puzzle-picker.h"

#include "learn/course.h"

/* Fewer would be used up in a few sittings. */
#define MIN_THEME_SIZE 30
#define MIN_MIXED_SIZE 200

/* How far from its target a puzzle may be, and still suit. */
#define MAX_HARDER 100
#define MAX_EASIER 200

typedef struct
{
  const ChessAbility *ability; /* NULL lets those that were tried through */
  GHashTable *given;
} Known;

void
chess_puzzle_picker_init (ChessPuzzlePicker *self, ChessPuzzleSet *puzzles)
{
  *self = (ChessPuzzlePicker){
    .puzzles = g_object_ref (puzzles),
    .given = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL),
    .rand = g_rand_new_with_seed (g_random_int ()),
  };
}

void
chess_puzzle_picker_clear (ChessPuzzlePicker *self)
{
  g_clear_object (&self->puzzles);
  g_clear_pointer (&self->given, g_hash_table_unref);
  g_clear_pointer (&self->rand, g_rand_free);
}

static gboolean
is_known (const char *id, gpointer data)
{
  const Known *known = data;

  return g_hash_table_contains (known->given, id) ||
         (known->ability != NULL && chess_ability_has_tried_puzzle (known->ability, id));
}

static gboolean
find (const ChessPuzzlePicker *self, ChessPuzzleTarget target, ChessPuzzle *puzzle)
{
  return chess_puzzle_set_pick (self->puzzles, target.skill, target.rating, is_known,
                                &(Known){ self->ability, self->given }, self->rand, puzzle) ||
         chess_puzzle_set_pick (self->puzzles, target.skill, target.rating, is_known,
                                &(Known){ NULL, self->given }, self->rand, puzzle);
}

static void
give (const ChessPuzzlePicker *self, const ChessPuzzle *puzzle)
{
  g_debug ("Picked %s, rated %d", puzzle->id, puzzle->rating);
  g_hash_table_add (self->given, g_strdup (puzzle->id));
}

gboolean
chess_pick_puzzle (const ChessPuzzlePicker *self,
                   ChessSkillSet among,
                   ChessDifficulty difficulty,
                   ChessPuzzle *puzzle,
                   ChessSkill *theme)
{
  int least_misfit = G_MAXINT;

  *theme = CHESS_SKILL_NONE;
  among = among != 0 ? among : chess_list_mixed_themes (self->puzzles);
  while (among != 0 && least_misfit > 0)
    {
      ChessPuzzleTarget target =
          chess_choose_puzzle_target (self->ability, among, difficulty, self->rand);
      ChessPuzzle found;
      int misfit;

      among &= ~chess_skill_set_of (target.skill);
      if (!find (self, target, &found))
        continue;

      misfit = MAX (found.rating - target.rating - MAX_HARDER,
                    target.rating - found.rating - MAX_EASIER);
      if (misfit < least_misfit)
        {
          least_misfit = misfit;
          *puzzle = found;
          *theme = target.skill;
        }
    }

  if (*theme == CHESS_SKILL_NONE)
    return FALSE;
  give (self, puzzle);
  return TRUE;
}

gboolean
chess_pick_puzzle_near (const ChessPuzzlePicker *self, int rating, ChessPuzzle *puzzle)
{
  if (!find (self, (ChessPuzzleTarget){ CHESS_SKILL_NONE, rating }, puzzle))
    return FALSE;
  give (self, puzzle);
  return TRUE;
}

static ChessSkillSet
list_skills (ChessPuzzleSet *puzzles, guint min_size)
{
  ChessSkillSet themes = 0;

  for (ChessSkill skill = 1; skill < CHESS_N_SKILLS; skill++)
    if (chess_puzzle_set_count (puzzles, skill) >= min_size)
      themes |= chess_skill_set_of (skill);

  /* Every mate has a narrower theme too. */
  return themes & ~chess_skill_set_of (CHESS_SKILL_MATE);
}

ChessSkillSet
chess_list_puzzle_themes (ChessPuzzleSet *puzzles)
{
  return list_skills (puzzles, MIN_THEME_SIZE);
}

ChessSkillSet
chess_list_mixed_themes (ChessPuzzleSet *puzzles)
{
  return list_skills (puzzles, MIN_MIXED_SIZE);
}

int
chess_sort_puzzle_themes (ChessSkillSet themes, ChessSkill skills[CHESS_N_SKILLS])
{
  const GPtrArray *lessons = chess_course_get_default ()->lessons;
  int count = 0;

  /* Those that no lesson teaches come last. */
  for (guint i = 0; i <= lessons->len; i++)
    {
      ChessSkillSet next =
          i < lessons->len ? themes & ((ChessLesson *) lessons->pdata[i])->skills : themes;

      for (ChessSkill skill = 1; skill < CHESS_N_SKILLS; skill++)
        if (chess_skill_set_has (next, skill))
          skills[count++] = skill;
      themes &= ~next;
    }
  return count;
}
