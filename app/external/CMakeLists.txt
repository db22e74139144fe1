# Agents in other processes, and the catalog that can start them.
add_folder_library(glasstable_external .)
target_sources(glasstable_external PRIVATE ../catalog.cpp)
make_position_independent(glasstable_external)
target_link_libraries(glasstable_external PUBLIC glasstable_ai glasstable_platform)
