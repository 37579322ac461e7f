#pragma once

#include "engine/exchange.hpp"
#include "engine/store.hpp"

namespace astragal {

/// The files that a request may read, besides bookings and the save of its own link. The offline
/// app fetches no others, so a route that reads a file must be known here.
std::vector<std::string> files_read_by(const Request& request, const Store& store);

}  // namespace astragal
