#include "armies/army_file.hpp"

#include <map>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "armies/options.hpp"
#include "armies/own_rules.hpp"
#include "formats/scenario_file.hpp"
#include "formats/toml.hpp"

namespace astragal {

struct ArmyHeading {
    std::optional<std::string> name;
    // These are read entry by entry, and are here so that a misspelling is told their names.
    std::vector<int> commanders, units, list;
};
BOOST_DESCRIBE_STRUCT(ArmyHeading, (), (name, commanders, units, list))

namespace {

constexpr std::string_view nation_key = "army";

const Tree::List& list_at(const Tree& table, std::string_view key) {
    const Tree* entry = table.find(key);
    if (entry == nullptr || entry->as<Tree::List>() == nullptr)
        refuse("{}: it needs a list of `{}`", table.place.text(), key);
    return *entry->as<Tree::List>();
}

const RuleSet& rules_named_in(Tree& file) {
    const RuleSet* set = take_heading(file);
    if (set == nullptr)
        refuse("{}: it must name its rule set at the top, as in rules = \"hail-caesar\"",
               file.place.file);
    return *set;
}

/// The nation of any unit that names none, under rules that have nations. A side hands down only a
/// nation of its scenario's own, since ours go by its place in a battle.
std::optional<Tree> nation_of(const ArmyFile& file, const Form& unit_form) {
    const Form* choice = unit_form.find(nation_key);
    const Tree* nation = file.tree.find(nation_key);
    if (choice == nullptr || nation == nullptr) return std::nullopt;
    const auto key = from_tree<Word>(*nation, std::string(nation_key));
    key.refused_here([&] { return choose_name("nation", key.text, choice->choices); });
    const Tree* own = file.own_rules.find("nations");
    if (file.is_a_side && (own == nullptr || own->find(key.text) == nullptr)) return std::nullopt;
    return *nation;
}

std::optional<std::string> name_in(const ArmyFile& file, const Form& unit_form) {
    Tree rest = file.is_a_side ? form_of<ArmyHeading>().kept_of(file.tree) : file.tree;
    for (const char* key : {"commanders", "units", "list"}) rest.take(key);
    if (unit_form.find(nation_key) != nullptr) rest.take(nation_key);
    return from_tree<ArmyHeading>(rest).name;
}

/// Gives it to each of the table's `units` that names none.
void hand_down_nation(const Tree& nation, Tree& table) {
    Tree* units = table.find("units");
    if (units == nullptr || units->as<Tree::List>() == nullptr) return;
    for (Tree& entry : std::get<Tree::List>(units->value)) {
        if (entry.as<Tree::Table>() != nullptr && entry.find(nation_key) == nullptr)
            entry.set(nation_key, nation);
    }
}

/// Reads each of the table's entries under `key` into `sound`, and gives their places there.
template <class Item, class Read>
std::vector<std::optional<std::size_t>> read_each(const Tree& table, std::string_view key,
                                                  std::vector<Item>& sound, Faults& faults,
                                                  Read read) {
    std::vector<std::optional<std::size_t>> places;
    if (table.find(key) == nullptr) return places;
    faults.attempt(table.place, [&] {
        const Tree::List& entries = list_at(table, key);
        if (entries.size() > most_listed_units) {
            refuse("{}: it has {} {}; an army has 1 to {}", table.place.file, entries.size(), key,
                   most_listed_units);
        }
        for (const Tree& entry : entries) {
            auto& place = places.emplace_back();
            // A pick that is still there has been refused already.
            if (entry.find("pick") != nullptr && key == "units" && !faults.lines().empty())
                continue;
            faults.attempt(entry.place, [&] {
                sound.push_back(read(entry));
                place = sound.size() - 1;
            });
        }
    });
    return places;
}

void read_commanders(const ArmyFile& file, const Quartermaster& quartermaster, ArmyReading& reading,
                     Faults& faults) {
    std::vector<ListedCommander>& commanders = reading.army.commanders;
    if (file.is_a_side) {
        faults.attempt(file.tree.place,
                       [&] { commanders = quartermaster.commanders_of(file.tree); });
        return;
    }
    reading.commanders =
        read_each(file.tree, "commanders", commanders, faults, [&](const Tree& entry) {
            if (!quartermaster.lists_commanders())
                refuse("under {}, commanders are listed among the units", file.set->name);
            return from_tree<ListedCommander>(entry, "commanders");
        });
}

void require_units_in(const ArmyFile& file) {
    const bool has_only_a_list =
        file.tree.find("units") == nullptr && file.tree.find("list") != nullptr;
    if (has_only_a_list || list_at(file.tree, "units").empty())
        refuse("{}: it has 0 units; an army has 1 to {}", file.tree.place.file, most_listed_units);
}

/// "31 for the unit + 4 for Bows". Empty if it has taken no option.
std::string options_working(const Recruit& unit) {
    const std::vector<UnitOption> options = options_of(listed_entry(unit));
    if (std::ranges::none_of(options, &UnitOption::is_taken)) return "";
    Price price;
    std::vector<std::string> unpriced;
    int rest = points_of(unit);
    for (const UnitOption& option : options) {
        if (option.is_taken() && !option.points) unpriced.push_back(option.name);
        if (!option.is_taken() || !option.points) continue;
        price.add("for " + option.name, *option.points);
        rest -= *option.points;
    }
    const std::string base =
        unpriced.empty() ? "for the unit" : fmt::format("with {}", fmt::join(unpriced, ", "));
    price.items.insert(price.items.begin(), {base, rest});
    const std::string working = price.working();
    return working.substr(0, working.rfind(" = "));
}

}  // namespace

bool is_army(const Tree& file) {
    const Tree* units = file.find("units");
    const bool has_units = units != nullptr && units->as<Tree::Table>() == nullptr;
    return (has_units || file.find("list") != nullptr) && file.find("sides") == nullptr;
}

bool is_army_list(const std::string& path) {
    const std::string ending = canonical(extension_of(path));
    return std::ranges::count(split(".csv .tsv .xlsx .xlsm .xls .ods .fods .numbers .html .htm "
                                    ".ros .rosz .cat .catz .gst .gstz .json"),
                              ending) > 0;
}

ArmyFile army_in(const Source& source) {
    Tree file = parse_toml(source);
    if (file.find("sides") != nullptr)
        refuse("{0}: this is a scenario; its armies are {0}:1 and {0}:2",
               source.is_shipped ? stem_of(source.name) : source.name);
    const RuleSet& set = rules_named_in(file);
    Tree own_rules = take_own_rules(file);
    spell_out_picks(file);
    return {&set, std::move(file), false, std::move(own_rules)};
}

ArmyFile side_of_scenario(const Source& scenario, Side side) {
    Tree file = parse_toml(scenario);
    const RuleSet& set = rules_named_in(file);
    const Tree::List& sides = list_at(file, "sides");
    if (sides.size() != 2)
        refuse("{}: a scenario has two [[sides]], not {}", scenario.name, sides.size());
    const Tree& army = sides[index_of(side)];
    return {&set, army, true, own_rules_used(file.take("house").value_or(Tree{}), army, set)};
}

Rulebook rulebook_with(const RuleSet& set, std::span<const ArmyFile> armies,
                       std::optional<Tree> house) {
    std::vector<Tree> layers;
    for (const ArmyFile& army : armies) {
        // An army for other rules is refused when it is read.
        if (army.set != &set || army.own_rules.keys().empty()) continue;
        for (const Tree& earlier : layers) require_agreement(earlier, army.own_rules);
        layers.push_back(army.own_rules);
    }
    if (house) layers.push_back(std::move(*house));
    return Rulebook(set, std::move(layers));
}

std::optional<Side> side_named_in(std::string_view word) {
    if (word.ends_with(":1")) return Side::first;
    if (word.ends_with(":2")) return Side::second;
    return std::nullopt;
}

ArmyReading read_what_is_sound(const ArmyFile& file, const Rulebook& book, Faults& faults) {
    const Place& place = file.tree.place;
    if (file.set != &book.set())
        refuse("{}: this army is for {}, not {}", place.file, file.set->name, book.set().name);
    const Recruiter recruiter =
        file.is_a_side ? Recruiter(book) : Recruiter(book, file.tree, file.own_rules);
    const Form& form = recruiter.form();
    ArmyReading reading{{.name = one_line(stem_of(place.file)), .house = file.own_rules}};
    ListedArmy& army = reading.army;
    faults.attempt(place, [&] { army.name = name_in(file, form).value_or(army.name); });
    read_commanders(file, recruiter.quartermaster(), reading, faults);

    Tree tree = file.tree;
    if (!file.is_a_side) army.list = tree.take("list").value_or(Tree{});
    faults.attempt(place, [&] {
        if (const std::optional<Tree> nation = nation_of(file, form)) {
            hand_down_nation(*nation, tree);
            hand_down_nation(*nation, army.list);
        }
    });
    reading.units = read_each(tree, "units", army.units, faults, [&](const Tree& entry) {
        const Tree listed = form.tidied(file.is_a_side ? form.kept_of(entry) : entry);
        Recruit unit = recruiter.recruit(listed);
        std::ignore = listed_name(unit);
        // It must still be known for its entry of the list once it has been numbered.
        if (!army.list.keys().empty()) unit.as_listed = listed;
        return unit;
    });
    reading.list = read_pick_list(army.list, recruiter, faults);
    reading.limits = read_limits(reading.list, army.units, form, faults);
    return reading;
}

ListedArmy read_army_or_list(const ArmyFile& file, const Rulebook& book) {
    Faults faults;
    ArmyReading reading = read_what_is_sound(file, book, faults);
    faults.raise();
    if (reading.list.units.empty()) require_units_in(file);
    return std::move(reading.army);
}

ListedArmy read_army(const ArmyFile& file, const Rulebook& book) {
    Faults faults;
    ArmyReading reading = read_what_is_sound(file, book, faults);
    faults.raise();
    require_units_in(file);
    return std::move(reading.army);
}

ListedArmy muster_army(const ArmyFile& file, const Rulebook& book) {
    ListedArmy army = read_army(file, book);
    std::map<std::string, int> bearers;
    for (const Recruit& unit : army.units) ++bearers[canonical(unit.name)];
    std::map<std::string, int> numbered;
    for (Recruit& unit : army.units) {
        const std::string shared = canonical(unit.name);
        if (bearers[shared] > 1) {
            const std::string stem = one_line(unit.name, longest_name - 5);
            while (bearers.contains(canonical(unit.name)))
                unit.name = fmt::format("{} {}", stem, ++numbered[canonical(stem)]);
        }
        unit.entry.set("name", {unit.name});
    }
    return army;
}

Tree unit_entries(const ListedArmy& army) {
    Tree::List units;
    units.reserve(army.units.size());
    for (const Recruit& unit : army.units) units.push_back(listed_entry(unit));
    return {std::move(units)};
}

Tree army_entry(const ListedArmy& army) {
    Tree::List commanders;
    std::ranges::transform(army.commanders, std::back_inserter(commanders), commander_entry);
    Tree file =
        table_of({{"name", army.name}, {"commanders", commanders}, {"units", unit_entries(army)}});
    if (!army.list.keys().empty()) file.set("list", army.list);
    for (const auto& [kind, table] : *army.house.as<Tree::Table>()) file.set(kind, table);
    return without_blanks(std::move(file));
}

std::string army_toml(const RuleSet& set, const ListedArmy& army) {
    return file_text(set, army_entry(army));
}

int points_of(const Recruit& unit) {
    return unit.listing.points.value_or(unit.price.total());
}

int points_of(const ListedCommander& commander, const Quartermaster& quartermaster) {
    return commander.points.value_or(quartermaster.price_of(commander).total());
}

std::int64_t points_of(const ListedArmy& army, const Quartermaster& quartermaster) {
    std::int64_t points = 0;
    for (const Recruit& unit : army.units) points += points_of(unit);
    for (const ListedCommander& commander : army.commanders)
        points += points_of(commander, quartermaster);
    return points;
}

std::string points_text(const Recruit& unit) {
    if (const std::string sum = options_working(unit); unit.listing.points && !sum.empty()) {
        return fmt::format("{}: {}; by the formula, {}", Count{points_of(unit), "point"}, sum,
                           unit.price.working());
    }
    return fmt::format("{}{} {}", Count{points_of(unit), "point"},
                       unit.listing.points ? " in its list; by the formula," : ":",
                       unit.price.working());
}

std::string one_line(std::string_view text, std::size_t most) {
    std::string line;
    for (std::size_t at = 0; at < text.size() && line.size() <= most; ++at) {
        const auto byte = static_cast<unsigned char>(text[at]);
        // U+0080 to U+00A0: more control characters, and the space that does not break.
        const bool is_wide_blank = byte == 0xC2 && at + 1 < text.size() &&
                                   static_cast<unsigned char>(text[at + 1]) <= 0xA0;
        if (is_wide_blank) ++at;
        if (byte > ' ' && byte != 0x7F && !is_wide_blank) {
            line += text[at];
        } else if (!line.empty() && line.back() != ' ') {
            line += ' ';
        }
    }
    if (line.size() > most) {
        std::size_t end = most - 3;
        while ((static_cast<unsigned char>(line[end]) & 0xC0U) == 0x80U) --end;
        line.resize(end);
        line += "...";
    }
    return std::string(trimmed(line));
}

}  // namespace astragal
