/* Loads a system library on first use, so that it costs nothing to those who never need it. */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

typedef struct
{
  const char *name;
  gpointer pointer; /* the address of a pointer to such a function */
} ChessSymbol;

/* For a list of function names: the first declares a pointer to each in a struct, and the second
 * gives a ChessSymbol for each such member of a variable named "api". */
#define CHESS_SYMBOL_MEMBER(name) __typeof__ (name) *(name);
#define CHESS_SYMBOL_ROW(name) { #name, &api.name },

/* Fills in every pointer, or returns FALSE. The library stays loaded. */
gboolean chess_load_library (const char *soname, const ChessSymbol *symbols, gsize n_symbols);

G_END_DECLS
