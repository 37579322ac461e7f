#include "engine/wire/unit_types.hpp"

#include "engine/wire/page_facts.hpp"
#include "engine/wire/workshop.hpp"
#include "game/own_types.hpp"

namespace astragal {
namespace {

Tree::Table filled_entries(const Tree& data, const protocol::TypeTable& table) {
    Tree::Table entries;
    entries.reserve(table.models.size());
    for (const std::string& key : table.models) entries.emplace_back(key, *data.find(key));
    std::ranges::copy(*data.find(table.key)->as<Tree::Table>(), std::back_inserter(entries));
    Tree holder;
    holder.set(table.key, {std::move(entries)});
    fill_in_likenesses(holder, table.key, table.noun);
    return *holder.find(table.key)->as<Tree::Table>();
}

}  // namespace

std::vector<protocol::TypeTable> type_tables_of(const Rulebook& book) {
    const PageFacts& facts = page_facts_of(book.set());
    std::vector<protocol::TypeTable> tables{
        {.key = "troops",
         .noun = "troop type",
         .has_rules = true,
         .spare = wire_entry(facts.spare_troop_values)},
        {.key = "nations", .noun = "nation", .models = facts.nations}};
    std::erase_if(tables, [&](const auto& each) { return book.data().find(each.key) == nullptr; });
    return tables;
}

std::vector<UnitType> unit_types_of(const Rulebook& book) {
    std::vector<UnitType> types;
    for (const protocol::TypeTable& table : type_tables_of(book)) {
        for (auto& [key, values] : filled_entries(book.data(), table)) {
            UnitType type{table.key, key, capitalised(spaced(key))};
            if (const auto name = values.take("name")) type.name = trimmed(name->text());
            if (const auto keys = values.take("rules"))
                type.rules =
                    book.rules().special_rules().set_of(from_tree<std::vector<Word>>(*keys));
            type.values = std::move(values);
            types.push_back(std::move(type));
        }
    }
    return types;
}

}  // namespace astragal
