/* The templates of this folder. */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* Sets the template NAME.ui, having first registered the styles and the shared types. */
void chess_viewer_class_set_template (GtkWidgetClass *klass, const char *name);

G_END_DECLS
