# What a game is. No Qt.
add_folder_library(glasstable_core .)
make_position_independent(glasstable_core)
target_include_directories(glasstable_core
    PUBLIC "${PROJECT_SOURCE_DIR}"
    PRIVATE "${CMAKE_CURRENT_BINARY_DIR}")
target_include_directories(glasstable_core SYSTEM PRIVATE "${RAPIDJSON_INCLUDE_DIR}")
# A wheel must work where fmt is not installed.
target_link_libraries(glasstable_core PUBLIC nlohmann_json::nlohmann_json Threads::Threads
    $<IF:$<BOOL:${SKBUILD}>,fmt::fmt-header-only,fmt::fmt>)

# The card set is compiled in, as core cannot use Qt's resources.
set(card_set "${PROJECT_SOURCE_DIR}/resources/cards/nusantara.csv")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${card_set}")
file(READ "${card_set}" card_rows)
file(CONFIGURE OUTPUT generated/nusantara_csv.h @ONLY CONTENT [[
#pragma once
inline constexpr const char* nusantaraCsv = R"csv(@card_rows@)csv";
]])
