#pragma once

#include "base/codec.hpp"
#include "base/described.hpp"

namespace astragal {

/// A struct all of whose members a file may leave out.
template <class T>
concept HasDefaults = T::has_defaults;

template <class T, class Member>
constexpr bool may_be_absent =
    HasDefaults<T> || Optional<Member> || (!Leaf<Member> && std::ranges::range<Member>);

/// Fills described structs from a Tree, noting every problem with its place.
class TreeReader {
public:
    enum class Mode : std::uint8_t {
        whole,    ///< Every member must be given, except optionals and lists.
        changes,  ///< What `changes_between` wrote: members that are not given stay as they are.
    };

    explicit TreeReader(Mode mode) : mode_(mode) {}

    template <class T>
    void read(const Tree& tree, T& value, const std::string& path) {
        if constexpr (Leaf<T>) {
            attempt(tree, path, [&] { value = Codec<T>::read(tree); });
        } else if constexpr (Optional<T>) {
            read_optional(tree, value, path);
        } else if constexpr (Described<T>) {
            read_struct(tree, value, path);
        } else {
            read_list(tree, value, path);
        }
    }

    template <class T>
    void read(const Tree& tree, NamedList<T>& entries, const std::string& path) {
        if (!is_table(tree, path)) return;
        for (const auto& [name, entry] : *tree.as<Tree::Table>()) {
            read(entry, entries.emplace_back(name, T{}).second, path_to(path, name));
        }
    }

    void raise() const { problems_.raise(); }

private:
    template <class Work>
    void attempt(const Tree& tree, const std::string& path, Work work) {
        problems_.attempt(tree.place, [&] { refused_at(path, work); });
    }

    template <class T>
    void read_optional(const Tree& tree, std::optional<T>& value, const std::string& path) {
        if (mode_ == Mode::changes && is_nothing(tree)) {
            value.reset();
        } else {
            read(tree, value.emplace(), path);
        }
    }

    template <class T>
    void read_struct(const Tree& tree, T& value, const std::string& path) {
        if (!is_table(tree, path)) return;
        if constexpr (requires { value.place = tree.place; }) value.place = tree.place;
        std::vector<std::string> keys;
        for_each_member<T>([&](const char* name, auto) { keys.push_back(canonical(name)); });
        const bool keys_are_known = check_keys(tree, keys, path);
        for_each_member<T>(
            [&]<class Member, class Owner>(const char* name, Member Owner::* member) {
                if (const Tree* entry = tree.find(name)) {
                    read(*entry, value.*member, path_to(path, canonical(name)));
                } else if (mode_ == Mode::whole && !may_be_absent<T, Member> && keys_are_known) {
                    problems_.add(tree.place, "{} is missing", path_to(path, canonical(name)));
                }
            });
    }

    template <class List>
    void read_list(const Tree& tree, List& values, const std::string& path) {
        if (const auto* list = tree.as<Tree::List>()) {
            if constexpr (Resizable<List>) {
                values.clear();
                values.resize(list->size());
            }
            if (list->size() != values.size()) {
                problems_.add(tree.place, "{}: expected a list of {}", path, values.size());
                return;
            }
            auto value = values.begin();
            for (const Tree& item : *list) read(item, *value++, path);
        } else if (mode_ == Mode::changes && is_table(tree, path)) {
            if constexpr (Resizable<List>) {
                if (tree.find("put") != nullptr) return read_splice(tree, values, path);
            }
            for (const auto& change : *tree.as<Tree::Table>()) {
                attempt(tree, path, [&] {
                    const auto at = parse_integer(change.first, 0, std::ssize(values) - 1);
                    read(change.second, *(values.begin() + static_cast<std::ptrdiff_t>(at)), path);
                });
            }
        } else {
            problems_.add(tree.place, "{}: expected a list", path);
        }
    }

    template <class List>
    void read_splice(const Tree& tree, List& values, const std::string& path) {
        const auto [at, cut] = span_cut(tree, std::ssize(values), path);
        List put;
        read_list(*tree.find("put"), put, path);
        const auto place = values.erase(values.begin() + at, values.begin() + at + cut);
        values.insert(place, put.begin(), put.end());
    }

    /// The `at` and `cut` of a splice. Refuses any that lie outside a list of that size.
    static std::pair<std::ptrdiff_t, std::ptrdiff_t> span_cut(const Tree& splice,
                                                              std::ptrdiff_t size,
                                                              const std::string& path);
    static bool is_nothing(const Tree& tree);
    bool is_table(const Tree& tree, const std::string& path);
    bool check_keys(const Tree& tree, std::span<const std::string> known, const std::string& path);

    Mode mode_;
    Problems problems_;
};

template <class T>
T from_tree(const Tree& tree, const std::string& path = "") {
    TreeReader reader(TreeReader::Mode::whole);
    T value{};
    reader.read(tree, value, path);
    reader.raise();
    return value;
}

template <class T>
T with_changes(T value, const Tree& changes) {
    TreeReader reader(TreeReader::Mode::changes);
    reader.read(changes, value, "");
    reader.raise();
    return value;
}

}  // namespace astragal
