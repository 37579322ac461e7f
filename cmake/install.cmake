# What `cmake --install` copies, and the packages that CPack makes of it.
include(GNUInstallDirs)
set(packaging ${PROJECT_SOURCE_DIR}/packaging)
set(made ${PROJECT_BINARY_DIR}/share)
file(MAKE_DIRECTORY ${made})

add_custom_command(OUTPUT ${made}/astragal.6.gz
    COMMAND astragal --manual > ${made}/astragal.6
    COMMAND gzip --best --no-name --force ${made}/astragal.6
    DEPENDS astragal VERBATIM)
# Building astragal fetches the client's packages, and their licences with them.
file(GLOB licences CONFIGURE_DEPENDS ${packaging}/licences/*)
add_custom_command(OUTPUT ${made}/copyright
    COMMAND ${PROJECT_SOURCE_DIR}/scripts/list-licences ${made}/copyright
    DEPENDS astragal ${licences} LICENSE scripts/list-licences web/package-lock.json VERBATIM)
add_custom_target(documents ALL DEPENDS ${made}/astragal.6.gz ${made}/copyright)

install(TARGETS astragal)
install(FILES ${made}/astragal.6.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man6)
install(FILES ${made}/copyright README.md CHANGELOG.md LICENSE TYPE DOC)
install(DIRECTORY docs TYPE DOC)
install(FILES ${packaging}/completion/astragal.bash
    DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions RENAME astragal)
install(FILES ${packaging}/completion/astragal.fish
    DESTINATION ${CMAKE_INSTALL_DATADIR}/fish/vendor_completions.d)
# Debian's zsh reads the first of these under /usr, and the second under /usr/local.
foreach(folder vendor-completions site-functions)
    install(FILES ${packaging}/completion/_astragal DESTINATION ${CMAKE_INSTALL_DATADIR}/zsh/${folder})
endforeach()

set(CPACK_GENERATOR TGZ)
find_program(DPKG dpkg)
if(DPKG)
    list(APPEND CPACK_GENERATOR DEB)
endif()
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR}/packages)
set(CPACK_PACKAGE_FILE_NAME astragal-${PROJECT_VERSION}-${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR})
set(CPACK_PACKAGE_CONTACT "The Astragal authors")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "umpire for ancient tabletop wargames")
set(CPACK_PACKAGE_DESCRIPTION
    "Astragal settles a fight from your own dice, gives its exact odds, and plays
whole battles in a browser, against a friend or the computer.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
include(CPack)
