# Benchmarks are built only on request, and one whose peers are missing is left out.
add_custom_target(benchmarks)
function(chalkline_add_benchmark name)
    add_executable(${name} EXCLUDE_FROM_ALL ${name}.cpp)
    chalkline_configure(${name})
    target_link_libraries(${name} PRIVATE ${ARGN})
    add_dependencies(benchmarks ${name})
endfunction()

chalkline_add_benchmark(drag_bench chalkline_app)
chalkline_add_benchmark(growth_bench chalkline_app)

find_package(X11 QUIET)
if(X11_FOUND)
    chalkline_add_benchmark(launch_bench Chalkline::core X11::X11)
endif()

pkg_check_modules(Geos QUIET IMPORTED_TARGET geos)
find_path(CGAL_INCLUDE_DIR CGAL/Polygon_2_algorithms.h)
find_library(MPFR_LIBRARY mpfr)
if(Geos_FOUND AND CGAL_INCLUDE_DIR AND MPFR_LIBRARY)
    chalkline_add_benchmark(containment_bench Chalkline::core Qt6::Gui PkgConfig::Geos ${MPFR_LIBRARY})
    target_compile_options(containment_bench PRIVATE $<$<CXX_COMPILER_ID:GNU>:-frounding-math>)
endif()

find_library(BOX2D_LIBRARY box2d)
if(BOX2D_LIBRARY)
    chalkline_add_benchmark(balls_bench Chalkline::core ${BOX2D_LIBRARY})
endif()
