#include "armies/battlescribe/new_recruit.hpp"

#include <boost/json.hpp>

#include "armies/unpacking.hpp"
#include "base/error.hpp"

namespace astragal::battlescribe {
namespace {

namespace json = boost::json;

/// "selectionEntry" for "sharedSelectionEntries".
std::string tag_within(std::string list) {
    constexpr std::string_view shared = "shared";
    if (list.starts_with(shared))
        list.replace(0, shared.size() + 1, lower_case(list.substr(shared.size(), 1)));
    if (list.ends_with("ies")) return list.substr(0, list.size() - 3) + 'y';
    return list.substr(0, list.size() - (list.ends_with('s') ? 1 : 0));
}

std::string text_of(const json::value& value) {
    if (const auto* text = value.if_string()) return {text->begin(), text->end()};
    return value.is_double() ? fmt::to_string(value.get_double()) : json::serialize(value);
}

/// A list becomes an element of elements, `$text` the text, and any other value an attribute.
void convert(const json::object& object, XmlNode node, std::size_t& tags, const std::string& file) {
    if (tags += 1 + object.size(); tags > most_xml_tags)
        refuse("{}: it has more than the limit of {} values", file, most_xml_tags);
    for (const auto& [name, value] : object) {
        const std::string key(name);
        if (key == "$text" && value.is_primitive() && !value.is_null()) {
            node.text().set(text_of(value).c_str());
        } else if (value.is_primitive() && !value.is_null()) {
            node.append_attribute(key.c_str()).set_value(text_of(value).c_str());
        } else if (const auto* items = value.if_array()) {
            XmlNode list = node.append_child(key.c_str());
            const std::string tag = tag_within(key.substr(0, 40));
            for (const json::value& item : *items) {
                if (item.is_object())
                    convert(item.get_object(), list.append_child(tag.c_str()), tags, file);
            }
        }
    }
}

}  // namespace

XmlFile from_new_recruit(const Source& file) {
    boost::system::error_code error;
    json::parse_options options;
    options.max_depth = deepest_xml;
    const json::value whole = json::parse(file.text, error, {}, options);
    if (error == json::error::too_deep)
        refuse("{}: nested deeper than the limit of {}", file.name, deepest_xml);
    if (error) refuse("{}: this JSON is damaged or cut short: {}", file.name, error.message());
    for (const char* kind : {"roster", "catalogue", "gameSystem"}) {
        const json::value* root =
            whole.is_object() ? whole.get_object().if_contains(kind) : nullptr;
        if (root == nullptr || !root->is_object()) continue;
        auto document = std::make_unique<pugi::xml_document>();
        std::size_t tags = 0;
        convert(root->get_object(), document->append_child(kind), tags, file.name);
        return {file.name, std::move(document)};
    }
    refuse("{}: this is JSON, but not a roster that New Recruit exported", file.name);
}

}  // namespace astragal::battlescribe
