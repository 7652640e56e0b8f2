# The toolchain for WebAssembly: Debian's Clang and wasi-libc. scripts/build-wasm installs them, and
# unpacks the header-only libraries apart from the system's own C headers.
set(CMAKE_SYSTEM_NAME Generic)
set(CMAKE_SYSTEM_PROCESSOR wasm32)
set(CMAKE_CXX_COMPILER clang++-19)
set(CMAKE_CXX_COMPILER_TARGET wasm32-wasi)
set(CMAKE_TRY_COMPILE_TARGET_TYPE STATIC_LIBRARY)
set(CMAKE_EXECUTABLE_SUFFIX_CXX .wasm)

set(libraries ${CMAKE_CURRENT_LIST_DIR}/../build-wasm/libraries/usr/include)
set(CMAKE_CXX_STANDARD_INCLUDE_DIRECTORIES ${libraries})
set(CMAKE_INCLUDE_PATH ${libraries})

set(CMAKE_CXX_FLAGS_INIT "-fno-exceptions")
# The usual 64 kB of stack is too little for deeply nested formulas and JSON.
set(CMAKE_EXE_LINKER_FLAGS_INIT "-Wl,-z,stack-size=2097152,--stack-first,--strip-all")
