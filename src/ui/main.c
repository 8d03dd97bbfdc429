#include <malloc.h>

#include "base/log.h"
#include "ui/application.h"
#include "words/language.h"

/* Left alone, glibc raises this limit at the first frame, and then keeps for good the several
 * megabytes that drawing a frame borrows. */
static void
give_back_large_buffers (void)
{
#ifdef M_MMAP_THRESHOLD
  mallopt (M_MMAP_THRESHOLD, 512 << 10);
#endif
}

int
main (int argc, char **argv)
{
  g_autoptr (GApplication) application = NULL;

  give_back_large_buffers ();

  /* Before there are threads, which makes the same call in lichess/api.c do nothing. */
  g_setenv ("SOUP_FORCE_HTTP1", "1", FALSE);

  /* GLib sets up its number parser on first use. If two threads meet there, errno is changed under
   * one of them, and a good number is refused. */
  g_ascii_strtoull ("0", NULL, 10);

  chess_log_init ();
  chess_language_init ();
  gtk_disable_setlocale ();
  g_set_application_name ("Ficheall");

  application = chess_application_new ();
  return g_application_run (application, argc, argv);
}
