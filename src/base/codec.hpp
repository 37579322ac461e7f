#pragma once

#include <concepts>
#include <limits>

#include "base/enums.hpp"
#include "base/text.hpp"
#include "base/tree.hpp"

namespace astragal {

/// How a leaf value is read from a Tree (refusing a bad one) and written to it.
template <class T>
struct Codec;

template <class T>
concept Leaf = requires(const Tree& tree) { Codec<T>::read(tree); };

/// An int whose limits are checked when it is read.
template <int Least, int Most>
struct Bounded {
    static constexpr int least = Least;
    static constexpr int most = Most;

    int value = Least;

    constexpr operator int() const { return value; }  // NOLINT(google-explicit-constructor)
};

template <int Least, int Most>
struct Codec<Bounded<Least, Most>> {
    static Bounded<Least, Most> read(const Tree& tree) {
        return {parse_int(tree.text(), Least, Most)};
    }
    static Tree write(int number) { return {std::int64_t{number}}; }
};

/// Any other int is a count, small enough that sums of them cannot overflow.
template <>
struct Codec<int> : Codec<Bounded<0, 1'000'000>> {};

template <>
struct Codec<bool> {
    static bool read(const Tree& tree) { return parse_flag(tree.text()); }
    static Tree write(bool flag) { return {flag}; }
};

inline constexpr std::size_t longest_name = 120;

/// A name: one short line that is safe to print.
template <>
struct Codec<std::string> {
    static std::string read(const Tree& tree) {
        const std::string text(trimmed(tree.text()));
        if (text.empty()) refuse("must not be empty");
        if (text.size() > longest_name)
            refuse("is longer than the limit of {} bytes", longest_name);
        if (has_control_characters(text)) refuse("{} holds a control character", in_quotes(text));
        return text;
    }
    static Tree write(const std::string& text) { return {text}; }
};

/// A name that can only be looked up later, and so keeps its place for the refusal.
struct Word {
    std::string text;
    Place place{};

    template <class Work>
    decltype(auto) refused_here(Work&& work) const {
        if (place.file.empty()) return std::forward<Work>(work)();
        return refused_at(place.text(), std::forward<Work>(work));
    }
};

template <>
struct Codec<Word> {
    static Word read(const Tree& tree) { return {Codec<std::string>::read(tree), tree.place}; }
    static Tree write(const Word& word) { return {word.text}; }
};

/// Text of any number of lines.
struct Prose {
    std::string text;
};

template <>
struct Codec<Prose> {
    static Prose read(const Tree& tree) {
        const std::string text = tree.text();
        if (has_control_characters(text, "\t\r\n")) refuse("holds a control character");
        return {std::string(trimmed(text))};
    }
};

template <NamedEnum Enum>
struct Codec<Enum> {
    static Enum read(const Tree& tree) {
        return static_cast<Enum>(choose_name("choice", tree.text(), names_of<Enum>()));
    }
    static Tree write(Enum choice) { return {name_of(choice)}; }
};

template <>
struct Codec<UnitId> {
    static UnitId read(const Tree& tree) {
        return static_cast<UnitId>(
            parse_int(tree.text(), 0, std::numeric_limits<std::uint16_t>::max()));
    }
    static Tree write(UnitId id) { return {static_cast<std::int64_t>(id)}; }
};

template <NamedEnum Enum>
struct Codec<EnumSet<Enum>> {
    static EnumSet<Enum> read(const Tree& tree) {
        const auto* list = tree.as<Tree::List>();
        if (list == nullptr) refuse("expected a list, such as [\"{}\"]", names_of<Enum>().front());
        EnumSet<Enum> set;
        for (const Tree& member : *list) set.add(Codec<Enum>::read(member));
        return set;
    }
    static Tree write(EnumSet<Enum> set) {
        Tree::List list;
        for (const std::string& name : names_in(set)) list.push_back({name});
        return {std::move(list)};
    }
};

}  // namespace astragal
