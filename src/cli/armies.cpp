// The commands that make armies and scenarios: import, lists and battle.

#include <boost/json/array.hpp>
#include <boost/json/value.hpp>
#include <fmt/format.h>
#include <fmt/ranges.h>

#include "armies/cards.hpp"
#include "armies/import.hpp"
#include "armies/options.hpp"
#include "armies/spreadsheet.hpp"
#include "armies/uses.hpp"
#include "cli/commands.hpp"
#include "cli/print.hpp"
#include "cli/protocol_json.hpp"
#include "engine/wire/workshop.hpp"
#include "formats/scenario_file.hpp"
#include "formats/toml.hpp"
#include "platform/read_file.hpp"

namespace astragal {
namespace {

namespace json = boost::json;

std::string offer_text(const std::string& offer) {
    return offer + " To accept, import the army's file with --enforce.";
}

/// As the page is told it, but with each unit's values by name.
json::object import_report(const Imported& imported) {
    json::object report = protocol_json(wire_imported(imported));
    for (const char* key : {"headings", "army", "list"}) report.erase(key);
    if (!imported.offer.empty())
        report.at("notes").as_array().emplace_back(offer_text(imported.offer));
    for (std::size_t index = 0; json::value & told : report.at("units").as_array()) {
        json::object unit{{"name", told.at("name")}};
        for (const auto& [key, value] : *imported.army.units[index++].values.as<Tree::Table>())
            unit[key] = wire_value(value);
        for (const char* key : {"points", "working", "unenforced", "inferred", "options"})
            unit.emplace(key, told.at(key));
        told = std::move(unit);
    }
    return report;
}

/// Those that follow one another for the same reason are told together.
void print_skipped(const Screen& screen, std::span<const Skipped> skipped) {
    std::vector<std::string> names;
    for (std::size_t index = 0; index < skipped.size(); ++index) {
        const Skipped& entry = skipped[index];
        names.push_back(fmt::format("{} (line {})", entry.name, entry.line));
        if (index + 1 < skipped.size() && skipped[index + 1].why == entry.why) continue;
        print_wrapped(screen,
                      fmt::format("{}: {}{}", fmt::join(names, ", "), entry.why,
                                  entry.why.ends_with('?') ? "" : "."),
                      "Skipped ");
        names.clear();
    }
}

ColumnChoices column_choices(const Invocation& call) {
    ColumnChoices choices;
    for (const std::string& choice : call.values("--column")) {
        const std::size_t sign = choice.rfind('=');
        if (sign == std::string::npos)
            refuse("--column: expected HEADING=KEY, such as No.=count, not {}", in_quotes(choice));
        const std::string heading = choice.substr(0, sign);
        if (!choices.emplace(heading, trimmed(choice.substr(sign + 1))).second)
            refuse("--column: {} is given twice", in_quotes(heading));
    }
    return choices;
}

/// These come first, since a column that is not read may change every unit.
void print_notes(const Screen& screen, const Imported& imported) {
    for (const std::string& note : imported.notes) print_wrapped(screen, note);
    for (const UnreadColumn& column : imported.unread) {
        print_wrapped(
            screen,
            fmt::format("{} holds {}.", in_quotes(column.heading), fmt::join(column.samples, "; ")),
            "- ");
    }
    if (imported.unread.empty()) return;
    print_wrapped(
        screen,
        fmt::format("To say what a column is, add --column \"{}=KEY\", where KEY is one "
                    "of {}.",
                    imported.unread.front().heading, fmt::join(imported.column_keys, ", ")));
}

/// "Option: Bows (+4 points): long range 2, missile bow."
std::string option_text(const UnitOption& option) {
    const std::string price =
        option.points ? fmt::format(" ({:+} points)", option.points->value) : "";
    return fmt::format("{}: {}{}: {}.", option.is_taken() ? "Taken" : "Option", option.name, price,
                       option.effect());
}

void print_import(const Screen& screen, const Imported& imported) {
    const ListedArmy& army = imported.army;
    print_notes(screen, imported);
    print_table(screen, army_table(army));
    for (std::size_t index = 0; const ListedCommander& commander : army.commanders) {
        const int points = imported.commanders_points[index++];
        const auto leadership = commander.leadership;
        print_wrapped(
            screen,
            fmt::format("{}: {}{}{}.", commander.name,
                        commander.general.value_or(false) ? "the general" : "a commander",
                        leadership ? fmt::format(", of leadership {}", leadership->value) : "",
                        points > 0 ? ", for " + Count{points, "point"}.text() : ""),
            "- ");
    }
    std::string last_told;
    for (std::size_t index = 0; index < army.units.size(); ++index) {
        const Recruit& unit = army.units[index];
        Notes notes = imported.inferred[index];
        if (!unit.listing.unenforced.empty())
            notes.push_back(
                fmt::format("Not enforced: {}.", fmt::join(unit.listing.unenforced, ", ")));
        notes.push_back(points_text(unit) + '.');
        std::string line = fmt::format("{}: {}", unit.name, fmt::join(notes, " "));
        if (line == last_told) continue;
        print_wrapped(screen, line, "- ");
        for (const UnitOption& option : options_of(listed_entry(unit)))
            print_wrapped(screen, option_text(option), "  + ");
        last_told = std::move(line);
    }
    print_skipped(screen, imported.skipped);
    for (const LimitStanding& limit : imported.limits) print_wrapped(screen, limit.line());
    if (!imported.offer.empty()) print_wrapped(screen, offer_text(imported.offer));
    *screen.stream << fmt::format("Imported {} and {}, worth {}; skipped {}.\n",
                                  Count{std::ssize(army.units), "unit"},
                                  Count{std::ssize(army.commanders), "commander"},
                                  Count{imported.points, "point"}, imported.skipped.size());
}

ArmyList list_given_to(const Invocation& call) {
    Source file = read_file(call.words.front(), most_list_megabytes);
    ArmyList list{.name = file.name,
                  .bytes = std::move(file.text),
                  .rule_set = call.value("--rules"),
                  .encoding = call.value("--encoding"),
                  .house = call.house_rules(),
                  .enforces = call.has("--enforce"),
                  .columns = column_choices(call),
                  .sheet = call.value("--sheet")};
    for (const std::string& path : std::span(call.words).subspan(1))
        list.with.push_back(read_file(path, most_list_megabytes));
    return list;
}

}  // namespace

ArmyFile find_army(const std::string& word) {
    if (const auto side = side_named_in(word))
        return side_of_scenario(find_source(word.substr(0, word.rfind(':'))), *side);
    if (is_army_list(word))
        refuse("{0}: make an army of it first, with `astragal import {0}`", word);
    return army_in(find_source(word));
}

void import_command(const Invocation& call, Console& console) {
    const auto rules = call.value("--rules");
    if (call.has("--template")) {
        if (!rules || !call.words.empty())
            refuse("the form is astragal import --template --rules RULESET");
        const Rulebook book = rulebook_for(call, find_rule_set(*rules));
        print_document(call, console, "csv", spreadsheet_template(*book.rules().quartermaster()));
        return;
    }
    if (call.words.empty())
        refuse("something is missing; the form is astragal import FILE --rules RULESET");
    const Imported imported = import_army(list_given_to(call));
    if (call.has("--json")) {
        print_json(console.out, import_report(imported));
        return;
    }
    *console.out.stream << imported.toml << std::flush;
    print_import(console.err, imported);
}

void lists_command(const Invocation& call, Console& console) {
    const std::vector<ShippedScenario> shipped = shipped_lists();
    if (!call.words.empty()) {
        const Source file = shipped_source(choose_named("list", call.words.front(), shipped).path);
        print_document(call, console, "toml", file.text);
        return;
    }
    Table table{"", {"Name", "Rules", "Units", "Points", "Title"}};
    json::array listed;
    for (const ShippedScenario& each : shipped) {
        const ArmyFile file = army_in(shipped_source(each.path));
        const Rulebook book = rulebook_with(*file.set, {&file, 1});
        const ListedArmy army = read_army(file, book);
        const std::int64_t points = points_of(army, *book.rules().quartermaster());
        const std::string title = army.list.find("name")->text();
        table.rows.push_back({each.name, std::string(file.set->name),
                              std::to_string(army.units.size()), std::to_string(points), title});
        listed.push_back(json::object{{"name", each.name},
                                      {"ruleset", file.set->name},
                                      {"title", title},
                                      {"units", army.units.size()},
                                      {"points", points}});
    }
    if (call.has("--json")) {
        print_json(console.out, {{"lists", std::move(listed)}});
    } else {
        print_table(console.out, table);
    }
}

void battle_command(const Invocation& call, Console& console) {
    const std::array files{find_army(call.words.front()), find_army(call.words.back())};
    const Rulebook book = rulebook_for(call, *files.front().set, files);
    const std::uint64_t seed = call.seed();
    const QuickBattle battle = quick_battle(
        {{muster_army(files.front(), book), muster_army(files.back(), book)}}, book, seed);
    const std::string toml = file_text(book.set(), battle.scenario);
    if (call.has("--json")) {
        print_json(console.out, {{"toml", toml},
                                 {"notes", json::array(battle.notes.begin(), battle.notes.end())},
                                 {"seed", seed}});
        return;
    }
    *console.out.stream << toml << std::flush;
    for (const std::string& note : battle.notes) print_wrapped(console.err, note);
    *console.err.stream << "Seed " << seed << '\n';
}

}  // namespace astragal
