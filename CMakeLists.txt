cmake_minimum_required(VERSION 3.22)
project(Glasstable VERSION 0.1.0 LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")
if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "The kind of build" FORCE)
endif()

include(CMakeDependentOption)
option(GLASSTABLE_PROGRAMS "Build the programs. Without them, only the engine and the Python package are built" ON)
cmake_dependent_option(GLASSTABLE_GUI "Build the window, which needs Qt" ON GLASSTABLE_PROGRAMS OFF)
cmake_dependent_option(GLASSTABLE_TESTS "Build the tests, which need Qt Test. Without the window, only the engine's"
    ${GLASSTABLE_GUI} GLASSTABLE_PROGRAMS OFF)
option(GLASSTABLE_PYTHON "Build the Python package, which needs pybind11" OFF)
option(GLASSTABLE_UNITY "Compile each folder as one file. A full build is quicker, and one edit slower" ON)
option(GLASSTABLE_BENCHMARKS "Build the benchmarks" OFF)
set(GLASSTABLE_SANITIZE "" CACHE STRING "With clang: address, which brings UBSan and the fuzzer, or thread")

find_package(Threads REQUIRED)
find_package(fmt REQUIRED)
find_package(nlohmann_json 3.11 REQUIRED)
find_path(RAPIDJSON_INCLUDE_DIR rapidjson/encodedstream.h REQUIRED)
if(GLASSTABLE_GUI)
    find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets Svg Charts Multimedia Sql)
endif()

if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
    # Contracted floating point would give different games on different processors.
    add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -ffp-contract=off)
    if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64" AND NOT CMAKE_OSX_ARCHITECTURES MATCHES "arm")
        # Search counts cards by counting bits. Every x86-64 since 2008 has the instruction.
        add_compile_options(-mpopcnt)
    endif()
endif()
if(MINGW)
    # A folder's unit has more sections than a plain object file holds. A search needs Linux's stack.
    add_compile_options($<$<COMPILE_LANGUAGE:CXX>:-Wa,-mbig-obj>)
    add_link_options(LINKER:--stack,8388608)
endif()
if(APPLE AND CMAKE_CXX_COMPILER_ID MATCHES "Clang")
    # Before version 20, libc++ counts <stop_token> as experimental.
    add_compile_options(-fexperimental-library)
    add_link_options(-fexperimental-library)
endif()
if(GLASSTABLE_SANITIZE STREQUAL "address")
    add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS)
    add_link_options(-fsanitize=address,undefined)
elseif(GLASSTABLE_SANITIZE STREQUAL "thread")
    add_compile_options(-fsanitize=thread)
    add_link_options(-fsanitize=thread)
endif()
if(GLASSTABLE_SANITIZE)
    set(CMAKE_CXX_FLAGS_RELEASE "-O1 -gline-tables-only -fno-omit-frame-pointer")
    # clang would warn of libstdc++ 12's own stable_sort at each use. The g++ build still checks.
    add_compile_options(-Wno-deprecated-declarations)
endif()
add_compile_definitions(QT_NO_KEYWORDS)
# Qt 6.4's moc cannot parse the <concepts> of g++ 12, so it is told that it has read it already.
set(CMAKE_AUTOMOC_MOC_OPTIONS -D_GLIBCXX_CONCEPTS)

# These are precompiled, because parsing them would otherwise take most of a build's time.
set(standard_headers <algorithm> <functional> <map> <memory> <optional> <ranges> <set> <span>
    <stop_token> <string> <variant> <vector>)

# A folder's sources are compiled as one unit, because each would instantiate the same templates.
# Their private names must therefore differ.
function(compile_by_folder target)
    get_target_property(sources ${target} SOURCES)
    list(FILTER sources INCLUDE REGEX "^[a-z].*\\.cpp$")
    foreach(source IN LISTS sources)
        get_filename_component(folder "${source}" DIRECTORY)
        string(MAKE_C_IDENTIFIER "in_${folder}" group)
        set_source_files_properties("${source}" PROPERTIES UNITY_GROUP "${group}")
    endforeach()
    set_target_properties(${target} PROPERTIES UNITY_BUILD ${GLASSTABLE_UNITY} UNITY_BUILD_MODE GROUP)
endfunction()

# Adds a static library of all the sources in the given folders and below, so that a new source file
# needs no edit here. A main.cpp belongs to a program, and is left out, as are another system's files.
function(add_folder_library target)
    list(TRANSFORM ARGN APPEND "/*.cpp" OUTPUT_VARIABLE source_patterns)
    list(TRANSFORM ARGN APPEND "/*.h" OUTPUT_VARIABLE header_patterns)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}"
        ${source_patterns} ${header_patterns})
    list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
    if(WIN32)
        list(FILTER sources EXCLUDE REGEX "_posix\\.")
    else()
        list(FILTER sources EXCLUDE REGEX "_windows\\.")
    endif()
    add_library(${target} STATIC ${sources})
    compile_by_folder(${target})
endfunction()

# Lets a part of the engine be linked into a shared library. Hidden symbols can still be inlined.
function(make_position_independent target)
    set_target_properties(${target} PROPERTIES
        POSITION_INDEPENDENT_CODE ON CXX_VISIBILITY_PRESET hidden VISIBILITY_INLINES_HIDDEN ON)
endfunction()

# The engine.
add_subdirectory(core)
add_subdirectory(ai)

if(GLASSTABLE_PROGRAMS OR GLASSTABLE_PYTHON)
    add_subdirectory(app/platform)
    add_subdirectory(app/external)
endif()
if(GLASSTABLE_PYTHON)
    find_package(Python 3.9 REQUIRED COMPONENTS Interpreter Development.Module)
    add_subdirectory(app/python)
endif()
if(NOT GLASSTABLE_PROGRAMS)
    return()
endif()

add_subdirectory(ai/teaching)
if(GLASSTABLE_GUI)
    add_subdirectory(ui)
endif()
add_subdirectory(app)
set(CMAKE_SKIP_INSTALL_ALL_DEPENDENCY ON) # Installing needs no test built.
include(app/packaging/install.cmake)

if(GLASSTABLE_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
if(GLASSTABLE_GUI AND GLASSTABLE_BENCHMARKS)
    add_subdirectory(tests/bench)
endif()
