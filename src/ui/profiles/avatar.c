#include "ui/profiles/avatar.h"

#include "board/painter.h"

struct _ChessAvatar
{
  AdwBin parent_instance;

  GtkImage *piece;
};

G_DEFINE_FINAL_TYPE (ChessAvatar, chess_avatar, ADW_TYPE_BIN)

enum
{
  PROP_SIZE = 1,
};

static const char *const color_classes[CHESS_N_LOOK_COLORS] = {
  "blue", "orange", "green", "pink", "teal", "red", "purple",
};

static void
chess_avatar_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  GtkImage *piece = CHESS_AVATAR (object)->piece;
  int size = g_value_get_int (value), rim = size / 6;

  g_object_set (piece, "pixel-size", size, "margin-top", rim, "margin-bottom", rim, "margin-start",
                rim, "margin-end", rim, NULL);
}

static void
chess_avatar_class_init (ChessAvatarClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->set_property = chess_avatar_set_property;

  g_object_class_install_property (
      object_class, PROP_SIZE,
      g_param_spec_int ("size", NULL, NULL, 1, G_MAXINT, 36,
                        G_PARAM_WRITABLE | G_PARAM_CONSTRUCT_ONLY | G_PARAM_STATIC_STRINGS));

  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "learneravatar");
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
chess_avatar_init (ChessAvatar *self)
{
  self->piece =
      g_object_new (GTK_TYPE_IMAGE, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
  g_object_set (self, "child", self->piece, "halign", GTK_ALIGN_CENTER, "valign", GTK_ALIGN_CENTER,
                NULL);
}

void
chess_avatar_set_look (ChessAvatar *self, ChessLook look)
{
  g_autoptr (GdkPaintable) piece = chess_piece_paintable_new (CHESS_WHITE, look.role);

  gtk_image_set_from_paintable (self->piece, piece);
  gtk_widget_set_css_classes (GTK_WIDGET (self),
                              (const char *[]){ color_classes[look.color], NULL });
}
