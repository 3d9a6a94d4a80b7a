# Flags that every target of the project shares.
add_library(paceline_flags INTERFACE)
target_compile_options(paceline_flags INTERFACE
    -Wall -Wextra -Wshadow -Wnon-virtual-dtor -Woverloaded-virtual -Wno-missing-field-initializers -Werror)
# Qt's `slots` macro breaks LibTorch's headers.
target_compile_definitions(paceline_flags INTERFACE QT_NO_KEYWORDS)
target_include_directories(paceline_flags INTERFACE "${PROJECT_SOURCE_DIR}/backend" "${PROJECT_SOURCE_DIR}")

# paceline_library(NAME FOLDER [ALSO patterns...] [PUBLIC libraries...] [PRIVATE libraries...])
# Makes the static library paceline_NAME from every source file under FOLDER, and those that match the patterns.
# A method's description is left out, as it belongs to the schema.
function(paceline_library name folder)
    cmake_parse_arguments(ARG "" "" "ALSO;PUBLIC;PRIVATE" ${ARGN})
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" "${folder}/*.cpp" "${folder}/*.h")
    list(FILTER sources EXCLUDE REGEX "/description/")
    if(ARG_ALSO)
        file(GLOB others CONFIGURE_DEPENDS ${ARG_ALSO})
        list(APPEND sources ${others})
    endif()
    add_library(paceline_${name} STATIC ${sources})
    # Most of a file's compile time goes into others' headers, so each library reads them once.
    set_target_properties(paceline_${name} PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
    target_link_libraries(paceline_${name} PUBLIC paceline_flags ${ARG_PUBLIC} PRIVATE ${ARG_PRIVATE})

    # Never built: it gives clang-tidy and editors a compile command for each file.
    add_library(paceline_${name}_files OBJECT EXCLUDE_FROM_ALL ${sources})
    target_link_libraries(paceline_${name}_files PRIVATE $<TARGET_PROPERTY:paceline_${name},LINK_LIBRARIES>)
    target_compile_definitions(paceline_${name}_files PRIVATE $<TARGET_PROPERTY:paceline_${name},COMPILE_DEFINITIONS>)
endfunction()
