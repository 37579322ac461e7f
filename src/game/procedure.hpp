#pragma once

#include <functional>
#include <memory>

#include "game/log.hpp"
#include "game/parameter.hpp"

namespace astragal {

struct Outcome {
    std::string name;
    ValueKind kind = ValueKind::number;
    std::vector<std::string> choices{};
    int parts = Decimal::scale;  ///< A length is held as so many parts of one, as is any fraction.
    std::string caption{};       ///< For people, where its name would mislead them.

    [[nodiscard]] const std::string& title() const { return caption.empty() ? name : caption; }
    /// "3", "true", "hold", "4.5"
    [[nodiscard]] std::string spell(int value) const;
};

/// One value for each outcome of a situation, in its order.
using Values = SmallList<int, 56>;

class Solver;

/// A procedure with its arguments settled. `run` is the rule itself: seeded or typed dice resolve
/// it, and enumerated dice give its odds.
struct Situation {
    std::vector<Outcome> outcomes;
    std::function<Values(Dice&, Log&)> run;
    /// Points out arguments that can change nothing. `run` begins with this.
    std::function<void(Log&)> note_idle = [](Log&) {};
    /// A quicker way to the same odds, for a rule with too many paths to take one at a time. It
    /// may refer to rules that only `run` keeps alive.
    std::shared_ptr<const Solver> solver{};
};

/// A number that a player chooses before he rolls, and the outcome by which to judge it.
struct Choice {
    std::string parameter;
    std::string outcome;
};

struct Procedure {
    std::string name;
    std::string summary;
    std::string example;  ///< Arguments that run.
    std::vector<Parameter> parameters;
    /// Refuses arguments that make no sense together.
    std::function<Situation(const Arguments&)> prepare;
    /// Whatever else its help should say.
    std::string notes{};
    std::vector<Choice> choices{};

    [[nodiscard]] Situation with(std::span<const std::string> words) const {
        return prepare(Arguments(parameters, words));
    }
};

}  // namespace astragal
