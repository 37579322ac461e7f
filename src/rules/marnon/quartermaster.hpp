#pragma once

#include "game/rule_set.hpp"

namespace astragal::marnon {

std::shared_ptr<const Quartermaster> make_quartermaster();

}  // namespace astragal::marnon
