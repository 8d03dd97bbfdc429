/* Which clocks and variants can be played, and how to say them. */

#include "lichess/terms.h"

#include <glib/gi18n.h>

#include "core/fen.h"

#define RAPID_SECONDS 480
#define BLITZ_SECONDS 180
#define STANDARD_FEN "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"

/* Lichess classes a clock by what it gives for forty moves. */
static gint64
estimate_seconds (const ChessLichessTerms *self)
{
  return (self->control.base + 40 * self->control.increment) / 1000;
}

gboolean
chess_lichess_terms_are_live (const ChessLichessTerms *self)
{
  return self->control.base > 0 || self->control.increment > 0;
}

gboolean
chess_lichess_terms_allow_seek (const ChessLichessTerms *self)
{
  return estimate_seconds (self) >= RAPID_SECONDS;
}

gboolean
chess_lichess_terms_allow_challenge (const ChessLichessTerms *self)
{
  return !chess_lichess_terms_are_live (self) || estimate_seconds (self) >= BLITZ_SECONDS;
}

char *
chess_lichess_terms_describe_clock (const ChessLichessTerms *self)
{
  double minutes = (double) self->control.base / 60000;

  if (self->control.increment > 0)
    /* Translators: a clock: minutes for each player, and seconds added after each move */
    return g_strdup_printf (_ ("%g min + %d s"), minutes, (int) (self->control.increment / 1000));
  if (self->control.base > 0)
    /* Translators: a clock: minutes for each player */
    return g_strdup_printf (_ ("%g min"), minutes);
  if (self->days > 0)
    return g_strdup_printf (ngettext ("%d day a move", "%d days a move", self->days), self->days);
  return g_strdup (_ ("No clock"));
}

char *
chess_lichess_terms_describe (const ChessLichessTerms *self)
{
  g_autofree char *clock = chess_lichess_terms_describe_clock (self);

  /* Translators: a game that changes the players' ratings, and one that does not */
  return g_strconcat (clock, " · ", self->rated ? _ ("Rated") : _ ("Casual"), NULL);
}

gboolean
chess_lichess_read_start (JsonNode *game, ChessPosition *start)
{
  static const char *const variants[] = { "", "standard", "chess960", "fromPosition", NULL };
  const char *variant = chess_field_text (game, "variant.key");
  const char *fen = chess_field_text (game, "initialFen");

  if (*fen == '\0' || g_str_equal (fen, "startpos"))
    fen = STANDARD_FEN;
  return g_strv_contains (variants, variant) &&
         chess_position_parse_fen (
             start, fen, g_str_equal (variant, "chess960") || chess_fen_needs_chess960 (fen), NULL);
}
