#pragma once

#include "protocol/host.hpp"

// Studies.

namespace astragal::protocol {

struct Draft {
    ScenarioSource scenario;
    Omittable<TextFile> house;
};
BOOST_DESCRIBE_STRUCT(Draft, (), (scenario, house))

/// How the games are played.
struct Design {
    Omittable<std::vector<std::string>> players;
    Omittable<int> games;         ///< With a precision, it is the most.
    Omittable<double> precision;  ///< In points either way.
    Omittable<std::string> seed;
};
BOOST_DESCRIBE_STRUCT(Design, (), (players, games, precision, seed))

struct BalanceStudy : Design, Draft {
    Tag<"balance"> kind;
    Omittable<bool> worth;
};
BOOST_DESCRIBE_STRUCT(BalanceStudy, (Design, Draft), (kind, worth))

struct CompareStudy : Design, Draft {
    Tag<"compare"> kind;
    ScenarioSource other;
    Omittable<TextFile> other_house;
};
BOOST_DESCRIBE_STRUCT(CompareStudy, (Design, Draft), (kind, other, other_house))

struct SweepStudy : Design, Draft {
    Tag<"sweep"> kind;
    std::string path;
    std::string values;  ///< As "6..20", "1..3 by 0.5" or "1,2,4".
};
BOOST_DESCRIBE_STRUCT(SweepStudy, (Design, Draft), (kind, path, values))

struct ChancesStudy : Design {
    Tag<"chances"> kind;
    TextFile save;
};
BOOST_DESCRIBE_STRUCT(ChancesStudy, (Design), (kind, save))

using NewStudy = std::variant<BalanceStudy, CompareStudy, SweepStudy, ChancesStudy>;

/// A number that can be swept.
struct Setting {
    std::string path;
    std::string value;
};
BOOST_DESCRIBE_STRUCT(Setting, (), (path, value))

enum class StudyState : std::uint8_t { waiting, running, done, stopped, failed };
BOOST_DESCRIBE_ENUM(StudyState, waiting, running, done, stopped, failed)

/// `none` is for a study that has found nothing yet, and for a player's. One is `unkept` if it
/// could not be stored.
enum class Keeping : std::uint8_t { none, kept, unkept, deleted };
BOOST_DESCRIBE_ENUM(Keeping, none, kept, unkept, deleted)

struct StudySummary {
    std::string token;  ///< The key to /api/study, and to the routes under it.
    std::string title;
    StudyState state{};
    std::int64_t played = 0;  ///< Games, of all its variants together.
    std::int64_t planned = 0;
    std::string verdict;  ///< Empty until there are findings.
    std::optional<std::string> error;
    std::string id;  ///< By which the host renames and deletes it. It is no secret.
    Keeping keeping{};
    std::optional<std::int64_t> finished;  ///< Of one that is kept, in milliseconds since 1970.
};
BOOST_DESCRIBE_STRUCT(StudySummary, (),
                      (token, title, state, played, planned, verdict, error, id, keeping, finished))

struct NotableGame {
    std::string name;
    std::string title;
    std::string text;
};
BOOST_DESCRIBE_STRUCT(NotableGame, (), (name, title, text))

struct Study : StudySummary {
    /// Once it is over, HTML for data/report.css, in which users' text is escaped.
    std::optional<std::string> findings;
    std::vector<NotableGame> notable;
};
BOOST_DESCRIBE_STRUCT(Study, (StudySummary), (findings, notable))

/// One of a study's notable games.
struct StudyGame {
    std::string token;
    std::string name;
};
BOOST_DESCRIBE_STRUCT(StudyGame, (), (token, name))

}  // namespace astragal::protocol
