#include "lab/draft.hpp"

#include "base/text.hpp"
#include "formats/save.hpp"
#include "formats/toml.hpp"

namespace astragal {
namespace {

constexpr std::string_view house_key = "house";

bool can_be_left_out(std::string_view key) {
    return same_name(key, "sides") || same_name(key, "units");
}

/// Empty if it has none.
std::string name_in(const Tree& item, std::string_view key = "name") {
    const Tree* name = item.find(key);
    return name != nullptr && name->as<std::string>() != nullptr ? name->text() : "";
}

/// What follows `step` at the start of a path, if that is there.
std::optional<std::string_view> after(std::string_view step, std::string_view path) {
    if (step.empty() || !same_name(path.substr(0, step.size()), step)) return std::nullopt;
    path.remove_prefix(step.size());
    if (path.empty()) return path;
    return path.starts_with('.') && path.size() > 1 ? std::optional(path.substr(1)) : std::nullopt;
}

/// The same for a name, in any spelling that has its letters.
std::optional<std::string_view> after_name(std::string_view name, std::string_view path) {
    if (const auto rest = after(name, path); rest || name.empty()) return rest;
    const std::string_view first = path.substr(0, path.find('.'));
    return bare_letters(first) == bare_letters(name) ? after(first, path) : std::nullopt;
}

Tree* value_at(Tree& tree, std::string_view path);

Tree* value_in_list(Tree::List& list, std::string_view path) {
    std::vector<std::pair<Tree*, std::string_view>> found;
    for (std::size_t index = 0; index < list.size(); ++index) {
        auto rest = after_name(name_in(list[index]), path);
        if (!rest) rest = after(std::to_string(index + 1), path);
        if (rest) found.emplace_back(&list[index], *rest);
    }
    if (found.size() > 1) {
        refuse("{} have the name {}; give its number in the list, such as {}", found.size(),
               in_quotes(name_in(*found.front().first)), found.front().first - list.data() + 1);
    }
    return found.empty() ? nullptr : value_at(*found.front().first, found.front().second);
}

/// A last key that is not written is added, since it may have a default. The reader will judge it.
Tree* value_at(Tree& tree, std::string_view path) {
    if (path.empty()) return &tree;
    if (auto* list = std::get_if<Tree::List>(&tree.value)) return value_in_list(*list, path);
    auto* table = std::get_if<Tree::Table>(&tree.value);
    if (table == nullptr) return nullptr;
    for (auto& [key, entry] : *table) {
        if (const auto rest = after(key, path)) return value_at(entry, *rest);
    }
    for (auto& [key, entry] : *table) {
        if (Tree* found = can_be_left_out(key) ? value_at(entry, path) : nullptr) return found;
    }
    if (path.find('.') != std::string_view::npos) return nullptr;
    return &table->emplace_back(path, Tree{std::int64_t{}, tree.place}).second;
}

/// Names that two items share are left empty.
std::vector<std::string> own_names(const Tree::List& list,
                                   const std::function<std::string(const Tree&)>& name_of) {
    std::map<std::string, int> bearers;
    for (const Tree& item : list) ++bearers[bare_letters(name_of(item))];
    std::vector<std::string> names;
    names.reserve(list.size());
    for (const Tree& item : list)
        names.push_back(bearers[bare_letters(name_of(item))] == 1 ? name_of(item) : "");
    return names;
}

void list_numbers(const Tree& tree, const std::string& path,
                  std::vector<Draft::Setting>& settings) {
    if (const auto* table = tree.as<Tree::Table>()) {
        for (const auto& [key, entry] : *table) {
            // Nobody sweeps the corner of a wood, or the number of a rule.
            if (same_name(key, "format") || same_name(key, "outline") || same_name(key, "route") ||
                same_name(key, "zone") || key == "ledger")
                continue;
            list_numbers(entry,
                         can_be_left_out(key) && entry.as<Tree::List>() != nullptr
                             ? path
                             : path_to(path, key),
                         settings);
        }
    } else if (const auto* list = tree.as<Tree::List>()) {
        const std::vector<std::string> names =
            own_names(*list, [](const Tree& item) { return name_in(item); });
        for (std::size_t index = 0; index < list->size(); ++index)
            list_numbers(
                (*list)[index],
                path_to(path, names[index].empty() ? std::to_string(index + 1) : names[index]),
                settings);
    } else if (tree.as<std::int64_t>() != nullptr || tree.as<Decimal>() != nullptr) {
        settings.push_back({path, tree.text()});
    }
}

template <class File>
auto& units_of(File& file, Side side) {
    return std::get<Tree::List>(
        std::get<Tree::List>(file.find("sides")->value)[index_of(side)].find("units")->value);
}

}  // namespace

Draft::Draft(Source scenario, std::optional<Tree> house)
    : house_name_(house ? house->place.file : "") {
    if (is_save(scenario))
        refuse("{}: this is a save, and a scenario is wanted; chances takes a save", scenario.name);
    file_ = parse_toml(scenario);
    opening_ =
        std::make_shared<const Opening>(open_parsed(std::move(scenario), file_, std::move(house)));
    file_.take(house_key);
}

std::string Draft::name() const {
    const Source& scenario = opening_->scenario;
    const std::string own = scenario.is_shipped ? stem_of(scenario.name) : scenario.name;
    return house_name_.empty() ? own : fmt::format("{} with {}", own, house_name_);
}

std::vector<Draft::Setting> Draft::settings() const {
    std::vector<Setting> settings;
    list_numbers(file_, "", settings);
    list_numbers(opening_->book.data(), std::string(house_key), settings);
    return settings;
}

std::shared_ptr<const Opening> Draft::with(std::string_view path, const Tree& value) const {
    Tree file = file_;
    Tree data = opening_->book.data();
    const auto in_rules = after(house_key, path);
    Tree* place = refused_at(in_quotes(path), [&] {
        return in_rules ? value_at(data, *in_rules) : value_at(file, path);
    });
    if (place == nullptr) {
        std::vector<std::string> paths;
        for (Setting& each : settings()) paths.push_back(std::move(each.path));
        throw InputError(unknown_name("path", path, paths));
    }
    if (place->as<Tree::Table>() != nullptr || place->as<Tree::List>() != nullptr)
        refuse("the path {} leads to several values, and one is wanted", in_quotes(path));
    place->value = value.value;
    return refused_at(fmt::format("with {} as {}", in_quotes(path), in_quotes(value.text())),
                      [&] { return opened(std::move(file), std::move(data)); });
}

std::vector<Draft::Entry> Draft::entries() const {
    const auto name_or_type = [](const Tree& unit) {
        return name_in(unit).empty() ? name_in(unit, "troop") : name_in(unit);
    };
    std::vector<Entry> entries;
    for (const Side side : both_sides) {
        const Tree::List& units = units_of(file_, side);
        const std::vector<std::string> names = own_names(units, name_or_type);
        for (std::size_t index = 0; index < units.size(); ++index)
            entries.push_back(
                {side, index,
                 names[index].empty()
                     ? fmt::format("{} (unit {})", name_or_type(units[index]), index + 1)
                     : names[index]});
    }
    return entries;
}

std::shared_ptr<const Opening> Draft::without(const Entry& entry) const {
    Tree file = file_;
    Tree::List& units = units_of(file, entry.side);
    // Whatever it carries goes with it.
    std::vector<std::string> gone{name_in(units[entry.index])};
    units.erase(units.begin() + static_cast<std::ptrdiff_t>(entry.index));
    const auto is_stranded = [&](const Tree& unit) {
        return !name_in(unit, "on").empty() && find_name(name_in(unit, "on"), gone);
    };
    for (auto rider = std::ranges::find_if(units, is_stranded); rider != units.end();
         rider = std::ranges::find_if(units, is_stranded)) {
        gone.push_back(name_in(*rider));
        units.erase(rider);
    }
    return opened(std::move(file), opening_->book.data());
}

std::shared_ptr<const Opening> Draft::opened(Tree file, Tree data) const {
    Source text{opening_->scenario.name, to_toml(file)};
    return std::make_shared<const Opening>(
        open_parsed(std::move(text), std::move(file), std::move(data)));
}

}  // namespace astragal
