#include "base/paths.h"

char *
chess_dup_program_dir (void)
{
  g_autofree char *program = g_file_read_link ("/proc/self/exe", NULL);

  return g_path_get_dirname (program != NULL ? program : "/usr/bin/ficheall");
}

char *
chess_dup_installed_data_dir (void)
{
  g_autofree char *folder = chess_dup_program_dir ();

  return g_canonicalize_filename ("../share", folder);
}
