# Every call to the operating system.
add_folder_library(glasstable_platform .)
make_position_independent(glasstable_platform)
target_link_libraries(glasstable_platform PUBLIC glasstable_core)
