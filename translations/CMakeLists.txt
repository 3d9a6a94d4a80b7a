# The programs look for the compiled catalogues in ../share/paceline/translations.
set(folder "${PROJECT_BINARY_DIR}/share/paceline/translations")
set(catalogues "")
set(compiled "")
foreach(language de zh_CN)
    set(catalogue "${CMAKE_CURRENT_SOURCE_DIR}/paceline_${language}.ts")
    add_custom_command(OUTPUT "${folder}/paceline_${language}.qm" DEPENDS "${catalogue}" VERBATIM
        COMMAND ${CMAKE_COMMAND} -E make_directory "${folder}"
        COMMAND Qt6::lrelease -silent "${catalogue}" -qm "${folder}/paceline_${language}.qm")
    list(APPEND catalogues "${catalogue}")
    list(APPEND compiled "${folder}/paceline_${language}.qm")
endforeach()
add_custom_target(compile_translations ALL DEPENDS ${compiled})

# With no locations, a catalogue changes only when a string does.
add_custom_target(update_translations WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}" VERBATIM
    COMMAND Qt6::lupdate -locations none -no-obsolete -source-language en -I . -I backend app ui backend
        -ts ${catalogues})
