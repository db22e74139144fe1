# The window.
add_library(glasstable_ui STATIC
    cards/card_figures.cpp
    cards/card_item.cpp
    cards/card_scene.cpp
    cards/card_table.cpp
    cards/felt_view.cpp
    cards/playing_card_art.cpp
    cards/seating.cpp
    inspectors/candidates/candidates_inspector.cpp
    inspectors/candidates/lane_painter.cpp
    inspectors/grid/grid_inspector.cpp
    inspectors/grid/grid_painter.cpp
    inspectors/inspector.cpp
    inspectors/narration.cpp
    inspectors/population/chromosome_painter.cpp
    inspectors/population/population_details.cpp
    inspectors/population/population_inspector.cpp
    inspectors/row_canvas.cpp
    inspectors/sketches.cpp
    inspectors/step_bar.cpp
    inspectors/stepped_inspector.cpp
    inspectors/table_inspector.cpp
    inspectors/tree/node_painter.cpp
    inspectors/tree/tree_browser.cpp
    inspectors/tree/tree_canvas.cpp
    inspectors/tree/tree_details.cpp
    inspectors/tree/tree_inspector.cpp
    inspectors/tree/tree_layout.cpp
    inspectors/tree/tree_painter.cpp
    inspectors/tree/tree_sketch.cpp
    inspectors/well.cpp
    profile/campaign.cpp
    profile/records.cpp
    profile/statistics_page.cpp
    shell/autosave.cpp
    shell/help_pages.cpp
    shell/home_page.cpp
    shell/main_window.cpp
    shell/match/explainer.cpp
    shell/match/inspector_panel.cpp
    shell/match/log_panel.cpp
    shell/match/match_clock.cpp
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
    shell/scorekeeper.cpp
    shell/setup_form.cpp
    shell/top_bar.cpp
    tables/bang/bang_face.cpp
    tables/capsa/capsa_face.cpp
    tables/capsa/capsa_scene.cpp
    tables/capsa/capsa_table.cpp
    tables/capsa/score_sheet.cpp
    tables/game_table.h
    tables/kartu100/kartu_art.cpp
    tables/kartu100/kartu_face.cpp
    tables/kartu100/kartu_scene.cpp
    tables/kartu100/kartu_table.cpp
    tables/tolak/stage_art.cpp
    tables/tolak/story_page.cpp
    tables/tolak/tolak_face.cpp
    tables/tolak/tolak_scene.cpp
    tables/tolak/tolak_table.cpp
    tables/triad/card_art.cpp
    tables/triad/collection_page.cpp
    tables/triad/ladder.cpp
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
    widgets/line_chart.cpp
    widgets/option_editor.cpp
    widgets/player_editor.cpp
    widgets/worker.cpp
)
set_target_properties(glasstable_ui PROPERTIES AUTOMOC ON)
target_link_libraries(glasstable_ui PUBLIC glasstable_ai Qt6::Widgets PRIVATE Qt6::Svg Qt6::Charts)

set(resources "${PROJECT_SOURCE_DIR}/resources")
file(GLOB_RECURSE resource_files CONFIGURE_DEPENDS
    "${resources}/*.svg" "${resources}/*.qss" "${resources}/*.html")
qt_add_resources(glasstable_ui resources PREFIX / BASE "${resources}" FILES ${resource_files})
