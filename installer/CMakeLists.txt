install(TARGETS paceline paceline-desktop RUNTIME DESTINATION bin)
install(DIRECTORY "${PROJECT_BINARY_DIR}/share/paceline" DESTINATION share)
install(FILES paceline.desktop DESTINATION share/applications)
install(FILES "${PROJECT_SOURCE_DIR}/resources/icons/paceline.svg" DESTINATION share/icons/hicolor/scalable/apps)

# The installed programs load their libraries from the environment that built them.
set_target_properties(paceline paceline-desktop PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)

# ./dev package runs this, and so does a program in the build tree that is to be installed on a host.
cmake_path(GET MPICH_INCLUDE_DIR PARENT_PATH environment)
file(GENERATE OUTPUT "${PROJECT_BINARY_DIR}/make-package"
    CONTENT "#!/bin/sh
exec '${environment}/bin/python' '${PROJECT_SOURCE_DIR}/tools/package.py' --build '${PROJECT_BINARY_DIR}' \\
    --environment '${environment}' --version ${PROJECT_VERSION} \"$@\"
"
    FILE_PERMISSIONS OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
