#pragma once

#include "dice/random_stream.hpp"
#include "rules/marnon/drill/captain.hpp"
#include "rules/marnon/drill/tidings.hpp"

namespace astragal::marnon {

void besiege(Captain& captain, const Tidings& tidings, RandomStream& random);

}  // namespace astragal::marnon
