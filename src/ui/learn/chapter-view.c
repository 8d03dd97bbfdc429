#include "ui/learn/chapter-view.h"

#include "ui/learn/trail.h"
#include "ui/widgets/picture.h"

#define CORNER_RADIUS 16

struct _ChessChapterView
{
  GtkBox parent_instance;

  GtkWidget *banner;
  GtkImage *picture;
  GtkWidget *trail; /* NULL until it is first unfolded */

  ChessChapterItem *item;
};

G_DEFINE_FINAL_TYPE (ChessChapterView, chess_chapter_view, GTK_TYPE_BOX)

enum
{
  PROP_ITEM = 1,
};

static gboolean
has_text (ChessChapterView *self, const char *text)
{
  return *text != '\0';
}

static char *
name_arrow (ChessChapterView *self, gboolean expanded)
{
  return g_strdup (expanded ? "pan-up-symbolic" : "pan-down-symbolic");
}

static void
banner_clicked_cb (ChessChapterView *self)
{
  chess_chapter_item_set_expanded (self->item, !chess_chapter_item_get_expanded (self->item));
}

static void
expanded_cb (ChessChapterView *self)
{
  gboolean expanded = chess_chapter_item_get_expanded (self->item);

  if (expanded && self->trail == NULL)
    {
      self->trail = chess_trail_new (self->item);
      gtk_box_append (GTK_BOX (self), self->trail);
    }
  if (self->trail != NULL)
    gtk_widget_set_visible (self->trail, expanded);
  gtk_accessible_update_state (GTK_ACCESSIBLE (self->banner), GTK_ACCESSIBLE_STATE_EXPANDED,
                               expanded, -1);
}

/* The banner's colour is the chapter's, which the style sheet does not know. */
static void
chess_chapter_view_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  ChessChapterView *self = CHESS_CHAPTER_VIEW (widget);
  graphene_rect_t bounds;

  if (gtk_widget_get_visible (self->banner) &&
      gtk_widget_compute_bounds (self->banner, widget, &bounds))
    {
      GskRoundedRect outline;

      gtk_snapshot_push_rounded_clip (
          snapshot, gsk_rounded_rect_init_from_rect (&outline, &bounds, CORNER_RADIUS));
      gtk_snapshot_append_color (
          snapshot,
          chess_get_chapter_color (chess_chapter_item_get_last_stop (self->item)->chapter),
          &bounds);
      gtk_snapshot_pop (snapshot);
    }
  GTK_WIDGET_CLASS (chess_chapter_view_parent_class)->snapshot (widget, snapshot);
}

static void
chess_chapter_view_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_object (value, CHESS_CHAPTER_VIEW (object)->item);
}

static void
chess_chapter_view_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  CHESS_CHAPTER_VIEW (object)->item = g_value_dup_object (value);
}

static void
chess_chapter_view_finalize (GObject *object)
{
  g_object_unref (CHESS_CHAPTER_VIEW (object)->item);

  G_OBJECT_CLASS (chess_chapter_view_parent_class)->finalize (object);
}

static void
chess_chapter_view_class_init (ChessChapterViewClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->get_property = chess_chapter_view_get_property;
  object_class->set_property = chess_chapter_view_set_property;
  object_class->finalize = chess_chapter_view_finalize;
  widget_class->snapshot = chess_chapter_view_snapshot;

  g_object_class_install_property (
      object_class, PROP_ITEM,
      g_param_spec_object ("item", NULL, NULL, CHESS_TYPE_CHAPTER_ITEM,
                           G_PARAM_READWRITE | G_PARAM_CONSTRUCT_ONLY | G_PARAM_STATIC_STRINGS));

  gtk_widget_class_set_template_from_resource (
      widget_class, "/io/github/ficheall/Ficheall/learn/chapter-view.ui");
  gtk_widget_class_bind_template_child (widget_class, ChessChapterView, banner);
  gtk_widget_class_bind_template_child (widget_class, ChessChapterView, picture);
  gtk_widget_class_bind_template_callback (widget_class, has_text);
  gtk_widget_class_bind_template_callback (widget_class, name_arrow);
  gtk_widget_class_bind_template_callback (widget_class, banner_clicked_cb);
}

static void
chess_chapter_view_init (ChessChapterView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
chess_chapter_view_new (ChessChapterItem *item)
{
  ChessChapterView *self = g_object_new (CHESS_TYPE_CHAPTER_VIEW, "item", item, NULL);

  chess_show_stop_picture (self->picture, chess_chapter_item_get_last_stop (item));
  g_signal_connect_object (item, "notify::expanded", G_CALLBACK (expanded_cb), self,
                           G_CONNECT_SWAPPED);
  expanded_cb (self);
  return GTK_WIDGET (self);
}

GtkWidget *
chess_chapter_view_reveal_current (ChessChapterView *self)
{
  chess_chapter_item_set_expanded (self->item, TRUE);
  return chess_trail_find_current (CHESS_TRAIL (self->trail));
}
