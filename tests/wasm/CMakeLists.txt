add_executable(recorded_run recorded_run.cpp transcript.cpp)
chalkline_configure(recorded_run)
target_link_libraries(recorded_run PRIVATE Chalkline::core)

if(CHALKLINE_TESTS)
    add_test(NAME wasm_test COMMAND ${CMAKE_COMMAND} -DNATIVE=$<TARGET_FILE:recorded_run>
        -DWASM=${PROJECT_SOURCE_DIR}/build-wasm/tests/wasm/recorded_run.wasm
        -P ${CMAKE_CURRENT_SOURCE_DIR}/compare.cmake)
    set_tests_properties(wasm_test PROPERTIES LABELS outside)
endif()
