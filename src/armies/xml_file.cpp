#include "armies/xml_file.hpp"

#include <algorithm>

#include "base/error.hpp"

namespace astragal {
namespace {

std::string_view without_prefix(std::string_view name) {
    return name.substr(name.find(':') + 1);
}

}  // namespace

XmlFile::XmlFile(const Source& source)
    : XmlFile(source.name, std::make_unique<pugi::xml_document>()) {
    const std::string& text = source.text;
    if (std::cmp_greater(std::ranges::count(text, '<'), most_xml_tags))
        refuse("{}: it has more than the limit of {} XML tags", name_, most_xml_tags);
    for (std::size_t at = text.find('\n'); at != std::string::npos; at = text.find('\n', at + 1))
        line_ends_.push_back(static_cast<int>(at));

    // BattleScribe 2.01 keeps lines of text in attributes. In a workbook's cell, a space between
    // two styled words is text.
    constexpr unsigned options =
        (pugi::parse_default & ~pugi::parse_wconv_attribute) | pugi::parse_ws_pcdata;
    const auto parsed =
        document_->load_buffer(text.data(), text.size(), options, pugi::encoding_utf8);
    if (!parsed) {
        refuse("{}: this XML is damaged or cut short: {}",
               Place{name_, line_at(parsed.offset)}.text(), parsed.description());
    }
    drop_prefixes(root(), 1);
}

XmlFile::XmlFile(std::string name, std::unique_ptr<pugi::xml_document> document)
    : name_(std::move(name)), document_(std::move(document)) {}

void XmlFile::drop_prefixes(XmlNode node, int depth) {
    if (depth > deepest_xml) {
        refuse("{}: nested deeper than the limit of {}", Place{name_, line_of(node)}.text(),
               deepest_xml);
    }
    if (const std::string_view tag = node.name(); tag.find(':') != std::string_view::npos)
        node.set_name(std::string(without_prefix(tag)).c_str());
    for (const XmlNode child : node.children()) drop_prefixes(child, depth + 1);
}

int XmlFile::line_of(XmlNode node) const {
    const std::ptrdiff_t offset = node.root() == *document_ ? node.offset_debug() : -1;
    return offset < 0 ? 0 : line_at(offset);
}

int XmlFile::line_at(std::ptrdiff_t offset) const {
    return static_cast<int>(std::ranges::lower_bound(line_ends_, offset) - line_ends_.begin()) + 1;
}

pugi::xml_attribute attribute_of(XmlNode node, std::string_view name) {
    return node.find_attribute(
        [&](pugi::xml_attribute each) { return without_prefix(each.name()) == name; });
}

std::string_view first_tag(std::string_view markup) {
    for (auto at = markup.find('<'); at != std::string_view::npos; at = markup.find('<')) {
        markup.remove_prefix(at + 1);
        if (markup.starts_with("!--")) {
            markup.remove_prefix(std::min(markup.find("-->"), markup.size()));
        } else if (!markup.starts_with('?') && !markup.starts_with('!')) {
            return without_prefix(markup.substr(0, markup.find_first_of(" \t\r\n/>")));
        }
    }
    return {};
}

}  // namespace astragal
