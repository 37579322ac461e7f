#pragma once

#include <set>

#include <pugixml.hpp>

#include "armies/rows.hpp"
#include "formats/source.hpp"

namespace astragal::battlescribe {

using Node = pugi::xml_node;

/// A roster, catalogue or game system whose links can be followed.
class File {
public:
    /// Refuses bad XML, XML past the limits, and another game's file.
    explicit File(const Source& source);

    [[nodiscard]] const std::string& name() const { return name_; }
    [[nodiscard]] Node root() const { return document_.document_element(); }
    [[nodiscard]] int line_of(Node node) const { return line_at(node.offset_debug()); }

    /// What a link leads to, which is null if that is in another file. Any other node is itself.
    [[nodiscard]] Node target_of(Node node) const;

    /// Every Unit Stats profile, in the file's order.
    [[nodiscard]] const std::vector<Node>& all_stats() const { return stats_; }
    /// The Unit Stats profiles that an entry has or links to.
    [[nodiscard]] const std::vector<Node>& stats_of(Node entry) const;
    /// The names of the rules that an entry has or links to.
    [[nodiscard]] std::vector<std::string> rules_of(Node entry) const;

private:
    [[nodiscard]] int line_at(std::ptrdiff_t offset) const;
    void index(Node node, int depth);

    std::string name_;
    pugi::xml_document document_;
    std::vector<int> line_ends_;
    std::map<std::string_view, Node> by_id_;
    std::vector<Node> links_;
    std::vector<Node> stats_;
    std::map<Node, std::vector<Node>> stats_by_entry_;
};

/// The player's own, if he gave it one.
std::string name_of(Node node);

/// The cost called Points, if it has one. Others count such things as divisions.
std::optional<double> points_of(Node entry);

/// Whether it, or a link of its, has modifiers. A roster's numbers already include theirs.
bool has_modifiers(Node node);

Row stats_in(Node profile);

}  // namespace astragal::battlescribe
