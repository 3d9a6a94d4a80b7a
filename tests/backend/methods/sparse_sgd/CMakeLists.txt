# The lock-free path runs under ThreadSanitizer. Some kernels and containers do not let that start; there the same
# test runs without it, under a name that does not claim it.
include(CheckSourceRuns)
set(CMAKE_REQUIRED_FLAGS -fsanitize=thread)
check_source_runs(CXX "int main() {}" PACELINE_HAS_THREAD_SANITIZER)

add_executable(lock_free_test lock_free.cpp)
target_link_libraries(lock_free_test PRIVATE paceline_sparse)
add_dependencies(tests lock_free_test)
set(name backend/methods/sparse_sgd/lock_free)

if(PACELINE_HAS_THREAD_SANITIZER)
    # Compiled again, with the sanitizer, these take the place of their copies in the libraries.
    file(GLOB threaded CONFIGURE_DEPENDS
        "${PROJECT_SOURCE_DIR}/backend/updates/compression/*.cpp" "${PROJECT_SOURCE_DIR}/backend/methods/sparse_sgd/*.cpp")
    list(FILTER threaded EXCLUDE REGEX "/(sparse_job|optimum|work)\\.cpp$")
    add_library(sanitised_sparse OBJECT ${threaded})
    set_target_properties(sanitised_sparse PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0 EXPORT_COMPILE_COMMANDS OFF)
    target_link_libraries(sanitised_sparse PRIVATE paceline_experiment)
    target_compile_options(sanitised_sparse PUBLIC -fsanitize=thread -O1 -g1)
    target_link_options(sanitised_sparse PUBLIC -fsanitize=thread)
    target_link_libraries(lock_free_test PRIVATE sanitised_sparse)
    string(APPEND name _under_thread_sanitizer)
endif()
add_test(NAME ${name} COMMAND lock_free_test)
set_tests_properties(${name} PROPERTIES TIMEOUT 900)
