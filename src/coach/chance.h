/* What a score is worth. */

#pragma once

/* Lichess's curve from centipawns to a winning chance between 0 and 100. */
double chess_winning_chance (int score);
