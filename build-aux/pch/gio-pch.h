/* Precompiled for the libraries that have no widgets. Each file still includes what it uses. */

#include <gio/gio.h>
