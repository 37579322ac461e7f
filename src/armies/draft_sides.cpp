#include "armies/draft_sides.hpp"

#include "armies/own_rules.hpp"
#include "armies/side_ground.hpp"
#include "armies/uses.hpp"

namespace astragal {
namespace {

/// What a side says of its army, and not of its ground.
constexpr std::array army_keys{"general", "divisions", "units"};

Tree& side_in(Tree& scenario, Side side) {
    Tree* sides = scenario.find("sides");
    auto* both = sides != nullptr ? std::get_if<Tree::List>(&sides->value) : nullptr;
    const auto is_table = [](const Tree& each) { return each.as<Tree::Table>() != nullptr; };
    if (both == nullptr || both->size() != 2 || !std::ranges::all_of(*both, is_table))
        refuse("a scenario has two [[sides]]");
    return (*both)[index_of(side)];
}

const RuleSet& rules_named_by(Tree scenario) {
    return rules_of_draft(scenario);
}

std::optional<Tree> house_of(const Tree& scenario) {
    const Tree* house = scenario.find("house");
    return house != nullptr ? std::optional(*house) : std::nullopt;
}

/// Where the two give one key different meanings, the scenario's stands, since the other side may
/// depend on it.
void adopt_own_rules(Tree& scenario, const Tree& own, Notes& notes) {
    if (own.keys().empty()) return;
    Tree house = house_of(scenario).value_or(Tree{});
    for (const auto& [kind, table] : *own.as<Tree::Table>()) {
        if (house.find(kind) == nullptr) house.set(kind, {});
        for (const std::string& key : table.keys()) {
            const Tree& theirs = *table.find(key);
            const Tree* ours = house.find(kind)->find(key);
            if (ours == nullptr) {
                house.find(kind)->set(key, theirs);
            } else if (departures(*ours, theirs) || departures(theirs, *ours)) {
                notes.push_back(fmt::format(
                    "The scenario has its own {}.{}, which holds in place of the army's.", kind,
                    key));
            }
        }
    }
    scenario.set("house", std::move(house));
}

/// The army's side of a quick battle, which gives it divisions, commanders and an order of battle.
Tree drawn_up(const ListedArmy& army, Side role, const Quartermaster& quartermaster, Notes& notes) {
    PerSide<ListedArmy> armies{{army, army}};
    ListedArmy& stand_in = armies[opponent(role)];
    stand_in.name = army.name.starts_with('(') ? "[stand-in]" : "(stand-in)";
    RandomStream random({1});
    QuickBattle battle = quartermaster.draw_up(armies, random);
    std::ranges::copy_if(battle.notes, std::back_inserter(notes),
                         [&](const std::string& note) { return !note.starts_with(stand_in.name); });
    return side_in(battle.scenario, role);
}

/// A unit that was to stand on one of a quick battle's works goes to the ground, unless it is an
/// engine, which needs one of the side's own towers.
void leave_foreign_works(Tree::List& units, const Tree& side, const Recruiter& recruiter) {
    std::vector<std::string> towers;
    for (const Tree& work : items_at(side, "works")) {
        const auto name = sound_value<std::string>(work, "name");
        if (name && work.find("at") != nullptr) towers.insert(towers.begin(), *name);
    }
    Point place;  // That of the last unit to have one.
    for (Tree& entry : units) {
        place = sound_value<Point>(entry, "at").value_or(place);
        if (entry.find("on") == nullptr) continue;
        const Emblem emblem = recruiter.recruit(recruiter.form().kept_of(entry)).emblem;
        if (emblem == Emblem::engine && !towers.empty()) {
            entry.set("on", {towers.back()});
            towers.pop_back();
        } else if (emblem != Emblem::commander) {
            entry.take("on");
            entry.set("at", to_tree(place));
        }
    }
}

void keep_clear_of_units(SideGround& ground, const Tree& enemy, const Recruiter& recruiter) {
    constexpr double no_mans_land = 2;
    const Bearing ahead = sound_value<Bearing>(enemy, "edge").value_or(Bearing{}).reversed();
    Faults unsound;  // The editor tells of these.
    for (const Tree& entry : items_at(enemy, "units")) {
        const auto at = sound_value<Point>(entry, "at");
        if (!at) continue;
        unsound.attempt({}, [&] {
            const Recruit unit = recruiter.recruit(recruiter.form().kept_of(entry));
            const Stance stance{*at, sound_value<Bearing>(entry, "facing").value_or(ahead)};
            ground.keep_clear_of(Base::of(stance, unit.width, unit.depth), no_mans_land);
        });
    }
}

/// A draft has no lines for a refusal to name.
void set_places(Tree& tree, const Place& place) {
    tree.place = place;
    if (auto* table = std::get_if<Tree::Table>(&tree.value)) {
        for (auto& entry : *table) set_places(entry.second, place);
    } else if (auto* list = std::get_if<Tree::List>(&tree.value)) {
        for (Tree& item : *list) set_places(item, place);
    }
}

/// A unit that stands on the table.
struct Posting {
    Tree* entry;
    Recruit unit;
    Vec offset;  ///< To the right of the middle of its army's front, and ahead of it.
};

std::vector<Posting> postings_of(Tree::List& units, Bearing facing, const Recruiter& recruiter) {
    const Vec ahead = facing.direction();
    std::vector<Posting> postings;
    for (Tree& entry : units) {
        const auto at = sound_value<Point>(entry, "at");
        if (!at) continue;
        postings.push_back({&entry,
                            recruiter.recruit(recruiter.form().kept_of(entry)),
                            {dot(at->vec(), right_of(ahead)), dot(at->vec(), ahead)}});
    }
    if (postings.empty()) return postings;
    const auto across = [](const Posting& each) { return each.offset.x; };
    const auto forward = [](const Posting& each) { return each.offset.y; };
    const auto [left, right] = std::ranges::minmax_element(postings, {}, across);
    const Vec front{(left->offset.x + right->offset.x) / 2,
                    std::ranges::max_element(postings, {}, forward)->offset.y};
    for (Posting& posting : postings) posting.offset = posting.offset - front;
    return postings;
}

/// Each unit keeps its place in the order of battle if it can, and the rest fit in round those.
void deploy(const std::vector<Posting>& postings, SideGround& ground, Notes& notes) {
    const Vec ahead = ground.facing().direction();
    std::vector<std::pair<const Posting*, Point>> displaced;
    for (const Posting& posting : postings) {
        const Point at = Point::at(ground.front() + right_of(ahead) * posting.offset.x +
                                   ahead * posting.offset.y);
        posting.entry->set("at", to_tree(at));
        if (!ground.claim(posting.unit, at)) displaced.emplace_back(&posting, at);
    }
    std::vector<std::string> crowded;
    for (const auto& [posting, wanted] : displaced) {
        const std::optional<Point> at = ground.claim_near(posting->unit, wanted);
        if (!at) crowded.push_back(posting->unit.name);
        posting->entry->set("at", to_tree(at.value_or(Point::at(ground.front()))));
    }
    if (crowded.empty()) return;
    notes.push_back(fmt::format(
        "The side's ground has no room for {}{}. Make it larger, or move them.", crowded.front(),
        crowded.size() > 1 ? " and " + Count{std::ssize(crowded) - 1, "other"}.text() : ""));
}

}  // namespace

QuickBattle with_army_loaded(Tree scenario, Side side, const ArmyFile& army_file) {
    constexpr std::size_t most_units = 500;
    const Rulebook book =
        rulebook_with(rules_named_by(scenario), {&army_file, 1}, house_of(scenario));
    ListedArmy army = muster_army(army_file, book);
    if (army.units.size() > most_units)
        refuse("{} has {} units; a side has 1 to {}", army.name, army.units.size(), most_units);
    Notes notes = notes_on_limits(army, book);
    adopt_own_rules(scenario, army.house, notes);

    Tree& own = side_in(scenario, side);
    const Tree& enemy = side_in(scenario, opponent(side));
    if (same_name(army.name, sound_value<std::string>(enemy, "name").value_or("")))
        army.name = one_line(army.name, longest_name - 3) + " II";
    const Recruiter recruiter(book);
    const Form form = recruiter.quartermaster().scenario_form();
    const bool has_table = form.find("table") != nullptr;
    // In a quick siege, the second side holds the city.
    const Side role = !has_table ? side : own.find("race") != nullptr ? Side::second : Side::first;
    Tree drawn = drawn_up(army, role, recruiter.quartermaster(), notes);

    if (has_table) {
        SideGround ground(scenario, own);
        ground.keep_clear_of_works(own);
        ground.keep_clear_of_works(enemy);
        keep_clear_of_units(ground, enemy, recruiter);
        auto& units = std::get<Tree::List>(drawn.find("units")->value);
        leave_foreign_works(units, own, recruiter);
        const Bearing facing = from_tree<Bearing>(*drawn.find("edge")).reversed();
        deploy(postings_of(units, facing, recruiter), ground, notes);
    }
    own.set("name", {army.name});
    for (const char* key : army_keys) {
        own.take(key);
        if (const Tree* value = drawn.find(key)) own.set(key, *value);
    }
    own = std::get<Tree::List>(form.find("sides")->tidied({Tree::List{own}}).value).front();
    return {std::move(scenario), std::move(notes)};
}

SideAsArmy side_as_army(Tree scenario, Side side) {
    const RuleSet& set = rules_named_by(scenario);
    ArmyFile file{&set, side_in(scenario, side), true};
    const std::string name = sound_value<std::string>(file.tree, "name").value_or("The side");
    set_places(file.tree, {name});
    if (!items_at(file.tree, "units").empty()) {
        for (int number = 1; Tree & unit : std::get<Tree::List>(file.tree.find("units")->value))
            set_places(unit, {fmt::format("{}, unit {}", name, number++)});
    }
    const std::optional<Tree> house = house_of(scenario);
    file.own_rules = own_rules_used(house.value_or(Tree{}), file.tree, set);
    const ListedArmy army = read_army(file, rulebook_with(set, {&file, 1}, house));
    return {army.name, army_toml(set, army)};
}

Tree blank_scenario(const Rulebook& book) {
    Tree scenario = starter_scenario(book);
    if (Tree* table = scenario.find("table")) table->take("areas");
    for (const Side side : both_sides) {
        Tree& entry = side_in(scenario, side);
        for (const char* key : army_keys) entry.take(key);
        entry.set("units", {Tree::List{}});
    }
    return scenario;
}

}  // namespace astragal
