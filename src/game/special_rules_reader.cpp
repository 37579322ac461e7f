#include "game/special_rules_reader.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "game/own_types.hpp"

namespace astragal {

struct EffectEntry {
    Word on;
    /// A number, or the key of one in braces, such as "{saves.pilum}".
    std::optional<Word> add, rerolls;
    std::vector<Word> when;
    Place place;
};
BOOST_DESCRIBE_STRUCT(EffectEntry, (), (on, add, rerolls, when))

struct SpecialRuleEntry {
    std::optional<std::string> name;
    std::optional<Prose> text;
    std::optional<Bounded<1, first_own_rule - 1>> ledger;  ///< Its number there, if it is ours.
    std::optional<Bounded<-1000, 1000>> points, small_points;
    std::vector<EffectEntry> effects;
    std::vector<Word> yields_to;
    Place place;
};
BOOST_DESCRIBE_STRUCT(SpecialRuleEntry, (),
                      (name, text, ledger, points, small_points, effects, yields_to))

namespace {

constexpr std::size_t longest_text = 1000;
constexpr std::string_view negation = "not-";

template <class Terms>
std::vector<std::string> names_of_terms(const Terms& terms) {
    std::vector<std::string> names;
    names.reserve(terms.size());
    for (const auto& each : terms) names.push_back(each.term.name);
    return names;
}

/// A text of several lines, as one.
std::string on_one_line(std::string_view text) {
    return fmt::to_string(fmt::join(split(text), " "));
}

class SpecialRulesReader {
public:
    SpecialRulesReader(const Tree& data, const Vocabulary& vocabulary)
        : data_(&data),
          vocabulary_(&vocabulary),
          rolls_(names_of_terms(vocabulary.rolls)),
          conditions_(names_of_terms(vocabulary.conditions)) {}

    std::vector<SpecialRule> read(const Tree& table) {
        require_room(table);
        NamedList<SpecialRuleEntry> entries;
        TreeReader reader(TreeReader::Mode::whole);
        reader.read(table, entries, std::string(special_rules_key));
        reader.raise();

        for (const auto& [key, entry] : entries) add(key, entry);
        for (std::size_t at = 0; const auto& [key, entry] : entries) {
            SpecialRule& rule = rules_[at++];
            for (const Word& other : entry.yields_to)
                attempt(rule, other.place, [&] { yield(rule, other.text); });
        }
        problems_.raise();
        return std::move(rules_);
    }

private:
    template <class Work>
    void attempt(const SpecialRule& rule, const Place& place, Work work) {
        problems_.attempt(place, [&] { refused_at(path_to(special_rules_key, rule.key), work); });
    }

    static void require_room(const Tree& table) {
        const auto* entries = table.as<Tree::Table>();
        std::size_t own = 0;
        for (std::size_t at = 0; entries != nullptr && at < entries->size(); ++at) {
            const Tree& entry = (*entries)[at].second;
            if (entry.find("ledger") == nullptr) ++own;
            if (own <= most_own_special_rules && at < SpecialSet::capacity) continue;
            refuse("{}: the limit is {} special rules of your own", entry.place.text(),
                   most_own_special_rules);
        }
    }

    void add(const std::string& key, const SpecialRuleEntry& entry) {
        const int number = entry.ledger ? entry.ledger->value : next_own_++;
        const auto code = find_name(key, vocabulary_->coded);
        SpecialRule rule{.key = canonical(key),
                         .name = entry.name.value_or(spaced(key)),
                         .against = "against " + entry.name.value_or(spaced(key)),
                         .text = entry.text ? on_one_line(entry.text->text) : "",
                         .rule = {vocabulary_->prefix, static_cast<std::uint8_t>(number)},
                         .points = entry.points ? entry.points->value : 0,
                         .itself = {static_cast<SpecialId>(rules_.size()),
                                    code ? std::uint64_t{1} << *code : 0}};
        rule.small_points = entry.small_points ? entry.small_points->value : rule.points;
        attempt(rule, entry.place, [&] {
            require_usable_key(key, keys_);
            check(entry);
        });
        for (const EffectEntry& effect : entry.effects) {
            if (entry.effects.size() <= most_effects) add_effect(rule, effect);
        }
        keys_.push_back(rule.key);
        rules_.push_back(std::move(rule));
    }

    void check(const SpecialRuleEntry& entry) const {
        if (entry.text && entry.text->text.size() > longest_text)
            refuse("its text is longer than the limit of {} bytes", longest_text);
        if (entry.effects.size() > most_effects)
            refuse("it has {} effects, and the limit is {}", entry.effects.size(), most_effects);
        if (entry.small_points && !vocabulary_->has_small_units)
            refuse("small-points: these rules have no small units");
    }

    void yield(SpecialRule& rule, std::string_view key) {
        const SpecialRule& other = rules_[choose_name("special rule", key, keys_)];
        if (&other == &rule) refuse("it could never apply, since it yields to itself");
        if (other.yields_to.has_any(rule.itself))
            refuse("it and {} yield to each other, so a unit with both has neither", other.key);
        rule.yields_to.add(other.itself);
    }

    void add_effect(SpecialRule& rule, const EffectEntry& entry) {
        SpecialEffect effect;
        bool is_sound = true;
        const auto read_word = [&](const Word& word, auto read_one) {
            const bool was_sound = std::exchange(is_sound, false);
            attempt(rule, word.place, [&] {
                read_one();
                is_sound = was_sound;
            });
        };
        read_word(entry.on, [&] { effect.roll = choose_name("roll", entry.on.text, rolls_); });
        for (const Word& word : entry.when) read_word(word, [&] { ask(effect, word.text); });
        if (!is_sound) return;
        attempt(rule, entry.place, [&] {
            read_amounts(effect, entry);
            require_possible(effect);
            rule.effects.push_back(effect);
        });
    }

    void ask(SpecialEffect& effect, std::string_view word) const {
        const std::string name = canonical(word);
        if (name.starts_with(negation)) {
            effect.forbidden.add(
                choose_name("condition", name.substr(negation.size()), conditions_));
        } else {
            effect.required.add(choose_name("condition", name, conditions_));
        }
    }

    void read_amounts(SpecialEffect& effect, const EffectEntry& entry) const {
        const RollTerm& roll = vocabulary_->rolls[effect.roll];
        if (!entry.add && !entry.rerolls) refuse("an effect needs `add` or `rerolls`");
        if (entry.add && roll.added.empty())
            refuse("nothing can be added to {}; it takes `rerolls`", roll.term.name);
        if (entry.rerolls && roll.rerolled.one.empty())
            refuse("{} cannot be rolled again; it takes `add`", roll.term.name);
        if (entry.add)
            effect.add =
                refused_at("add", [&] { return amount(*entry.add, -roll.most, roll.most); });
        if (entry.rerolls)
            effect.rerolls =
                refused_at("rerolls", [&] { return amount(*entry.rerolls, 0, roll.most); });
    }

    /// A quoted number may be 0, which is how house rules turn one of ours off.
    [[nodiscard]] int amount(const Word& word, int least, int most) const {
        const std::string_view text = word.text;
        if (!text.starts_with('{') || !text.ends_with('}')) {
            const int number = parse_int(text, least, most);
            if (number == 0) refuse("with 0 the effect could never apply");
            return number;
        }
        const Tree* quoted = data_;
        for (const std::string_view key : split(text.substr(1, text.size() - 2), ".")) {
            if (quoted->find(key) == nullptr)
                throw InputError(unknown_name("key", key, quoted->keys()));
            quoted = quoted->find(key);
        }
        return refused_at(text, [&] { return parse_int(quoted->text(), least, most); });
    }

    /// Names the fewest conditions that are at fault.
    void require_possible(const SpecialEffect& effect) const {
        const RollTerm& roll = vocabulary_->rolls[effect.roll];
        SpecialEffect least = effect;
        const auto is_possible = [&] {
            return vocabulary_->can_arise(roll, least.required, least.forbidden);
        };
        if (is_possible()) return;
        std::vector<std::string> at_fault;
        for (std::size_t place = 0; place < conditions_.size(); ++place) {
            for (ConditionSet* set : {&least.required, &least.forbidden}) {
                if (!set->has(place)) continue;
                set->remove(place);
                if (!is_possible()) continue;
                set->add(place);
                at_fault.push_back(fmt::format("'{}{}'", set == &least.forbidden ? negation : "",
                                               conditions_[place]));
            }
        }
        refuse("this effect could never apply: {} {} for '{}'", fmt::join(at_fault, " and "),
               at_fault.size() == 1 ? "never holds" : "never hold together", roll.term.name);
    }

    const Tree* data_;
    const Vocabulary* vocabulary_;
    std::vector<std::string> rolls_, conditions_, keys_;
    std::vector<SpecialRule> rules_;
    int next_own_ = first_own_rule;
    Problems problems_;
};

}  // namespace

std::vector<SpecialRule> read_special_rules(const Tree& data, const Vocabulary& vocabulary) {
    return SpecialRulesReader(data, vocabulary).read(*data.find(special_rules_key));
}

Tree without_special_rules(const Tree& data) {
    Tree::Table rest;
    std::ranges::copy_if(
        std::get<Tree::Table>(data.value), std::back_inserter(rest),
        [](const auto& entry) { return !same_name(entry.first, special_rules_key); });
    return {std::move(rest), data.place};
}

}  // namespace astragal
