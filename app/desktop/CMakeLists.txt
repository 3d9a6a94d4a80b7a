add_executable(paceline-desktop main.cpp)
target_link_libraries(paceline-desktop PRIVATE paceline_ui_shell paceline_app_common)
