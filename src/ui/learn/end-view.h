/* What follows a run of steps: praise, stars, and the one thing to do next. */

#pragma once

#include <adwaita.h>

#include "model/plan.h"

G_BEGIN_DECLS

#define CHESS_TYPE_END_VIEW (chess_end_view_get_type ())
G_DECLARE_FINAL_TYPE (ChessEndView, chess_end_view, CHESS, END_VIEW, AdwBin)

typedef struct
{
  const char *heading;
  const char *text;
  int stars;                  /* 0 shows none, and throws no confetti */
  const ChessStop *next;      /* NULL leads to a game instead */
  gboolean first_game;        /* leads to the first game, whatever comes next */
  gboolean again;             /* @next is what has just been left unfinished */
  const ChessStop *way_round; /* offered beside it; may be NULL */
} ChessLessonEnd;

void chess_end_view_show (ChessEndView *self, const ChessLessonEnd *end);

/* Offers a drill of each ending that @lesson teaches, or else puzzles, if its skill is in @themes.
 */
void
chess_end_view_offer_more (ChessEndView *self, const ChessLesson *lesson, ChessSkillSet themes);

/* Offers the next task of @plan instead, or the end of the day. */
void chess_end_view_offer_plan (ChessEndView *self, const ChessPlan *plan);

void chess_end_view_ask_name (ChessEndView *self, ChessLearner *learner);

G_END_DECLS
