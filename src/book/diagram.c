/* A board in the rule book, and what its caption says about it. */

#include "book/diagram.h"

#include "core/fen.h"

ChessDiagram *
chess_diagram_new (
    const char *fen, const char *after, const char *marks, const char *claims, const char *ending)
{
  ChessDiagram *self;
  ChessSetup start;

  if (fen == NULL || !chess_setup_parse_fen (&start, fen, false, NULL))
    return NULL;

  self = g_new0 (ChessDiagram, 1);
  self->start = start;
  self->after = g_strdup (after ? after : "");
  self->marks = g_strdup (marks ? marks : "");
  self->claims = g_strdup (claims ? claims : "");
  self->ending = ending ? chess_ending_from_string (ending) : CHESS_ENDING_NONE;
  return self;
}

void
chess_diagram_free (ChessDiagram *self)
{
  g_free (self->after);
  g_free (self->marks);
  g_free (self->claims);
  g_free (self->picture);
  g_free (self);
}
