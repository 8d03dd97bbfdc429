#include "ui/widgets/portrait.h"

#include "board/painter.h"
#include "engine/opponents.h"

void
chess_show_portrait (GtkImage *image, const ChessSeat *seat, ChessColor color)
{
  if (seat->kind == CHESS_SEAT_LEVEL)
    {
      g_autofree char *icon_name =
          g_strconcat ("ficheall-opponent-", chess_opponents[seat->opponent].id, NULL);

      gtk_image_set_from_icon_name (image, icon_name);
    }
  else if (seat->kind == CHESS_SEAT_ENGINE)
    gtk_image_set_from_icon_name (image, "ficheall-engine");
  else
    {
      g_autoptr (GdkPaintable) king = chess_piece_paintable_new (color, CHESS_KING);

      gtk_image_set_from_paintable (image, king);
    }
}
