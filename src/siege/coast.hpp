#pragma once

#include "geometry/terrain.hpp"

namespace astragal {

/// Where land meets water. An island is dry whatever lies under it, and so is a causeway.
class Coast {
public:
    Coast(const Terrain& terrain, std::span<const Base> causeways);

    [[nodiscard]] bool is_wet(Vec point) const;
    /// Wholly afloat, or wholly ashore.
    [[nodiscard]] bool bears(const Base& base, bool floats) const;
    /// The lines that neither foot nor ship can cross.
    [[nodiscard]] std::span<const Base> shores() const { return shores_; }

private:
    void add_shores_along(Vec from, Vec to);

    std::vector<Polygon> waters_;
    std::vector<Polygon> islands_;
    std::vector<Base> shores_;
};

}  // namespace astragal
