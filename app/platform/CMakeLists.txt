# Every call to the operating system.
add_folder_library(glasstable_platform .)
make_position_independent(glasstable_platform)
target_link_libraries(glasstable_platform PUBLIC glasstable_core)
if(WIN32)
    target_compile_definitions(glasstable_platform PRIVATE
        _WIN32_WINNT=0x0A00 WIN32_LEAN_AND_MEAN NOMINMAX=1)
    # app/packaging/windows.sh corrects this in the cross-compiler.
    if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 12.3
       AND NOT CMAKE_CROSSCOMPILING)
        message(FATAL_ERROR "Use GCC 12.3 or later. Earlier ones garble non-ASCII paths on Windows.")
    endif()
endif()
