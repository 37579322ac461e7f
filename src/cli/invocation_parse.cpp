// Apart from invocation.cpp because CLI11 is slow to compile.

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>

#include "base/names.hpp"
#include "cli/invocation.hpp"

namespace astragal {

Invocation Invocation::parse(std::vector<std::string> arguments) {
    // Every value is taken as text, because CLI11 reads 010 as eight and -1 as a huge number.
    CLI::App app;
    app.set_help_flag();
    app.allow_extras();
    for (const Flag& flag : all_flags()) {
        const std::string names = flag.name == "--help" ? "-h,--help" : flag.name;
        CLI::Option* option = flag.value.empty() ? app.add_flag(names)->disable_flag_override()
                                                 : app.add_option(names)->take_all();
        option->ignore_case();
    }
    try {
        std::ranges::reverse(arguments);
        app.parse(arguments);
    } catch (const CLI::ParseError& error) {
        throw InputError(error.what());
    }

    Invocation invocation;
    for (const Flag& flag : all_flags()) {
        const CLI::results_t& given = app.get_option(flag.name)->results();
        if (given.size() > 1) refuse("{}: given twice", flag.name);
        if (!given.empty()) invocation.flags[flag.name] = given.front();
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
