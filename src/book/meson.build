book_files = ''
foreach language : ['en'] + help_languages
  book_files += '<file compressed="true">@0@.book</file>'.format(language)
endforeach

book_resources = gnome.compile_resources(
  'book-resources',
  configure_file(
    input: 'book.gresource.xml.in',
    output: 'book.gresource.xml',
    configuration: {'FILES': book_files},
  ),
  c_name: 'chess_book',
  dependencies: help_bundles,
)

book_deps = [core_dep, words_dep, gio_dep]
book_lib = static_library(
  'book',
  'book.c',
  'diagram.c',
  'mallard.c',
  'opening-list.c',
  'opening.c',
  'search.c',
  'topic.c',
  'sandbox.c',
  book_resources,
  dependencies: book_deps,
  c_args: '-DG_LOG_DOMAIN="Ficheall-Book"',
)
book_dep = declare_dependency(link_with: book_lib, dependencies: book_deps)
