#pragma once

#include "game/audience.hpp"
#include "game/fact_list.hpp"
#include "game/game.hpp"

// What a real table has under any rules: the umpire's commands, and how the log tells of them.

namespace astragal {

/// The units that the umpire has picked.
using Picked = std::span<const UnitId>;

/// The words of a command. A value with spaces is in quotes, as in reason="deep mud", and a
/// backslash there keeps the next character.
std::vector<std::string> words_of_command(std::string_view text);

/// A command of the umpire's.
struct Ruling {
    std::size_t duty = 0;
    std::vector<UnitId> units{};
    std::vector<std::string> words{};

    static Ruling read(std::size_t duty, std::span<const std::string> words, std::size_t units,
                       const UnitNames& names);
    /// Where the form has a handle, as in `with=R2` or `R1.uphill`, puts it in place of a name.
    void use_handles(std::span<const Parameter> form, const UnitNames& names);
    [[nodiscard]] std::string spell(std::string_view verb, const UnitNames& names) const;
};

/// Who has won, as an umpire gives it.
enum class Victor : std::uint8_t { first, second, none };
BOOST_DESCRIBE_ENUM(Victor, first, second, none)

Victor victor_of(std::optional<Side> winner);
std::optional<Side> side_of(Victor victor);

/// Does nothing if `caution` is empty.
void note_overruling(std::string_view caution, Log& log);
/// Refuses if there are no changes.
void note_correction(std::span<const StatedFact> changes, std::string_view subject, Log& log);

/// Those that the phase should not end without, as one line. Empty if there are none.
std::string owed_in(std::span<const Due> dues);
/// Warns of each army that will be beaten when the turn ends.
void add_breaking_points(std::vector<Due>& dues, const Scenario& scenario, const Picture& picture);

std::string umpire_question(const Progress& progress);
Usage umpire_usage(std::string verb, std::size_t units, std::string title);

}  // namespace astragal
