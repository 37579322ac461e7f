#pragma once

#include "game/rule_set.hpp"

namespace astragal::age_of_magic {

std::shared_ptr<const Quartermaster> make_quartermaster();

}  // namespace astragal::age_of_magic
