#include "engine/library/contents.hpp"

#include "armies/army_file.hpp"
#include "engine/secrets.hpp"
#include "engine/wire/forms.hpp"
#include "engine/wire/workshop.hpp"
#include "formats/scenario_file.hpp"
#include "formats/toml.hpp"
#include "rules/registry/registry.hpp"

namespace astragal {
namespace {

constexpr std::string_view note_mark = "# ";

const RuleSet& take_rules(Tree& file) {
    const RuleSet* set = take_heading(file);
    if (set == nullptr) refuse("it must name its rule set, as in rules = \"hail-caesar\"");
    return *set;
}

/// House rules need not name their rule set. Refuses those that fit none.
std::vector<const RuleSet*> rules_fitting(const Tree& house) {
    std::vector<const RuleSet*> fitting;
    for (const RuleSet& set : rule_sets()) {
        try {
            fitting.push_back(&Rulebook(set, {house}).set());
        } catch (const InputError&) {  // NOLINT(bugprone-empty-catch): another may fit
        }
    }
    if (fitting.empty())
        refuse("{}: these house rules fit no rule set; name one, as in rules = \"hail-caesar\"",
               house.place.file);
    return fitting;
}

/// Fills in as much as it can before it refuses the file.
void summarise(const Source& file, protocol::LibraryFile& summary) {
    const Tree whole = parse_toml(file);
    Tree body = whole;
    const RuleSet* set = take_heading(body);
    if (set == nullptr && summary.kind == Shelf::house_rules) {
        if (const auto fitting = rules_fitting(body); fitting.size() == 1) set = fitting.front();
    }
    if (set != nullptr) summary.rule_set.emplace(set->name);

    if (summary.kind == Shelf::scenarios) {
        summary.sides = open_parsed(file, whole, std::nullopt).game->scenario().sides;
    } else if (summary.kind != Shelf::house_rules) {
        const ArmyFile listed = army_in(file);
        // Making a rulebook takes far longer than reading an army.
        const Rulebook book = listed.own_rules.keys().empty()
                                  ? shipped_rulebook(*listed.set)
                                  : rulebook_with(*listed.set, {&listed, 1});
        const ListedArmy army = read_army(listed, book);
        summary.units = std::ssize(army.units);
        summary.points = points_of(army, *book.rules().quartermaster());
    } else if (set != nullptr) {
        std::ignore = Rulebook(*set, {body});
    }
}

}  // namespace

std::string version_of(std::string_view text) {
    constexpr std::size_t letters = 16;
    return digest(text).substr(0, letters);
}

protocol::LibraryFile file_summary(Shelf shelf, const Source& file) {
    protocol::LibraryFile summary{shelf, file.name, version_of(file.text)};
    try {
        summarise(file, summary);
    } catch (const InputError& error) {
        summary.problem = error.what();
    }
    return summary;
}

std::string text_of(Shelf shelf, const protocol::Contents& contents) {
    if (contents.text.has_value() == contents.entry.has_value())
        refuse("give either `text` or `entry`");
    if (contents.text) {
        parse_toml({"the file", *contents.text});
        return *contents.text;
    }
    Tree body = entry_in(*contents.entry, "entry");
    const RuleSet& set = take_rules(body);
    if (shelf == Shelf::scenarios)
        body = shipped_rulebook(set).rules().quartermaster()->scenario_form().tidied(body);
    std::string text;
    for (const std::string& note : contents.notes.value_or(std::vector<std::string>{}))
        text += fmt::format("{}{}\n", note_mark, one_line(note, note.size()));
    text += file_text(set, body);
    parse_toml({"the file", text});
    return text;
}

protocol::Entry entry_of(Shelf shelf, const Source& file) {
    Tree entry = parse_toml(file);
    const RuleSet* set = take_heading(entry);
    // An editor shows one rule set, and any that they fit is better than none.
    if (set == nullptr && shelf == Shelf::house_rules) set = rules_fitting(entry).front();
    if (set == nullptr)
        refuse("{}: it must name its rule set, as in rules = \"hail-caesar\"", file.name);
    const auto quartermaster = shipped_rulebook(*set).rules().quartermaster();
    if (shelf == Shelf::scenarios) entry = quartermaster->scenario_form().tidied(entry);
    // The builder works on whole units, and its check tells of any pick that cannot be made one.
    Faults().attempt({}, [&] { spell_out_picks(entry); });
    entry.set("rules", {std::string(set->name)});
    return wire_entry(entry);
}

std::vector<std::string> notes_of(std::string_view text) {
    std::vector<std::string> notes;
    for (const std::string_view line : split(text, "\r\n")) {
        if (!line.starts_with(note_mark)) break;
        notes.emplace_back(line.substr(note_mark.size()));
    }
    return notes;
}

std::string retitled(Shelf shelf, const Source& file, const std::string& name) try {
    const std::string_view key = shelf == Shelf::scenarios ? "title" : "name";
    const Tree tree = parse_toml(file);
    const Tree* title = tree.find(key);
    if (title == nullptr || shelf == Shelf::house_rules) return file.text;
    std::size_t start = 0;
    for (int line = 1; line < title->place.line; ++line) start = file.text.find('\n', start) + 1;
    Source changed = file;
    changed.text.replace(start, file.text.find_first_of("\r\n", start) - start,
                         fmt::format("{} = {}", key, toml_string(one_line(name))));
    // A title of several lines would be left broken.
    parse_toml(changed);
    return changed.text;
} catch (const InputError&) {
    return file.text;
}

}  // namespace astragal
