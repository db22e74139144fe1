find_package(benchmark REQUIRED)

add_executable(glasstable-bench main.cpp
    bang_bench.cpp capsa_bench.cpp class_bench.cpp expert_bench.cpp feel_bench.cpp
    program_bench.cpp search_bench.cpp tolak_bench.cpp tree_bench.cpp window_bench.cpp)
target_link_libraries(glasstable-bench PRIVATE glasstable_library benchmark::benchmark)
set_target_properties(glasstable-bench PROPERTIES UNITY_BUILD ${GLASSTABLE_UNITY} UNITY_BUILD_BATCH_SIZE 0)
