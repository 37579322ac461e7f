// The command that gives a side of a saved game back as an army.

#include "engine/wire/survivors.hpp"

#include "cli/commands.hpp"
#include "cli/games.hpp"
#include "cli/protocol_json.hpp"
#include "platform/read_file.hpp"

namespace astragal {
namespace {

void print_account(const Screen& screen, const protocol::SurvivingArmy& army) {
    Table table{army.name, {"Unit", "Before", "After", "Recover", "Next battle", "Fate"}};
    table.rows.reserve(army.units.size());
    for (const protocol::Survivor& unit : army.units) {
        table.rows.push_back(
            {unit.name, std::to_string(unit.before), std::to_string(unit.after),
             std::to_string(unit.recovered),
             unit.next ? fmt::format("{} of {} {}", *unit.next, unit.full, unit.measure) : "lost",
             unit.fate.value_or("")});
    }
    print_table(screen, table);
    for (const std::string& note : army.notes) print_wrapped(screen, note);
    print_wrapped(screen, army.summary);
}

}  // namespace

void survivors_command(const Invocation& call, Console& console) {
    const Recuperation recovery = refused_at(
        "--recover", [&] { return Recuperation::parse(call.value("--recover").value_or("none")); });
    const Source save = find_source(call.words.front());
    if (!is_save(save)) refuse("{}, line 1: this is not a save; play --save makes one", save.name);
    const LoadedSave loaded = open_save(save, call, console);
    const Session& session = loaded.session;
    const Side side = side_called(call.words.back(), session.game().scenario());
    const protocol::SurvivingArmy army = wire_survivors(
        survivors_of(session.opening(), session.game(), side, recovery), session.rulebook().set());
    if (!army.toml)
        refuse("nothing is left of {}; a larger --recover would bring some of it back", army.name);

    const bool is_over = session.game().progress().over;
    if (!is_over) {
        *console.err.stream << fmt::format(
            "astragal: warning: {}: the game is not over, so this is the army as it stands\n",
            save.name);
    }
    if (call.has("--json")) {
        boost::json::object report = protocol_json(army);
        report["over"] = is_over;
        print_json(console.out, report);
        return;
    }
    *console.out.stream << *army.toml << std::flush;
    print_account(console.err, army);
}

}  // namespace astragal
