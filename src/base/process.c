#include "base/process.h"

void
chess_process_init (void)
{
  /* Before 3.4, libsoup has no other way to keep a stream off HTTP/2: see lichess/api.c. */
  g_setenv ("SOUP_FORCE_HTTP1", "1", FALSE);

  /* GLib sets up its number parser on first use. If two threads meet there, errno is changed under
   * one of them, and a good number is refused. */
  g_ascii_strtoull ("0", NULL, 10);
}
