claims_deps = [advice_dep, words_dep]
claims_lib = static_library('claims', 'claims.c', dependencies: claims_deps)

foreach name : ['hint', 'review', 'threats', 'warning']
  test(
    name,
    executable('test-' + name, 'test-@0@.c'.format(name), link_with: claims_lib, dependencies: claims_deps),
    env: test_env,
    suite: 'coach',
    protocol: 'tap',
  )
endforeach
