# The two programs, and what they share.
find_package(CLI11 REQUIRED)
# Debian's CMake files for libzip demand its command-line tools too, so they are not used.
find_path(LIBZIP_INCLUDE_DIR zip.h REQUIRED)
find_library(LIBZIP_LIBRARY zip REQUIRED)

add_folder_library(glasstable_app grading)
target_include_directories(glasstable_app SYSTEM PRIVATE "${LIBZIP_INCLUDE_DIR}")
target_sources(glasstable_app PRIVATE figure_request.cpp)
target_link_libraries(glasstable_app PUBLIC glasstable_teaching glasstable_external
    PRIVATE "${LIBZIP_LIBRARY}")
target_compile_definitions(glasstable_app PUBLIC GLASSTABLE_VERSION="${PROJECT_VERSION}")

add_folder_library(glasstable_commands cli)
target_link_libraries(glasstable_commands PUBLIC glasstable_app PRIVATE CLI11::CLI11)

# Takes the program's name, then its sources.
function(add_program name)
    add_executable(${name} ${ARGN})
    if(WIN32)
        target_sources(${name} PRIVATE "${manifest_object}")
    endif()
endfunction()

if(WIN32)
    # The manifest makes every narrow string UTF-8: arguments, variables and the names of files.
    enable_language(RC)
    add_library(glasstable_manifest OBJECT platform/manifest_windows.rc)
    set_target_properties(glasstable_manifest PROPERTIES COMPILE_OPTIONS "") # They are for C++.
    target_include_directories(glasstable_manifest PRIVATE platform)
    set(manifest_object $<TARGET_OBJECTS:glasstable_manifest>)
endif()

add_program(glasstable-cli cli/main.cpp)
target_link_libraries(glasstable-cli PRIVATE glasstable_commands)

if(NOT GLASSTABLE_GUI)
    return()
endif()

add_library(glasstable_library STATIC gui/library.cpp gui/platform_host.cpp gui/class_host.cpp
    gui/class_reports.cpp profile/database.cpp profile/profile_file.cpp
    profile/profile_schema.cpp profile/sqlite_profile.cpp)
target_link_libraries(glasstable_library PUBLIC glasstable_app glasstable_ui Qt6::Sql)

add_program(glasstable gui/main.cpp gui/render.cpp)
set_target_properties(glasstable PROPERTIES WIN32_EXECUTABLE ON)
target_link_libraries(glasstable PRIVATE glasstable_library)
