#include <fmt/format.h>
#include <fmt/ranges.h>

#include "base/names.hpp"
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

/// Less what it takes away: "Replace pila with spears" leaves "with spears".
std::string what_is_given(std::string_view text) {
    const std::string plain = canonical(text);
    std::vector<std::string_view> kept;
    for (const std::string_view line : split(plain, "\n")) {
        bool is_taking = false;
        for (const std::string_view word : split(line, "-")) {
            if (word == "replace" || word == "remove" || word == "without" || word == "no")
                is_taking = true;
            if (word == "with" || word == "by") is_taking = false;
            if (!is_taking) kept.push_back(word);
        }
    }
    return fmt::to_string(fmt::join(kept, "-"));
}

constexpr std::string_view horse_words = "cavalry cav horse horsemen camel mounted rider equites";
constexpr std::string_view foot_words = "infantry inf foot";
constexpr std::string_view bow_words = "bow bowmen archer crossbow crossbowmen";
constexpr std::string_view sling_words = "sling slinger staffsling";

constexpr std::array weapon_words{
    std::pair{"pilum", "pila pilum"}, std::pair{"kontos", "kontos kontoi"},
    std::pair{"long-spear", "long-spear"}, std::pair{"pike", "pike pikemen"},
    std::pair{"lance", "lance lancer"}};

std::string weight_named_by(const Wording& name) {
    if (name.says("heavy hvy")) return "heavy";
    if (name.says("medium med")) return "medium";
    return name.says("light lt") ? "light" : "";
}

std::optional<std::string> type_named_by(const Wording& name) {
    if (name.says("artillery ballista ballistae scorpion onager catapult bolt-thrower"))
        return "light-artillery";
    if (name.says("elephant")) return "elephants";
    if (name.says("chariot")) return "light-chariots";
    if (name.says("cataphract") && !name.says(foot_words)) return "cataphracts";

    const std::string weight = weight_named_by(name);
    const bool is_formed = weight == "heavy" || weight == "medium";
    if (name.says(horse_words) && !name.says(foot_words)) {
        if (!is_formed && name.says("archer")) return "horse-archers";
        return weight.empty() ? std::nullopt : std::optional(weight + "-cavalry");
    }
    if (name.says("skirmisher skirmish")) return "skirmishers";
    if (name.says("warband")) return "warband";
    if (name.says("legionary legionaries") && (weight.empty() || weight == "heavy"))
        return "legionaries";
    if (!is_formed && name.says("archer bowmen")) return "archers";
    return weight.empty() ? std::nullopt : std::optional(weight + "-infantry");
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
        read_short_range();
        const bool is_typed = names_a_type();
        if (!is_typed) infer_type();
        const Profile& type =
            rules_->troops[choose_name("troop type", text_of("troop"), names_in(rules_->troops))]
                .second;
        infer_size(type, is_typed);
        infer_missile(type);
        read_specials(type, is_typed);
        if (const Tree* save = unit_->find("save"))
            unit_->set("save", {Codec<Save>::read(*save).text()});
        return notes_;
    }

private:
    [[nodiscard]] std::string text_of(std::string_view key) const {
        const Tree* value = unit_->find(key);
        return value == nullptr ? "" : value->text();
    }

    [[nodiscard]] std::optional<int> number(std::string_view key) const {
        const Tree* value = unit_->find(key);
        if (value == nullptr) return std::nullopt;
        return refused_at(key, [&] { return Codec<int>::read(*value); });
    }

    void set_aside(const std::string& rule) {
        if (unit_->find("unenforced") == nullptr) unit_->set("unenforced", {Tree::List{}});
        std::get<Tree::List>(unit_->find("unenforced")->value).push_back({rule, unit_->place});
    }

    /// "3/0" is three dice in support, and none for shooting.
    void read_short_range() {
        const std::string given = text_of("short-range");
        const auto halves = split(given, "/ ");
        if (given.find('/') == std::string::npos || halves.size() != 2) return;
        unit_->set("short-range", {std::string(halves.front())});
        if (halves.front() == halves.back()) return;
        notes_.push_back(
            fmt::format("Its short range of {} is read as {}.", given, halves.front()));
        set_aside(fmt::format("Short range {} when shooting", halves.back()));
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
            const bool is_odd = type.traits.has(Trait::chariots) ||
                                type.traits.has(Trait::elephants) || type.is_artillery();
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
    void infer_size(const Profile& type, bool is_typed) {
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

    void infer_missile(const Profile& type) {
        const auto dice = number("long-range");
        if (dice == 0 || unit_->find("missile") != nullptr || type.is_artillery()) return;
        const Wording& words = name_.says(sling_words) || name_.says(bow_words) ? name_ : all_;
        if (!dice && !words.says(sling_words) && !words.says(bow_words)) return;
        const Missile missile = words.says(sling_words) && !words.says(bow_words) ? Missile::sling
                                : type.missile == Missile::none                   ? Missile::bow
                                                                                  : type.missile;
        if (missile == type.missile) return;
        unit_->set("missile", to_tree(missile));
        if (dice || type.long_range > 0) {
            notes_.push_back(
                fmt::format("It shoots at long range, so it has {}s.", name_of(missile)));
            return;
        }
        const Tree* size = unit_->find("size");
        const Profile sized =
            resized(type, size != nullptr ? from_tree<Size>(*size) : type.size, *rules_);
        unit_->set("long-range",
                   to_tree(number("short-range").value_or(sized.short_range.shooting)));
        notes_.push_back(
            fmt::format("Its name gives it {}s, with as many dice at long range as at short.",
                        name_of(missile)));
    }

    /// "Pila", "Wild Fighter", "Elite 4+", "Elite (4+)"
    [[nodiscard]] std::optional<std::string> special_called(std::string_view listed) const {
        const std::string word = canonical(listed.substr(0, listed.find_first_of("(0123456789")));
        if (word == "pila") return "pilum";
        for (const std::string& key : rules_->specials.keys()) {
            if (word == key || word + 's' == key || word == key + 's') return key;
        }
        return std::nullopt;
    }

    /// Those that a phrase gives outright: "Drilled and Elite", "Extra to make unit Elite".
    [[nodiscard]] std::vector<std::string> specials_within(const std::string& phrase) const {
        const std::string given = what_is_given(phrase);
        const auto words = split(given, "-/.&+");
        const auto is_a_filler = [](std::string_view word) {
            return std::ranges::count(split("and extra to make give add upgrade the unit with"),
                                      word) > 0;
        };
        std::vector<std::string> specials;
        for (std::size_t at = 0; at < words.size(); ++at) {
            const auto pair = at + 1 < words.size()
                                  ? special_called(fmt::format("{}-{}", words[at], words[at + 1]))
                                  : std::nullopt;
            if (const auto special = pair ? pair : special_called(words[at])) {
                specials.push_back(*special);
            } else if (!is_a_filler(words[at])) {
                return {};
            }
            if (pair) ++at;
        }
        return specials;
    }

    SpecialSet listed_specials(const Tree& listed) {
        SpecialSet specials;
        for (const Tree& item : std::get<Tree::List>(listed.value)) {
            const std::string name = item.text();
            const auto alone = special_called(name);
            const auto named = alone && name.find('/') == std::string::npos ? std::vector{*alone}
                                                                            : specials_within(name);
            if (named.empty() && !same_name(name, "none")) set_aside(name);
            for (const std::string& special : named) {
                specials.add(rules_->specials.set_of(special));
                if (name.find_first_of("(+") != std::string::npos)
                    notes_.push_back(fmt::format("{} is read as {}.", name, special));
            }
        }
        return specials;
    }

    void read_specials(const Profile& type, bool is_typed) {
        const std::optional<Tree> listed = unit_->take("rules");
        SpecialSet specials = listed ? listed_specials(*listed) : type.rules;
        for (const auto& [weapon, words] : weapon_words) {
            const SpecialSet given = rules_->specials.set_of(weapon);
            if (specials.has_any(given) || !all_.says(words)) continue;
            specials.add(given);
            notes_.push_back(fmt::format("Its name gives it {}.", weapon));
        }
        for (const std::string& special : rules_->specials.keys_in(type.rules)) {
            if (is_typed && !specials.has_any(rules_->specials.set_of(special))) {
                notes_.push_back(fmt::format(
                    "Its own special rules replace its type's, so it lacks {}.", special));
            } else if (!is_typed && !listed) {
                notes_.push_back(fmt::format("Its type gives it {}.", special));
            }
        }
        if (specials != type.rules)
            unit_->set("rules", to_tree(rules_->specials.keys_in(specials)));
    }

    Tree* unit_;
    const RuleData* rules_;
    Wording name_;
    Wording all_;  ///< With its description.
    Notes notes_;
};

}  // namespace

Notes read_list_words(Tree& unit, std::string_view description, const RuleData& rules) {
    return ListReading(unit, description, rules).read();
}

}  // namespace astragal::hail_caesar
