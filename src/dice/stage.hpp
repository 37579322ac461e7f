#pragma once

#include <algorithm>
#include <forward_list>
#include <optional>

#include "dice/enumerated_dice.hpp"
#include "dice/plain.hpp"

// A stage is part of a rule that takes dice and gives a value. Real dice simply roll it. Enumerated
// dice solve it by itself, merge equal results, and fork once over those.

namespace astragal {

/// Builds a distribution in the order that its values are first met, merging equal ones.
template <Plain Value>
class Merged {
public:
    /// A search of so many is quicker than making an index.
    static constexpr std::size_t few = 16;
    static constexpr std::size_t least_bytes = few * sizeof(std::pair<Value, double>);

    Merged() { values_.reserve(few); }

    /// True if the value is new.
    bool add(const Value& value, double chance) {
        if (values_.size() >= few) [[unlikely]]
            return add_by_index(value, chance);
        for (auto& [known, sum] : values_) {
            if (!ByBytes{}(known, value)) continue;
            sum += chance;
            return false;
        }
        values_.emplace_back(value, chance);
        return true;
    }
    [[nodiscard]] const Distribution<Value>& distribution() const& { return values_; }
    [[nodiscard]] Distribution<Value> distribution() && { return std::move(values_); }

private:
    [[gnu::noinline]] bool add_by_index(const Value& value, double chance) {
        while (index_.size() < values_.size())
            index_.emplace(values_[index_.size()].first, index_.size());
        const auto [at, is_new] = index_.try_emplace(value, values_.size());
        if (is_new) values_.emplace_back(value, 0);
        values_[at->second].second += chance;
        return is_new;
    }

    Distribution<Value> values_;
    PlainMap<Value, std::size_t> index_;
};

/// Every result of `rule`, with its chance.
template <class Rule>
auto solve(OddsContext& context, Rule rule) {
    using Result = std::invoke_result_t<Rule, Dice&>;
    Merged<Result> results;
    EnumeratedDice dice(context);
    for (bool more = true; more; more = dice.next_path()) {
        const Result result = rule(dice);
        // It has a place in a list and one in an index, and each has room to spare.
        if (results.add(result, dice.probability()))
            context.keep(4 * sizeof(std::pair<Result, double>));
    }
    return std::move(results).distribution();
}

/// What a stage has solved. A result is given again only for the `fixed` that it was solved with.
template <class Fixed, Plain Key, class Result>
class SolvedStages {
public:
    using Results = PlainMap<Key, Distribution<Result>>;

    Results& with(const Fixed& fixed) {
        if (!fixed_ || *fixed_ != fixed) [[unlikely]]
            start_again(fixed);
        return results_;
    }

private:
    void start_again(const Fixed& fixed) {
        if (fixed_) retired_.push_front(std::exchange(results_, {}));
        fixed_.emplace(fixed);
    }

    std::optional<Fixed> fixed_;
    // A fork points into a distribution's own memory, which stays put for as long as these last.
    Results results_;
    std::forward_list<Results> retired_;
};

/// Calls `Rule(fixed, key(), dice, log)`. Enumerated dice solve it once for each key and remember.
/// `Rule` is a plain function, so nothing but the key and `fixed` can sway it. If `fixed` changes,
/// they start again; a large one should be Frozen.
template <auto Rule, std::equality_comparable Fixed, class MakeKey, class Log>
auto stage(const Fixed& fixed, MakeKey key, Dice& dice, Log& log) {
    using Key = std::invoke_result_t<MakeKey>;
    using Result = decltype(Rule(fixed, key(), dice, log));
    EnumeratedDice* enumeration = dice.enumeration();
    if (enumeration == nullptr) return Rule(fixed, key(), dice, log);

    return enumeration->fork<Result>([&]() -> const Distribution<Result>& {
        struct Solved : SolvedStages<Fixed, Key, Result> {};
        OddsContext& context = enumeration->context();
        auto& solved = context.table<Solved>();
        const Key wanted = key();
        context.spend(work_of::a_look_up);
        const auto& known = solved.with(fixed);
        if (const auto found = known.find(wanted); found != known.end()) return found->second;
        context.keep(2 * sizeof(Key) + Merged<Result>::least_bytes);
        auto results = solve(context, [&](Dice& each) { return Rule(fixed, wanted, each, log); });
        return solved.with(fixed).try_emplace(wanted, std::move(results)).first->second;
    });
}

/// Rolls `attempt` until its optional result has a value, as for a tie that is rolled again. The
/// cycle is solved exactly, by sharing the undecided chance among the other results.
template <class Attempt>
auto roll_until_decided(Dice& dice, Attempt attempt) {
    using Result = std::invoke_result_t<Attempt, Dice&>::value_type;
    if (EnumeratedDice* enumeration = dice.enumeration()) {
        return enumeration->fork<Result>([&] {
            std::map<Result, double> chances;
            double decided = 0;
            EnumeratedDice each(enumeration->context());
            for (bool more = true; more; more = each.next_path()) {
                const auto result = attempt(each);
                if (!result) continue;
                chances[*result] += each.probability();
                decided += each.probability();
            }
            Distribution<Result> results(chances.begin(), chances.end());
            for (auto& result : results) result.second /= decided;
            return results;
        });
    }
    while (true) {
        if (const auto result = attempt(dice)) return *result;
    }
}

}  // namespace astragal
