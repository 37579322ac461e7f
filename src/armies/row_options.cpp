#include "armies/row_options.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "armies/cell_text.hpp"
#include "armies/row_values.hpp"
#include "base/names.hpp"
#include "game/listed_types.hpp"
#include "game/wording.hpp"

namespace astragal {
namespace {

using RuleKeys = std::vector<std::string>;

RuleKeys all_but(RuleKeys names, const RuleKeys& unwanted) {
    std::erase_if(names, [&](const std::string& name) { return find_name(name, unwanted); });
    return names;
}

void add_new(const RuleKeys& more, RuleKeys& names) {
    for (const std::string& name : more) {
        if (!find_name(name, names)) names.push_back(name);
    }
}

/// Text by which two values of an entry can be compared.
std::string spelt_out(const Tree& value) {
    std::string text;
    if (const auto* list = value.as<Tree::List>()) {
        for (const Tree& item : *list) text += spelt_out(item) + '\n';
    } else if (const auto* table = value.as<Tree::Table>()) {
        for (const auto& [key, item] : *table) text += fmt::format("{}={}\n", key, spelt_out(item));
    } else {
        text = value.text();
    }
    return text;
}

/// "Stubborn", for "As above + stubborn".
std::string without_as_above(std::string cell) {
    for (const std::string_view words : {"same-as-above", "as-above", "as-before", "ditto"}) {
        const std::size_t at = canonical(cell).find(words);
        if (at != std::string::npos) cell.replace(at, words.size(), ",");
    }
    // The + of "Elite 4+" belongs to its number.
    for (std::size_t at = cell.find('+'); at != std::string::npos; at = cell.find('+', at + 1)) {
        const bool is_by_a_digit = (at > 0 && is_only_a_number(cell.substr(at - 1, 1))) ||
                                   is_only_a_number(cell.substr(at + 1, 1));
        if (!is_by_a_digit) cell[at] = ',';
    }
    return cell;
}

/// Lays an option over its unit, has the rules read the result, and keeps the difference.
class OptionReading {
public:
    OptionReading(const Row& option, const Row& row, const Recruit& unit,
                  const Quartermaster& quartermaster)
        : option_(&option),
          row_(&row),
          unit_(&unit),
          quartermaster_(&quartermaster),
          form_(quartermaster.unit_form()),
          name_(option.title()),
          variant_(unit.entry) {}

    Tree read(Notes& notes) {
        for (const char* key : {"name", "points", "unenforced"}) variant_.take(key);
        put_cells(changed_cells(), columns_of(*quartermaster_), variant_, notes);
        read_equipment_in_name();
        read_rules();
        std::ranges::copy_if(
            quartermaster_->interpret(variant_, ""), std::back_inserter(notes),
            [](const std::string& note) { return !note.starts_with("Its own special rules"); });
        variant_.set("name", {unit_->name});
        if (variant_.find("rules") == nullptr) variant_.set("rules", {Tree::List{}});
        variant_ = form_.tidied(variant_);
        return difference(quartermaster_->inspect(variant_), notes);
    }

private:
    /// A dash leaves a value as it is, except in a row that gives all its numbers afresh.
    [[nodiscard]] Row changed_cells() const {
        const auto numbers_in = [](const Row& row) {
            return std::ranges::count_if(row.cells, [](const auto& cell) {
                return cell.first != "points" && cell.first != "count" &&
                       is_only_a_number(cell.second);
            });
        };
        const bool is_whole =
            numbers_in(*option_) > 2 && 2 * numbers_in(*option_) > numbers_in(*row_);
        Row changed = *option_;
        std::erase_if(changed.cells, [&](const auto& cell) {
            return is_one_of(cell.first, "name division rules unenforced") ||
                   cell.second == row_->cell(cell.first) || (is_a_dash(cell.second) && !is_whole) ||
                   is_one_of(canonical(cell.second), "as-above same ditto \" =");
        });
        for (auto& [key, text] : changed.cells) {
            if (text.starts_with('+') || (text.starts_with('-') && is_only_a_number(text)))
                text = raised(key, text);
        }
        return changed;
    }

    /// "+1" under Clash is one more than the unit has.
    [[nodiscard]] std::string raised(const std::string& key, const std::string& by) const {
        if (key == "points") return by;
        const Form* column = form_.find(key);
        const Tree* own = unit_->entry.find(key);
        if (own == nullptr) own = unit_->values.find(key);
        const int step = whole_number_in(by.substr(1)).value_or(-1);
        const int base = whole_number_in(own != nullptr ? spelt_out(*own) : "").value_or(-1);
        if (column == nullptr || column->kind != Form::Kind::number || step < 0 || base < 0)
            refuse("{}: write the new value, not {}", key, in_quotes(by));
        return std::to_string(by.starts_with('+') ? base + step : base - step);
    }

    /// The words that the option adds to those by which the unit is known.
    [[nodiscard]] bool offers(const std::string& phrase) const {
        const Wording own(fmt::format("{}\n{}", unit_->name, row_->cell("troop")));
        return name_.says(phrase) && !own.says(phrase);
    }

    /// "Extra to add bows" need not say it again in a cell.
    void read_equipment_in_name() {
        for (const Form& part : form_.parts) {
            if (option_->cells.contains(part.key) && !is_a_dash(option_->cell(part.key))) continue;
            if (is_one_of(part.key, "mounted ladders fascines") && offers(part.key))
                variant_.set(part.key, {true});
            for (const std::string& choice : part.choices) {
                if (is_offered_as(part.key, choice)) variant_.set(part.key, {choice});
                if (part.key == "missile" && name_.denies(choice) && has_missile(choice))
                    variant_.set(part.key, {"none"});
            }
        }
        // The rules work out the dice of a new missile, unless the option's row gives them.
        const bool is_rearmed = variant_.find("missile") != nullptr && differs("missile");
        if (is_rearmed && !whole_number_in(option_->cell("long-range"))) {
            if (variant_.find("missile")->text() == "none" && form_.find("long-range") != nullptr) {
                variant_.set("long-range", to_tree(0));
            } else if (whole_number_in(row_->cell("long-range")).value_or(0) == 0) {
                variant_.take("long-range");
            }
        }
    }

    [[nodiscard]] bool has_missile(const std::string& choice) const {
        const Tree* own = unit_->values.find("missile");
        return own != nullptr && spelt_out(*own) == choice && !differs("missile");
    }

    [[nodiscard]] bool is_offered_as(const std::string& key, const std::string& choice) const {
        if (key == "troop") return name_.says(fmt::format("to-{0} as-{0}", choice));
        if (key == "size")
            return choice != "standard" && offers(choice) && !name_.says(choice + "-shield");
        if (key == "armour") return name_.says(fmt::format("{0}-armour {0}-armor", choice));
        return is_one_of(key, "missile weapon quality") && choice != "none" && offers(choice);
    }

    /// The special rules that a phrase is the name of, in any spelling that the rule set knows.
    [[nodiscard]] RuleKeys rules_called(const std::string& phrase) const {
        for (const std::string& key : form_.find("rules")->choices) {
            if (is_name_of_type(phrase, key, key)) return {key};
        }
        Tree probe = unit_->entry;
        probe.set("rules", {Tree::List{}});
        probe.set("unenforced", to_tree(RuleKeys{phrase}));
        quartermaster_->take_up_unenforced(probe);
        return names_at(probe, "rules");
    }

    /// The longest names first, so that "wild fighters 2" is one rule.
    [[nodiscard]] RuleKeys rules_among(std::span<const std::string> words) const {
        constexpr std::size_t most_words = 3;
        constexpr std::size_t most_searched = 16;
        words = words.first(std::min(words.size(), most_searched));
        RuleKeys keys;
        while (!words.empty()) {
            std::size_t count = std::min(most_words, words.size()) + 1;
            RuleKeys named;
            while (named.empty() && --count > 0)
                named = rules_called(fmt::to_string(fmt::join(words.first(count), "-")));
            add_new(named, keys);
            words = words.subspan(std::max<std::size_t>(count, 1));
        }
        return keys;
    }

    /// The "levy" of "Extra to arm the levy" is the unit, if that is in its name.
    [[nodiscard]] RuleKeys rules_named_by_option() const {
        const RuleKeys named = rules_among(name_.affirmed());
        return named.empty() ? named : all_but(named, rules_among(Wording(unit_->name).affirmed()));
    }

    void read_rules() {
        RuleKeys gained;
        lost_ = rules_among(name_.denied());
        const std::string cell =
            fmt::format("{}\n{}", option_->cell("rules"), option_->cell("unenforced"));
        for (std::string name : special_rules_in(without_as_above(std::string(trimmed(cell))))) {
            const std::size_t space = name.find(' ');
            if (is_one_of(canonical(name.substr(0, space)), "plus and but & gains"))
                name.erase(0, space == std::string::npos ? space : space + 1);
            const auto taken = taken_away_by(name);
            if (const RuleKeys keys = taken ? rules_called(*taken) : RuleKeys{}; !keys.empty()) {
                add_new(keys, lost_);
            } else if (!name.empty() && !is_a_dash(name)) {
                gained.push_back(name);
            }
        }
        if (gained.empty()) gained = rules_named_by_option();
        RuleKeys rules = all_but(names_at(unit_->values, "rules"), lost_);
        add_new(gained, rules);
        rules.emplace_back("none");  // None but these, whatever its type has.
        variant_.set("rules", to_tree(rules));
    }

    [[nodiscard]] bool differs(const std::string& key) const {
        const Tree* fresh = variant_.find(key);
        const Tree* own = unit_->entry.find(key);
        return fresh != nullptr && (own == nullptr || spelt_out(*own) != spelt_out(*fresh));
    }

    Tree difference(const Recruit& result, Notes& notes) const {
        Tree values;
        for (const auto& [key, value] : *variant_.as<Tree::Table>()) {
            if (!is_one_of(key, "name rules unenforced") && differs(key)) values.set(key, value);
        }
        const RuleKeys held = names_at(unit_->values, "rules");
        const RuleKeys gained = all_but(names_at(result.values, "rules"), held);
        const RuleKeys lost = all_but(held, all_but(held, lost_));
        RuleKeys unenforced = all_but(result.listing.unenforced, unit_->listing.unenforced);
        if (values.keys().empty() && gained.empty() && lost.empty() && unenforced.empty()) {
            notes.emplace_back("It changes nothing that is enforced, and only goes on the card.");
            unenforced.push_back(option_->title());
        }

        Tree entry = table_of({{"name", option_->title()}});
        const Row& sized = figures_in(*option_) ? *option_ : *row_;
        if (const auto points = price_in(*option_, figures_in(sized), notes))
            entry.set("points", {std::int64_t{*points}});
        if (!values.keys().empty()) entry.set("values", values);
        for (const auto& [key, names] : {std::pair{"rules", gained}, std::pair{"without", lost},
                                         std::pair{"unenforced", unenforced}}) {
            if (!names.empty()) entry.set(key, to_tree(names));
        }
        if (!option_->one_of.empty()) entry.set("one-of", {one_line(option_->one_of)});
        return entry;
    }

    const Row* option_;
    const Row* row_;
    const Recruit* unit_;
    const Quartermaster* quartermaster_;
    Form form_;
    Wording name_;
    Tree variant_;  ///< The unit's entry, with the option laid over it.
    RuleKeys lost_;
};

}  // namespace

Tree option_entry_of(const Row& option, const Row& row, const Recruit& unit,
                     const Quartermaster& quartermaster, Notes& notes) {
    if (option.title().empty()) refuse("it looks like an option, but has no name");
    notes.insert(notes.end(), option.notes.begin(), option.notes.end());
    return OptionReading(option, row, unit, quartermaster).read(notes);
}

}  // namespace astragal
