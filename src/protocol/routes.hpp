#pragma once

#include "protocol/army_lists.hpp"
#include "protocol/backups.hpp"
#include "protocol/guests.hpp"
#include "protocol/lab.hpp"
#include "protocol/library.hpp"
#include "protocol/network.hpp"
#include "protocol/survivors.hpp"
#include "protocol/table.hpp"
#include "protocol/workshop.hpp"

namespace astragal::protocol {

/// An answer that is not JSON: a page to print, a spreadsheet or a save.
struct Document {
    std::string_view type;  ///< A literal.
    std::string text;
    std::string version{};  ///< For its ETag, if it has one.

    static Document html(std::string page) { return {"text/html; charset=utf-8", std::move(page)}; }
    static Document csv(std::string rows) { return {"text/csv; charset=utf-8", std::move(rows)}; }
};

/// A body that is not text, such as a ZIP file.
struct Bytes {};

/// A `Body` that is void is not read, and one that is a string is taken as it comes.
template <class Body, class Answer>
struct Endpoint {
    std::string_view method;
    std::string_view pattern;  ///< A `*` stands for any one word.
    bool creates = false;      ///< Its status is then 201.
};

struct RulesApi {
    Endpoint<void, Catalogue> catalogue{"GET", "/api/catalogue"};
    Endpoint<void, Rulebook> rulebook{"GET", "/api/rules/*"};
    Endpoint<OddsRequest, Odds> odds{"POST", "/api/rules/*/odds"};
    Endpoint<Call, Advice> advice{"POST", "/api/rules/*/advice"};
    Endpoint<void, Document> sheet{"GET", "/sheet/*"};
};
BOOST_DESCRIBE_STRUCT(RulesApi, (), (catalogue, rulebook, odds, advice, sheet))

struct WorkshopApi {
    Endpoint<void, Workshop> workshop{"GET", "/api/rules/*/workshop"};
    Endpoint<void, Document> army_template{"GET", "/api/rules/*/template"};
    Endpoint<ArmyList, Imported> import_army{"POST", "/api/armies/import"};
    Endpoint<Armies, Document> army_sheet{"POST", "/api/armies/sheet"};
    Endpoint<Armies, MatchUps> match_ups{"POST", "/api/armies/matchups"};
    Endpoint<Armies, Duel> duel{"POST", "/api/armies/duel"};
    Endpoint<Armies, QuickBattle> quick_battle{"POST", "/api/armies/battle"};
    Endpoint<ScenarioToOpen, OpenedScenario> open_scenario{"POST", "/api/scenarios/open"};
    Endpoint<OpenedScenario, ScenarioCheck> check_scenario{"POST", "/api/scenarios/check"};
    Endpoint<HouseRules, HouseCheck> check_house{"POST", "/api/house"};
    Endpoint<HouseRules, Rulebook> house_rulebook{"POST", "/api/house/rulebook"};
    Endpoint<HouseRules, Form> house_form{"POST", "/api/house/form"};
    Endpoint<HouseRules, Document> house_cards{"POST", "/api/house/cards"};
    Endpoint<HouseSheet, Document> house_sheet{"POST", "/api/house/sheet"};
};
BOOST_DESCRIBE_STRUCT(WorkshopApi, (),
                      (workshop, army_template, import_army, army_sheet, match_ups, duel,
                       quick_battle, open_scenario, check_scenario, check_house, house_rulebook,
                       house_form, house_cards, house_sheet))

struct ArmyListApi {
    Endpoint<void, ArmyLists> army_lists{"GET", "/api/rules/*/lists"};
    Endpoint<ArmyDraft, ArmyCheck> check_army{"POST", "/api/armies/check"};
    Endpoint<ArmyToLoad, LoadedArmy> load_army{"POST", "/api/scenarios/load-army"};
    Endpoint<SideToKeep, SideAsArmy> side_as_army{"POST", "/api/scenarios/side-as-army"};
};
BOOST_DESCRIBE_STRUCT(ArmyListApi, (), (army_lists, check_army, load_army, side_as_army))

struct LibraryApi {
    // The stars are a Shelf and a file's name.
    Endpoint<void, Library> library{"GET", "/api/library"};
    Endpoint<NewFile, LibraryFile> add_file{"POST", "/api/library/*", true};
    Endpoint<void, Document> get_file{"GET", "/api/library/*/*"};
    Endpoint<std::string, LibraryFile> put_file{"PUT", "/api/library/*/*"};
    Endpoint<void, BinnedFile> delete_file{"DELETE", "/api/library/*/*"};
    Endpoint<void, OpenedFile> open_file{"GET", "/api/library/*/*/draft"};
    Endpoint<Revision, LibraryFile> revise_file{"PUT", "/api/library/*/*/draft"};
    Endpoint<NewName, LibraryFile> rename_file{"POST", "/api/library/*/*/name"};
    Endpoint<void, LibraryFile> copy_file{"POST", "/api/library/*/*/copies", true};
    Endpoint<void, LibraryFile> restore_file{"POST", "/api/bin/*/restore"};
    Endpoint<void, Empty> purge_file{"DELETE", "/api/bin/*"};
};
BOOST_DESCRIBE_STRUCT(LibraryApi, (),
                      (library, add_file, get_file, put_file, delete_file, open_file, revise_file,
                       rename_file, copy_file, restore_file, purge_file))

struct GuestApi {
    Endpoint<void, ClubLink> club_link{"GET", "/api/club-link"};
    Endpoint<void, ClubLink> make_club_link{"PUT", "/api/club-link"};
    Endpoint<void, ClubLink> withdraw_club_link{"DELETE", "/api/club-link"};
    Endpoint<void, Guest> guest{"GET", "/api/guest"};
    Endpoint<NewOffer, OfferReceipt> offer_army{"POST", "/api/offers"};
    Endpoint<SeenOffer, LibraryFile> take_offer{"POST", "/api/offers/*/take"};
};
BOOST_DESCRIBE_STRUCT(GuestApi, (),
                      (club_link, make_club_link, withdraw_club_link, guest, offer_army,
                       take_offer))

struct HostApi {
    // A save is seated by MODE/SIDE[/COMPUTER] at the end of the path, or else as it was.
    Endpoint<void, std::vector<GameSummary>> games{"GET", "/api/games"};
    Endpoint<NewGame, GameSummary> new_game{"POST", "/api/games", true};
    Endpoint<std::string, GameSummary> upload{"POST", "/api/uploads", true};
    Endpoint<std::string, GameSummary> upload_as{"POST", "/api/uploads/*/*", true};
    Endpoint<std::string, GameSummary> upload_against{"POST", "/api/uploads/*/*/*", true};
    Endpoint<void, GameSummary> seat{"POST", "/api/games/*/seating", true};
    Endpoint<void, GameSummary> seat_as{"POST", "/api/games/*/seating/*/*", true};
    Endpoint<void, GameSummary> seat_against{"POST", "/api/games/*/seating/*/*/*", true};
    Endpoint<void, Document> backup{"POST", "/api/games/*/backup"};
    Endpoint<void, Invitation> invite{"POST", "/api/games/*/invitations/*"};
    Endpoint<void, Empty> delete_game{"DELETE", "/api/games/*"};

    Endpoint<void, NetworkStatus> network{"GET", "/api/network"};
    Endpoint<NetworkChoice, NetworkStatus> open_network{"PUT", "/api/network"};
    Endpoint<void, NetworkStatus> close_network{"DELETE", "/api/network"};
};
BOOST_DESCRIBE_STRUCT(HostApi, (),
                      (games, new_game, upload, upload_as, upload_against, seat, seat_as,
                       seat_against, backup, invite, delete_game, network, open_network,
                       close_network))

struct BackupApi {
    Endpoint<BrowserRecords, Document> back_up{"POST", "/api/backup"};
    Endpoint<Bytes, Restored> restore{"POST", "/api/backup/restore"};
    Endpoint<BrowserRecord, MovedIn> move_in{"POST", "/api/browser-records"};
};
BOOST_DESCRIBE_STRUCT(BackupApi, (), (back_up, restore, move_in))

struct TableApi {
    Endpoint<void, Table> table{"GET", "/api/table"};
    Endpoint<void, Replay> replay{"GET", "/api/table/replay"};
    Endpoint<void, Document> table_sheet{"GET", "/api/table/sheet"};
    Endpoint<OddsRequest, Odds> table_odds{"POST", "/api/table/odds"};
    Endpoint<Call, Advice> table_advice{"POST", "/api/table/advice"};
    Endpoint<void, Study> table_chances{"POST", "/api/table/chances", true};
    Endpoint<Recovery, Survivors> survivors{"POST", "/api/table/survivors"};
    Endpoint<void, Empty> knock{"POST", "/api/table/knock"};
};
BOOST_DESCRIBE_STRUCT(TableApi, (),
                      (table, replay, table_sheet, table_odds, table_advice, table_chances,
                       survivors, knock))

struct StudyApi {
    Endpoint<void, std::vector<StudySummary>> studies{"GET", "/api/studies"};
    Endpoint<NewStudy, Study> new_study{"POST", "/api/studies", true};
    Endpoint<Draft, std::vector<Setting>> settings{"POST", "/api/studies/settings"};
    Endpoint<StudyGame, GameSummary> study_game{"POST", "/api/studies/replays", true};
    Endpoint<void, Study> study{"GET", "/api/study"};
    Endpoint<void, Empty> stop_study{"POST", "/api/study/stop"};
    Endpoint<void, Document> study_report{"GET", "/api/study/report"};
    Endpoint<void, Document> study_csv{"GET", "/api/study/games"};

    // The star is a study's id.
    Endpoint<NewName, Empty> rename_study{"POST", "/api/studies/*/name"};
    Endpoint<void, Empty> delete_study{"DELETE", "/api/studies/*"};
    Endpoint<void, Empty> keep_study{"POST", "/api/studies/*/keep"};
    Endpoint<void, Empty> purge_study{"DELETE", "/api/studies/*/files"};
    Endpoint<void, std::vector<StudySummary>> deleted_studies{"GET", "/api/studies/bin"};
};
BOOST_DESCRIBE_STRUCT(StudyApi, (),
                      (studies, new_study, settings, study_game, study, stop_study, study_report,
                       study_csv, rename_study, delete_study, keep_study, purge_study,
                       deleted_studies))

/// Every route but the socket and the files of the page. docs/server.md says who may ask each.
struct Api : RulesApi,
             WorkshopApi,
             ArmyListApi,
             LibraryApi,
             GuestApi,
             HostApi,
             BackupApi,
             TableApi,
             StudyApi {};
BOOST_DESCRIBE_STRUCT(Api,
                      (RulesApi, WorkshopApi, ArmyListApi, LibraryApi, GuestApi, HostApi, BackupApi,
                       TableApi, StudyApi),
                      ())

inline constexpr Api api;

}  // namespace astragal::protocol
