advice_lib = static_library('advice', 'advice.c', dependencies: [coach_dep, glib_dep])

advice_dep = declare_dependency(link_with: advice_lib, dependencies: [coach_dep, glib_dep])
