#include "generator/typescript.hpp"

#include <gtest/gtest.h>

#include "protocol/samples.hpp"

namespace astragal::test {

namespace elsewhere {

struct Spot {
    int number = 0;
};
BOOST_DESCRIBE_STRUCT(Spot, (), (number))

}  // namespace elsewhere

namespace {

TEST(TypeScript, DeclaresATypeAndAllThatItIsMadeOf) {
    protocol::TypeScript script;
    EXPECT_EQ(script.type_of<std::vector<std::optional<March>>>(), "(March | null)[]");
    EXPECT_EQ(script.declarations(), R"(
export interface March extends Spot {
  type: "march";
  side: Side;
  usualPace: Pace;
  turns: number | null;
  isForced?: boolean;
  cries: PerSide<string>;
  byWayOf: (string | Spot)[];
  losses: Record<string, number>;
}

export const everyPace = [
  "slow",
  "very-fast",
] as const;
export type Pace = (typeof everyPace)[number];

export type PerSide<T> = [T, T];

export type Point = [number, number];

export type Side = 0 | 1;

export interface Spot {
  at: Point;
}
)");
}

TEST(TypeScript, RefusesTwoTypesOfOneName) {
    protocol::TypeScript script;
    script.type_of<Spot>();
    EXPECT_THROW(script.type_of<elsewhere::Spot>(), std::logic_error);
}

}  // namespace
}  // namespace astragal::test
