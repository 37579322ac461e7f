#pragma once

#include <memory>
#include <vector>

#include <pugixml.hpp>

#include "formats/source.hpp"

namespace astragal {

using XmlNode = pugi::xml_node;

inline constexpr int deepest_xml = 64;
inline constexpr std::size_t most_xml_tags = 500'000;

/// An XML document within the limits, whose tags have lost their namespace prefixes.
class XmlFile {
public:
    /// Refuses XML that is damaged or past the limits.
    explicit XmlFile(const Source& source);
    /// For a document that was not made from XML, and so has no lines.
    XmlFile(std::string name, std::unique_ptr<pugi::xml_document> document);

    [[nodiscard]] const std::string& name() const { return name_; }
    [[nodiscard]] XmlNode root() const { return document_->document_element(); }
    /// 0 for a node of another document.
    [[nodiscard]] int line_of(XmlNode node) const;

private:
    [[nodiscard]] int line_at(std::ptrdiff_t offset) const;
    void drop_prefixes(XmlNode node, int depth);

    std::string name_;
    std::unique_ptr<pugi::xml_document> document_;
    std::vector<int> line_ends_;
};

[[nodiscard]] inline bool is_a(XmlNode node, std::string_view tag) {
    return node.name() == tag;
}

/// The first attribute of this name, with any namespace prefix or none.
pugi::xml_attribute attribute_of(XmlNode node, std::string_view name);

/// The value of that attribute. Empty if there is none.
inline std::string_view value_at(XmlNode node, std::string_view name) {
    return attribute_of(node, name).value();
}

/// The name of the first tag in some markup, with no prefix.
std::string_view first_tag(std::string_view markup);

}  // namespace astragal
