#include "cli/cli.hpp"

#include <sstream>

#include <boost/json/value.hpp>

#include "cli/commands.hpp"
#include "cli/print.hpp"

namespace astragal {
namespace {

struct Subcommand {
    std::string_view name;
    std::string_view arguments;
    std::string_view summary;
    std::size_t fewest_words;
    std::size_t most_words;
    std::vector<std::string> flags;
    void (*run)(const Invocation&, Console&);

    [[nodiscard]] std::string form() const {
        return fmt::format("{}{}{}", name, arguments.empty() ? "" : " ", arguments);
    }
    [[nodiscard]] bool takes_procedure() const { return most_words == SIZE_MAX; }
};

const std::vector<Subcommand>& subcommands() {
    // clang-format off
    static const std::vector<Subcommand> all{
        {"serve", "", "Play, umpire and ask the odds in a browser.",
         0, 0, {"--port", "--listen", "--public-url", "--games", "--json"}, serve_command},
        {"resolve", "RULESET PROCEDURE KEY=VALUE...", "Settle one fight or test, and show the working.",
         1, SIZE_MAX, {"--dice", "--ask", "--seed", "--house", "--json"}, resolve_command},
        {"odds", "RULESET PROCEDURE KEY=VALUE...", "Give its exact odds.",
         1, SIZE_MAX, {"--sample", "--seed", "--house", "--json"}, odds_command},
        {"advise", "RULESET PROCEDURE KEY=VALUE...", "Compare its odds for each number of dice that could be risked.",
         1, SIZE_MAX, {"--house", "--json"}, advise_command},
        {"matchups", "RULESET|SCENARIO", "Give the odds of every unit against every other.",
         1, 1, {"--csv", "--house", "--json"}, matchups_command},
        {"play", "SCENARIO|SAVE", "Play a whole game, or go on with one.",
         1, 1, {"--players", "--seed", "--save", "--ask", "--house", "--json"}, play_command},
        {"replay", "SAVE", "Tell a saved game again.",
         1, 1, {"--json"}, replay_command},
        {"simulate", "SCENARIO|SAVE", "Play many games, and give the win rates.",
         1, 1, {"--players", "--games", "--seed", "--threads", "--tally", "--house", "--json"},
         simulate_command},
        {"scenarios", "[NAME]", "List the shipped scenarios, or print one's file.",
         0, 1, {"--json"}, scenarios_command},
        {"rules", "[RULESET [ID]]", "List the rule sets, or read their rules.",
         0, 2, {"--data", "--house", "--json"}, rules_command},
        {"sheet", "RULESET|SCENARIO", "Print cards, a reference sheet and rosters as HTML.",
         1, 1, {"--house", "--json"}, sheet_command},
        {"check", "FILE", "List what is wrong with a scenario, house rules or a save.",
         1, 1, {"--house", "--json"}, check_command},
    };
    // clang-format on
    return all;
}

void print_overview(const Screen& screen) {
    *screen.stream << "Astragal, the umpire for ancient tabletop wargames.\n\n";
    Table table{"Commands", {"", ""}};
    for (const Subcommand& each : subcommands()) {
        table.rows.push_back({each.form(), std::string(each.summary)});
    }
    print_table(screen, table);
    *screen.stream
        << "\nAdd --help to a command for its flags, or to a procedure for its parameters.\n";
}

void print_help(const Subcommand& command, const Screen& screen) {
    *screen.stream << fmt::format("astragal {}\n{}\n\n", command.form(), command.summary);
    Table table{"Flags", {"", ""}};
    for (const std::string& name : command.flags) {
        const auto own = std::ranges::find_if(all_flags(), [&](const Flag& each) {
            return each.name == name && each.only_for == command.name;
        });
        const Flag& flag =
            own != all_flags().end() ? *own : choose_named("flag", name, all_flags());
        table.rows.push_back({flag.name + ' ' + flag.value, flag.help});
    }
    print_table(screen, table);
}

void check_usage(const Subcommand& command, const Invocation& call) {
    for (const auto& [flag, value] : call.flags) {
        if (find_name(flag, command.flags)) continue;
        refuse("{} does not take {}; see astragal {} --help", command.name, flag, command.name);
    }
    if (call.words.size() < command.fewest_words) {
        refuse("something is missing; the form is astragal {}", command.form());
    }
    if (call.words.size() > command.most_words) {
        refuse("{} is one word too many; the form is astragal {}",
               in_quotes(call.words[command.most_words]), command.form());
    }
}

const Subcommand& take_command(Invocation& call) {
    const Subcommand& command = choose_named("command", call.words.front(), subcommands());
    call.words.erase(call.words.begin());
    return command;
}

/// Answers --version and each form of help.
void explain(Invocation call, Console& console) {
    if (call.has("--version")) {
        *console.out.stream << "astragal " ASTRAGAL_VERSION "\n";
        return;
    }
    if (call.words.empty()) {
        print_overview(console.out);
        return;
    }
    const Subcommand& command = take_command(call);
    if (command.takes_procedure() && !call.words.empty()) {
        procedure_help(command.name, call, console);
    } else {
        print_help(command, console.out);
    }
}

void dispatch(Invocation call, Console& console) {
    if (!call.words.empty() && same_name(call.words.front(), "help")) {
        call.words.erase(call.words.begin());
        call.flags["--help"];
    }
    if (!call.words.empty() && !call.has("--help") && !call.has("--version")) {
        const Subcommand& command = take_command(call);
        check_usage(command, call);
        command.run(call, console);
    } else if (call.has("--json")) {
        std::ostringstream text;
        Console captured{{&text}, console.err, {}};
        explain(std::move(call), captured);
        print_json(console.out, {{"text", text.str()}});
    } else {
        explain(std::move(call), console);
    }
}

int fail(Console& console, const std::exception& error, int code) {
    console.out.stream->flush();
    for (const std::string_view line : split(error.what(), "\n")) {
        *console.err.stream << "astragal: " << line << '\n';
    }
    return code;
}

}  // namespace

int run(std::vector<std::string> arguments, Console& console) {
    try {
        dispatch(Invocation::parse(std::move(arguments)), console);
        if (!console.out.stream->flush()) throw std::runtime_error("cannot write the output");
        return 0;
    } catch (const InputError& error) {
        return fail(console, error, 2);
    } catch (const std::exception& error) {
        return fail(console, error, 1);
    }
}

}  // namespace astragal
