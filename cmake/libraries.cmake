# The libraries, as the system has them built.
set(Boost_USE_STATIC_LIBS ON)
find_package(Boost 1.81 REQUIRED CONFIG COMPONENTS json)
find_package(fmt 9 REQUIRED)
find_package(CLI11 2.1 REQUIRED)
find_package(pugixml 1.11 REQUIRED)
find_package(Iconv REQUIRED)
find_package(Threads REQUIRED)

find_package(PkgConfig REQUIRED)
foreach(name gumbo libedit libsodium libutf8proc libzip qrcodegencpp)
    pkg_check_modules(${name} REQUIRED IMPORTED_TARGET ${name})
    add_library(lib::${name} ALIAS PkgConfig::${name})
endforeach()

find_library(CSV_LIBRARY csv REQUIRED)
add_library(lib::libcsv INTERFACE IMPORTED)
target_link_libraries(lib::libcsv INTERFACE ${CSV_LIBRARY})

# Makes lib::NAME of a library that is all headers, of which HEADER is one.
function(find_headers name header)
    find_path(${name}_INCLUDE_DIR ${header} REQUIRED)
    add_library(lib::${name} INTERFACE IMPORTED)
    target_include_directories(lib::${name} INTERFACE ${${name}_INCLUDE_DIR})
endfunction()

find_headers(fast_float fast_float/fast_float.h)
find_headers(random123 Random123/philox.h)
find_headers(toml toml++/toml.h)
