#include <boost/json/parse.hpp>
#include <boost/json/serialize.hpp>
#include <gmock/gmock.h>

#include "engine/limits.hpp"
#include "engine/local_engine.hpp"
#include "support/duel.hpp"

namespace astragal::test {
namespace {

using enum HttpStatus;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

std::string iceni(int points = 30) {
    return fmt::format(R"(format = 1
rules = "hail-caesar"
name = "Iceni" # of Norfolk
units = [{{ troop = "warband", points = {} }}, {{ troop = "warband", points = 4 }}]
)",
                       points);
}

json::object army_called(const char* name) {
    return {{"rules", "hail-caesar"}, {"name", name}, {"units", json::array{}}};
}

class LibraryRoutes : public testing::Test {
protected:
    Response ask(const std::string& method, const std::string& path, std::string body = "",
                 std::string if_match = "", std::string if_none_match = "") {
        return local.ask({.method = method,
                          .path = "/api/library/" + path,
                          .bearer = local.engine->host_key(),
                          .body = std::move(body),
                          .if_match = std::move(if_match),
                          .if_none_match = std::move(if_none_match)});
    }
    json::array listed(const char* part = "files") {
        return local.as_host("GET", "/api/library").at(part).as_array();
    }
    std::vector<std::string> names(const char* part = "files") {
        std::vector<std::string> found;
        for (const json::value& file : listed(part)) found.push_back(string_at(file, "name"));
        return found;
    }
    json::value restore_latest() {
        return local.as_host("POST", "/api/bin/" + string_at(listed("bin")[0], "id") + "/restore");
    }
    json::value revise(const json::value& file, const char* name, const char* writer) {
        return local.as_host(
            "PUT", "/api/library/armies/A/draft",
            {{"entry", army_called(name)}, {"version", file.at("version")}, {"writer", writer}});
    }

    LocalEngine local;
};

TEST_F(LibraryRoutes, KeepEachKindAsAnOrdinaryFile) {
    const std::string house = "[troops.warband]\nclash = 10\n";
    EXPECT_EQ(ask("PUT", "armies/Iceni", iceni()).status, ok);
    EXPECT_EQ(ask("PUT", "scenarios/Iceni", duel).status, ok);
    EXPECT_EQ(ask("PUT", "house-rules/Th%C3%A9o%3F", house).status, ok);
    local.restart();
    EXPECT_EQ(local.store.read("army.Iceni.toml").text, iceni());
    EXPECT_EQ(local.store.read("house-rules.Théo%3f.toml").text, house);
    EXPECT_EQ(ask("GET", "scenarios/Iceni").body, duel);
    EXPECT_THAT(names(), ElementsAre("Iceni", "Iceni", "Théo?"));
    EXPECT_EQ(listed()[0].at("points"), 34);
    EXPECT_EQ(listed()[0].at("units"), 2);
    EXPECT_EQ(listed()[2].at("ruleSet"), "hail-caesar");
    EXPECT_THAT(local.as_host("GET", "/api/games").as_array(), IsEmpty());
}

TEST_F(LibraryRoutes, AreTheHostsAlone) {
    const std::string player = string_at(local.create(duel, {{"mode", "friend"}}), "token");
    EXPECT_EQ(local.ask({"GET", "/api/library", "", player}).status, unauthorized);
    EXPECT_EQ(local.ask({"PUT", "/api/library/armies/A", "", player, "", iceni()}).status,
              unauthorized);
}

TEST_F(LibraryRoutes, NeverTakeANameForAPath) {
    for (const std::string& name :
         std::vector<std::string>{"..", "..%2Fhost.key", "a%5Cb", ".hidden", "a%00b", "a%0Ab",
                                  "%ff", "%20", std::string(limits::library_name_bytes + 1, 'a')})
        EXPECT_EQ(ask("PUT", "armies/" + name, iceni()).status, bad_request) << name;
    EXPECT_EQ(ask("PUT", "games/a", iceni()).status, not_found);
    EXPECT_THAT(local.store.names(), ElementsAre("host.key"));

    local.as_host("POST", "/api/library/armies", {{"name", "../Rome/Gaul"}, {"text", iceni()}});
    EXPECT_THAT(names(), ElementsAre("-Rome-Gaul"));
}

TEST_F(LibraryRoutes, ListWhateverTheyHaveAdded) {
    for (const char* name : {"\uFEFF\uFEFF\uFEFFIceni", ". \uFEFF .Belgae", "\t\n", "Cantii\u0085"})
        local.as_host("POST", "/api/library/armies", {{"name", name}, {"text", iceni()}});
    EXPECT_EQ(names().size(), 4U);
}

TEST_F(LibraryRoutes, RefuseABadFileAndKeepTheOld) {
    ask("PUT", "armies/A", iceni());
    EXPECT_THAT(ask("PUT", "armies/A", iceni() + "colour = ").body, HasSubstr("A, line 5"));
    EXPECT_EQ(ask("PUT", "armies/A", duel).status, bad_request);
    EXPECT_EQ(ask("PUT", "scenarios/A", iceni()).status, bad_request);
    EXPECT_EQ(ask("PUT", "house-rules/A", iceni()).status, bad_request);
    local.store.fail_after(1);
    EXPECT_NE(ask("PUT", "armies/A", iceni(40)).status, ok);
    EXPECT_EQ(ask("GET", "armies/A").body, iceni());
}

TEST_F(LibraryRoutes, RefuseAWriteThatHasNotSeenTheLatest) {
    ask("PUT", "armies/A", iceni());
    const std::string tag = '"' + ask("GET", "armies/A").version + '"';
    EXPECT_EQ(ask("PUT", "armies/A", iceni(31), tag).status, ok);
    EXPECT_EQ(ask("PUT", "armies/A", iceni(32), tag).status, precondition_failed);
    EXPECT_EQ(ask("DELETE", "armies/A", "", tag).status, precondition_failed);
    EXPECT_EQ(ask("PUT", "armies/A", iceni(32), "", "*").status, precondition_failed);
    // Windows would take this for the same file.
    EXPECT_EQ(ask("PUT", "armies/a", iceni(32)).status, conflict);
    EXPECT_EQ(ask("GET", "armies/A").body, iceni(31));
    EXPECT_THAT(names("bin"), IsEmpty());
}

TEST_F(LibraryRoutes, LetAWriterFollowHimselfButNotAnother) {
    const json::value first =
        local.as_host("POST", "/api/library/armies",
                      {{"name", "A"}, {"entry", army_called("one")}, {"isDraft", true}});
    EXPECT_THAT(string_at(first, "problem"), HasSubstr("0 units"));
    revise(first, "two", "phone");
    revise(first, "three", "phone");
    EXPECT_ANY_THROW(revise(first, "four", "laptop"));
    EXPECT_EQ(local.as_host("GET", "/api/library/armies/A/draft").at("entry"),
              army_called("three"));
}

TEST_F(LibraryRoutes, MakeOneFileOfARunAndIgnoreAStepThatComesLate) {
    const auto change = [](const char* name, int step) {
        return json::object{{"entry", army_called(name)}, {"writer", "phone"}, {"step", step}};
    };
    const auto add = [&](json::object body) {
        body.insert({{"name", "A"}, {"isDraft", true}});
        return local.as_host("POST", "/api/library/armies", body);
    };
    const json::value first = add(change("one", 1));
    add(change("three", 3));
    add(change("two", 2));
    json::object late = change("two", 2);
    late["version"] = first.at("version");
    local.as_host("PUT", "/api/library/armies/A/draft", late);
    EXPECT_THAT(names(), ElementsAre("A"));
    EXPECT_EQ(local.as_host("GET", "/api/library/armies/A/draft").at("entry"),
              army_called("three"));
}

TEST_F(LibraryRoutes, TellOfFormerNamesUntilTheyAreUsedAgain) {
    ask("PUT", "armies/A", iceni());
    local.as_host("POST", "/api/library/armies/A/name", {{"name", "B"}});
    local.as_host("POST", "/api/library/armies/B/name", {{"name", "C"}});
    EXPECT_EQ(json::serialize(listed()[0].at("formerly")), R"(["A","B"])");
    ask("PUT", "armies/A", iceni());
    ask("DELETE", "armies/A");
    EXPECT_EQ(json::serialize(listed()[0].at("formerly")), R"(["B"])");
    ask("DELETE", "armies/C");
    ask("PUT", "armies/C", iceni());
    EXPECT_FALSE(listed()[0].as_object().contains("formerly"));
}

TEST_F(LibraryRoutes, GiveBackWhateverAnEditorHeld) {
    const auto expect_kept = [&](const json::object& entry) {
        local.as_host("POST", "/api/library/scenarios",
                      {{"name", "A"}, {"entry", entry}, {"isDraft", true}});
        EXPECT_EQ(local.as_host("GET", "/api/library/scenarios/A/draft").at("entry"), entry);
        ask("DELETE", "scenarios/A");
    };
    std::string essay;
    while (essay.size() < 20'000) essay += "Gésates  \"ran\" \\ ";
    for (const std::string& text : std::vector<std::string>{
             "", " ", "\n", "\nFord\n\n", "a\r\nb\rc\td", R"(a """ ''' \)", "a\n\"", "a \\\n b",
             "\x01\x7F\u0085\u2028\uFEFF", "# no note", "007", essay, std::string(9000, ' ')}) {
        expect_kept({{"rules", "successors"},
                     {"title", text},
                     {"briefing", text},
                     {"stray", json::array{json::string(text), 1}},
                     {"sides", json::array{json::object{{"name", text}}}}});
    }
    expect_kept(json::parse(R"({"rules": "hail-caesar", "turns": "7,5", "house": {"saves": {}},
        "table": {"width": "1,200", "depth": -3.25, "areas": [{}, {"outline": [[1, ""], []]}]},
        "sides": [{"general": {}, "divisions": [], "odd key": true, "units": [
            {"troop": "nobody", "clash": 999999999999999, "rules": [], "at": ["x", 2.5]}, {}]},
            {}, {}]})")
                    .as_object());
}

TEST_F(LibraryRoutes, OpenHouseRulesThatFitSeveralRuleSets) {
    ask("PUT", "house-rules/Any", "# Nothing yet\n");
    EXPECT_TRUE(listed()[0].at("ruleSet").is_null());
    EXPECT_EQ(local.as_host("GET", "/api/library/house-rules/Any/draft").at("entry").at("rules"),
              "successors");
}

TEST_F(LibraryRoutes, BinWhatIsDeletedOrWrittenOverUnseen) {
    ask("PUT", "armies/A", iceni(1));
    ask("PUT", "armies/A", iceni(2));
    ask("DELETE", "armies/A");
    EXPECT_EQ(ask("GET", "armies/A").status, not_found);
    local.restart();
    EXPECT_EQ(restore_latest().at("name"), "A");
    EXPECT_EQ(restore_latest().at("name"), "A (2)");
    EXPECT_EQ(ask("GET", "armies/A").body, iceni(2));
    EXPECT_EQ(ask("GET", "armies/A%20(2)").body, iceni(1));
}

TEST_F(LibraryRoutes, BinAFileWhoseCommentsAnEditorDrops) {
    revise(json::parse(ask("PUT", "armies/A", iceni()).body), "two", "phone");
    restore_latest();
    EXPECT_EQ(ask("GET", "armies/A%20(2)").body, iceni());
}

TEST_F(LibraryRoutes, KeepOnlyTheLatestOfWhatWasWrittenOver) {
    ask("PUT", "house-rules/Gone", "rules = 'marnon'");
    ask("DELETE", "house-rules/Gone");
    for (std::size_t count = 0; count < limits::binned_files + 3; ++count)
        ask("PUT", "house-rules/A", fmt::format("rules = 'age-of-magic' # {}", count));
    EXPECT_EQ(names("bin").size(), limits::binned_files + 1);
    EXPECT_EQ(names("bin").back(), "Gone");
}

TEST_F(LibraryRoutes, RenameAndCopyWithTheNameInside) {
    ask("PUT", "armies/A", "# Mine\n" + iceni());
    local.as_host("POST", "/api/library/armies/A/copies");
    EXPECT_ANY_THROW(local.as_host("POST", "/api/library/armies/A/name", {{"name", "a (2)"}}));
    local.as_host("POST", "/api/library/armies/A/name", {{"name", "Trinovantes"}});
    EXPECT_THAT(names(), ElementsAre("A (2)", "Trinovantes"));
    const json::value opened = local.as_host("GET", "/api/library/armies/Trinovantes/draft");
    EXPECT_EQ(opened.at("entry").at("name"), "Trinovantes");
    EXPECT_EQ(opened.at("notes"), json::array{"Mine"});
    EXPECT_EQ(opened.at("file").at("points"), 34);
}

TEST_F(LibraryRoutes, RenameWhollyOrNotAtAll) {
    ask("PUT", "armies/A", iceni());
    // The file's move, and then its new text.
    for (const int writes : {0, 1}) {
        local.store.fail_after(writes);
        EXPECT_ANY_THROW(local.as_host("POST", "/api/library/armies/A/name", {{"name", "B"}}));
        EXPECT_THAT(names(), ElementsAre("A")) << writes;
        EXPECT_EQ(ask("GET", "armies/A").body, iceni());
    }
}

TEST_F(LibraryRoutes, RestoreAFileUnderItsVeryName) {
    for (const std::string& name :
         {std::string("Two  spaces"), std::string(limits::library_name_bytes, 'a')}) {
        local.store.write("deleted-1.army." + name + ".toml", iceni());
        EXPECT_EQ(string_at(restore_latest(), "name"), name);
    }
}

TEST_F(LibraryRoutes, AddAFileOnceHoweverOftenItIsSent) {
    for (const int points : {1, 1, 2, 2})
        local.as_host("POST", "/api/library/armies", {{"name", "A"}, {"text", iceni(points)}});
    EXPECT_THAT(names(), ElementsAre("A", "A (2)"));
}

TEST_F(LibraryRoutes, SeeWhatIsChangedInTheStoreByHand) {
    local.store.write("army.50% off.toml", iceni());
    EXPECT_EQ(listed()[0].at("points"), 34);
    local.store.write("army.50% off.toml", "units = [");
    EXPECT_THAT(string_at(listed()[0], "problem"), HasSubstr("not TOML"));
    EXPECT_EQ(ask("GET", "armies/50%25%20off").body, "units = [");
}

}  // namespace
}  // namespace astragal::test
