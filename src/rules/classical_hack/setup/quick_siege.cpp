#include <cmath>

#include "base/names.hpp"
#include "field/line_of_battle.hpp"
#include "rules/classical_hack/setup/entries.hpp"
#include "rules/classical_hack/setup/setup.hpp"

namespace astragal::classical_hack {
namespace {

/// An army sorted by where its units start.
struct SiegeTrain {
    Wing rams;  ///< The besiegers', which go ahead of the rest.
    Wing ashore;
    Wing afloat;
    Wing on_walls;
    Wing batteries;
    Wing commanders;
    Wing fugitives;

    Wing& place_for(const Muster& muster, bool mans_a_wall) {
        if (muster.is(Kind::fugitives)) return fugitives;
        if (muster.has(Trait::battery)) return batteries;
        if (muster.is(Kind::commander)) return commanders;
        if (muster.is_vessel()) return afloat;
        return mans_a_wall ? on_walls : ashore;
    }
};

class QuickSiege {
public:
    QuickSiege(PerSide<ListedArmy> armies, const Quartermaster& quartermaster,
               const RuleData& rules)
        : armies_(std::move(armies)), quartermaster_(&quartermaster), rules_(&rules) {}

    QuickBattle draw_up(RandomStream& random) {
        const auto is = [](Kind kind) { return [=](const Muster& unit) { return unit.is(kind); }; };
        for (const Side side : both_sides) nations_[side] = rules_->key_of(nation_of(side));
        provide(besiegers, "Storming party", "spearmen",
                [](const Muster& unit) { return unit.is_foot(); });
        provide(garrison, "Fugitives", "fugitives", is(Kind::fugitives));
        bays_ = 3 + 2 * (count(garrison, is(Kind::troops)) / 40);
        provide_rams();
        for (const Side side : both_sides) sort(side);
        survey(random);

        Tree table = table_of({{"width", Inches::of(table_.x)},
                               {"depth", Inches::of(table_.y)},
                               {"areas", areas(random)},
                               {"roads", Tree::List{street()}}});
        const Tree::List sides{camp(), city()};
        return {table_of({{"title", title_for(armies_)},
                          {"turns", turns()},
                          {"table", table},
                          {"sides", sides}}),
                notes_};
    }

private:
    static constexpr Side besiegers = Side::first;
    static constexpr Side garrison = Side::second;
    static constexpr double curtain = 10;   ///< A length of wall.
    static constexpr double approach = 14;  ///< From the besiegers' front to the walls.
    static constexpr double back_streets = 16;
    static constexpr double sea_room = 20;

    [[nodiscard]] Muster muster_of(const Recruit& unit) const {
        return muster_for(from_tree<ListedUnit>(unit.entry), Side::first, *rules_);
    }

    template <class Test>
    [[nodiscard]] int count(Side side, Test counts) const {
        return static_cast<int>(std::ranges::count_if(
            armies_[side].units, [&](const Recruit& unit) { return counts(muster_of(unit)); }));
    }

    /// The one that all of its units name, if they do.
    [[nodiscard]] Army nation_of(Side side) const {
        const std::vector<Recruit>& units = armies_[side].units;
        const std::optional<Army> first =
            units.empty() ? std::nullopt : muster_of(units.front()).army;
        const bool is_shared =
            count(side, [&](const Muster& unit) { return unit.army != first; }) == 0;
        return first && is_shared ? *first : usual_army(side);
    }

    /// The usual type, unless house rules have made it something that will not do.
    template <class Test>
    [[nodiscard]] std::string type_for(const std::string& name, const char* usual,
                                       Test will_do) const {
        std::vector<std::string> keys = names_in(rules_->troops);
        keys.insert(keys.begin(), usual);
        for (const std::string& key : keys) {
            ListedUnit entry;
            entry.troop = key;
            if (will_do(muster_for(entry, Side::first, *rules_))) return key;
        }
        refuse("the siege needs {}, and these house rules leave no troop type for it",
               in_quotes(name));
    }

    template <class Test>
    void enlist(Side side, const std::string& name, const char* usual, Test will_do) {
        const Tree entry = table_of({{"name", name}, {"troop", type_for(name, usual, will_do)}});
        armies_[side].units.emplace_back(quartermaster_->inspect(entry)).entry = entry;
        notes_.push_back(fmt::format("{} gains {}, which the siege needs.", armies_[side].name,
                                     in_quotes(name)));
    }

    template <class Test>
    void provide(Side side, const char* name, const char* troop, Test will_do) {
        if (count(side, will_do) == 0) enlist(side, name, troop, will_do);
    }

    /// Only engines can make the breaches, so the train grows with the odds: three rams at two to
    /// one, and at most a spare beyond one for each bay.
    void provide_rams() {
        const auto is_troops = [](const Muster& unit) { return unit.is(Kind::troops); };
        const double odds =
            count(besiegers, is_troops) / std::max<double>(count(garrison, is_troops), 1);
        const int wanted = std::min(static_cast<int>(std::ceil(1.5 * odds)), bays_ + 1);
        const auto is_ram = [](const Muster& unit) { return unit.is(Kind::ram); };
        for (int rams = count(besiegers, is_ram); rams < wanted; ++rams)
            enlist(besiegers, name_for_ram(rams + 1), "ram", is_ram);
    }

    /// A name that no besieger has. The survivors of a siege may have a "Ram 2" and no other ram.
    [[nodiscard]] std::string name_for_ram(int number) const {
        for (;; ++number) {
            std::string name = number == 1 ? "Ram" : fmt::format("Ram {}", number);
            const auto bears_it = [&](const Recruit& unit) { return same_name(unit.name, name); };
            if (std::ranges::none_of(armies_[besiegers].units, bears_it)) return name;
        }
    }

    /// Out of close ranks and along the wall.
    [[nodiscard]] double spread_of_rams() const {
        return std::clamp((bays_ * curtain) / rams_.width.value(), 1.0, curtain / 3);
    }

    /// The usual limit is for engines that start at the walls, and these have to be pushed there.
    [[nodiscard]] int turns() const {
        const double push = (rules_->movement.push_die + 1) / 2.0;
        return std::min(Turns::most,
                        rules_->victory.turns + static_cast<int>(std::ceil(south_west_.y / push)));
    }

    void leave_out(Side side, const Recruit& unit, std::string_view why) {
        notes_.push_back(
            fmt::format("{}: {} is left out, since {}.", armies_[side].name, unit.name, why));
    }

    void sort(Side side) {
        constexpr std::size_t south_walls = 2;
        SiegeTrain& train = trains_[side];
        for (const Recruit& unit : armies_[side].units) {
            const Muster muster = muster_of(unit);
            const bool is_of_the_city = muster.is(Kind::fugitives) || muster.has(Trait::battery);
            const bool mans_a_wall = side == garrison && unit.emblem == Emblem::skirmishers &&
                                     muster.figures <= curtain &&
                                     train.on_walls.size() < south_walls;
            if (is_of_the_city && side == besiegers) {
                leave_out(side, unit, "only the city has such a unit");
                continue;
            }
            const bool leads = side == besiegers && muster.is(Kind::ram);
            (leads ? train.rams : train.place_for(muster, mans_a_wall)).push_back(&unit);
        }
    }

    /// Finds room for everyone.
    void survey(RandomStream& random) {
        // Engines and foot go before the horse, who are of no use against a wall.
        std::ranges::stable_sort(trains_[besiegers].ashore, {},
                                 [](const Recruit* unit) { return is_mounted(*unit); });
        const double width = bays_ * curtain + 4;
        for (const Side side : both_sides) {
            const Inches frontage = Inches::of(side == garrison ? width - 8 : width + 8);
            ranks_[side] = form_ranks(std::span(&trains_[side].ashore, 1), frontage);
            fleets_[side] =
                form_ranks(std::span(&trains_[side].afloat, 1), Inches::of(sea_room - 4));
        }
        rams_ = form_ranks(std::span(&trains_[besiegers].rams, 1), Inches::of(width - 4));
        for (auto& post : rams_.posts) post.second.x *= spread_of_rams();
        const double fleets = fleets_[besiegers].depth.value() + fleets_[garrison].depth.value();
        const double inside = std::max(ranks_[garrison].depth.value() + 6 + back_streets, 24.0);
        const double land = std::max(width, ranks_[besiegers].width.value()) + 20;
        front_ = std::max((rams_.depth + ranks_[besiegers].depth).value() + 2, 12.0);
        south_west_ = {std::round((land - width) / 2), front_ + approach + random.below(4)};
        north_east_ = south_west_ + Vec{width, inside};
        shore_ = std::ceil(land);
        table_ = {shore_ + (fleets > 0 ? sea_room : 0), std::max(north_east_.y + 6, fleets + 24)};
    }

    [[nodiscard]] Tree::List areas(RandomStream& random) const {
        const Vec temple{south_west_.x + 3, north_east_.y - 8};
        Tree::List list{table_of({{"name", "Temple"},
                                  {"ground", Ground::building},
                                  {"outline", rectangle(temple, temple + Vec{4, 4})}})};
        const double flank = random.below(2) == 0 ? 4 : shore_ - 4;
        list.push_back(patch_of(Ground::impassable, "Rocks", {flank, front_ + 8}, 3, random));
        if (table_.x > shore_) {
            list.push_back(table_of({{"name", "The sea"},
                                     {"ground", Ground::water},
                                     {"outline", rectangle({shore_, 0}, table_)}}));
        }
        return list;
    }

    /// It winds, so that besiegers who break in have time to cut it.
    [[nodiscard]] Tree street() const {
        const double far = north_east_.y - 6;
        const double middle = far - 4;
        const double near = middle - 4;
        const double west = south_west_.x + 7.5;
        const double east = north_east_.x - 4;
        const std::vector route{Point::at({east, near}),       Point::at({west + 2, near}),
                                Point::at({west + 2, middle}), Point::at({east, middle}),
                                Point::at({east, far}),        Point::at({west, far})};
        return table_of({{"name", "Main street"}, {"route", route}});
    }

    [[nodiscard]] Tree::List walls() const {
        const auto [west, south] = south_west_;
        const auto [east, north] = north_east_;
        Tree::List works;
        const auto tower = [&](const char* name, Vec at, const char* facing) {
            works.push_back(table_of({{"name", name},
                                      {"kind", Work::tower},
                                      {"at", Point::at(at)},
                                      {"facing", facing}}));
        };
        const auto line = [&](const std::string& name, Work kind, Vec from, Vec to) {
            works.push_back(table_of({{"name", name},
                                      {"kind", kind},
                                      {"from", Point::at(from)},
                                      {"to", Point::at(to)}}));
            if (from.y == south && to.y == south) works.back().set("compound", {true});
        };
        tower(towers[0], {west, south}, "south");
        tower(towers[1], {east, south}, "south");
        tower(towers[2], {west, north}, "west");
        tower(towers[3], {east, north}, "east");
        for (int bay = 0; bay < bays_; ++bay) {
            const double left = west + 2 + bay * curtain;
            line(bay_name(bay), bay == bays_ / 2 ? Work::gate : Work::wall, {left + curtain, south},
                 {left, south});
        }
        line("West wall", Work::wall, {west, south + 2}, {west, north - 2});
        line("North wall", Work::wall, {west + 2, north}, {east - 2, north});
        line("East wall", Work::wall, {east, north - 2}, {east, south + 2});
        return works;
    }

    [[nodiscard]] std::string bay_name(int bay) const {
        return bay == bays_ / 2 ? "Gate"
                                : fmt::format("South wall {}", bay + (bay < bays_ / 2 ? 1 : 0));
    }

    /// Puts each rider on the next place, while there are places.
    void seat(Side side, const Wing& riders, std::span<const std::string> places,
              std::string_view lack, Tree::List& units) {
        for (std::size_t index = 0; index < riders.size(); ++index) {
            if (index >= places.size()) {
                leave_out(side, *riders[index], lack);
                continue;
            }
            units.emplace_back(riders[index]->entry).set("on", {places[index]});
        }
    }

    Tree::List units_of(Side side, Vec front, Vec anchorage) {
        const Bearing facing = Bearing::of(side == besiegers ? 0 : 180);
        const SiegeTrain& train = trains_[side];
        const Vec behind_rams = front - Vec{0, side == besiegers ? rams_.depth.value() : 0};
        Tree::List units = ranks_[side].entries(behind_rams, facing);
        if (side == besiegers)
            std::ranges::move(rams_.entries(front, facing), std::back_inserter(units));
        std::ranges::move(fleets_[side].entries(anchorage, facing), std::back_inserter(units));
        for (const Recruit* unit : train.fugitives) units.push_back(unit->entry);

        const std::array walls{bay_name(bays_ / 2 - 1), bay_name(bays_ / 2 + 1)};
        seat(side, train.on_walls, walls, "the walls are full", units);
        seat(side, train.batteries, std::vector<std::string>(towers.begin(), towers.end()),
             "each tower has its battery", units);
        std::vector<std::string> escorts;
        for (const Recruit* unit : train.ashore) {
            if (muster_of(*unit).is(Kind::troops)) escorts.push_back(unit->name);
        }
        seat(side, train.commanders, escorts, "there are no troops for him to join", units);
        return units;
    }

    Tree camp() {
        const Vec anchorage{shore_ + sea_room / 2, fleets_[besiegers].depth.value()};
        const Vec front{(south_west_.x + north_east_.x) / 2, front_ - 0.5};
        return table_of({{"name", armies_[besiegers].name},
                         {"army", nations_[besiegers]},
                         {"edge", "south"},
                         {"zone", rectangle({0, 0}, {table_.x, std::max(front_, anchorage.y + 1)})},
                         {"units", units_of(besiegers, front, anchorage)}});
    }

    Tree city() {
        const Vec anchorage{shore_ + sea_room / 2, table_.y - fleets_[garrison].depth.value()};
        const Vec front{(south_west_.x + north_east_.x) / 2, south_west_.y + 5};
        const auto outline = rectangle(south_west_ - Vec{1, 1}, north_east_ + Vec{1, 1});
        Tree entry = table_of({{"name", armies_[garrison].name},
                               {"army", nations_[garrison]},
                               {"edge", "north"},
                               {"units", units_of(garrison, front, anchorage)},
                               {"works", walls()},
                               {"race", table_of({{"road", "Main street"}, {"city", outline}})}});
        if (trains_[garrison].afloat.empty()) entry.set("zone", to_tree(outline));
        return entry;
    }

    static constexpr std::array towers{"South-west tower", "South-east tower", "North-west tower",
                                       "North-east tower"};

    PerSide<ListedArmy> armies_;
    const Quartermaster* quartermaster_;
    const RuleData* rules_;
    Notes notes_;
    PerSide<std::string> nations_;
    PerSide<SiegeTrain> trains_;
    PerSide<Ranks> ranks_;
    PerSide<Ranks> fleets_;
    Ranks rams_;
    int bays_ = 0;  ///< An odd number, with the gate in the middle one. It goes by the garrison.
    double front_ = 0;  ///< Of the besiegers.
    double shore_ = 0;
    Vec south_west_{};  ///< The middles of the city's corner towers.
    Vec north_east_{};
    Vec table_{};
};

}  // namespace

QuickBattle quick_siege(const PerSide<ListedArmy>& armies, const Quartermaster& quartermaster,
                        const RuleData& rules, RandomStream& random) {
    return QuickSiege(armies, quartermaster, rules).draw_up(random);
}

}  // namespace astragal::classical_hack
