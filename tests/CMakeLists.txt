set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/tests")

add_custom_target(tests)
# What moc generates for the tests, which clang-tidy needs in order to read them.
add_custom_target(test-sources)

paceline_library(test_support support PUBLIC paceline_history Qt6::Test)
target_compile_definitions(paceline_test_support PRIVATE PACELINE_CASES="${CMAKE_CURRENT_SOURCE_DIR}/cases")
# Tests are built far more often than they are hot.
set(test_optimisation -O0)

# paceline_tests(FOLDER libraries...)
# Each FOLDER/NAME_test.cpp becomes the test FOLDER/NAME and the target NAME_test.
function(paceline_tests folder)
    file(GLOB files CONFIGURE_DEPENDS "${folder}/*_test.cpp")
    foreach(file IN LISTS files)
        get_filename_component(target "${file}" NAME_WE)
        string(REGEX REPLACE "_test$" "" name "${folder}/${target}")
        qt_generate_moc("${file}" "${CMAKE_CURRENT_BINARY_DIR}/moc/${target}.moc")
        add_custom_target(${target}_moc DEPENDS "${CMAKE_CURRENT_BINARY_DIR}/moc/${target}.moc")
        add_executable(${target} "${file}")
        add_dependencies(${target} ${target}_moc)
        target_include_directories(${target} SYSTEM PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/moc")
        target_compile_options(${target} PRIVATE ${test_optimisation})
        target_link_libraries(${target} PRIVATE paceline_test_support ${ARGN})
        add_test(NAME ${name} COMMAND ${target})
        set_tests_properties(${name} PROPERTIES TIMEOUT 900 ENVIRONMENT QT_QPA_PLATFORM=offscreen)
        add_dependencies(tests ${target})
        add_dependencies(test-sources ${target}_moc)
    endforeach()
endfunction()

# benchmarks/NAME_bench.cpp becomes a program that the suites of ./dev bench run.
add_custom_target(benchmarks)
function(paceline_benchmark name)
    add_executable(${name}_bench "benchmarks/${name}_bench.cpp")
    target_link_libraries(${name}_bench PRIVATE paceline_test_support ${ARGN})
    add_dependencies(benchmarks ${name}_bench)
endfunction()

paceline_tests(backend/core paceline_core)
paceline_tests(backend/compression paceline_compression)
paceline_tests(backend/data paceline_data LibArchive::LibArchive ZLIB::ZLIB)
paceline_tests(backend/history paceline_history)
paceline_tests(backend/training/sparse paceline_sparse)
add_subdirectory(backend/training/sparse)
paceline_benchmark(sparse paceline_sparse)

paceline_library(test_window ui/support PUBLIC paceline_test_support paceline_ui_shell)
paceline_tests(ui paceline_test_window paceline_app_common)
target_compile_definitions(translation_test PRIVATE PACELINE_SOURCE="${PROJECT_SOURCE_DIR}"
    PACELINE_LUPDATE="$<TARGET_FILE:Qt6::lupdate>" PACELINE_LRELEASE="$<TARGET_FILE:Qt6::lrelease>")
add_dependencies(live_run_test paceline)
paceline_benchmark(first_point paceline_test_window)
add_dependencies(first_point_bench paceline)
