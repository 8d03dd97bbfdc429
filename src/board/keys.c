/* Reads keys as the Latin characters that moves are written in, under any keyboard layout. */

#include "board/keys.h"

static char
find_in_layouts (GdkDisplay *display, guint keycode)
{
  g_autofree GdkKeymapKey *keys = NULL;
  g_autofree guint *keyvals = NULL;
  int count = 0;

  if (display == NULL || !gdk_display_map_keycode (display, keycode, &keys, &keyvals, &count))
    return 0;

  for (int i = 0; i < count; i++)
    if (keys[i].level == 0 && keyvals[i] >= GDK_KEY_a && keyvals[i] <= GDK_KEY_z)
      return (char) keyvals[i];
  return 0;
}

/* X11 and Wayland number the keys alike. */
static char
find_by_place (guint keycode)
{
  static const struct
  {
    guint first;
    const char *keys;
  } rows[] = {
    { 10, "1234567890-=" }, { 24, "qwertyuiop" }, { 38, "asdfghjkl" },
    { 52, "zxcvbnm" },      { 65, " " },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (rows); i++)
    if (keycode >= rows[i].first && keycode - rows[i].first < strlen (rows[i].keys))
      return rows[i].keys[keycode - rows[i].first];
  return 0;
}

char
chess_key_to_latin (GdkDisplay *display, guint keyval, guint keycode, GdkModifierType state)
{
  gunichar written = gdk_keyval_to_unicode (keyval);
  char latin;

  if (keyval == GDK_KEY_Return || keyval == GDK_KEY_KP_Enter || keyval == GDK_KEY_ISO_Enter)
    return '\n';
  if (written < 128)
    return (char) written;
  if (g_unichar_isdigit (written))
    return (char) ('0' + g_unichar_digit_value (written));

  latin = find_in_layouts (display, keycode);
  if (latin == 0)
    latin = find_by_place (keycode);
  return state & GDK_SHIFT_MASK ? g_ascii_toupper (latin) : latin;
}
