#include "cli/library_names.hpp"

#include <ostream>

#include <fmt/ranges.h>

#include "armies/army_file.hpp"
#include "engine/library/labels.hpp"
#include "formats/scenario_file.hpp"
#include "platform/paths.hpp"
#include "rules/registry/registry.hpp"

namespace astragal {
namespace {

struct Shelved {
    FileLabel label;
    std::string path;

    /// "army:Iceni", which can mean nothing else.
    [[nodiscard]] std::string in_full() const {
        return fmt::format("{}:{}", noun_for(label.shelf), label.name);
    }
};

bool is_wanted_for(std::string_view placeholder, Shelf shelf) {
    return std::ranges::any_of(split(placeholder, "[]|."), [&](std::string_view word) {
        if (word == "FILE") return shelf != Shelf::offers;
        if (word == "SCENARIO" || word == "OTHER") return shelf == Shelf::scenarios;
        return shelf == Shelf::armies ? word == "ARMY"
                                      : shelf == Shelf::house_rules && word == "HOUSE";
    });
}

std::vector<Shelved> shelved_for(std::string_view placeholder, const Invocation& call) {
    std::vector<Shelved> files;
    std::filesystem::path folder;
    try {
        folder = library_folder(call);
    } catch (const InputError&) {
        // A user with no home has no library, and can still name files.
        return files;
    }
    std::error_code missing;
    for (const std::filesystem::path& file : std::filesystem::directory_iterator(folder, missing)) {
        const auto label = label_on(to_text(file.filename()));
        if (label && !label->bin && is_wanted_for(placeholder, label->shelf))
            files.push_back({*label, to_text(file)});
    }
    std::ranges::sort(files, {}, &Shelved::path);
    return files;
}

/// Those that `word` spells exactly, or failing that, but for case and punctuation.
std::vector<Shelved> called(const std::string& word, const std::vector<Shelved>& files) {
    const auto as_typed = [](std::string_view name) { return std::string(name); };
    using Spelling = std::string (*)(std::string_view);
    std::vector<Spelling> spellings{as_typed, canonical};
    // Else a mistyped path such as "rome.1" could be taken for a name.
    if (word.find_first_of("./\\") == std::string::npos) spellings.push_back(bare_letters);
    std::vector<Shelved> found;
    for (const Spelling spelling : spellings) {
        std::ranges::copy_if(files, std::back_inserter(found), [&](const Shelved& file) {
            return spelling(word) == spelling(file.label.name) ||
                   spelling(word) == spelling(file.in_full());
        });
        if (!found.empty()) break;
    }
    return found;
}

bool is_shipped_name(const std::string& word) {
    const auto has_it = [&](const auto& items) {
        return std::ranges::any_of(items, [&](const auto& it) { return same_name(it.name, word); });
    };
    return has_it(rule_sets()) || has_it(shipped_scenarios()) || has_it(shipped_saves());
}

bool is_a_file(const std::string& word) {
    std::error_code unknown;
    const auto status = std::filesystem::status(to_path(word), unknown);
    return std::filesystem::exists(status) && !std::filesystem::is_directory(status);
}

/// Refuses "army:Nobody", which could only have been meant for the library.
void require_no_prefix(const std::string& word, const std::vector<Shelved>& files) {
    for (const Shelf shelf : {Shelf::armies, Shelf::scenarios, Shelf::house_rules}) {
        if (!word.starts_with(fmt::format("{}:", noun_for(shelf)))) continue;
        std::vector<std::string> names;
        std::ranges::transform(files, std::back_inserter(names), &Shelved::in_full);
        refuse("{}; see astragal library", unknown_name("file of the library", word, names));
    }
}

std::string resolved(const std::string& word, std::string_view placeholder, const Invocation& call,
                     const Screen& warnings) {
    if (is_a_file(word)) return word;
    const std::vector<Shelved> files = shelved_for(placeholder, call);
    const std::vector<Shelved> found = called(word, files);
    if (found.empty() && side_named_in(word) && is_wanted_for(placeholder, Shelf::armies)) {
        const std::size_t colon = word.rfind(':');
        return resolved(word.substr(0, colon), "SCENARIO", call, warnings) + word.substr(colon);
    }
    if (found.empty()) {
        require_no_prefix(word, files);
        return word;
    }
    std::vector<std::string> meanings;
    std::ranges::transform(found, std::back_inserter(meanings), &Shelved::in_full);
    if (placeholder != "HOUSE" && is_shipped_name(word)) {
        *warnings.stream << fmt::format(
            "astragal: warning: {} is Astragal's own; for the library's, write \"{}\"\n", word,
            meanings.front());
        return word;
    }
    if (found.size() > 1)
        refuse("{} could be \"{}\"; write one of those", word, fmt::join(meanings, "\" or \""));
    return found.front().path;
}

}  // namespace

std::filesystem::path library_folder(const Invocation& call) {
    return call.games_folder("--library");
}

std::vector<std::string> library_names_for(std::string_view placeholder, const Invocation& call) {
    std::vector<std::string> names;
    // Each shell would need some other name quoted in its own way.
    constexpr std::string_view plain = "abcdefghijklmnopqrstuvwxyz0123456789-";
    for (const Shelved& file : shelved_for(placeholder, call)) {
        std::string name = canonical(file.label.name);
        if (name.find_first_not_of(plain) == std::string::npos) names.push_back(std::move(name));
    }
    return names;
}

void resolve_library_names(const Subcommand& command, Invocation& call, const Screen& warnings) {
    if (!find_name("--library", command.flags)) return;
    if (std::error_code unknown;
        call.has("--library") && !std::filesystem::is_directory(library_folder(call), unknown))
        refuse("--library: there is no folder {}", to_text(library_folder(call)));
    const std::vector<std::string_view> form = split(command.arguments);
    for (std::size_t index = 0; index < std::min(form.size(), call.words.size()); ++index)
        call.words[index] = resolved(call.words[index], form[index], call, warnings);
    for (auto& [flag, value] : call.flags) {
        const std::string placeholder = command.flag(flag).takes();
        if (placeholder == "ARMY" || placeholder == "HOUSE")
            value = resolved(value, placeholder, call, warnings);
    }
}

}  // namespace astragal
