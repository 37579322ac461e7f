#include "armies/battlescribe_file.hpp"

#include "armies/army_file.hpp"
#include "base/names.hpp"

namespace astragal::battlescribe {
namespace {

constexpr int deepest_nesting = 64;
constexpr std::ptrdiff_t most_tags = 500'000;
constexpr std::size_t longest_field = 10'000;

std::string plain_name(Node node) {
    return canonical(one_line(node.attribute("name").value()));
}

/// By its fields, since the game system's name is sometimes misspelt.
bool is_unit_stats(Node profile) {
    const Row row = stats_in(profile);
    return row.cells.contains("clash") && row.cells.contains("sustained");
}

}  // namespace

File::File(const Source& source) : name_(source.name) {
    const std::string& text = source.text;
    if (std::ranges::count(text, '<') > most_tags)
        refuse("{}: it has more than the limit of {} XML tags", name_, most_tags);
    for (std::size_t at = text.find('\n'); at != std::string::npos; at = text.find('\n', at + 1))
        line_ends_.push_back(static_cast<int>(at));

    // Version 2.01 keeps lines of text in attributes.
    const auto parsed = document_.load_buffer(text.data(), text.size(),
                                              pugi::parse_default & ~pugi::parse_wconv_attribute,
                                              pugi::encoding_utf8);
    if (!parsed) {
        refuse("{}: this XML is damaged or cut short: {}",
               Place{name_, line_at(parsed.offset)}.text(), parsed.description());
    }
    index(root(), 1);

    const std::string_view kind = root().name();
    if (kind != "roster" && kind != "catalogue" && kind != "gameSystem") {
        refuse("{}: this is {} in XML, not a BattleScribe roster or catalogue", name_,
               in_quotes(one_line(kind)));
    }
    if (stats_.empty() && kind == "gameSystem") {
        refuse(
            "{}: this is the game system {}, which lists no unit; import a roster or a catalogue",
            name_, in_quotes(name_of(root())));
    }
    if (stats_.empty()) {
        const std::string game = one_line(root().attribute("gameSystemName").value());
        refuse("{}: {}{}{} has no Hail Caesar unit: no profile gives Clash and Sustained", name_,
               in_quotes(name_of(root())), game.empty() ? "" : ", for ",
               game.empty() ? "" : in_quotes(game) + ',');
    }
    for (const Node profile : stats_) stats_by_entry_[profile.parent().parent()].push_back(profile);
    const std::set<Node> all(stats_.begin(), stats_.end());
    for (const Node link : links_) {
        if (const Node target = target_of(link); all.contains(target))
            stats_by_entry_[link.parent().parent()].push_back(target);
    }
}

void File::index(Node node, int depth) {
    if (depth > deepest_nesting) {
        refuse("{}: nested deeper than the limit of {}", Place{name_, line_of(node)}.text(),
               deepest_nesting);
    }
    if (const auto id = node.attribute("id"); !id.empty()) by_id_.emplace(id.value(), node);
    const std::string_view tag = node.name();
    if (tag == "profile" && is_unit_stats(node)) stats_.push_back(node);
    if (tag == "infoLink") links_.push_back(node);
    for (const Node child : node.children()) index(child, depth + 1);
}

int File::line_at(std::ptrdiff_t offset) const {
    return static_cast<int>(std::ranges::lower_bound(line_ends_, offset) - line_ends_.begin()) + 1;
}

Node File::target_of(Node node) const {
    const auto id = node.attribute("targetId");
    if (id.empty()) return node;
    const auto target = by_id_.find(id.value());
    return target == by_id_.end() ? Node{} : target->second;
}

const std::vector<Node>& File::stats_of(Node entry) const {
    static const std::vector<Node> none;
    const auto found = stats_by_entry_.find(entry);
    return found == stats_by_entry_.end() ? none : found->second;
}

std::vector<std::string> File::rules_of(Node entry) const {
    std::vector<std::string> names;
    for (const Node rule : entry.child("rules").children("rule")) names.push_back(name_of(rule));
    for (const Node link : entry.child("infoLinks").children("infoLink")) {
        if (link.attribute("type").value() != std::string_view("rule")) continue;
        const Node rule = target_of(link);
        names.push_back(name_of(rule.empty() ? link : rule));
    }
    return names;
}

std::string name_of(Node node) {
    const std::string own = one_line(node.attribute("customName").value());
    return own.empty() ? one_line(node.attribute("name").value()) : own;
}

std::optional<double> points_of(Node entry) {
    for (const Node cost : entry.child("costs").children("cost")) {
        const std::string name = plain_name(cost);
        if (name == "points" || name == "pts") return cost.attribute("value").as_double();
    }
    return std::nullopt;
}

bool has_modifiers(Node node) {
    static const pugi::xpath_query modifiers(
        "(. | infoLinks/infoLink)/*[self::modifiers or self::modifierGroups]/*");
    return modifiers.evaluate_boolean(node);
}

Row stats_in(Node profile) {
    static const std::map<std::string, std::string> keys{
        {"clash", "clash"},           {"sustained", "sustained"}, {"short-range", "short-range"},
        {"long-range", "long-range"}, {"morale-save", "save"},    {"morale", "save"},
        {"stamina", "stamina"},       {"special", "rules"},       {"leadership", "leadership"}};
    Row row;
    for (const Node field : profile.child("characteristics").children("characteristic")) {
        const auto key = keys.find(plain_name(field));
        if (key == keys.end()) continue;
        // 2.01 has the value in an attribute, and 2.03 as the element's text.
        const std::string_view value = field.attribute("value").as_string(field.text().get());
        if (value.size() > longest_field) {
            refuse("the profile {} has a field over the limit of {} bytes",
                   in_quotes(name_of(profile)), longest_field);
        }
        row.cells[key->second] = trimmed(value);
    }
    return row;
}

}  // namespace astragal::battlescribe
