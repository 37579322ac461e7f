#pragma once

#include "engine/library/labels.hpp"
#include "protocol/guests.hpp"

// An offer is an army's file. Comments at its top say who sent it, and with which ticket.

namespace astragal {

struct OfferedArmy {
    std::string name;  ///< For the shelf: "Iceni, from Ann".
    std::string mark;  ///< The first line of its text, and of no offer with another ticket.
    std::string text;
};

/// Refuses an army that cannot be fielded, and a guest with no name.
OfferedArmy offered_army(const protocol::NewOffer& offer);

/// The text of an offer, less the line that has its ticket.
std::string without_mark(const std::string& text);

}  // namespace astragal
