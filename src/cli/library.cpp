#include "engine/library/library.hpp"

#include <ostream>

#include <fmt/ranges.h>

#include "cli/commands.hpp"
#include "cli/library_names.hpp"
#include "cli/print.hpp"
#include "cli/protocol_json.hpp"
#include "engine/library/contents.hpp"
#include "formats/toml.hpp"
#include "platform/file_store.hpp"
#include "platform/paths.hpp"
#include "platform/read_file.hpp"

namespace astragal {
namespace {

std::string gist_of(const protocol::LibraryFile& file) {
    if (file.problem) return "a draft";
    if (file.sides) return fmt::to_string(fmt::join(*file.sides, " v "));
    if (!file.units) return "";
    return fmt::format("{}, {}", Count{*file.units, "unit"},
                       Count{file.points.value_or(0), "point"});
}

void list_the_library(const Invocation& call, Console& console) {
    const std::filesystem::path folder = library_folder(call);
    protocol::Library listing;
    if (std::error_code unknown; std::filesystem::exists(folder, unknown)) {
        FileStore store(folder, FileStore::Use::reading);
        listing = Library(store).list();
    }
    if (call.has("--json")) {
        print_json(console.out, protocol_json(listing));
        return;
    }
    Table table{"", {"Name", "Kind", "Rules", "Is"}};
    for (const protocol::LibraryFile& file : listing.files) {
        table.rows.push_back({file.name, std::string(noun_for(file.kind)),
                              file.rule_set.value_or(""), gist_of(file)});
    }
    if (!table.rows.empty()) print_table(console.out, table);
    *console.out.stream << fmt::format("{} in {}\n", Count{std::ssize(listing.files), "file"},
                                       to_text(folder));
}

Shelf shelf_for(const Source& file) {
    if (is_army_list(file.name))
        refuse("{0}: make an army of it first, with `astragal import {0}`", file.name);
    const Tree tree = parse_toml(file);
    if (is_army(tree)) return Shelf::armies;
    return tree.find("sides") != nullptr ? Shelf::scenarios : Shelf::house_rules;
}

void keep_in_library(const Source& file, const Invocation& call, Console& console) {
    const Shelf shelf = shelf_for(file);
    if (const auto problem = file_summary(shelf, file).problem) throw InputError(*problem);
    const auto label = label_on(stem_of(file.name) + extension_of(file.name));
    FileStore store(library_folder(call), FileStore::Use::adding);
    const protocol::LibraryFile kept =
        Library(store).add({shelf, label ? label->name : stem_of(file.name)}, file.text);
    if (call.has("--json")) {
        print_json(console.out, protocol_json(kept));
    } else {
        *console.out.stream << fmt::format("Kept as \"{}:{}\".\n", noun_for(shelf), kept.name);
    }
}

}  // namespace

void library_command(const Invocation& call, Console& console) {
    if (call.words.empty()) {
        if (call.has("--keep"))
            refuse("something is missing; the form is astragal library FILE --keep");
        list_the_library(call, console);
        return;
    }
    const std::string& word = call.words.front();
    if (call.has("--keep")) {
        keep_in_library(read_file(word, 1), call, console);
    } else if (to_path(word).parent_path() / "" == library_folder(call) / "") {
        print_document(call, console, "toml", read_file(word, 1).text);
    } else {
        refuse("the library has no {}; to add a file, use --keep", in_quotes(word));
    }
}

}  // namespace astragal
