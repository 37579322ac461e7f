#include "armies/army_file.hpp"

#include <map>

#include <fmt/format.h>

#include "armies/own_rules.hpp"
#include "formats/scenario_file.hpp"
#include "formats/toml.hpp"

namespace astragal {

/// An army's file, less its units.
struct ArmyHeading {
    std::optional<std::string> name;
    std::vector<ListedCommander> commanders;
};
BOOST_DESCRIBE_STRUCT(ArmyHeading, (), (name, commanders))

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

ArmyHeading heading_of(const ArmyFile& file, const Quartermaster& quartermaster) {
    if (file.is_a_side) {
        auto heading = from_tree<ArmyHeading>(form_of<ArmyHeading>().kept_of(file.tree));
        heading.commanders = quartermaster.commanders_of(file.tree);
        return heading;
    }
    Tree rest = file.tree;
    rest.take("units");
    if (quartermaster.unit_form().find(nation_key) != nullptr) rest.take(nation_key);
    auto heading = from_tree<ArmyHeading>(rest);
    if (!heading.commanders.empty() && !quartermaster.lists_commanders()) {
        refuse("{}: under {}, commanders are listed among the units",
               heading.commanders.front().place.text(), file.set->name);
    }
    return heading;
}

Tree without_blanks(Tree table) {
    std::erase_if(std::get<Tree::Table>(table.value), [](const auto& entry) {
        const auto* list = entry.second.template as<Tree::List>();
        return list != nullptr && list->empty();
    });
    return table;
}

}  // namespace

bool is_army(const Tree& file) {
    const Tree* units = file.find("units");
    return units != nullptr && units->as<Tree::Table>() == nullptr && file.find("sides") == nullptr;
}

bool is_army_list(const std::string& path) {
    const std::string ending = canonical(extension_of(path));
    return std::ranges::count(split(".csv .tsv .ros .rosz .cat .catz"), ending) > 0;
}

ArmyFile army_in(const Source& source) {
    Tree file = parse_toml(source);
    if (file.find("sides") != nullptr)
        refuse("{0}: this is a scenario; its armies are {0}:1 and {0}:2",
               source.is_shipped ? stem_of(source.name) : source.name);
    const RuleSet& set = rules_named_in(file);
    Tree own_rules = take_own_rules(file);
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

Recruit recruit(const Tree& entry, const Quartermaster& quartermaster) {
    Recruit unit = quartermaster.inspect(entry);
    unit.entry = entry;
    return unit;
}

ListedArmy read_army(const ArmyFile& file, const Rulebook& book) {
    const Place& place = file.tree.place;
    if (file.set != &book.set())
        refuse("{}: this army is for {}, not {}", place.file, file.set->name, book.set().name);
    const auto quartermaster = book.rules().quartermaster();
    const Form form = quartermaster->unit_form();
    const Tree::List& entries = list_at(file.tree, "units");
    ArmyHeading heading = heading_of(file, *quartermaster);
    if (entries.empty() || entries.size() > most_listed_units)
        refuse("{}: it has {} units; an army has 1 to {}", place.file, entries.size(),
               most_listed_units);

    ListedArmy army{heading.name.value_or(one_line(stem_of(place.file))),
                    {},
                    std::move(heading.commanders),
                    file.own_rules};
    const std::optional<Tree> nation = nation_of(file, form);
    Problems problems;
    for (Tree entry : entries) {
        if (nation && entry.as<Tree::Table>() != nullptr && entry.find(nation_key) == nullptr)
            entry.set(nation_key, *nation);
        try {
            army.units.push_back(
                recruit(form.tidied(file.is_a_side ? form.kept_of(entry) : entry), *quartermaster));
        } catch (const InputError& error) {
            for (const std::string_view line : split(error.what(), "\n"))
                problems.add(line.starts_with(place.file) ? Place{} : entry.place, "{}", line);
        }
    }
    problems.raise();
    return army;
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
    for (const Recruit& unit : army.units) units.push_back(unit.entry);
    return {std::move(units)};
}

std::string army_toml(const RuleSet& set, const ListedArmy& army) {
    Tree::List commanders;
    for (const ListedCommander& commander : army.commanders)
        commanders.push_back(without_blanks(to_tree(commander)));
    Tree file =
        table_of({{"name", army.name}, {"commanders", commanders}, {"units", unit_entries(army)}});
    for (const auto& [kind, table] : *army.house.as<Tree::Table>()) file.set(kind, table);
    return file_text(set, without_blanks(std::move(file)));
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
