# What every build of the engine shares, for this machine or for WebAssembly. ROOT is the top of the checkout.
set(MAZEPRESS_VERSION 2.0.0)
set(CMAKE_C_STANDARD 11)
set(CMAKE_C_EXTENSIONS OFF)

# Structs here are designed so that a member left out, and so zero, means "the usual".
add_compile_options(-Wall -Wextra -Wshadow -Wstrict-prototypes -Wmissing-prototypes -Wvla
                    -Wno-missing-field-initializers -ffp-contract=off -fno-math-errno)
add_compile_definitions(_GNU_SOURCE MAZEPRESS_VERSION="${MAZEPRESS_VERSION}")

file(GLOB_RECURSE assets CONFIGURE_DEPENDS RELATIVE ${ROOT} ${ROOT}/templates/* ${ROOT}/samples/*)
list(FILTER assets EXCLUDE REGEX "\\.c$")
string(REPLACE ";" "," asset_list "${assets}")
list(TRANSFORM assets PREPEND ${ROOT}/)
add_custom_command(OUTPUT assets.c DEPENDS ${assets} ${ROOT}/cmake/embed.cmake VERBATIM
                   COMMAND ${CMAKE_COMMAND} -DROOT=${ROOT} -DFILES=${asset_list} -DOUTPUT=assets.c
                           -P ${ROOT}/cmake/embed.cmake)

file(GLOB_RECURSE ENGINE_SOURCES CONFIGURE_DEPENDS ${ROOT}/src/*.c)
list(FILTER ENGINE_SOURCES EXCLUDE REGEX "/src/cli/[^/]*$")
list(APPEND ENGINE_SOURCES assets.c)
