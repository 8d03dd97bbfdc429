/* Moves can be typed under other scripts. */

#include "board/keys.h"

typedef struct
{
  const char *path;
  guint keyval, keycode;
  GdkModifierType state;
  char expected;
} Case;

#define UNICODE(character) (0x1000000 + (character))

static const Case cases[] = {
  { "/keys/latin", GDK_KEY_e, 26, 0, 'e' },
  { "/keys/azerty-keeps-its-letters", GDK_KEY_a, 24, 0, 'a' },
  { "/keys/keypad", GDK_KEY_KP_4, 83, 0, '4' },
  { "/keys/enter", GDK_KEY_KP_Enter, 104, 0, '\n' },
  { "/keys/backspace", GDK_KEY_BackSpace, 22, 0, '\b' },
  { "/keys/function", GDK_KEY_F1, 67, 0, 0 },
  { "/keys/khmer-letter", UNICODE (0x17c1), 26, 0, 'e' },
  { "/keys/khmer-capital", UNICODE (0x178e), 57, GDK_SHIFT_MASK, 'N' },
  { "/keys/khmer-digit", UNICODE (0x17e4), 13, 0, '4' },
  { "/keys/khmer-space", UNICODE (0x200b), 65, 0, ' ' },
  { "/keys/arabic-letter", GDK_KEY_Arabic_theh, 26, 0, 'e' },
  { "/keys/arabic-capital", GDK_KEY_Arabic_comma, 45, GDK_SHIFT_MASK, 'K' },
  { "/keys/no-latin-letter", GDK_KEY_Arabic_jeem, 34, 0, 0 },
};

static void
test_key (gconstpointer data)
{
  const Case *row = data;

  g_assert_cmpint (chess_key_to_latin (NULL, row->keyval, row->keycode, row->state), ==,
                   row->expected);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    g_test_add_data_func (cases[i].path, &cases[i], test_key);

  return g_test_run ();
}
