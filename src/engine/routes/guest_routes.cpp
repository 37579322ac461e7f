#include "engine/escapes.hpp"
#include "engine/guests/offers.hpp"
#include "engine/routes/endpoints.hpp"

namespace astragal {
namespace {

const Network& network_for_guests(const RequestContext& context) {
    const Network* network = context.services.network;
    if (network == nullptr || network->is_one_device())
        throw Rejection(HttpStatus::conflict, "a guest can join only through astragal serve");
    return *network;
}

protocol::ClubLink show_club_link(const RequestContext& context) {
    const Network& network = network_for_guests(context);
    const std::optional<std::string> token = context.services.guests.club_token();
    if (!token) return {};
    return {network.invitation("/guest/" + *token)};
}

protocol::ClubLink make_club_link(const RequestContext& context) {
    network_for_guests(context);
    context.services.guests.open_club();
    return show_club_link(context);
}

protocol::ClubLink withdraw_club_link(const RequestContext& context) {
    context.services.guests.close_club();
    return {};
}

/// A page asks this to find out whether its link still works.
void greet_guest(const RequestContext& context, const EndpointAt<&Api::guest>& endpoint) {
    const bool is_member = context.services.guests.is_club_token(context.request->bearer);
    context.respond(response_of(endpoint, {.has_game = context.is_guest && !is_member}));
}

protocol::OfferReceipt receive_offer(const RequestContext& context,
                                     const protocol::NewOffer& form) {
    Services& services = context.services;
    const OfferedArmy offer = offered_army(form);
    services.guests.admit_offer(services.scheduler.executor().now());
    try {
        return {services.library.receive(offer)};
    } catch (const Rejection&) {
        throw;
    } catch (const std::bad_alloc&) {
        throw;
    } catch (const std::exception&) {
        // The Store's own words name the host's folder, and may name another guest's offer.
        throw Rejection(HttpStatus::unavailable,
                        "the host's computer could not keep the offer; its disk may be full");
    }
}

protocol::LibraryFile accept_offer(const RequestContext& context, const protocol::SeenOffer& seen) {
    if (seen.version.empty()) refuse("version: it is blank");
    return context.services.library.take_offer(unescaped(context.parameters[0], '%'), seen.version);
}

}  // namespace

std::span<const Route> guest_routes() {
    using enum Route::Access;
    static constexpr std::array routes{
        route<&Api::club_link, on_queue<Queue::general, show_club_link>>(host),
        route<&Api::make_club_link, on_queue<Queue::general, make_club_link>>(host),
        route<&Api::withdraw_club_link, on_queue<Queue::general, withdraw_club_link>>(host),
        route<&Api::guest, greet_guest>(guest),
        route<&Api::offer_army, on_queue<Queue::guests, receive_offer>>(guest, limits::guest_bytes),
        route<&Api::take_offer, on_queue<Queue::general, accept_offer>>(host),
    };
    return routes;
}

}  // namespace astragal
