project(
  'ficheall',
  'c',
  version: '0.1.0',
  license: 'GPL-3.0-or-later',
  meson_version: '>= 1.0.0',
  default_options: ['c_std=gnu11', 'warning_level=2', 'buildtype=debugoptimized'],
)

fs = import('fs')
gnome = import('gnome')
i18n = import('i18n')
cc = meson.get_compiler('c')
python = find_program('python3')

app_id = 'io.github.ficheall.Ficheall'
datadir = get_option('datadir')

m_dep = cc.find_library('m', required: false)
glib_dep = dependency('glib-2.0', version: '>= 2.74', include_type: 'system')
gio_dep = dependency('gio-2.0', include_type: 'system')
gmodule_dep = dependency('gmodule-no-export-2.0', include_type: 'system')
json_dep = dependency('json-glib-1.0', include_type: 'system')
sqlite_dep = dependency('sqlite3', version: '>= 3.40', include_type: 'system')
gtk_dep = dependency('gtk4', version: '>= 4.8', include_type: 'system')
adwaita_dep = dependency('libadwaita-1', version: '>= 1.2', include_type: 'system')
rsvg_dep = dependency('librsvg-2.0', version: '>= 2.52', include_type: 'system')
soup_dep = dependency('libsoup-3.0', include_type: 'system')
gnutls_dep = dependency('gnutls', include_type: 'system')
avahi_dep = dependency('avahi-client', include_type: 'system')
secret_dep = dependency('libsecret-1', include_type: 'system')

# These are loaded on first use, so only their headers are wanted here.
archive_headers = dependency('libarchive', include_type: 'system').partial_dependency(compile_args: true)
speechd_headers = dependency('speech-dispatcher', include_type: 'system').partial_dependency(compile_args: true)
uchardet_headers = dependency('uchardet', include_type: 'system').partial_dependency(compile_args: true)

add_project_arguments(
  '-D_GNU_SOURCE',
  '-DGETTEXT_PACKAGE="@0@"'.format(meson.project_name()),
  '-DGLIB_VERSION_MIN_REQUIRED=GLIB_VERSION_2_74',
  '-DGLIB_VERSION_MAX_ALLOWED=GLIB_VERSION_2_74',
  '-DGDK_VERSION_MIN_REQUIRED=GDK_VERSION_4_8',
  '-DGDK_VERSION_MAX_ALLOWED=GDK_VERSION_4_8',
  '-DADW_VERSION_MIN_REQUIRED=ADW_VERSION_1_2',
  '-DADW_VERSION_MAX_ALLOWED=ADW_VERSION_1_2',
  cc.get_supported_arguments(
    '-Wformat=2',
    '-Wno-format-nonliteral',
    '-Wmissing-prototypes',
    '-Wshadow',
    '-Wstrict-prototypes',
    '-Wundef',
    '-Wvla',
    '-Wwrite-strings',
    '-Wno-missing-field-initializers',
    '-Wno-unused-parameter',
  ),
  language: 'c',
)

subdir('data')
subdir('help')
subdir('po')
subdir('src')

meson.add_devenv(
  {'FICHEALL_LOCALE_DIR': [meson.project_build_root() / 'po', meson.project_build_root() / 'po/lessons']},
)

if get_option('tests')
  subdir('tests')
endif
