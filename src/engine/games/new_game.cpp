#include "engine/games/new_game.hpp"

#include "engine/wire/forms.hpp"
#include "session/loading.hpp"

namespace astragal {
namespace {

Seating seating_in(const protocol::NewGame& form) {
    Seating seating{form.mode, form.side.value_or(Side::first)};
    if (form.computer) seating.computer = parse_computer(*form.computer);
    return seating;
}

Seating last_seating(const Session& session) {
    if (session.is_umpired()) return {Mode::umpire};
    for (const Side side : both_sides) {
        const PlayerKind other = session.seats()[index_of(opponent(side))].player;
        if (other != PlayerKind::human) return {Mode::computer, side, other};
    }
    return {Mode::shared};
}

}  // namespace

PlayerKind parse_computer(std::string_view name) {
    const PlayerKind kind = refused_at("computer", [&] { return parse_player(name); });
    if (kind == PlayerKind::human) refuse("computer: 'human' is not a computer");
    return kind;
}

NewGame NewGame::from_form(const protocol::NewGame& form) {
    const Seating seating = seating_in(form);
    if (form.save) {
        return from_save(shipped_source(choose_named("save", *form.save, shipped_saves()).path),
                         seating);
    }
    const Venue venue = seating.mode == Mode::umpire ? Venue::table : Venue::screen;
    const Session session(
        open_scenario(scenario_in(needed(form.scenario, "scenario")), house_in(form.house), venue),
        seating.players(), seed_in(form.seed));
    NewGame game{encode(session.header()), RoomRecord::of(session, seating)};
    if (form.seed) {
        game.record.notices.push_back(
            {session.lines(), "The host chose the seed, and so may know the dice to come."});
    }
    return game;
}

NewGame NewGame::from_save(const Source& save, std::optional<Seating> seating) {
    const LoadedSave loaded = load_save(save);
    const Session& session = loaded.session;
    if (seating && (seating->mode == Mode::umpire) != session.is_umpired()) {
        refuse("{}: the game was {}, and cannot go on in the other way", save.name,
               session.is_umpired() ? "umpired on a real table" : "played on screen");
    }
    NewGame game{save.text.substr(0, loaded.kept),
                 RoomRecord::of(session, seating.value_or(last_seating(session)))};
    std::vector<Notice>& notices = game.record.notices;
    if (loaded.torn_line) {
        notices.push_back({session.lines(), fmt::format("Line {} of the save was cut off, and is "
                                                        "left out.",
                                                        *loaded.torn_line)});
    }
    if (!game.record.is_over && !save.is_shipped) {
        notices.push_back(
            {session.lines(),
             "The host uploaded this game from a save, which holds the dice to come."});
    }
    return game;
}

}  // namespace astragal
