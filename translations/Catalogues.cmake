# Compiles each LANGUAGE.po here into the program, as :/translations/LANGUAGE.mo.
file(GLOB translations CONFIGURE_DEPENDS ${CMAKE_CURRENT_LIST_DIR}/*.po)
if(translations)
    find_program(MSGFMT msgfmt REQUIRED)
    set(catalogues)
    foreach(source IN LISTS translations)
        get_filename_component(language ${source} NAME_WE)
        set(catalogue ${CMAKE_CURRENT_BINARY_DIR}/${language}.mo)
        add_custom_command(OUTPUT ${catalogue} DEPENDS ${source} VERBATIM
            COMMAND ${MSGFMT} --check-format --output-file=${catalogue} ${source})
        list(APPEND catalogues ${catalogue})
    endforeach()
    qt_add_resources(chalkline_app translations PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR}
        FILES ${catalogues})
endif()
