#include <gmock/gmock.h>

#include "engine/limits.hpp"
#include "engine/local_engine.hpp"
#include "engine/studies/study_archive.hpp"

namespace astragal::test {
namespace {

using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;
using testing::UnorderedElementsAre;

class KeptStudies : public testing::Test {
protected:
    void run_study() {
        const json::value study =
            local.as_host("POST", "/api/studies",
                          {{"kind", "balance"}, {"scenario", "crossroads"}, {"games", 6}});
        token = string_at(study, "token");
        id = string_at(study, "id");
    }
    Response get(const std::string& part = "") {
        return local.ask({"GET", "/api/study" + part, "", token});
    }
    json::array listed(const std::string& part = "") {
        return local.as_host("GET", "/api/studies" + part).as_array();
    }

    LocalEngine local;
    std::string token;
    std::string id;
};

TEST_F(KeptStudies, OpenWholeAfterARestart) {
    run_study();
    const auto everything = [&] { return get().body + get("/report").body + get("/games").body; };
    const std::string before = everything();
    EXPECT_THAT(before, HasSubstr("A typical game"));
    local.restart();
    EXPECT_EQ(everything(), before);
    EXPECT_EQ(listed().at(0).at("keeping"), "kept");
    EXPECT_THAT(local.as_host("GET", "/api/games").as_array(), IsEmpty());

    const json::value notable = local.answer({"GET", "/api/study", "", token}).at("notable").at(0);
    const json::value game = local.as_host("POST", "/api/studies/replays",
                                           {{"token", token}, {"name", notable.at("name")}});
    EXPECT_EQ(game.at("over"), true);
}

TEST_F(KeptStudies, AreOpenedByTheirTokensAndChangedByTheHostAlone) {
    run_study();
    for (const std::string& name : local.store.names()) EXPECT_THAT(name, Not(HasSubstr(token)));
    EXPECT_EQ(local.ask({"GET", "/api/study", "", id}).status, HttpStatus::not_found);
    EXPECT_EQ(local.ask({"DELETE", "/api/studies/" + id, "", token}).status,
              HttpStatus::unauthorized);
    EXPECT_EQ(local.ask({"DELETE", "/api/studies/..", "", local.engine->host_key()}).status,
              HttpStatus::not_found);
}

TEST_F(KeptStudies, AreRenamedDeletedBroughtBackAndPurged) {
    run_study();
    const std::string path = "/api/studies/" + id;
    local.as_host("POST", path + "/name", {{"name", " Before the pilum "}});
    EXPECT_THROW(local.as_host("POST", path + "/name", {{"name", " "}}), std::runtime_error);
    local.as_host("DELETE", path);
    EXPECT_EQ(get().status, HttpStatus::not_found);
    EXPECT_THAT(listed(), IsEmpty());
    EXPECT_EQ(listed("/bin").at(0).at("title"), "Before the pilum");

    local.as_host("POST", path + "/keep");
    EXPECT_EQ(get("/report").status, HttpStatus::ok);
    local.as_host("DELETE", path + "/files");
    EXPECT_THAT(listed(), IsEmpty());
    EXPECT_THAT(local.store.names(), UnorderedElementsAre("host.key"));
}

TEST_F(KeptStudies, AreListedWithoutTheirResults) {
    run_study();
    const StudyFiles files(id);
    EXPECT_THAT(local.engine->files_for({"GET", "/api/studies"}), UnorderedElementsAre(files.card));
    local.store.write(files.results, R"({"format": 2})");
    EXPECT_EQ(listed().at(0).at("state"), "done");
    EXPECT_THAT(get().body, HasSubstr("from a newer Astragal"));
    local.store.remove(std::array{files.results});
    EXPECT_THAT(get().body, Not(HasSubstr(local.store.location())));
    local.store.write(files.card, "{");
    EXPECT_THAT(string_at(listed().at(0), "error"), HasSubstr("cannot be read"));
}

TEST_F(KeptStudies, SayWhenTheyCouldNotBeStoredAndAreStoredLater) {
    local.store.fail_after(1);
    run_study();
    EXPECT_EQ(listed().at(0).at("keeping"), "unkept");
    const std::string report = get("/report").body;
    local.as_host("POST", "/api/studies/" + id + "/keep");
    local.restart();
    EXPECT_EQ(get("/report").body, report);
}

TEST_F(KeptStudies, AreNeverDroppedToMakeRoom) {
    for (std::size_t count = 1; count < limits::studies_stored; ++count)
        local.store.write(StudyFiles(fmt::format("{:016}", count)).binned, "");
    run_study();
    EXPECT_THAT([&] { run_study(); },
                testing::ThrowsMessage<std::runtime_error>(HasSubstr("limit of 1000 studies")));
    EXPECT_EQ(listed().size(), 1U);
}

}  // namespace
}  // namespace astragal::test
