#pragma once

#include "armies/drafts.hpp"
#include "armies/import.hpp"
#include "engine/wire/fields.hpp"

// The types of web/src/protocol/workshop.ts.

namespace astragal {

/// An Entry.
Tree entry_in(const Fields& form, std::string_view key);
json::value entry_json(const Tree& tree);

ArmyList army_list_in(const Fields& form);

/// An Army. A name is never taken for a path.
ArmyFile army_file_in(const Fields& form, std::string_view key);

json::object imported_json(const Imported& imported);
json::object workshop_json(const Rulebook& book);
json::object check_json(const ScenarioCheck& check);
json::object check_json(const HouseCheck& check);

}  // namespace astragal
