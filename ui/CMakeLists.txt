# ui_library(FOLDER [PUBLIC libraries...] [PRIVATE libraries...]) makes paceline_ui_FOLDER.
function(ui_library folder)
    paceline_library(ui_${folder} ${folder} ${ARGN})
    set_target_properties(paceline_ui_${folder} PROPERTIES AUTOMOC ON)
endfunction()

# A library uses only those above it.
ui_library(theme PUBLIC paceline_experiment Qt6::Widgets PRIVATE Qt6::Svg)
ui_library(charts PUBLIC paceline_ui_theme PRIVATE paceline_inputs Qt6::Charts Qt6::Svg)
target_compile_options(paceline_ui_charts PRIVATE -O3 -fno-trapping-math)
ui_library(store PUBLIC paceline_ui_charts paceline_comparison paceline_exchange paceline_placement)
ui_library(hosts PUBLIC paceline_ui_theme paceline_placement)
ui_library(forms PUBLIC paceline_ui_charts paceline_comparison paceline_ui_hosts PRIVATE paceline_data paceline_privacy)
ui_library(views ALSO methods/registry.cpp methods/*/*.cpp methods/*/*.h PUBLIC paceline_ui_store)
ui_library(predict PUBLIC paceline_ui_views PRIVATE paceline_ui_forms)
ui_library(runs PUBLIC paceline_ui_views PRIVATE paceline_ui_predict)
ui_library(help PUBLIC paceline_ui_theme)
ui_library(shell PUBLIC paceline_ui_runs paceline_ui_forms paceline_ui_help PRIVATE Qt6::DBus)

file(GLOB icons CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/resources/icons/*.svg")
qt_add_resources(paceline_ui_theme icons BASE "${PROJECT_SOURCE_DIR}/resources" FILES ${icons})
