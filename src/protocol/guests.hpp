#pragma once

#include "protocol/network.hpp"
#include "protocol/reference.hpp"

// How a club's members build armies, and offer them to the host.

namespace astragal::protocol {

/// It opens the army builder, and no game or file.
struct ClubLink {
    std::optional<Invitation> invitation;  ///< None until it is made, and once it is withdrawn.
};
BOOST_DESCRIBE_STRUCT(ClubLink, (), (invitation))

struct Guest {
    bool has_game = false;  ///< His link is to a game, and is not the club's.
};
BOOST_DESCRIBE_STRUCT(Guest, (), (has_game))

struct NewOffer {
    Entry army;        ///< An army's file, with its `rules`. It must be sound.
    std::string from;  ///< The guest's name.
    /// A secret that the guest makes up for this army. An offer replaces any that waits with the
    /// same ticket.
    std::string ticket;
};
BOOST_DESCRIBE_STRUCT(NewOffer, (), (army, from, ticket))

struct OfferReceipt {
    bool was_waiting = false;  ///< It took the place of an earlier offer.
};
BOOST_DESCRIBE_STRUCT(OfferReceipt, (), (was_waiting))

struct SeenOffer {
    std::string version;  ///< If the guest has sent another since, it is refused.
};
BOOST_DESCRIBE_STRUCT(SeenOffer, (), (version))

}  // namespace astragal::protocol
