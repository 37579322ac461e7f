#pragma once

#include "protocol/lab.hpp"
#include "protocol/reference.hpp"
#include "protocol/workshop.hpp"

// What an Errand can be. No page sees these, and only a NotableGame is stored.

namespace astragal::brief {

using protocol::Tag;

/// Answered with protocol::Odds: exact if they can be, or else sampled.
struct Odds {
    Tag<"odds"> errand;
    std::string rule_set;
    protocol::OddsRequest request;
};
BOOST_DESCRIBE_STRUCT(Odds, (), (errand, rule_set, request))

/// Answered with protocol::MatchUps.
struct MatchUps {
    Tag<"match-ups"> errand;
    protocol::Armies armies;
};
BOOST_DESCRIBE_STRUCT(MatchUps, (), (errand, armies))

/// Whose knowledge a game's chances are worked out from.
struct Viewer {
    std::optional<Side> side;
    bool knows_all = false;
};
BOOST_DESCRIBE_STRUCT(Viewer, (), (side, knows_all))

/// Answered with StudyResults.
struct Study {
    Tag<"study"> errand;
    protocol::NewStudy form;
    std::optional<Viewer> viewer;
};
BOOST_DESCRIBE_STRUCT(Study, (), (errand, form, viewer))

/// A game between computers. Answered with its whole save.
struct Game {
    Tag<"game"> errand;
    std::string first_line;
};
BOOST_DESCRIBE_STRUCT(Game, (), (errand, first_line))

using Any = std::variant<Odds, MatchUps, Study, Game>;

std::string text_of(const Any& brief);

struct NotableGame : protocol::NotableGame {
    std::string first_line;  ///< Of its save.
};
BOOST_DESCRIBE_STRUCT(NotableGame, (protocol::NotableGame), (first_line))

/// A study's findings, in each form that a page can ask for.
struct StudyResults {
    bool was_stopped = false;
    int played = 0;
    std::string verdict;
    std::string findings;
    std::string report;
    std::string csv;
    std::vector<NotableGame> notable;
};
BOOST_DESCRIBE_STRUCT(StudyResults, (),
                      (was_stopped, played, verdict, findings, report, csv, notable))

}  // namespace astragal::brief
