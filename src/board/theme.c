/* The colours of a board. */

#include "board/theme.h"

#define RGBA(hex, alpha)                                                                           \
  {                                                                                                \
    ((hex) >> 16) / 255.F, ((hex) >> 8 & 255) / 255.F, (255 & (hex)) / 255.F, alpha                \
  }

static const ChessTheme themes[] = {
  {
      .name = "wood",
      .light = RGBA (0xf1dfc0, 1),
      .dark = RGBA (0xbc8f65, 1),
      .ink_on_light = RGBA (0x7d5430, 1),
      .ink_on_dark = RGBA (0x40260f, 1),
      .last_move = RGBA (0xf6d32d, 0.42F),
      .selected = RGBA (0x33b070, 0.5F),
      .hint = RGBA (0x14502e, 0.55F),
  },
  {
      .name = "green",
      .light = RGBA (0xedf0da, 1),
      .dark = RGBA (0x76a273, 1),
      .ink_on_light = RGBA (0x3f6b40, 1),
      .ink_on_dark = RGBA (0x16331a, 1),
      .last_move = RGBA (0xf6d32d, 0.48F),
      .selected = RGBA (0x62a0ea, 0.6F),
      .hint = RGBA (0x12305a, 0.52F),
  },
  {
      .name = "contrast",
      .light = RGBA (0xffffff, 1),
      .dark = RGBA (0x7388a8, 1),
      .ink_on_light = RGBA (0x000000, 1),
      .ink_on_dark = RGBA (0x000000, 1),
      .last_move = RGBA (0xffe500, 0.6F),
      .selected = RGBA (0x00e5ff, 0.7F),
      .hint = RGBA (0x000000, 1),
      .bold = TRUE,
  },
};

const ChessTheme *
chess_theme_find (const char *name)
{
  for (gsize i = 0; i < G_N_ELEMENTS (themes); i++)
    if (g_strcmp0 (name, themes[i].name) == 0)
      return &themes[i];
  return &themes[0];
}
