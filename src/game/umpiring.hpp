#pragma once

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

std::string umpire_question(const Progress& progress);
Usage umpire_usage(std::string verb, std::size_t units, std::string title);

}  // namespace astragal
