#pragma once

#include <optional>

#include "geometry/inches.hpp"

namespace astragal {

/// How to type one kind of command.
struct Usage {
    std::string verb;
    std::string arguments;
    std::string help;
};

/// Something that one unit may do now.
struct Option {
    std::string unit;
    std::string verb;
    std::optional<Inches> reach{};
    std::vector<std::string> targets{};
};

/// What a side must decide, and what is legal. Movement is continuous, so this describes the
/// choices; Game::choices lists some.
struct Prompt {
    std::string question;
    std::vector<Usage> usages;
    std::vector<Option> options;
};

}  // namespace astragal
