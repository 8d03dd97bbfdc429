#include "ui/rules/handout.h"

#include "words/language.h"

#define MARGIN 40

/* Some pages for one reader. */
typedef struct
{
  char *name;
  const ChessLanguage *language;
  int count;
  ChessPageFunc draw;
  gpointer data;
  GDestroyNotify free_data;
} Part;

struct _ChessHandout
{
  char *title;
  GArray *parts;
  int count;
  double width, height;

  char *name;
  const ChessLanguage *language;
};

static void
part_clear (gpointer data)
{
  Part *part = data;

  g_free (part->name);
  if (part->free_data != NULL)
    part->free_data (part->data);
}

static void
handout_free (gpointer data)
{
  ChessHandout *self = data;

  g_free (self->title);
  g_array_unref (self->parts);
  g_free (self->name);
  g_free (self);
}

static int
paginate (gpointer data, double width, double height)
{
  ChessHandout *self = data;

  self->width = width;
  self->height = height;
  return self->count;
}

static void
draw_page (gpointer data, int page, cairo_t *cr)
{
  const ChessHandout *self = data;
  const ChessLanguage *own = chess_language_get ();
  const Part *part = &g_array_index (self->parts, Part, 0);
  double scale = MIN (self->width / (CHESS_PAPER_WIDTH + 2 * MARGIN),
                      self->height / (CHESS_PAPER_HEIGHT + 2 * MARGIN));
  PangoContext *context;

  for (; page >= part->count; part++)
    page -= part->count;

  cairo_save (cr);
  cairo_translate (cr, (self->width - scale * CHESS_PAPER_WIDTH) / 2,
                   (self->height - scale * CHESS_PAPER_HEIGHT) / 2);
  cairo_scale (cr, scale, scale);
  context = chess_paper_new_context (part->language->code);

  /* The main loop does not run meanwhile, so no widget sees the change. */
  chess_language_set (part->language);
  part->draw (&(ChessPaper){ cr, context, part->language->right_to_left }, part->data, page,
              part->name);
  chess_language_set (own);
  g_object_unref (context);
  cairo_restore (cr);
}

ChessHandout *
chess_handout_new (const char *title)
{
  ChessHandout *self = g_new0 (ChessHandout, 1);

  self->title = g_strdup (title);
  self->parts = g_array_new (FALSE, FALSE, sizeof (Part));
  g_array_set_clear_func (self->parts, part_clear);
  self->language = chess_language_get ();
  return self;
}

void
chess_handout_address (ChessHandout *self, const char *name, const char *language)
{
  g_free (self->name);
  self->name = g_strdup (name);
  self->language = chess_language_find (language, NULL);
  if (self->language == NULL)
    self->language = chess_language_get ();
}

void
chess_handout_add_pages (
    ChessHandout *self, int count, ChessPageFunc draw, gpointer data, GDestroyNotify free_data)
{
  Part part = { g_strdup (self->name), self->language, count, draw, data, free_data };

  g_array_append_val (self->parts, part);
  self->count += count;
}

ChessPrintout
chess_handout_finish (ChessHandout *self)
{
  return (ChessPrintout){ self->title, self, paginate, draw_page, handout_free };
}
