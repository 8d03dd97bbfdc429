#include <malloc.h>

#include "base/log.h"
#include "base/process.h"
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
  chess_process_init ();
  chess_log_init ();
  chess_language_init ();
  gtk_disable_setlocale ();
  g_set_application_name ("Ficheall");

  application = chess_application_new ();
  return g_application_run (application, argc, argv);
}
