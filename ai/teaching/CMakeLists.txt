# Lessons, exercises, rosters and marking, on top of the engine.
find_package(ICU REQUIRED COMPONENTS i18n uc)
add_folder_library(glasstable_teaching .)
target_link_libraries(glasstable_teaching PUBLIC glasstable_ai PRIVATE ICU::i18n ICU::uc)
target_precompile_headers(glasstable_teaching PRIVATE ${standard_headers} <nlohmann/json.hpp>)

# The starter kit and the assignments are compiled in, as this layer cannot use Qt's resources.
function(embed_texts variable folder)
    foreach(name IN LISTS ARGN)
        set(path "${PROJECT_SOURCE_DIR}/resources/${folder}/${name}")
        set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${path}")
        file(READ "${path}" text)
        string(APPEND pairs "std::pair(\"${name}\", R\"kit(${text})kit\"),\n")
    endforeach()
    set(${variable} "${pairs}" PARENT_SCOPE)
endfunction()
embed_texts(starter_files starter
    README.md glasstable.py traces.py my_agent.py greedy.py alphabeta.py genetic.py agent.cpp)
embed_texts(assignment_files assignments instructions.md tests.jsonl
    minimax.md minimax_agent.py alphabeta.md alphabeta_agent.py mcts.md mcts_agent.py)
file(CONFIGURE OUTPUT generated/starter_files.h @ONLY CONTENT [[
#pragma once
#include <array>
inline constexpr std::array starterFiles{@starter_files@};
inline constexpr std::array assignmentResources{@assignment_files@};
]])
target_include_directories(glasstable_teaching PRIVATE "${CMAKE_CURRENT_BINARY_DIR}")
