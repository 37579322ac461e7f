#include <set>

#include "field/deployment.hpp"
#include "field/line_up.hpp"
#include "rules/successors/setup/entries.hpp"
#include "rules/successors/setup/setup.hpp"

namespace astragal::successors {

namespace {

/// Turns a scenario's entries into musters and a starting state.
class Mustering {
public:
    explicit Mustering(Setup& setup) : setup_(&setup) {}

    /// Refuses a bad entry.
    void add(const UnitEntry& entry, Side side) {
        const Enlistment units = enlistment_of(entry, side, *setup_->rules);
        note_own_values(entry, *units.muster.troop, *setup_->rules, setup_->defaults);
        const Stance stance{entry.at, entry.facing.value_or(setup_->homeward[side].reversed())};
        if (!units.interval) {
            enlist(units.name, units.muster, units.formation, stance, entry);
            appoint(entry.commander, side);
            return;
        }
        const Vec step = right_of(stance.facing.direction()) * *units.interval;
        enlist(units.name + " left", units.division(0), units.formation, shifted(stance, -step),
               entry);
        enlist(units.name + " centre", units.division(1), units.formation, stance, entry);
        appoint(entry.commander, side);
        enlist(units.name + " right", units.division(2), units.formation, shifted(stance, step),
               entry);
    }

    [[nodiscard]] const State& state() const { return state_; }
    [[nodiscard]] const PerUnit<Place>& places() const { return places_; }

private:
    void enlist(const std::string& name, const Muster& muster, Formation formation, Stance stance,
                const Listing& listing) {
        setup_->special_rules.push_back(muster.troop->rules);
        setup_->unenforced.push_back(listing.unenforced);
        const auto id = static_cast<UnitId>(setup_->musters.size());
        setup_->armies[muster.side].push_back(id);
        setup_->musters.push_back(muster);
        setup_->values[muster.side] += std::int64_t{muster.troop->value} * muster.figures_brought();
        setup_->names.add(muster.side, name);
        setup_->contenders[muster.side].push_back(
            {setup_->names.label(id), arguments_for(muster, aspects_of_melee, *setup_->rules)});
        state_.roster.units.push_back(
            {{muster.figures_brought(), muster.wounds_brought(), muster.front, formation}});
        state_.stances.push_back(stance);
        places_.push_back(listing.place);
    }

    /// SU-51: he starts with the unit that was enlisted last.
    void appoint(const std::optional<std::string>& name, Side side) {
        if (!name) return;
        if (same_name(*name, no_commander))
            refuse("commander: leave the key out for a unit that has none");
        if (!appointed_[side].insert(canonical(*name)).second)
            refuse("commander: {} is with another unit already (SU-51)", *name);
        state_.roster.units.back().commander = static_cast<int>(setup_->commanders.size());
        setup_->commanders.push_back({*name, side});
    }

    Setup* setup_;
    PerSide<std::set<std::string>> appointed_;
    State state_;
    PerUnit<Place> places_;
};

}  // namespace

Battle read_scenario(const Tree& tree, std::shared_ptr<const RuleData> rules) {
    const auto file = from_tree<ScenarioFile<SideEntry>>(tree);
    Problems problems;
    const auto setup = std::make_shared<Setup>();
    lay_out(*setup, file, problems);
    setup->turn_limit = setup->defaults.unless(file.turns, rules->victory.turns, "victory.turns");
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
