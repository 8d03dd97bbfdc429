/* Files in old encodings, and compressed ones. */

#include <archive.h>
#include <archive_entry.h>

#include "pgn/unpacker.h"
#include "support.h"
#include "words/language.h"

typedef struct
{
  const char *charset, *language, *name, *comment;
} Legacy;

static const Legacy legacy[] = {
  { "CP1251", "en", "Иванов, Пётр", "Хороший ход" },
  { "CP1251", "en", "Таль", "" },
  { "CP1251", "uk", "Іванчук, Василь", "Її хід" },
  { "CP1251", "zh", "Иванов, Пётр", "Хороший ход, после которого чёрные теряют ферзя" },
  { "KOI8-R", "ru", "Иванов, Пётр", "Хороший ход" },
  { "KOI8-R", "en", "Иванов, Пётр", "Хороший ход" },
  { "CP866", "ru", "Иванов, Пётр", "Хороший ход" },
  { "GBK", "zh", "王明", "" },
  { "GBK", "en", "丁立人", "这是一步好棋，白方占优势" },
  { "BIG5", "zh", "許銀川", "這是一步好棋，白方佔優勢" },
  { "CP932", "ja", "山本", "表の手。ソ連の名人が指した" },
  { "CP932", "en", "山本", "表の手。ソ連の名人が指した" },
  { "EUC-JP", "ja", "山本", "これはいい手です" },
  { "CP1250", "pl", "Wójcik, Michał", "Błąd" },
  { "CP1250", "en", "Wójcik, Michał", "Błąd" },
  { "ISO-8859-2", "pl", "Dąbrowski", "Świetne posunięcie, białe wygrywają" },
  { "CP1250", "en", "Szőke Győző",
    "Erős lépés, világos előnyben van, sötét helyzete egyszerűen védhetetlen" },
  { "CP1252", "en", "Guðmundur Þórsson", "Já" },
  { "CP1254", "tr", "Yılmaz, Çağrı", "Şah" },
  { "CP1254", "en", "Yılmaz, Çağrı", "Beyazın şahı çok açık kaldı" },
  { "CP1256", "ar", "محمد", "" },
  { "CP1256", "en", "محمد علي", "نقلة جيدة جدا من الأبيض" },
  { "CP1258", "vi", "Lê Quang Liêm", "Nước đi hay" },
  { "CP1252", "en", "José Muñoz", "¡Qué jugada!" },
  { "CP1252", "en", "Gonçalves, João",
    "Não há solução, as peças estão à mercê do adversário, é óbvio, é péssimo" },
  { "CP1252", "en", "Lefèvre",
    "Très fort, déjà gagné à ce stade ; le roi noir est très exposé, où qu’il aille, ça mène à l’échec" },
  { "CP1252", "en", "Müller",
    "Größer, schöner, überraschend für Weiß; ähnlich wäre Läuferzüge möglich, natürlich böse" },
  { "CP1252", "en", "Niccolò",
    "Così è più forte, perché può già giocare là; sarà così, però è più città" },
  { "CP1252", "ru", "José", "" },
  { "CP1252", "zh", "Ó Sé", "Dún Laoghaire" },
  { "CP1252", "ja", "Hübner", "½–½" },
};

static GPtrArray *
read_bytes (GBytes *bytes)
{
  return read_games (g_bytes_get_data (bytes, NULL), (gssize) g_bytes_get_size (bytes));
}

static void
test_legacy (gconstpointer data)
{
  const Legacy *row = data;
  g_autofree char *text = g_strdup_printf ("[White \"%s\"]\n1. e4 {%s} *", row->name, row->comment);
  g_autoptr (GBytes) bytes = encode (text, row->charset);
  g_autoptr (GPtrArray) games = NULL;
  const char *comment;

  chess_language_set (chess_language_find (row->language, NULL));
  games = read_bytes (bytes);
  chess_language_set (NULL);
  comment = chess_pgn_game_get_end (games->pdata[0])->comments[CHESS_PGN_AFTER_MOVE];
  g_assert_cmpstr (chess_pgn_game_get_tag (games->pdata[0], "White"), ==, row->name);
  g_assert_cmpstr (comment != NULL ? comment : "", ==, row->comment);
}

/* The first bytes beyond ASCII may be far into a file, and be its piece letters. */
static void
test_late_and_mixed (void)
{
  g_autoptr (GBytes) old = encode ("1. Кf3 {Хороший ход} *\n", "CP1251");
  g_autoptr (GString) text = g_string_new (NULL);
  g_autoptr (GPtrArray) games = NULL;
  g_autofree char *moves = NULL;

  while (text->len < 100000)
    g_string_append (text, "\r\n");
  g_string_append_len (text, g_bytes_get_data (old, NULL), (gssize) g_bytes_get_size (old));
  g_string_append (text, "1. e4 {Dún អុក} *\n");
  games = read_games (text->str, (gssize) text->len);
  moves = export_moves (games);
  g_assert_cmpstr (moves, ==, "1. Nf3 {Хороший ход} * | 1. e4 {Dún អុក} *");
}

typedef struct
{
  const char *name, *charset, *text;
} Member;

/* @members ends with an empty one. */
static GBytes *
pack (int format, int filter, const Member *members)
{
  struct archive *archive = archive_write_new ();
  gsize room = 1 << 20, size = 0;
  char *data = g_malloc (room);

  archive_write_set_format (archive, format);
  archive_write_add_filter (archive, filter);
  archive_write_set_bytes_in_last_block (archive, 1);
  archive_write_open_memory (archive, data, room, &size);
  for (; members->name != NULL; members++)
    {
      struct archive_entry *entry = archive_entry_new ();
      g_autoptr (GBytes) bytes = encode (members->text, members->charset);

      archive_entry_set_pathname (entry, members->name);
      archive_entry_set_filetype (entry, AE_IFREG);
      archive_entry_set_size (entry, (la_int64_t) g_bytes_get_size (bytes));
      archive_write_header (archive, entry);
      archive_write_data (archive, g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
      archive_entry_free (entry);
    }
  archive_write_free (archive);
  return g_bytes_new_take (data, size);
}

static void
test_compressed (gconstpointer filter)
{
  static const Member members[] = { { "a", "UTF-8", "1. e4 *\n\n1. d4 {Dún} *" }, { NULL } };
  g_autoptr (GBytes) bytes = pack (ARCHIVE_FORMAT_RAW, GPOINTER_TO_INT (filter), members);
  g_autoptr (GPtrArray) games = read_bytes (bytes);
  g_autofree char *moves = export_moves (games);
  g_autoptr (ChessPgnReader) reader = chess_pgn_reader_new_for_text (
      g_bytes_get_data (bytes, NULL), (gssize) g_bytes_get_size (bytes) - 14);
  g_autoptr (GError) error = NULL;

  g_assert_cmpstr (moves, ==, "1. e4 * | 1. d4 {Dún} *");
  g_assert_null (chess_pgn_reader_next (reader, NULL, &error));
  g_assert_error (error, CHESS_PGN_ERROR, CHESS_PGN_ERROR_ARCHIVE);
}

static void
test_zip (void)
{
  static const Member members[] = {
    { "club/one.PGN", "CP1251", "1. e4 {Хороший ход}" },
    { "__MACOSX/club/._one.PGN", "UTF-8", "1. a3 *" },
    { "club/notes.html", "UTF-8", "1. h3 *" },
    { "club/empty.pgn", "UTF-8", " " },
    { "club/two.pgn", "UTF-16", "1. d4 {អុក} *" },
    { "club/three.pgn", "CP1252", "1. c4 {Dún} *" },
    { NULL },
  };
  g_autoptr (GBytes) bytes = pack (ARCHIVE_FORMAT_ZIP, ARCHIVE_FILTER_NONE, members);
  g_autoptr (GPtrArray) games = read_bytes (bytes);
  g_autofree char *moves = export_moves (games);

  g_assert_cmpstr (moves, ==, "1. e4 {Хороший ход} * | 1. d4 {អុក} * | 1. c4 {Dún} *");
}

/* Even a file that is passed over counts. */
static void
test_limit (void)
{
  g_autofree char *filling = g_strnfill ((1 << 20) + 1, ' ');
  const Member members[] = { { "big.bin", "UTF-8", filling },
                             { "a.pgn", "UTF-8", "1. e4" },
                             { NULL } };
  g_autoptr (GBytes) bytes = pack (ARCHIVE_FORMAT_ZIP, ARCHIVE_FILTER_NONE, members);
  g_autoptr (GInputStream) rest = g_memory_input_stream_new ();

  for (guint limit = 1; limit <= 2; limit++)
    {
      ChessUnpacker *unpacker = chess_unpacker_new (rest, bytes, limit);
      g_autoptr (GError) error = NULL;

      g_assert_cmpint (chess_unpacker_next_file (unpacker, NULL, &error), ==, limit == 2);
      g_assert_true (limit == 2 || strstr (error->message, "more than 1 MiB") != NULL);
      chess_unpacker_free (unpacker);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_set_nonfatal_assertions ();

  for (gsize i = 0; i < G_N_ELEMENTS (legacy); i++)
    {
      g_autofree char *path =
          g_strdup_printf ("/input/legacy/%zu-%s-%s", i, legacy[i].charset, legacy[i].language);

      g_test_add_data_func (path, &legacy[i], test_legacy);
    }
  g_test_add_func ("/input/late-and-mixed", test_late_and_mixed);
  g_test_add_data_func ("/input/gzip", GINT_TO_POINTER (ARCHIVE_FILTER_GZIP), test_compressed);
  g_test_add_data_func ("/input/zstd", GINT_TO_POINTER (ARCHIVE_FILTER_ZSTD), test_compressed);
  g_test_add_func ("/input/zip", test_zip);
  g_test_add_func ("/input/limit", test_limit);

  return g_test_run ();
}
