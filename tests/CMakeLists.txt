find_package(Qt6 REQUIRED COMPONENTS Test)

# Each test links most of the product, which the default linker does slowly.
find_program(MOLD mold)
if(MOLD AND CMAKE_SYSTEM_NAME STREQUAL "Linux")
    add_link_options(-fuse-ld=mold)
endif()

# moc does not know raw strings: one with an odd number of quotes gives "undefined vtable".
# Takes the test's source file, then what else it links.
function(add_qt_test source)
    get_filename_component(name "${source}" NAME_WE)
    add_executable(${name} "${source}")
    set_target_properties(${name} PROPERTIES
        AUTOMOC ON RUNTIME_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")
    target_link_libraries(${name} PRIVATE ${ARGN} glasstable_app Qt6::Test)
    # Their time goes in the product's code, and their own is quicker to compile so.
    target_compile_options(${name} PRIVATE $<$<CONFIG:Release>:-O1>)
    # Tests that link the same libraries share one precompiled header.
    if(first_test_of_${ARGN})
        target_precompile_headers(${name} REUSE_FROM ${first_test_of_${ARGN}})
    else()
        target_precompile_headers(${name} PRIVATE ${standard_headers} <nlohmann/json.hpp> <QTest>)
        set(first_test_of_${ARGN} ${name} PARENT_SCOPE)
    endif()
    add_test(NAME ${name} COMMAND ${name})
    set(seconds 900)
    if(name MATCHES "^kill") # These have a long form, which CONTRIBUTING.md describes.
        set(seconds 3600)
    endif()
    # Qt Test stops first, because it says where the test was.
    math(EXPR function_ms "(${seconds} - 60) * 1000")
    set_tests_properties(${name} PROPERTIES TIMEOUT ${seconds}
        ENVIRONMENT "QT_QPA_PLATFORM=offscreen;QTEST_FUNCTION_TIMEOUT=${function_ms};GLASSTABLE_SOURCE_DIR=${PROJECT_SOURCE_DIR};LUPDATE=${LUPDATE};CMAKE=${CMAKE_COMMAND};${program_paths}")
endfunction()

# Each *_test.cpp in the folder is a test program. Takes the folder, then what else its tests link.
function(add_qt_tests folder)
    file(GLOB sources CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" "${folder}/*_test.cpp")
    foreach(source IN LISTS sources)
        add_qt_test("${source}" ${ARGN})
    endforeach()
    set(first_test_of_${ARGN} ${first_test_of_${ARGN}} PARENT_SCOPE)
endfunction()

add_qt_tests(core)
add_qt_tests(ai)
if(NOT GLASSTABLE_GUI)
    get_directory_property(tests TESTS)
    add_custom_target(engine_tests DEPENDS ${tests})
    return()
endif()

add_executable(starter_agent ../resources/starter/agent.cpp)
set_target_properties(starter_agent PROPERTIES
    CXX_STANDARD 17 RUNTIME_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")

# Every build compiles the fuzzer, so that it cannot rot; only clang's can link it.
add_library(glasstable_parsers STATIC fuzz/fuzzer.cpp fuzz/parsers.cpp)
target_link_libraries(glasstable_parsers PUBLIC glasstable_commands Qt6::Test)
target_compile_options(glasstable_parsers PRIVATE $<$<CONFIG:Release>:-O1>)
if(GLASSTABLE_SANITIZE STREQUAL "address")
    add_executable(glasstable-fuzz fuzz/fuzzer.cpp)
    target_link_libraries(glasstable-fuzz PRIVATE glasstable_parsers -fsanitize=fuzzer)
    foreach(layer core ai teaching app commands)
        target_compile_options(glasstable_${layer} PRIVATE
            -fsanitize=fuzzer-no-link -fno-sanitize-coverage=trace-cmp)
    endforeach()
endif()

set(program_paths
    "GLASSTABLE_WINDOW=$<TARGET_FILE:glasstable>;STARTER_AGENT=$<TARGET_FILE:starter_agent>")
add_qt_tests(app glasstable_commands)
add_qt_tests(fuzz glasstable_commands)
target_link_libraries(fuzz_test PRIVATE glasstable_parsers)
add_qt_tests(ui glasstable_library)
if(GLASSTABLE_SANITIZE)
    set_source_files_properties(ui/monkey_test.cpp PROPERTIES COMPILE_DEFINITIONS GLASSTABLE_SANITIZED)
endif()

# Each *_test.py in tests/python is a test of the Python package.
if(GLASSTABLE_PYTHON)
    set(GLASSTABLE_GYMNASIUM_PYTHON "${Python_EXECUTABLE}" CACHE FILEPATH "A Python that has Gymnasium")
    file(GLOB scripts CONFIGURE_DEPENDS python/*_test.py)
    foreach(script IN LISTS scripts)
        get_filename_component(name "${script}" NAME_WE)
        set(python "$<IF:$<STREQUAL:${name},gymnasium_test>,${GLASSTABLE_GYMNASIUM_PYTHON},${Python_EXECUTABLE}>")
        add_test(NAME python_${name} COMMAND "${python}" "${script}")
        set_tests_properties(python_${name} PROPERTIES TIMEOUT 900 SKIP_REGULAR_EXPRESSION "OK \\(skipped"
            ENVIRONMENT "PYTHONPATH=${PROJECT_BINARY_DIR}/python;PYTHONDONTWRITEBYTECODE=1;${program_paths}")
    endforeach()
endif()
