#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace astragal {

using Face = std::uint8_t;

/// Who rolls, and for what: {"Gauls", "kills"}.
struct Label {
    std::string_view who;
    std::string_view what;
    /// For a roll that goes by two names, the one under which a search shares its luck.
    std::string_view kind = what;
};

/// One handful that a rule asks for, and how it is read.
struct Roll {
    Label label;
    int count = 1;
    int sides = 6;
    int target = 0;  ///< Count the dice that score this or more; with 0, add them up.
    /// Count the sixes as well. The value is then the successes plus `count + 1` for each six.
    bool counts_sixes = false;
    bool is_mishap = false;  ///< The roller hopes not to score.

    [[nodiscard]] bool is_total() const { return target == 0; }
    [[nodiscard]] int least() const;
    [[nodiscard]] int most() const;
    [[nodiscard]] int read(std::span<const Face> faces) const;

    /// "Gauls: 8 dice, kills on 5+"
    [[nodiscard]] std::string text() const;
};

/// A Roll that outlives the rule that asked for it.
class KeptRoll {
public:
    KeptRoll() = default;
    explicit KeptRoll(const Roll& roll)
        : who_(roll.label.who), what_(roll.label.what), roll_(roll) {}

    [[nodiscard]] Roll roll() const {
        Roll labelled = roll_;
        labelled.label = {who_, what_};
        return labelled;
    }

private:
    std::string who_;
    std::string what_;
    Roll roll_;
};

/// How a roll fell. The faces are absent where a player gave only the count.
struct Handful {
    int value = 0;
    std::vector<Face> faces{};
    int sides = 6;  ///< For drawing them.

    bool operator==(const Handful&) const = default;
};

struct Hits {
    int successes;
    int sixes;
};

class EnumeratedDice;

/// The only source of chance. A rule asks for what a roll means, never for faces, so it cannot tell
/// seeded dice from a player's own or from the enumeration that gives exact odds.
class Dice {
public:
    Dice() = default;
    virtual ~Dice() = default;

    /// How many of `count` d6 score `target` or more.
    int successes(int count, int target, Label label) { return roll({label, count, 6, target}); }
    int total(int count, Label label, int sides = 6) { return roll({label, count, sides, 0}); }

    Hits successes_and_sixes(int count, int target, Label label) {
        const int value = roll({label, count, 6, target, true});
        return {value % (count + 1), value / (count + 1)};
    }

    int roll(const Roll& roll) {
        last_.faces.clear();
        last_.sides = roll.sides;
        last_.value = roll.count > 0 ? cast(roll, last_.faces) : 0;
        return last_.value;
    }

    /// The latest handful, for the explanation alone.
    [[nodiscard]] const Handful& last() const { return last_; }

    /// Not null when these dice take every outcome in turn; see stage.hpp.
    [[nodiscard]] EnumeratedDice* enumeration() const { return enumeration_; }

protected:
    explicit Dice(EnumeratedDice* self) : enumeration_(self) {}

    /// Gives the roll's value, and its faces if it has any.
    virtual int cast(const Roll& roll, std::vector<Face>& faces) = 0;

private:
    Handful last_;
    EnumeratedDice* enumeration_ = nullptr;
};

}  // namespace astragal
