# The script behind embed_folder.
file(GLOB_RECURSE paths RELATIVE ${folder} ${folder}/*)
set(entries "")
foreach(path IN LISTS paths)
    file(SIZE ${folder}/${path} size)
    file(READ ${folder}/${path} hex HEX)
    string(REGEX REPLACE "(..)" "\\\\x\\1" bytes "${hex}")
    string(APPEND entries "        {\"${path}\", {\"${bytes}\", ${size}}},\n")
endforeach()
file(WRITE ${output} "#include \"${header}\"

std::span<const astragal::ShippedFile> astragal::${function}() {
    static constexpr ShippedFile files[] = {
${entries}    };
    return files;
}
")
