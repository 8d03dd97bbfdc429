#include <string.h>

#include "guard/json.h"

#define MAX_DEPTH 2

typedef struct
{
  const char *path;
  const char *text;
  gboolean safe;
} Case;

static const Case cases[] = {
  { "/json/object", "{\"a\":[1,\"[[[ ' / #\"]} \n", TRUE },
  { "/json/surrogate-pair", "[\"\\ud83d\\ude00\"]", TRUE },
  { "/json/empty", "", FALSE },
  { "/json/bare-value", "1", FALSE },
  { "/json/too-deep", "[[[]]]", FALSE },
  { "/json/comment", "[/**/]", FALSE },
  { "/json/single-quotes", "['a']", FALSE },
  { "/json/half-a-pair", "[\"\\ud83d\"]", FALSE },
  { "/json/broken-escape", "[\"\\x\"]", FALSE },
  { "/json/second-value", "{}{}", FALSE },
  { "/json/not-utf-8", "[\"\xff\"]", FALSE },
};

static void
test_is_safe (gconstpointer data)
{
  const Case *row = data;

  g_assert_cmpint (chess_json_is_safe (row->text, strlen (row->text), MAX_DEPTH), ==, row->safe);
}

static void
test_mend (void)
{
  char text[] = "[\"\\ud83d\\ude00 \\\\ud83d \\ud83d\"]";

  chess_json_mend (text);
  g_assert_cmpstr (text, ==, "[\"\\ud83d\\ude00 \\\\ud83d \\ufffd\"]");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    g_test_add_data_func (cases[i].path, &cases[i], test_is_safe);
  g_test_add_func ("/json/mend", test_mend);
  return g_test_run ();
}
