# Makes astragal.exe one file that needs nothing installed, with an icon, a version and a manifest.
enable_language(RC)
find_program(RSVG_CONVERT rsvg-convert REQUIRED)
find_program(ICOTOOL icotool REQUIRED)

set(drawing ${PROJECT_SOURCE_DIR}/web/src/style/knucklebone.svg)
set(icon ${CMAKE_CURRENT_BINARY_DIR}/astragal.ico)
set(draw_each_size "")
foreach(size 16 32 48 256)
    list(APPEND draw_each_size COMMAND ${RSVG_CONVERT} -w ${size} -o icon-${size}.png ${drawing})
endforeach()
add_custom_command(OUTPUT ${icon} ${draw_each_size}
    COMMAND ${ICOTOOL} --create -o ${icon} icon-16.png icon-32.png icon-48.png --raw icon-256.png
    DEPENDS ${drawing} VERBATIM)

set(manifest ${PROJECT_SOURCE_DIR}/packaging/windows/astragal.manifest)
set(resources ${CMAKE_CURRENT_BINARY_DIR}/astragal.rc)
configure_file(${PROJECT_SOURCE_DIR}/packaging/windows/astragal.rc.in ${resources} @ONLY)
set_source_files_properties(${resources} PROPERTIES OBJECT_DEPENDS "${icon};${manifest}")
target_sources(astragal PRIVATE ${resources})

# Every thread takes its stack's size from here. This is Linux's, for which the limits are set.
math(EXPR stack_bytes "8 << 20")
target_link_options(astragal PRIVATE -static -s LINKER:--stack,${stack_bytes})
