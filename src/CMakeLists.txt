add_layer(base base USES Boost::headers fmt::fmt PRIVATE lib::libutf8proc lib::fast_float)
add_layer(dice dice USES base PRIVATE lib::random123)
add_layer(geometry geometry USES base)
add_layer(game game COLD USES dice geometry)
add_layer(field field USES game)

add_layer(siege siege USES field)
add_layer(successors rules/successors USES field)
add_layer(hail_caesar rules/hail_caesar USES field)
add_layer(classical_hack rules/classical_hack USES siege)
add_layer(marnon rules/marnon USES siege)
add_layer(age_of_magic rules/age_of_magic USES game)
add_layer(registry rules/registry USES game
    PRIVATE successors hail_caesar classical_hack marnon age_of_magic)

add_layer(odds odds COLD USES game)
add_layer(players players USES game)
add_layer(formats formats COLD USES registry odds Boost::json PRIVATE lib::toml)
file(GLOB_RECURSE data CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/data/*)
embed_folder(formats shipped_files formats/shipped.hpp ${PROJECT_SOURCE_DIR}/data DEPENDS ${data})
embed_packed_data(formats)
add_layer(armies armies COLD USES formats
    PRIVATE pugixml::pugixml lib::gumbo lib::libzip lib::libcsv Iconv::Iconv)
add_layer(session session COLD USES formats players)
add_layer(lab lab COLD USES session)
add_layer(protocol protocol COLD USES game Boost::json)
add_layer(engine engine COLD USES protocol lab armies PRIVATE lib::libsodium lib::libzip)

# No layer above this line touches a file, a socket or a thread. tests/engine checks their includes.
if(EMSCRIPTEN)
    add_layer(offline offline COLD USES engine EXCEPT bindings.cpp)
    add_executable(worker offline/bindings.cpp)
    target_link_libraries(worker PRIVATE offline embind)
    # The worker hands it its bytes, so it needs no code to find them, and none for files.
    target_link_options(worker PRIVATE --no-entry -sMINIMAL_RUNTIME=2 -sMODULARIZE -sEXPORT_ES6
        -sENVIRONMENT=worker -sFILESYSTEM=0 -sDYNAMIC_EXECUTION=0
        -sMIN_SAFARI_VERSION=150400 -sMIN_FIREFOX_VERSION=101 -sMIN_CHROME_VERSION=100)
    set_target_properties(worker PROPERTIES
        OUTPUT_NAME engine RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
    add_custom_command(TARGET worker POST_BUILD VERBATIM
        COMMAND ${PROJECT_SOURCE_DIR}/scripts/pad-try-blocks ${PROJECT_BINARY_DIR}/engine.wasm)
    return()
endif()

add_layer(generator generator USES protocol EXCEPT main.cpp)
if(WIN32)
    add_layer(platform platform USES engine ws2_32 mswsock PRIVATE iphlpapi EXCEPT posix/*)
else()
    add_layer(platform platform USES engine PRIVATE Threads::Threads lib::libedit EXCEPT windows/*)
endif()

add_layer(server server USES engine platform PRIVATE Threads::Threads lib::qrcodegencpp)
set(web ${PROJECT_SOURCE_DIR}/web)
file(GLOB_RECURSE client CONFIGURE_DEPENDS ${web}/src/* ${web}/public/*)
embed_folder(server built_pages server/http/pages.hpp ${PROJECT_BINARY_DIR}/pages
    COMMAND ${PROJECT_SOURCE_DIR}/scripts/build-pages ${PROJECT_BINARY_DIR}/pages
    DEPENDS ${client} ${web}/index.html ${web}/vite.config.ts ${web}/package-lock.json
        ${PROJECT_SOURCE_DIR}/data/report.css)

add_layer(cli cli USES engine platform PRIVATE CLI11::CLI11)
target_compile_definitions(cli PRIVATE ASTRAGAL_VERSION="${PROJECT_VERSION}")

add_layer(program program USES cli server EXCEPT main.cpp)
add_executable(astragal program/main.cpp)
target_link_libraries(astragal PRIVATE program)
check_protocol_before(astragal)
set_target_properties(astragal PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
if(WIN32)
    include(${PROJECT_SOURCE_DIR}/cmake/windows_program.cmake)
endif()
