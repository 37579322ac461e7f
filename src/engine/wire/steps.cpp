#include "engine/wire/steps.hpp"

#include <charconv>

#include "engine/wire/pieces.hpp"
#include "engine/wire/values.hpp"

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

protocol::Remark wire_remark(const Remark& remark) {
    protocol::Remark told{remark.text, remark.counter};
    if (remark.counter == Counter::damage) {
        // Its text begins with the figure.
        const std::string& text = remark.text;
        std::from_chars(text.data(), text.data() + text.size(), told.figure.emplace(1));
    }
    return told;
}

std::optional<std::vector<std::size_t>> places_of(const SpecialSet& rules) {
    if (rules.empty()) return std::nullopt;
    std::vector<std::size_t> places;
    rules.for_each([&](SpecialId id) { places.push_back(index_of(id)); });
    return places;
}

protocol::Unit wire_unit(const Portrait& portrait, const Scenario& scenario) {
    const UnitNames& names = scenario.names;
    const RosterEntry& entry = *portrait.entry;
    protocol::Unit unit{.handle = names.handle(entry.unit),
                        .name = entry.name.empty() ? names.name(entry.unit) : entry.name,
                        .leader = entry.leader,
                        .side = entry.side,
                        .emblem = entry.emblem,
                        .division = entry.division,
                        .profile = entry.profile,
                        .strength = entry.strength,
                        .full_strength = entry.full_strength,
                        .losses = entry.losses,
                        .is_present = entry.is_present,
                        .remarks = list_of(entry.remarks, wire_remark),
                        .fights = wire_handles(entry.fights, names)};
    if (entry.on) unit.on = names.handle(*entry.on);
    if (portrait.piece != nullptr) unit.piece = wire_piece(*portrait.piece);
    if (index_of(entry.unit) < scenario.unenforced.size() &&
        !scenario.unenforced[entry.unit].empty())
        unit.unenforced = scenario.unenforced[entry.unit];
    if (index_of(entry.unit) < scenario.special_rules.size())
        unit.special_rules = places_of(scenario.special_rules[entry.unit]);
    return unit;
}

std::vector<protocol::Unit> changed_units(const Picture& before, const Picture& after,
                                          const Scenario& scenario) {
    const UnitNames& names = scenario.names;
    auto earlier = portraits(before, names);
    auto later = portraits(after, names);
    std::vector<protocol::Unit> units;
    for (const RosterEntry& entry : after.entries) {
        const std::string& handle = names.handle(entry.unit);
        if (!later[handle].is_like(earlier[handle]))
            units.push_back(wire_unit(later[handle], scenario));
    }
    return units;
}

std::vector<protocol::Handle> gone_units(const Picture& before, const Picture& after,
                                         const UnitNames& names) {
    const auto later = portraits(after, names);
    std::vector<protocol::Handle> handles;
    for (const RosterEntry& entry : before.entries) {
        const std::string& handle = names.handle(entry.unit);
        if (!later.contains(handle)) handles.push_back(handle);
    }
    return handles;
}

protocol::Progress wire_progress(const Snapshot& snapshot) {
    const Progress& progress = snapshot.progress;
    return {.turn = progress.turn,
            .phase = std::string(progress.phase),
            .acting = progress.acting,
            .over = progress.over,
            .winner = progress.winner,
            .is_conceded = snapshot.is_conceded};
}

/// The pieces that a command names: the giver's own, and then an enemy.
std::optional<protocol::Aim> aim_of(const Given& given, const Picture& picture) {
    std::vector<protocol::Handle> units;
    for (const std::string_view word : split(given.command, " ,")) {
        const auto piece = std::ranges::find(picture.pieces, word, &Piece::handle);
        if (piece == picture.pieces.end()) continue;
        if (piece->side != given.side) return protocol::Aim{std::move(units), piece->handle};
        units.push_back(piece->handle);
    }
    return std::nullopt;
}

}  // namespace

protocol::Step StepWriter::step(const Snapshot& snapshot, const std::optional<Given>& given,
                                std::vector<protocol::Json<protocol::LogEntry>> log_entries) {
    const Scenario& scenario = snapshot.game->scenario();
    const Picture before = std::exchange(shown_, audience_.picture_of(*snapshot.game));
    protocol::Step step{.progress = wire_progress(snapshot),
                        .standing = shown_.standing,
                        .events = std::move(log_entries),
                        .units = changed_units(before, shown_, scenario)};
    if (given) {
        step.side = given->side;
        step.aim = aim_of(*given, before);
    }
    // Few games have any of these, so they are sent only when they change.
    if (before.entries.size() > shown_.entries.size())
        step.gone = gone_units(before, shown_, scenario.names);
    if (before.marks != shown_.marks) step.marks = wire_marks(shown_, scenario.names);
    if (before.notes != shown_.notes) step.notes = shown_.notes;
    return step;
}

}  // namespace astragal
