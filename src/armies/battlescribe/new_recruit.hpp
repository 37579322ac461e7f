#pragma once

#include "armies/xml_file.hpp"

namespace astragal::battlescribe {

/// New Recruit's JSON as the BattleScribe XML that it mirrors. Refuses any other JSON.
XmlFile from_new_recruit(const Source& file);

}  // namespace astragal::battlescribe
