#include "ui/rules/print.h"

#include <cairo-pdf.h>
#include <glib/gi18n.h>

#include "ui/rules/typeset.h"
#include "ui/widgets/dialogs.h"

#define PRINTOUT_KEY "chess-printout"

typedef struct
{
  const ChessBook *book;
  ChessPages *pages;
} Book;

static int
paginate_book (gpointer data, double width, double height)
{
  Book *self = data;

  g_clear_pointer (&self->pages, chess_pages_free);
  self->pages = chess_pages_new (self->book, width, height);
  return chess_pages_get_count (self->pages);
}

static void
draw_book (gpointer data, int page, cairo_t *cr)
{
  chess_pages_draw (((Book *) data)->pages, page, cr);
}

static void
free_book (gpointer data)
{
  g_clear_pointer (&((Book *) data)->pages, chess_pages_free);
  g_free (data);
}

ChessPrintout
chess_printout_of_book (const char *language)
{
  Book *self = g_new0 (Book, 1);

  self->book = chess_book_get (language);
  return (ChessPrintout){ self->book->title, self, paginate_book, draw_book, free_book };
}

static void
printout_free (gpointer data)
{
  ChessPrintout *printout = data;

  printout->free (printout->data);
  g_free (printout);
}

static void
begin_print_cb (GtkPrintOperation *operation, GtkPrintContext *context, ChessPrintout *printout)
{
  gtk_print_operation_set_n_pages (
      operation, printout->paginate (printout->data, gtk_print_context_get_width (context),
                                     gtk_print_context_get_height (context)));
}

static void
draw_page_cb (GtkPrintOperation *operation,
              GtkPrintContext *context,
              int page,
              ChessPrintout *printout)
{
  printout->draw (printout->data, page, gtk_print_context_get_cairo_context (context));
}

static void
done_cb (GtkPrintOperation *operation, GtkPrintOperationResult result, GtkWidget *parent)
{
  g_autoptr (GError) error = NULL;

  if (result != GTK_PRINT_OPERATION_RESULT_ERROR)
    return;

  gtk_print_operation_get_error (operation, &error);
  chess_show_error (parent, _ ("Could Not Print"), error ? error->message : "");
}

void
chess_print (GtkWindow *parent, ChessPrintout printout)
{
  g_autoptr (GtkPrintOperation) operation = gtk_print_operation_new ();
  g_autoptr (GtkPageSetup) setup = gtk_page_setup_new ();
  ChessPrintout *kept = g_memdup2 (&printout, sizeof printout);

  if (printout.landscape)
    {
      gtk_page_setup_set_orientation (setup, GTK_PAGE_ORIENTATION_LANDSCAPE);
      gtk_print_operation_set_default_page_setup (operation, setup);
    }
  g_object_set_data_full (G_OBJECT (operation), PRINTOUT_KEY, kept, printout_free);
  gtk_print_operation_set_job_name (operation, printout.title);
  gtk_print_operation_set_unit (operation, GTK_UNIT_POINTS);
  gtk_print_operation_set_use_full_page (operation, TRUE);
  gtk_print_operation_set_embed_page_setup (operation, TRUE);
  gtk_print_operation_set_allow_async (operation, TRUE);

  g_signal_connect (operation, "begin-print", G_CALLBACK (begin_print_cb), kept);
  g_signal_connect (operation, "draw-page", G_CALLBACK (draw_page_cb), kept);
  g_signal_connect_object (operation, "done", G_CALLBACK (done_cb), parent, 0);
  gtk_print_operation_run (operation, GTK_PRINT_OPERATION_ACTION_PRINT_DIALOG, parent, NULL);
}

static cairo_status_t
append_bytes (void *array, const unsigned char *data, unsigned int length)
{
  g_byte_array_append (array, data, length);
  return CAIRO_STATUS_SUCCESS;
}

typedef struct
{
  GByteArray *bytes;
  ChessPrintout printout;
  cairo_t *cr;
  int next_page, n_pages;
} Pdf;

static Pdf *
pdf_new (ChessPrintout printout)
{
  g_autoptr (GtkPaperSize) paper = gtk_paper_size_new (NULL);
  double width = gtk_paper_size_get_width (paper, GTK_UNIT_POINTS);
  double height = gtk_paper_size_get_height (paper, GTK_UNIT_POINTS);
  Pdf *self = g_new0 (Pdf, 1);
  cairo_surface_t *surface;

  self->bytes = g_byte_array_new ();
  self->printout = printout;
  self->n_pages = printout.paginate (printout.data, width, height);
  surface = cairo_pdf_surface_create_for_stream (append_bytes, self->bytes, width, height);
  cairo_pdf_surface_set_metadata (surface, CAIRO_PDF_METADATA_TITLE, printout.title);
  self->cr = cairo_create (surface);
  cairo_surface_destroy (surface);
  return self;
}

static void
pdf_free (Pdf *self)
{
  cairo_destroy (self->cr);
  self->printout.free (self->printout.data);
  g_byte_array_unref (self->bytes);
  g_free (self);
}

/* Returns whether more pages are left. */
static gboolean
pdf_add_page (Pdf *self)
{
  self->printout.draw (self->printout.data, self->next_page++, self->cr);
  cairo_show_page (self->cr);
  return self->next_page < self->n_pages;
}

/* Completes @self->bytes. */
static gboolean
pdf_finish (Pdf *self, GError **error)
{
  cairo_surface_t *surface = cairo_get_target (self->cr);
  cairo_status_t status;

  cairo_surface_finish (surface);
  status = cairo_status (self->cr) ? cairo_status (self->cr) : cairo_surface_status (surface);
  if (status != CAIRO_STATUS_SUCCESS)
    g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_FAILED, cairo_status_to_string (status));
  return status == CAIRO_STATUS_SUCCESS;
}

static void
written_cb (GObject *file, GAsyncResult *result, gpointer data)
{
  g_autoptr (GTask) task = data;
  GError *error = NULL;

  if (g_file_replace_contents_finish (G_FILE (file), result, NULL, &error))
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

/* Boards can be painted only on the main thread, so the pages take turns with other work. */
static gboolean
add_page_cb (gpointer task)
{
  Pdf *pdf = g_task_get_task_data (task);
  GError *error = NULL;

  if (pdf_add_page (pdf))
    return G_SOURCE_CONTINUE;

  if (pdf_finish (pdf, &error))
    g_file_replace_contents_async (g_task_get_source_object (task), (const char *) pdf->bytes->data,
                                   pdf->bytes->len, NULL, FALSE, G_FILE_CREATE_NONE, NULL,
                                   written_cb, g_object_ref (task));
  else
    g_task_return_error (task, error);
  return G_SOURCE_REMOVE;
}

void
chess_save_pdf_async (GFile *file,
                      ChessPrintout printout,
                      GAsyncReadyCallback callback,
                      gpointer user_data)
{
  GTask *task = g_task_new (file, NULL, callback, user_data);

  g_task_set_task_data (task, pdf_new (printout), (GDestroyNotify) pdf_free);
  g_idle_add_full (G_PRIORITY_DEFAULT_IDLE, add_page_cb, task, g_object_unref);
}

gboolean
chess_save_pdf_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_boolean (G_TASK (result), error);
}
