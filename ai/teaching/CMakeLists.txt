# Lessons, exercises, rosters and marking, on top of the engine.
find_package(ICU REQUIRED COMPONENTS i18n uc)
add_folder_library(glasstable_teaching .)
target_link_libraries(glasstable_teaching PUBLIC glasstable_ai PRIVATE ICU::i18n ICU::uc)
target_precompile_headers(glasstable_teaching PRIVATE ${standard_headers} <nlohmann/json.hpp>)

# The starter kit is compiled in, as this layer cannot use Qt's resources.
foreach(name README.md glasstable.py traces.py my_agent.py greedy.py alphabeta.py genetic.py agent.cpp)
    set(path "${PROJECT_SOURCE_DIR}/resources/starter/${name}")
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${path}")
    file(READ "${path}" text)
    string(APPEND starter_files "std::pair(\"${name}\", R\"kit(${text})kit\"),\n")
endforeach()
file(CONFIGURE OUTPUT generated/starter_files.h @ONLY CONTENT [[
#pragma once
#include <array>
inline constexpr std::array starterFiles{@starter_files@};
]])
target_include_directories(glasstable_teaching PRIVATE "${CMAKE_CURRENT_BINARY_DIR}")
