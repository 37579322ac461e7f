#include "formats/tree_json.hpp"

namespace astragal {

boost::json::value tree_json(const Tree& tree, Decimals decimals) {
    if (const auto* table = tree.as<Tree::Table>()) {
        boost::json::object object;
        for (const auto& [key, entry] : *table) object[key] = tree_json(entry, decimals);
        return object;
    }
    if (const auto* list = tree.as<Tree::List>()) {
        boost::json::array array;
        for (const Tree& item : *list) array.push_back(tree_json(item, decimals));
        return array;
    }
    if (const auto* flag = tree.as<bool>()) return *flag;
    if (const auto* integer = tree.as<std::int64_t>()) return *integer;
    if (const auto* decimal = tree.as<Decimal>();
        decimal != nullptr && decimals == Decimals::as_numbers)
        return static_cast<double>(decimal->scaled) / Decimal::scale;
    return boost::json::string(tree.text());
}

Tree tree_in(const boost::json::value& value) {
    if (const auto* object = value.if_object()) {
        Tree::Table table;
        for (const auto& entry : *object) {
            if (!entry.value().is_null()) table.emplace_back(entry.key(), tree_in(entry.value()));
        }
        return {std::move(table)};
    }
    if (const auto* array = value.if_array()) {
        Tree::List list;
        for (const boost::json::value& item : *array) list.push_back(tree_in(item));
        return {std::move(list)};
    }
    if (const auto* flag = value.if_bool()) return {*flag};
    if (const auto* integer = value.if_int64()) return {*integer};
    if (const auto* text = value.if_string()) return {std::string(*text)};
    if (value.is_null()) refuse("a value is null");
    return {Decimal::nearest(value.to_number<double>())};
}

}  // namespace astragal
