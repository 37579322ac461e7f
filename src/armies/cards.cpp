#include "armies/cards.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "armies/own_rules.hpp"
#include "formats/ledger.hpp"

namespace astragal {
namespace {

std::string shown(const Tree& value) {
    if (const auto* flag = value.as<bool>()) return *flag ? "yes" : "no";
    if (value.as<Tree::List>() == nullptr) return value.text();
    return fmt::to_string(fmt::join(from_tree<std::vector<std::string>>(value), ", "));
}

std::string heading_for(const std::string& key) {
    return key == "iq" ? "IQ" : capitalised(key);
}

/// A split short value is two numbers to a program, and "3/0" to a player.
Tree as_printed(Tree values) {
    const std::optional<Tree> shooting = values.take("short-shooting");
    Tree* support = values.find("short");
    if (shooting && support != nullptr && shooting->text() != support->text())
        *support = {support->text() + '/' + shooting->text()};
    return values;
}

PrintedCard commander_card(const ListedCommander& commander, const Quartermaster& quartermaster) {
    std::vector<std::string> facts{commander.general.value_or(false) ? "General" : "Commander"};
    if (commander.leadership)
        facts.push_back(fmt::format("leadership {}", commander.leadership->value));
    if (commander.division) facts.push_back(*commander.division);
    if (const int points = points_of(commander, quartermaster); points > 0)
        facts.push_back(Count{points, "point"}.text());
    return {commander.name,
            {},
            {fmt::format("{}.", fmt::join(facts, "; ")), {}, {{}}},
            commander.unenforced};
}

/// The published rules, with no more than the club's own that the army needs to be read.
std::shared_ptr<const Quartermaster> unamended(const ListedArmy& army, const Rulebook& book) {
    return Rulebook(book.set(), {own_rules_used(book.data(), unit_entries(army), book.set())})
        .rules()
        .quartermaster();
}

/// None for a unit that only house rules allow.
Tree published_values(const Recruit& unit, const Quartermaster& published) {
    try {
        return published.inspect(unit.entry).values;
    } catch (const InputError&) {
        return {};
    }
}

/// Numbers go in the card's table, and words in its caption.
PrintedCard unit_card(const Recruit& unit, const Tree& published) {
    Table table{"", {}, {{}}};
    std::vector<std::string> facts;
    const Tree values = as_printed(unit.values);
    for (const auto& [key, value] : *values.as<Tree::Table>()) {
        const std::string text = shown(value);
        const Tree* usual = published.find(key);
        const std::string_view mark = usual != nullptr && shown(*usual) == text ? "" : amended_mark;
        if (value.as<std::int64_t>() != nullptr || key == "save" || key == "short") {
            table.headings.push_back(heading_for(key));
            table.rows.front().push_back(fmt::format("{}{}", text, mark));
        } else if (text == "yes") {
            facts.push_back(fmt::format("{}{}", heading_for(key), mark));
        } else if (!mark.empty() || (!text.empty() && text != "no" && text != "none")) {
            facts.push_back(
                fmt::format("{}: {}{}", heading_for(key), text.empty() ? "none" : text, mark));
        }
    }
    facts.push_back(points_text(unit));
    table.title = fmt::format("{}.", fmt::join(facts, ". "));
    return {unit.name, unit.rules, std::move(table), unit.listing.unenforced};
}

}  // namespace

Table army_table(const ListedArmy& army) {
    std::vector<std::string> keys;
    for (const Recruit& unit : army.units) {
        for (std::string& key : as_printed(unit.values).keys()) {
            if (std::ranges::find(keys, key) == keys.end()) keys.push_back(std::move(key));
        }
    }
    Table table{army.name, {"Unit"}, {}};
    for (const std::string& key : keys) table.headings.push_back(heading_for(key));
    for (const Recruit& unit : army.units) {
        auto& row = table.rows.emplace_back(1, unit.name);
        const Tree values = as_printed(unit.values);
        for (const std::string& key : keys) {
            const Tree* value = values.find(key);
            row.push_back(value != nullptr ? shown(*value) : "");
        }
    }
    return table;
}

Deck army_cards(const ListedArmy& army, const Rulebook& book) {
    const auto published = book.amendments().empty() ? nullptr : unamended(army, book);
    const auto quartermaster = book.rules().quartermaster();
    Deck deck{army.name, {}};
    for (const ListedCommander& commander : army.commanders)
        deck.cards.push_back(commander_card(commander, *quartermaster));
    for (const Recruit& unit : army.units)
        deck.cards.push_back(unit_card(
            unit, as_printed(published ? published_values(unit, *published) : unit.values)));
    return deck;
}

}  // namespace astragal
