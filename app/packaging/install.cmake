# What `cmake --install` puts where, and the Debian package of it.
include(GNUInstallDirs)
set(packaging "${CMAKE_CURRENT_LIST_DIR}")
set(documents "${CMAKE_INSTALL_DATADIR}/doc/glasstable")

set(programs glasstable-cli)
if(GLASSTABLE_GUI)
    list(APPEND programs glasstable)
    install(FILES "${packaging}/glasstable.desktop" DESTINATION "${CMAKE_INSTALL_DATADIR}/applications")
    install(FILES "${packaging}/glasstable.xml" DESTINATION "${CMAKE_INSTALL_DATADIR}/mime/packages")
    install(FILES "${packaging}/io.glasstable.Glasstable.metainfo.xml"
        DESTINATION "${CMAKE_INSTALL_DATADIR}/metainfo")
    install(FILES resources/art/logo.svg RENAME glasstable.svg
        DESTINATION "${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps")
endif()
# A Qt outside the system's folders must still be found once the programs are installed.
set_target_properties(${programs} PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
install(TARGETS ${programs})

# Installs a file compressed, as Debian wants manual pages and the changelog.
function(install_gzipped source destination)
    get_filename_component(name "${destination}" NAME)
    get_filename_component(folder "${destination}" DIRECTORY)
    set(packed "${PROJECT_BINARY_DIR}/gzipped/${name}")
    install(CODE "file(MAKE_DIRECTORY [[${PROJECT_BINARY_DIR}/gzipped]])
        execute_process(COMMAND gzip -9 --no-name INPUT_FILE [[${source}]] OUTPUT_FILE [[${packed}]]
            COMMAND_ERROR_IS_FATAL ANY)")
    install(FILES "${packed}" DESTINATION "${folder}")
endfunction()

if(UNIX)
    foreach(program IN LISTS programs)
        install_gzipped("${packaging}/${program}.1" "${CMAKE_INSTALL_MANDIR}/man1/${program}.1.gz")
    endforeach()
    install_gzipped("${PROJECT_SOURCE_DIR}/CHANGELOG.md" "${documents}/changelog.gz")
endif()
if(WIN32 AND GLASSTABLE_GUI)
    # This runs windeployqt, which copies Qt's libraries and plugins beside the programs.
    qt_generate_deploy_app_script(TARGET glasstable OUTPUT_SCRIPT deploy_script)
    install(SCRIPT "${deploy_script}")
endif()
install(FILES README.md CHANGELOG.md CONTRIBUTING.md LICENSE "${packaging}/copyright"
    DESTINATION "${documents}")
install(DIRECTORY docs DESTINATION "${documents}")
install(DIRECTORY app/python/examples DESTINATION "${documents}/app/python" FILES_MATCHING PATTERN "*.py")
# The files that the users' pages link to, or use in their examples.
install(DIRECTORY tests/samples tests/cases DESTINATION "${documents}/tests"
    PATTERN agents EXCLUDE PATTERN rosters EXCLUDE PATTERN cards EXCLUDE)
install(FILES resources/cards/nusantara.csv DESTINATION "${documents}/resources/cards")
install(DIRECTORY resources/lessons DESTINATION "${documents}/resources")

# The full texts of our licences, and the notices of the libraries that are compiled into the
# programs. The packages are made on Debian, which keeps those files in these places.
install(FILES "${packaging}/MIT-0" DESTINATION "${documents}/licences")
install(FILES /usr/share/common-licenses/GPL-3 DESTINATION "${documents}/licences" OPTIONAL)
foreach(library nlohmann-json3 rapidjson libfmt libcli11)
    install(FILES /usr/share/doc/${library}-dev/copyright RENAME ${library}
        DESTINATION "${documents}/licences" OPTIONAL)
endforeach()

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME glasstable)
set(CPACK_PACKAGE_CONTACT "The Glasstable project <maintainers@glasstable.example>"
    CACHE STRING "The name and e-mail address of whoever gives out the package")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "five games in which you can watch the AI think")
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION "Each game stands beside the search tree, candidates or
chromosomes that chose the bot's move. Lessons, exercises, an arena and a
debugger for agents come with it, in English and Indonesian.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION education)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# These are loaded or started as the program runs, so no scan of its libraries finds them.
string(JOIN ", " CPACK_DEBIAN_PACKAGE_DEPENDS "bubblewrap (>= 0.8)" qt6-qpa-plugins qt6-wayland
    "qt6-svg-plugins | libqt6svg6 (<< 6.5)" libqt6sql6-sqlite fonts-inter fonts-dejavu-core)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS python3)
# Qt plays sound through either server. Without one, the games are silent.
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "pipewire-pulse | pulseaudio")
include(CPack)
