#include "faulty-disk.h"

#include <sqlite3.h>

static sqlite3_vfs real_vfs, faulty_vfs;

/* The real files have one set of methods for databases and another for journals. */
typedef struct
{
  sqlite3_io_methods faulty; /* first, so that a file leads back here */
  const sqlite3_io_methods *real;
} Methods;

static struct
{
  GMutex lock;
  Methods methods[4];
  Fault fault;
  int first, length, count, n_faults;
  void (*hook) (void);
} disk;

static int
operate (gboolean locking)
{
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&disk.lock);
  int number;

  if (disk.hook != NULL && !locking)
    disk.hook ();
  if (disk.fault == FAULT_NONE || locking != (disk.fault == FAULT_LOCKED))
    return SQLITE_OK;

  number = disk.count++;
  if (number < disk.first || number - disk.first >= disk.length)
    return SQLITE_OK;

  disk.n_faults++;
  return locking ? SQLITE_BUSY : disk.fault == FAULT_FULL ? SQLITE_FULL : SQLITE_IOERR_WRITE;
}

static const sqlite3_io_methods *
get_real (sqlite3_file *file)
{
  return ((const Methods *) file->pMethods)->real;
}

/* A write that fails may have been made in part. */
static int
write_file (sqlite3_file *file, const void *bytes, int length, sqlite3_int64 offset)
{
  int fault = operate (FALSE);
  int result =
      get_real (file)->xWrite (file, bytes, fault == SQLITE_OK ? length : length / 2, offset);

  return fault != SQLITE_OK ? fault : result;
}

static int
truncate_file (sqlite3_file *file, sqlite3_int64 size)
{
  int fault = operate (FALSE);

  return fault != SQLITE_OK ? fault : get_real (file)->xTruncate (file, size);
}

static int
sync_file (sqlite3_file *file, int flags)
{
  return operate (FALSE);
}

static int
lock_file (sqlite3_file *file, int level)
{
  int fault = operate (TRUE);

  return fault != SQLITE_OK ? fault : get_real (file)->xLock (file, level);
}

static int
open_file (sqlite3_vfs *vfs, const char *name, sqlite3_file *file, int flags, int *out_flags)
{
  int result = real_vfs.xOpen (vfs, name, file, flags, out_flags);
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&disk.lock);
  Methods *methods = disk.methods;

  if (file->pMethods == NULL)
    return result;

  while (methods->real != NULL && methods->real != file->pMethods)
    methods++;
  if (methods->real == NULL)
    {
      *methods = (Methods){ *file->pMethods, file->pMethods };
      methods->faulty.xWrite = write_file;
      methods->faulty.xTruncate = truncate_file;
      methods->faulty.xSync = sync_file;
      methods->faulty.xLock = lock_file;
    }
  file->pMethods = &methods->faulty;
  return result;
}

static int
delete_file (sqlite3_vfs *vfs, const char *name, int sync_folder)
{
  return operate (FALSE) != SQLITE_OK ? SQLITE_IOERR_DELETE : real_vfs.xDelete (vfs, name, 0);
}

/* Nobody really holds a lock that is only refused. */
static int
sleep_unless_faulty (sqlite3_vfs *vfs, int microseconds)
{
  gboolean pretending;

  g_mutex_lock (&disk.lock);
  pretending = disk.fault == FAULT_LOCKED;
  g_mutex_unlock (&disk.lock);
  return pretending ? microseconds : real_vfs.xSleep (vfs, microseconds);
}

void
faulty_disk_install (void)
{
  faulty_vfs = real_vfs = *sqlite3_vfs_find (NULL);
  faulty_vfs.zName = "faulty";
  faulty_vfs.xOpen = open_file;
  faulty_vfs.xDelete = delete_file;
  faulty_vfs.xSleep = sleep_unless_faulty;
  g_assert_cmpint (sqlite3_vfs_register (&faulty_vfs, TRUE), ==, SQLITE_OK);
}

void
faulty_disk_fail (Fault fault, int first, int length)
{
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&disk.lock);

  disk.fault = fault;
  disk.first = first;
  disk.length = length;
  disk.count = disk.n_faults = 0;
}

int
faulty_disk_count_faults (void)
{
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&disk.lock);

  return disk.n_faults;
}

void
faulty_disk_watch (void (*hook) (void))
{
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&disk.lock);

  disk.hook = hook;
}
