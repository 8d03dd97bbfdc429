/* Where things stand in a player's line of a TRF file, in code points from 0. */

#pragma once

typedef struct
{
  int start, width;
} ChessTrfColumn;

static const ChessTrfColumn chess_trf_number = { 4, 4 };
static const ChessTrfColumn chess_trf_name = { 14, 33 };
static const ChessTrfColumn chess_trf_rating = { 48, 4 };
static const ChessTrfColumn chess_trf_points = { 80, 4 };
static const ChessTrfColumn chess_trf_place = { 85, 4 };

/* Each round is an opponent in four columns, a colour and a result, with spaces between. */
#define CHESS_TRF_FIRST_ROUND 91
#define CHESS_TRF_ROUND_WIDTH 10

/* By ChessRoundResult. */
#define CHESS_TRF_RESULTS "  1=0+-UFHZ"
#define CHESS_TRF_UNRATED_RESULTS "  WDL+-UFHZ"
