# ui_library(FOLDER [PUBLIC libraries...] [PRIVATE libraries...]) makes paceline_ui_FOLDER.
function(ui_library folder)
    paceline_library(ui_${folder} ${folder} ${ARGN})
    # Most of a widget's compile time goes into Qt's headers, so each library reads them once.
    set_target_properties(paceline_ui_${folder} PROPERTIES AUTOMOC ON UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
    # Never built: it gives clang-tidy and editors a compile command for each file.
    get_target_property(sources paceline_ui_${folder} SOURCES)
    add_library(paceline_ui_${folder}_files OBJECT EXCLUDE_FROM_ALL ${sources})
    target_link_libraries(paceline_ui_${folder}_files PRIVATE $<TARGET_PROPERTY:paceline_ui_${folder},LINK_LIBRARIES>)
endfunction()

# A library uses only those above it.
ui_library(theme PUBLIC paceline_core Qt6::Widgets PRIVATE Qt6::Svg)
ui_library(charts PUBLIC paceline_ui_theme PRIVATE Qt6::Charts Qt6::Svg)
ui_library(store PUBLIC paceline_ui_charts paceline_launch)
ui_library(forms PUBLIC paceline_ui_charts PRIVATE paceline_data)
ui_library(views PUBLIC paceline_ui_store)
ui_library(runs PUBLIC paceline_ui_views)
ui_library(shell PUBLIC paceline_ui_runs paceline_ui_forms)

file(GLOB icons CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/resources/icons/*.svg")
qt_add_resources(paceline_ui_theme icons BASE "${PROJECT_SOURCE_DIR}/resources" FILES ${icons})
