#include "cli/narrator.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "cli/map.hpp"
#include "cli/print.hpp"
#include "session/concession.hpp"

namespace astragal {

void Narrator::hand_over(const Game& game, Side side, Console& console) {
    if (std::exchange(audience_, Audience(side)) == Audience(side)) return;
    last_rosters_ = {};
    constexpr std::string_view wipe_screen_and_history = "\x1b[2J\x1b[3J\x1b[H";
    const std::string notice =
        fmt::format("What follows is for {} alone.", game.scenario().sides[side]);
    if (screen_.is_terminal) {
        *screen_.stream << wipe_screen_and_history << std::flush;
        std::ignore = console.read_line(notice + " Press Enter. ");
    } else {
        *screen_.stream << notice << '\n';
    }
    tell(game, std::exchange(missed_, {}));
    missed_.clear();
}

void Narrator::introduce(const Game& game) const {
    const Scenario& scenario = game.scenario();
    *screen_.stream << styled(screen_, Style::bold, scenario.title) << '\n';
    print_wrapped(screen_, scenario.briefing);
    *screen_.stream << extent_of(scenario) << '\n';
    if (const Table rules = unenforced_table(scenario); !rules.rows.empty())
        print_table(screen_, rules);
    for (const Side side : both_sides) {
        if (!scenario.zones[side]) continue;
        std::vector<std::string> corners;
        for (const Vec corner : scenario.zones[side]->corners()) {
            corners.push_back(fmt::format("({:g}, {:g})", corner.x, corner.y));
        }
        print_wrapped(screen_, fmt::format("The zone of {} has its corners at {}.",
                                           scenario.sides[side], fmt::join(corners, " ")));
    }
}

void Narrator::tell(const Game& game, std::span<const Event> events) {
    missed_.insert(missed_.end(), events.begin(), events.end());
    if (!game.keeps_secrets()) missed_.clear();
    bool is_new_turn = false;
    for (const Event& event : audience_.share_of(events)) {
        if (event.kind == Event::Kind::phase) {
            heading_ = event.text;
        } else if (event.kind == Event::Kind::turn) {
            is_new_turn = true;
            heading_.clear();
            *screen_.stream << '\n'
                            << styled(screen_, Style::bold, "== " + event.text + " ==") << '\n';
        } else {
            if (!heading_.empty()) {
                *screen_.stream << styled(screen_, Style::bold, "-- " + std::exchange(heading_, ""))
                                << '\n';
            }
            print_step(screen_, event, "  ");
        }
    }
    if (is_new_turn && !game.progress().over) show_position(game);
}

void Narrator::show_position(const Game& game) {
    Picture picture = audience_.picture_of(game);
    *screen_.stream << '\n';
    if (!picture.pieces.empty()) print_map(screen_, game.scenario(), picture);
    for (const Side side : both_sides) {
        Table& roster = picture.rosters[side];
        const Table before = std::exchange(last_rosters_[side], roster);
        if (roster.rows.size() <= longest_repeated || game.progress().over) continue;
        const auto is_old = [&](const auto& row) { return std::ranges::count(before.rows, row); };
        if (std::erase_if(roster.rows, is_old) > 0)
            roster.title += roster.rows.empty() ? ": no change" : ": changes";
    }
    print_rosters(screen_, picture);
    *screen_.stream << '\n';
}

void Narrator::conclude(const Session& session) {
    const Game& game = session.game();
    const Progress end = game.progress();
    if (!end.over) {
        *screen_.stream << fmt::format("The game stops, unfinished, in turn {}.\n", end.turn);
        return;
    }
    show_position(game);
    const PerSide<std::string>& sides = game.scenario().sides;
    if (is_conceded(session))
        *screen_.stream << fmt::format("Conceded by {}.\n", sides[opponent(*end.winner)]);
    const std::string result = end.winner ? "Victory for " + sides[*end.winner] : "A draw";
    *screen_.stream << styled(screen_, Style::bold, fmt::format("{} in turn {}.", result, end.turn))
                    << '\n';
}

void print_rosters(const Screen& screen, const Picture& picture) {
    for (const Side side : both_sides) {
        Table roster = picture.rosters[side];
        roster.title += fmt::format(" ({})", picture.standing[side].text);
        print_table(screen, roster);
    }
    for (const std::string& note : picture.notes) print_wrapped(screen, note);
}

}  // namespace astragal
