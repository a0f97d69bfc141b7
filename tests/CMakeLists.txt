file(GLOB support_sources CONFIGURE_DEPENDS support/*.c)
add_library(support STATIC ${support_sources})
target_include_directories(support PUBLIC .)
target_link_libraries(support PUBLIC core PkgConfig::TEST_LIBRARIES)
target_compile_definitions(support PUBLIC PROGRAM="$<TARGET_FILE:mazepress>" SOURCE_ROOT="${PROJECT_SOURCE_DIR}"
                           SANITIZED=${sanitized})

file(GLOB test_sources CONFIGURE_DEPENDS test_*.c)
foreach(source IN LISTS test_sources)
  get_filename_component(name ${source} NAME_WE)
  add_executable(${name} ${source})
  target_link_libraries(${name} PRIVATE support)
  add_dependencies(${name} mazepress)
  add_test(NAME ${name} COMMAND ${name})
  set_tests_properties(${name} PROPERTIES TIMEOUT 400 ENVIRONMENT
                       "LSAN_OPTIONS=suppressions=${CMAKE_CURRENT_SOURCE_DIR}/leaks.txt:print_suppressions=0;G_SLICE=always-malloc")
endforeach()
add_dependencies(test_library library)
add_dependencies(test_reference library)
