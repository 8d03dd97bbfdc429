/* The messages by which homework reaches a pupil. Its results come back as their other work does.
 */

#pragma once

#include "room/packet.h"

G_BEGIN_DECLS

/* All of this pupil's homework, in place of what they had: see model/assignment.h. */
typedef struct
{
  ChessPacket packet;
  const char *text;
} ChessHomeworkPacket;
CHESS_DECLARE_PACKET (ChessHomeworkPacket);

/* The pupil has it on their disk. Each line is an assignment's id, a space, and when it first came.
 */
typedef struct
{
  ChessPacket packet;
  const char *lines;
} ChessHomeworkHeldPacket;
CHESS_DECLARE_PACKET (ChessHomeworkHeldPacket);

/* The lines for a pupil's own copy of some ChessAssignments. */
char *chess_homework_print_receipt (const GPtrArray *assignments);

/* Accepts any @lines. Notes the times of those of @assignments that are for @pupil, and returns
 * whether any was new. */
gboolean
chess_homework_apply_receipt (const GPtrArray *assignments, const char *pupil, const char *lines);

G_END_DECLS
