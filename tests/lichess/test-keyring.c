/* The token in a real keyring, on a session bus of the test's own. */

#include "rig.h"

static gboolean
is_stored (Rig *rig)
{
  g_autoptr (GSubprocess) tool = g_subprocess_new (
      G_SUBPROCESS_FLAGS_STDOUT_SILENCE, NULL, "secret-tool", "lookup", "server", rig->url,
      "learner", chess_learner_get_id (rig_get_learner (rig->model, RIG_AOIFE)), NULL);

  g_assert_nonnull (tool);
  return g_subprocess_wait_check (tool, NULL, NULL);
}

static void
sign_in_for_good (Rig *rig)
{
  rig_sign_in (rig);
  WAIT_FOR (is_stored (rig));
  g_assert_false (chess_lichess_account_is_temporary (rig->account));
}

static void
test_remembered (Rig *rig, gconstpointer data)
{
  sign_in_for_good (rig);
  rig_open_account (rig, rig->url, RIG_DARA);
  g_assert_true (rig_is_at (rig, CHESS_LICHESS_SIGNED_OUT));
  rig_open_account (rig, rig->url, RIG_AOIFE);
  g_assert_true (rig_is_at (rig, CHESS_LICHESS_SIGNED_IN));
  g_assert_cmpint (mock_number ("count /oauth"), ==, 1);

  chess_lichess_account_sign_out (rig->account);
  WAIT_FOR (!is_stored (rig));
  WAIT_FOR_MOCK ("scopes", "");
}

static void
test_other_server (Rig *rig, gconstpointer data)
{
  g_autofree char *other = NULL;

  sign_in_for_good (rig);
  other = g_strdup (mock ("new %d", RIG_SECOND));
  rig_open_account (rig, other, RIG_AOIFE);
  g_assert_true (rig_is_at (rig, CHESS_LICHESS_SIGNED_OUT));
  g_assert_cmpint (mock_number ("count"), ==, 0);
}

static void
test_expired (Rig *rig, gconstpointer data)
{
  sign_in_for_good (rig);
  mock ("expire");
  rig_open_account (rig, rig->url, RIG_AOIFE);
  g_assert_error (chess_lichess_account_get_error (rig->account), CHESS_LICHESS_ERROR,
                  CHESS_LICHESS_ERROR_EXPIRED);
  WAIT_FOR (!is_stored (rig));
}

int
main (int argc, char **argv)
{
  g_autofree char *bus = g_strdup (g_getenv ("FICHEALL_KEYRING_BUS"));

  rig_init (&argc, &argv);
  g_assert_nonnull (bus);
  g_setenv ("DBUS_SESSION_BUS_ADDRESS", bus, TRUE);

  rig_add ("/keyring/remembered", test_remembered, NULL);
  rig_add ("/keyring/other-server", test_other_server, NULL);
  rig_add ("/keyring/expired", test_expired, NULL);

  return rig_run ();
}
