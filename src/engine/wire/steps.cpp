#include "engine/wire/steps.hpp"

#include "formats/results_json.hpp"

namespace astragal {
namespace {

/// One unit's part of a picture.
struct Portrait {
    const RosterEntry* entry = nullptr;
    const Piece* piece = nullptr;

    [[nodiscard]] bool is_like(const Portrait& other) const {
        const auto same = [](const auto* a, const auto* b) {
            return a == nullptr || b == nullptr ? a == b : *a == *b;
        };
        return same(entry, other.entry) && same(piece, other.piece);
    }
};

std::map<std::string_view, Portrait> portraits(const Picture& picture, const UnitNames& names) {
    std::map<std::string_view, Portrait> by_handle;
    for (const RosterEntry& entry : picture.entries)
        by_handle[names.handle(entry.unit)].entry = &entry;
    for (const Piece& piece : picture.pieces) by_handle[piece.handle].piece = &piece;
    return by_handle;
}

json::object remark_json(const Remark& remark) {
    return {{"text", remark.text}, {"counter", name_of(remark.counter)}};
}

json::object unit_json(const Portrait& portrait, const Scenario& scenario) {
    const UnitNames& names = scenario.names;
    const RosterEntry& entry = *portrait.entry;
    json::object unit{
        {"handle", names.handle(entry.unit)},
        {"name", entry.name.empty() ? names.name(entry.unit) : entry.name},
        {"leader", entry.leader},
        {"side", index_of(entry.side)},
        {"emblem", name_of(entry.emblem)},
        {"division", entry.division},
        {"profile", entry.profile},
        {"strength", entry.strength},
        {"fullStrength", entry.full_strength},
        {"losses", entry.losses},
        {"isPresent", entry.is_present},
        {"remarks", array_of(entry.remarks, remark_json)},
        {"on", entry.on ? json::value(names.handle(*entry.on)) : json::value()},
        {"fights", handles_json(entry.fights, names)},
        {"piece", portrait.piece != nullptr ? piece_json(*portrait.piece) : json::value()}};
    if (index_of(entry.unit) < scenario.unenforced.size() &&
        !scenario.unenforced[entry.unit].empty())
        unit["unenforced"] = array_of(scenario.unenforced[entry.unit]);
    return unit;
}

json::array changed_units(const Picture& before, const Picture& after, const Scenario& scenario) {
    const UnitNames& names = scenario.names;
    auto earlier = portraits(before, names);
    auto later = portraits(after, names);
    json::array units;
    for (const RosterEntry& entry : after.entries) {
        const std::string& handle = names.handle(entry.unit);
        if (!later[handle].is_like(earlier[handle]))
            units.push_back(unit_json(later[handle], scenario));
    }
    return units;
}

json::array gone_units(const Picture& before, const Picture& after, const UnitNames& names) {
    const auto later = portraits(after, names);
    json::array handles;
    for (const RosterEntry& entry : before.entries) {
        const std::string& handle = names.handle(entry.unit);
        if (!later.contains(handle)) handles.emplace_back(handle);
    }
    return handles;
}

json::object progress_json(const Snapshot& snapshot) {
    const Progress& progress = snapshot.progress;
    return {{"turn", progress.turn},
            {"phase", progress.phase},
            {"acting", index_of(progress.acting)},
            {"over", progress.over},
            {"winner", side_json(progress.winner)},
            {"isConceded", snapshot.is_conceded}};
}

json::object standing_json(const Standing& standing) {
    return {{"text", standing.text}, {"lost", standing.lost}, {"limit", standing.limit}};
}

json::object range_json(const Range& range) {
    return {{"verb", range.verb},
            {"reach", range.reach.value()},
            {"isAheadOnly", range.is_ahead_only},
            {"spread", range.spread}};
}

/// The pieces that a command names: the giver's own, and then an enemy.
json::value aim_json(const Given& given, const Picture& picture) {
    json::array units;
    for (const std::string_view word : split(given.command, " ,")) {
        const auto piece = std::ranges::find(picture.pieces, word, &Piece::handle);
        if (piece == picture.pieces.end()) continue;
        if (piece->side != given.side) return json::object{{"units", units}, {"target", word}};
        units.emplace_back(word);
    }
    return nullptr;
}

}  // namespace

json::object log_entry_json(const Event& event) {
    constexpr std::array kinds{"step", "phase", "turn", "notice"};
    json::object entry = step_json(event);
    entry["kind"] = kinds.at(index_of(event.kind));
    if (event.dice) entry["sides"] = event.dice->sides;
    if (event.secret_of) entry["secretOf"] = index_of(*event.secret_of);
    return entry;
}

json::object stance_json(const Base& base) {
    return {{"at", point_json(base.front())}, {"facing", Bearing::along(base.forward).degrees}};
}

json::object piece_json(const Piece& piece) {
    json::object object = stance_json(piece.base);
    object["width"] = 2 * piece.base.half_width;
    object["depth"] = 2 * piece.base.half_depth;
    object["ranges"] = array_of(piece.ranges, range_json);
    return object;
}

json::object mark_json(const Mark& mark) {
    return {{"kind", name_of(mark.kind)},
            {"side", index_of(mark.side)},
            {"points", array_of(mark.points, point_json)},
            {"width", mark.width.value()},
            {"text", mark.text},
            {"isPast", mark.is_past}};
}

json::object StepWriter::step(const Snapshot& snapshot, const std::optional<Given>& given,
                              json::array log_entries) {
    const Game& game = *snapshot.game;
    const Picture before = std::exchange(shown_, audience_.picture_of(game));
    json::object step{{"side", given ? side_json(given->side) : json::value()},
                      {"progress", progress_json(snapshot)},
                      {"standing", array_of(shown_.standing, standing_json)}};
    step["aim"] = given ? aim_json(*given, before) : json::value();
    step["events"] = std::move(log_entries);
    step["units"] = changed_units(before, shown_, game.scenario());
    // Few games have any of these, so they are sent only when they change.
    if (before.entries.size() > shown_.entries.size())
        step["gone"] = gone_units(before, shown_, game.scenario().names);
    if (before.marks != shown_.marks) step["marks"] = array_of(shown_.marks, mark_json);
    if (before.notes != shown_.notes) step["notes"] = array_of(shown_.notes);
    return step;
}

}  // namespace astragal
