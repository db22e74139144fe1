# The window.
add_folder_library(glasstable_ui .)
set_target_properties(glasstable_ui PROPERTIES AUTOMOC ON)
target_link_libraries(glasstable_ui PUBLIC glasstable_teaching Qt6::Widgets PRIVATE Qt6::Svg Qt6::Charts)
target_precompile_headers(glasstable_ui PRIVATE ${standard_headers}
    <QAction> <QBoxLayout> <QGraphicsScene> <QLabel> <QPainter> <QPainterPath> <QPushButton> <QTimer>)

set(resources "${PROJECT_SOURCE_DIR}/resources")
file(GLOB_RECURSE resource_files CONFIGURE_DEPENDS
    "${resources}/*.svg" "${resources}/*.qss" "${resources}/*.html" "${resources}/lessons/*.json"
    "${resources}/web/*.css" "${resources}/web/*.js")
qt_add_resources(glasstable_ui resources PREFIX / BASE "${resources}" FILES ${resource_files})
include("${resources}/translations/translations.cmake")

# Sound is a library of its own, so that nothing else is compiled against Qt Multimedia.
get_target_property(window_sources glasstable_ui SOURCES)
set(sound_sources ${window_sources})
list(FILTER sound_sources INCLUDE REGEX "^theme/sound")
list(REMOVE_ITEM window_sources ${sound_sources})
set_target_properties(glasstable_ui PROPERTIES SOURCES "${window_sources}")
add_library(glasstable_sound STATIC ${sound_sources})
compile_by_folder(glasstable_sound)
target_include_directories(glasstable_sound PRIVATE "${PROJECT_SOURCE_DIR}")
target_link_libraries(glasstable_sound PRIVATE Qt6::Multimedia)
file(GLOB sound_files CONFIGURE_DEPENDS "${resources}/sounds/*.wav")
qt_add_resources(glasstable_sound sounds PREFIX / BASE "${resources}" FILES ${sound_files})
target_link_libraries(glasstable_ui PUBLIC glasstable_sound)
