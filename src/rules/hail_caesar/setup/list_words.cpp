#include <fmt/format.h>
#include <fmt/ranges.h>

#include "base/names.hpp"
#include "game/listed_types.hpp"
#include "game/wording.hpp"
#include "rules/hail_caesar/setup/rule_words.hpp"
#include "rules/hail_caesar/setup/setup.hpp"
#include "rules/hail_caesar/setup/type_words.hpp"

namespace astragal::hail_caesar {
namespace {

constexpr std::array weapon_words{
    std::pair{"pilum", "pila pilum"},      std::pair{"kontos", "kontos kontoi"},
    std::pair{"long-spear", "long-spear"}, std::pair{"pike", "pike pikemen"},
    std::pair{"lance", "lance lancer"},    std::pair{"double-handed", "double-handed two-handed"}};

/// A dash, or "None", in place of a list of rules.
bool says_none(const Tree& listed) {
    const auto names = from_tree<std::vector<std::string>>(listed);
    return names.empty() || find_name("none", names);
}

class ListReading {
public:
    ListReading(Tree& unit, std::string_view description, const RuleData& rules)
        : unit_(&unit),
          rules_(&rules),
          name_(fmt::format("{}\n{}", text_of("troop"), text_of("name"))),
          all_(fmt::format("{}\n{}\n{}", text_of("troop"), text_of("name"), description)) {}

    Notes read() {
        if (is_one_of(canonical(text_of("size")), "std std. normal regular medium"))
            unit_->set("size", to_tree(Size::standard));
        const bool is_typed = names_a_type();
        if (!is_typed) infer_type();
        infer_size(is_typed);
        std::optional<Tree> listed = unit_->take("rules");
        const bool is_listed_as_none = listed && says_none(*listed);
        if (listed) {
            take_denials(*listed);
            take_up(*listed);
        }
        infer_missile();
        settle_specials(is_typed, listed.has_value(), is_listed_as_none);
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
    [[nodiscard]] const Profile& type() const { return type_called(text_of("troop")); }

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
        const auto& troops = rules_->troops;
        // A club's `hoplite` is its own type, and not the singular of ours.
        auto named = std::ranges::find_if(
            troops, [&](const auto& troop) { return same_name(given, troop.first); });
        if (named == troops.end()) {
            named = std::ranges::find_if(troops, [&](const auto& troop) {
                return is_name_of_type(given, troop.first, troop.second.name);
            });
        }
        if (named != troops.end()) unit_->set("troop", {named->first});
        return named != troops.end();
    }

    void infer_type() {
        const std::string given = text_of("troop");
        auto type = type_named_by(Wording(given));
        if (!type && (given.empty() || number("clash")))
            type = type_named_by(Wording(text_of("name")));
        if (!type && given.empty()) type = type_named_by(all_);
        if (type && is_belied_by_numbers(*type)) {
            notes_.push_back(fmt::format("Its numbers are nearest to those of {}, and far from {}.",
                                         nearest_type(), *type));
            type = nearest_type();
        } else if (type) {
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

    [[nodiscard]] const Profile& type_called(const std::string& key) const {
        return rules_->troops[choose_name("troop type", key, names_in(rules_->troops))].second;
    }

    /// How far the list's numbers are from a type's, at the size that suits its stamina.
    [[nodiscard]] int distance_from(const Profile& usual) const {
        const Profile type = resized(usual, size_by_stamina(usual), *rules_);
        const auto off = [&](std::string_view key, int value) {
            return std::abs(number(key).value_or(value) - value);
        };
        const Tree* save = unit_->find("save");
        const int needs = save != nullptr ? Codec<Save>::read(*save).needs : type.save.needs;
        return off("clash", type.clash) + off("sustained", type.sustained) +
               off("long-range", type.long_range) + off("stamina", type.stamina) +
               std::abs(needs - type.save.needs);
    }

    /// The "Scorpion guard" that fights like heavy infantry is no engine, and "archers" that cannot
    /// shoot far have no bows.
    [[nodiscard]] bool is_belied_by_numbers(const std::string& key) const {
        constexpr int far = 6;
        constexpr int much_nearer = 4;
        if (!number("clash")) return false;
        const Profile& named = type_called(key);
        if (number("long-range") == 0 && named.long_range > 0) return true;
        const int distance = distance_from(named);
        return distance >= far &&
               distance - distance_from(type_called(nearest_type())) >= much_nearer;
    }

    /// Among plain foot, or plain horse if anything says that it rides.
    [[nodiscard]] std::string nearest_type() const {
        const bool is_mounted = rides(all_);
        const auto distance = [&](const auto& troop) {
            const Profile& type = troop.second;
            // A split short value goes with a weapon, which numbers alone do not show.
            const bool is_odd = type.short_range.support != type.short_range.shooting ||
                                type.traits.has(Trait::chariots) ||
                                type.traits.has(Trait::elephants) ||
                                type.traits.has(Trait::camels) || type.is_artillery() ||
                                (number("long-range") == 0 && type.long_range > 0);
            return std::pair(is_odd || type.is_mounted() != is_mounted, distance_from(type));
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
        if (name_.says("small sml tiny") && !name_.says("small-shield")) size = Size::small;
        if (name_.says("large lrg") && !name_.says("large-shield")) size = Size::large;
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
        if (dice == 0 || type().is_artillery() || is_armed_) return;
        if (const Tree* own = unit_->find("missile")) {
            const auto missile = from_tree<Missile>(*own, "missile");
            if (missile != Missile::none && missile != Missile::artillery) take_up_missile(missile);
            return;
        }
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

    /// Takes from a list of rules each "No pila", and remembers what it denies.
    void take_denials(Tree& listed) {
        std::erase_if(std::get<Tree::List>(listed.value), [&](const Tree& name) {
            const auto taken = taken_away_by(name.text());
            const auto named = taken ? rules_named(*taken, *rules_) : std::nullopt;
            if (!named || named->missile || rules_named(name.text(), *rules_)) return false;
            denied_.insert(denied_.end(), named->specials.begin(), named->specials.end());
            return true;
        });
    }

    [[nodiscard]] static bool is_a_weapon(const std::string& special) {
        return std::ranges::any_of(weapon_words,
                                   [&](const auto& weapon) { return weapon.first == special; });
    }

    /// A list of the rules that it has replaces its type's. One that names only a weapon, or only
    /// what is not enforced, is no such list: a weapon then replaces only the type's weapon.
    void keep_rules_of_type(bool is_listed_as_none) {
        const std::vector<std::string> listed = rules_->specials.keys_in(specials_);
        if (is_listed_as_none || !std::ranges::all_of(listed, is_a_weapon)) return;
        const bool has_another_weapon = !listed.empty() && !specials_.has_any(type().rules);
        for (const std::string& special : rules_->specials.keys_in(type().rules)) {
            if (find_name(special, denied_) || (has_another_weapon && is_a_weapon(special)))
                continue;
            specials_.add(rules_->specials.set_of(special));
        }
    }

    /// Few of the lists' warbands are wild fighters, so a type that was guessed brings no rules.
    void settle_specials(bool is_typed, bool are_listed, bool is_listed_as_none) {
        const Profile& type = this->type();
        const Specials& known = rules_->specials;
        for (const auto& [weapon, words] : weapon_words) {
            if (name_.denies(words)) denied_.emplace_back(weapon);
        }
        if (is_typed) keep_rules_of_type(is_listed_as_none);
        for (const auto& [weapon, words] : weapon_words) {
            if (all_.says(words) && !find_name(weapon, denied_)) give_by_name(weapon);
        }
        if (type.traits.has(Trait::elephants)) give_by_name("elephant");
        for (const std::string& special : known.keys_in(type.rules)) {
            if (specials_.has_any(known.set_of(special))) continue;
            if (find_name(special, denied_)) {
                notes_.push_back(fmt::format("Its list says that it lacks {}.", special));
            } else if (is_typed) {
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
    std::vector<std::string> denied_;  ///< The special rules that its list says it lacks.
    bool is_armed_ = false;            ///< Its special rules have named its missile.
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
