#include "base/names.hpp"
#include "field/line_of_battle.hpp"
#include "rules/hail_caesar/setup/setup.hpp"

namespace astragal::hail_caesar {
namespace {

struct Brigading {
    std::string name;
    std::vector<Recruit*> units{};
    const ListedCommander* commander = nullptr;
};

using OrderOfBattle = std::vector<Brigading>;

Brigading& division_called(OrderOfBattle& divisions, const std::string& name) {
    const auto known = std::ranges::find_if(
        divisions, [&](const Brigading& division) { return same_name(division.name, name); });
    return known != divisions.end() ? *known : divisions.emplace_back(Brigading{name});
}

/// Units that the list puts in no division: the horse together if there are hands enough, and the
/// foot in equal shares.
void share_out(const std::vector<Recruit*>& units, std::size_t commanders,
               OrderOfBattle& divisions) {
    constexpr std::size_t usual_size = 6;
    std::size_t shares = commanders > 0 ? commanders : (units.size() + usual_size - 1) / usual_size;
    std::vector<Recruit*> foot = units;
    const auto horse =
        std::ranges::stable_partition(foot, [](const Recruit* unit) { return !is_mounted(*unit); });
    std::vector<Recruit*> cavalry;
    if (shares > 1 && !horse.empty() && horse.size() <= 2 * units.size() / shares &&
        horse.size() < units.size()) {
        cavalry.assign(horse.begin(), horse.end());
        foot.erase(horse.begin(), horse.end());
        --shares;
    }
    shares = std::min(shares, foot.size());
    for (std::size_t index = 0; index < foot.size(); ++index) {
        const std::string name = fmt::format("Division {}", index * shares / foot.size() + 1);
        division_called(divisions, name).units.push_back(foot[index]);
    }
    for (Recruit* unit : cavalry) division_called(divisions, "Cavalry").units.push_back(unit);
}

/// What his list says of him, so that he has it still among the battle's survivors.
void add_particulars(Tree& entry, const ListedCommander& commander) {
    if (commander.leadership) entry.set("leadership", to_tree(*commander.leadership));
    if (commander.points) entry.set("points", to_tree(*commander.points));
    if (!commander.unenforced.empty()) entry.set("unenforced", to_tree(commander.unenforced));
}

/// HC-77: takes a general who has no division out of the list, and gives his entry. An army that
/// has a general with a division keeps to him.
std::optional<Tree> take_general(std::vector<ListedCommander>& commanders) {
    const auto is_general = [](const ListedCommander& each) {
        return each.general.value_or(false);
    };
    const auto has_division = [&](const ListedCommander& each) {
        return is_general(each) && each.division;
    };
    const auto general = std::ranges::find_if(commanders, is_general);
    if (general == commanders.end() || std::ranges::any_of(commanders, has_division))
        return std::nullopt;
    Tree entry = table_of({{"name", general->name}});
    add_particulars(entry, *general);
    commanders.erase(general);
    return entry;
}

/// The division of a general who leads one comes first.
OrderOfBattle order_of_battle(ListedArmy& army, Notes& notes) {
    OrderOfBattle divisions;
    std::vector<Recruit*> unattached;
    for (Recruit& unit : army.units) {
        const Tree* division = unit.entry.find("division");
        (division != nullptr ? division_called(divisions, division->text()).units : unattached)
            .push_back(&unit);
    }

    std::ranges::stable_partition(
        army.commanders, [](const ListedCommander& each) { return each.general.value_or(false); });
    std::vector<const ListedCommander*> spare;
    std::vector<const ListedCommander*> idle;
    for (const ListedCommander& commander : army.commanders) {
        const auto own = std::ranges::find_if(divisions, [&](const Brigading& division) {
            return division.commander == nullptr &&
                   same_name(division.name, commander.division.value_or(""));
        });
        if (own != divisions.end()) {
            own->commander = &commander;
        } else {
            // Only a general may lead another division than the one that his list gives him.
            const bool is_free = !commander.division || commander.general.value_or(false);
            (is_free ? spare : idle).push_back(&commander);
        }
    }
    const std::size_t listed = divisions.size();
    const auto leaderless =
        static_cast<std::size_t>(std::ranges::count(divisions, nullptr, &Brigading::commander));
    share_out(unattached, spare.size() - std::min(spare.size(), leaderless), divisions);

    // Commanders and units that are in no division belong together.
    auto next = spare.begin();
    for (Brigading& division : std::span(divisions).subspan(listed)) {
        if (next != spare.end()) division.commander = *next++;
    }
    for (Brigading& division : divisions) {
        if (division.commander == nullptr && next != spare.end()) division.commander = *next++;
        if (division.commander == nullptr)
            notes.push_back(fmt::format("{}: {} is given a commander of the usual leadership.",
                                        army.name, division.name));
    }
    idle.insert(idle.end(), next, spare.end());
    for (const ListedCommander* commander : idle) {
        notes.push_back(fmt::format("{}: {} is left out, with no division to lead.", army.name,
                                    commander->name));
    }
    std::ranges::stable_partition(divisions, [](const Brigading& division) {
        return division.commander != nullptr && division.commander->general.value_or(false);
    });
    return divisions;
}

Tree division_entry(const Brigading& division) {
    Tree entry = table_of({{"name", division.name}});
    if (division.commander == nullptr) return entry;
    entry.set("commander", {division.commander->name});
    add_particulars(entry, *division.commander);
    return entry;
}

/// Divisions that are mostly horse go to the flanks, the right first.
std::vector<Wing> wings_of(const OrderOfBattle& divisions) {
    std::vector<Wing> wings;
    std::vector<Wing> mounted;
    for (const Brigading& division : divisions) {
        Wing wing;
        for (const Wing& part : horse_on_the_wings({division.units.begin(), division.units.end()}))
            wing.insert(wing.end(), part.begin(), part.end());
        const auto horse =
            std::ranges::count_if(wing, [](const Recruit* unit) { return is_mounted(*unit); });
        (2 * horse > std::ssize(wing) ? mounted : wings).push_back(std::move(wing));
    }
    for (std::size_t index = 0; index < mounted.size(); ++index)
        wings.insert(index % 2 == 0 ? wings.end() : wings.begin(), mounted[index]);
    return wings;
}

}  // namespace

QuickBattle quick_battle(const PerSide<ListedArmy>& armies, RandomStream& random) {
    PerSide<ListedArmy> brigaded = armies;
    Notes notes;
    PerSide<Tree> sides;
    PerSide<std::vector<Wing>> wings;
    for (const Side side : both_sides) {
        const std::optional<Tree> general = take_general(brigaded[side].commanders);
        const OrderOfBattle divisions = order_of_battle(brigaded[side], notes);
        Tree::List entries;
        for (const Brigading& division : divisions) {
            entries.push_back(division_entry(division));
            for (Recruit* unit : division.units) unit->entry.set("division", {division.name});
        }
        sides[side] = table_of({{"name", armies[side].name}, {"divisions", entries}});
        if (general) sides[side].set("general", *general);
        wings[side] = wings_of(divisions);
    }
    return {pitched_battle(title_for(armies), sides, wings, random), notes};
}

}  // namespace astragal::hail_caesar
