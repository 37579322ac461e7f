// Apart from invocation.cpp because CLI11 is slow to compile.

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>

#include "base/names.hpp"
#include "cli/invocation.hpp"

namespace astragal {
namespace {

/// CLI11 would take the next flag as a missing value, and `--save --json` as a file's name.
void check_values(std::span<const std::string> arguments) {
    for (std::size_t i = 0; i < arguments.size(); ++i) {
        const std::string_view word = arguments[i];
        const std::string_view name = word.substr(0, word.find('='));
        const auto flag = std::ranges::find_if(
            all_flags(), [&](const Flag& each) { return same_name(each.name, name); });
        if (flag == all_flags().end()) continue;
        if (flag->value.empty()) {
            if (name != word) refuse("{} takes no value", flag->name);
            continue;
        }
        const bool is_next = name == word && i + 1 < arguments.size();
        const std::string_view value =
            is_next ? arguments[i + 1] : word.substr(std::min(name.size() + 1, word.size()));
        // A procedure may take no dice.
        const bool may_be_empty = is_next && flag->name == "--dice";
        if ((value.empty() && !may_be_empty) || value.starts_with("--")) {
            refuse("{0}: its value is missing; write {0} {1}", flag->name, flag->value);
        }
    }
}

/// Those flags that the arguments may name. CLI11 compares each flag that it is told of with every
/// other, which for them all would take longer than most commands do.
std::vector<Flag> flags_named_in(std::span<const std::string> arguments) {
    std::vector<Flag> named;
    std::ranges::copy_if(all_flags(), std::back_inserter(named), [&](const Flag& flag) {
        const auto names_it = [&](std::string_view word) {
            return same_name(word.substr(0, word.find('=')), flag.name);
        };
        return flag.only_for.empty() &&
               (flag.name == "--help" || std::ranges::any_of(arguments, names_it));
    });
    return named;
}

}  // namespace

Invocation Invocation::parse(std::vector<std::string> arguments) {
    check_values(arguments);
    // Every value is taken as text, because CLI11 reads 010 as eight and -1 as a huge number.
    CLI::App app;
    app.set_help_flag();
    app.allow_extras();
    const std::vector<Flag> flags = flags_named_in(arguments);
    for (const Flag& flag : flags) {
        const std::string names = flag.name == "--help" ? "-h,--help" : flag.name;
        CLI::Option* option =
            flag.value.empty() ? app.add_flag(names) : app.add_option(names)->take_all();
        option->ignore_case();
    }
    try {
        std::ranges::reverse(arguments);
        app.parse(arguments);
    } catch (const CLI::ParseError& error) {
        throw InputError(error.what());
    }

    Invocation invocation;
    for (const Flag& flag : flags) {
        const CLI::results_t& given = app.get_option(flag.name)->results();
        if (given.size() > 1 && !flag.repeats) refuse("{}: given twice", flag.name);
        for (const std::string& value : given) invocation.flags.emplace(flag.name, value);
    }
    for (const std::string& word : app.remaining()) {
        if (word == "--") continue;
        if (word.starts_with('-'))
            choose_named("flag", word.substr(0, word.find('=')), all_flags());
        invocation.words.push_back(word);
    }
    return invocation;
}

}  // namespace astragal
