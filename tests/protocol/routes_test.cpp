#include "protocol/routes.hpp"

#include <gmock/gmock.h>

#include "engine/routes/routes.hpp"

namespace astragal::test {
namespace {

TEST(Api, HasJustTheRoutesThatTheEngineServes) {
    std::vector<std::pair<std::string_view, std::string_view>> declared;
    protocol::for_each_field<protocol::Api>([&](const char* /*name*/, auto member) {
        declared.emplace_back((protocol::api.*member).method, (protocol::api.*member).pattern);
    });
    decltype(declared) served;
    for (const Route& route : all_routes()) served.emplace_back(route.method, route.pattern);
    EXPECT_THAT(served, testing::UnorderedElementsAreArray(declared));
}

}  // namespace
}  // namespace astragal::test
