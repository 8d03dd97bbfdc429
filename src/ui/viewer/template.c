#include "ui/viewer/template.h"

#include "ui/widgets/board-layout.h"
#include "ui/widgets/presenter.h"
#include "ui/widgets/style.h"
#include "ui/widgets/tool-button.h"

#define PREFIX "/io/github/ficheall/Ficheall/viewer/"

void
chess_viewer_class_set_template (GtkWidgetClass *klass, const char *name)
{
  static gboolean prepared;
  g_autofree char *path = g_strconcat (PREFIX, name, ".ui", NULL);

  if (!prepared)
    {
      chess_load_style (PREFIX "viewer.css");
      g_type_ensure (CHESS_TYPE_BOARD);
      g_type_ensure (CHESS_TYPE_BOARD_LAYOUT);
      g_type_ensure (CHESS_TYPE_MESSAGE_LINE);
      g_type_ensure (CHESS_TYPE_PRESENTER);
      g_type_ensure (CHESS_TYPE_TOOL_BUTTON);
      prepared = TRUE;
    }
  gtk_widget_class_set_template_from_resource (klass, path);
}
