#include "model/chapter-item.h"

#include "base/list-model.h"

#include <glib/gi18n.h>

struct _ChessChapterItem
{
  GObject parent_instance;

  const ChessCourseChapter *chapter;
  GPtrArray *items; /* of ChessStopItem */
  guint n_passed;
  gboolean current;
  gboolean expanded;
};

CHESS_DEFINE_LIST_MODEL_INIT (ChessChapterItem, items, CHESS_TYPE_STOP_ITEM)

G_DEFINE_FINAL_TYPE_WITH_CODE (ChessChapterItem,
                               chess_chapter_item,
                               G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (G_TYPE_LIST_MODEL, list_model_init))

enum
{
  PROP_TITLE = 1,
  PROP_CAPTION,
  PROP_FINISHED,
  PROP_EXPANDED,
  N_PROPS,
};

static GParamSpec *properties[N_PROPS];

static char *
dup_caption (ChessChapterItem *self)
{
  if (self->chapter->skips != NULL)
    /* Translators: above the title of a chapter that nobody has to do. The numbers count its stops.
     */
    return g_strdup_printf (_ ("Side trip · %u of %u"), self->n_passed, self->items->len);
  /* Translators: above a chapter's title. The last two numbers say how many of its stops are done.
   */
  return g_strdup_printf (_ ("Chapter %u · %u of %u"),
                          chess_chapter_item_get_last_stop (self)->chapter + 1, self->n_passed,
                          self->items->len);
}

static void
chess_chapter_item_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  ChessChapterItem *self = CHESS_CHAPTER_ITEM (object);

  switch (id)
    {
    case PROP_TITLE:
      g_value_set_string (
          value, self->chapter->title != NULL ? chess_lesson_translate (self->chapter->title) : "");
      break;
    case PROP_CAPTION:
      g_value_take_string (value, dup_caption (self));
      break;
    case PROP_FINISHED:
      g_value_set_boolean (value, self->n_passed == self->items->len);
      break;
    case PROP_EXPANDED:
      g_value_set_boolean (value, self->expanded);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
chess_chapter_item_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  chess_chapter_item_set_expanded (CHESS_CHAPTER_ITEM (object), g_value_get_boolean (value));
}

static void
chess_chapter_item_finalize (GObject *object)
{
  g_ptr_array_unref (CHESS_CHAPTER_ITEM (object)->items);

  G_OBJECT_CLASS (chess_chapter_item_parent_class)->finalize (object);
}

static void
chess_chapter_item_class_init (ChessChapterItemClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GParamFlags flags = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;

  object_class->get_property = chess_chapter_item_get_property;
  object_class->set_property = chess_chapter_item_set_property;
  object_class->finalize = chess_chapter_item_finalize;

  properties[PROP_TITLE] = g_param_spec_string ("title", NULL, NULL, "", flags);
  properties[PROP_CAPTION] = g_param_spec_string ("caption", NULL, NULL, "", flags);
  properties[PROP_FINISHED] = g_param_spec_boolean ("finished", NULL, NULL, FALSE, flags);
  properties[PROP_EXPANDED] = g_param_spec_boolean (
      "expanded", NULL, NULL, FALSE, flags | G_PARAM_WRITABLE | G_PARAM_EXPLICIT_NOTIFY);
  g_object_class_install_properties (object_class, N_PROPS, properties);
}

static void
chess_chapter_item_init (ChessChapterItem *self)
{
  self->items = g_ptr_array_new_with_free_func (g_object_unref);
}

ChessChapterItem *
chess_chapter_item_new (const ChessCourseChapter *chapter)
{
  ChessChapterItem *self = g_object_new (CHESS_TYPE_CHAPTER_ITEM, NULL);

  self->chapter = chapter;
  for (guint i = 0; i < chapter->stops->len; i++)
    g_ptr_array_add (self->items, chess_stop_item_new (chapter->stops->pdata[i]));
  return self;
}

const ChessStop *
chess_chapter_item_get_last_stop (ChessChapterItem *self)
{
  return self->chapter->stops->pdata[self->chapter->stops->len - 1];
}

gboolean
chess_chapter_item_get_expanded (ChessChapterItem *self)
{
  return self->expanded;
}

void
chess_chapter_item_set_expanded (ChessChapterItem *self, gboolean expanded)
{
  if (self->expanded == expanded)
    return;

  self->expanded = expanded;
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_EXPANDED]);
}

static gboolean
is_current (ChessChapterItem *self, const ChessStop *next)
{
  /* With no title it has no heading to unfold it by. */
  return self->chapter->title == NULL ||
         (next != NULL && next->chapter == chess_chapter_item_get_last_stop (self)->chapter);
}

void
chess_chapter_item_update (ChessChapterItem *self, const ChessTrack *track, const ChessStop *next)
{
  guint n_passed = 0;

  for (guint i = 0; i < self->items->len; i++)
    {
      chess_stop_item_update (self->items->pdata[i], track, next);
      n_passed += chess_stop_item_is_passed (self->items->pdata[i]);
    }

  if (n_passed != self->n_passed)
    {
      self->n_passed = n_passed;
      g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_CAPTION]);
      g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_FINISHED]);
    }
  if (is_current (self, next) != self->current)
    {
      self->current = !self->current;
      chess_chapter_item_set_expanded (self, self->current);
    }
}
