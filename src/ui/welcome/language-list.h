/* Every language, each under its own name. Choosing one activates "app.language". */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

GtkWidget *chess_language_list_new (void);

G_END_DECLS
