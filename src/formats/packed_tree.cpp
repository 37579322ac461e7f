#include "formats/packed_tree.hpp"

#include <boost/mp11/algorithm.hpp>

namespace astragal {
namespace {

// A tree is its line, the index of its kind, and then its value. Text, a list or a table starts
// with its size. A number is in groups of seven bits, lowest first, and the eighth says "more".
constexpr unsigned bits_in_group = 7;
constexpr unsigned more = 1U << bits_in_group;

struct Packer {
    std::string bytes;

    void put_number(std::uint64_t number) {
        for (; number >= more; number >>= bits_in_group) bytes += static_cast<char>(number | more);
        bytes += static_cast<char>(number);
    }
    void put(std::integral auto number) { put_number(static_cast<std::uint64_t>(number)); }
    void put(Decimal number) { put(number.scaled); }
    void put(const std::string& text) {
        put(text.size());
        bytes += text;
    }
    void put(const Tree::Table::value_type& entry) {
        put(entry.first);
        put(entry.second);
    }
    template <class Item>
    void put(const std::vector<Item>& items) {
        put(items.size());
        for (const Item& item : items) put(item);
    }
    void put(const Tree& tree) {
        put(tree.place.line);
        put(tree.value.index());
        std::visit([this](const auto& value) { put(value); }, tree.value);
    }
};

struct Unpacker {
    std::string_view bytes;
    std::string file;

    template <std::integral Number>
    Number take() {
        std::uint64_t number = 0;
        for (unsigned shift = 0, group = more; group >= more; shift += bits_in_group) {
            group = static_cast<unsigned char>(bytes.at(0));
            bytes.remove_prefix(1);
            number |= std::uint64_t{group % more} << shift;
        }
        return static_cast<Number>(number);
    }
    template <std::integral Number>
    void fill(Number& number) {
        number = take<Number>();
    }
    void fill(Decimal& number) { fill(number.scaled); }
    void fill(std::string& text) {
        const auto size = take<std::size_t>();
        text = bytes.substr(0, size);
        bytes = bytes.substr(size);
    }
    void fill(Tree::Table& entries) {
        const auto size = take<std::size_t>();
        entries.reserve(size);
        while (entries.size() < size) {
            auto& [key, value] = entries.emplace_back(std::string(), Tree{});
            fill(key);
            fill(value);
        }
    }
    void fill(Tree::List& items) {
        items.resize(take<std::size_t>());
        for (Tree& item : items) fill(item);
    }
    void fill(Tree& tree) {
        tree.place = {file, take<int>()};
        boost::mp11::mp_with_index<std::variant_size_v<decltype(tree.value)>>(
            take<std::size_t>(), [&](auto kind) { fill(tree.value.emplace<kind>()); });
    }
};

}  // namespace

std::string pack_tree(const Tree& tree) {
    Packer packer;
    packer.put(tree);
    return std::move(packer.bytes);
}

Tree unpack_tree(std::string_view bytes, const std::string& file) {
    Tree tree;
    Unpacker{bytes, file}.fill(tree);
    return tree;
}

}  // namespace astragal
