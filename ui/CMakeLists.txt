# The window.
add_library(glasstable_ui STATIC
    cards/card_item.cpp
    cards/felt_view.cpp
    inspectors/inspector.cpp
    inspectors/narration.cpp
    inspectors/table_inspector.cpp
    inspectors/tree/node_painter.cpp
    inspectors/tree/step_bar.cpp
    inspectors/tree/tree_browser.cpp
    inspectors/tree/tree_canvas.cpp
    inspectors/tree/tree_details.cpp
    inspectors/tree/tree_inspector.cpp
    inspectors/tree/tree_layout.cpp
    inspectors/tree/tree_painter.cpp
    inspectors/tree/tree_sketch.cpp
    shell/autosave.cpp
    shell/help_pages.cpp
    shell/home_page.cpp
    shell/main_window.cpp
    shell/match/explainer.cpp
    shell/match/inspector_panel.cpp
    shell/match/log_panel.cpp
    shell/match/match_controller.cpp
    shell/match/match_page.cpp
    shell/match/match_tools.cpp
    shell/match/move_story.cpp
    shell/match/prompt_bar.cpp
    shell/match/table_presenter.cpp
    shell/match/table_stage.cpp
    shell/match/timeline_bar.cpp
    shell/match/timeline_strip.cpp
    shell/match/trace_view.cpp
    shell/match/viewpoint.cpp
    shell/new_game_dialog.cpp
    shell/top_bar.cpp
    tables/game_table.h
    tables/triad/card_art.cpp
    tables/triad/rules_figures.cpp
    tables/triad/table_art.cpp
    tables/triad/triad_face.cpp
    tables/triad/triad_scene.cpp
    tables/triad/triad_table.cpp
    theme/art.cpp
    theme/theme.cpp
    theme/translated.cpp
    widgets/controls.cpp
    widgets/flow_layout.cpp
    widgets/option_editor.cpp
    widgets/player_editor.cpp
    widgets/worker.cpp
)
set_target_properties(glasstable_ui PROPERTIES AUTOMOC ON)
target_link_libraries(glasstable_ui PUBLIC glasstable_ai Qt6::Widgets PRIVATE Qt6::Svg)

set(resources "${PROJECT_SOURCE_DIR}/resources")
file(GLOB_RECURSE resource_files CONFIGURE_DEPENDS
    "${resources}/*.svg" "${resources}/*.qss" "${resources}/*.html")
qt_add_resources(glasstable_ui resources PREFIX / BASE "${resources}" FILES ${resource_files})
