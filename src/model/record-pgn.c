#include "model/record-pgn.h"

#include "game/names.h"
#include "pgn/graft.h"
#include "pgn/reader.h"
#include "pgn/writer.h"
#include "store/notes.h"

/* "You" would mean someone else to whoever gets the file. */
static const char *
name_player (const ChessRecord *record, ChessColor color, const char *learner)
{
  const ChessSeat *seat = &record->seats[color];

  if (seat->kind != CHESS_SEAT_HUMAN || seat->name != NULL)
    return chess_name_player (record, color);
  return learner != NULL && chess_record_count_humans (record) == 1 ? learner : "?";
}

static void
add_clocks (ChessPgnGame *game, const ChessRecord *record)
{
  g_autofree char *control = g_strdup_printf ("%d+%d", (int) (record->control.base / 1000),
                                              (int) (record->control.increment / 1000));

  chess_pgn_game_set_tag (game, "TimeControl", control);
  for (ChessPgnNode *node = chess_pgn_game_get_root (game)->next; node != NULL; node = node->next)
    {
      gint64 left = g_array_index (record->times, gint64, node->ply - 1);
      int seconds = (int) (left / 1000);
      g_autofree char *comment =
          g_strdup_printf ("[%%clk %d:%02d:%02d]", seconds / 3600, seconds / 60 % 60, seconds % 60);

      if (left != CHESS_RECORD_UNKNOWN_TIME)
        chess_pgn_node_set_comment (node, CHESS_PGN_AFTER_MOVE, comment);
    }
}

/* The record's id is "lichess:GAME:LEARNER". */
static void
add_address (ChessPgnGame *game, const ChessRecord *record)
{
  g_auto (GStrv) parts = g_strsplit (record->id, ":", 3);
  g_autofree char *address =
      g_strconcat ("https://lichess.org/", g_strv_length (parts) == 3 ? parts[1] : NULL, NULL);

  chess_pgn_game_set_tag (game, "Site", address);
}

static void
add_notes (ChessPgnGame *game, const ChessRecord *record)
{
  g_auto (GStrv) texts = chess_notes_split (record->notes);

  for (char **text = texts; *text != NULL; text++)
    {
      g_autoptr (ChessPgnReader) reader = chess_pgn_reader_new_for_text (*text, -1);
      g_autoptr (ChessPgnGame) notes = chess_pgn_reader_next (reader, NULL, NULL);

      if (notes != NULL && chess_pgn_game_has_board (notes))
        chess_pgn_game_graft (game, notes);
    }
}

ChessPgnGame *
chess_record_to_pgn (const ChessRecord *record, const char *learner_name)
{
  ChessPgnGame *game = chess_pgn_game_new_from_history (record->history);
  g_autoptr (GDateTime) started = g_date_time_new_from_unix_local (record->started);
  g_autofree char *date = started != NULL ? g_date_time_format (started, "%Y.%m.%d") : NULL;
  ChessEnding ending = record->outcome.ending;

  chess_pgn_game_set_tag (game, "Event", "Ficheall");
  if (record->origin == CHESS_ORIGIN_LICHESS)
    add_address (game, record);
  if (date != NULL)
    chess_pgn_game_set_tag (game, "Date", date);
  chess_pgn_game_set_tag (game, "White", name_player (record, CHESS_WHITE, learner_name));
  chess_pgn_game_set_tag (game, "Black", name_player (record, CHESS_BLACK, learner_name));
  chess_pgn_game_set_tag (game, "Result", chess_result_to_string (record->outcome.result));
  if (ending == CHESS_ENDING_TIMEOUT || ending == CHESS_ENDING_TIMEOUT_INSUFFICIENT_MATERIAL)
    chess_pgn_game_set_tag (game, "Termination", "time forfeit");
  else if (ending == CHESS_ENDING_ABANDONED || ending == CHESS_ENDING_ABORTED)
    chess_pgn_game_set_tag (game, "Termination", "abandoned");
  if (record->control.base > 0)
    add_clocks (game, record);
  add_notes (game, record);
  return game;
}

char *
chess_record_write_pgn (const ChessRecord *record, const char *learner_name)
{
  g_autoptr (ChessPgnGame) game = chess_record_to_pgn (record, learner_name);

  return chess_pgn_write (game);
}
