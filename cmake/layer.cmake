# Makes a library of the sources in src/FOLDER. Its include path is a link to that folder alone, so
# a layer can include only the layers that it USES, and theirs. No simulated game spends its time
# in a COLD layer, so the offline app has those compiled for size.
function(add_layer name folder)
    cmake_parse_arguments(PARSE_ARGV 2 layer COLD "" "USES;PRIVATE;EXCEPT")
    set(source ${PROJECT_SOURCE_DIR}/src/${folder})
    file(GLOB_RECURSE files CONFIGURE_DEPENDS ${source}/*.cpp)
    foreach(path IN LISTS layer_EXCEPT)
        file(GLOB left_out ${source}/${path})
        list(REMOVE_ITEM files ${left_out})
    endforeach()

    set(root ${PROJECT_BINARY_DIR}/include/${name})
    cmake_path(GET folder PARENT_PATH parent)
    file(MAKE_DIRECTORY ${root}/${parent})
    file(CREATE_LINK ${source} ${root}/${folder} SYMBOLIC)

    add_library(${name} STATIC ${files})
    # A rule set's rooms call one another in its inner loops, so they are compiled together.
    if(EXISTS ${source}/module.cpp)
        unite_by_folder(${name} WHOLE)
    else()
        unite_by_folder(${name})
    endif()
    if(EMSCRIPTEN AND layer_COLD)
        share_precompiled(${name} SMALL)
    else()
        share_precompiled(${name})
    endif()
    target_include_directories(${name} PUBLIC ${root})
    target_link_libraries(${name} PUBLIC ${layer_USES} PRIVATE ${layer_PRIVATE})
endfunction()
