# build-aux/extract-lessons.py writes the template.
lesson_languages = []
foreach language : fs.read('../LINGUAS').split()
  if fs.exists(language + '.po')
    lesson_languages += language
  endif
endforeach

if lesson_languages.length() > 0
  i18n.gettext('ficheall-lessons', languages: lesson_languages)
endif
