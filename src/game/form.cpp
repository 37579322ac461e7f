#include "game/form.hpp"

#include "base/names.hpp"

namespace astragal {
namespace {

template <class Value>
Tree reread(const Tree& tree) {
    return Codec<Value>::write(Codec<Value>::read(tree));
}

Tree tidied_items(Form form, Form::Kind item_kind, const Tree& tree) {
    const auto* items = tree.as<Tree::List>();
    if (items == nullptr) return tree;
    form.kind = item_kind;
    Tree::List tidy;
    for (const Tree& item : *items) tidy.push_back(form.tidied(item));
    return {std::move(tidy)};
}

Tree tidied_entries(const Form& form, const Tree& tree) {
    const auto* entries = tree.as<Tree::Table>();
    if (entries == nullptr) return tree;
    Tree::Table tidy;
    for (const Form& part : form.parts) {
        for (const auto& [key, value] : *entries) {
            if (!same_name(key, part.key)) continue;
            // A key that is given twice keeps its spellings, for the reader to refuse.
            tidy.emplace_back(tree.find(key) == &value ? part.key : key, part.tidied(value));
        }
    }
    for (const auto& entry : *entries) {
        if (form.find(entry.first) == nullptr) tidy.push_back(entry);
    }
    return {std::move(tidy)};
}

/// Refuses a value that is not of the form's kind.
Tree tidied_value(const Form& form, const Tree& tree) {
    using enum Form::Kind;
    switch (form.kind) {
        case text:
        case prose: return {tree.text()};
        case number: return {std::int64_t{parse_int(tree.text(), form.least, form.most)}};
        case flag: return reread<bool>(tree);
        case choice: return {form.choices[choose_name("choice", tree.text(), form.choices)]};
        case length: return reread<Inches>(tree);
        case bearing: return reread<Bearing>(tree);
        case point: return reread<Point>(tree);
        case texts: return tidied_items(form, text, tree);
        case choices: return tidied_items(form, choice, tree);
        case points: return tidied_items(form, point, tree);
        case list: return tidied_items(form, table, tree);
        case table: return tidied_entries(form, tree);
    }
    return tree;
}

}  // namespace

const Form* Form::find(std::string_view name) const {
    const auto part =
        std::ranges::find_if(parts, [&](const Form& each) { return same_name(each.key, name); });
    return part == parts.end() ? nullptr : &*part;
}

Form& Form::offer(std::string_view path, std::vector<std::string> names) {
    Form* form = this;
    for (const std::string_view step : split(path, ".")) {
        const auto part = std::ranges::find(form->parts, step, &Form::key);
        if (part == form->parts.end()) throw std::logic_error(fmt::format("no form {}", path));
        form = &*part;
    }
    form->kind = form->kind == Kind::texts ? Kind::choices : Kind::choice;
    form->choices = std::move(names);
    return *this;
}

Tree Form::kept_of(const Tree& table) const {
    Tree kept = table;
    if (auto* entries = std::get_if<Tree::Table>(&kept.value)) {
        std::erase_if(*entries, [&](const auto& entry) { return find(entry.first) == nullptr; });
    }
    return kept;
}

Tree Form::tidied(const Tree& tree) const {
    try {
        return {tidied_value(*this, tree).value, tree.place};
    } catch (const InputError&) {
        return tree;
    }
}

}  // namespace astragal
