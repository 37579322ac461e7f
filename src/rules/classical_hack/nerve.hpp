#pragma once

#include "rules/classical_hack/morale.hpp"
#include "rules/classical_hack/scene.hpp"

// CH-15, CH-16: morale tests, and what they do to the roster.

namespace astragal::classical_hack {

Spirit spirit_of(const Forces& forces, UnitId id, Surroundings around);

/// What the figures must then do.
enum class Upshot : std::uint8_t { stays, retires, routs };

/// Takes the test that a unit owes. One that routs may be out of the battle at once.
Upshot take_test(const Scene& scene, UnitId id, Surroundings around);

}  // namespace astragal::classical_hack
