#include "ui/lobby/multiplayer.h"

#include <adwaita.h>
#include <glib/gi18n.h>
#include <gmodule.h>

#include "base/paths.h"
#include "config.h"
#include "ui/network/module.h"

#define MODULE_FILE "libficheall-network.so"

static const ChessMultiplayerModule *network;

/* In a build tree it lies beside the program. */
static char *
find_module (void)
{
  g_autofree char *folder = chess_dup_program_dir ();
  g_autofree char *beside = g_build_filename (folder, MODULE_FILE, NULL);
  g_autofree char *prefix = g_path_get_dirname (folder);

  if (g_file_test (beside, G_FILE_TEST_EXISTS))
    return g_steal_pointer (&beside);
  return g_canonicalize_filename (MODULE_DIR "/" MODULE_FILE, prefix);
}

/* It is never closed, as the types that it registers cannot be withdrawn. */
static gboolean
load (void)
{
  g_autofree char *path = find_module ();
  GModule *module = g_module_open (path, G_MODULE_BIND_LOCAL);

  return module != NULL &&
         g_module_symbol (module, "chess_multiplayer_module", (gpointer *) &network);
}

static GtkWidget *
create_failure_page (const char *cause)
{
  g_autofree char *valid = g_utf8_make_valid (cause, -1);
  g_autofree char *markup = g_markup_escape_text (valid, -1);

  return g_object_new (ADW_TYPE_STATUS_PAGE, "icon-name", "dialog-warning-symbolic", "title",
                       _ ("Could Not Open the File"), "description", markup, NULL);
}

GtkWidget *
chess_multiplayer_create_page (ChessModel *model, const char *name)
{
  if (network == NULL && !load ())
    return create_failure_page (g_module_error ());
  return g_str_equal (name, "nearby") ? network->create_nearby_page (model)
                                      : network->create_online_page (model);
}

GtkWidget *
chess_multiplayer_create_class_screen (ChessModel *model)
{
  if (network == NULL && !load ())
    return create_failure_page (g_module_error ());
  return network->create_class_screen (model);
}

void
chess_multiplayer_offer_invitation (GtkWidget *page, const char *text)
{
  if (!ADW_IS_STATUS_PAGE (page))
    network->offer_invitation (page, text);
}

void
chess_multiplayer_reconnect (ChessModel *model)
{
  ChessGame *game = chess_model_get_game (model);

  if (game != NULL && chess_game_is_remote (game) && !chess_game_is_over (game) &&
      (network != NULL || load ()))
    network->reconnect (model, chess_game_get_record (game)->origin);
}

char *
chess_multiplayer_dup_quit_warning (ChessModel *model)
{
  return network != NULL ? g_strdup (network->get_quit_warning (model)) : NULL;
}

void
chess_multiplayer_shut_down (ChessModel *model)
{
  if (network != NULL)
    network->shut_down (model);
}
