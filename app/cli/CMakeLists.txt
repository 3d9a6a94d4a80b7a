file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(paceline ${sources})
target_link_libraries(paceline PRIVATE paceline_app_common paceline_comparison paceline_engine paceline_exchange paceline_placement paceline_script paceline_service CLI11::CLI11)
# Nothing here is hot, and CLI11 is slow to optimise.
target_compile_options(paceline PRIVATE -O1)
