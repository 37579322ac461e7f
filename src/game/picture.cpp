#include "game/picture.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace astragal {

std::string RosterEntry::state(const UnitNames& names) const {
    std::vector<std::string> notes;
    notes.reserve(remarks.size() + fights.size() + 1);
    if (on) notes.push_back("on " + names.handle(*on));
    for (const Remark& remark : remarks) notes.push_back(remark.text);
    for (const UnitId enemy : fights) notes.push_back("fights " + names.handle(enemy));
    return fmt::format("{}", fmt::join(notes, ", "));
}

}  // namespace astragal
