# How to decide. No Qt.
add_library(glasstable_ai STATIC
    any_game/random_agent.cpp
    study/arena.cpp
    study/statistics.cpp
    trace/table_trace.cpp
    trace/tree_story.cpp
    trace/tree_trace.cpp
    trace/tree_walk.cpp
    triad/agents.cpp
    triad/problem.cpp
    triad/search_agent.cpp
    triad/solver.cpp
    triad/solver_agent.cpp
)
target_link_libraries(glasstable_ai PUBLIC glasstable_core)
