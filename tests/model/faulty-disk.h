/* A file system for SQLite that fails on demand, as SQLite's own tests have. It counts every write,
 * truncation, sync and deletion, and never really syncs, so that tests are quick. */

#pragma once

#include <glib.h>

typedef enum
{
  FAULT_NONE,
  FAULT_FULL,
  FAULT_IO_ERROR,
  FAULT_LOCKED, /* counts and refuses locks instead, at once */
} Fault;

void faulty_disk_install (void);

/* Starts the count again. From operation number @first on, @length of them fail. */
void faulty_disk_fail (Fault fault, int first, int length);

/* How many have failed since then. */
int faulty_disk_count_faults (void);

/* Calls @hook, on the store's thread, before each operation: the files are then as a kill would
 * leave them. */
void faulty_disk_watch (void (*hook) (void));
