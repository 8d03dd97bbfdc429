#include "ui/common/opponents.h"

#include <glib/gi18n.h>

#include "board/painter.h"
#include "words/names.h"

static const struct
{
  const char *name;
  const char *manner;
} levels[] = {
  /* Translators: the name of the first opponent, a butterfly who plays any move at all. */
  { N_ ("Random"), N_ ("Plays any move at all. Start here!") },
};

const char *
chess_name_player (const ChessRecord *record, ChessColor color)
{
  const ChessSeat *seat = &record->seats[color];

  if (seat->kind == CHESS_SEAT_LEVEL)
    return chess_name_opponent (seat);
  if (seat->name != NULL)
    return seat->name;
  if (seat->kind == CHESS_SEAT_HUMAN && chess_record_count_humans (record) == 1)
    return _ ("You");
  return chess_name_color (color);
}

const char *
chess_name_opponent (const ChessSeat *seat)
{
  return _ (levels[seat->level].name);
}

const char *
chess_describe_opponent (const ChessSeat *seat)
{
  return _ (levels[seat->level].manner);
}

void
chess_show_portrait (GtkImage *image, const ChessSeat *seat, ChessColor color)
{
  if (seat->kind == CHESS_SEAT_LEVEL)
    {
      g_autofree char *icon_name = g_strdup_printf ("ficheall-level-%d", seat->level);

      gtk_image_set_from_icon_name (image, icon_name);
    }
  else
    {
      g_autoptr (GdkPaintable) king = chess_piece_paintable_new (color, CHESS_KING);

      gtk_image_set_from_paintable (image, king);
    }
}
