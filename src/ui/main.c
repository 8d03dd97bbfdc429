#include "ui/application.h"
#include "words/language.h"

int
main (int argc, char **argv)
{
  g_autoptr (GApplication) application = NULL;

  chess_language_init ();
  gtk_disable_setlocale ();
  g_set_application_name ("Ficheall");

  application = chess_application_new ();
  return g_application_run (application, argc, argv);
}
