install(TARGETS paceline paceline-desktop RUNTIME DESTINATION bin)
install(DIRECTORY "${PROJECT_BINARY_DIR}/share/paceline" DESTINATION share)
install(FILES paceline.desktop DESTINATION share/applications)
install(FILES "${PROJECT_SOURCE_DIR}/resources/icons/paceline.svg" DESTINATION share/icons/hicolor/scalable/apps)

# The installed programs load their libraries from the environment that built them.
set_target_properties(paceline paceline-desktop PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
