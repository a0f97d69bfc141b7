add_executable(benchmark bench.c plain_cairo.c timing.c)
target_link_libraries(benchmark PRIVATE core)
target_compile_definitions(benchmark PRIVATE PROGRAM="$<TARGET_FILE:mazepress>")
add_dependencies(benchmark mazepress)
