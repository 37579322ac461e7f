#include "rules/successors/scenario.hpp"

#include "field/deployment.hpp"
#include "field/line_up.hpp"

namespace astragal::successors {

struct UnitEntry {
    std::optional<std::string> name;
    std::string troop;
    std::optional<Bounded<1, most_figures>> figures;
    std::optional<Bounded<1, most_figures>> front;
    Point at;
    std::optional<Bearing> facing;
    std::optional<Formation> formation;
    std::optional<bool> divisions;
    Place place;
};
BOOST_DESCRIBE_STRUCT(UnitEntry, (),
                      (name, troop, figures, front, at, facing, formation, divisions))

struct SideEntry {
    std::string name;
    Bearing edge;
    std::vector<Point> zone;
    std::vector<UnitEntry> units;
    Place place;
};
BOOST_DESCRIBE_STRUCT(SideEntry, (), (name, edge, zone, units))

namespace {

int divided_up(int dividend, int divisor) {
    return (dividend + divisor - 1) / divisor;
}

/// Turns a scenario's entries into musters and a starting state.
class Mustering {
public:
    explicit Mustering(Setup& setup) : setup_(&setup) {}

    /// Refuses a bad entry.
    void add(const UnitEntry& entry, Side side) {
        const NamedList<Troop>& troops = setup_->rules->troops;
        const Troop& troop =
            troops[choose_name("troop type", entry.troop, names_in(troops))].second;
        const std::string name = entry.name.value_or(troop.name);
        const Formation formation = entry.formation.value_or(Formation::line);
        if (const auto objection = why_not_formation(troop, formation)) {
            throw InputError(objection->explain(name, ""));
        }
        const int figures = figures_of(entry, troop, name);
        const Stance stance{entry.at, entry.facing.value_or(setup_->homeward[side].reversed())};
        if (!entry.divisions.value_or(false)) {
            enlist(name, {&troop, side, figures, front_of(entry, troop, name, figures)}, formation,
                   stance, entry.place);
            return;
        }

        // SU-23
        if (!troop.is(Card::phalanx) || figures % 3 != 0 || entry.front) {
            refuse("{}: divisions need a phalanx whose figures divide by 3, and no front (SU-23)",
                   name);
        }
        const Muster division{&troop, side, figures / 3, front_of(entry, troop, name, figures / 3)};
        const Vec step = right_of(stance.facing.direction()) *
                         (Inches::of_millimetres(troop.base.width * division.front) + 0.25_in);
        enlist(name + " left", division, formation, shifted(stance, -step), entry.place);
        enlist(name + " centre", division, formation, stance, entry.place);
        enlist(name + " right", division, formation, shifted(stance, step), entry.place);
    }

    [[nodiscard]] const State& state() const { return state_; }
    [[nodiscard]] const PerUnit<Place>& places() const { return places_; }

private:
    static int figures_of(const UnitEntry& entry, const Troop& troop, const std::string& name) {
        if (!troop.is(Card::engine)) {
            if (!entry.figures) refuse("{}: figures is missing", name);
            return *entry.figures;
        }
        if (entry.figures && *entry.figures > troop.crew) {
            refuse("{}: the {} has a crew of {} (SU-16)", name, troop.name, troop.crew.value);
        }
        return entry.figures ? entry.figures->value : troop.crew.value;
    }

    static int front_of(const UnitEntry& entry, const Troop& troop, const std::string& name,
                        int figures) {
        const int usual = divided_up(figures, troop.starting_ranks);
        if (!entry.front) return usual;
        const int front = std::min<int>(*entry.front, figures);
        if (troop.is(Card::phalanx) && divided_up(figures, front) != divided_up(figures, usual)) {
            refuse("{}: {} start {} deep, which is a front of {} (SU-23)", name, troop.name,
                   troop.starting_ranks.value, usual);
        }
        return front;
    }

    void enlist(const std::string& name, const Muster& muster, Formation formation, Stance stance,
                const Place& place) {
        setup_->armies[muster.side].push_back(static_cast<UnitId>(setup_->musters.size()));
        setup_->musters.push_back(muster);
        setup_->names.add(muster.side, name);
        state_.roster.units.push_back({muster.figures, 0, muster.front, formation});
        state_.stances.push_back(stance);
        places_.push_back(place);
    }

    Setup* setup_;
    State state_;
    PerUnit<Place> places_;
};

}  // namespace

Battle read_scenario(const Tree& tree, std::shared_ptr<const RuleData> rules) {
    const auto file = from_tree<ScenarioFile<SideEntry>>(tree);
    Problems problems;
    const auto setup = std::make_shared<Setup>();
    lay_out(*setup, file, problems);
    setup->turn_limit = file.turns.value_or(rules->victory.turns);
    setup->rules = std::move(rules);

    Mustering mustering(*setup);
    for (const Side side : both_sides) {
        for (const UnitEntry& entry : file.sides[index_of(side)].units) {
            problems.attempt(entry.place, [&] { mustering.add(entry, side); });
        }
    }
    Battle battle(setup, mustering.state());
    check_deployment(*setup, battle.field(), mustering.places(), problems);
    problems.raise();
    return battle;
}

}  // namespace astragal::successors
