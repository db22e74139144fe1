# How to decide. No Qt.
add_library(glasstable_ai STATIC
    any_game/genetic_parameters.cpp
    any_game/random_agent.cpp
    capsa/agents.cpp
    capsa/alternative_agent.cpp
    capsa/capsa_agent.cpp
    capsa/genetic_agent.cpp
    capsa/plain_agent.cpp
    capsa/split_problem.cpp
    kartu100/agents.cpp
    kartu100/strategies.cpp
    study/arena.cpp
    study/statistics.cpp
    trace/candidates_story.cpp
    trace/candidates_trace.cpp
    trace/population_story.cpp
    trace/population_trace.cpp
    trace/table_trace.cpp
    trace/tree_story.cpp
    trace/tree_trace.cpp
    trace/tree_walk.cpp
    triad/agents.cpp
    triad/greedy_agent.cpp
    triad/problem.cpp
    triad/search_agent.cpp
    triad/solver.cpp
    triad/solver_agent.cpp
)
target_link_libraries(glasstable_ai PUBLIC glasstable_core)
