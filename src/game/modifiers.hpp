#pragma once

#include <string>

#include <boost/container/static_vector.hpp>

#include "base/ids.hpp"
#include "base/small_list.hpp"
#include "base/text.hpp"

namespace astragal {

/// Room for a roll's own modifiers, and for every special rule of two units.
inline constexpr std::size_t most_modifiers = 64;

/// Rules, each once.
template <std::size_t Capacity>
class RuleList : public SmallList<RuleId, Capacity> {
public:
    using SmallList<RuleId, Capacity>::SmallList;

    constexpr RuleList& add(RuleId rule) {
        if (!this->contains(rule)) this->push_back(rule);
        return *this;
    }
    constexpr RuleList& add_if(bool applies, RuleId rule) { return applies ? add(rule) : *this; }
    template <std::size_t Other>
    constexpr RuleList& add(const RuleList<Other>& others) {
        for (const RuleId rule : others) add(rule);
        return *this;
    }
};

/// Those that a rule names for one event.
using RuleIds = RuleList<16>;
/// Those, with the rules of its modifiers.
using CitedRules = RuleList<16 + most_modifiers>;

struct Modifier {
    const char* why = "";  ///< A literal, or text that outlasts the roll.
    int value = 0;
    RuleId rule;

    bool operator==(const Modifier&) const = default;
};

/// The total that a rule applies and the list that explains it are one thing, so they cannot
/// differ.
class Modifiers : public boost::container::static_vector<Modifier, most_modifiers> {
public:
    // Not defaulted, since `Modifiers{}` would then fill all its room with zeros.
    Modifiers() {}  // NOLINT(modernize-use-equals-default)

    void add_if(bool applies, Modifier modifier) {
        if (applies && modifier.value != 0) push_back(modifier);
    }

    [[nodiscard]] int total() const {
        int sum = 0;
        for (const Modifier& modifier : *this) sum += modifier.value;
        return sum;
    }
};

/// Formats as "wild fighters, tough fighters", and only when the text is wanted.
struct ReasonsFor {
    const Modifiers& modifiers;

    [[nodiscard]] std::string text() const;
};

}  // namespace astragal

template <>
struct fmt::formatter<astragal::ReasonsFor> : astragal::TextFormatter<astragal::ReasonsFor> {};
