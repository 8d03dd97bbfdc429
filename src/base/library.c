#include "base/library.h"

#include <dlfcn.h>
#include <string.h>

gboolean
chess_load_library (const char *soname, const ChessSymbol *symbols, gsize n_symbols)
{
  void *library = dlopen (soname, RTLD_NOW | RTLD_LOCAL);
  void *address = library;

  for (gsize i = 0; address != NULL && i < n_symbols; i++)
    {
      address = dlsym (library, symbols[i].name);
      memcpy (symbols[i].pointer, (const void *) &address, sizeof address);
    }
  if (address == NULL)
    g_debug ("Cannot load %s: %s", soname, dlerror ());
  return address != NULL;
}
