#include "dice/rounds/side_table.hpp"

namespace astragal::rounds {
namespace {

/// The place of the fate or branch with that standing and those marks, or else the list's size.
template <class List>
std::size_t place_in(const List& list, Standing standing, Marks marks) {
    std::size_t at = 0;
    while (at < list.size() && (list[at].standing != standing || list[at].marks != marks)) ++at;
    return at;
}

/// Adds to its chance, and gives its place.
template <class List>
std::size_t add_chance(List& list, Standing standing, Marks marks, double chance) {
    const std::size_t at = place_in(list, standing, marks);
    if (at == list.size()) list.push_back({standing, marks});
    list[at].chance += chance;
    return at;
}

}  // namespace

/// One fate for each group of a force, and the branch that they make.
struct SideTable::Combination {
    std::array<std::size_t, most_groups> fates{};
    Standings standings{};
    Standing standing{};
    Marks marks{};
    double chance = 1;
};

SideTable::SideTable(Side side, PackedRules& rules, Watched watched, OddsContext& context)
    : side_(side),
      groups_(rules.groups(side)),
      rules_(&rules),
      watched_(watched),
      context_(&context),
      arena_(context),
      tests_(context),
      last_states_(groups_) {}

Id SideTable::enter(PackedForce force, bool is_over, double chance) {
    Marks marks;
    for (std::size_t group = 0; group < groups_; ++group) {
        if (!is_over && !force.is_gone(group)) continue;
        last_states_[group].add(force[group], chance);
        marks = marks + marks_of(group, force[group]);
        if (force.is_gone(group)) force[group] = 0;
    }
    return number(State{force, marks});
}

Id SideTable::number(const State& state) {
    const Id force = states_(state);
    if (force == entries_.size()) {
        // Each is in a list and the state in an index too, and those grow by doubling.
        context_->keep(2 * sizeof(Entry) + 4 * sizeof(State));
        context_->spend(2 * work_of::a_rule);
        entries_.push_back({wear_of(state.force), looks_(rules_->as_seen(side_, state.force))});
    }
    return force;
}

/// Spares the look-up if the state is still that of the force `before`, as it often is.
Id SideTable::number(const State& state, Id before) {
    return ByBytes{}(state, states_[before]) ? before : number(state);
}

// The first group counts least, since it takes the harm. Forces that differ in that alone are then
// swept one after another, so that few wait at once.
std::uint64_t SideTable::wear_of(const PackedForce& force) const {
    std::uint64_t wear = 0;
    for (std::size_t group = groups_; group-- > 0;)
        wear = (wear << 16U) | (force.is_gone(group) ? UINT16_MAX : rules_->wear(force[group]));
    return wear;
}

Marks SideTable::marks_of(std::size_t group, Packed state) const {
    const auto mark = [&](const Reading* reading) {
        const bool is_ours = reading != nullptr && reading->source == Reading::Source::group &&
                             reading->place.side == side_ && reading->place.group == group;
        return is_ours ? reading->read(state) : 0;
    };
    return {{mark(watched_[0]), mark(watched_[1])}};
}

const Blows& SideTable::add_strike(Id force, const SideTable& enemies, Id enemy, Packed verdict) {
    const Id look = enemies.entries_[enemy].look;
    std::vector<Strike>& strikes = entries_[force].strikes;
    context_->spend(2 * work_of::a_rule + std::ssize(strikes));
    PackedPosition position{verdict, {}};
    position.forces[side_] = states_[force].force;
    position.forces[opponent(side_)] = enemies.seen(enemy);
    grow(strikes, strikes.size() + 1, *context_);
    strikes.back() = {verdict, look, &rules_->blows(side_, position, *context_)};
    return *strikes.back().blows;
}

void SideTable::add_hurts(Id force, std::size_t harms) {
    const State state = states_[force];
    const std::size_t known = entries_[force].hurts.size();
    grow(entries_[force].hurts, harms, *context_);
    for (std::size_t harm = known; harm < harms; ++harm) {
        context_->spend(work_of::a_rule);
        const Id hurt = number(
            {rules_->suffer(side_, state.force, static_cast<int>(harm)), state.marks}, force);
        entries_[force].hurts[harm] = {
            hurt, blows_({static_cast<std::uint32_t>(harm), entries_[hurt].look})};
    }
}

GroupTests& SideTable::tests_of(std::size_t group, Packed state, Packed verdict) {
    // A group that is alone is its force, which is asked about only once.
    if (groups_ == 1) return add_tests_of(group, state, verdict);
    GroupTests*& known = group_tests_by_key_[{group, state, verdict}];
    if (known == nullptr) known = &add_tests_of(group, state, verdict);
    return *known;
}

GroupTests& SideTable::add_tests_of(std::size_t group, Packed state, Packed verdict) {
    new_fates_.clear();
    new_results_.clear();
    EnumeratedDice dice(*context_);
    for (bool more = true; more; more = dice.next_path()) {
        const Packed result = rules_->test({side_, group}, state, verdict, dice);
        const double chance = dice.probability();
        const std::size_t fate =
            add_chance(new_fates_, rules_->standing(result), marks_of(group, result), chance);
        new_results_.push_back({result, chance, fate});
    }
    context_->keep(2 * sizeof(GroupTests));
    return *group_tests_.emplace_back(&arena_.keep(
        GroupTests{group, arena_.keep_all(new_fates_), arena_.keep_all(new_results_)}));
}

template <class Visit>
void SideTable::for_each_combination(const ForceTests& tests, Visit visit) const {
    std::array<std::size_t, most_groups> picks{};
    for (bool more = true; more;) {
        Combination each{.fates = picks, .marks = marks(tests.force)};
        more = false;
        for (std::size_t group = 0; group < groups_; ++group) {
            if (tests.of_groups[group] == nullptr) continue;
            const std::span<const Fate> fates = tests.of_groups[group]->fates;
            const Fate& fate = fates[picks[group]];
            each.standings.set(group, fate.standing);
            each.marks = each.marks + fate.marks;
            each.chance *= fate.chance;
            // The picks turn like an odometer.
            if (more) continue;
            more = ++picks[group] < fates.size();
            if (!more) picks[group] = 0;
        }
        each.standing = trials_[tests.trial].counts_as[index_of(each.standings.of_side())];
        context_->spend(work_of::a_look_up);
        visit(each);
    }
}

const ForceTests& SideTable::add_tests(Id force, Id trial) {
    ForceTests& tests = arena_.keep(ForceTests{{}, force, trial});
    const PackedForce& groups = states_[force].force;
    for (std::size_t group = 0; group < groups_; ++group) {
        if (!groups.is_gone(group))
            tests.of_groups[group] = &tests_of(group, groups[group], trials_[trial].verdict);
    }
    new_branches_.clear();
    for_each_combination(tests, [&](const Combination& each) {
        add_chance(new_branches_, each.standing, each.marks, each.chance);
    });
    tests.branches = arena_.keep_all(new_branches_);
    context_->spend(work_of::a_rule);
    for (Branch& branch : tests.branches) branch.tests = &tests;
    tests_.set(force, trial, &tests);
    return tests;
}

void SideTable::find_onward(Branch& branch) {
    const ForceTests& tests = *branch.tests;
    new_onward_.clear();
    for_each_combination(tests, [&](const Combination& each) {
        if (each.standing == branch.standing && each.marks == branch.marks)
            add_onward(tests, each, states_[tests.force], 0, 1);
    });
    branch.onward = arena_.keep_all(new_onward_);
    for (const auto& [force, chance] : branch.onward) {
        if (force == tests.force) branch.unchanged = chance;
    }
}

/// Adds each way in which the groups from `group` on can come out of their fates.
void SideTable::add_onward(const ForceTests& tests, const Combination& combination, State state,
                           std::size_t group, double chance) {
    while (group < groups_ && tests.of_groups[group] == nullptr) ++group;
    if (group == groups_) {
        context_->spend(2 * work_of::a_look_up + std::ssize(new_onward_));
        const Id force = number(state, tests.force);
        auto same = std::ranges::find(new_onward_, force, &Onward::first);
        (same != new_onward_.end() ? *same : new_onward_.emplace_back(force, 0)).second += chance;
        return;
    }
    const GroupTests& own = *tests.of_groups[group];
    if (!combination.standings.fights_on(group)) {
        const Fate& fate = own.fates[combination.fates[group]];
        state.force[group] = 0;
        state.force.drop_out(group);
        state.marks = state.marks + fate.marks;
        add_onward(tests, combination, state, group + 1, chance * fate.chance);
        return;
    }
    for (const GroupTests::Result& result : own.results) {
        if (result.fate != combination.fates[group]) continue;
        state.force[group] = rules_->regroup({side_, group}, result.state);
        add_onward(tests, combination, state, group + 1, chance * result.chance);
    }
}

// A group's fight is over when the whole fight is, or when that goes on without it.
void SideTable::settle() {
    const auto settle_fates = [&](const ForceTests& tests, const Combination& each) {
        const Branch& branch = tests.branches[place_in(tests.branches, each.standing, each.marks)];
        for (std::size_t group = 0; group < groups_; ++group) {
            if (tests.of_groups[group] == nullptr) continue;
            Fate& fate = tests.of_groups[group]->fates[each.fates[group]];
            const double left_behind = each.standings.fights_on(group) ? 0 : branch.went_on;
            fate.settled += (branch.ended + left_behind) * (each.chance / fate.chance);
        }
    };
    for (std::size_t force = 0; force < forces(); ++force) {
        for (std::size_t trial = 0; trial < trials_.size(); ++trial) {
            const ForceTests* tests = tests_.get(force, trial);
            if (tests == nullptr) continue;
            for_each_combination(*tests,
                                 [&](const Combination& each) { settle_fates(*tests, each); });
        }
    }
    for (const GroupTests* tests : group_tests_) {
        for (const GroupTests::Result& result : tests->results) {
            const double settled = tests->fates[result.fate].settled;
            if (settled > 0) last_states_[tests->group].add(result.state, result.chance * settled);
        }
    }
}

const Distribution<Packed>& SideTable::last_states(std::size_t group) {
    if (!std::exchange(is_settled_, true)) settle();
    return last_states_.at(group).distribution();
}

}  // namespace astragal::rounds
