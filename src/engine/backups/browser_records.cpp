#include "engine/backups/browser_records.hpp"

#include "engine/library/contents.hpp"
#include "engine/secrets.hpp"
#include "engine/wire/page_facts.hpp"
#include "protocol/json_reader.hpp"
#include "rules/registry/registry.hpp"

namespace astragal {
namespace {

struct RecordFormat {
    int format = 0;
};
BOOST_DESCRIBE_STRUCT(RecordFormat, (), (format))

/// Under "army.ID".
struct ArmyRecord {
    std::string name;
    std::string toml;
};
BOOST_DESCRIBE_STRUCT(ArmyRecord, (), (name, toml))

/// Under "draft.ID".
struct DraftRecord {
    protocol::Entry scenario;
    std::vector<std::string> notes;
};
BOOST_DESCRIBE_STRUCT(DraftRecord, (), (scenario, notes))

/// Under "house.1.RULESET".
struct HouseRecord {
    protocol::Entry changes;
};
BOOST_DESCRIBE_STRUCT(HouseRecord, (), (changes))

constexpr std::string_view house_key_start = "house.1.";

Library::Addition file_of_record(const ArmyRecord& army) {
    return {{Shelf::armies, usable_name(army.name)}, text_of(Shelf::armies, {.text = army.toml})};
}

Library::Addition file_of_record(const DraftRecord& draft) {
    const protocol::Value* title = draft.scenario.if_contains("title");
    const bool has_title = title != nullptr && title->is_string();
    return {{Shelf::scenarios, usable_name(has_title ? std::string_view(title->get_string()) : "")},
            text_of(Shelf::scenarios, {.entry = draft.scenario, .notes = draft.notes})};
}

Library::Addition file_of_record(HouseRecord house, const RuleSet& set) {
    house.changes["rules"] = set.name;
    return {{Shelf::house_rules, fmt::format("My {} house rules", page_facts_of(set).short_title)},
            text_of(Shelf::house_rules, {.entry = house.changes})};
}

}  // namespace

bool is_work(std::string_view key) {
    return key.starts_with("army.") || key.starts_with("draft.") || key.starts_with("house.");
}

Library::Addition file_in_record(const protocol::BrowserRecord& record) {
    using protocol::from_json;
    const auto& [key, text] = record;
    const protocol::Value object = protocol::parse_object(text);
    if (from_json<RecordFormat>(object).format == 1) {
        if (key.starts_with("army.")) return file_of_record(from_json<ArmyRecord>(object));
        if (key.starts_with("draft.")) return file_of_record(from_json<DraftRecord>(object));
        if (key.starts_with(house_key_start)) {
            return file_of_record(from_json<HouseRecord>(object),
                                  find_rule_set(key.substr(house_key_start.size())));
        }
    }
    refuse("it is from a newer Astragal");
}

protocol::MovedIn move_in(Store& store, Library& library, const protocol::BrowserRecord& record,
                          std::string_view browser) {
    const std::string line = digest(fmt::format("{}\n{}\n{}", browser, record.key, record.text));
    const std::string moved = store.modified(moved_in_file) ? store.read(moved_in_file).text : "";
    if (moved.find(line) != std::string::npos) return {};
    const Library::Addition file = file_in_record(record);
    protocol::MovedIn outcome{library.add(file.label, file.text)};
    store.write(moved_in_file, moved + line + '\n');
    return outcome;
}

}  // namespace astragal
