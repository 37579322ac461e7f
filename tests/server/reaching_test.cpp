#include <fstream>

#include <gmock/gmock.h>
#include <sys/stat.h>

#include "server/served.hpp"
#include "support/duel.hpp"

namespace astragal::test {
namespace {

TEST(Reaching, APingIsAnsweredWhileTheGameIsBusy) {
    const Served server;
    const Booked game = server.create(duel, "shared");
    // The room stays at reading this until somebody has written to it.
    const std::filesystem::path booking = server.file(game.id + ".booking");
    const std::string text = contents_of(booking);
    std::filesystem::remove(booking);
    ASSERT_EQ(::mkfifo(booking.c_str(), 0600), 0);

    OpenPage page(server, game.token + ", page.mine");
    page.write(R"({"type": "suggest", "id": 1})");
    page.write(R"({"type": "ping", "id": 2})");
    EXPECT_EQ(page.read(), (json::object{{"type", "reply"}, {"id", 2}, {"answer", nullptr}}));

    std::ofstream pipe(booking);
    std::filesystem::remove(booking);
    pipe << text;
    pipe.close();
    EXPECT_EQ(page.read().at("type"), "update");
}

TEST(Reaching, AKnockIsLetInJustWhenASocketWouldBe) {
    const Served server;
    const Booked game = server.create(duel, "shared");
    const std::string knock = "POST /api/table/knock";
    EXPECT_EQ(server.ask(knock, game.token).status, 200);
    EXPECT_EQ(server.ask(knock, "unknown").status, 401);
    EXPECT_EQ(server.ask(knock, game.token, "", {{"Origin", "https://other.example"}}).status, 403);
    EXPECT_THAT(server.ask("GET /api/table/socket").error(), testing::HasSubstr("Upgrade"));
}

TEST(Reaching, APageFromAnUnknownOriginGetsTheScriptsThatSayWhyItIsRefused) {
    const Served server;
    const std::string page = server.ask("GET /").body;
    const std::size_t start = page.find("/assets/");
    const std::string script = page.substr(start, page.find('"', start) - start);
    EXPECT_EQ(server.ask("GET " + script, "", "", {{"Origin", "https://other.example"}}).status,
              200);
}

}  // namespace
}  // namespace astragal::test
