/* Lessons and their steps, as read from a file. Read the fields freely; they never change.
 * Text is held as written: pass it through chess_lesson_translate() when it is shown. */

#pragma once

#include <glib.h>

#include "core/refusal.h"
#include "core/skill.h"
#include "learn/method.h"

G_BEGIN_DECLS

#define CHESS_LESSONS_DOMAIN "ficheall-lessons"

typedef enum
{
  CHESS_STEP_SHOW,     /* something to look at */
  CHESS_STEP_STARS,    /* one side moves again and again to collect stars */
  CHESS_STEP_MOVE,     /* one move */
  CHESS_STEP_LINE,     /* a few moves, with replies */
  CHESS_STEP_CHOOSE,   /* choose an answer, or pick a square */
  CHESS_STEP_PLACE,    /* put pieces on the board */
  CHESS_STEP_PLAY_OUT, /* play to the end against the computer */
  CHESS_N_STEP_KINDS,
} ChessStepKind;

/* A question that the rules answer, so that its explanation needs no writing. */
typedef enum
{
  CHESS_ASK_NOTHING,
  CHESS_ASK_ENDING, /* check, checkmate or stalemate? */
  CHESS_ASK_LEGAL,  /* is @asked allowed? */
} ChessStepQuestion;

/* What the board shows: the arguments of chess_board_set_setup(). */
typedef struct
{
  ChessSetup setup;
  ChessMove last_move;
} ChessStepScene;

/* One picture of those that a show step plays. */
typedef struct
{
  ChessStepScene scene;
  gboolean moves; /* the scene's last move is played to reach it */
  GArray *marks;  /* of ChessMark */
} ChessStepFrame;

/* What a lesson for beginners does for one who is new to the board, or cannot read. */
typedef enum
{
  CHESS_GUIDANCE_NONE,
  CHESS_GUIDANCE_WHEN_STUCK, /* a hand shows the next move, and no square is named */
  CHESS_GUIDANCE_AT_ONCE,    /* the same, and the hand does not wait */
} ChessGuidance;

typedef struct
{
  char *id;  /* unique in its lesson */
  char *key; /* "LESSON/STEP": store progress under this, as it survives reordering */
  ChessStepKind kind;
  int line;             /* of its heading */
  char *text;           /* may hold a placeholder: show chess_runner_dup_text() */
  ChessStepScene start; /* the learner has the side to move: flip the board for Black */
  ChessSetup before;    /* the board before @start's last move, to show that move being played */
  ChessSkillSet skills; /* its own, or else its lesson's */
  GStrv skips;          /* in the placement check, the lessons that it stands for; otherwise NULL */
  gboolean is_retry;    /* see learn/retry.h */
  gboolean is_puzzle;   /* see learn/puzzle-step.h */
  ChessGuidance guidance;
  ChessMethod method; /* that the hints of a play-out follow */
  GArray *frames;     /* of ChessStepFrame: what a show step plays after its start */

  /* The rest is the runner's business. */
  char *hint, *why; /* either may be NULL */
  gboolean hints_when_wrong;
  GArray *marks;  /* of ChessMark */
  GArray *reason; /* of ChessMark, for a right answer */
  ChessGoal goal;
  GArray *moves;         /* of ChessMove: the right moves, or a line with its replies */
  ChessBitboard squares; /* the stars, or the right squares to pick */
  ChessSetup to_place;
  GPtrArray *choices;  /* of text */
  guint right_choices; /* bit N stands for choice N */
  ChessStepQuestion question;
  ChessMoveAttempt asked;
  int par; /* the most moves of a play-out that earn three stars */
} ChessStep;

typedef struct
{
  char *id; /* unique in its course */
  char *title;
  char *topic;            /* in the rule book; may be NULL in a teacher's file */
  ChessSkillSet skills;   /* what it teaches; may be empty in a teacher's file */
  gboolean leads_to_game; /* when it is done, offer a first game with the coach */
  gboolean for_beginners;
  gboolean hints_when_wrong;
  GPtrArray *steps; /* of ChessStep; never empty */
} ChessLesson;

/* In the current language, where it has a translation. Plain text, never markup. */
const char *chess_lesson_translate (const char *text);

/* NULL when there is none. */
const ChessStep *chess_lesson_find_step (const ChessLesson *self, const char *id);

/* "show", "play-out" and so on. */
const char *chess_step_kind_to_string (ChessStepKind kind);

/* Its own words for a wrong answer that the program cannot explain, translated. May be NULL. */
const char *chess_step_get_correction (const ChessStep *self);

/* In a place step, the next piece, and the squares of @setup that want it. None when all are
 * placed. */
ChessBitboard chess_step_find_homes (const ChessStep *self,
                                     const ChessSetup *setup,
                                     ChessColor *color,
                                     ChessRole *role);

/* Whether the learner is shown stars for it. */
static inline gboolean
chess_step_earns_stars (const ChessStep *self)
{
  return self->kind != CHESS_STEP_SHOW && !self->is_retry && !self->is_puzzle;
}

/* The ids of @skills with spaces between, as an attempt holds them. */
char *chess_skill_set_dup_ids (ChessSkillSet skills);

ChessLesson *chess_lesson_new (const char *id);
void chess_lesson_free (ChessLesson *self);

ChessStep *chess_step_new (const ChessLesson *lesson, const char *id, ChessStepKind kind);
ChessStep *chess_step_ref (const ChessStep *self);
void chess_step_unref (ChessStep *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (ChessLesson, chess_lesson_free)

G_END_DECLS
