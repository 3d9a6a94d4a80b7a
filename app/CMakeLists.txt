set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")

paceline_library(app_common common PUBLIC paceline_experiment Qt6::Core)
add_subdirectory(cli)
add_subdirectory(desktop)
