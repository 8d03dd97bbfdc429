# The move generator is built once for any processor and, on x86-64, again with the instructions
# that count and find bits. movegen.c chooses between them at run time.
generator_variants = {'portable': []}
if host_machine.cpu_family() == 'x86_64'
  generator_variants += {'bmi': ['-mpopcnt', '-mbmi', '-mbmi2']}
endif

generator_libs = []
foreach variant, flags : generator_variants
  generator_libs += static_library(
    'generator-' + variant,
    'generator.c',
    c_args: [flags, '-DCHESS_GENERATOR=chess_generator_' + variant],
    include_directories: src_include,
  )
endforeach

core_lib = static_library(
  'core',
  'attacks.c',
  'castling.c',
  'fen.c',
  'history.c',
  'locked.c',
  'movegen.c',
  'notation.c',
  'outcome.c',
  'position.c',
  'refusal.c',
  'setup.c',
  'skill.c',
  'types.c',
  include_directories: src_include,
  link_whole: generator_libs,
)

core_dep = declare_dependency(link_with: core_lib, include_directories: src_include)
