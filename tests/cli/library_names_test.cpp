#include <gmock/gmock.h>

#include "support/duel.hpp"
#include "support/run.hpp"

namespace astragal::test {
namespace {

using testing::HasSubstr;
using testing::IsEmpty;

class LibraryNames : public testing::Test {
protected:
    LibraryNames() {
        keep("army.Early Iceni.toml", army_of("Iceni"));
        keep("scenario.The duel.toml", duel);
        keep("house-rules.Thursday.toml", "rules = 'hail-caesar'\ntroops.warband.clash = 11\n");
    }

    static std::string army_of(std::string_view name) {
        return "rules = 'hail-caesar'\nname = '" + std::string(name) +
               "'\nunits = [{ name = 'Host', troop = 'warband' }]\n";
    }
    void keep(const std::string& file, const std::string& text) const {
        std::ignore = folder.write(file, text);
    }
    [[nodiscard]] Ran run(std::vector<std::string> words) const {
        words.insert(words.end(), {"--library", folder.path("")});
        return run_with(std::move(words));
    }

    Scratch folder;
};

TEST_F(LibraryNames, StandWhereverAFileCould) {
    for (const auto& words : std::vector<std::vector<std::string>>{
             {"check", "Early Iceni"},
             {"check", "thursday"},
             {"import", "early-iceni"},
             {"sheet", "the-duel:2"},
             {"simulate", "THE DUEL", "--games", "2"},
             {"compare", "the-duel", "scenario:The duel", "--games", "2"},
             {"battle", "early-iceni", "watling-street:1", "--house", "Thursday"},
             {"matchups", "early-iceni", "army:early-iceni"},
             {"odds", "hail-caesar", "fight", "attacker=host", "defender=host", "--army",
              "early-iceni"}}) {
        const Ran ran = run(words);
        EXPECT_EQ(ran.code, 0) << words[0] << ": " << ran.err;
    }
    EXPECT_THAT(run({"rules", "hail-caesar", "--data", "--house", "thursday"}).out,
                HasSubstr("clash = 11"));
}

TEST_F(LibraryNames, AreTakenByWhatTheCommandWantsOrElseRefusedAsAmbiguous) {
    keep("army.The duel.toml", army_of("Duellists"));
    EXPECT_THAT(run({"battle", "the-duel", "early-iceni"}).out, HasSubstr("Duellists"));
    EXPECT_THAT(run({"check", "the-duel"}).err,
                HasSubstr(R"("army:The duel" or "scenario:The duel")"));
    EXPECT_THAT(run({"check", "army:the-duel"}).out, HasSubstr("the army Duellists"));
    EXPECT_THAT(run({"check", "army:the-dual"}).err, HasSubstr("did you mean 'army:The duel'"));
}

TEST_F(LibraryNames, GiveWayToAShippedNameWithAWarning) {
    keep("scenario.Raphia.toml", duel);
    const Ran shipped = run({"check", "raphia"});
    EXPECT_THAT(shipped.out, HasSubstr("the scenario Raphia"));
    EXPECT_THAT(shipped.err, HasSubstr("scenario:Raphia"));
    const Ran own = run({"check", "scenario:raphia"});
    EXPECT_THAT(own.out, HasSubstr("with 2 units"));
    EXPECT_THAT(own.err, IsEmpty());
}

TEST_F(LibraryNames, AreListedPrintedAndAddedToWithoutWritingOver) {
    const Scratch elsewhere;
    const std::string file = elsewhere.write("Early Iceni.toml", army_of("Others"));
    EXPECT_EQ(run({"library", file, "--keep"}).out, "Kept as \"army:Early Iceni (2)\".\n");
    EXPECT_EQ(run({"library", "Early Iceni"}).out, army_of("Iceni"));
    EXPECT_EQ(run({"library", "Early Iceni (2)"}).out, army_of("Others"));
    EXPECT_THAT(run({"library", file}).err, HasSubstr("use --keep"));
    EXPECT_EQ(run({"library", elsewhere.write("bad.toml", "units = []"), "--keep"}).code, 2);
    EXPECT_THAT(run({"library"}).out,
                testing::AllOf(HasSubstr("Red v Blue"), HasSubstr("4 files")));
}

TEST_F(LibraryNames, LeaveOutTheBinAndMistypedPaths) {
    keep("deleted-1.army.Gone.toml", army_of("Gone"));
    EXPECT_EQ(run({"check", "gone"}).code, 2);
    EXPECT_EQ(run({"check", "early/iceni"}).code, 2);
    EXPECT_THAT(run({"check", "thursday.toml"}).err, HasSubstr("cannot read it"));
    EXPECT_THAT(run_with({"check", "raphia", "--library", folder.path("none")}).err,
                HasSubstr("there is no folder"));
}

}  // namespace
}  // namespace astragal::test
