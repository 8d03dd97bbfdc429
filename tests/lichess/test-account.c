/* Signing in and out, and where the token may go. */

#include <string.h>

#include "rig.h"

static void
assert_error (Rig *rig, ChessLichessStage stage, ChessLichessError code)
{
  const GError *error = chess_lichess_account_get_error (rig->account);

  g_assert_true (rig_is_at (rig, stage));
  g_assert_error (error, CHESS_LICHESS_ERROR, (int) code);
  g_assert_null (strstr (error->message, "lio_"));
}

/* The mock checks the PKCE proof, and answers an HTML 404 to any other User-Agent. */
static void
test_sign_in_and_out (Rig *rig, gconstpointer data)
{
  g_assert_cmpint (mock_number ("count"), ==, 0);
  rig_sign_in (rig);
  g_assert_cmpstr (chess_lichess_account_get_name (rig->account), ==, "Aoife");
  g_assert_cmpstr (mock ("scopes"), ==,
                   "board:play preference:read challenge:read challenge:write");
  WAIT_FOR (chess_lichess_account_is_temporary (rig->account));

  chess_lichess_account_sign_out (rig->account);
  WAIT_FOR_MOCK ("scopes", "");
  WAIT_FOR_MOCK ("open_streams event", "0");
  g_assert_true (rig_is_at (rig, CHESS_LICHESS_SIGNED_OUT));
}

static void
test_denied (Rig *rig, gconstpointer data)
{
  mock ("set consents no");
  rig_browse (rig);
  assert_error (rig, CHESS_LICHESS_SIGNED_OUT, CHESS_LICHESS_ERROR_NOT_SIGNED_IN);
  mock ("set consents yes");
  rig_sign_in (rig);
}

static char *
dup_redirect (const char *url)
{
  g_autoptr (GHashTable) query =
      g_uri_parse_params (strchr (url, '?') + 1, -1, "&", G_URI_PARAMS_WWW_FORM, NULL);

  return g_strdup (g_hash_table_lookup (query, "redirect_uri"));
}

static void
test_wrong_state (Rig *rig, gconstpointer data)
{
  const char *url = chess_lichess_account_sign_in (rig->account);
  g_autofree char *redirect = dup_redirect (url);

  mock ("browse '%s?code=wrong&state=wrong' '%s' '%s'", redirect, redirect, url);
  WAIT_FOR (rig_is_at (rig, CHESS_LICHESS_SIGNED_IN));
  g_assert_cmpint (mock_number ("count /api/token"), ==, 1);
}

static void
test_cancelled (Rig *rig, gconstpointer data)
{
  g_autofree char *url = g_strdup (chess_lichess_account_sign_in (rig->account));

  chess_lichess_account_sign_out (rig->account);
  rig_idle (1);
  mock ("browse '%s'", url);
  WAIT_FOR_MOCK ("count /oauth", "1");
  rig_idle (3);
  g_assert_true (rig_is_at (rig, CHESS_LICHESS_SIGNED_OUT));
  g_assert_cmpint (mock_number ("count /api/"), ==, 0);
}

static void
test_expired (Rig *rig, gconstpointer data)
{
  rig_start_game (rig, "");
  mock ("expire");
  rig_move (rig, "e4");
  WAIT_FOR (rig->lobby == NULL);
  assert_error (rig, CHESS_LICHESS_SIGNED_OUT, CHESS_LICHESS_ERROR_EXPIRED);
  g_assert_cmpint (rig_count_moves (rig), ==, 0);
  g_assert_false (rig_allows (rig, CHESS_ACTION_ABORT));
  g_assert_true (rig_notices (rig, "Open Online"));
}

static void
test_not_revoked (Rig *rig, gconstpointer data)
{
  rig_sign_in (rig);
  mock ("fail DELETE html");
  chess_lichess_account_sign_out (rig->account);
  WAIT_FOR (chess_lichess_account_get_error (rig->account) != NULL);
  assert_error (rig, CHESS_LICHESS_SIGNED_OUT, CHESS_LICHESS_ERROR_NOT_REVOKED);
}

typedef struct
{
  const char *path, *fault;
  ChessLichessError code;
} FaultCase;

static const FaultCase faults[] = {
  { "/account/fault/html", "html", CHESS_LICHESS_ERROR_BAD_REPLY },
  { "/account/fault/captive-portal", "portal", CHESS_LICHESS_ERROR_BAD_REPLY },
  { "/account/fault/redirect", "redirect", CHESS_LICHESS_ERROR_BAD_REPLY },
  { "/account/fault/too-long", "huge", CHESS_LICHESS_ERROR_BAD_REPLY },
  { "/account/fault/no-answer", "hang", CHESS_LICHESS_ERROR_OFFLINE },
  { "/account/fault/cut-off", "lose-request", CHESS_LICHESS_ERROR_OFFLINE },
  { "/account/fault/token-in-error", "echo", CHESS_LICHESS_ERROR_REFUSED },
};

static void
test_fault (Rig *rig, gconstpointer data)
{
  const FaultCase *row = data;

  mock ("fail /api/account %s", row->fault);
  rig_browse (rig);
  assert_error (rig, CHESS_LICHESS_UNREACHABLE, row->code);
  chess_lichess_account_retry (rig->account);
  WAIT_FOR (rig_is_at (rig, CHESS_LICHESS_SIGNED_IN));
}

static void
failed_cb (GObject *api, GAsyncResult *result, gpointer rig)
{
  g_assert_null (chess_lichess_api_call_finish (result, &((Rig *) rig)->failure));
}

static void
assert_call_fails (Rig *rig, const char *url, ChessLichessError code)
{
  g_autoptr (ChessLichessApi) api = chess_lichess_api_new (url, CHESS_LICHESS_REAL_SECOND);

  chess_lichess_api_set_token (api, "lio_secret");
  chess_lichess_api_call_async (api, "GET", "/api/account", NULL, NULL, failed_cb, rig);
  WAIT_FOR (rig->failure != NULL);
  g_assert_error (rig->failure, CHESS_LICHESS_ERROR, (int) code);
  g_assert_cmpint (mock_number ("count"), ==, 0);
}

static void
test_untrusted_certificate (Rig *rig, gconstpointer data)
{
  assert_call_fails (rig, mock ("new %d https", RIG_SECOND), CHESS_LICHESS_ERROR_INSECURE);
}

static void
test_no_network (Rig *rig, gconstpointer data)
{
  mock ("stop");
  assert_call_fails (rig, rig->url, CHESS_LICHESS_ERROR_OFFLINE);
}

static void
test_bad_address (Rig *rig, gconstpointer data)
{
  rig_open_account (rig, "nonsense", RIG_AOIFE);
  assert_error (rig, CHESS_LICHESS_SIGNED_OUT, CHESS_LICHESS_ERROR_BAD_ADDRESS);
  assert_call_fails (rig, "nonsense", CHESS_LICHESS_ERROR_BAD_ADDRESS);
}

int
main (int argc, char **argv)
{
  rig_init (&argc, &argv);

  rig_add ("/account/sign-in-and-out", test_sign_in_and_out, NULL);
  rig_add ("/account/denied", test_denied, NULL);
  rig_add ("/account/wrong-state", test_wrong_state, NULL);
  rig_add ("/account/cancelled", test_cancelled, NULL);
  rig_add ("/account/expired", test_expired, NULL);
  rig_add ("/account/not-revoked", test_not_revoked, NULL);
  rig_add ("/account/untrusted-certificate", test_untrusted_certificate, NULL);
  rig_add ("/account/no-network", test_no_network, NULL);
  rig_add ("/account/bad-address", test_bad_address, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (faults); i++)
    rig_add (faults[i].path, test_fault, &faults[i]);

  return rig_run ();
}
