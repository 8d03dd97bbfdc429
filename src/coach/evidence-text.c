/* The stored form of a review. */

#include "coach/evidence-text.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "core/fen.h"
#include "core/notation.h"

#define FORMAT "ficheall-review 1\n"
#define HEADER_SIZE (sizeof FORMAT + CHESS_FEN_SIZE + 1)
#define VARIATION_SIZE (sizeof "-32000;" + (size_t) CHESS_LINE_MAX_PLIES * CHESS_MOVE_TEXT_SIZE)

static int
write_header (char *text, const ChessHistory *game)
{
  char fen[CHESS_FEN_SIZE];

  return sprintf (text, FORMAT "%s\n",
                  chess_setup_write_fen (&chess_history_get_position (game, 0)->setup, fen));
}

static char *
write_variation (char *end, const ChessVariation *variation, ChessSetup setup)
{
  char name[CHESS_MOVE_TEXT_SIZE];

  end += sprintf (end, "%d", variation->score);
  for (int ply = 0; ply < variation->length; ply++)
    {
      end +=
          sprintf (end, " %s", chess_setup_write_coordinates (&setup, variation->moves[ply], name));
      chess_setup_play (&setup, variation->moves[ply]);
    }
  *end++ = ';';
  return end;
}

char *
chess_evidence_write (const ChessEvidence *evidence, const ChessHistory *game)
{
  int length = chess_history_get_length (game);
  char *text = malloc (HEADER_SIZE + 2 * VARIATION_SIZE * length), *end;

  if (!text)
    abort ();
  end = text + write_header (text, game);
  for (int ply = 0; ply < length; ply++)
    {
      const ChessSetup *setup = &chess_history_get_position (game, ply)->setup;

      end = write_variation (end, &evidence[ply].played, *setup);
      end = write_variation (end, &evidence[ply].best, *setup);
      *end++ = '\n';
    }
  *end = '\0';
  return text;
}

/* Moves @text on past what it reads. */
static bool
read_variation (const char **text, ChessVariation *variation, ChessSetup setup)
{
  char *end;
  long score = strtol (*text, &end, 10);

  if (end == *text || score < -CHESS_SCORE_MATE || score > CHESS_SCORE_MATE)
    return false;
  *variation = (ChessVariation){ (int) score };
  for (*text = end; **text == ' ' && variation->length < CHESS_LINE_MAX_PLIES; variation->length++)
    {
      ChessMove *move = &variation->moves[variation->length];
      size_t length = strcspn (++*text, " ;");
      ChessMovePattern pattern;

      if (!chess_move_pattern_parse (&pattern, *text, length) ||
          chess_move_pattern_resolve (&pattern, &setup, move) != CHESS_NOTATION_OK)
        return false;
      chess_setup_play (&setup, *move);
      *text += length;
    }
  return *(*text)++ == ';';
}

bool
chess_evidence_read (ChessEvidence *evidence, const ChessHistory *game, const char *text)
{
  char header[HEADER_SIZE];
  int header_length = write_header (header, game);

  if (strncmp (text, header, header_length) != 0)
    return false;
  text += header_length;
  for (int ply = 0; ply < chess_history_get_length (game); ply++)
    {
      const ChessSetup *setup = &chess_history_get_position (game, ply)->setup;

      if (!read_variation (&text, &evidence[ply].played, *setup) ||
          !read_variation (&text, &evidence[ply].best, *setup) || *text++ != '\n' ||
          evidence[ply].played.moves[0] != chess_history_get_move (game, ply))
        return false;
    }
  return *text == '\0';
}
