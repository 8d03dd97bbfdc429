/* Precompiled for the libraries of widgets. Each file still includes what it uses. */

#include <adwaita.h>
