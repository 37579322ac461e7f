#pragma once

#include "game/audience.hpp"
#include "game/fact_list.hpp"
#include "game/game.hpp"

// What a rule set writes so that it can be umpired on a real table.

namespace astragal {

/// The units that the umpire has picked.
using Picked = std::span<const UnitId>;

/// What he may tick or fill in for them, with the present values as defaults. Nothing if the duty
/// is of no use for them.
using Questions = std::optional<std::vector<Parameter>>;

/// His units and his checked answers.
class Particulars : public Arguments {
public:
    Particulars(Picked units, std::span<const Parameter> parameters,
                std::span<const std::string> words)
        : Arguments(parameters, words), units_(units), parameters_(parameters) {}

    [[nodiscard]] Picked units() const { return units_; }
    [[nodiscard]] UnitId unit() const { return units_.front(); }
    [[nodiscard]] UnitId target() const { return units_.back(); }

    /// False also for a flag that was not offered.
    [[nodiscard]] bool is_ticked(const std::string& name) const { return has(name) && flag(name); }
    /// The answer to a `unit_list`, or none if that was not offered.
    [[nodiscard]] std::vector<UnitId> units_in(const std::string& name,
                                               const UnitNames& names) const;

    /// Tells the log how the answers differ from the present values. Refuses if they do not.
    void note_correction(std::string_view subject, Log& log) const;

private:
    Picked units_;
    std::span<const Parameter> parameters_;
};

/// One kind of thing that an umpire does.
template <class Scoresheet>
struct Duty {
    const char* name;
    const char* title;
    std::size_t units;
    /// Refuses, with the reason, units that the rules bar from it.
    Questions (*form)(const Scoresheet&, Picked);
    void (*settle)(Scoresheet&, const Particulars&, Dice&, Log&);
    std::vector<Forecast> (*forecast)(const Scoresheet&, const Particulars&) = nullptr;
    Secrecy (*secrecy)(const Scoresheet&, Picked) = nullptr;
    /// What he would overrule by doing it now. Empty if nothing.
    std::string (*caution)(const Scoresheet&, Picked) = nullptr;
    const char* also = nullptr;  ///< Another verb for it.
};

/// A parameter that takes up to `most` of some units.
Parameter unit_list(std::string name, std::string help, std::span<const UnitId> candidates,
                    std::span<const UnitId> chosen, std::size_t most, const UnitNames& names);

/// A command of the umpire's.
struct Ruling {
    std::size_t duty = 0;
    std::vector<UnitId> units{};
    std::vector<std::string> words{};

    static Ruling read(std::size_t duty, std::span<const std::string_view> words, std::size_t units,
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
