/* One text, saved in every way that an editor might. */

#include "words/encoding.h"

typedef struct
{
  const char *path;
  const char *data;
  gsize length;
  const char *expected;
} DecodeCase;

#define BYTES(literal) (literal), sizeof (literal) - 1

static const DecodeCase cases[] = {
  { "/encoding/empty", NULL, 0, "" },
  { "/encoding/utf-8", BYTES ("Seán ក"), "Seán ក" },
  { "/encoding/utf-8-marked", BYTES ("\xef\xbb\xbfSeán"), "Seán" },
  { "/encoding/utf-8-stray-byte", BYTES ("កខ \xe1"), "កខ á" },
  { "/encoding/windows", BYTES ("Se\xe1n\x92s"), "Seán’s" },
  { "/encoding/utf-16-le", BYTES ("S\0e\0\xe1\0n\0"), "Seán" },
  { "/encoding/utf-16-be", BYTES ("\0S\0e\0\xe1\0n"), "Seán" },
  { "/encoding/utf-16-le-marked", BYTES ("\xff\xfe\x80\x17"), "ក" },
  { "/encoding/utf-16-be-marked", BYTES ("\xfe\xff\xd8\x3d\xde\x00"), "😀" },
  { "/encoding/utf-16-cut-short", BYTES ("\xff\xfeS\0e"), NULL },
  { "/encoding/utf-16-nul", BYTES ("\xff\xfeS\0\0\0n\0"), NULL },
  { "/encoding/nul", BYTES ("Sean\0Sean"), NULL },
  { "/encoding/binary", BYTES ("\x01\x02\x03\x04\x05"), NULL },
};

static void
test_decode (gconstpointer data)
{
  const DecodeCase *row = data;
  g_autofree char *text = chess_encoding_decode (row->data, row->length);

  g_assert_cmpstr (text, ==, row->expected);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    g_test_add_data_func (cases[i].path, &cases[i], test_decode);

  return g_test_run ();
}
