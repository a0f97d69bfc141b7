# What `cmake --install` puts in place, and the packages that CPack makes of it.
include(GNUInstallDirs)

function(install_reference what folder name)
  set(file ${PROJECT_BINARY_DIR}/reference/${name})
  add_custom_command(OUTPUT ${file} DEPENDS mazepress
                     COMMAND ${CMAKE_COMMAND} -E make_directory ${PROJECT_BINARY_DIR}/reference
                     COMMAND mazepress reference ${what} > ${file})
  add_custom_target(reference_${what} ALL DEPENDS ${file})
  install(FILES ${file} DESTINATION ${CMAKE_INSTALL_DATADIR}/${folder})
endfunction()

# So that a library from outside the system's folders is still found.
set_target_properties(mazepress library PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
install(TARGETS mazepress library)
install(DIRECTORY include/ TYPE INCLUDE)
file(RELATIVE_PATH headers_from_libraries ${CMAKE_INSTALL_FULL_LIBDIR} ${CMAKE_INSTALL_FULL_INCLUDEDIR})
configure_file(cmake/mazepress.pc.in mazepress.pc @ONLY)
install(FILES ${PROJECT_BINARY_DIR}/mazepress.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
install(FILES README.md TYPE DOC)
install(DIRECTORY docs samples TYPE DOC)
# The picture library is there once `./run pictures` has unpacked it. A build finds it through the link.
install(DIRECTORY pictures/files/ DESTINATION ${CMAKE_INSTALL_DATADIR}/mazepress/pictures OPTIONAL)
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/share/mazepress)
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/pictures/files ${PROJECT_BINARY_DIR}/share/mazepress/pictures SYMBOLIC)
install_reference(man man/man1 mazepress.1)
install_reference(schema mazepress config.schema.json)
install_reference(bash bash-completion/completions mazepress)
install_reference(zsh zsh/vendor-completions _mazepress)
install_reference(fish fish/vendor_completions.d mazepress.fish)

set(CPACK_GENERATOR DEB)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT "The Mazepress project")
set(CPACK_PACKAGE_DESCRIPTION "Mazepress turns a short config into proved mazes: books with answer keys and covers,
class sets and lessons, pictures, and files for laser cutters and plotters.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION graphics)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS "fonts-noto-core, fonts-noto-cjk, fonts-sil-andika")
set(CPACK_SOURCE_GENERATOR TGZ)
set(CPACK_SOURCE_PACKAGE_FILE_NAME mazepress-${PROJECT_VERSION})
set(CPACK_VERBATIM_VARIABLES ON)
string(REGEX REPLACE "[][+.*()^$?|]" "\\\\\\0" root "${PROJECT_SOURCE_DIR}")
set(CPACK_SOURCE_IGNORE_FILES "^${root}/(\\.git|out|build[^/]*|pictures/(node_modules|files)|studio/(node_modules|generated|test-results))(/|$)")
include(CPack)
