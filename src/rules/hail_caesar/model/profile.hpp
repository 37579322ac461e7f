#pragma once

#include "base/codec.hpp"
#include "base/described.hpp"
#include "geometry/inches.hpp"
#include "rules/hail_caesar/model/specials.hpp"

namespace astragal::hail_caesar {

constexpr RuleId hc(int number) {
    return {{'H', 'C'}, static_cast<std::uint8_t>(number)};
}

inline constexpr int most_dice = 40;
inline constexpr int most_stamina = 30;
using DiceCount = Bounded<0, most_dice>;
using Stamina = Bounded<1, most_stamina>;

/// The score that saves a hit. No save counts as 7, so a bonus can still bring it within reach.
struct Save {
    static constexpr int none = 7;
    int needs = none;

    [[nodiscard]] std::string text() const {
        return needs == none ? "none" : fmt::format("{}+", needs);
    }
};

/// HC-56: the short value, which may be split.
struct ShortDice {
    // The bounds of each half, which a form offers.
    static constexpr int least = 0;
    static constexpr int most = most_dice;

    int support = 0;
    int shooting = 0;

    [[nodiscard]] bool is_split() const { return support != shooting; }
    /// "3", or "3/0".
    [[nodiscard]] std::string text() const {
        return is_split() ? fmt::format("{}/{}", support, shooting) : std::to_string(support);
    }
};

/// The column of the break table that a unit uses.
enum class Arm : std::uint8_t { infantry, cavalry, skirmishers };
BOOST_DESCRIBE_ENUM(Arm, infantry, cavalry, skirmishers)

enum class Size : std::uint8_t { small, standard, large };
BOOST_DESCRIBE_ENUM(Size, small, standard, large)

/// `artillery` is light artillery.
// clang-format off
enum class Missile : std::uint8_t {
    none, sling, bow, crossbow, artillery, medium_artillery, heavy_artillery
};
// clang-format on
BOOST_DESCRIBE_ENUM(Missile, none, sling, bow, crossbow, artillery, medium_artillery,
                    heavy_artillery)

enum class Formation : std::uint8_t { line, column, open, testudo, wedge, square };
BOOST_DESCRIBE_ENUM(Formation, line, column, open, testudo, wedge, square)

/// What comes with a troop type, and no list of special rules replaces.
enum class Trait : std::uint8_t { heavy, light, chariots, elephants, cataphracts, camels };
BOOST_DESCRIBE_ENUM(Trait, heavy, light, chariots, elephants, cataphracts, camels)

/// HC-1: a troop type, or one unit's own version of it.
struct Profile {
    static constexpr bool has_defaults = true;

    std::string name;
    Arm tests_as = Arm::infantry;
    Size size = Size::standard;
    DiceCount clash;
    DiceCount sustained;
    ShortDice short_range;
    DiceCount long_range;
    Save save;
    Stamina stamina;
    SpecialSet rules;
    EnumSet<Trait> traits;
    Missile missile = Missile::none;
    Bounded<10, 500> width;  ///< Millimetres, in line.
    Bounded<10, 500> depth;
    std::string origin;    ///< For its card, where its values are not the article's.
    std::size_t type = 0;  ///< The place among the troop types of the one that it was made from.

    [[nodiscard]] bool has(Special rule) const { return rules.has(rule); }
    /// HC-7
    [[nodiscard]] bool is_shaken_by(int casualties) const { return casualties >= stamina; }
    [[nodiscard]] bool is_mounted() const { return tests_as == Arm::cavalry; }
    [[nodiscard]] bool is_cavalry() const { return is_mounted() && !traits.has(Trait::chariots); }
    [[nodiscard]] bool shoots() const { return short_range.shooting > 0 || long_range > 0; }
    [[nodiscard]] bool is_artillery() const { return missile >= Missile::artillery; }
    /// Skirmishers are infantry. Elephants and engines are not, though they test as such.
    [[nodiscard]] bool is_infantry() const {
        return !is_mounted() && !is_artillery() && !traits.has(Trait::elephants);
    }
    [[nodiscard]] bool is_heavy_infantry() const {
        return traits.has(Trait::heavy) && !is_mounted();
    }
    [[nodiscard]] Formation usual_formation() const {
        return tests_as == Arm::skirmishers ? Formation::open : Formation::line;
    }
};

}  // namespace astragal::hail_caesar

/// Reads 4, "4+", or "none" or 0 for no save.
template <>
struct astragal::Codec<astragal::hail_caesar::Save> {
    static hail_caesar::Save read(const Tree& tree) {
        std::string text(trimmed(tree.text()));
        if (text == "0" || same_name(text, "none")) return {};
        if (text.ends_with('+')) text.pop_back();
        return {refused_at("a save is 2+ to 6+, or none", [&] { return parse_int(text, 2, 6); })};
    }
};

/// Reads 3, or "3/0".
template <>
struct astragal::Codec<astragal::hail_caesar::ShortDice> {
    static hail_caesar::ShortDice read(const Tree& tree) {
        const std::string whole = tree.text();
        const std::string_view text = whole;
        const auto dice = [](std::string_view half) {
            return parse_int(trimmed(half), 0, hail_caesar::most_dice);
        };
        const std::size_t slash = text.find('/');
        if (slash == std::string_view::npos) return {dice(text), dice(text)};
        return refused_at("a split value is written as 3/0", [&] {
            return hail_caesar::ShortDice{dice(text.substr(0, slash)),
                                          dice(text.substr(slash + 1))};
        });
    }
    static Tree write(hail_caesar::ShortDice dice) {
        return dice.is_split() ? Tree{dice.text()} : Tree{std::int64_t{dice.support}};
    }
};

namespace astragal::hail_caesar {
BOOST_DESCRIBE_STRUCT(Profile, (),
                      (name, tests_as, size, clash, sustained, short_range, long_range, save,
                       stamina, traits, missile, width, depth, origin))
}  // namespace astragal::hail_caesar
