add_library(chalkline_core STATIC)
add_library(Chalkline::core ALIAS chalkline_core)
chalkline_configure(chalkline_core)
chalkline_precompile(chalkline_core)
set_target_properties(chalkline_core PROPERTIES EXPORT_NAME core)
target_compile_options(chalkline_core PRIVATE $<$<CXX_COMPILER_ID:GNU,Clang>:-fno-exceptions>)
target_include_directories(chalkline_core PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>
    $<BUILD_INTERFACE:${forwarding_folder}> $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}/chalkline>)

file(GLOB topic_folders CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} topics/*)
list(FILTER topic_folders EXCLUDE REGEX "\\.")
chalkline_add_folders(chalkline_core text numbers geometry algorithms physics scene formula format
    analysis drawing teaching teaching/steps topics ${topic_folders} classroom pages session
    session/tools released)

find_package(RapidJSON MODULE REQUIRED)
target_include_directories(chalkline_core SYSTEM PRIVATE ${RapidJSON_INCLUDE_DIR})

if(CMAKE_SYSTEM_PROCESSOR STREQUAL "wasm32")
    chalkline_add_folders(chalkline_core numbers/boost wasm)
    target_compile_definitions(chalkline_core PUBLIC CHALKLINE_WITHOUT_GMP BOOST_MP_STANDALONE)
    target_link_options(chalkline_core INTERFACE LINKER:--undefined=__stack_chk_fail)
else()
    find_package(GMP REQUIRED)
    chalkline_add_folders(chalkline_core numbers/gmp)
    target_link_libraries(chalkline_core PUBLIC GMP::GMP)
    set_target_properties(chalkline_core PROPERTIES POSITION_INDEPENDENT_CODE ON)
    # Without this, GCC inlines no public function of such code.
    target_compile_options(chalkline_core PRIVATE $<$<CXX_COMPILER_ID:GNU>:-fno-semantic-interposition>)
endif()
