# Builds the catalogues into glasstable_ui. The target `translations` refreshes them from the sources.
set(qt_tools "${QT6_INSTALL_PREFIX}/${QT6_INSTALL_BINS}")
find_program(LRELEASE NAMES lrelease-qt6 lrelease HINTS "${qt_tools}" NAMES_PER_DIR REQUIRED)
find_program(LUPDATE NAMES lupdate-qt6 lupdate HINTS "${qt_tools}" NAMES_PER_DIR REQUIRED)

# Takes the name of a .ts file here.
function(add_catalogue name)
    set(source "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/${name}.ts")
    set(built "${CMAKE_CURRENT_BINARY_DIR}/${name}.qm")
    add_custom_command(OUTPUT "${built}" DEPENDS "${source}" VERBATIM
        COMMAND "${LRELEASE}" -silent "${source}" -qm "${built}")
    qt_add_resources(glasstable_ui catalogue_${name} PREFIX /translations
        BASE "${CMAKE_CURRENT_BINARY_DIR}" FILES "${built}")
endfunction()

add_catalogue(id)
add_catalogue(qt_id)

add_custom_target(translations VERBATIM
    COMMAND "${CMAKE_COMMAND}" "-DLUPDATE=${LUPDATE}" "-DCATALOGUE=${CMAKE_CURRENT_LIST_DIR}/id.ts"
            "-DSCRATCH=${CMAKE_CURRENT_BINARY_DIR}/found.ts" -P "${CMAKE_CURRENT_LIST_DIR}/refresh.cmake")
