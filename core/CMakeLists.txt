find_package(GMP REQUIRED)
find_package(RapidJSON MODULE REQUIRED)

add_library(chalkline_core STATIC)
add_library(Chalkline::core ALIAS chalkline_core)
chalkline_configure(chalkline_core)
chalkline_add_folders(chalkline_core text numbers geometry algorithms physics scene formula format analysis drawing teaching
    teaching/steps topics topics/vectors topics/containment topics/rays topics/segments
    topics/balls classroom pages session session/tools released)
set_target_properties(chalkline_core PROPERTIES POSITION_INDEPENDENT_CODE ON EXPORT_NAME core)
target_include_directories(chalkline_core PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>
    $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}/chalkline>)
target_link_libraries(chalkline_core PUBLIC GMP::GMP)
target_include_directories(chalkline_core SYSTEM PRIVATE ${RapidJSON_INCLUDE_DIR})
