# The libraries of cmake/libraries.cmake, for a cross build. Those that are all headers are this
# machine's own. The rest are compiled from what scripts/fetch-sources has unpacked.
enable_language(C)
set(sources ${PROJECT_SOURCE_DIR}/build/sources CACHE PATH "The libraries' sources")
set(CMAKE_UNITY_BUILD OFF)
set(CMAKE_COMPILE_WARNING_AS_ERROR OFF)
set(CMAKE_C_FLAGS_RELEASE "-Os -DNDEBUG")
if(EMSCRIPTEN)
    set(CMAKE_C_FLAGS_RELEASE "-Oz -DNDEBUG")
    set(CMAKE_CXX_FLAGS_RELEASE "-Oz -DNDEBUG")
endif()
add_compile_options(-w)

# A link keeps the rest of this machine's headers, its C library's among them, out of sight.
function(borrow_headers target folder)
    find_path(${folder}_PARENT ${folder} PATHS /usr/include /usr/local/include
        NO_CMAKE_FIND_ROOT_PATH REQUIRED)
    set(root ${CMAKE_CURRENT_BINARY_DIR}/include/${folder})
    file(MAKE_DIRECTORY ${root})
    file(CREATE_LINK ${${folder}_PARENT}/${folder} ${root}/${folder} SYMBOLIC)
    add_library(${target} INTERFACE IMPORTED GLOBAL)
    target_include_directories(${target} INTERFACE ${root})
endfunction()

function(compile_library target include)
    string(MAKE_C_IDENTIFIER ${target} name)
    add_library(${name} STATIC ${ARGN})
    target_include_directories(${name} SYSTEM PUBLIC ${include})
    add_library(${target} ALIAS ${name})
endfunction()

borrow_headers(Boost::headers boost)
borrow_headers(CLI11::CLI11 CLI)
borrow_headers(lib::fast_float fast_float)
borrow_headers(lib::random123 Random123)
borrow_headers(lib::toml toml++)
if(EMSCRIPTEN)
    # Random123 refuses a processor that it has not been tried on. This name selects its portable
    # code, and the benchmarks' signature shows that the dice are the same.
    target_compile_definitions(lib::random123 INTERFACE __riscv)
endif()

file(CONFIGURE OUTPUT json.cpp CONTENT "#include <boost/json/src.hpp>\n")
compile_library(Boost::json "" ${CMAKE_CURRENT_BINARY_DIR}/json.cpp)
target_link_libraries(Boost__json PUBLIC Boost::headers)

compile_library(fmt::fmt ${sources}/fmtlib/include ${sources}/fmtlib/src/format.cc)
compile_library(pugixml::pugixml ${sources}/pugixml/src ${sources}/pugixml/src/pugixml.cpp)
compile_library(lib::libcsv ${sources}/libcsv ${sources}/libcsv/libcsv.c)

file(GLOB files ${sources}/gumbo-parser/src/*.c)
compile_library(lib::gumbo ${sources}/gumbo-parser/src ${files})

compile_library(lib::libutf8proc ${sources}/utf8proc ${sources}/utf8proc/utf8proc.c)
target_compile_definitions(lib__libutf8proc PUBLIC UTF8PROC_STATIC)

# With no features configured, libsodium uses its reference code.
set(sodium ${sources}/libsodium/src/libsodium)
file(GLOB_RECURSE files ${sodium}/*.c)
configure_file(${sources}/libsodium/builds/msvc/version.h sodium/sodium/version.h COPYONLY)
compile_library(lib::libsodium
    "${sodium}/include;${sodium}/include/sodium;${CMAKE_CURRENT_BINARY_DIR}/sodium" ${files})
target_include_directories(lib__libsodium PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/sodium/sodium)
target_compile_definitions(lib__libsodium PUBLIC SODIUM_STATIC PRIVATE CONFIGURED=1)

file(GLOB files ${sources}/zlib/*.c)
list(FILTER files EXCLUDE REGEX "/gz[a-z]+\\.c$")
compile_library(lib::zlib ${sources}/zlib ${files})
# This answers libzip's search for zlib.
add_library(ZLIB::ZLIB INTERFACE IMPORTED)
target_link_libraries(ZLIB::ZLIB INTERFACE lib::zlib)
file(WRITE ${CMAKE_FIND_PACKAGE_REDIRECTS_DIR}/zlib-config.cmake "")
file(WRITE ${CMAKE_FIND_PACKAGE_REDIRECTS_DIR}/zlib-config-version.cmake
    "set(PACKAGE_VERSION_COMPATIBLE TRUE)\n")

foreach(option BUILD_SHARED_LIBS BUILD_TOOLS BUILD_REGRESS BUILD_EXAMPLES BUILD_DOC LIBZIP_DO_INSTALL
        ENABLE_COMMONCRYPTO ENABLE_GNUTLS ENABLE_MBEDTLS ENABLE_OPENSSL ENABLE_WINDOWS_CRYPTO
        ENABLE_BZIP2 ENABLE_LZMA ENABLE_ZSTD)
    set(${option} OFF CACHE BOOL "" FORCE)
endforeach()
set(CMAKE_POLICY_DEFAULT_CMP0063 NEW)
add_subdirectory(${sources}/libzip libzip)
set_target_properties(zip PROPERTIES
    INTERFACE_SYSTEM_INCLUDE_DIRECTORIES $<TARGET_PROPERTY:zip,INTERFACE_INCLUDE_DIRECTORIES>)
add_library(lib::libzip ALIAS zip)

if(WIN32)
    include(windows.cmake)
else()
    # The C library has it.
    add_library(Iconv::Iconv INTERFACE IMPORTED GLOBAL)
endif()
