#include "cli/manual.hpp"

#include "cli/subcommand.hpp"
#include "formats/scenario_file.hpp"
#include "rules/registry/registry.hpp"

namespace astragal {
namespace {

/// Text as one line that roff prints as it stands, so that a flag can be pasted into a shell.
std::string roff(std::string_view text) {
    std::string line = "\\&";
    for (const char letter : text) {
        switch (letter) {
            case '\\': line += "\\e"; break;
            case '-': line += "\\-"; break;
            case '~': line += "\\(ti"; break;
            case '"': line += "\\(dq"; break;
            case '\n': line += ' '; break;
            default: line += letter;
        }
    }
    return line + '\n';
}

std::string manual_entry(const Flag& flag) {
    return ".TP\n.B " + roff(trimmed(flag.name + ' ' + flag.value)) + roff(flag.help);
}

std::string manual_entry(const Subcommand& command) {
    std::string entry = ".SS " + roff(command.form()) + roff(command.summary);
    if (!command.details.empty()) entry += roff(command.details);
    for (const std::string& name : command.flags) entry += manual_entry(command.flag(name));
    return entry;
}

template <class Items>
std::string names_in_roff(const Items& items) {
    std::string names;
    for (const auto& item : items)
        names += fmt::format("{}{}", names.empty() ? "" : ", ", item.name);
    return roff(names + '.');
}

}  // namespace

std::string manual_page() {
    std::string commands;
    for (const Subcommand& command : subcommands()) commands += manual_entry(command);
    std::string flags;
    for (const char* name : {"--help", "--version"})
        flags += manual_entry(choose_named("flag", name, all_flags()));
    return fmt::format(fmt::runtime(shipped_source("manual.roff").text),
                       fmt::arg("version", ASTRAGAL_VERSION), fmt::arg("commands", commands),
                       fmt::arg("flags", flags), fmt::arg("rule_sets", names_in_roff(rule_sets())),
                       fmt::arg("scenarios", names_in_roff(shipped_scenarios())));
}

}  // namespace astragal
