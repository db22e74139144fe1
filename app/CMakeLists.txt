# Puts it together: the catalog and the two programs.
add_library(glasstable_catalog STATIC catalog.cpp figure_request.cpp
    external/child_process_posix.cpp external/conversation.cpp external/program_agent.cpp)
target_link_libraries(glasstable_catalog PUBLIC glasstable_ai)
target_compile_definitions(glasstable_catalog PUBLIC GLASSTABLE_VERSION="${PROJECT_VERSION}")

add_library(glasstable_commands STATIC
    cli/agent_commands.cpp
    cli/arena_command.cpp
    cli/arena_report.cpp
    cli/assign_command.cpp
    cli/case_commands.cpp
    cli/command_line.cpp
    cli/export_command.cpp
    cli/game_commands.cpp
    cli/grade_command.cpp
    cli/lesson_command.cpp
    cli/list_command.cpp
    cli/mark_command.cpp
    cli/paper_command.cpp
    cli/renderer_posix.cpp
    cli/review_commands.cpp
    cli/trace_printer.cpp
    cli/triad/cards_command.cpp
)
compile_by_folder(glasstable_commands)
target_link_libraries(glasstable_commands PUBLIC glasstable_catalog PRIVATE CLI11::CLI11)

add_executable(glasstable-cli cli/main.cpp)
target_link_libraries(glasstable-cli PRIVATE glasstable_commands)

add_library(glasstable_library STATIC gui/library.cpp profile/database.cpp profile/sqlite_profile.cpp)
target_link_libraries(glasstable_library PUBLIC glasstable_catalog glasstable_ui Qt6::Sql)

add_executable(glasstable gui/main.cpp gui/render.cpp)
target_link_libraries(glasstable PRIVATE glasstable_library)
