/* A game as a row of the database. */

#pragma once

#include "game/record.h"
#include "store/database.h"

G_BEGIN_DECLS

/* The ending is last, so that a learner's file that was cut short shows it. */
#define CHESS_GAME_COLUMNS                                                                         \
  "id, started, origin, white, white_name, black, black_name, fen, chess960, moves, times,"        \
  " helped, rated, base, increment, white_time, black_time, notes, result, ending"
#define CHESS_N_GAME_COLUMNS 20

/* What an index holds of each game. */
#define CHESS_SUMMARY_COLUMNS                                                                      \
  "id, started, origin, white, white_name, black, black_name, result, ending"

/* Stores @record as @id, over whatever has that id, and makes it the game that @learner saved last.
 * A game that is there already keeps its notes. */
gboolean chess_db_write_game (sqlite3 *db,
                              const char *learner,
                              const char *id,
                              const char *writer,
                              const ChessRecord *record,
                              GError **error);

/* The CHESS_GAME_COLUMNS of @learner's games: the last saved first, or else the oldest. */
sqlite3_stmt *
chess_db_query_games (sqlite3 *db, const char *learner, gboolean by_age, GError **error);

/* Reads a row of CHESS_GAME_COLUMNS. NULL if it makes no sense. */
ChessRecord *chess_db_read_game (sqlite3_stmt *row);

/* The same for CHESS_SUMMARY_COLUMNS. A summary is a record with no history and no times. */
ChessRecord *chess_db_read_summary (sqlite3_stmt *row);
ChessRecord *chess_record_dup_summary (const ChessRecord *record);

const char *chess_origin_to_string (ChessOrigin origin);

G_END_DECLS
