/* Quiet sounds. */

#include "board/sound.h"

#include "board/appearance.h"
#include "board/resources.h"

static GtkMediaStream *
load_sound (ChessSound sound)
{
  static const char *const names[] = { "move", "capture", "check", "refuse", "end", "success" };
  g_autofree char *path = g_strconcat (CHESS_BOARD_RESOURCES, names[sound], ".wav", NULL);

  G_STATIC_ASSERT (G_N_ELEMENTS (names) == CHESS_N_SOUNDS);
  g_return_val_if_fail (
      g_resource_get_info (chess_board_get_resource (), path, 0, NULL, NULL, NULL), NULL);

  return gtk_media_file_new_for_resource (path);
}

void
chess_sound_play (ChessSound sound)
{
  static GtkMediaStream *streams[CHESS_N_SOUNDS];

  g_return_if_fail (sound < CHESS_N_SOUNDS);

  if (!chess_appearance_get_sounds (chess_appearance_get_default ()) || !gtk_is_initialized ())
    return;

  if (streams[sound] == NULL)
    streams[sound] = load_sound (sound);
  if (gtk_media_stream_get_error (streams[sound]) != NULL)
    return;

  if (gtk_media_stream_is_seekable (streams[sound]))
    gtk_media_stream_seek (streams[sound], 0);
  gtk_media_stream_play (streams[sound]);
}

ChessSound
chess_sound_for_move (const ChessSetup *setup, ChessMove move)
{
  ChessSetup after = chess_setup_after (setup, move);

  if (chess_setup_checkers (&after))
    return CHESS_SOUND_CHECK;
  return chess_setup_captured_role (setup, move) == CHESS_NO_ROLE ? CHESS_SOUND_MOVE
                                                                  : CHESS_SOUND_CAPTURE;
}
