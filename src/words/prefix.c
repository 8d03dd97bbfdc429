#include "words/prefix.h"

char *
chess_dup_installed_data_dir (void)
{
  g_autofree char *program = g_file_read_link ("/proc/self/exe", NULL);

  return g_canonicalize_filename ("../../share", program != NULL ? program : "/usr/bin/ficheall");
}
