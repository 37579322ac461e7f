# The client's types are generated from src/protocol and committed, so that the client can be
# checked and built by itself. `update-protocol` writes them, and `check-protocol` fails if they are
# stale. Both run a program that the build has made, which a cross-compiled build cannot do.
include(CMakeDependentOption)
cmake_dependent_option(ASTRAGAL_CHECK_PROTOCOL "Fail if the client's types are stale" ON
    "NOT CMAKE_CROSSCOMPILING" OFF)

# Has TARGET wait for the check.
function(check_protocol_before target)
    if(CMAKE_CROSSCOMPILING)
        return()
    endif()
    add_executable(generate_types EXCLUDE_FROM_ALL generator/main.cpp)
    target_link_libraries(generate_types PRIVATE generator)
    # It runs for a moment, and compiles in half the time like this.
    target_compile_options(generate_types PRIVATE -O0)

    set(committed ${PROJECT_SOURCE_DIR}/web/src/protocol/generated.ts)
    set(fresh ${CMAKE_CURRENT_BINARY_DIR}/generated.ts)
    set(script ${PROJECT_SOURCE_DIR}/cmake/compare_protocol.cmake)
    add_custom_target(update-protocol
        COMMAND generate_types > ${fresh}
        COMMAND ${CMAKE_COMMAND} -E copy_if_different ${fresh} ${committed} VERBATIM)

    add_custom_command(OUTPUT protocol.checked
        COMMAND ${CMAKE_COMMAND} -Dgenerator=$<TARGET_FILE:generate_types> -Dcommitted=${committed}
                -Dbuild=${PROJECT_BINARY_DIR} -P ${script}
        COMMAND ${CMAKE_COMMAND} -E touch protocol.checked
        DEPENDS generate_types ${committed} ${script} VERBATIM)
    add_custom_target(check-protocol DEPENDS protocol.checked)
    if(ASTRAGAL_CHECK_PROTOCOL)
        add_dependencies(${target} check-protocol)
    endif()
endfunction()
