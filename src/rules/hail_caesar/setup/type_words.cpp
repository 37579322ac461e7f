#include "rules/hail_caesar/setup/type_words.hpp"

namespace astragal::hail_caesar {
namespace {

constexpr std::string_view horse_words = "cavalry cav horse horsemen camel mounted rider equites";
constexpr std::string_view foot_words = "infantry inf foot dismounted unmounted";

/// Types that a list names with no word for their weight.
constexpr std::array type_words{
    std::pair{"hoplites", "hoplite"}, std::pair{"phalangites", "phalangite"},
    std::pair{"crossbowmen", "crossbowmen"}, std::pair{"slingers", "slinger"}};

std::string weight_named_by(const Wording& name) {
    if (name.says("heavy hvy")) return "heavy";
    if (name.says("medium med")) return "medium";
    return name.says("light lt") ? "light" : "";
}

bool is_formed(const std::string& weight) {
    return weight == "heavy" || weight == "medium";
}

std::optional<std::string> foot_named_by(const Wording& name, const std::string& weight) {
    if (name.says("skirmisher skirmish")) return "skirmishers";
    if (name.says("warband")) return "warband";
    if (name.says("legionary legionaries") && (weight.empty() || weight == "heavy"))
        return "legionaries";
    if (!is_formed(weight) && name.says("archer bowmen")) return "archers";
    if (!weight.empty()) return weight + "-infantry";
    for (const auto& [type, words] : type_words) {
        if (name.says(words)) return type;
    }
    return std::nullopt;
}

std::optional<std::string> type_among(const Wording& name, const std::string& weight) {
    if (name.says(foot_words) && !name.says("artillery")) return foot_named_by(name, weight);
    if (name.says("artillery ballista ballistae scorpion onager catapult bolt-thrower"))
        return (weight.empty() ? "light" : weight) + "-artillery";
    if (name.says("elephant")) return "elephants";
    if (name.says("chariot")) return "light-chariots";
    if (name.says("cataphract")) return "cataphracts";

    if (weight.empty() && name.says("camel camelry")) return "camels";
    if (name.says(horse_words)) {
        if (!is_formed(weight) && name.says("archer")) return "horse-archers";
        return weight.empty() ? std::nullopt : std::optional(weight + "-cavalry");
    }
    return foot_named_by(name, weight);
}

bool names_an_arm(const Wording& words) {
    return words.says(horse_words) || words.says(foot_words);
}

}  // namespace

std::optional<std::string> type_named_by(const Wording& name) {
    const Wording head = name.head();
    if (auto type = type_among(head, weight_named_by(head)); type || names_an_arm(head))
        return type;
    // The weight in "Spearmen with heavy shields" is not theirs.
    const bool has_a_weight = names_an_arm(name) || name.says("artillery");
    return type_among(name, has_a_weight ? weight_named_by(name) : "");
}

std::optional<Missile> missile_named_by(const Wording& words) {
    if (words.says("bow bowmen archer")) return Missile::bow;
    if (words.says("crossbow crossbowmen")) return Missile::crossbow;
    return words.says("sling slinger staffsling") ? std::optional(Missile::sling) : std::nullopt;
}

bool rides(const Wording& words) {
    const Wording head = words.head();
    const Wording& telling = names_an_arm(head) ? head : words;
    return telling.says(horse_words) && !telling.says(foot_words);
}

}  // namespace astragal::hail_caesar
