/* Runs ficheall-cli, which $FICHEALL_CLI names, as a user would. */

#pragma once

#include <json-glib/json-glib.h>

G_BEGIN_DECLS

typedef struct
{
  int status;
  char *out;
  char *err;
} CliRun;

/* @input, which may be NULL, goes to stdin. Fails the test on a crash or on output that is not
 * UTF-8. @arguments ends with NULL and leaves out the program's name. */
CliRun *cli_run_with_input (const char *input, const char *const *arguments);
void cli_run_free (CliRun *run);

#define cli_run(...) cli_run_with_input (NULL, (const char *const[]){ __VA_ARGS__, NULL })

/* The output of a run that must have succeeded, as one JSON object. */
JsonObject *cli_run_get_json (const CliRun *run);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (CliRun, cli_run_free)

G_END_DECLS
