#pragma once

#include <string_view>

#include "base/ids.hpp"
#include "base/small_list.hpp"

namespace astragal {

/// The rules behind one event, each once.
class RuleIds : public SmallList<RuleId, 16> {
public:
    using SmallList::SmallList;

    constexpr RuleIds& add(RuleId rule) {
        if (!contains(rule)) push_back(rule);
        return *this;
    }
    constexpr RuleIds& add_if(bool applies, RuleId rule) { return applies ? add(rule) : *this; }
    constexpr RuleIds& add(const RuleIds& others) {
        for (const RuleId rule : others) add(rule);
        return *this;
    }
};

struct Modifier {
    const char* why = "";  ///< A literal.
    int value = 0;
    RuleId rule;
};

/// The total that a rule applies and the list that explains it are one thing, so they cannot
/// differ.
class Modifiers : public SmallList<Modifier, 10> {
public:
    constexpr void add_if(bool applies, Modifier modifier) {
        if (applies && modifier.value != 0) push_back(modifier);
    }

    [[nodiscard]] constexpr int total() const {
        int sum = 0;
        for (const Modifier& modifier : *this) sum += modifier.value;
        return sum;
    }
};

}  // namespace astragal
