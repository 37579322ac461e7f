#pragma once

#include <map>
#include <set>
#include <span>

#include "armies/xml_file.hpp"

namespace astragal::battlescribe {

/// A roster, catalogue or game system, with an index of its parts.
class File {
public:
    /// From XML or from New Recruit's JSON. Refuses anything else, and a file past the limits.
    explicit File(const Source& source);

    [[nodiscard]] const std::string& name() const { return xml_.name(); }
    [[nodiscard]] XmlNode root() const { return xml_.root(); }
    [[nodiscard]] int line_of(XmlNode node) const { return xml_.line_of(node); }
    [[nodiscard]] bool is_roster() const { return is_a(root(), "roster"); }
    [[nodiscard]] bool is_system() const { return is_a(root(), "gameSystem"); }
    /// Whether it is a catalogue that is only for others to link to.
    [[nodiscard]] bool is_library() const { return root().attribute("library").as_bool(); }

    /// A part that a link may lead to.
    struct Part {
        XmlNode node{};
        std::size_t bytes = 0;
    };
    /// Its node is null if the file has no such part.
    [[nodiscard]] Part part(std::string_view id) const;

    /// Every Unit Stats profile, in the file's order.
    [[nodiscard]] const std::vector<XmlNode>& unit_profiles() const { return unit_profiles_; }
    [[nodiscard]] bool has_profiles() const { return has_profiles_; }
    /// Whether an id is that of the cost called Points.
    [[nodiscard]] bool is_points(std::string_view id) const { return points_ids_.contains(id); }

    /// Whether this names the other file, or links to a part of it that this one lacks.
    [[nodiscard]] bool draws_on(const File& other) const;

private:
    std::size_t index(XmlNode node);

    XmlFile xml_;
    std::map<std::string_view, Part> parts_;
    std::vector<XmlNode> unit_profiles_;
    std::set<std::string_view> points_ids_;
    std::set<std::string_view> targets_;
    bool has_profiles_ = false;
};

/// The player's own, if he gave it one.
std::string name_of(XmlNode node);

/// The key of the Column that a profile's characteristic gives. Empty if there is none.
std::string column_of(XmlNode characteristic);

/// By its fields, since the game system's name is sometimes misspelt.
bool is_unit_profile(XmlNode profile);

/// Other costs count such things as divisions.
bool is_called_points(std::string_view cost);

}  // namespace astragal::battlescribe
