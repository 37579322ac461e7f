#include "game/aftermath.hpp"

namespace astragal {

Remnants Quartermaster::remnants(const Aftermath& /*battle*/) const {
    refuse("these rules give no survivors");
}

}  // namespace astragal
