# What a game is. No Qt.
add_library(glasstable_core STATIC
    bang/cards.cpp
    bang/cast.cpp
    bang/event_words.cpp
    bang/game.cpp
    bang/info.cpp
    bang/json.cpp
    bang/legality.cpp
    bang/notation.cpp
    bang/position.cpp
    bang/position_stack.cpp
    bang/referee_cards.cpp
    bang/referee_damage.cpp
    bang/referee_piles.cpp
    bang/referee_turn.cpp
    bang/refusals.cpp
    bang/rules.cpp
    bang/state.cpp
    base/csv.cpp
    base/digest.cpp
    base/file_format.cpp
    base/input_error.cpp
    base/json_document.cpp
    base/json_field.cpp
    base/playing_card.cpp
    base/read_file.cpp
    base/seeds.cpp
    base/strings.cpp
    base/text.cpp
    base/write_file_posix.cpp
    capsa/combo.cpp
    capsa/game.cpp
    capsa/info.cpp
    capsa/notation.cpp
    capsa/position.cpp
    capsa/rules.cpp
    kartu100/game.cpp
    kartu100/info.cpp
    kartu100/notation.cpp
    kartu100/position.cpp
    kartu100/rules.cpp
    kartu100/state.cpp
    match/agent.cpp
    match/card_position.cpp
    match/case_file.cpp
    match/catalog.cpp
    match/chance.cpp
    match/game_file.cpp
    match/game_info.cpp
    match/history.cpp
    match/options.cpp
    match/program.cpp
    match/protocol.cpp
    match/setup.cpp
    match/timeline.cpp
    match/trace.cpp
    match/turn.cpp
    tolak/game.cpp
    tolak/info.cpp
    tolak/notation.cpp
    tolak/position.cpp
    tolak/rules.cpp
    tolak/state.cpp
    triad/card.cpp
    triad/card_set.cpp
    triad/card_set_file.cpp
    triad/game.cpp
    triad/info.cpp
    triad/notation.cpp
    triad/position.cpp
    triad/rules.cpp
    triad/trade.cpp
)
target_include_directories(glasstable_core
    PUBLIC "${PROJECT_SOURCE_DIR}"
    PRIVATE "${CMAKE_CURRENT_BINARY_DIR}")
compile_by_folder(glasstable_core)
target_link_libraries(glasstable_core PUBLIC nlohmann_json::nlohmann_json fmt::fmt Threads::Threads)

# The card set is compiled in, as core cannot use Qt's resources.
set(card_set "${PROJECT_SOURCE_DIR}/resources/cards/nusantara.csv")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${card_set}")
file(READ "${card_set}" card_rows)
file(CONFIGURE OUTPUT generated/nusantara_csv.h @ONLY CONTENT [[
#pragma once
inline constexpr const char* nusantaraCsv = R"csv(@card_rows@)csv";
]])
