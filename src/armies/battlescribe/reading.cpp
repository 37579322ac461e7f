#include "armies/battlescribe/reading.hpp"

#include <fmt/format.h>

#include "armies/army_file.hpp"
#include "armies/battlescribe/entry.hpp"
#include "base/names.hpp"

namespace astragal::battlescribe {
namespace {

using enum Entry::Kind;

bool is_a_commanders(const Profile& profile) {
    return profile.values.cell("leadership").find_first_of("123456789") != std::string::npos;
}

bool commands(const Row& row) {
    return row.cell("troop") == "commander";
}

void append_line(std::string& text, std::string_view line) {
    if (line.empty()) return;
    if (!text.empty()) text += '\n';
    text += line;
}

std::string price_text(double points) {
    return fmt::format("{:.2f}", points);
}

/// An upgrade that lacks a profile may only lack a weapon's or an ability's.
bool holds_units(const Entry& entry) {
    return !entry.profiles.empty() || (!entry.lost_profile.empty() && entry.kind != upgrade) ||
           std::ranges::any_of(entry.inner, holds_units);
}

/// Whether it holds units that are not commanders, outside any force.
bool holds_own_troops(const Entry& entry) {
    return entry.kind != force && (!std::ranges::all_of(entry.profiles, is_a_commanders) ||
                                   std::ranges::any_of(entry.inner, holds_own_troops));
}

/// A selection that holds others is a division only if it says that it is one.
void make_forces_of_divisions(Entry& entry) {
    if (entry.profiles.empty() && std::ranges::count_if(entry.inner, holds_units) > 1 &&
        holds_own_troops(entry) &&
        has_word(entry.name + ' ' + entry.first_name, "division brigade", "-,():"))
        entry.kind = force;
    std::ranges::for_each(entry.inner, make_forces_of_divisions);
}

/// The entries directly under one, through any groups.
std::vector<const Entry*> members_of(const Entry& entry) {
    std::vector<const Entry*> members;
    for (const Entry& inner : entry.inner) {
        const bool is_open = inner.kind == group && inner.fault.empty();
        std::ranges::copy(is_open ? members_of(inner) : std::vector{&inner},
                          std::back_inserter(members));
    }
    return members;
}

/// Whether its profile is in a file that was not given. An upgrade's must not stand in for it.
bool lacks_its_numbers(const Entry& entry) {
    const auto is_a_unit = [](const Entry* each) {
        return each->kind != upgrade && holds_units(*each);
    };
    return !entry.lost_profile.empty() && entry.profiles.empty() && entry.kind != force &&
           entry.kind != group && std::ranges::none_of(members_of(entry), is_a_unit);
}

/// Whether an upgrade brings a profile in place of its unit's.
bool replaces(const Entry& option, const Entry& body) {
    return option.kind == upgrade && option.profiles.size() == 1 && body.profiles.size() == 1 &&
           is_a_commanders(option.profiles.front()) == is_a_commanders(body.profiles.front());
}

/// If a force has commanders and no units of its own, they lead the divisions within it that have
/// nobody.
void post_commanders(std::span<Row> rows, const std::string& force_name) {
    const auto is_own = [&](const Row& row) { return row.cell("division") == force_name; };
    if (std::ranges::any_of(rows, [&](const Row& row) { return is_own(row) && !commands(row); }))
        return;
    std::set<std::string> taken;
    for (const Row& row : rows) {
        if (commands(row)) taken.insert(row.cell("division"));
    }
    std::vector<std::string> posts;
    for (const Row& row : rows) {
        if (taken.insert(row.cell("division")).second) posts.push_back(row.cell("division"));
    }
    for (auto post = posts.begin(); Row & row : rows) {
        if (post != posts.end() && is_own(row)) row.cells["division"] = *post++;
    }
}

/// Gives each thing a name of its own: "Wing", and then "Wing 2".
class DistinctNames {
public:
    std::string next(std::string_view wanted) {
        const std::string name = one_line(wanted, longest_name - 5);
        std::string own = name;
        for (int& bearers = bearers_[canonical(name)]; !given_.insert(canonical(own)).second;)
            own = fmt::format("{} {}", name, ++bearers + 1);
        return own;
    }

private:
    std::set<std::string> given_;
    std::map<std::string, int> bearers_;  ///< Of each name, beyond its first.
};

/// An entry together with all that it has taken, or must take.
struct Bundle {
    const Entry* body = nullptr;  ///< The part of it that has its profile.
    std::optional<double> points{};
    std::string rules{};
    std::string words{};  ///< The names of its parts.
    Notes notes{};
    /// What a catalogue leaves to the player, each with the group of which he may take only one.
    std::vector<std::pair<const Entry*, std::string>> choices{};
    std::vector<const Entry*> others{};  ///< Entries within it that are not part of it.
    DistinctNames groups{};
};

class ListWalk {
public:
    explicit ListWalk(const File& file) : file_(&file), is_roster_(file.is_roster()) {
        list_.name = name_of(file.root());
        list_.is_catalogue = !is_roster_;
        // New Recruit leaves out a cost of nothing.
        const auto is_points = [](XmlNode cost) {
            return is_called_points(value_at(cost, "name"));
        };
        if (!file.root().child("costs").find_child(is_points).empty()) usual_points_ = 0;
    }

    Rows read(std::vector<Entry> top) {
        if (is_roster_) std::ranges::for_each(top, make_forces_of_divisions);
        const bool is_army = top.size() == 1 && is_the_whole_army(top.front());
        for (const Entry& entry : is_army ? top.front().inner : top) visit(entry, "");
        if (is_army) note_what_is_lost(top.front());
        return std::move(list_);
    }

private:
    /// A roster's only force is no division, unless it has units of its own beside other forces.
    static bool is_the_whole_army(const Entry& entry) {
        const auto is_force = [](const Entry& inner) { return inner.kind == force; };
        return is_force(entry) && (std::ranges::none_of(entry.inner, is_force) ||
                                   std::ranges::none_of(entry.inner, holds_own_troops));
    }

    /// The entry itself, the one model that it is made of, or an upgrade that it has taken. Null
    /// for an entry that is no unit.
    [[nodiscard]] const Entry* body_of(const Entry& entry) const {
        if (entry.kind == force || entry.kind == group) return nullptr;
        std::vector<const Entry*> members = members_of(entry);
        std::erase_if(members, [](const Entry* each) {
            return each->profiles.empty() || !each->fault.empty();
        });
        if (entry.profiles.empty()) {
            const bool has_one_model =
                entry.kind == unit && members.size() == 1 && members.front()->kind != unit;
            return has_one_model ? members.front() : nullptr;
        }
        const auto better = std::ranges::find_if(members, [&](const Entry* each) {
            return replaces(*each, entry) && (is_roster_ || each->least);
        });
        return better != members.end() ? *better : &entry;
    }

    void visit(const Entry& entry, const std::string& division) {
        if (!entry.fault.empty()) {
            skip(entry, entry.fault);
        } else if (lacks_its_numbers(entry)) {
            skip(entry, entry.lost_profile);
        } else if (const Entry* body = body_of(entry)) {
            visit_unit(entry, *body, division);
        } else if (entry.kind == force) {
            const std::string name = divisions_.next(entry.name);
            const std::size_t first = list_.rows.size();
            for (const Entry& inner : entry.inner) visit(inner, name);
            post_commanders(std::span(list_.rows).subspan(first), name);
            note_what_is_lost(entry);
        } else if (entry.kind == group || std::ranges::any_of(entry.inner, holds_units)) {
            for (const Entry& inner : entry.inner) visit(inner, division);
            note_what_is_lost(entry);
        } else {
            skip_with_no_profile(entry);
        }
    }

    void skip_with_no_profile(const Entry& entry) {
        const auto members = members_of(entry);
        const auto lost =
            std::ranges::find_if(members, [](const Entry* each) { return !each->fault.empty(); });
        if (lost != members.end() && entry.kind != upgrade) {
            skip(entry, fmt::format("it has no Unit Stats profile, and its part {} is not read: {}",
                                    in_quotes((*lost)->name), (*lost)->fault));
        } else {
            skip(entry, "it has no Unit Stats profile, and belongs to no unit");
        }
    }

    /// For an entry that only holds units, and is none itself.
    void note_what_is_lost(const Entry& holder) {
        if (holder.points.value_or(0) != 0)
            note(fmt::format("The {} points of {} itself are not counted.", *holder.points,
                             in_quotes(holder.name)));
        if (holder.kind != force && !holder.rules.empty())
            note(fmt::format("The rules of {} itself are not given to its units.",
                             in_quotes(holder.name)));
        for (const Profile& profile : holder.profiles)
            skip({.name = profile.name, .line = holder.line}, "this profile belongs to no unit");
        if (!holder.lost_profile.empty() && holder.kind != force) skip(holder, holder.lost_profile);
    }

    /// Adds `copies` of an entry to a bundle, and whatever goes with it.
    void take(const Entry& entry, double copies, const std::string& one_of, Bundle& bundle) const {
        if (entry.points) bundle.points = bundle.points.value_or(0) + (copies * *entry.points);
        for (const std::string& rule : entry.rules) append_line(bundle.rules, rule);
        std::ranges::copy(entry.notes, std::back_inserter(bundle.notes));
        if (!entry.lost_profile.empty())
            bundle.notes.push_back(fmt::format("Part of {} is not read: {}.", in_quotes(entry.name),
                                               entry.lost_profile));
        for (const Entry& inner : entry.inner) sort_out(inner, copies, one_of, bundle);
    }

    void sort_out(const Entry& inner, double copies, const std::string& one_of,
                  Bundle& bundle) const {
        const bool is_body = &inner == bundle.body;
        const bool is_an_option =
            !holds_units(inner) || (!is_roster_ && replaces(inner, *bundle.body));
        if (inner.kind == group && inner.fault.empty()) {
            const bool is_exclusive = one_of.empty() && inner.most == 1;
            if (inner.least)
                bundle.notes.push_back(
                    fmt::format("Its catalogue requires a choice of {}.", in_quotes(inner.name)));
            take(inner, copies,
                 is_exclusive ? bundle.groups.next(inner.name.empty() ? "Choice" : inner.name)
                              : one_of,
                 bundle);
        } else if (!inner.fault.empty() || (!is_body && !is_an_option)) {
            bundle.others.push_back(&inner);
        } else if (is_body || is_roster_ || inner.least) {
            append_line(bundle.words, inner.name);
            if (!is_body && inner.rules.empty()) append_line(bundle.rules, inner.name);
            // A roster's costs are already for every copy.
            take(inner, is_roster_ ? 1 : copies * inner.least.value_or(1), "", bundle);
        } else if (inner.most != 0) {
            bundle.choices.emplace_back(&inner, one_of);
        }
    }

    static Notes notes_on_body(const Entry& entry, const Entry& body) {
        if (&body == &entry) return {};
        if (!entry.profiles.empty())
            return {fmt::format("It has the numbers of its upgrade {}.", in_quotes(body.name))};
        const int models = std::max(body.number / entry.number, body.least.value_or(1));
        if (models <= 1) return {};
        return {fmt::format("Its {} models are one unit.", models)};
    }

    void visit_unit(const Entry& entry, const Entry& body, const std::string& division) {
        Bundle bundle{&body, usual_points_};
        bundle.notes = notes_on_body(entry, body);
        take(entry, 1, "", bundle);
        if (entry.most && entry.is_limited_by_force)
            bundle.notes.push_back(
                fmt::format("Its limit of {} in each force is taken as the army's.", *entry.most));
        for (const Profile& profile : body.profiles) {
            Row row = profile.values;
            row.line = entry.line;
            row.notes = bundle.notes;
            row.cells["name"] = body.profiles.size() > 1 ? profile.name : entry.name;
            if (is_a_commanders(profile)) row.cells["troop"] = "commander";
            // A name of the player's own hides the one that says what the unit is.
            row.description =
                fmt::format("{}\n{}\n{}", body.profiles.size() > 1 ? "" : entry.first_name,
                            profile.name, bundle.words);
            // First, so that none is taken for part of the profile's last description.
            row.cells["rules"] = fmt::format("{}\n{}", bundle.rules, row.cell("rules"));
            row.cells["count"] = std::to_string(entry.number);
            if (!division.empty()) row.cells["division"] = division;
            if (&profile == &body.profiles.front()) complete_first(row, entry, bundle);
            spend(row);
            list_.rows.push_back(std::move(row));
            check_length();
        }
        for (const Entry* other : bundle.others) visit(*other, division);
    }

    /// Of an entry with several profiles, the first has the price, the limits and the options.
    void complete_first(Row& row, const Entry& entry, const Bundle& bundle) {
        if (bundle.points) row.cells["points"] = price_text(*bundle.points / entry.number);
        row.least = entry.least;
        row.most = entry.most;
        for (const auto& [choice, one_of] : bundle.choices) {
            if (commands(row)) {
                skip(*choice, "it is an option for a commander, and only units have options");
                continue;
            }
            row.options.push_back(option_of(*choice, bundle.points.has_value()));
            row.options.back().one_of = one_of;
        }
    }

    Row option_of(const Entry& entry, bool is_priced) {
        Bundle bundle{&entry};
        take(entry, 1, "", bundle);
        Row option = entry.profiles.empty() ? Row{} : entry.profiles.front().values;
        option.cells.erase("leadership");
        option.line = entry.line;
        option.notes = bundle.notes;
        option.cells["name"] = entry.name;
        append_line(bundle.rules, option.cell("rules"));
        if (!bundle.rules.empty()) option.cells["rules"] = bundle.rules;
        if (bundle.points || is_priced)
            option.cells["points"] = price_text(bundle.points.value_or(0));
        for (const auto& [choice, one_of] : bundle.choices) bundle.others.push_back(choice);
        for (const Entry* other : bundle.others) {
            skip(*other,
                 other->fault.empty()
                     ? fmt::format("it can only be taken with the option {}", in_quotes(entry.name))
                     : other->fault);
        }
        spend(option);
        return option;
    }

    /// An entry that many link to is told once.
    void skip(const Entry& entry, const std::string& why) {
        if (!is_roster_ && !told_.insert(entry.name + '\n' + why).second) return;
        list_.skipped.push_back({entry.name, why, entry.line});
        check_length();
    }

    void note(const std::string& text) {
        if (told_.insert(text).second) list_.notes.push_back(text);
    }

    void check_length() const {
        check_entries(list_.rows.size() + list_.skipped.size(), file_->name());
    }

    /// Links can give each of many units each of many options.
    void spend(const Row& row) {
        constexpr std::size_t most_rows = 20'000;
        if (++rows_ > most_rows)
            refuse("{}: it has more than the limit of {} units and options", file_->name(),
                   most_rows);
        bytes_ += row.description.size() + row.cell("rules").size() + (100 * row.notes.size());
        if (bytes_ > most_list_megabytes << 20U)
            refuse("{}: its units unfold to more than the limit of {} MB", file_->name(),
                   most_list_megabytes);
    }

    const File* file_;
    bool is_roster_;
    std::optional<double> usual_points_;
    Rows list_;
    DistinctNames divisions_;
    std::set<std::string> told_;
    std::size_t rows_ = 0;
    std::size_t bytes_ = 0;
};

[[noreturn]] void refuse_as_no_list(const File& file) {
    if (file.is_system()) {
        refuse(
            "{}: this is the game system {}, which lists no unit; give it together with a "
            "catalogue",
            file.name(), in_quotes(name_of(file.root())));
    }
    const std::string game = one_line(value_at(file.root(), "gameSystemName"));
    refuse("{}: {}{} has no Hail Caesar unit: no profile gives Clash and Sustained", file.name(),
           in_quotes(name_of(file.root())),
           game.empty() ? "" : fmt::format(", for {},", in_quotes(game)));
}

}  // namespace

bool only_serves(const File& file, std::span<const File> files) {
    return std::ranges::any_of(files, [&](const File& other) {
        if (other.is_system()) return false;
        if (file.is_system() || (file.is_library() && !other.is_library())) return true;
        return other.draws_on(file) && !file.draws_on(other);
    });
}

Rows read_list(const File& file, std::span<const File> files) {
    Unfolding unfolding(file, files);
    Rows list = ListWalk(file).read(unfolding.top_entries());
    // With no profile at all, it may be a Hail Caesar catalogue whose profiles are elsewhere.
    const bool may_be_ours =
        !file.unit_profiles().empty() || (!file.has_profiles() && unfolding.has_lost_links());
    if (list.rows.empty() && !may_be_ours) refuse_as_no_list(file);
    if (const std::size_t limits = unfolding.unread_limits(); limits > 0) {
        list.notes.push_back(fmt::format(
            "Limits that are not a plain number of one unit are not read: it has {}.", limits));
    }
    return list;
}

}  // namespace astragal::battlescribe
