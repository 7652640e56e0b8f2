# Keeps every released header at its path. From released_headers.txt it writes a forwarding header
# into `forwarding_folder` for each one that has moved, and lists in `public_headers` all that must
# be installed: the released ones, and whatever they include.
set(table ${CMAKE_CURRENT_LIST_DIR}/released_headers.txt)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${table})
set(forwarding_folder ${PROJECT_BINARY_DIR}/forwarding)

set(unread)
file(STRINGS ${table} rows REGEX "^core/")
foreach(row IN LISTS rows)
    string(REPLACE " " ";" paths ${row})
    list(GET paths 0 released)
    list(GET paths -1 current)
    if(NOT released STREQUAL current)
        file(CONFIGURE OUTPUT ${forwarding_folder}/${released}
            CONTENT "#pragma once\n\n#include \"${current}\"\n")
    endif()
    list(APPEND unread ${current})
endforeach()

set(public_headers)
while(unread)
    list(POP_FRONT unread header)
    if(NOT header IN_LIST public_headers)
        list(APPEND public_headers ${header})
        if(CHALKLINE_INSTALL)
            set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${header})
        endif()
        file(STRINGS ${PROJECT_SOURCE_DIR}/${header} includes REGEX "^#include \"core/")
        list(TRANSFORM includes REPLACE "^#include \"([^\"]+)\".*" "\\1")
        list(APPEND unread ${includes})
    endif()
endwhile()
