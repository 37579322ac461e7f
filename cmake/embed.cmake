# Compiles every file under FOLDER into TARGET, as the definition of the FUNCTION that HEADER
# declares. The folder is read when the build runs, after any COMMAND that fills it.
function(embed_folder target function header folder)
    set(output ${CMAKE_CURRENT_BINARY_DIR}/${function}.cpp)
    set(script ${PROJECT_SOURCE_DIR}/cmake/write_embedded.cmake)
    add_custom_command(OUTPUT ${output} ${ARGN}
        COMMAND ${CMAKE_COMMAND} -Dfunction=${function} -Dheader=${header} -Dfolder=${folder}
                -Doutput=${output} -P ${script}
        DEPENDS ${script} VERBATIM)
    target_sources(${target} PRIVATE ${output})
endfunction()
