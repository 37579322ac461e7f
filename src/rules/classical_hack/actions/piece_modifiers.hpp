#pragma once

#include "game/umpire_modifier.hpp"

namespace astragal::classical_hack {

/// CH-48: the umpire's modifiers for an action in which several pieces roll.
class PieceModifiers {
public:
    /// For the form to fill in.
    UmpireModifier& operator[](UnitId id) {
        const auto found = std::ranges::find(entries_, id, &Entry::first);
        return found != entries_.end() ? found->second
                                       : entries_.emplace_back(id, UmpireModifier{}).second;
    }
    [[nodiscard]] UmpireModifier of(UnitId id) const {
        const auto found = std::ranges::find(entries_, id, &Entry::first);
        return found != entries_.end() ? found->second : UmpireModifier{};
    }

private:
    using Entry = std::pair<UnitId, UmpireModifier>;

    std::vector<Entry> entries_;
};

}  // namespace astragal::classical_hack
