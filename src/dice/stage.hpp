#pragma once

#include <cstring>
#include <type_traits>

#include <boost/unordered/unordered_flat_map.hpp>

#include "base/hash.hpp"
#include "dice/enumerated_dice.hpp"

// A stage is part of a rule that takes dice and gives a value. Real dice simply roll it. Enumerated
// dice solve it by itself, merge equal results, and fork once over those.

namespace astragal {

/// A value that is all in its bytes, so that it can be compared and hashed without being described.
template <class T>
concept Plain = std::has_unique_object_representations_v<T>;

struct ByBytes {
    using is_avalanching = void;

    template <Plain T>
    std::size_t operator()(const T& value) const {
        std::array<std::uint64_t, (sizeof(T) + 7) / 8> words{};
        std::memcpy(words.data(), &value, sizeof(T));
        Hasher hasher;
#pragma GCC unroll 8
        for (const std::uint64_t word : words) hasher.add(word);
        return static_cast<std::size_t>(hasher.value());
    }
    template <Plain T>
    bool operator()(const T& a, const T& b) const {
        return std::memcmp(&a, &b, sizeof(T)) == 0;
    }
};

/// Never iterated, so its order touches no result.
template <Plain Key, class Value>
using PlainMap = boost::unordered_flat_map<Key, Value, ByBytes, ByBytes>;

/// Builds a distribution in the order that its values are first met, merging equal ones.
template <Plain Value>
class Merged {
public:
    void add(const Value& value, double chance) {
        const auto [at, is_new] = index_.try_emplace(value, values_.size());
        if (is_new) values_.emplace_back(value, 0);
        values_[at->second].second += chance;
    }
    [[nodiscard]] const Distribution<Value>& distribution() const& { return values_; }
    [[nodiscard]] Distribution<Value> distribution() && { return std::move(values_); }

private:
    Distribution<Value> values_;
    PlainMap<Value, std::size_t> index_;
};

/// Every result of `rule`, with its chance.
template <class Rule>
auto solve(OddsContext& context, Rule rule) {
    constexpr int work_of_a_rule = 4;
    Merged<std::invoke_result_t<Rule, Dice&>> results;
    EnumeratedDice dice(context);
    for (bool more = true; more; more = dice.next_path()) {
        const auto result = rule(dice);
        results.add(result, dice.probability());
        context.spend(work_of_a_rule);
    }
    return std::move(results).distribution();
}

/// Calls `Rule(fixed, key(), dice, log)`. Enumerated dice solve it once for each key and remember.
/// `Rule` is a plain function, so nothing but the key and `fixed` can sway it, and `fixed` must
/// stay the same throughout a question.
template <auto Rule, class Fixed, class MakeKey, class Log>
auto stage(const Fixed& fixed, MakeKey key, Dice& dice, Log& log) {
    using Key = std::invoke_result_t<MakeKey>;
    using Result = decltype(Rule(fixed, key(), dice, log));
    EnumeratedDice* enumeration = dice.enumeration();
    if (enumeration == nullptr) return Rule(fixed, key(), dice, log);

    return enumeration->fork<Result>([&]() -> const Distribution<Result>& {
        struct Solved : PlainMap<Key, std::shared_ptr<const Distribution<Result>>> {};
        OddsContext& context = enumeration->context();
        auto& solved = context.table<Solved>();
        const Key wanted = key();
        if (const auto found = solved.find(wanted); found != solved.end()) return *found->second;
        auto results = solve(context, [&](Dice& each) { return Rule(fixed, wanted, each, log); });
        return *(solved[wanted] = std::make_shared<const Distribution<Result>>(std::move(results)));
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
