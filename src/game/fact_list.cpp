#include "game/fact_list.hpp"

namespace astragal {

FactList FactList::under(std::string_view prefix) const {
    FactList part = *this;
    part.prefix_ = path(prefix);
    return part;
}

FactList FactList::unlisted() const {
    FactList part = *this;
    part.is_listed_ = false;
    return part;
}

std::string FactList::path(std::string_view name) const {
    return name.empty() ? prefix_ : path_to(prefix_, name);
}

bool FactList::is_wanted() const {
    const std::string start = prefix_ + '.';
    return !words_ || std::ranges::any_of(*words_, [&](std::string_view word) {
        return same_name(word.substr(0, start.size()), start);
    });
}

FactList& FactList::flag(std::string_view name, bool& value, std::string_view help, bool usual) {
    int held = value ? 1 : 0;
    one({name, help, ValueKind::flag}, held, usual ? 1 : 0);
    value = held != 0;
    return *this;
}

FactList& FactList::number(std::string_view name, int& value, std::string_view help, Bounds bounds,
                           Usual<int> usual) {
    return one({name, help, ValueKind::number, bounds}, value, usual);
}

FactList& FactList::number(std::string_view name, std::optional<int>& value, std::string_view help,
                           Bounds bounds) {
    return one_or_none({name, help, ValueKind::number, bounds}, value);
}

FactList& FactList::length(std::string_view name, Inches& value, std::string_view help,
                           Usual<Inches> usual) {
    Usual<int> ticks;
    if (usual.value) ticks = usual.value->ticks;
    ticks.is_shown = usual.is_shown;
    return one({name, help, ValueKind::length}, value.ticks, ticks);
}

FactList& FactList::length(std::string_view name, std::optional<Inches>& value,
                           std::string_view help) {
    std::optional<int> ticks;
    if (value) ticks = value->ticks;
    one_or_none({name, help, ValueKind::length}, ticks);
    if (ticks) value = Inches{*ticks};
    return *this;
}

FactList& FactList::choice(std::string_view name, int& value, std::string_view help, Names choices,
                           Usual<int> usual) {
    return one({name, help, ValueKind::choice, {}, choices}, value, usual);
}

FactList& FactList::choice(std::string_view name, std::optional<int>& value, std::string_view help,
                           Names choices) {
    return one_or_none({name, help, ValueKind::choice, {}, choices}, value);
}

FactList& FactList::list(std::string_view name, std::vector<int>& value, std::string_view help,
                         Names choices, int most, const Usual<std::vector<int>>& usual) {
    const Question question{name, help, ValueKind::choice, {}, choices, most};
    const std::vector<int> plain = usual.value.value_or(std::vector<int>{});
    if (form_ != nullptr) {
        Parameter& parameter = declare(question);
        parameter.required = !usual.value;
        if (usual.value && usual.is_shown) parameter.fallback = question.spell(plain);
    } else if (answers_ != nullptr) {
        value = answers_->list(path(name)).value_or(plain);
    } else if (value != usual.value) {
        stated_->push_back(
            {path(name), question.kind, question.spell(value), question.spell(plain)});
    }
    return *this;
}

FactList& FactList::units(std::string_view name, std::vector<UnitId>& value, std::string_view help,
                          std::span<const UnitId> candidates, int most, const UnitNames& names,
                          std::span<const UnitId> usual) {
    std::vector<UnitId> known(candidates.begin(), candidates.end());
    // One that is no candidate is spelled all the same, for whoever reads it to refuse.
    const auto places_of = [&](std::span<const UnitId> some) {
        std::vector<int> places;
        for (const UnitId unit : some) {
            if (std::ranges::count(known, unit) == 0) known.push_back(unit);
            places.push_back(static_cast<int>(std::ranges::find(known, unit) - known.begin()));
        }
        return places;
    };
    const std::vector<int> usual_places = places_of(usual);
    std::vector<int> places = stated_ != nullptr ? places_of(value) : std::vector<int>{};
    std::vector<std::string> handles;
    handles.reserve(known.size());
    for (const UnitId unit : known) handles.push_back(names.handle(unit));

    list(name, places, help, handles, most, usual_places);
    if (answers_ == nullptr) return *this;
    value.clear();
    for (const int place : places) {
        const UnitId unit = known.at(static_cast<std::size_t>(place));
        if (std::ranges::count(value, unit) > 0)
            refuse("{}: {} is named twice", path(name), names.handle(unit));
        value.push_back(unit);
    }
    return *this;
}

FactList& FactList::special_rules(SpecialSet& value, const SpecialRules& rules,
                                  const Usual<SpecialSet>& usual) {
    const auto places_of = [](const SpecialSet& set) {
        std::vector<int> places;
        set.for_each([&](SpecialId id) { places.push_back(static_cast<int>(id)); });
        return places;
    };
    std::vector<int> places = places_of(value);
    Usual<std::vector<int>> usual_places = places_of(usual.value.value_or(SpecialSet{}));
    usual_places.is_shown = false;
    list("rules", places,
         usual.is_shown ? "its special rules" : "special rules, in place of the type's",
         rules.keys(), static_cast<int>(most_rules_of_a_unit), usual_places);
    value = {};
    for (const int place : places) value.add(rules.all()[static_cast<std::size_t>(place)].itself);
    return *this;
}

FactList& FactList::text(std::string_view name, std::string_view& value, std::string_view help,
                         std::string_view usual) {
    if (form_ != nullptr) declare({name, help, ValueKind::name});
    if (answers_ != nullptr) value = answers_->text(path(name)).value_or(usual);
    return *this;
}

FactList& FactList::name(std::string_view& value, std::string_view usual) {
    return text("name", value, "what the working calls it", usual);
}

FactList& FactList::also(std::string name) {
    if (form_ != nullptr) form_->back().also = std::move(name);
    return *this;
}

FactList& FactList::alias(std::string spelling, std::string meaning) {
    if (form_ == nullptr) return *this;
    Parameter& parameter = form_->back();
    // A word such as "all" says more than the number that it stands for.
    if (parameter.kind == ValueKind::number && parameter.fallback == meaning)
        parameter.fallback = spelling;
    parameter.aliases.emplace_back(std::move(spelling), std::move(meaning));
    return *this;
}

FactList& FactList::limited_by(RuleId rule) {
    if (form_ != nullptr) form_->back().limited_by = rule;
    return *this;
}

std::string FactList::Question::spell(std::span<const int> values) const {
    std::string words;
    for (const int value : values) {
        if (!words.empty()) words += ',';
        switch (kind) {
            case ValueKind::flag: words += value != 0 ? "true" : "false"; break;
            case ValueKind::length: words += Decimal{value}.text(); break;
            case ValueKind::choice: words += choices[static_cast<std::size_t>(value)]; break;
            case ValueKind::name:
            case ValueKind::number: words += std::to_string(value); break;
        }
    }
    return words;
}

Parameter& FactList::declare(const Question& question) {
    // A fight has hundreds of parameters, and moving one costs a third as much as making it. So
    // each is made in its place, and the form grows in a few long steps.
    constexpr std::size_t growth = 8;
    if (form_->size() == form_->capacity())
        form_->reserve(growth * std::max(form_->size(), growth));
    Parameter& parameter = form_->emplace_back();
    parameter.name = path(question.name);
    parameter.help = std::string(question.help);
    parameter.kind = question.kind;
    parameter.least = question.bounds.least;
    parameter.most = question.bounds.most;
    parameter.choices.assign(question.choices.begin(), question.choices.end());
    parameter.required = false;
    parameter.most_items = question.most_items;
    parameter.is_listed = is_listed_;
    return parameter;
}

FactList& FactList::one(const Question& question, int& value, Usual<int> usual) {
    const auto usual_text = [&] { return usual.value ? question.spell({&*usual.value, 1}) : ""; };
    if (form_ != nullptr) {
        Parameter& parameter = declare(question);
        parameter.required = !usual.value;
        if (usual.value && usual.is_shown) parameter.fallback = usual_text();
    } else if (answers_ != nullptr) {
        value = answers_->number(path(question.name)).value_or(usual.value.value_or(value));
    } else if (value != usual.value) {
        stated_->push_back(
            {path(question.name), question.kind, question.spell({&value, 1}), usual_text()});
    }
    return *this;
}

FactList& FactList::one_or_none(const Question& question, std::optional<int>& value) {
    const std::string name = path(question.name);
    if (form_ != nullptr) declare(question);
    if (answers_ != nullptr && answers_->is_given(name)) value = answers_->number(name);
    if (stated_ != nullptr && value)
        stated_->push_back({name, question.kind, question.spell({&*value, 1}), ""});
    return *this;
}

std::vector<std::string> words_for(std::span<const StatedFact> facts) {
    std::vector<std::string> words;
    words.reserve(facts.size());
    for (const StatedFact& fact : facts) words.push_back(fact.name + '=' + fact.value);
    return words;
}

}  // namespace astragal
