#pragma once

#include <variant>

#include <fmt/format.h>

#include "base/described.hpp"
#include "game/prompt.hpp"
#include "game/unit_names.hpp"
#include "geometry/bearing.hpp"

// A command is a described struct with a `verb` and a `help`. Its text is the verb and then its
// members in order, so one declaration gives the parser, the spelling and the usage.

namespace astragal {

/// Several units; none stands for all that can take the order.
using UnitList = std::vector<UnitId>;

/// A command's words do not fit its verb. The message is only the cause, since a page that made the
/// command from its fields has no use for the syntax.
class Mistyped : public InputError {
public:
    /// `syntax` must outlive it.
    Mistyped(const InputError& cause, std::string_view syntax)
        : InputError(cause), syntax_(syntax) {}

    /// "move UNIT X Y [FACING]"
    [[nodiscard]] std::string_view syntax() const { return syntax_; }

private:
    std::string_view syntax_;
};

class CommandReader {
public:
    CommandReader(std::span<const std::string_view> words, const UnitNames& units, Side speaker)
        : words_(words), units_(&units), speaker_(speaker), likely_(speaker) {}

    /// A `target` is most likely an enemy, and any other unit the speaker's own.
    void expect(std::string_view member) {
        likely_ = member == "target" ? opponent(speaker_) : speaker_;
    }

    template <class T>
    void read(T& value) {
        value = Codec<T>::read({std::string(next_word())});
    }
    template <class T>
    void read(std::optional<T>& value) {
        if (!words_.empty()) read(value.emplace());
    }
    void read(UnitId& unit) { unit = units_->find(next_word(), likely_); }
    void read(UnitList& units);
    void read(Point& point);

    void require_end() const;

private:
    std::string_view next_word();

    std::span<const std::string_view> words_;
    const UnitNames* units_;
    Side speaker_;
    Side likely_;
};

class CommandWriter {
public:
    CommandWriter(std::string_view verb, const UnitNames& units) : text_(verb), units_(&units) {}

    template <class T>
    void write(const T& value) {
        text_ += ' ' + Codec<T>::write(value).text();
    }
    template <class T>
    void write(const std::optional<T>& value) {
        if (value) write(*value);
    }
    void write(UnitId unit) { text_ += ' ' + units_->handle(unit); }
    void write(const UnitList& units);
    void write(Point point);

    [[nodiscard]] const std::string& text() const { return text_; }

private:
    std::string text_;
    const UnitNames* units_;
};

std::string upper_case(std::string_view name);

template <class T>
Slot slot_for(std::string name) {
    using Kind = Slot::Kind;
    if constexpr (Optional<T>) {
        Slot slot = slot_for<typename T::value_type>(std::move(name));
        slot.is_optional = true;
        return slot;
    } else if constexpr (std::is_same_v<T, UnitId>) {
        const Kind kind = name == "target" ? Kind::target : Kind::unit;
        return {std::move(name), kind};
    } else if constexpr (NamedEnum<T>) {
        return {std::move(name), Kind::choice, false, names_of<T>()};
    } else if constexpr (requires { T::most; }) {
        return {std::move(name), Kind::number, false, {}, T::least, T::most};
    } else {
        using Others = boost::mp11::mp_list<UnitList, Point, Bearing, Inches>;
        constexpr std::array kinds{Kind::units, Kind::point, Kind::facing, Kind::length};
        return {std::move(name), std::get<boost::mp11::mp_find<Others, T>::value>(kinds)};
    }
}

/// A slot with more goes by its name, and help lists its choices apart.
inline constexpr std::size_t most_choices_in_line = 5;

/// "UNIT X Y [FACING]"
std::string placeholders(std::span<const Slot> slots);

template <class Order>
Usage usage_of() {
    std::vector<Slot> slots;
    for_each_member<Order>([&]<class Member>(const char* name, Member Order::*) {
        slots.push_back(slot_for<Member>(name));
    });
    std::string arguments = placeholders(slots);
    Usage usage{Order::verb, std::move(arguments), Order::help, std::move(slots)};
    if constexpr (requires { Order::typing; }) usage.typing = Order::typing;
    usage.takes_friends = requires { Order::takes_friends; };
    usage.is_aimed = requires { Order::is_aimed; };
    usage.is_for_umpire = requires { Order::is_for_umpire; };
    return usage;
}

template <class Order>
Order read_order(CommandReader reader) {
    Order order{};
    try {
        for_each_member<Order>([&](const char* name, auto member) {
            reader.expect(name);
            reader.read(order.*member);
        });
        reader.require_end();
    } catch (const InputError& error) {
        static const std::string syntax =
            fmt::format("{} {}", Order::verb, usage_of<Order>().arguments);
        throw Mistyped(error, trimmed(syntax));
    }
    return order;
}

/// The codec for a std::variant of commands.
template <class Variant>
struct CommandText;

template <class... Orders>
struct CommandText<std::variant<Orders...>> {
    using Variant = std::variant<Orders...>;

    static Variant parse(std::string_view text, const UnitNames& units, Side speaker) {
        static const std::vector<std::string> verbs{Orders::verb...};
        constexpr std::array<Variant (*)(CommandReader), sizeof...(Orders)> readers{
            [](CommandReader reader) { return Variant(read_order<Orders>(reader)); }...};
        const std::vector<std::string_view> words = split(text);
        const std::size_t kind = choose_name("command", words.empty() ? "" : words.front(), verbs);
        return readers.at(kind)({std::span(words).subspan(1), units, speaker});
    }

    static std::string spell(const Variant& command, const UnitNames& units) {
        const auto write = [&]<class Order>(const Order& order) {
            CommandWriter writer(Order::verb, units);
            for_each_member<Order>([&](const char*, auto member) { writer.write(order.*member); });
            return writer.text();
        };
        return std::visit(write, command);
    }
};

}  // namespace astragal
