#pragma once

#include "rules/classical_hack/scene.hpp"

// The business of phase C, as far as it needs no positions.

namespace astragal::classical_hack {

/// CH-24. It grows no further than `most`.
void extend_ramp(const Scene& scene, UnitId ramp, Inches most);
[[nodiscard]] bool is_unfinished_ramp(const Forces& forces, UnitId id);

/// CH-23: a tower has moved on a ramp.
void sway(const Scene& scene, UnitId tower);
/// CH-31
void sound_channel(const Scene& scene, UnitId vessel);

// CH-27, however near or far the pieces are.
Objection why_no_fill(const Forces& forces, UnitId id, UnitId ditch);
void fill(const Scene& scene, UnitId id, UnitId ditch);
Objection why_no_barricade(const Forces& forces, UnitId id);
void barricade(const Scene& scene, UnitId id);
Objection why_no_fenders(const Forces& forces, UnitId wall);
void pad(const Scene& scene, UnitId wall);

/// CH-2, CH-33
Objection why_no_attachment(const Forces& forces, UnitId commander, UnitId host);
void attach(const Scene& scene, UnitId commander, UnitId host);

}  // namespace astragal::classical_hack
