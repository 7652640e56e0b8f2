# Builds the code of the release in ARCHIVE against today's installed core, and runs its tests.
function(run)
    execute_process(COMMAND ${ARGN} WORKING_DIRECTORY ${work} COMMAND_ERROR_IS_FATAL ANY)
endfunction()

get_filename_component(version ${ARCHIVE} NAME)
set(work ${BUILD}/tests/released/${version})
file(REMOVE_RECURSE ${work})
file(ARCHIVE_EXTRACT INPUT ${ARCHIVE} DESTINATION ${work}/release)

run(${CMAKE_COMMAND} --install ${BUILD} --component core --prefix ${work}/prefix)
run(${CMAKE_COMMAND} -S ${CMAKE_CURRENT_LIST_DIR} -B build -G Ninja -DRELEASE=${work}/release
    -DCMAKE_PREFIX_PATH=${work}/prefix -DCMAKE_CXX_COMPILER=${COMPILER}
    -DCMAKE_CXX_COMPILER_LAUNCHER=${LAUNCHER} "-DCMAKE_EXE_LINKER_FLAGS=${FLAGS}")
run(${CMAKE_COMMAND} --build build --parallel 2)

# Only those of the mathematics. The rest also pin wording and drawings, which may improve.
foreach(folder numbers geometry algorithms physics)
    file(GLOB tests ${work}/release/tests/core/${folder}/*_test.cpp)
    foreach(test IN LISTS tests)
        get_filename_component(name ${test} NAME_WE)
        run(build/released ${name})
    endforeach()
endforeach()
