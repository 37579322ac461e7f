#pragma once

#include "formats/rulebook.hpp"
#include "protocol/workshop.hpp"

namespace astragal {

/// A troop type or a nation, with whatever it takes from the one that it is `like`.
struct UnitType {
    std::string table;
    std::string key;
    std::string name;
    SpecialSet rules{};
    Tree values{};  ///< All the rest.
};

std::vector<protocol::TypeTable> type_tables_of(const Rulebook& book);
std::vector<UnitType> unit_types_of(const Rulebook& book);

}  // namespace astragal
