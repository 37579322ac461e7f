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
if(CMAKE_CXX_COMPILER_ID STREQUAL Clang)
    # It would also object to the embedded files, and to stable_sort in libstdc++ 12.
    add_compile_options(-Wno-overlength-strings -Wno-deprecated-declarations)
endif()

set(Boost_USE_STATIC_LIBS ON)
find_package(Boost 1.81 REQUIRED CONFIG COMPONENTS json)
find_package(fmt 9 REQUIRED)
find_package(CLI11 2.1 REQUIRED)
find_package(pugixml 1.11 REQUIRED)
find_package(Threads REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(libedit REQUIRED IMPORTED_TARGET libedit)
pkg_check_modules(libsodium REQUIRED IMPORTED_TARGET libsodium)
pkg_check_modules(qrcodegencpp REQUIRED IMPORTED_TARGET qrcodegencpp)
pkg_check_modules(libutf8proc REQUIRED IMPORTED_TARGET libutf8proc)
pkg_check_modules(libzip REQUIRED IMPORTED_TARGET libzip)
find_library(CSV_LIBRARY csv REQUIRED)
find_path(TOML_INCLUDE_DIR toml++/toml.h REQUIRED)
find_path(RANDOM123_INCLUDE_DIR Random123/philox.h REQUIRED)

include(cmake/unity.cmake)
include(cmake/precompile.cmake)
include(cmake/layer.cmake)
include(cmake/embed.cmake)
include(cmake/protocol.cmake)
add_subdirectory(src)
add_subdirectory(bench)
add_subdirectory(fuzz)
include(cmake/install.cmake)

if(ASTRAGAL_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
