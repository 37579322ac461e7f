#pragma once

#include "base/enums.hpp"

namespace astragal {

/// Against the computer, two players at one screen, a friend elsewhere, a real table, or a game
/// master who runs both sides.
/// `friend` is a keyword, and names are read in any letter case.
enum class Mode : std::uint8_t { computer, shared, Friend, umpire, master };
BOOST_DESCRIBE_ENUM(Mode, computer, shared, Friend, umpire, master)

/// Whom a link acts for. An umpire or game master has `both`.
enum class Role : std::uint8_t { first, second, both, spectator };
BOOST_DESCRIBE_ENUM(Role, first, second, both, spectator)

}  // namespace astragal
