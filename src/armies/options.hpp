#pragma once

#include "game/quartermaster.hpp"

// What may be bought for a unit. In an army's file a unit's own keys are its base, and the options
// that it has taken are laid over those.

namespace astragal {

inline constexpr std::size_t most_options = 200;  ///< Of one unit.

/// The keys of a unit that only an army's file has.
inline constexpr std::array listing_keys{"listed-as", "least", "most", "options"};

struct UnitOption {
    std::string name;
    /// Extra. With none, the formula prices the difference that it makes.
    std::optional<Bounded<-1'000'000, 1'000'000>> points;
    std::vector<Word> rules;    ///< Special rules that it adds.
    std::vector<Word> without;  ///< Those that it takes away.
    std::vector<std::string> unenforced;
    std::optional<std::string> one_of;
    std::optional<bool> taken;
    Tree values{};  ///< Keys of the unit that it sets.
    Place place;

    [[nodiscard]] bool is_taken() const { return taken.value_or(false); }
    /// Whether a unit may have only one of the two.
    [[nodiscard]] bool is_rival_of(const UnitOption& other) const;
    /// "long range 2, missile bow, elite"
    [[nodiscard]] std::string effect() const;
};

/// Refuses any that is badly written.
std::vector<UnitOption> options_of(const Tree& listed);

/// Refuses options that name what these rules lack, whether or not they are taken.
void check_options(const Tree& base, std::span<const UnitOption> options, const Form& unit_form,
                   const Quartermaster& quartermaster);

/// A unit's entry without its `listing_keys`.
Tree base_of(Tree listed);

/// The entry of a unit that has those of `options` that are taken, with its price if the formula's
/// would not be right. Refuses a bad one.
Tree with_options(const Tree& base, std::span<const UnitOption> options,
                  const Quartermaster& quartermaster);

/// What one of them adds to the unit's price, in place of any rival. Refuses one that the unit
/// cannot take.
int price_of_option(const Tree& base, std::vector<UnitOption> options, std::size_t index,
                    const Quartermaster& quartermaster);

}  // namespace astragal
