#include <csignal>

#include <boost/json/parse.hpp>
#include <boost/json/serialize.hpp>
#include <sys/resource.h>

#include "base/text.hpp"
#include "formats/save.hpp"
#include "platform/save_file.hpp"
#include "support/duel.hpp"
#include "support/refusal.hpp"

namespace astragal::test {
namespace {

namespace json = boost::json;

/// Runs a command as on a disk with room for only `bytes` in any file.
Ran run_with_room_for(std::size_t bytes, const std::string& line) {
    rlimit usual{};
    ::getrlimit(RLIMIT_FSIZE, &usual);
    const rlimit tight{bytes, usual.rlim_max};
    const auto handler = std::signal(SIGXFSZ, SIG_IGN);
    ::setrlimit(RLIMIT_FSIZE, &tight);
    Ran ran = run_line(line);
    ::setrlimit(RLIMIT_FSIZE, &usual);
    std::ignore = std::signal(SIGXFSZ, handler);
    return ran;
}

class SavedGame : public testing::Test {
protected:
    SavedGame() {
        for (const auto line : split(whole, "\n")) lines.push_back(std::string(line) + '\n');
    }

    [[nodiscard]] std::string first(std::size_t count) const {
        std::string text;
        for (const std::string& line : std::span(lines).first(count)) text += line;
        return text;
    }

    [[nodiscard]] std::string file(const std::string& text) const {
        return scratch.write("other.jsonl", text);
    }

    void expect_damage(const std::string& text, const std::vector<std::string>& phrases) const {
        for (const std::string command : {"play ", "replay ", "check ", "simulate "}) {
            const std::string damaged = file(text);
            EXPECT_TRUE(is_refused(command + damaged, phrases)) << command;
            EXPECT_TRUE(contents_of(damaged) == text) << command;
        }
    }

    Scratch scratch;
    std::string play = "play crossroads --players random,drill --seed 8 --save ";
    std::string path = scratch.path("game.jsonl");
    json::object ending = json_of(play + path);
    std::string whole = contents_of(path);
    std::vector<std::string> lines;
};

TEST_F(SavedGame, IsAHeaderAndThenOneLineACommand) {
    EXPECT_EQ(json::parse(lines.front()).at("format"), 1);
    for (const std::string& line : std::span(lines).subspan(1)) {
        EXPECT_TRUE(json::parse(line).at("command").is_string());
    }
    EXPECT_EQ(json::parse(lines.back()).at("hash"), ending.at("hash"));
}

TEST_F(SavedGame, IsNeverOverwritten) {
    EXPECT_TRUE(is_refused("play raphia --save " + path, {"game.jsonl", "never overwrites"}));
    EXPECT_TRUE(is_refused("play " + path + " --save " + path, {"never overwrites"}));
    EXPECT_EQ(json_of("play " + path), ending);
    EXPECT_TRUE(contents_of(path) == whole);
}

TEST_F(SavedGame, CanGoOnInACopy) {
    const std::string cut = file(first(9));
    EXPECT_EQ(json_of("play " + cut + " --save " + scratch.path("copy")), ending);
    EXPECT_TRUE(contents_of(cut) == first(9));
    EXPECT_TRUE(contents_of(scratch.path("copy")) == whole);
}

TEST_F(SavedGame, KeepsItsSeedAndRules) {
    EXPECT_TRUE(is_refused("play " + path + " --seed 9", {"--seed"}));
    EXPECT_TRUE(is_refused("play " + path + " --house " + file(""), {"--house"}));
}

TEST_F(SavedGame, NeedsNoOtherFile) {
    const std::string scenario = scratch.write("duel.toml", duel);
    const std::string house = scratch.write("house.toml", "missiles.bow.kills-on = 2");
    const std::string save = scratch.path("duel.jsonl");
    const auto played =
        json_of("play " + scenario + " --seed 1 --house " + house + " --save " + save);
    std::filesystem::remove(scenario);
    std::filesystem::remove(house);
    EXPECT_EQ(json_of("replay " + save), played);
    EXPECT_TRUE(mentions(run_line("replay " + save).out, {"dice for 2+"}));
}

TEST_F(SavedGame, RemembersAChangeOfPlayers) {
    const std::string cut = file(first(1));
    json_of("play " + cut + " --players human,human", "done\n");
    EXPECT_EQ(json_of("play " + cut).at("over"), false);
    EXPECT_EQ(json_of("play " + cut + " --players drill,drill").at("over"), true);
}

TEST_F(SavedGame, DropsATornLastLineWithAWarning) {
    for (const std::string& tail : {std::string("{"), lines[9].substr(0, 30),
                                    lines[9].substr(0, 30) + '\n', std::string(40, '\0')}) {
        const std::string torn = file(first(9) + tail);
        EXPECT_TRUE(mentions(run_line("replay " + torn).err, {"warning", "line 10", "torn"}));
        EXPECT_TRUE(contents_of(torn) == first(9) + tail);
        EXPECT_TRUE(mentions(run_line("play --json " + torn).err, {"warning", "line 10"}));
        EXPECT_TRUE(contents_of(torn) == whole);
    }
}

TEST_F(SavedGame, KeepsALastLineThatLacksOnlyItsNewline) {
    const std::string cut = file(first(9).substr(0, first(9).size() - 1));
    EXPECT_EQ(run_line("play --json " + cut).err, "");
    EXPECT_TRUE(contents_of(cut) == whole);
}

TEST_F(SavedGame, SurvivesAnEditorOrAJsonTool) {
    std::string text = "\xef\xbb\xbf";
    for (const std::string& line : lines) {
        const json::object object = json::parse(line).as_object();
        text += serialize(json::object(object.rbegin(), object.rend())) + " \r\n\r\n";
    }
    EXPECT_EQ(json_of("replay " + file(text)), ending);
}

TEST_F(SavedGame, DamageNamesItsLineAndLeavesTheFile) {
    expect_damage(first(4) + lines[4].substr(0, 30) + '\n' + lines[5], {"line 5", "damaged"});
    expect_damage(first(4) + lines[5], {"line 5", "damaged"});
    expect_damage(first(4) + lines[3], {"line 5", "damaged"});
    expect_damage(first(4) + "[]\n", {"line 5", "damaged"});
    expect_damage(first(4) + replaced(lines[4], R"("hash":")", R"("hash":"0)"), {"line 5"});
    expect_damage(replaced(whole, R"("seed":"8")", R"("seed":"9")"), {"line 1", "damaged"});
    expect_damage("x" + whole, {"line 1", "damaged"});
    expect_damage(whole.substr(0, 100), {"line 1", "damaged"});
    expect_damage(whole.substr(lines[0].size()), {"line 1", "header"});
    expect_damage(replaced(whole, "\"format\":1", "\"format\":2"), {"line 1", "format 1, not 2"});
}

TEST_F(SavedGame, ALineThatPassesItsCheckMustStillReplay) {
    const auto forged = [&](const auto& change) {
        SaveEntry entry = decode_entry(lines[4], 5);
        change(entry);
        return first(4) + encode(entry, 5);
    };
    expect_damage(forged([](SaveEntry& entry) { entry.hash = "0"; }), {"line 5", "position"});
    expect_damage(forged([](SaveEntry& entry) { entry.command = "fly"; }), {"line 5", "'fly'"});
    expect_damage(forged([](SaveEntry& entry) { entry.seat = 7; }), {"line 5", "seat 7"});
    expect_damage(forged([](SaveEntry& entry) { entry.dice.push_back({"luck", 1, {3, {3}}}); }),
                  {"line 5", "luck"});
}

TEST_F(SavedGame, NeverGrowsTooLargeToOpen) {
    constexpr std::size_t limit = 128U << 20U;
    std::filesystem::resize_file(path, limit - 1);
    const auto full = SaveFile::reopen(path, limit - 1, limit - 1);
    full->append("\n");
    EXPECT_THROW(full->append("\n"), InputError);
    EXPECT_EQ(std::filesystem::file_size(path), limit);
}

TEST_F(SavedGame, TakesOnePlayerAtATime) {
    const std::string cut = file(first(3));
    const auto held = SaveFile::reopen(cut, first(3).size(), first(3).size());
    EXPECT_TRUE(is_refused("play " + cut, {"another Astragal"}));
}

TEST_F(SavedGame, ThatCannotBeWrittenIsAnErrorBeforeAnyResult) {
    EXPECT_TRUE(is_refused(play + scratch.path("absent/game"), {"absent/game", "cannot write"}));
    const Ran ran = run_with_room_for(100, play + scratch.path("full"));
    EXPECT_EQ(ran.code, 1);
    EXPECT_EQ(ran.out, "");
    EXPECT_FALSE(std::filesystem::exists(scratch.path("full")));
}

TEST_F(SavedGame, ADiskThatFillsLosesNothingThatWasShown) {
    const std::string full = scratch.path("full");
    const Ran ran = run_with_room_for(first(20).size() + 10, play + full);
    EXPECT_EQ(ran.code, 1);
    EXPECT_TRUE(mentions(ran.err, {"full: cannot write the save"}));
    EXPECT_TRUE(contents_of(full) == first(20));
    EXPECT_TRUE(run_line("replay " + full).out.starts_with(ran.out));
    EXPECT_EQ(json_of("play " + full), ending);
}

}  // namespace
}  // namespace astragal::test
