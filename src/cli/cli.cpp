#include "cli/cli.hpp"

#include <sstream>

#include <boost/json/value.hpp>

#include "armies/import.hpp"
#include "base/failure.hpp"
#include "cli/commands.hpp"
#include "cli/completion.hpp"
#include "cli/library_names.hpp"
#include "cli/manual.hpp"
#include "cli/print.hpp"
#include "cli/subcommand.hpp"

namespace astragal {
namespace {

std::vector<std::string> for_a_study(std::vector<std::string> flags) {
    flags.insert(flags.begin(), {"--players", "--games", "--precision", "--seed", "--threads"});
    flags.insert(flags.end(), {"--report", "--replays", "--csv", "--library", "--json"});
    return flags;
}

}  // namespace

const std::vector<Subcommand>& subcommands() {
    // clang-format off
    static const std::vector<Subcommand> all{
        {"serve", "", "Play, umpire and ask the odds in a browser.",
         0, 0, {"--open", "--port", "--listen", "--public-url", "--games", "--json"}, nullptr},
        {"resolve", "RULESET PROCEDURE KEY=VALUE...", "Settle one fight or test, and show the working.",
         1, SIZE_MAX, {"--dice", "--ask", "--seed", "--army", "--enemy", "--house", "--library", "--json"}, resolve_command},
        {"odds", "RULESET PROCEDURE KEY=VALUE...", "Give its exact odds.",
         1, SIZE_MAX, {"--together", "--sample", "--seed", "--army", "--enemy", "--house", "--library", "--json"}, odds_command},
        {"advise", "RULESET PROCEDURE KEY=VALUE...", "Compare its odds for each number of dice that could be risked.",
         1, SIZE_MAX, {"--army", "--enemy", "--house", "--library", "--json"}, advise_command},
        {"matchups", "RULESET|SCENARIO|ARMY [ARMY]", "Give the odds of every unit against every other.",
         1, 2, {"--csv", "--sample", "--threads", "--house", "--library", "--json"}, matchups_command},
        {"import", "FILE [FILE...]", "Make an army from a spreadsheet, page or roster.",
         0, most_list_files, {"--rules", "--encoding", "--sheet", "--column", "--house", "--enforce", "--template", "--library", "--json"}, import_command,
         "FILE is CSV, TSV, a workbook (.xlsx, .ods) or a web page. For hail-caesar it may be a roster\n"
         "or catalogue (.ros, .rosz, .json, .cat, .catz). Give a catalogue's game system (.gst) and\n"
         "linked catalogues with it, in any order. Separate lists are joined into one army.\n"
         "The army is printed, so add > army.toml to keep it."},
        {"lists", "[LIST]", "List the shipped army lists, or print one's file.",
         0, 1, {"--json"}, lists_command},
        {"battle", "ARMY ARMY", "Make a scenario of two armies, with terrain and a deployment.",
         2, 2, {"--seed", "--house", "--library", "--json"}, battle_command,
         "An ARMY is a file that import made, a shipped list, or a side of a scenario, such as raphia:2.\n"
         "In a siege, the first besieges the second. The scenario is printed, so add > battle.toml to keep it."},
        {"play", "SCENARIO|SAVE", "Play a whole game, or go on with one.",
         1, 1, {"--players", "--seed", "--save", "--ask", "--house", "--library", "--json"}, play_command},
        {"replay", "SAVE", "Tell a saved game again.",
         1, 1, {"--json"}, replay_command},
        {"survivors", "SAVE SIDE", "Make an army of what a game has left of one side.",
         2, 2, {"--recover", "--json"}, survivors_command,
         "SIDE is 1 or 2, or the side's name. The army is printed, so add > army.toml to keep it.\n"
         "Each unit recovers its share of what it lost in this battle, rounded down."},
        {"simulate", "SCENARIO|SAVE", "Play many games, and give the win rates.",
         1, 1, {"--players", "--games", "--seed", "--threads", "--tally", "--house", "--library", "--json"},
         simulate_command},
        {"balance", "SCENARIO", "Study who wins, how, and with which units.",
         1, 1, for_a_study({"--worth", "--house"}), balance_command},
        {"compare", "SCENARIO [OTHER]", "Find what a change to a scenario or its rules does.",
         1, 2, for_a_study({"--house", "--other-house"}), compare_command,
         "One scenario with --house is compared without those rules and with them. Of two scenarios,\n"
         "both get --house, unless the second has --other-house."},
        {"sweep", "SCENARIO [PATH=VALUES]", "Chart one value, and find where the game is even.",
         1, 2, for_a_study({"--house"}), sweep_command,
         "VALUES is a range, as in turns=6..20, or in steps of 2, turns=6..20:2; or a list, as in\n"
         "Ptolemy.Gauls.figures=6,8,10. With no PATH=VALUES, the paths are listed."},
        {"chances", "SAVE", "Give each side's chances from here, or through a finished game.",
         1, 1, for_a_study({}), chances_command},
        {"scenarios", "[NAME]", "List the shipped scenarios, or print one's file.",
         0, 1, {"--json"}, scenarios_command},
        {"rules", "[RULESET [ID]]", "List the rule sets, or read their rules.",
         0, 2, {"--data", "--house", "--library", "--json"}, rules_command},
        {"sheet", "RULESET|SCENARIO|ARMY", "Print cards, a reference sheet and rosters as HTML.",
         1, 1, {"--house", "--library", "--json"}, sheet_command},
        {"check", "FILE", "List what is wrong with a scenario, an army, house rules or a save.",
         1, 1, {"--house", "--library", "--json"}, check_command},
        {"library", "[FILE]", "List your library, print one of its files, or keep another there.",
         0, 1, {"--keep", "--library", "--json"}, library_command,
         "A name in the library can stand for a file in any command. Write army:NAME, scenario:NAME or\n"
         "house-rules:NAME where the name alone could mean something else."},
        {"backup", "FILE", "Put the games, the library and the studies in one new file.",
         1, 1, {"--games", "--json"}, backup_command},
        {"restore", "FILE", "Add what a backup holds to the games and the library.",
         1, 1, {"--games", "--json"}, restore_command,
         "Nothing is lost or written over, so it is safe to repeat. Stop astragal serve first."},
    };
    // clang-format on
    return all;
}

namespace {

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
    if (!command.details.empty()) *screen.stream << command.details << "\n\n";
    Table table{"Flags", {"", ""}};
    for (const std::string& name : command.flags) {
        const Flag& flag = command.flag(name);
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

void dispatch(Invocation call, Console& console, CommandHandler serve) {
    if (!call.words.empty() && same_name(call.words.front(), "help")) {
        call.words.erase(call.words.begin());
        call.flags.emplace("--help", "");
    }
    if (!call.words.empty() && !call.has("--help") && !call.has("--version")) {
        const Subcommand& command = take_command(call);
        check_usage(command, call);
        resolve_library_names(command, call, console.err);
        (command.run != nullptr ? command.run : serve)(call, console);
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
    for (const std::string_view line : split(message_for(error), "\n")) {
        *console.err.stream << "astragal: " << line << '\n';
    }
    return code;
}

}  // namespace

int run(std::vector<std::string> arguments, Console& console, CommandHandler serve) {
    try {
        // What follows --complete is half typed, and would not parse.
        if (!arguments.empty() && arguments.front() == "--complete") {
            for (const std::string& word : completions(std::span(arguments).subspan(1)))
                *console.out.stream << word << '\n';
        } else if (arguments.size() == 1 && arguments.front() == "--manual") {
            *console.out.stream << manual_page();
        } else {
            dispatch(Invocation::parse(std::move(arguments)), console, serve);
        }
        if (!console.out.stream->flush()) throw std::runtime_error("cannot write the output");
        return 0;
    } catch (const InputError& error) {
        return fail(console, error, 2);
    } catch (const std::exception& error) {
        return fail(console, error, 1);
    }
}

}  // namespace astragal
