#include "armies/battlescribe/entry.hpp"

#include <charconv>
#include <functional>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "armies/army_file.hpp"
#include "armies/battlescribe/modifiers.hpp"
#include "base/names.hpp"

namespace astragal::battlescribe {
namespace {

/// The files that `file` draws on, at any remove, and any game system.
std::vector<const File*> files_serving(const File& file, std::span<const File> files) {
    std::vector<const File*> serving{&file};
    for (std::size_t index = 0; index < serving.size(); ++index) {
        for (const File& other : files) {
            if (std::ranges::count(serving, &other) == 0 &&
                (other.is_system() || serving[index]->draws_on(other)))
                serving.push_back(&other);
        }
    }
    return serving;
}

/// Where a part must be if none of these files has it.
std::string whereabouts_beyond(std::span<const File* const> files) {
    constexpr std::size_t most_named = 5;
    std::set<std::string> missing;
    for (const File* file : files) {
        for (const XmlNode link : file->root().child("catalogueLinks").children("catalogueLink")) {
            const auto is_it = [&](const File* each) {
                return !each->part(value_at(link, "targetId")).node.empty();
            };
            if (std::ranges::none_of(files, is_it) && missing.size() < most_named)
                missing.insert(
                    fmt::format("the catalogue {} (a .cat file)", in_quotes(name_of(link))));
        }
    }
    if (std::ranges::none_of(files, &File::is_system)) {
        const std::string name = one_line(value_at(files.front()->root(), "gameSystemName"));
        missing.insert(fmt::format("the game system {}(a .gst file)",
                                   name.empty() ? "" : in_quotes(name) + ' '));
    }
    if (missing.empty()) return "is in none of the files given, which may be of different versions";
    return fmt::format("is in another file; give {} together with this one",
                       fmt::join(missing, " or "));
}

bool is_an_entry(XmlNode node) {
    return is_a(node, "force") || is_a(node, "selection") || is_a(node, "selectionEntry") ||
           is_a(node, "selectionEntryGroup") || is_a(node, "entryLink");
}

bool is_a_group(XmlNode node) {
    return is_a(node, "selectionEntryGroup");
}

Entry::Kind kind_of(XmlNode node) {
    using enum Entry::Kind;
    if (is_a(node, "force")) return force;
    if (is_a_group(node)) return group;
    if (value_at(node, "type") == "unit") return unit;
    return value_at(node, "type") == "model" ? model : upgrade;
}

/// BattleScribe's editor leaves "New EntryLink" on a link that was never named.
std::string name_through(XmlNode link, XmlNode target) {
    const std::string own = name_of(link);
    const bool is_unnamed = own.empty() || (own.starts_with("New ") && own.ends_with("Link"));
    return is_unnamed && !target.empty() ? name_of(target) : own;
}

std::optional<double> points_at(XmlNode holder,
                                const std::function<bool(std::string_view)>& is_points) {
    for (const XmlNode cost : holder.child("costs").children("cost")) {
        if (is_called_points(value_at(cost, "name")) || is_points(value_at(cost, "typeId")))
            return cost.attribute("value").as_double();
    }
    return std::nullopt;
}

Profile profile_at(XmlNode node) {
    Profile profile{name_of(node)};
    for (const XmlNode field : node.child("characteristics").children("characteristic")) {
        const std::string key = column_of(field);
        for (const char* id : {"typeId", "characteristicTypeId", "name"})
            profile.keys[value_at(field, id)] = key;
        // 2.01 has the value in an attribute, and 2.03 as the element's text.
        if (!key.empty())
            profile.values.cells[key] =
                trimmed(field.attribute("value").as_string(field.text().get()));
    }
    profile.keys.erase("");
    return profile;
}

void note_once(Entry& entry, std::string note) {
    constexpr std::size_t most_notes = 20;
    if (entry.notes.size() < most_notes && std::ranges::count(entry.notes, note) == 0)
        entry.notes.push_back(std::move(note));
}

}  // namespace

/// Applies the modifiers of one node, and tells its entry of any that cannot be applied.
class Unfolding::Changes {
public:
    Changes(const Unfolding& unfolding, XmlNode target, XmlNode link, Entry& entry)
        : unfolding_(&unfolding), entry_(&entry), modifiers_(modifiers_of(target, link)) {
        // A roster's values already include them.
        if (unfolding.file_->is_roster()) modifiers_.clear();
        is_hidden_ = target.attribute("hidden").as_bool() || link.attribute("hidden").as_bool();
    }

    /// Applies those whose field `is_for` accepts. Gives whether all of those were certain.
    bool apply(const std::function<bool(std::string_view)>& is_for, const std::string& what,
               std::string& value, const char* joint = " ") {
        bool is_certain = true;
        std::erase_if(modifiers_, [&](const Modifier& modifier) {
            if (!is_for(modifier.field())) return false;
            is_certain &= modifier.is_certain;
            if (!modifier.is_certain) return true;
            const auto changed = modifier.applied_to(value, joint);
            if (!changed) {
                entry_->fault = fmt::format("the modifier {} cannot be worked out on its {}, {}",
                                            in_quotes(modifier.type()), what, in_quotes(value));
            }
            value = changed.value_or(value);
            return true;
        });
        if (!is_certain) {
            note_once(
                *entry_,
                fmt::format(
                    "A modifier of its {} is not worked out, as it turns on what else is taken.",
                    what));
        }
        return is_certain;
    }

    void apply_to_name(std::string& name) {
        apply([](std::string_view field) { return field == "name"; }, "name", name);
        name = one_line(name);
    }

    void apply_to(Profile& profile) {
        for (auto& cell : profile.values.cells) {
            const auto is_for = [&](std::string_view field) {
                const auto found = profile.keys.find(field);
                return found != profile.keys.end() && found->second == cell.first;
            };
            apply(is_for, cell.first, cell.second, cell.first == "rules" ? ", " : " ");
        }
        std::erase_if(modifiers_,
                      [&](const Modifier& each) { return profile.keys.contains(each.field()); });
    }

    void apply_to_points() {
        const std::string before = entry_->points ? fmt::format("{:.4f}", *entry_->points) : "";
        std::string price = before;
        apply([&](std::string_view field) { return unfolding_->is_points(field); }, "price", price);
        if (price == before) return;
        try {
            entry_->points =
                static_cast<double>(parse_decimal(trimmed(price)).scaled) / Decimal::scale;
        } catch (const InputError&) {
            entry_->fault = fmt::format("a modifier makes its price {}", in_quotes(price));
        }
    }

    enum class Sight : std::uint8_t { shown, sometimes_shown, hidden };

    Sight sight() {
        bool may_show = false;
        for (const Modifier& modifier : modifiers_) {
            if (modifier.field() != "hidden") continue;
            const bool hides = modifier.node.attribute("value").as_bool();
            if (modifier.is_certain) is_hidden_ = hides;
            may_show |= !modifier.is_certain && !hides;
        }
        if (!is_hidden_) return Sight::shown;
        return may_show ? Sight::sometimes_shown : Sight::hidden;
    }

    /// What is left may change something that is not read, such as a category or another cost.
    void note_the_rest() {
        const auto is_harmless = [&](const Modifier& modifier) {
            return has_word(one_line(modifier.field()),
                            "hidden category page description annotation error warning info "
                            "defaultamount defaultselectionentryid",
                            " ") ||
                   unfolding_->is_known(modifier.field());
        };
        if (!std::ranges::all_of(modifiers_, is_harmless))
            note_once(*entry_, "Some of its modifiers are not worked out, as a roster's would be.");
    }

private:
    const Unfolding* unfolding_;
    Entry* entry_;
    std::vector<Modifier> modifiers_;
    bool is_hidden_ = false;
};

Unfolding::Unfolding(const File& file, std::span<const File> files)
    : file_(&file), files_(files_serving(file, files)), whereabouts_(whereabouts_beyond(files_)) {}

std::vector<Entry> Unfolding::top_entries() {
    std::vector<Entry> entries;
    add_entries(file_->root(), entries);
    if (file_->is_roster()) return entries;
    std::set<const File*> seen{file_};
    add_imports(*file_, seen, entries);
    add_leftovers(entries);
    for (const char* list : {"forceEntries", "categoryEntries"}) {
        file_->root().child(list).find_node([&](XmlNode node) {
            if (is_a(node, "constraint")) unread_limits_.insert(node);
            return false;
        });
    }
    return entries;
}

void Unfolding::add_entries(XmlNode holder, std::vector<Entry>& entries) {
    for (const XmlNode list : holder.children()) {
        if (std::string_view(list.name()).starts_with("shared")) continue;
        for (const XmlNode node : list.children()) {
            if (is_an_entry(node)) entries.push_back(entry_at(node));
        }
    }
}

/// A catalogue offers its game system's entries, and those of catalogues that it says it does.
void Unfolding::add_imports(const File& file, std::set<const File*>& seen,
                            std::vector<Entry>& entries) {
    const auto take_from = [&](const File* other) {
        if (!seen.insert(other).second) return;
        add_entries(other->root(), entries);
        add_imports(*other, seen, entries);
    };
    for (const XmlNode link : file.root().child("catalogueLinks").children("catalogueLink")) {
        if (!link.attribute("importRootEntries").as_bool()) continue;
        const auto other = std::ranges::find(files_, target_of(link), &File::root);
        if (other != files_.end()) {
            take_from(*other);
        } else {
            entries.push_back({.name = name_of(link),
                               .line = file_->line_of(link),
                               .fault = "this catalogue's entries are offered too; give its .cat "
                                        "file together with this one"});
        }
    }
    for (const File* other : files_) {
        if (other->is_system()) take_from(other);
    }
}

/// What the file shares and never links to. That is all that a library has.
void Unfolding::add_leftovers(std::vector<Entry>& entries) {
    std::vector<std::pair<XmlNode, Entry>> unlinked;
    for (const char* list : {"sharedSelectionEntries", "sharedSelectionEntryGroups"}) {
        for (const XmlNode node : file_->root().child(list).children()) {
            if (is_an_entry(node) && !reached_.contains(node))
                unlinked.emplace_back(node, entry_at(node));
        }
    }
    // One of them may have linked to another.
    for (auto& [node, entry] : unlinked) {
        if (!reached_.contains(node)) entries.push_back(std::move(entry));
    }
    for (const XmlNode profile : file_->unit_profiles()) {
        if (reached_.contains(profile)) continue;
        Entry entry{.name = name_of(profile), .line = file_->line_of(profile)};
        add_piece(profile, entry);
        if (!entry.profiles.empty()) entries.push_back(std::move(entry));
    }
}

Entry Unfolding::entry_at(XmlNode link) {
    const XmlNode target = target_of(link);
    Entry entry{.kind = kind_of(target),
                .name = name_through(link, target),
                .first_name = one_line(value_at(target, "name")),
                .line = file_->line_of(link),
                .number = std::max(link.attribute("number").as_int(1), 1)};
    if (!is_an_entry(target)) {
        entry.fault = "what it links to " + whereabouts_;
    } else if (std::ranges::count(path_, target) > 0) {
        entry.fault = "it links to an entry that holds it";
    }
    if (!entry.fault.empty()) return entry;
    if (std::cmp_greater_equal(path_.size(), deepest_xml))
        refuse("{}: its links nest deeper than the limit of {}", file_->name(), deepest_xml);

    const auto is_price = [&](std::string_view id) { return is_points(id); };
    Constraints constraints;
    path_.push_back(target);
    for (const XmlNode holder : {target, link == target ? XmlNode{} : link}) {
        const auto points = points_at(holder, is_price);
        if (points == 0 && entry.points > 0)
            note_once(entry, fmt::format("Its link gives it a price of 0, in place of {}.",
                                         *entry.points));
        if (points) entry.points = points;
        for (const XmlNode each : holder.child("constraints").children("constraint"))
            constraints.emplace_back(each, value_at(each, "value"));
        add_info(holder, entry);
        add_entries(holder, entry.inner);
    }
    path_.pop_back();

    modify(entry, constraints, Changes(*this, target, link, entry));
    set_limits(constraints, entry);
    return entry;
}

void Unfolding::modify(Entry& entry, Constraints& constraints, Changes changes) const {
    changes.apply_to_name(entry.name);
    changes.apply_to_points();
    if (entry.profiles.size() == 1) changes.apply_to(entry.profiles.front());
    constexpr std::size_t most_constraints = 100;
    if (constraints.size() > most_constraints)
        refuse("{}: an entry has more than the limit of {} constraints", file_->name(),
               most_constraints);
    for (auto& each : constraints) {
        const std::string_view id = value_at(each.first, "id");
        const auto is_for = [&](std::string_view field) { return !id.empty() && field == id; };
        if (!changes.apply(is_for, "limit", each.second)) each.second.clear();
    }
    changes.note_the_rest();
    const auto sight = changes.sight();
    if (sight == Changes::Sight::hidden && !file_->is_roster())
        entry.fault = "its catalogue hides it";
    if (sight == Changes::Sight::sometimes_shown)
        note_once(entry, "Its catalogue offers it only with certain other choices.");
}

void Unfolding::add_info(XmlNode holder, Entry& entry) {
    for (const char* list : {"profiles", "rules", "infoGroups", "infoLinks"}) {
        for (const XmlNode node : holder.child(list).children()) {
            if (node.type() == pugi::node_element) add_piece(node, entry);
        }
    }
}

/// Gives an entry a profile, a rule or a group of those, or a link to one.
void Unfolding::add_piece(XmlNode link, Entry& entry) {
    const XmlNode target = target_of(link);
    if (is_a(target, "profile")) reached_.insert(target);
    // A link to a rule has the rule's name, which is all that is needed of it.
    std::string name = name_through(target.empty() ? link : target, link);
    const bool is_a_rule =
        is_a(target, "rule") || (value_at(link, "type") == "rule" && !name.empty());
    if (target.empty() && !is_a_rule) {
        entry.lost_profile =
            fmt::format("{} {} {}", value_at(link, "type") == "rule" ? "its rule" : "its profile",
                        in_quotes(name), whereabouts_);
        return;
    }
    if (!is_a_rule && !is_a(target, "infoGroup") && !is_unit_profile(target)) return;

    Changes changes(*this, target, link, entry);
    changes.apply_to_name(name);
    const auto sight = changes.sight();
    if (sight == Changes::Sight::sometimes_shown)
        note_once(entry, fmt::format("{} is left out, as it turns on what else is taken.",
                                     in_quotes(name)));
    if (sight != Changes::Sight::shown) return;
    if (is_a_rule) {
        entry.rules.push_back(name);
    } else if (is_a(target, "profile")) {
        entry.profiles.push_back(profile_at(target));
        entry.profiles.back().name = name;
        changes.apply_to(entry.profiles.back());
    } else if (std::ranges::count(path_, target) == 0 && std::cmp_less(path_.size(), deepest_xml)) {
        path_.push_back(target);
        add_info(target, entry);
        path_.pop_back();
    }
    changes.note_the_rest();
}

void Unfolding::set_limits(const Constraints& constraints, Entry& entry) {
    for (const auto& [constraint, value] : constraints) {
        int number = -1;
        std::from_chars(value.data(), value.data() + value.size(), number);
        const std::string_view scope = value_at(constraint, "scope");
        // An option's limit is of use only if it is for each unit, and a unit's if it is not.
        const bool is_wide = scope == "force" || scope == "roster";
        const bool is_in_scope =
            is_wide ? std::ranges::all_of(path_, is_a_group) : scope == "parent";
        if (value.empty() || !is_in_scope || value_at(constraint, "field") != "selections" ||
            constraint.attribute("percentValue").as_bool()) {
            unread_limits_.insert(constraint);
        } else if (value_at(constraint, "type") == "min" && number > 0) {
            entry.least = std::max(entry.least.value_or(0), number);
        } else if (value_at(constraint, "type") == "max" && number >= 0 &&
                   number <= entry.most.value_or(number)) {
            entry.most = number;
            entry.is_limited_by_force = scope != "roster";
        }
    }
}

XmlNode Unfolding::target_of(XmlNode link) {
    constexpr std::size_t most_megabytes = 64;
    if (link.attribute("targetId").empty()) return link;
    for (const File* file : files_) {
        const File::Part part = file->part(value_at(link, "targetId"));
        if (part.node.empty()) continue;
        bytes_ += part.node == file->root() ? 0 : part.bytes;
        if (bytes_ > most_megabytes << 20U)
            refuse("{}: its links unfold to more than the limit of {} MB", file_->name(),
                   most_megabytes);
        reached_.insert(part.node);
        return part.node;
    }
    has_lost_links_ = true;
    return {};
}

bool Unfolding::is_points(std::string_view id) const {
    return is_called_points(id) ||
           std::ranges::any_of(files_, [&](const File* file) { return file->is_points(id); });
}

/// Whether an id is that of a cost or a constraint.
bool Unfolding::is_known(std::string_view id) const {
    return std::ranges::any_of(files_, [&](const File* file) {
        const XmlNode node = file->part(id).node;
        return is_a(node, "costType") || is_a(node, "constraint");
    });
}

}  // namespace astragal::battlescribe
