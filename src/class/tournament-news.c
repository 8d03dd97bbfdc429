#include "class/tournament-news.h"

#include <string.h>

#include "chat/text.h"
#include "tournament/trf.h"

#define MAX_TITLE 40

CHESS_DEFINE_PACKET (ChessTournamentPacket,
                     "tournament",
                     "tournament",
                     CHESS_FIELD (ChessTournamentPacket, "trf", trf),
                     CHESS_FIELD (ChessTournamentPacket, "number", number))

/* With the most players and rounds, it still fits one message. */
static char *
print_public (const ChessTournament *tournament)
{
  g_autoptr (ChessTournament) copy = NULL;

  if (tournament == NULL || chess_tournament_count_rounds (tournament) == 0)
    return g_strdup ("");

  copy = chess_tournament_dup_public (tournament);
  g_free (copy->name);
  copy->name = chess_text_dup_clean (tournament->name != NULL ? tournament->name : "", MAX_TITLE);
  return chess_trf_write (copy);
}

gsize
chess_tournament_news_send (const ChessTournamentState *state,
                            ChessMeeting *meeting,
                            ChessPupil *pupil)
{
  GListModel *pupils = chess_class_get_pupils (chess_meeting_get_class (meeting));
  g_autofree char *trf = print_public (state->tournament);

  for (guint i = 0; i < g_list_model_get_n_items (pupils); i++)
    {
      g_autoptr (ChessPupil) each = g_list_model_get_item (pupils, i);

      if (chess_pupil_is_present (each) && (pupil == NULL || pupil == each))
        chess_meeting_send (meeting, each,
                            CHESS_PACKET (ChessTournamentPacket, trf,
                                          chess_tournament_state_find_number (state, each)));
    }
  return strlen (trf);
}

static void
received_cb (ChessBulletin *bulletin, const ChessTournamentPacket *packet)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (ChessTournament) tournament =
      *packet->trf != '\0' ? chess_trf_parse (packet->trf, &error) : NULL;

  if (error != NULL ||
      (tournament != NULL && tournament->entrants->len > CHESS_ARBITER_MAX_PLAYERS))
    {
      g_debug ("Passing over a faulty tournament");
      return;
    }

  chess_bulletin_update (
      bulletin, &(ChessBulletinNews){ tournament, .own = (int) MIN (packet->number, G_MAXINT) });
}

ChessBulletin *
chess_tournament_news_follow (ChessEnrolment *enrolment)
{
  ChessBulletin *bulletin = chess_bulletin_new ();

  g_signal_connect_object (enrolment, "received::tournament", G_CALLBACK (received_cb), bulletin,
                           G_CONNECT_SWAPPED);
  return bulletin;
}
