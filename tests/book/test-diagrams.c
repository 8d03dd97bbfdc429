/* Proves with the rules core what the caption of each diagram claims. */

#include "book/book.h"
#include "book/sandbox.h"

/* The word for how things stand, as a claim would give it. */
static const char *
describe_state (const ChessSandbox *sandbox)
{
  ChessEnding ending = chess_sandbox_get_outcome (sandbox).ending;
  ChessClaims claims = chess_sandbox_get_claims (sandbox);

  if (ending != CHESS_ENDING_NONE)
    return chess_ending_to_string (ending);
  if (claims)
    return claims & CHESS_CLAIM_THREEFOLD ? "threefold" : "fifty-moves";
  return chess_setup_checkers (&sandbox->setup) ? "check" : "legal";
}

static const char *
try_line (const ChessDiagram *diagram, const char *line)
{
  g_autoptr (ChessSandbox) sandbox = chess_sandbox_new (diagram);
  g_auto (GStrv) moves = g_strsplit (line, ",", -1);

  for (char **move = moves; *move; move++)
    {
      ChessNotationStatus status;
      ChessRefusal refusal;

      if (g_str_equal (*move, "flag"))
        {
          const ChessPosition *position = chess_history_get_current (sandbox->history);

          return chess_ending_to_string (
              chess_position_get_timeout (position, sandbox->setup.turn).ending);
        }

      status = chess_sandbox_attempt_text (sandbox, *move, &refusal);
      if (status == CHESS_NOTATION_OK)
        continue;

      g_assert_cmpint (status, ==, CHESS_NOTATION_ILLEGAL);
      g_assert_null (move[1]);
      return chess_refusal_reason_to_string (refusal.reason);
    }
  return describe_state (sandbox);
}

static void
test_diagram (gconstpointer data)
{
  const ChessDiagram *diagram = data;
  g_autoptr (ChessSandbox) sandbox = chess_sandbox_new (diagram);
  g_auto (GStrv) claims = g_strsplit (diagram->claims, " ", -1);

  g_assert_cmpint (chess_sandbox_get_outcome (sandbox).ending, ==, diagram->ending);

  for (char **claim = claims; *claim; claim++)
    {
      g_auto (GStrv) sides = g_strsplit (*claim, "=", 2);
      g_autofree char *truth = g_strjoin ("=", sides[0], try_line (diagram, sides[0]), NULL);

      g_assert_cmpstr (*claim, ==, truth);
    }
}

static void
test_lone_piece_moves_again (void)
{
  ChessDiagram *diagram = chess_diagram_new ("8/8/8/8/8/8/8/R7 w", NULL, NULL, NULL, NULL);

  g_assert_cmpstr (try_line (diagram, "a1a8,a8h8,h8h1"), ==, "legal");
  g_assert_cmpstr (try_line (diagram, "a1a8,a8b7"), ==, "wrong-pattern");
  chess_diagram_free (diagram);
}

int
main (int argc, char **argv)
{
  const ChessBook *book = chess_book_get ("en");

  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/diagrams/lone-piece-moves-again", test_lone_piece_moves_again);

  for (guint i = 0; i < book->topics->len; i++)
    {
      const ChessTopic *topic = book->topics->pdata[i];

      for (guint j = 0; j < topic->blocks->len; j++)
        {
          const ChessDiagram *diagram = ((ChessBlock *) topic->blocks->pdata[j])->diagram;
          g_autofree char *path = NULL;

          if (diagram == NULL)
            continue;
          /* GLib refuses a path twice, so this also proves that no two share a picture. */
          path = g_strconcat ("/diagrams/", diagram->picture, NULL);
          g_test_add_data_func (path, diagram, test_diagram);
        }
    }
  return g_test_run ();
}
