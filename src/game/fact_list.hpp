#pragma once

#include "game/parameter.hpp"
#include "game/special_rules.hpp"
#include "game/unit_names.hpp"

namespace astragal {

/// What a fact is taken to be when it is not given. With no value, it must be given.
template <class T>
struct Usual {
    std::optional<T> value{};
    bool is_shown = true;

    Usual() = default;
    Usual(T usual) : value(std::move(usual)) {}  // NOLINT(google-explicit-constructor)
};

/// A usual value that follows from earlier facts, so that no form can show it.
template <class T>
Usual<T> worked_out(T value) {
    Usual<T> usual(std::move(value));
    usual.is_shown = false;
    return usual;
}

struct Bounds {
    int least = 0;
    int most = 0;
};

/// A fact that is not at its usual value. Both are spelled as they are typed.
struct StatedFact {
    std::string name;
    ValueKind kind;
    std::string value;
    std::string usual;
};

/// An action or a roll lists its facts here, in one function called `describe`. That function is
/// run to make the form, to read the answers, and to spell the facts as a command, so the three
/// cannot differ. Facts are read in order, so one may depend on those before it.
class FactList {
public:
    using Words = std::optional<std::span<const std::string>>;

    /// Adds a parameter for each fact. With `words`, the form is only for reading those.
    explicit FactList(std::vector<Parameter>& form, Words words = {})
        : form_(&form), words_(words) {}
    /// Sets each fact. Names refer into `answers`.
    explicit FactList(const Arguments& answers) : answers_(&answers) {}
    /// Adds each fact that is not at its usual value.
    explicit FactList(std::vector<StatedFact>& stated) : stated_(&stated) {}

    /// For facts named `prefix.NAME`. An empty name is the prefix alone.
    [[nodiscard]] FactList under(std::string_view prefix) const;
    /// For facts that help leaves out, since they repeat others under a new prefix.
    [[nodiscard]] FactList unlisted() const;
    [[nodiscard]] std::string path(std::string_view name) const;

    /// A form has every fact that could be given, so it must not skip any for want of an earlier.
    [[nodiscard]] bool is_making_form() const { return form_ != nullptr; }
    /// False if the form is for words of which none is under this prefix. Facts that need not be
    /// given can then be skipped, which saves making hundreds of parameters to read two.
    [[nodiscard]] bool is_wanted() const;
    /// Null unless answers are being read.
    [[nodiscard]] const Arguments* answers() const { return answers_; }

    // A fact held in a std::optional may be left out.

    FactList& flag(std::string_view name, bool& value, std::string_view help, bool usual = false);
    FactList& number(std::string_view name, int& value, std::string_view help, Bounds bounds,
                     Usual<int> usual = {});
    FactList& number(std::string_view name, std::optional<int>& value, std::string_view help,
                     Bounds bounds);
    FactList& length(std::string_view name, Inches& value, std::string_view help,
                     Usual<Inches> usual = {});
    FactList& length(std::string_view name, std::optional<Inches>& value, std::string_view help);

    using Names = std::span<const std::string>;

    /// The value is a place in `choices`.
    FactList& choice(std::string_view name, int& value, std::string_view help, Names choices,
                     Usual<int> usual = {});
    FactList& choice(std::string_view name, std::optional<int>& value, std::string_view help,
                     Names choices);

    template <NamedEnum Enum>
    FactList& choice(std::string_view name, Enum& value, std::string_view help,
                     std::type_identity_t<Usual<Enum>> usual = {}) {
        int place = static_cast<int>(value);
        Usual<int> usual_place;
        if (usual.value) usual_place = static_cast<int>(*usual.value);
        usual_place.is_shown = usual.is_shown;
        choice(name, place, help, names_of<Enum>(), usual_place);
        value = static_cast<Enum>(place);
        return *this;
    }
    template <NamedEnum Enum>
    FactList& choice(std::string_view name, std::optional<Enum>& value, std::string_view help) {
        std::optional<int> place;
        if (value) place = static_cast<int>(*value);
        choice(name, place, help, names_of<Enum>());
        if (place) value = static_cast<Enum>(*place);
        return *this;
    }

    /// Up to `most` places in `choices`.
    FactList& list(std::string_view name, std::vector<int>& value, std::string_view help,
                   Names choices, int most, const Usual<std::vector<int>>& usual);
    /// Up to `most` of the `candidates`, each once.
    FactList& units(std::string_view name, std::vector<UnitId>& value, std::string_view help,
                    std::span<const UnitId> candidates, int most, const UnitNames& names,
                    std::span<const UnitId> usual = {});

    /// `rules`: a unit's special rules, in place of those of its type.
    FactList& special_rules(SpecialSet& value, const SpecialRules& rules,
                            const Usual<SpecialSet>& usual = SpecialSet{});

    /// Words for the working. They sway nothing, so they are never spelled.
    FactList& text(std::string_view name, std::string_view& value, std::string_view help,
                   std::string_view usual = "");
    /// `name`, which is what the working calls a unit.
    FactList& name(std::string_view& value, std::string_view usual);

    // Each of these adds to the latest fact.

    FactList& alias(std::string spelling, std::string meaning);
    /// Another name for the fact, prefix and all.
    FactList& also(std::string name);
    /// The rule to name when it is out of range.
    FactList& limited_by(RuleId rule);

private:
    struct Question {
        std::string_view name;
        std::string_view help;
        ValueKind kind;
        Bounds bounds{};
        Names choices{};
        int most_items = 0;

        [[nodiscard]] std::string spell(std::span<const int> values) const;
    };

    Parameter& declare(const Question& question);
    FactList& one(const Question& question, int& value, Usual<int> usual);
    FactList& one_or_none(const Question& question, std::optional<int>& value);

    std::vector<Parameter>* form_ = nullptr;
    Words words_;
    const Arguments* answers_ = nullptr;
    std::vector<StatedFact>* stated_ = nullptr;
    std::string prefix_;
    bool is_listed_ = true;
};

/// Runs `describe`, and gives the parameters or the stated facts.
template <class Item, class Describe>
std::vector<Item> gather(Describe describe) {
    std::vector<Item> items;
    FactList facts(items);
    describe(facts);
    return items;
}

/// "bounds=9", "woods=true"
std::vector<std::string> words_for(std::span<const StatedFact> facts);

}  // namespace astragal
