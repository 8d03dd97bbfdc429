/* The letters that each language has for the pieces, and moves as people write them with those. */

#pragma once

#include <glib.h>

#include "core/notation.h"

G_BEGIN_DECLS

/* Room for any written move, in bytes. */
#define CHESS_WRITTEN_MOVE_SIZE 40

typedef struct
{
  const char *language;               /* "nl"; it may be one that we do not ship */
  const char *name;                   /* in the language itself */
  const char *letters[CHESS_N_ROLES]; /* the ways to write each role, parted by spaces */
  gboolean rare;                      /* to be considered only when no other will do */
} ChessAlphabet;

/* English comes first. A language may have several. */
const ChessAlphabet *chess_alphabet_list (gsize *n_alphabets);
const ChessAlphabet *chess_alphabet_get_english (void);

/* Whether it belongs to the language in use. */
gboolean chess_alphabet_is_own (const ChessAlphabet *self);

/* A sentence that says that moves were read with these letters. */
char *chess_alphabet_describe (const ChessAlphabet *self);

/* Each @word is UTF-8 with plain characters: see words/plain.h. */

/* Whether @word could be a move on some board. With NULL for @self, one that needs no letter. */
gboolean chess_alphabet_can_spell (const ChessAlphabet *self, const char *word);

/* Takes any case, figurines, Cyrillic and Arabic files, and pawn captures such as "ed". Whether or
 * not the move is legal, @english gets it as core/notation.h reads it, or "" if it is no move. */
ChessNotationStatus chess_alphabet_read_move (const ChessAlphabet *self,
                                              const char *word,
                                              const ChessSetup *setup,
                                              ChessMove *move,
                                              char english[CHESS_WRITTEN_MOVE_SIZE]);

/* What someone typed, as core/notation.h reads it. It may have the letters of the language in use,
 * but a legal move in English is English. Text that is no move comes back as it is. */
char *chess_translate_typed_move (const ChessSetup *setup, const char *text);

/* The piece that a key promotes to, in English or else in the language in use; or CHESS_NO_ROLE. */
ChessRole chess_find_typed_promotion (gunichar c);

/* Whether a key that gives @c, pressed after @typed, spells one of the learner's own letters. */
gboolean chess_continues_own_letter (const char *typed, gunichar c);

G_END_DECLS
