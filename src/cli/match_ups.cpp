#include <boost/json/array.hpp>
#include <boost/json/value.hpp>
#include <fmt/color.h>
#include <fmt/ranges.h>

#include "armies/uses.hpp"
#include "cli/commands.hpp"
#include "cli/games.hpp"
#include "cli/print.hpp"
#include "engine/limits.hpp"
#include "formats/csv.hpp"
#include "formats/scenario_file.hpp"
#include "lab/match_up_table.hpp"

namespace astragal {
namespace {

namespace json = boost::json;

struct Pairings {
    std::string title;
    std::vector<Contender> attackers;
    std::vector<Contender> defenders;
    std::vector<std::vector<MatchUp>> cells{};

    template <class Visit>
    void for_each_cell(Visit visit) const {
        for (std::size_t row = 0; row < attackers.size(); ++row) {
            for (std::size_t column = 0; column < defenders.size(); ++column) {
                visit(attackers[row].name, defenders[column].name, cells[row][column]);
            }
        }
    }
};

/// The attacker's chance in a hundred. The key says so, and that "~" marks an estimate.
std::string figure_of(MatchUp cell) {
    std::string figure = cell.sampled ? '~' + percent(std::clamp(cell.attacker_wins, 0.01, 0.99), 0)
                                      : percent(cell.attacker_wins, 0);
    figure.pop_back();
    return figure;
}

/// Shaded by the attacker's lead: by colour where there is any, and always by a mark.
std::string cell_text(const Screen& screen, MatchUp cell) {
    constexpr std::array marks{" ", "░", "▒", "▓", "█"};
    const double share = std::clamp((1 + cell.attacker_wins - cell.defender_wins) / 2, 0.0, 0.999);
    std::string text = fmt::format("{:>4}{}", figure_of(cell),
                                   marks.at(static_cast<std::size_t>(share * marks.size())));
    if (!screen.has_colour) return text;
    const auto toward = [&](int losing, int winning) {
        constexpr int even = 240;
        return static_cast<std::uint8_t>(even + ((share < 0.5 ? losing : winning) - even) *
                                                    std::abs(2 * share - 1));
    };
    return fmt::format(fmt::bg(fmt::rgb(toward(230, 70), toward(120, 150), toward(50, 220))) |
                           fmt::fg(fmt::rgb(0, 0, 0)),
                       "{}", text);
}

void print_heat_map(const Screen& screen, const Pairings& grid) {
    Table table{grid.title, {"Attacker", ""}};
    for (std::size_t column = 1; column <= grid.defenders.size(); ++column)
        table.headings.back() += fmt::format("{:>4} ", column);
    for (std::size_t row = 0; row < grid.attackers.size(); ++row) {
        std::string cells;
        for (const MatchUp cell : grid.cells[row]) cells += cell_text(screen, cell);
        table.rows.push_back({grid.attackers[row].name, cells});
    }
    print_table(screen, table);
    std::vector<std::string> key;
    key.reserve(grid.defenders.size());
    for (const Contender& defender : grid.defenders)
        key.push_back(fmt::format("{} {}", key.size() + 1, defender.name));
    print_wrapped(screen, fmt::format("{}", fmt::join(key, ", ")), "Defenders: ");
    *screen.stream << '\n';
}

/// To nine places, but never rounded to 0 or 1.
std::string csv_chance(double chance) {
    constexpr double least = 1e-9;
    const bool is_sure = chance <= 0 || chance >= 1;
    return fmt::format("{:.9f}", is_sure ? chance : std::clamp(chance, least, 1 - least));
}

/// With `may_be_sampled`, a last column gives the rolls behind each estimate.
void print_csv(const Screen& screen, std::span<const Pairings> grids, bool may_be_sampled) {
    std::string csv = "attacker,defender,attacker_wins,defender_wins,neither";
    csv += may_be_sampled ? ",sample\n" : "\n";
    const auto add_row = [&](const std::string& attacker, const std::string& defender,
                             MatchUp cell) {
        csv += fmt::format("{},{},{},{},{}", csv_text(attacker), csv_text(defender),
                           csv_chance(cell.attacker_wins), csv_chance(cell.defender_wins),
                           csv_chance(cell.neither));
        if (may_be_sampled) csv += cell.sampled ? fmt::format(",{}", *cell.sampled) : ",";
        csv += '\n';
    };
    for (const Pairings& grid : grids) grid.for_each_cell(add_row);
    *screen.stream << (needs_byte_order_mark(csv) ? utf8_bom : "") << csv;
}

json::object grids_json(std::span<const Pairings> grids) {
    json::array listed;
    const auto add_pair = [&](const std::string& attacker, const std::string& defender,
                              MatchUp cell) {
        json::object pair{{"attacker", attacker},
                          {"defender", defender},
                          {"attacker_wins", cell.attacker_wins},
                          {"defender_wins", cell.defender_wins},
                          {"neither", cell.neither}};
        if (cell.sampled) pair["sample"] = *cell.sampled;
        listed.push_back(std::move(pair));
    };
    for (const Pairings& grid : grids) grid.for_each_cell(add_pair);
    json::object object;
    object["matchups"] = std::move(listed);
    return object;
}

void print_heat_maps(const Screen& screen, std::span<const Pairings> grids) {
    std::optional<std::int64_t> sampled;
    for (const Pairings& grid : grids) {
        print_heat_map(screen, grid);
        grid.for_each_cell([&](const auto& /*attacker*/, const auto& /*defender*/, MatchUp cell) {
            if (cell.sampled) sampled = cell.sampled;
        });
    }
    print_wrapped(screen,
                  "Each figure is the chance in a hundred that the attacker wins, when it charges "
                  "the defender's front alone and they fight to the finish. The fuller the mark, "
                  "the greater the attacker's lead.");
    if (sampled)
        *screen.stream << fmt::format("A figure with ~ is estimated from {}.\n",
                                      Count{*sampled, "roll"});
}

std::vector<Pairings> grids_for(const Subject& subject, const Invocation& call) {
    const MatchUps how = require_match_ups(subject.book);
    const auto both_ways = [](const PerSide<std::string>& names,
                              const PerSide<std::vector<Contender>>& units) {
        std::vector<Pairings> grids;
        grids.reserve(both_sides.size());
        for (const Side side : both_sides) {
            grids.push_back({fmt::format("{} charging {}", names[side], names[opponent(side)]),
                             units[side], units[opponent(side)]});
        }
        return grids;
    };
    if (call.words.size() == 2) {
        if (!subject.army || !subject.enemy)
            refuse("{} is not an army, so it cannot meet another", call.words.front());
        const ListedArmy& enemy = *subject.enemy;
        return both_ways({{subject.army->name, enemy.name}},
                         {{contenders_of(*subject.army, Side::first, subject.book),
                           contenders_of(enemy, Side::second, subject.book)}});
    }
    if (subject.opening) {
        const Scenario& scenario = subject.opening->game->scenario();
        return both_ways(scenario.sides, scenario.contenders);
    }
    if (!subject.army)
        return {{"Every troop type charging every other", how.troop_types, how.troop_types}};
    const std::vector<Contender> units = contenders_of(*subject.army, Side::first, subject.book);
    return {
        {fmt::format("Every unit of {} charging every other", subject.army->name), units, units}};
}

}  // namespace

void matchups_command(const Invocation& call, Console& console) {
    if (call.has("--csv") && call.has("--json")) refuse("--csv cannot go with --json");
    const Subject subject = subject_for(call);
    std::vector<Pairings> grids = grids_for(subject, call);
    MatchUpPlan plan{.quick_work = limits::quick_odds_work, .parallel = threads_for(call)};
    if (const auto rolls = call.rolls_to_sample()) plan.sample = SamplePlan{{*rolls}};
    for (Pairings& grid : grids) {
        ProgressMeter meter(console.err, std::ssize(grid.attackers), "rows");
        plan.watch = [&](std::int64_t rows) {
            meter(rows);
            return true;
        };
        grid.cells = match_up(subject.book.rules(), grid.attackers, grid.defenders, plan);
    }
    if (call.has("--json")) {
        print_json(console.out, grids_json(grids));
    } else if (call.has("--csv")) {
        print_csv(console.out, grids, plan.sample.has_value());
    } else {
        announce_house_rules(console.out, subject.book);
        print_heat_maps(console.out, grids);
    }
}

}  // namespace astragal
