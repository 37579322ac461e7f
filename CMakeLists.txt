cmake_minimum_required(VERSION 3.24)
project(astragal VERSION 0.1.0 LANGUAGES CXX)

option(ASTRAGAL_TESTS "Build the tests" OFF)
option(ASTRAGAL_FUZZ "Build the fuzzer, with Clang" OFF)

if(NOT CMAKE_BUILD_TYPE)
    set(CMAKE_BUILD_TYPE Release)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG")
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

find_program(CCACHE ccache)
if(CCACHE)
    # With paths taken from the root, one clone can use what another has compiled.
    set(CMAKE_CXX_COMPILER_LAUNCHER env CCACHE_BASEDIR=${PROJECT_SOURCE_DIR}
        CCACHE_SLOPPINESS=pch_defines,time_macros ${CCACHE})
endif()

# Fused multiply-add rounds differently, and a seed must give the same game on every machine.
add_compile_options(-ffp-contract=off -fno-math-errno)
add_compile_options(-Wall -Wextra -Wpedantic -Wconversion -Wshadow -Wno-missing-field-initializers)
# Clang takes this to be part of -Wconversion, and GCC does not.
add_compile_options(-Wno-sign-conversion)
if(CMAKE_CXX_COMPILER_ID MATCHES Clang)
    # It would also object to the embedded files, and to stable_sort in libstdc++ 12.
    add_compile_options(-Wno-overlength-strings -Wno-deprecated-declarations)
endif()

if(APPLE)
    # Apple's libc++ keeps std::stop_token behind this.
    add_compile_options(-fexperimental-library)
    add_link_options(-fexperimental-library)
endif()
if(EMSCRIPTEN)
    add_link_options(-sALLOW_MEMORY_GROWTH -sSTACK_SIZE=2MB -Wno-version-check)
endif()

if(CMAKE_CROSSCOMPILING)
    add_subdirectory(cmake/cross libraries EXCLUDE_FROM_ALL)
else()
    include(cmake/libraries.cmake)
endif()

include(cmake/unity.cmake)
include(cmake/precompile.cmake)
include(cmake/layer.cmake)
include(cmake/embed.cmake)
include(cmake/protocol.cmake)
add_subdirectory(src)
add_subdirectory(bench)
if(NOT CMAKE_CROSSCOMPILING)
    add_subdirectory(fuzz)
    include(cmake/install.cmake)
endif()

if(ASTRAGAL_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
