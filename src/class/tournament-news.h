/* How a tournament reaches the pupils' screens. */

#pragma once

#include "class/enrolment.h"
#include "class/meeting.h"
#include "class/tournament-bulletin.h"
#include "class/tournament-state.h"

G_BEGIN_DECLS

/* From the teacher. @trf is empty if no round has begun; @number is the pupil's own, or 0. */
typedef struct
{
  ChessPacket packet;
  const char *trf;
  gint64 number;
} ChessTournamentPacket;
CHESS_DECLARE_PACKET (ChessTournamentPacket);

/* To @pupil, or with NULL to all who are there. Returns the bytes that one is sent. */
gsize chess_tournament_news_send (const ChessTournamentState *state,
                                  ChessMeeting *meeting,
                                  ChessPupil *pupil);

/* A bulletin that shows what @enrolment hears. It passes over a message that is faulty. */
ChessBulletin *chess_tournament_news_follow (ChessEnrolment *enrolment);

G_END_DECLS
