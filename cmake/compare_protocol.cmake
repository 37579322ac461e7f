# The script behind check-protocol.
execute_process(COMMAND ${generator} OUTPUT_VARIABLE wanted COMMAND_ERROR_IS_FATAL ANY)
file(READ ${committed} found)
if(NOT found STREQUAL wanted)
    message(FATAL_ERROR "${committed} does not match src/protocol. To generate it again, run:\n"
        "  cmake --build ${build} --target update-protocol")
endif()
