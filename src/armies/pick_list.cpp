#include "armies/pick_list.hpp"

#include <set>

#include "armies/army_file.hpp"
#include "armies/options.hpp"
#include "formats/toml.hpp"

namespace astragal {

using Copies = Bounded<0, static_cast<int>(most_listed_units)>;

struct ListHeading {
    std::optional<std::string> name;
    std::optional<Prose> about;
    std::optional<int> points;
    // These are read entry by entry, and are here so that a misspelling is told their names.
    std::vector<int> units, commanders, limits;
};
BOOST_DESCRIBE_STRUCT(ListHeading, (), (name, about, points, units, commanders, limits))

struct OfferTerms {
    std::optional<std::string> listed_as;
    std::optional<Copies> least, most;
};
BOOST_DESCRIBE_STRUCT(OfferTerms, (), (listed_as, least, most))

struct PickEntry {
    Word pick;
    std::vector<Word> take;
    std::optional<Bounded<1, Copies::most>> copies;
};
BOOST_DESCRIBE_STRUCT(PickEntry, (), (pick, take, copies))

namespace {

constexpr std::size_t most_limits = 100;

Tree::List take_entries(Tree& list, std::string_view key, std::size_t most, Faults& faults) {
    std::optional<Tree> given = list.take(key);
    Tree::List entries;
    if (!given) return entries;
    faults.attempt(given->place, [&] {
        auto* items = std::get_if<Tree::List>(&given->value);
        if (items == nullptr) refuse("list.{}: expected a list", key);
        if (items->size() > most)
            refuse("list.{}: it has {} entries, and the limit is {}", key, items->size(), most);
        entries = std::move(*items);
    });
    return entries;
}

UnitOnOffer offer_in(const Tree& entry, const Recruiter& recruiter) {
    UnitOnOffer offer{.unit = recruiter.recruit(recruiter.form().tidied(entry))};
    static const Form form = form_of<OfferTerms>();
    const auto terms = from_tree<OfferTerms>(form.kept_of(entry));
    offer.name = listed_name(offer.unit);
    offer.least = terms.least.value_or(Copies{});
    if (terms.most) offer.most = *terms.most;
    if (offer.least > offer.most.value_or(offer.least))
        refuse("{}: its `least` is more than its `most`", offer.name);
    return offer;
}

/// The entries of a file's list that a `pick` can name.
class Pickings {
public:
    explicit Pickings(const Tree& file) {
        const Tree* list = file.find("list");
        const Tree* units = list != nullptr ? list->find("units") : nullptr;
        if (units == nullptr || units->as<Tree::List>() == nullptr) return;
        for (const Tree& entry : *units->as<Tree::List>()) {
            const Tree* name = entry.find(entry.find("listed-as") ? "listed-as" : "name");
            if (name == nullptr || name->as<std::string>() == nullptr) continue;
            names_.push_back(name->text());
            entries_.push_back(&entry);
        }
    }

    /// Each copy of the unit. Its other keys are laid over the entry's.
    Tree::List spelled_out(const Tree& unit) {
        static const Form form = form_of<PickEntry>();
        const auto pick = from_tree<PickEntry>(form.kept_of(unit));
        const std::size_t index = choose_name("entry of the list", pick.pick.text, names_);
        Tree entry = *entries_[index];
        entry.place = unit.place;
        entry.take("least");
        entry.take("most");
        entry.set("listed-as", {names_[index]});
        for (const Word& name : pick.take) take_option(entry, name.text);
        for (const auto& [key, value] : *unit.as<Tree::Table>()) {
            if (form.find(key) == nullptr) entry.set(key, value);
        }
        const auto copies = static_cast<std::size_t>(pick.copies ? pick.copies->value : 1);
        bytes_ += std::uint64_t{copies} * inline_toml(entry).size();
        if (bytes_ > most_bytes)
            refuse("written out in full, the picks are over the limit of 1 MB");
        return Tree::List(copies, entry);  // NOLINT(*-braced-init-list): it would be a list of two
    }

private:
    static constexpr std::uint64_t most_bytes = 1U << 20U;

    static void take_option(Tree& entry, const std::string& name) {
        const std::vector<UnitOption> options = options_of(entry);
        const UnitOption& chosen = choose_named("option", name, options);
        auto& written = std::get<Tree::List>(entry.find("options")->value);
        for (std::size_t index = 0; index < options.size(); ++index) {
            if (options[index].is_rival_of(chosen)) written[index].take("taken");
            if (&options[index] == &chosen) written[index].set("taken", {true});
        }
    }

    std::vector<std::string> names_;
    std::vector<const Tree*> entries_;
    std::uint64_t bytes_ = 0;
};

/// Entries that share a name are numbered, so that each unit is known to be of one.
Tree::List offers_of(const std::vector<Recruit>& units) {
    Tree::List offers;
    std::set<std::string> seen;
    std::map<std::string, int> bearers;
    for (const Recruit& unit : units) {
        Tree entry = listed_entry(unit);
        entry.take("division");
        if (!seen.insert(inline_toml(entry)).second) continue;
        const std::string name = listed_name(unit);
        std::string own = name;
        for (int& number = bearers[canonical(name)]; number++ > 0;) {
            own = fmt::format("{} {}", one_line(name, longest_name - 5), number);
            if (bearers.try_emplace(canonical(own), 1).second) break;
        }
        if (own != name) entry.set("listed-as", {own});
        offers.push_back(std::move(entry));
    }
    return offers;
}

}  // namespace

void Faults::add(const Place& place, std::string_view refusal) {
    // In a draft, every place is a file of its own. See signposts.hpp.
    const std::string_view lead = place.file.starts_with('#') ? "#" : std::string_view(place.file);
    for (const std::string_view line : split(refusal, "\n")) {
        lines_.push_back(line.starts_with(lead) ? std::string(line)
                                                : fmt::format("{}: {}", place.text(), line));
    }
}

void Faults::raise() const {
    Problems problems;
    for (const std::string& line : lines_) problems.add({}, "{}", line);
    problems.raise();
}

PickList read_pick_list(const Tree& list, const Recruiter& recruiter, Faults& faults) {
    Tree rest = list;
    const Tree::List units = take_entries(rest, "units", most_listed_units, faults);
    const Tree::List commanders = take_entries(rest, "commanders", most_listed_units, faults);
    PickList read{.limits = take_entries(rest, "limits", most_limits, faults)};
    faults.attempt(list.place, [&] {
        const auto heading = from_tree<ListHeading>(rest, "list");
        read.name = heading.name;
        read.about = heading.about.value_or(Prose{}).text;
        read.points = heading.points;
    });
    std::set<std::string> names;
    for (const Tree& entry : units) {
        auto& slot = read.units.emplace_back();
        faults.attempt(entry.place, [&] {
            UnitOnOffer offer = offer_in(entry, recruiter);
            if (!names.insert(canonical(offer.name)).second)
                refuse("the list offers {} twice; give each a name of its own", offer.name);
            slot = std::move(offer);
        });
    }
    for (const Tree& entry : commanders) {
        auto& slot = read.commanders.emplace_back();
        faults.attempt(entry.place, [&] {
            if (!recruiter.quartermaster().lists_commanders())
                refuse("under these rules, commanders are offered among the units");
            slot = from_tree<ListedCommander>(entry, "list.commanders");
        });
    }
    return read;
}

std::string listed_name(const Recruit& unit) {
    for (const char* key : {"listed-as", "name"}) {
        if (const Tree* name = listed_entry(unit).find(key))
            return from_tree<std::string>(*name, key);
    }
    return unit.name;
}

Tree entry_to_take(const UnitOnOffer& offer) {
    Tree entry = listed_entry(offer.unit);
    entry.take("least");
    entry.take("most");
    entry.set("listed-as", {offer.name});
    return entry;
}

void spell_out_picks(Tree& file) {
    Tree* units = file.find("units");
    const auto is_pick = [](const Tree& unit) { return unit.find("pick") != nullptr; };
    if (units == nullptr || units->as<Tree::List>() == nullptr ||
        std::ranges::none_of(*units->as<Tree::List>(), is_pick))
        return;
    Pickings pickings(file);
    Faults faults;
    Tree::List all;
    for (const Tree& unit : *units->as<Tree::List>()) {
        Tree::List copies{unit};
        if (is_pick(unit)) faults.attempt(unit.place, [&] { copies = pickings.spelled_out(unit); });
        std::ranges::move(copies, std::back_inserter(all));
    }
    units->value = std::move(all);
    faults.raise();
}

Tree list_offering(const ListedArmy& army) {
    if (army.list.find("units") != nullptr) return army.list;
    Tree list = army.list;
    if (list.find("name") == nullptr) list.set("name", {army.name});
    list.set("units", {offers_of(army.units)});
    if (list.find("commanders") != nullptr) return list;
    Tree::List commanders;
    std::set<std::string> seen;
    for (ListedCommander commander : army.commanders) {
        commander.division.reset();
        Tree entry = commander_entry(commander);
        if (seen.insert(inline_toml(entry)).second) commanders.push_back(std::move(entry));
    }
    if (!commanders.empty()) list.set("commanders", {std::move(commanders)});
    return list;
}

Notes shed_excess_options(ListedArmy& army) {
    // As a list, it must leave room for an army within the limits of a file and of a request.
    constexpr std::size_t most_bytes = 400'000;
    const auto size_of = [](const Recruit& unit) { return inline_toml(listed_entry(unit)).size(); };
    std::size_t bytes = 0;
    for (const Recruit& unit : army.units) bytes += size_of(unit);
    std::vector<std::string> shorn;
    for (auto unit = army.units.rbegin(); unit != army.units.rend() && bytes > most_bytes; ++unit) {
        Tree* options = unit->as_listed ? unit->as_listed->find("options") : nullptr;
        if (options == nullptr) continue;
        bytes -= size_of(*unit);
        const auto is_spare = [](const Tree& option) { return option.find("taken") == nullptr; };
        if (std::erase_if(std::get<Tree::List>(options->value), is_spare) > 0)
            shorn.push_back(unit->name);
        if (options->as<Tree::List>()->empty()) unit->as_listed->take("options");
        bytes += size_of(*unit);
    }
    if (shorn.empty()) return {};
    return {fmt::format(
        "The list is too large to keep every option. Those that are not taken are left out for {}, "
        "from {} on.",
        Count{std::ssize(shorn), "unit"}, shorn.back())};
}

Tree without_blanks(Tree table) {
    std::erase_if(std::get<Tree::Table>(table.value), [](const auto& entry) {
        const auto* list = entry.second.template as<Tree::List>();
        return list != nullptr && list->empty();
    });
    return table;
}

Tree commander_entry(const ListedCommander& commander) {
    return without_blanks(to_tree(commander));
}

}  // namespace astragal
