// The lab's commands: balance, compare, sweep and chances.

#include "lab/studies.hpp"

#include <filesystem>

#include <boost/json/value.hpp>

#include "base/text.hpp"
#include "cli/commands.hpp"
#include "cli/findings_text.hpp"
#include "cli/games.hpp"
#include "lab/report.hpp"
#include "platform/paths.hpp"
#include "platform/read_file.hpp"
#include "platform/write_file.hpp"

namespace astragal {
namespace {

namespace fs = std::filesystem;

Design design_for(const Invocation& call) {
    constexpr std::int64_t most_games = 1'000'000'000;
    std::optional<double> points;
    if (auto text = call.value("--precision")) {
        if (text->ends_with('%')) text->pop_back();
        points = static_cast<double>(
                     refused_at("--precision", [&] { return parse_decimal(*text); }).scaled) /
                 Decimal::scale;
    }
    return Design::of(players_for(call).value_or(two_drills), call.number("--games", 1, most_games),
                      points, call.seed());
}

void require_writable(std::string_view flag, const fs::path& path) {
    if (const std::error_code why = why_unwritable(path))
        refuse("{}: cannot write {}: {}", flag, to_text(path), why.message());
}

/// Checks the output paths first, so that an hour of games is not lost to a typing mistake.
void check_outputs(const Invocation& call) {
    if (call.has("--csv") && call.has("--json")) refuse("--csv cannot go with --json");
    std::error_code unreadable;
    if (const auto report = call.value("--report")) {
        // A report is written over an earlier one, and must never be written over a scenario.
        const std::string extension = canonical(extension_of(*report));
        const fs::path file = to_path(*report);
        const bool is_page = extension == ".html" || extension == ".htm";
        if ((!is_page && !is_stream(file)) || fs::is_directory(file, unreadable))
            refuse("--report: expected a file whose name ends in .html, not {}",
                   in_quotes(*report));
        require_writable("--report", file);
    }
    if (const auto folder = call.value("--replays")) {
        const fs::path path = to_path(*folder);
        const bool is_there = fs::exists(path, unreadable);
        if (is_there && !(fs::is_directory(path, unreadable) && fs::is_empty(path, unreadable)))
            refuse("--replays: {} is there already; name a new or empty folder", *folder);
        // With a last slash, a path names the inside of its folder.
        const fs::path inside = path / "";
        require_writable("--replays", is_there ? inside : inside.parent_path());
    }
}

void write_outputs(const Findings& findings, const Invocation& call, Console& console) {
    if (const auto report = call.value("--report")) {
        write_file(to_path(*report), report_html(findings));
        *console.err.stream << "The report is in " << *report << ".\n";
    }
    if (const auto folder = call.value("--replays"); folder && !findings.notable.empty()) {
        fs::create_directory(to_path(*folder));
        const auto path_of = [&](const Notable& game) {
            return to_path(*folder) / to_path(game.name + ".jsonl");
        };
        for (const Notable& game : findings.notable)
            write_file(path_of(game), played_out(game.first_line()));
        *console.err.stream << "To see a game: astragal replay "
                            << to_text(path_of(findings.notable.front())) << '\n';
    }
}

void conduct(const Study& study, const Invocation& call, Console& console) {
    check_outputs(call);
    const Findings findings = [&] {
        ProgressMeter meter(console.err, study.likely_games, "games");
        StudyContext context{BatchRunner(threads_for(call), watching(meter, console))};
        if (call.has("--csv"))
            context.csv = [&](std::string_view line) { *console.out.stream << line; };
        return study.run(context);
    }();
    if (call.has("--json")) {
        print_json(console.out, findings_json(findings));
    } else if (call.has("--csv")) {
        print_wrapped(console.err, findings.verdict);
        for (const std::string& text : findings.method) print_wrapped(console.err, text);
    } else {
        print_findings(console.out, findings);
    }
    console.out.stream->flush();
    write_outputs(findings, call, console);
}

void print_settings(const Draft& draft, const Invocation& call, const Screen& screen) {
    Table table{"Values to sweep, as in PATH=6..20", {"path", "now"}};
    boost::json::object settings;
    for (auto& [path, value] : draft.settings()) {
        settings[path] = value;
        table.rows.push_back({std::move(path), std::move(value)});
    }
    call.has("--json") ? print_json(screen, {{"paths", std::move(settings)}})
                       : print_table(screen, table);
}

}  // namespace

void balance_command(const Invocation& call, Console& console) {
    const Draft draft(find_source(call.words.front()), call.house_rules());
    conduct(balance(draft, design_for(call), call.has("--worth")), call, console);
}

void compare_command(const Invocation& call, Console& console) {
    const bool is_one_scenario = call.words.size() == 1;
    if (is_one_scenario && !call.has("--house") && !call.has("--other-house"))
        refuse("there is nothing to compare with; name another scenario, or give --house FILE");
    // One scenario and one file of house rules can only mean without them and with them.
    const bool is_plain = is_one_scenario && !call.has("--other-house");
    const Draft original(find_source(call.words.front()),
                         is_plain ? std::nullopt : call.house_rules());
    const Draft changed(find_source(call.words.back()),
                        call.house_rules(call.has("--other-house") ? "--other-house" : "--house"));
    conduct(compare(original, changed, design_for(call)), call, console);
}

void sweep_command(const Invocation& call, Console& console) {
    const Draft draft(find_source(call.words.front()), call.house_rules());
    if (call.words.size() == 1) {
        print_settings(draft, call, console.out);
        return;
    }
    const std::string_view setting = call.words.back();
    const std::size_t equals = setting.rfind('=');
    if (equals == std::string_view::npos)
        refuse("{} has no values; write it as in turns=6..20", in_quotes(setting));
    conduct(sweep(draft, std::string(trimmed(setting.substr(0, equals))),
                  setting.substr(equals + 1), design_for(call)),
            call, console);
}

void chances_command(const Invocation& call, Console& console) {
    const Source save = find_source(call.words.front());
    // For its warning of a torn line.
    if (is_save(save)) open_save(save, call, console);
    conduct(chances(save, std::nullopt, design_for(call)), call, console);
}

}  // namespace astragal
