#pragma once

#include "game/prompt.hpp"
#include "rules/marnon/breaches.hpp"

// Nothing here changes what is open to view, or rolls a die, until a mine is found or fired.

namespace astragal::marnon {

using TunnelWidth = Bounded<1, 6>;

/// A tunnel that a player asks for. If one of his has its mouth there, it goes on from its head.
struct Plot {
    UnitId miners;
    Vec mouth;
    Point goal;
    std::optional<int> width;
};

/// MA-12: whatever the place.
Objection why_not_dig(const Outlook& outlook, UnitId id);
/// MA-12, MA-15. It depends on no enemy secret.
Objection why_not_plot(const Outlook& outlook, const Plot& plot);
void plot_mine(Scene& scene, const Plot& plot);
/// For the part that is still to be dug. It names the spot that would fall, or warns that none
/// would.
Forecast plot_forecast(const Outlook& outlook, const Plot& plot);

/// Takes a unit off any mine that it is digging, and puts its tools back.
void leave_mine(Scene& scene, UnitId id);

/// "8 men, 12" to dig, about 6 turns, to spot 3 of W1 (Front)"
std::string progress_text(const Siege& siege, const Mine& mine);

/// MA-16: one try by a listener who covers `place`.
void listen(Scene& scene, UnitId id, const Base& place);

/// MA-12 to MA-16: a turn underground, for both sides. Gives the spots that it brought down.
std::vector<Fallen> work_mines(Scene& scene);

}  // namespace astragal::marnon
