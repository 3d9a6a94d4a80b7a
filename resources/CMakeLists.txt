# The programs look for these files in ../share/paceline, both in the build tree and once installed.
file(GLOB_RECURSE files RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" CONFIGURE_DEPENDS "data/*" "presets/*"
    "python/pyproject.toml" "python/wheel_builder.py"
    "python/paceline/*.py" "python/paceline/py.typed" "python/examples/*.py")
foreach(file IN LISTS files)
    configure_file("${file}" "${PROJECT_BINARY_DIR}/share/paceline/${file}" COPYONLY)
endforeach()
