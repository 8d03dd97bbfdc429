/* The untranslated sentence for each kind of fact. Private to this folder.
 *
 * Irish changes a piece's name to suit its place, so a name is never put in through %s: there is a
 * whole sentence for each role. A sentence is given its fact's squares in order, and may leave the
 * later ones unused. */

#pragma once

#include "coach/advice.h"

/* By the fact's role, and then its other role. */
typedef const char *ChessPairSentences[CHESS_N_ROLES][CHESS_N_ROLES];

/* Each kind is in one of these. */
extern const char *const chess_plain_sentences[CHESS_N_FACTS];
extern const char *const chess_piece_sentences[CHESS_N_FACTS][CHESS_N_ROLES];
extern const ChessPairSentences *const chess_pair_sentences[CHESS_N_FACTS];
