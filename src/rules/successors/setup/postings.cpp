#include "rules/successors/setup/postings.hpp"

#include <map>
#include <set>

#include "rules/successors/setup/entries.hpp"

namespace astragal::successors {
namespace {

bool is_free(const Recruit* unit) {
    return unit->entry.find("commander") == nullptr;
}

/// An army numbers the units that share a name, and that name stands for any of them.
bool answers_to(std::string_view unit, std::string_view name) {
    const std::string_view stem = unit.substr(0, unit.find_last_not_of("0123456789") + 1);
    return stem.size() < unit.size() && stem.ends_with(' ') &&
           same_name(stem.substr(0, stem.size() - 1), name);
}

/// The first of `posts` with no commander that has the name, or else that answers to it.
Recruit* post_named(const std::vector<Recruit*>& posts, std::string_view name) {
    Recruit* copy = nullptr;
    for (Recruit* unit : posts) {
        if (!is_free(unit)) continue;
        if (same_name(unit->name, name)) return unit;
        if (copy == nullptr && answers_to(unit->name, name)) copy = unit;
    }
    return copy;
}

/// The most valuable first, except that those who do not fight by hand come last.
std::vector<Recruit*> posts_in(ListedArmy& army, const RuleData& rules) {
    std::vector<std::pair<std::pair<bool, int>, Recruit*>> ranked;
    ranked.reserve(army.units.size());
    for (Recruit& unit : army.units) {
        const Muster muster =
            enlistment_of(from_tree<ListedUnit>(unit.entry), Side::first, rules).muster;
        ranked.push_back(
            {{!muster.troop->fights_by_hand(), -muster.figures * muster.troop->value}, &unit});
    }
    std::ranges::stable_sort(ranked, {}, [](const auto& each) { return each.first; });
    std::vector<Recruit*> posts;
    posts.reserve(ranked.size());
    for (const auto& each : ranked) posts.push_back(each.second);
    return posts;
}

/// A list may have several of one name, but a side may not.
void tell_apart(std::vector<ListedCommander>& commanders) {
    std::set<std::string> taken{std::string(no_commander)};
    for (ListedCommander& commander : commanders) {
        const std::string stem =
            commander.name.size() + 5 <= longest_name ? commander.name : "Commander";
        for (int number = 2; !taken.insert(canonical(commander.name)).second; ++number)
            commander.name = fmt::format("{} {}", stem, number);
    }
}

}  // namespace

std::vector<ListedCommander> commanders_in(const Tree& side, const RuleData& rules) {
    const std::vector<UnitEntry> units = from_tree<SideEntry>(side).units;
    const auto unit_name = [&](const UnitEntry& unit) {
        const auto type = find_name(unit.troop, names_in(rules.troops));
        return unit.name.value_or(type ? rules.troops[*type].second.name : unit.troop);
    };
    std::map<std::string, int> bearers;
    for (const UnitEntry& unit : units) ++bearers[canonical(unit_name(unit))];

    std::map<std::string, int> numbered;
    std::vector<ListedCommander> commanders;
    for (const UnitEntry& unit : units) {
        std::string name = unit_name(unit);
        // An army numbers the units that share a name.
        if (const std::string shared = canonical(name); bearers[shared] > 1)
            name += fmt::format(" {}", ++numbered[shared]);
        if (unit.commander) commanders.push_back({.name = *unit.commander, .division = name});
    }
    return commanders;
}

Notes post_commanders(ListedArmy& army, const RuleData& rules) {
    if (army.commanders.empty()) return {};
    tell_apart(army.commanders);
    const std::vector<Recruit*> posts = posts_in(army, rules);
    std::vector<const ListedCommander*> unposted;
    for (const ListedCommander& commander : army.commanders) {
        Recruit* own = commander.division ? post_named(posts, *commander.division) : nullptr;
        if (own != nullptr) {
            own->entry.set("commander", {commander.name});
        } else {
            unposted.push_back(&commander);
        }
    }
    Notes notes;
    for (const ListedCommander* commander : unposted) {
        const auto post = std::ranges::find_if(posts, is_free);
        if (post == posts.end()) {
            notes.push_back(fmt::format("{}: {} is left out, since every unit has a commander.",
                                        army.name, commander->name));
            continue;
        }
        (*post)->entry.set("commander", {commander->name});
        notes.push_back(
            fmt::format("{}: {} starts with {}.", army.name, commander->name, (*post)->name));
    }
    if (std::ranges::any_of(army.commanders, [](const ListedCommander& each) {
            return each.leadership.has_value();
        }))
        notes.push_back(
            fmt::format("{}: leadership plays no part in these rules (SU-51).", army.name));
    return notes;
}

}  // namespace astragal::successors
