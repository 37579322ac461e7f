#pragma once

#include <optional>

#include "armies/xml_file.hpp"

namespace astragal::battlescribe {

/// A catalogue's instruction to change one field of whatever holds it.
struct Modifier {
    XmlNode node;
    /// It holds whatever else the roster has, and is for its holder alone.
    bool is_certain = false;

    /// "name", "hidden", or the id of a characteristic, a cost or a constraint.
    [[nodiscard]] std::string_view field() const { return value_at(node, "field"); }
    [[nodiscard]] std::string_view type() const { return value_at(node, "type"); }

    /// Nothing if it cannot be worked out, as when "3/0" is to be increased. `joint` goes before
    /// what is appended, unless the modifier has its own.
    [[nodiscard]] std::optional<std::string> applied_to(const std::string& value,
                                                        const char* joint = " ") const;
};

/// Those of a link's target, and then the link's own, through any groups.
std::vector<Modifier> modifiers_of(XmlNode target, XmlNode link);

}  // namespace astragal::battlescribe
