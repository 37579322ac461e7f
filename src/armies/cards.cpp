#include "armies/cards.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "armies/own_rules.hpp"
#include "formats/ledger.hpp"
#include "game/own_types.hpp"

namespace astragal {
namespace {

std::string shown(const Tree& value) {
    if (const auto* flag = value.as<bool>()) return *flag ? "yes" : "no";
    if (value.as<Tree::List>() == nullptr) return value.text();
    return fmt::to_string(fmt::join(from_tree<std::vector<std::string>>(value), ", "));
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

/// None for a unit that only house rules allow.
Tree published_values(const Recruit& unit, const Recruiter& published) {
    try {
        return published.recruit(listed_entry(unit)).values;
    } catch (const InputError&) {
        return {};
    }
}

PrintedCard limits_card(std::span<const LimitStanding> limits) {
    Table table{"", {"Limit", "It has", ""}};
    table.rows.reserve(limits.size());
    for (const LimitStanding& limit : limits)
        table.rows.push_back({limit.text, limit.count, limit.is_kept ? "Kept" : "Broken"});
    return {"The limits of its list", {}, std::move(table)};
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

std::string heading_for(const std::string& key) {
    return key == "iq" ? "IQ" : capitalised(key);
}

std::vector<std::string> value_keys(std::span<const Recruit> units) {
    std::vector<std::string> keys;
    for (const Recruit& unit : units) {
        for (std::string& key : as_printed(unit.values).keys()) {
            if (std::ranges::find(keys, key) == keys.end()) keys.push_back(std::move(key));
        }
    }
    return keys;
}

std::vector<std::string> values_under(std::span<const std::string> keys, const Recruit& unit) {
    const Tree values = as_printed(unit.values);
    std::vector<std::string> row;
    row.reserve(keys.size());
    for (const std::string& key : keys) {
        const Tree* value = values.find(key);
        row.push_back(value != nullptr ? shown(*value) : "");
    }
    return row;
}

std::string values_summary(const Recruit& unit) {
    Tree values = as_printed(unit.values);
    for (const char* key : {"division", "with"}) values.take(key);
    std::vector<std::string> sentences;
    const auto take_sentence = [&](const char* key) {
        const std::optional<Tree> value = values.take(key);
        return value ? capitalised(spaced(shown(*value))) : "";
    };
    const std::string troop = take_sentence("troop");
    const std::string rules = take_sentence("rules");
    std::vector<std::string> facts;
    for (const auto& [key, value] : *values.as<Tree::Table>()) {
        const std::string text = shown(value);
        if (text.empty() || text == "no" || text == "none" || text == "standard") continue;
        facts.push_back(text == "yes" ? spaced(key) : fmt::format("{} {}", spaced(key), text));
    }
    for (const auto& text : {troop, capitalised(fmt::to_string(fmt::join(facts, ", "))), rules}) {
        if (!text.empty()) sentences.push_back(text + '.');
    }
    return fmt::to_string(fmt::join(sentences, " "));
}

Table army_table(const ListedArmy& army) {
    const std::vector<std::string> keys = value_keys(army.units);
    Table table{army.name, {"Unit"}, {}};
    for (const std::string& key : keys) table.headings.push_back(heading_for(key));
    for (const Recruit& unit : army.units) {
        auto& row = table.rows.emplace_back(values_under(keys, unit));
        row.insert(row.begin(), unit.name);
    }
    return table;
}

Deck army_cards(const ListedArmy& army, const Rulebook& book) {
    std::optional<Recruiter> published;
    if (!book.amendments().empty()) published.emplace(unamended(book, unit_entries(army)));
    const auto quartermaster = book.rules().quartermaster();
    Deck deck{army.name, {}};
    for (const ListedCommander& commander : army.commanders)
        deck.cards.push_back(commander_card(commander, *quartermaster));
    for (const Recruit& unit : army.units)
        deck.cards.push_back(unit_card(
            unit, as_printed(published ? published_values(unit, *published) : unit.values)));
    if (const auto limits = standings_of(army, book); !limits.empty())
        deck.cards.push_back(limits_card(limits));
    return deck;
}

}  // namespace astragal
