#include "armies/battlescribe.hpp"

#include <set>
#include <span>

#include <fmt/format.h>

#include "armies/army_file.hpp"
#include "armies/battlescribe_file.hpp"
#include "base/names.hpp"

namespace astragal {
namespace {

using battlescribe::Node;

/// The entries directly under a node, through any groups.
void gather_entries(Node node, std::vector<Node>& entries) {
    for (const Node child : node.children()) {
        const std::string_view tag = child.name();
        if (tag == "selection" || tag == "selectionEntry" || tag == "entryLink" || tag == "force") {
            entries.push_back(child);
        } else if (tag != "profiles" && tag != "modifiers") {
            gather_entries(child, entries);
        }
    }
}

std::vector<Node> entries_in(Node node) {
    std::vector<Node> entries;
    gather_entries(node, entries);
    return entries;
}

bool is_a(Node node, std::string_view tag) {
    return node.name() == tag;
}

bool is_of_type(Node entry, std::string_view type) {
    return entry.attribute("type").value() == type;
}

bool is_a_commanders(const Row& stats) {
    return stats.cell("leadership").find_first_of("123456789") != std::string::npos;
}

void append_line(std::string& text, std::string_view line) {
    if (line.empty()) return;
    if (!text.empty()) text += '\n';
    text += line;
}

/// Of the rows of a force, its own commanders lead its own units, and then any divisions within it
/// that have nobody.
void post_commanders(std::span<Row> rows, const std::string& force) {
    const auto commands = [](const Row& row) { return row.cell("troop") == "commander"; };
    std::vector<std::string> posts;
    std::set<std::string> taken;
    for (const Row& row : rows) {
        if (commands(row) && row.cell("division") != force) taken.insert(row.cell("division"));
    }
    for (const Row& row : rows) {
        const std::string division = row.cell("division");
        if (!commands(row) && taken.insert(division).second)
            posts.insert(division == force ? posts.begin() : posts.end(), division);
    }
    for (auto post = posts.begin(); Row & row : rows) {
        if (post != posts.end() && commands(row) && row.cell("division") == force)
            row.cells["division"] = *post++;
    }
}

class ListWalk {
public:
    explicit ListWalk(const Source& source)
        : file_(source), is_roster_(is_a(file_.root(), "roster")) {}

    Rows read() {
        list_.name = battlescribe::name_of(file_.root());
        const std::vector<Node> top = entries_in(file_.root());
        // A roster's only force is the army, not a division of it.
        const bool is_one_force = top.size() == 1 && is_a(top.front(), "force");
        for (const Node entry : is_one_force ? entries_in(top.front()) : top) visit(entry, "");
        for (const Node profile : file_.all_stats()) {
            if (!used_.contains(profile)) add(row_of(profile, profile));
        }
        return std::move(list_);
    }

private:
    /// An entry's own profiles, or those of the one model that a unit is made of.
    struct Body {
        Node holder;
        std::vector<Node> profiles;
    };

    [[nodiscard]] bool holds_units(Node entry) const {
        if (is_a(entry, "entryLink")) return false;
        return !file_.stats_of(entry).empty() ||
               std::ranges::any_of(entries_in(entry),
                                   [&](Node inner) { return holds_units(inner); });
    }

    /// An upgrade that has been taken may bring a profile in place of its unit's.
    [[nodiscard]] Body upgraded(Body own) const {
        const auto commands = [](const std::vector<Node>& profiles) {
            return is_a_commanders(battlescribe::stats_in(profiles.front()));
        };
        for (const Node inner : entries_in(own.holder)) {
            const std::vector<Node>& profiles = file_.stats_of(inner);
            if (is_of_type(inner, "upgrade") && profiles.size() == 1 && own.profiles.size() == 1 &&
                commands(profiles) == commands(own.profiles))
                return {inner, profiles};
        }
        return own;
    }

    /// What a reader of the list would want to know of a body that is not the entry's own.
    Notes notes_on(Node entry, const Body& body) {
        if (body.holder == entry) return {};
        if (const auto& replaced = file_.stats_of(entry); !replaced.empty()) {
            used_.insert(replaced.front());
            return {fmt::format("It has the numbers of its upgrade {}.",
                                in_quotes(battlescribe::name_of(body.holder)))};
        }
        const int models = body.holder.attribute("number").as_int(1);
        if (models <= 1) return {};
        return {fmt::format("Its {} models are one unit.", models)};
    }

    [[nodiscard]] Body body_of(Node entry) const {
        Body own{entry, file_.stats_of(entry)};
        if (!own.profiles.empty()) return is_roster_ ? upgraded(std::move(own)) : own;
        if (!is_of_type(entry, "unit")) return own;
        std::vector<Node> models = entries_in(entry);
        std::erase_if(models,
                      [&](Node inner) { return file_.stats_of(file_.target_of(inner)).empty(); });
        if (models.size() != 1 || is_of_type(models.front(), "unit")) return own;
        return {models.front(), file_.stats_of(file_.target_of(models.front()))};
    }

    void visit(Node entry, const std::string& division) {
        if (is_a(entry, "entryLink")) {
            // What it links to is read where that stands.
            if (!file_.target_of(entry) &&
                missing_.insert(entry.attribute("targetId").value()).second)
                skip(entry, "it links to an entry in another file, such as the game system");
            return;
        }
        if (const Body body = body_of(entry); !body.profiles.empty()) {
            visit_unit(entry, body, division);
            return;
        }
        const std::vector<Node> inner = entries_in(entry);
        const auto units =
            std::ranges::count_if(inner, [&](Node each) { return holds_units(each); });
        const bool is_division = is_roster_ && (is_a(entry, "force") || units > 1);
        if (!is_a(entry, "force") && !is_division) {
            skip(entry,
                 units > 0 ? "it only holds other entries, which are read"
                 : is_roster_
                     ? "it has no Unit Stats profile, and belongs to no unit"
                     : "it has no Unit Stats profile; an option counts once a roster takes it");
        }
        if (const double points = battlescribe::points_of(entry).value_or(0);
            is_division && points != 0) {
            list_.notes.push_back(fmt::format("The {} points of {} itself are not counted.", points,
                                              in_quotes(battlescribe::name_of(entry))));
        }
        const std::string within = is_division ? division_name(entry) : division;
        const std::size_t first = list_.rows.size();
        for (const Node each : inner) visit(each, within);
        if (is_division) post_commanders(std::span(list_.rows).subspan(first), within);
    }

    void visit_unit(Node entry, const Body& body, const std::string& division) {
        Row options;
        double points = battlescribe::points_of(entry).value_or(0);
        bool is_priced = battlescribe::points_of(entry).has_value();
        std::vector<Node> others;
        const auto take = [&](const auto& self, Node holder) -> void {
            for (const std::string& rule : file_.rules_of(holder))
                append_line(options.cells["rules"], rule);
            for (const Node inner : entries_in(holder)) {
                // A catalogue's options are on offer. A roster's have been taken.
                if (inner != body.holder && (!is_roster_ || holds_units(inner))) {
                    others.push_back(inner);
                    continue;
                }
                const auto price = battlescribe::points_of(inner);
                points += price.value_or(0);
                is_priced |= price.has_value();
                append_line(options.description, battlescribe::name_of(inner));
                if (inner != body.holder && file_.rules_of(inner).empty())
                    append_line(options.cells["rules"], battlescribe::name_of(inner));
                self(self, inner);
            }
        };
        take(take, entry);

        const int number = std::max(entry.attribute("number").as_int(1), 1);
        for (const Node profile : body.profiles) {
            Row row = row_of(body.profiles.size() > 1 ? profile : entry, profile);
            append_line(row.description, options.description);
            row.notes = notes_on(entry, body);
            if (!is_roster_ && std::ranges::any_of(std::array{entry, body.holder, profile},
                                                   battlescribe::has_modifiers))
                row.notes.emplace_back("Its modifiers are not worked out, as a roster's would be.");
            // First, so that none is taken for part of the profile's last description.
            row.cells["rules"] = fmt::format("{}\n{}", options.cell("rules"), row.cell("rules"));
            row.cells["count"] = std::to_string(number);
            if (!division.empty()) row.cells["division"] = division;
            if (is_priced && profile == body.profiles.front())
                row.cells["points"] = fmt::format("{:.2f}", points / number);
            add(std::move(row));
        }
        for (const Node other : others) visit(other, division);
    }

    Row row_of(Node named, Node profile) {
        used_.insert(profile);
        Row row = battlescribe::stats_in(profile);
        row.cells["name"] = battlescribe::name_of(named);
        if (is_a_commanders(row)) row.cells["troop"] = "commander";
        // A name of the player's own hides the one that says what the unit is.
        row.description = fmt::format("{}\n{}", named.attribute("name").value(),
                                      profile.attribute("name").value());
        row.line = file_.line_of(named);
        return row;
    }

    std::string division_name(Node entry) {
        const std::string name = one_line(battlescribe::name_of(entry), longest_name - 5);
        std::string own = name;
        for (int& bearers = bearers_[canonical(name)]; !divisions_.insert(canonical(own)).second;)
            own = fmt::format("{} {}", name, ++bearers + 1);
        return own;
    }

    void add(Row row) {
        list_.rows.push_back(std::move(row));
        check_length();
    }

    void skip(Node entry, const char* why) {
        list_.skipped.push_back({battlescribe::name_of(entry), why, file_.line_of(entry)});
        check_length();
    }

    void check_length() const {
        check_entries(list_.rows.size() + list_.skipped.size(), file_.name());
    }

    battlescribe::File file_;
    bool is_roster_;
    Rows list_;
    std::set<Node> used_;
    std::set<std::string_view> missing_;
    std::set<std::string> divisions_;
    std::map<std::string, int> bearers_;  ///< Of each name, beyond its first.
};

}  // namespace

Rows read_battlescribe(const Source& file) {
    return ListWalk(file).read();
}

}  // namespace astragal
