#include <boost/json/parse.hpp>
#include <boost/json/serialize.hpp>
#include <gmock/gmock.h>

#include "engine/backups/backup.hpp"
#include "engine/backups/zip.hpp"
#include "engine/local_engine.hpp"
#include "platform/read_file.hpp"
#include "support/duel.hpp"

namespace astragal::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

using Contents = std::map<std::string, std::string>;

/// A released offline app made this. It has an umpired game, an army, a quick battle, a
/// draft with a fault, two sets of house rules of which one has a fault, and a preference.
std::string released_backup() {
    return read_file(ASTRAGAL_ROOT "/tests/engine/kept/format-1.astragal").text;
}

std::string warband_at(int points) {
    return fmt::format(
        "rules = \"hail-caesar\"\nunits = [{{ troop = \"warband\", points = {} }}]\n", points);
}

class Club : public LocalEngine {
public:
    Response post(std::string path, std::string body, std::string browser = "") {
        return ask(
            {"POST", std::move(path), "", engine->host_key(), std::move(browser), std::move(body)});
    }
    std::string back_up() { return post("/api/backup", "").body; }
    json::value restore(const std::string& backup) {
        return answer({"POST", "/api/backup/restore", "", engine->host_key(), "", backup});
    }
    json::array games() { return as_host("GET", "/api/games").as_array(); }
    std::vector<std::string> library() {
        std::vector<std::string> names;
        const json::value listing = as_host("GET", "/api/library");
        for (const json::value& file : listing.at("files").as_array())
            names.push_back(string_at(file, "name"));
        return names;
    }
    json::value study() {
        return as_host("POST", "/api/studies",
                       {{"kind", "balance"}, {"scenario", "crossroads"}, {"games", 4}});
    }
    json::value duel_game(const char* mode = "shared") { return create(duel, {{"mode", mode}}); }
    void play(const json::value& game, const std::string& command) {
        LocalPage page(*this, game);
        EXPECT_EQ(page.command(command), "accepted");
        page.close();
    }
    [[nodiscard]] Contents contents() const {
        Contents files;
        for (const std::string& name : store.names()) {
            if (name != "host.key") files[name] = store.read(name).text;
        }
        return files;
    }
};

TEST(Backups, HoldEverythingButTheKeyAndTheBins) {
    Club home;
    const json::value game = home.duel_game();
    home.store.write("army.Iceni.toml", warband_at(30));
    home.store.write("scenario.Half done.toml", "turns = [");
    const std::string token = string_at(home.study(), "token");
    const Contents wanted = home.contents();
    home.store.write("deleted-1.army.Old.toml", warband_at(1));
    home.store.write("notes.txt", "Not Astragal's");
    home.as_host("DELETE", "/api/studies/" + string_at(home.study(), "id"));

    const int writes = home.store.writes();
    const std::string backup =
        home.post("/api/backup", R"({"kept": {"lengths": "cm", "host": "key"}})").body;
    EXPECT_EQ(home.store.writes(), writes);
    const Contents packed = files_in_zip(backup, 1);
    EXPECT_EQ(packed.size(), wanted.size() + 1);
    // Released versions refuse any format above 1.
    EXPECT_EQ(json::parse(packed.at("backup.json")).at("format"), 2);

    Club away;
    away.store.write("notes.txt", "");
    const json::value restored = away.restore(backup);
    away.store.remove(std::array<std::string, 1>{"notes.txt"});
    EXPECT_EQ(away.contents(), wanted);
    EXPECT_EQ(restored.at("games"), 1);
    EXPECT_EQ(restored.at("studies"), 1);
    EXPECT_EQ(restored.at("kept"), (json::object{{"lengths", "cm"}}));
    EXPECT_EQ(away.answer({"GET", "/api/study", "", token}).at("played"), 4);
    EXPECT_EQ(away.ask({"GET", "/api/table", "", string_at(game, "token")}).status, HttpStatus::ok);
    EXPECT_EQ(away.games(), home.games());

    EXPECT_EQ(away.restore(backup).at("games"), 0);
    EXPECT_EQ(away.contents(), wanted);
}

TEST(Backups, AreForTheHostAlone) {
    Club club;
    const std::string token = string_at(club.duel_game("friend"), "token");
    for (const char* path : {"/api/backup", "/api/backup/restore", "/api/browser-records"})
        EXPECT_EQ(club.ask({"POST", path, "", token}).status, HttpStatus::unauthorized) << path;
}

TEST(Backups, BringAGameFurtherOnUnderItsOpenPagesAndNeverBack) {
    Club home;
    const json::value game = home.duel_game();
    const std::string early = home.back_up();
    home.play(game, "done");
    Club away;
    away.restore(early);
    const LocalPage page(away, game);

    EXPECT_EQ(away.restore(home.back_up()).at("games"), 1);
    EXPECT_TRUE(page->is_closed);
    EXPECT_EQ(away.contents(), home.contents());
    EXPECT_EQ(away.restore(early).at("games"), 0);
    EXPECT_EQ(away.contents(), home.contents());
    away.play(game, "done");
    home.play(game, "done");
    EXPECT_EQ(away.contents(), home.contents());
}

TEST(Backups, PutAGameThatWentAnotherWayBesideOursOnce) {
    Club home;
    const json::value game = home.duel_game();
    const std::string id = string_at(game, "id");
    Club away;
    away.restore(home.back_up());
    LocalPage conceding(away, game);
    ASSERT_EQ(conceding.act({{"type", "concede"}}), "accepted");
    Contents wanted = away.contents();

    for (int moves = 1; moves <= 2; ++moves) {
        home.play(game, "done");
        EXPECT_EQ(away.restore(home.back_up()).at("branched"), 1);
        wanted[id + "-2.jsonl"] = home.contents().at(id + ".jsonl");
        EXPECT_EQ(away.contents(), wanted);
    }
    EXPECT_FALSE(conceding->is_closed);
    away.as_host("POST", "/api/games/" + id + "-2/seating");
    EXPECT_EQ(away.restore(home.back_up()).at("games"), 0);
    EXPECT_EQ(away.games().size(), 2U);
}

TEST(Backups, KnowAGameThatWasUploadedButNotOneThatOnlySharesItsSeed) {
    Club home;
    const json::value played = home.duel_game();
    home.play(played, "done");
    home.duel_game();
    Club away;
    away.post("/api/uploads", home.contents().at(string_at(played, "id") + ".jsonl"));
    EXPECT_EQ(away.restore(home.back_up()).at("games"), 1);
    EXPECT_EQ(away.games().size(), 2U);
}

TEST(Backups, AreAnnouncedToAFriend) {
    Club home;
    const json::value game = home.duel_game("friend");
    const LocalPage page(home, game);
    Club away;
    away.restore(home.back_up());
    EXPECT_THAT(page->log, HasSubstr("The host has downloaded a backup"));
    EXPECT_THAT(LocalPage(away, game)->log, HasSubstr("The host restored this game"));
}

TEST(Backups, KeepALibraryFileThatDiffersBesideOurs) {
    Club home;
    home.store.write("army.Iceni.toml", warband_at(1));
    home.store.write("army.Iceni (2).toml", warband_at(2));
    Club away;
    away.store.write("army.Iceni.toml", warband_at(3));
    EXPECT_EQ(away.restore(home.back_up()).at("renamed"), json::array{"Iceni (3)"});
    EXPECT_THAT(away.restore(home.back_up()).at("files").as_array(), IsEmpty());
    EXPECT_EQ(away.contents(), (Contents{{"army.Iceni.toml", warband_at(3)},
                                         {"army.Iceni (2).toml", warband_at(2)},
                                         {"army.Iceni (3).toml", warband_at(1)}}));
}

TEST(Backups, KeepEachLibraryFilesNameAndTime) {
    Club home;
    home.store.write("army.Two  spaces.toml", warband_at(1));
    home.store.write("army." + std::string(150, 'a') + ".toml", warband_at(2));
    Club away;
    const json::value restored = away.restore(home.back_up());
    EXPECT_THAT(restored.at("renamed").as_array(), IsEmpty());
    EXPECT_EQ(away.contents(), home.contents());
    EXPECT_EQ(
        restored.at("files").at(0).at("modified"),
        milliseconds_of(home.store.modified("army.Two  spaces.toml").value_or(Store::Time{})));
}

TEST(Backups, ChangeNothingWhicheverWriteFails) {
    Club home;
    const json::value game = home.duel_game();
    const std::string binned = string_at(home.study(), "id");
    Club away;
    away.restore(home.back_up());
    away.as_host("DELETE", "/api/studies/" + binned);
    home.play(game, "done");
    home.duel_game();
    home.study();
    home.store.write("army.Iceni.toml", warband_at(1));
    const std::string backup = home.back_up();

    const Contents before = away.contents();
    // An army, the binned study's card, and two files each for the other study and the two games.
    for (int writes = 0; writes < 8; ++writes) {
        away.store.fail_after(writes);
        EXPECT_THAT(away.post("/api/backup/restore", backup).body, HasSubstr("it is full"));
        EXPECT_EQ(away.contents(), before) << writes;
        EXPECT_EQ(away.ask({"GET", "/api/table", "", string_at(game, "token")}).status,
                  HttpStatus::ok);
    }
    away.restore(backup);
    EXPECT_EQ(away.contents(), home.contents());
}

TEST(Backups, OfTheReleasedFormatRestoreWhole) {
    Club club;
    const json::value restored = club.restore(released_backup());
    EXPECT_THAT(club.library(),
                ElementsAre("Gésates", "Crossroads 2-3: half done", "The ford",
                            "My Hail Caesar house rules", "My Successors house rules"));
    EXPECT_EQ(restored.at("kept"), (json::object{{"lengths", "cm"}}));
    const Contents files = club.contents();
    EXPECT_THAT(files.at("scenario.The ford.toml"), HasSubstr("# Gésates: Division 1 is given"));
    EXPECT_THAT(files.at("scenario.Crossroads 2-3%3a half done.toml"), HasSubstr("turns = 0"));
    EXPECT_THAT(files.at("house-rules.My Successors house rules.toml"),
                HasSubstr("charge-multiplier = -3"));

    // SU-26: the Galatians' 2 kills were doubled.
    EXPECT_EQ(LocalPage(club, club.games().at(0))->strengths.at("S3"), 28);
    EXPECT_THAT(club.restore(released_backup()).at("files").as_array(), IsEmpty());
    EXPECT_EQ(club.games().size(), 1U);
}

TEST(Backups, ThatAreDamagedAreRefusedOrGiveTheSameFiles) {
    const Backup sound{.files = {{"Ψ.jsonl", {std::string(300, 'x')}}, {"a.booking", {}}},
                       .kept = {{"army.b2", "Gésates"}}};
    const std::string packed = sound.pack();
    std::size_t refusals = 0;
    for (std::size_t at = 0; at < packed.size(); ++at) {
        EXPECT_THROW(Backup::unpack(packed.substr(0, at)), InputError) << at;
        std::string damaged = packed;
        damaged[at] = static_cast<char>(damaged[at] ^ (1 << (at % 8)));
        try {
            const Backup opened = Backup::unpack(damaged);
            EXPECT_EQ(opened.kept, sound.kept) << at;
            EXPECT_EQ(opened.files.size(), 2U) << at;
            EXPECT_EQ(opened.files.at("Ψ.jsonl").bytes, std::string(300, 'x')) << at;
        } catch (const InputError&) {
            ++refusals;
        }
    }
    EXPECT_GT(refusals, packed.size() / 3);
}

TEST(Backups, SayWhyTheyAreRefused) {
    const auto listing = [](const std::string& name) {
        const std::string index = json::serialize(
            json::object{{"format", 2}, {"modified", {{name, 1}}}, {"kept", json::object{}}});
        return zip_of({{"backup.json", index}, {name, "text"}});
    };
    Club club;
    for (const auto& [backup, why] : std::vector<std::pair<std::string, std::string>>{
             {"", "it is damaged"},
             {zip_of({{"notes.txt", ""}}), "it is not a backup"},
             {zip_of({{"backup.json", R"({"format": 3})"}}), "a later version"},
             {zip_of({{"backup.json", R"({"format": 2})"}}), "its backup.json is damaged"},
             {listing("host.key"), "has no place in a backup"},
             {listing("../outside.jsonl"), "is missing from it"},
             {listing("..\\army.Outside.toml"), "is missing from it"}}) {
        const Response response = club.post("/api/backup/restore", backup);
        EXPECT_EQ(response.status, HttpStatus::bad_request) << why;
        EXPECT_THAT(response.body, HasSubstr(why));
    }
    EXPECT_THAT(club.contents(), IsEmpty());
    const std::string zeros((1U << 20U) + 1, '\0');
    EXPECT_THROW(files_in_zip(zip_of({{"zeros", zeros}}), 1), InputError);
}

TEST(Backups, RenameAGameThatSomeDiskWouldRefuse) {
    for (const char* stem : {"My game", "1177760a390c02", "Ψ", "combat", "coma", "a.b"})
        EXPECT_EQ(portable_stem(stem), stem);
    for (const char* stem : {"", "..", "C:evil", "NUL", "com1.old", "a\nb", "\xFF"})
        EXPECT_THAT(portable_stem(stem), testing::MatchesRegex("game-[a-z0-9]{16}"));
}

TEST(BrowserRecords, MoveInOnceFromEachBrowser) {
    Club club;
    const Contents records = Backup::unpack(released_backup()).kept;
    const auto move_all_in = [&](const char* browser) {
        for (const auto& [key, text] : records) {
            const std::string body = json::serialize(json::object{{"key", key}, {"text", text}});
            EXPECT_EQ(club.post("/api/browser-records", body, browser).status,
                      key == "lengths" ? HttpStatus::bad_request : HttpStatus::ok);
        }
    };
    move_all_in("laptop");
    club.as_host("DELETE", "/api/library/scenarios/The%20ford");
    club.restart();
    move_all_in("laptop");
    EXPECT_THAT(club.library(), Not(testing::Contains("The ford")));
    move_all_in("phone");
    EXPECT_EQ(club.library().size(), 5U);
    EXPECT_THAT(club.games(), IsEmpty());
}

}  // namespace
}  // namespace astragal::test
