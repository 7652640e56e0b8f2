# A project that uses the core, found with find_package or fetched from CHALKLINE_URL.
cmake_minimum_required(VERSION 3.22)
project(Consumer LANGUAGES CXX)

if(CHALKLINE_URL)
    include(FetchContent)
    FetchContent_Declare(Chalkline GIT_REPOSITORY ${CHALKLINE_URL} GIT_TAG main)
    FetchContent_MakeAvailable(Chalkline)
else()
    find_package(Chalkline 0.1 REQUIRED)
endif()

add_executable(consumer main.cpp)
target_link_libraries(consumer PRIVATE Chalkline::core)
