find_package(Qt6 REQUIRED COMPONENTS Test)
find_program(LUPDATE NAMES lupdate-qt6 lupdate HINTS "${QT6_INSTALL_PREFIX}/${QT6_INSTALL_BINS}")

# moc does not know raw strings: one with an odd number of quotes gives "undefined vtable".
# Takes the test's source file, then what else it links.
function(add_qt_test source)
    get_filename_component(name "${source}" NAME_WE)
    add_executable(${name} "${source}")
    set_target_properties(${name} PROPERTIES
        AUTOMOC ON RUNTIME_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")
    target_link_libraries(${name} PRIVATE ${ARGN} glasstable_catalog Qt6::Test)
    add_test(NAME ${name} COMMAND ${name})
    set_tests_properties(${name} PROPERTIES TIMEOUT 600
        ENVIRONMENT "QT_QPA_PLATFORM=offscreen;GLASSTABLE_SOURCE_DIR=${PROJECT_SOURCE_DIR};LUPDATE=${LUPDATE}")
endfunction()

add_qt_test(core/base_test.cpp)
add_qt_test(core/conformance_test.cpp)
add_qt_test(core/match_test.cpp)
add_qt_test(core/triad_rules_test.cpp)
add_qt_test(ai/arena_test.cpp)
add_qt_test(ai/search_test.cpp)
add_qt_test(app/command_line_test.cpp glasstable_commands)
add_qt_test(app/source_test.cpp)
add_qt_test(ui/fairness_test.cpp glasstable_library)
add_qt_test(ui/inspector_test.cpp glasstable_library)
add_qt_test(ui/look_test.cpp glasstable_library)
add_qt_test(ui/monkey_test.cpp glasstable_library)
add_qt_test(ui/play_test.cpp glasstable_library)
