#include "dice/rounds/side_table.hpp"

namespace astragal::rounds {
namespace {

/// Roughly what an entry of a hash table takes, with its share of the empty room.
constexpr std::size_t bytes_to_index = 64;

/// The fate or branch with that standing and those marks, which is added if there is none.
template <class List>
auto& alike(List& list, Standing standing, Marks marks) {
    for (auto& each : list) {
        if (each.standing == standing && each.marks == marks) return each;
    }
    list.push_back({standing, marks});
    return list.back();
}

}  // namespace

struct SideTable::Combination {
    std::array<Fate*, most_groups> fates{};
    Standings standings;
    Marks marks;
    double chance = 1;
};

SideTable::SideTable(Side side, PackedRules& rules, Watched watched, OddsContext& context)
    : side_(side),
      groups_(rules.groups(side)),
      rules_(&rules),
      watched_(watched),
      context_(&context),
      group_tables_(groups_) {}

ForceId SideTable::enter(PackedForce force, bool is_over, double chance) {
    Marks marks;
    for (std::size_t group = 0; group < groups_; ++group) {
        if (!is_over && !force.is_gone(group)) continue;
        group_tables_[group].last_states.add(force[group], chance);
        marks = marks + marks_of(group, force[group]);
        if (force.is_gone(group)) force[group] = 0;
    }
    return number({force, marks});
}

ForceId SideTable::number(const State& state) {
    const auto [known, is_new] = ids_.try_emplace(state, static_cast<ForceId>(entries_.size()));
    if (!is_new) return known->second;
    context_->keep(2 * (sizeof(Entry) + sizeof(State) + bytes_to_index));
    const PackedForce seen = rules_->as_seen(side_, state.force);
    const auto [look, is_new_look] =
        look_ids_.try_emplace(seen, static_cast<LookId>(looks_.size()));
    if (is_new_look) looks_.push_back(seen);
    entries_.push_back({state, wear_of(state.force), look->second});
    return known->second;
}

// The first group counts least, since it takes the harm: forces that differ in that alone are then
// swept one after another, and few wait at once.
std::uint64_t SideTable::wear_of(const PackedForce& force) const {
    std::uint64_t wear = 0;
    for (std::size_t group = groups_; group-- > 0;)
        wear = (wear << 16U) | (force.is_gone(group) ? UINT16_MAX : rules_->wear(force[group]));
    return wear;
}

Marks SideTable::marks_of(std::size_t group, Packed state) const {
    Marks marks;
    for (std::size_t at = 0; at < watched_.size(); ++at) {
        const Reading* reading = watched_[at];
        if (reading != nullptr && reading->source == Reading::Source::group &&
            reading->place.side == side_ && reading->place.group == group)
            marks.values[at] = reading->read(state);
    }
    return marks;
}

const Blows& SideTable::blows(ForceId force, const SideTable& enemies, ForceId enemy,
                              Packed verdict) {
    const Blows*& known = blows_[{(std::uint64_t{force} << 32U) | enemies.look(enemy), verdict}];
    if (known != nullptr) return *known;
    context_->spend(work_of::a_rule);
    context_->keep(bytes_to_index);
    PackedPosition position{verdict, {}};
    position.forces[side_] = entries_[force].state.force;
    position.forces[opponent(side_)] = enemies.seen(enemy);
    return *(known = &rules_->blows(side_, position, *context_));
}

std::span<const ForceId> SideTable::after_harm(ForceId force, std::size_t harms) {
    entries_[force].after_harm.reserve(harms);
    for (std::size_t harm = entries_[force].after_harm.size(); harm < harms; ++harm) {
        context_->spend(work_of::a_rule);
        const State& state = entries_[force].state;
        const ForceId victim =
            number({rules_->suffer(side_, state.force, static_cast<int>(harm)), state.marks});
        entries_[force].after_harm.push_back(victim);
    }
    return std::span(entries_[force].after_harm).first(harms);
}

SideTable::Few<SideTable::Fate>& SideTable::fates(std::size_t group, Packed state, Packed verdict) {
    GroupTable& table = group_tables_[group];
    Few<Fate>*& known = table.fates_by_key[{state, verdict}];
    if (known != nullptr) return *known;
    known = &table.fates.emplace_back();
    context_->keep(sizeof(*known) + bytes_to_index);
    EnumeratedDice dice(*context_);
    for (bool more = true; more; more = dice.next_path()) {
        const Packed result = rules_->test({side_, group}, state, verdict, dice);
        Fate& fate = alike(*known, rules_->standing(result), marks_of(group, result));
        fate.chance += dice.probability();
        fate.results.emplace_back(result, dice.probability());
        context_->keep(2 * sizeof(fate.results.back()));
    }
    return *known;
}

template <class Visit>
void SideTable::for_each_combination(const Tests& tests, Visit visit) const {
    std::array<std::size_t, most_groups> picks{};
    for (bool more = true; more;) {
        Combination combination{.marks = marks(tests.force)};
        more = false;
        for (std::size_t group = 0; group < groups_; ++group) {
            if (tests.fates[group] == nullptr) continue;
            Fate& fate = (*tests.fates[group])[picks[group]];
            combination.fates[group] = &fate;
            combination.standings.set(group, fate.standing);
            combination.marks = combination.marks + fate.marks;
            combination.chance *= fate.chance;
            // The picks turn like an odometer.
            if (more) continue;
            more = ++picks[group] < tests.fates[group]->size();
            if (!more) picks[group] = 0;
        }
        context_->spend(work_of::a_look_up);
        visit(combination);
    }
}

SideTable::Tests& SideTable::tests(ForceId force, Packed verdict) {
    Tests*& known = tests_by_key_[{force, verdict}];
    if (known != nullptr) return *known;
    context_->keep(sizeof(Tests) + bytes_to_index);
    Tests& tests = tests_.emplace_back();
    tests.force = force;
    const PackedForce& groups = entries_[force].state.force;
    for (std::size_t group = 0; group < groups_; ++group) {
        if (!groups.is_gone(group)) tests.fates[group] = &fates(group, groups[group], verdict);
    }
    for_each_combination(tests, [&](const Combination& each) {
        alike(tests.branches, each.standings.of_side(), each.marks).chance += each.chance;
    });
    context_->keep(sizeof(Branch) * (tests.branches.capacity() - Few<Branch>::static_capacity));
    return *(known = &tests);
}

void SideTable::regroup(const Tests& tests, Branch& branch) {
    for_each_combination(tests, [&](const Combination& each) {
        if (each.standings.of_side() == branch.standing && each.marks == branch.marks)
            add_onward(branch, each, entries_[tests.force].state, 0, 1);
    });
    context_->keep(sizeof(branch.onward.front()) * branch.onward.capacity());
}

/// Adds each way in which the groups from `group` on can come out of their fates.
void SideTable::add_onward(Branch& branch, const Combination& combination, State state,
                           std::size_t group, double chance) {
    while (group < groups_ && combination.fates[group] == nullptr) ++group;
    if (group == groups_) {
        context_->spend(work_of::a_look_up + std::ssize(branch.onward));
        const ForceId force = number(state);
        auto same = std::ranges::find(branch.onward, force, &std::pair<ForceId, double>::first);
        if (same == branch.onward.end()) same = branch.onward.emplace(same, force, 0);
        same->second += chance;
        return;
    }
    const Fate& fate = *combination.fates[group];
    if (!combination.standings.fights_on(group)) {
        state.force[group] = 0;
        state.force.drop_out(group);
        state.marks = state.marks + fate.marks;
        add_onward(branch, combination, state, group + 1, chance * fate.chance);
        return;
    }
    for (const auto& [result, its_chance] : fate.results) {
        state.force[group] = rules_->regroup({side_, group}, result);
        add_onward(branch, combination, state, group + 1, chance * its_chance);
    }
}

// A group's fight is over when the whole fight is, or when that goes on without it.
void SideTable::settle() {
    for (Tests& tests : tests_) {
        for_each_combination(tests, [&](const Combination& each) {
            const Branch& branch = alike(tests.branches, each.standings.of_side(), each.marks);
            for (std::size_t group = 0; group < groups_; ++group) {
                Fate* fate = each.fates[group];
                if (fate == nullptr) continue;
                const double left_behind = each.standings.fights_on(group) ? 0 : branch.went_on;
                fate->settled += (branch.ended + left_behind) * (each.chance / fate->chance);
            }
        });
    }
    for (GroupTable& table : group_tables_) {
        for (const Few<Fate>& fates : table.fates) {
            for (const Fate& fate : fates) {
                if (fate.settled == 0) continue;
                for (const auto& [result, chance] : fate.results)
                    table.last_states.add(result, chance * fate.settled);
            }
        }
    }
}

const Distribution<Packed>& SideTable::last_states(std::size_t group) {
    if (!std::exchange(is_settled_, true)) settle();
    return group_tables_.at(group).last_states.distribution();
}

}  // namespace astragal::rounds
