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

# Parses each rule set's data.toml, and compiles the trees into TARGET as packed_files(). That takes
# a program that the build has made, which a cross build cannot run, so it does without.
function(embed_packed_data target)
    if(CMAKE_CROSSCOMPILING)
        return()
    endif()
    add_executable(pack_data packer/main.cpp formats/packed_tree.cpp formats/toml.cpp)
    target_include_directories(pack_data PRIVATE ${PROJECT_BINARY_DIR}/include/formats)
    target_link_libraries(pack_data PRIVATE base lib::toml)
    # It runs for a moment, and compiles in half the time like this.
    target_compile_options(pack_data PRIVATE -O0)

    file(GLOB data CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/data/*/data.toml)
    set(folder ${CMAKE_CURRENT_BINARY_DIR}/packed)
    embed_folder(${target} packed_files formats/shipped.hpp ${folder}
        COMMAND pack_data ${folder} ${data} DEPENDS pack_data ${data})
    target_compile_definitions(${target} PRIVATE ASTRAGAL_PACKED_DATA)
endfunction()
