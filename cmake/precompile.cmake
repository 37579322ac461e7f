# In a unity build, the libraries' headers are compiled once for all the layers, and once more for
# the tests. None of our own are among them, so no edit makes them stale.
set(library_headers
    <algorithm> <array> <functional> <map> <memory> <optional> <ranges> <set> <span> <string>
    <variant> <vector> <boost/container/small_vector.hpp> <boost/describe.hpp>
    <boost/mp11/algorithm.hpp> <fmt/format.h> <fmt/ranges.h>)

# Boost.JSON defines this for its users, and a precompiled header needs it to be the same for all.
add_compile_definitions(BOOST_CONTAINER_NO_LIB)
# Without these, ccache cannot use what was compiled against a precompiled header.
add_compile_options($<$<CXX_COMPILER_ID:GNU>:-fpch-preprocess>
    "$<$<CXX_COMPILER_ID:Clang>:SHELL:-Xclang -fno-pch-timestamp>")

# Precompiles the usual headers for TARGET, with any others that are named.
function(precompile target)
    if(CMAKE_UNITY_BUILD)
        target_precompile_headers(${target} PRIVATE ${library_headers} ${ARGN})
    endif()
endfunction()

file(CONFIGURE OUTPUT precompiled.cpp CONTENT "")
foreach(target precompiled precompiled_small)
    add_library(${target} OBJECT EXCLUDE_FROM_ALL ${PROJECT_BINARY_DIR}/precompiled.cpp)
    target_link_libraries(${target} PRIVATE Boost::headers fmt::fmt)
    precompile(${target})
endforeach()
target_compile_options(precompiled_small PRIVATE -Oz)

# Has TARGET share one copy of the usual headers. It must be compiled with the usual options, or
# with SMALL it is compiled for size.
function(share_precompiled target)
    set(shared precompiled)
    if(ARGN STREQUAL SMALL)
        set(shared precompiled_small)
        target_compile_options(${target} PRIVATE -Oz)
    endif()
    if(CMAKE_UNITY_BUILD)
        target_precompile_headers(${target} REUSE_FROM ${shared})
    endif()
endfunction()
