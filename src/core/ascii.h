/* Character tests that, unlike those of <ctype.h>, do not change with the locale. */

#pragma once

#include <stdbool.h>

static inline bool
chess_ascii_is_space (char c)
{
  return c == ' ' || (c >= '\t' && c <= '\r');
}

static inline bool
chess_ascii_is_upper (char c)
{
  return c >= 'A' && c <= 'Z';
}

static inline char
chess_ascii_lower (char c)
{
  return chess_ascii_is_upper (c) ? (char) (c - 'A' + 'a') : c;
}
