#include "armies/battlescribe/modifiers.hpp"

#include <fmt/format.h>

#include "base/error.hpp"
#include "base/numbers.hpp"
#include "base/text.hpp"

namespace astragal::battlescribe {
namespace {

bool has_conditions(XmlNode node) {
    const auto has = [&](const char* list, const char* tag) {
        return !node.child(list).child(tag).empty();
    };
    return has("conditions", "condition") || has("conditionGroups", "conditionGroup") ||
           has("localConditionGroups", "localConditionGroup") || has("repeats", "repeat");
}

/// New Recruit lets a modifier reach other entries, or a part of a text.
bool has_its_own_aim(XmlNode modifier) {
    const std::string_view scope = value_at(modifier, "scope");
    return !value_at(modifier, "affects").empty() || !value_at(modifier, "position").empty() ||
           (!scope.empty() && scope != "self");
}

void gather(XmlNode holder, bool is_certain, std::vector<Modifier>& modifiers) {
    for (const XmlNode each : holder.child("modifiers").children("modifier"))
        modifiers.push_back({each, is_certain && !has_conditions(each) && !has_its_own_aim(each)});
    for (const XmlNode group : holder.child("modifierGroups").children("modifierGroup"))
        gather(group, is_certain && !has_conditions(group), modifiers);
}

/// A save keeps its plus, and a dash is 0.
std::optional<std::string> sum_of(std::string_view value, std::string_view step, int sign) {
    const bool is_a_save = value.ends_with('+');
    if (is_a_save) value.remove_suffix(1);
    try {
        const Decimal base = value.empty() || value == "-" ? Decimal{} : parse_decimal(value);
        const Decimal sum{base.scaled + (sign * parse_decimal(trimmed(step)).scaled)};
        return sum.text() + (is_a_save ? "+" : "");
    } catch (const InputError&) {
        return std::nullopt;
    }
}

}  // namespace

std::optional<std::string> Modifier::applied_to(const std::string& value, const char* joint) const {
    constexpr std::size_t longest = 10'000;
    const std::string_view given = value_at(node, "value");
    const std::string_view between = value.empty() ? "" : node.attribute("join").as_string(joint);
    if (value.size() + between.size() + given.size() > longest) return std::nullopt;
    if (type() == "set") return std::string(given);
    if (type() == "append") return fmt::format("{}{}{}", value, between, given);
    if (type() == "prepend") return fmt::format("{}{}{}", given, between, value);
    if (type() == "increment") return sum_of(value, given, 1);
    if (type() == "decrement") return sum_of(value, given, -1);
    return std::nullopt;
}

std::vector<Modifier> modifiers_of(XmlNode target, XmlNode link) {
    std::vector<Modifier> modifiers;
    gather(target, true, modifiers);
    if (link != target) gather(link, true, modifiers);
    return modifiers;
}

}  // namespace astragal::battlescribe
