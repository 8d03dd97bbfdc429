/* How each skill has gone beside the others, over a learner's latest rated puzzles. */

#pragma once

#include "core/skill.h"
#include "practice/rating.h"

G_BEGIN_DECLS

#define CHESS_FORM_LENGTH 250

/* Starts as all zeros. */
typedef struct
{
  int count;
  ChessRatedGame puzzles[CHESS_FORM_LENGTH]; /* a ring */
  ChessSkillSet skills[CHESS_FORM_LENGTH];
} ChessForm;

typedef struct
{
  double offset, deviation; /* by Glicko-2, from the learner's level at the other skills */
  double weakness; /* the log of how much likelier its results are if it is weak than if not */
} ChessSkillForm;

void chess_form_add (ChessForm *self, ChessRatedGame puzzle, ChessSkillSet skills);

/* How many of the latest @count puzzles were on @skill. */
int chess_form_count_latest (const ChessForm *self, ChessSkill skill, int count);

/* @rating is the learner's, and matters only while there are few puzzles. */
ChessSkillForm chess_form_measure (const ChessForm *self, ChessSkill skill, double rating);

G_END_DECLS
