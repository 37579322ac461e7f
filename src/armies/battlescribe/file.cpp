#include "armies/battlescribe/file.hpp"

#include "armies/army_file.hpp"
#include "armies/battlescribe/new_recruit.hpp"
#include "base/names.hpp"

namespace astragal::battlescribe {

File::File(const Source& source)
    : xml_(trimmed(source.text).starts_with('{') ? from_new_recruit(source) : XmlFile(source)) {
    if (!is_roster() && !is_system() && !is_a(root(), "catalogue")) {
        refuse("{}: this is {} in XML, not a BattleScribe roster or catalogue", name(),
               in_quotes(one_line(root().name())));
    }
    index(root());
}

/// Gives about how many bytes the node takes.
std::size_t File::index(XmlNode node) {
    constexpr std::size_t longest_field = 10'000;
    constexpr std::size_t bytes_of_a_tag = 16;
    std::size_t bytes = bytes_of_a_tag + std::string_view(node.value()).size();
    for (const pugi::xml_attribute each : node.attributes())
        bytes += bytes_of_a_tag + std::string_view(each.value()).size();
    for (const XmlNode child : node.children()) bytes += index(child);

    if (is_a(node, "characteristic") && bytes > longest_field && !column_of(node).empty()) {
        refuse("{}: the profile {} has a field over the limit of {} bytes", name(),
               in_quotes(name_of(node.parent().parent())), longest_field);
    }
    has_profiles_ |= is_a(node, "profile");
    if (is_a(node, "profile") && is_unit_profile(node)) unit_profiles_.push_back(node);
    if (const auto id = value_at(node, "id"); !id.empty()) parts_.emplace(id, Part{node, bytes});
    if ((is_a(node, "cost") || is_a(node, "costType")) &&
        is_called_points(value_at(node, "name"))) {
        for (const char* id : {"id", "typeId", "costTypeId"})
            points_ids_.insert(value_at(node, id));
        points_ids_.erase("");
    }
    if (is_a(node, "force")) targets_.insert(value_at(node, "catalogueId"));
    if (is_a(node, "entryLink") || is_a(node, "infoLink") || is_a(node, "catalogueLink"))
        targets_.insert(value_at(node, "targetId"));
    return bytes;
}

File::Part File::part(std::string_view id) const {
    const auto found = parts_.find(id);
    return found == parts_.end() ? Part{} : found->second;
}

bool File::draws_on(const File& other) const {
    if (&other == this || other.is_roster()) return false;
    // Catalogues are often made from copies of one another, and so share ids. Only a library or a
    // game system is drawn on without being named.
    const bool is_shared = other.is_system() || other.is_library() ||
                           (!other.root().child("selectionEntries").child("selectionEntry") &&
                            !other.root().child("entryLinks").child("entryLink"));
    return std::ranges::any_of(targets_, [&](std::string_view id) {
        const XmlNode target = other.part(id).node;
        return !target.empty() && part(id).node.empty() && (is_shared || target == other.root());
    });
}

std::string name_of(XmlNode node) {
    const std::string own = one_line(value_at(node, "customName"));
    return own.empty() ? one_line(value_at(node, "name")) : own;
}

std::string column_of(XmlNode characteristic) {
    static const std::map<std::string, std::string> keys{
        {"clash", "clash"},           {"sustained", "sustained"}, {"short-range", "short-range"},
        {"long-range", "long-range"}, {"morale-save", "save"},    {"morale", "save"},
        {"stamina", "stamina"},       {"special", "rules"},       {"leadership", "leadership"},
        {"short", "short-range"},     {"long", "long-range"},     {"save", "save"},
        {"special-rules", "rules"}};
    const auto key = keys.find(canonical(one_line(value_at(characteristic, "name"))));
    return key == keys.end() ? "" : key->second;
}

bool is_unit_profile(XmlNode profile) {
    const auto has = [&](std::string_view key) {
        return !profile.child("characteristics")
                    .find_child([&](XmlNode each) { return column_of(each) == key; })
                    .empty();
    };
    return has("clash") && has("sustained");
}

bool is_called_points(std::string_view cost) {
    const std::string name = canonical(one_line(cost));
    return name == "points" || name == "pts";
}

}  // namespace astragal::battlescribe
