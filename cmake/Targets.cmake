# Settings that every Chalkline target shares.
function(chalkline_configure target)
    target_compile_features(${target} PUBLIC cxx_std_20)
    set_target_properties(${target} PROPERTIES CXX_EXTENSIONS OFF UNITY_BUILD_MODE GROUP)
    if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
        target_compile_options(${target} PRIVATE
            -Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers
            $<$<BOOL:${CHALKLINE_WERROR}>:-Werror>)
        # The error bounds of the exact predicates assume that every operation rounds.
        target_compile_options(${target} PUBLIC -ffp-contract=off)
    endif()
endfunction()

# Adds the sources in each of the given folders. In a unity build a folder is one translation unit:
# parsing Qt's headers, not our code, is what takes the compiler and clang-tidy their time.
function(chalkline_add_folders target)
    foreach(folder IN LISTS ARGN)
        file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.h)
        string(MAKE_C_IDENTIFIER ${folder} group)
        target_sources(${target} PRIVATE ${sources})
        set_source_files_properties(${sources} PROPERTIES UNITY_GROUP ${group})
    endforeach()
endfunction()
