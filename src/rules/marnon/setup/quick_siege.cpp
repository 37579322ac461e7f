#include <cmath>

#include "field/line_of_battle.hpp"
#include "rules/marnon/setup/entries.hpp"
#include "rules/marnon/setup/setup.hpp"

namespace astragal::marnon {
namespace {

constexpr std::array walls_by_the_gate{"South wall, west", "South wall, east"};

/// The corners are the middles of its towers.
Tree::List square_castle(Vec south_west, Vec north_east) {
    const auto [west, south] = south_west;
    const auto [east, north] = north_east;
    const double gate = (west + east) / 2;
    Tree::List works;
    const auto tower = [&](const char* name, const char* part, Vec at, const char* facing) {
        works.push_back(
            table_of({{"name", name}, {"part", part}, {"at", Point::at(at)}, {"facing", facing}}));
    };
    const auto line = [&](const char* name, const char* part, Vec from, Vec to) {
        works.push_back(table_of(
            {{"name", name}, {"part", part}, {"from", Point::at(from)}, {"to", Point::at(to)}}));
    };
    tower("South-west tower", "round-tower", {west, south}, "south");
    tower("South-east bastion", "bastion", {east, south}, "south");
    tower("North-east tower", "round-tower", {east, north}, "north");
    tower("North-west bastion", "bastion", {west, north}, "north");
    line(walls_by_the_gate[0], "battlemented-wall", {gate - 1.5, south}, {west + 2, south});
    line(walls_by_the_gate[1], "battlemented-wall", {east - 2, south}, {gate + 1.5, south});
    works.back().set("priced", {false});
    line("East wall", "battlemented-wall", {east, north - 2}, {east, south + 2});
    line("North wall", "stone-wall", {west + 2, north}, {east - 4, north});
    line("West wall", "stone-wall", {west, south + 2}, {west, north - 2});
    line("Gate", "gate", {gate + 1.5, south}, {gate - 1.5, south});
    line("Sally port", "sally-port", {east - 4, north}, {east - 2, north});
    return works;
}

/// Small companies of archers start beside the gate. Gives those who remain.
Wing post_archers(const ListedArmy& garrison, Tree::List& posted) {
    constexpr int most_on_a_wall = 8;
    Wing others;
    for (const Recruit& unit : garrison.units) {
        const auto entry = from_tree<ListedUnit>(unit.entry);
        if (entry.arms == Arms::archers && entry.figures <= most_on_a_wall &&
            posted.size() < walls_by_the_gate.size()) {
            const char* wall = walls_by_the_gate.at(posted.size());
            posted.emplace_back(unit.entry).set("on", {wall});
        } else {
            others.push_back(&unit);
        }
    }
    return others;
}

}  // namespace

Tree quick_siege(const PerSide<ListedArmy>& armies, RandomStream& random) {
    constexpr double beyond_bowshot = 32;
    constexpr double room_in_the_bailey = 5;

    Tree::List posted;
    const Wing bailey = post_archers(armies[Side::second], posted);
    double side = 20;
    const auto form_up = [&] { return form_ranks(std::span(&bailey, 1), Inches::of(side - 4)); };
    Ranks garrison = form_up();
    while (std::max(garrison.width, garrison.depth).value() + room_in_the_bailey > side + 1) {
        side += 4;
        garrison = form_up();
    }
    const Ranks camp =
        form_ranks(horse_on_the_wings(all_of(armies[Side::first])), Inches::of(side + 44));

    const double front = std::max(camp.depth.value() + 1, 11.0);
    const double width = std::ceil(std::max(side + 64, camp.width.value() + 4));
    const Vec south_west{std::round((width - side) / 2), front + beyond_bowshot};
    const Vec north_east = south_west + Vec{side, side};
    const Vec table{width, north_east.y + 9};
    const double gate = south_west.x + side / 2;

    Tree::List within = garrison.entries({gate, south_west.y + 3}, Bearing::of(180));
    std::ranges::move(posted, std::back_inserter(within));
    const double flank = random.below(2) == 0 ? 12 : width - 12;
    const Vec wood{flank, front + 10 + random.below(12)};
    const std::vector road{Point::at({gate, 0}), Point::at({gate, south_west.y - 1})};
    const Tree ground =
        table_of({{"width", Inches::of(table.x)},
                  {"depth", Inches::of(table.y)},
                  {"areas", Tree::List{patch_of(Ground::woods, "The wood", wood, 7, random)}},
                  {"roads", Tree::List{table_of({{"name", "Castle road"}, {"route", road}})}}});
    const Tree::List sides{
        table_of({{"name", armies[Side::first].name},
                  {"edge", "south"},
                  {"budget", 40},
                  {"zone", rectangle({0, 0}, {width, front})},
                  {"units", camp.entries({width / 2, front - 0.5}, Bearing::of(0))}}),
        table_of({{"name", armies[Side::second].name},
                  {"edge", "north"},
                  {"budget", 18},
                  {"zone", rectangle(south_west + Vec{1, 1}, north_east - Vec{1, 1})},
                  {"units", within},
                  {"works", square_castle(south_west, north_east)}})};
    return table_of({{"title", title_for(armies)},
                     {"calendar", table_of({{"month", 9}, {"days", 10}})},
                     {"table", ground},
                     {"sides", sides}});
}

}  // namespace astragal::marnon
