# A program written against a release. RELEASE is one of the archives here, unpacked: a source that
# includes every header that the release installed, and the release's own tests of its core.
cmake_minimum_required(VERSION 3.22)
project(Released LANGUAGES CXX)

find_package(Chalkline 0.1 REQUIRED)
find_package(Qt6 REQUIRED COMPONENTS Test)

file(GLOB_RECURSE sources ${RELEASE}/*.cpp)
add_executable(released ${sources})
set_target_properties(released PROPERTIES AUTOMOC ON UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 12)
target_include_directories(released PRIVATE ${RELEASE})
target_compile_definitions(released PRIVATE CHALKLINE_SOURCE_DIR="")
target_link_libraries(released PRIVATE Chalkline::core Qt6::Test)
