/* The entry point that libFuzzer calls. A target aborts when a promise is broken. */

#pragma once

#include <glib.h>
#include <stdint.h>

int LLVMFuzzerTestOneInput (const uint8_t *data, size_t size);
