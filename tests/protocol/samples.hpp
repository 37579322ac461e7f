#pragma once

#include "protocol/values.hpp"

// One of everything that the protocol's structs can be made of.

namespace astragal::test {

enum class Pace : std::uint8_t { slow, very_fast };
BOOST_DESCRIBE_ENUM(Pace, slow, very_fast)

struct Spot {
    protocol::Point at{};
};
BOOST_DESCRIBE_STRUCT(Spot, (), (at))

struct March : Spot {
    protocol::Tag<"march"> type;
    Side side{};
    Pace usual_pace{};
    std::optional<int> turns;
    protocol::Omittable<bool> is_forced;
    PerSide<std::string> cries;
    std::vector<std::variant<std::string, Spot>> by_way_of;
    std::map<std::string, double> losses;
};
BOOST_DESCRIBE_STRUCT(March, (Spot),
                      (type, side, usual_pace, turns, is_forced, cries, by_way_of, losses))

struct Halt {
    protocol::Tag<"halt"> type;
};
BOOST_DESCRIBE_STRUCT(Halt, (), (type))

}  // namespace astragal::test
