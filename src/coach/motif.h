/* A tactical theme, in the sense of the Lichess puzzle themes. */

#pragma once

typedef enum
{
  CHESS_MOTIF_MATE_IN_1,
  CHESS_MOTIF_MATE_IN_2,
  CHESS_MOTIF_MATE_IN_3,
  CHESS_MOTIF_BACK_RANK_MATE,
  CHESS_MOTIF_FORK,
  CHESS_MOTIF_PIN,
  CHESS_MOTIF_SKEWER,
  CHESS_MOTIF_DISCOVERED_ATTACK,
  CHESS_MOTIF_HANGING_PIECE,
  CHESS_MOTIF_PROMOTION,
  CHESS_N_MOTIFS,
} ChessMotif;

/* Bit N stands for motif N. */
typedef unsigned ChessMotifs;

/* A stable name such as "backRankMate". */
const char *chess_motif_to_string (ChessMotif motif);
