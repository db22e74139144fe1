# How to decide. No Qt.
add_library(glasstable_ai STATIC
    algorithms/race.cpp
    any_game/expert.cpp
    any_game/genetic_parameters.cpp
    any_game/random_agent.cpp
    bang/accuracy.cpp
    bang/agents.cpp
    bang/evidence.cpp
    bang/expert_agent.cpp
    bang/inference.cpp
    bang/paper.cpp
    bang/play_problem.cpp
    bang/prospects.cpp
    bang/quick_table.cpp
    bang/role_problem.cpp
    bang/role_report.cpp
    bang/tactics.cpp
    bang/targets.cpp
    capsa/agents.cpp
    capsa/alternative_agent.cpp
    capsa/capsa_agent.cpp
    capsa/expert_agent.cpp
    capsa/genetic_agent.cpp
    capsa/hand_reader.cpp
    capsa/paper.cpp
    capsa/plain_agent.cpp
    capsa/quick_player.cpp
    capsa/split_problem.cpp
    kartu100/agents.cpp
    kartu100/expert_agent.cpp
    kartu100/habit_filter.cpp
    kartu100/hand_reader.cpp
    kartu100/paper.cpp
    kartu100/quick_game.cpp
    kartu100/strategies.cpp
    study/arena.cpp
    study/contest.cpp
    study/debug/breakpoint.cpp
    study/debug/case_check.cpp
    study/debug/failure_report.cpp
    study/debug/probe.cpp
    study/debug/review.cpp
    study/debug/starter_kit.cpp
    study/debug/worst_decisions.cpp
    study/exercises/exercise.cpp
    study/exercises/genetic_exercise.cpp
    study/exercises/greedy_exercise.cpp
    study/exercises/problem_set.cpp
    study/exercises/roster.cpp
    study/exercises/tpk_exercise.cpp
    study/exercises/tree_exercise.cpp
    study/findings.cpp
    study/lessons/fact.cpp
    study/lessons/lesson.cpp
    study/lessons/scene.cpp
    study/lessons/staged_step.cpp
    study/statistics.cpp
    study/typed_tree.cpp
    tolak/agents.cpp
    tolak/grid.cpp
    tolak/paper.cpp
    tolak/policies.cpp
    tolak/solver.cpp
    trace/beliefs_trace.cpp
    trace/candidates_story.cpp
    trace/candidates_trace.cpp
    trace/comparison.cpp
    trace/grid_story.cpp
    trace/grid_trace.cpp
    trace/mcts_story.cpp
    trace/mcts_trace.cpp
    trace/population_story.cpp
    trace/population_trace.cpp
    trace/reading/beliefs_reader.cpp
    trace/reading/candidates_reader.cpp
    trace/reading/grid_reader.cpp
    trace/reading/mcts_reader.cpp
    trace/reading/population_reader.cpp
    trace/reading/table_reader.cpp
    trace/reading/trace_reader.cpp
    trace/reading/tree_reader.cpp
    trace/table_trace.cpp
    trace/trace_export.cpp
    trace/tree_comparison.cpp
    trace/tree_story.cpp
    trace/tree_trace.cpp
    trace/tree_walk.cpp
    triad/agents.cpp
    triad/expert_agent.cpp
    triad/greedy_agent.cpp
    triad/paper.cpp
    triad/problem.cpp
    triad/search_agent.cpp
    triad/solver.cpp
    triad/solver_agent.cpp
    triad/solver_tables.cpp
)
compile_by_folder(glasstable_ai)
target_link_libraries(glasstable_ai PUBLIC glasstable_core)
target_precompile_headers(glasstable_ai PRIVATE ${standard_headers} <nlohmann/json.hpp>)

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
target_include_directories(glasstable_ai PRIVATE "${CMAKE_CURRENT_BINARY_DIR}")
