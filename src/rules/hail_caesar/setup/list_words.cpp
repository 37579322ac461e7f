#include <fmt/format.h>
#include <fmt/ranges.h>

#include "base/names.hpp"
#include "game/listed_rules.hpp"
#include "rules/hail_caesar/setup/rule_words.hpp"
#include "rules/hail_caesar/setup/setup.hpp"

namespace astragal::hail_caesar {
namespace {

/// What a list calls a unit, to be searched word by word.
class Wording {
public:
    explicit Wording(std::string_view text) {
        const std::string plain = canonical(text);
        words_ = fmt::format("-{}-", fmt::join(split(plain, "-,./()&+:;\n"), "-"));
    }

    /// Whether it has any of these words, which spaces divide, or a plural of one.
    [[nodiscard]] bool says(std::string_view choices) const {
        return std::ranges::any_of(split(choices), [&](std::string_view word) {
            return has(fmt::format("-{}-", word)) || has(fmt::format("-{}s-", word));
        });
    }

private:
    [[nodiscard]] bool has(const std::string& text) const {
        return words_.find(text) != std::string::npos;
    }

    std::string words_;
};

constexpr std::string_view horse_words = "cavalry cav horse horsemen camel mounted rider equites";
constexpr std::string_view foot_words = "infantry inf foot";
constexpr std::string_view bow_words = "bow bowmen archer";
constexpr std::string_view crossbow_words = "crossbow crossbowmen";
constexpr std::string_view sling_words = "sling slinger staffsling";

constexpr std::array weapon_words{
    std::pair{"pilum", "pila pilum"},      std::pair{"kontos", "kontos kontoi"},
    std::pair{"long-spear", "long-spear"}, std::pair{"pike", "pike pikemen"},
    std::pair{"lance", "lance lancer"},    std::pair{"double-handed", "double-handed two-handed"}};

/// Types that a list names with no word for their weight.
constexpr std::array type_words{
    std::pair{"hoplites", "hoplite"}, std::pair{"phalangites", "phalangite"},
    std::pair{"crossbowmen", "crossbowmen"}, std::pair{"slingers", "slinger"}};

std::optional<Missile> missile_named_by(const Wording& words) {
    if (words.says(bow_words)) return Missile::bow;
    if (words.says(crossbow_words)) return Missile::crossbow;
    return words.says(sling_words) ? std::optional(Missile::sling) : std::nullopt;
}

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

std::optional<std::string> type_named_by(const Wording& name) {
    const std::string weight = weight_named_by(name);
    if (name.says("artillery ballista ballistae scorpion onager catapult bolt-thrower"))
        return (weight.empty() ? "light" : weight) + "-artillery";
    if (name.says("elephant")) return "elephants";
    if (name.says("chariot")) return "light-chariots";
    if (name.says("cataphract") && !name.says(foot_words)) return "cataphracts";

    if (weight.empty() && name.says("camel camelry")) return "camels";
    if (name.says(horse_words) && !name.says(foot_words)) {
        if (!is_formed(weight) && name.says("archer")) return "horse-archers";
        return weight.empty() ? std::nullopt : std::optional(weight + "-cavalry");
    }
    return foot_named_by(name, weight);
}

class ListReading {
public:
    ListReading(Tree& unit, std::string_view description, const RuleData& rules)
        : unit_(&unit),
          rules_(&rules),
          name_(fmt::format("{} {}", text_of("troop"), text_of("name"))),
          all_(what_is_given(
              fmt::format("{}\n{}\n{}", text_of("troop"), text_of("name"), description))) {}

    Notes read() {
        const bool is_typed = names_a_type();
        if (!is_typed) infer_type();
        infer_size(is_typed);
        const std::optional<Tree> listed = unit_->take("rules");
        if (listed) take_up(*listed);
        infer_missile();
        settle_specials(is_typed, listed.has_value());
        if (const Tree* save = unit_->find("save"))
            unit_->set("save", {Codec<Save>::read(*save).text()});
        return notes_;
    }

    void take_up_unenforced() {
        const Tree* listed = unit_->find("rules");
        const SpecialSet held = listed != nullptr
                                    ? rules_->specials.set_of(from_tree<std::vector<Word>>(*listed))
                                    : type().rules;
        specials_ = held;
        if (const std::optional<Tree> unenforced = unit_->take("unenforced")) take_up(*unenforced);
        if (specials_ != held) unit_->set("rules", to_tree(rules_->specials.keys_in(specials_)));
    }

private:
    [[nodiscard]] const Profile& type() const {
        return rules_->troops[choose_name("troop type", text_of("troop"), names_in(rules_->troops))]
            .second;
    }

    [[nodiscard]] ShortDice short_dice() const {
        if (const Tree* given = unit_->find("short-range"))
            return from_tree<ShortDice>(*given, "short-range");
        const Tree* size = unit_->find("size");
        return resized(type(), size != nullptr ? from_tree<Size>(*size) : type().size, *rules_)
            .short_range;
    }

    [[nodiscard]] std::string text_of(std::string_view key) const {
        const Tree* value = unit_->find(key);
        return value == nullptr ? "" : value->text();
    }

    [[nodiscard]] std::optional<int> number(std::string_view key) const {
        const Tree* value = unit_->find(key);
        if (value == nullptr) return std::nullopt;
        return refused_at(key, [&] { return Codec<int>::read(*value); });
    }

    /// A row with no numbers may name its type in either column.
    bool names_a_type() {
        const std::string given = unit_->find("troop") != nullptr ? text_of("troop")
                                  : number("clash")               ? ""
                                                                  : text_of("name");
        return std::ranges::any_of(rules_->troops, [&](const auto& troop) {
            if (!same_name(given, troop.first) && !same_name(given, troop.second.name))
                return false;
            unit_->set("troop", {troop.first});
            return true;
        });
    }

    void infer_type() {
        const std::string given = text_of("troop");
        auto type = type_named_by(Wording(given));
        if (!type && (given.empty() || number("clash"))) type = type_named_by(name_);
        if (!type && given.empty()) type = type_named_by(all_);
        if (type) {
            notes_.push_back(fmt::format("{} makes it {}.",
                                         given.empty() ? "Its name" : in_quotes(given), *type));
        } else if (number("clash")) {
            type = nearest_type();
            notes_.push_back(fmt::format("Its numbers are nearest to those of {}.", *type));
        } else if (given.empty()) {
            refuse("it needs its numbers, or a troop type: one of {}",
                   fmt::join(names_in(rules_->troops), ", "));
        } else {
            throw InputError(unknown_name("troop type", given, names_in(rules_->troops)));
        }
        unit_->set("troop", {*type});
    }

    /// Among plain foot, or plain horse if anything says that it rides.
    [[nodiscard]] std::string nearest_type() const {
        const bool rides = all_.says(horse_words) && !all_.says(foot_words);
        const auto distance = [&](const auto& troop) {
            const Profile type = resized(troop.second, size_by_stamina(troop.second), *rules_);
            const auto off = [&](std::string_view key, int value) {
                return std::abs(number(key).value_or(value) - value);
            };
            const Tree* save = unit_->find("save");
            const int needs = save != nullptr ? Codec<Save>::read(*save).needs : type.save.needs;
            // A split short value goes with a weapon, which numbers alone do not show.
            const bool is_odd = type.short_range.support != type.short_range.shooting ||
                                type.traits.has(Trait::chariots) ||
                                type.traits.has(Trait::elephants) ||
                                type.traits.has(Trait::camels) || type.is_artillery();
            return std::pair(is_odd || type.is_mounted() != rides,
                             off("clash", type.clash) + off("sustained", type.sustained) +
                                 off("long-range", type.long_range) + off("stamina", type.stamina) +
                                 std::abs(needs - type.save.needs));
        };
        return std::ranges::min_element(rules_->troops, {}, distance)->first;
    }

    [[nodiscard]] Size size_by_stamina(const Profile& type) const {
        const int stamina = number("stamina").value_or(type.stamina);
        return std::ranges::min(every<Size>, {}, [&](Size each) {
            return std::pair(std::abs(resized(type, each, *rules_).stamina - stamina),
                             each != type.size);
        });
    }

    /// A row that names its type gives only what differs, so its stamina says nothing of its size.
    void infer_size(bool is_typed) {
        const Profile& type = this->type();
        if (unit_->find("size") != nullptr || type.is_artillery()) return;
        std::optional<Size> size;
        const char* why = "name";
        if (name_.says("small sml tiny")) size = Size::small;
        if (name_.says("large lrg")) size = Size::large;
        if (!size || (number("stamina") && size != size_by_stamina(type))) {
            if (is_typed) return;
            why = "stamina";
            size = size_by_stamina(type);
        }
        if (size == type.size) return;
        unit_->set("size", to_tree(*size));
        notes_.push_back(fmt::format("Its {} makes it a {} unit.", why, name_of(*size)));
    }

    /// Gives whether it also got dice at long range, having had none.
    bool arm_with(Missile missile) {
        if (missile != type().missile) unit_->set("missile", to_tree(missile));
        if (number("long-range") || type().long_range > 0) return false;
        unit_->set("long-range", to_tree(short_dice().shooting));
        return true;
    }

    void infer_missile() {
        const auto dice = number("long-range");
        if (dice == 0 || unit_->find("missile") != nullptr || type().is_artillery() || is_armed_)
            return;
        std::optional<Missile> missile = missile_named_by(name_);
        if (!missile) missile = missile_named_by(all_);
        if (!missile && dice && type().missile == Missile::none) missile = Missile::bow;
        // "Archers" says nothing against a type that shoots otherwise.
        if (!missile || missile == type().missile ||
            (missile == Missile::bow && type().missile == Missile::crossbow))
            return;
        notes_.push_back(
            arm_with(*missile)
                ? fmt::format("Its name gives it {}s, with as many dice at long range as at short.",
                              name_of(*missile))
                : fmt::format("It shoots at long range, so it has {}s.", name_of(*missile)));
    }

    /// An army's file from before split values has "Short range 0 when shooting".
    bool take_up_shooting_dice(std::string_view phrase) {
        const auto words = split(phrase);
        if (words.size() != 5 || !phrase.starts_with("Short range ") ||
            !phrase.ends_with(" when shooting"))
            return false;
        unit_->set("short-range", {fmt::format("{}/{}", short_dice().support, words[2])});
        return true;
    }

    /// False if the unit has another already, or is an engine.
    bool take_up_missile(Missile missile) {
        const Tree* own = unit_->find("missile");
        if (own != nullptr ? from_tree<Missile>(*own, "missile") != missile
                           : is_armed_ || type().is_artillery())
            return false;
        is_armed_ = true;
        if (arm_with(missile)) {
            notes_.push_back(fmt::format("Its {}s have as many dice at long range as at short.",
                                         name_of(missile)));
        }
        return true;
    }

    /// Gives the unit each rule or weapon of a list, and sets aside those that are not known.
    void take_up(const Tree& listed) {
        for (const std::string& name : from_tree<std::vector<std::string>>(listed)) {
            if (same_name(name, "none") || take_up_shooting_dice(name)) continue;
            const std::optional<NamedRules> named = rules_named(name, *rules_);
            if (!named || (named->missile && !take_up_missile(*named->missile))) {
                set_aside(*unit_, name);
                continue;
            }
            for (const std::string& special : named->specials) {
                specials_.add(rules_->specials.set_of(special));
                if (name.find_first_of("(+") != std::string::npos)
                    notes_.push_back(fmt::format("{} is read as {}.", name, special));
            }
        }
    }

    void give_by_name(std::string_view special) {
        const SpecialSet given = rules_->specials.set_of(special);
        if (specials_.has_any(given)) return;
        specials_.add(given);
        notes_.push_back(fmt::format("Its name gives it {}.", special));
    }

    /// Few of the lists' warbands are wild fighters, so a type that was guessed brings no rules.
    void settle_specials(bool is_typed, bool are_listed) {
        const Profile& type = this->type();
        const Specials& known = rules_->specials;
        if (is_typed && !are_listed) specials_ = type.rules;
        for (const auto& [weapon, words] : weapon_words) {
            if (all_.says(words)) give_by_name(weapon);
        }
        if (type.traits.has(Trait::elephants)) give_by_name("elephant");
        for (const std::string& special : known.keys_in(type.rules)) {
            if (specials_.has_any(known.set_of(special))) continue;
            if (is_typed) {
                notes_.push_back(fmt::format(
                    "Its own special rules replace its type's, so it lacks {}.", special));
            } else if (!are_listed) {
                notes_.push_back(
                    fmt::format("Its type is a guess, so it is not given {}.", special));
            }
        }
        if (specials_ != type.rules) unit_->set("rules", to_tree(known.keys_in(specials_)));
    }

    Tree* unit_;
    const RuleData* rules_;
    Wording name_;
    Wording all_;  ///< With its description.
    SpecialSet specials_;
    bool is_armed_ = false;  ///< Its special rules have named its missile.
    Notes notes_;
};

}  // namespace

Notes read_list_words(Tree& unit, std::string_view description, const RuleData& rules) {
    return ListReading(unit, description, rules).read();
}

void take_up_list_words(Tree& unit, const RuleData& rules) {
    ListReading(unit, "", rules).take_up_unenforced();
}

}  // namespace astragal::hail_caesar
