/* The table of pupils by skills, as values and words. */

#pragma once

#include "class/class.h"

G_BEGIN_DECLS

/* How a pupil stands in one skill. The first four are the values of ChessMastery. */
typedef enum
{
  CHESS_GRADE_NEW,
  CHESS_GRADE_LEARNING,
  CHESS_GRADE_CONFIDENT,
  CHESS_GRADE_MASTERED,
  CHESS_GRADE_STUCK,
  CHESS_N_GRADES,
} ChessGrade;

/* One row. */
typedef struct
{
  ChessGrade grades[CHESS_N_SKILLS];
  ChessSkillSet begun, stuck;
} ChessReport;

ChessReport chess_report_of (ChessPupil *pupil);

/* How many skills are at @grade. */
int chess_report_count (const ChessReport *self, ChessGrade grade);

/* The skills that anyone in @class has begun: the table's columns. */
ChessSkillSet chess_report_get_columns (ChessClass *class);

/* All of these are translated. The sentence on being stuck is NULL for one who is not. */
const char *chess_name_grade (ChessGrade grade);
char *chess_report_describe_stuck (const ChessReport *self);
char *chess_report_describe_last_work (ChessPupil *pupil);

/* What was tried; and how it went, when, and with which wrong answers. */
char *chess_report_name_attempt (const ChessAttempt *attempt);
char *chess_report_describe_attempt (const ChessAttempt *attempt);

/* Its players, of whom @pupil is the one who was at the pupil's computer. */
char *chess_report_name_game (const ChessRecord *game, const char *pupil);

/* The whole table, in which no name can be taken for a formula. */
char *chess_report_print_csv (ChessClass *class);

G_END_DECLS
