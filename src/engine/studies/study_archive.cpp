#include "engine/studies/study_archive.hpp"

#include <boost/algorithm/string/erase.hpp>

#include "base/text.hpp"
#include "engine/limits.hpp"
#include "engine/rejection.hpp"
#include "engine/secrets.hpp"
#include "protocol/json_reader.hpp"
#include "protocol/json_writer.hpp"

namespace astragal {
namespace {

using protocol::Keeping;

constexpr int study_format = 1;
constexpr std::size_t study_id_letters = 16;
constexpr std::string_view study_id_alphabet = "abcdefghijklmnopqrstuvwxyz0123456789";

// The layouts of the files, which later versions must read.

struct StudyFormat {
    int format = study_format;
};
BOOST_DESCRIBE_STRUCT(StudyFormat, (), (format))

struct StoredCard : StudyFormat {
    std::string token;
    std::string title;
    bool was_stopped = false;
    int played = 0;
    std::string verdict;
};
BOOST_DESCRIBE_STRUCT(StoredCard, (StudyFormat), (token, title, was_stopped, played, verdict))

struct StoredResults : StudyFormat {
    std::string findings;
    std::string report;
    std::string csv;
    std::vector<brief::NotableGame> notable;
};
BOOST_DESCRIBE_STRUCT(StoredResults, (StudyFormat), (findings, report, csv, notable))

template <class Stored>
Stored read_study_file(const Store& store, const std::string& name) try {
    const protocol::Value object = protocol::parse_object(store.read(name).text);
    if (protocol::from_json<StudyFormat>(object).format != study_format)
        refuse("it is from a newer Astragal");
    return protocol::from_json<Stored>(object);
} catch (const InputError& error) {
    // A guest may be shown this.
    throw Rejection(
        HttpStatus::conflict,
        fmt::format("{} cannot be read: {}", name,
                    boost::erase_all_copy(std::string(error.what()), store.location())));
}

bool is_study_id(std::string_view text) {
    return text.size() == study_id_letters &&
           text.find_first_not_of(study_id_alphabet) == std::string_view::npos;
}

}  // namespace

std::string study_id(std::string_view token) {
    return short_digest(token);
}

StudyFiles::StudyFiles(std::string_view id)
    : card(fmt::format("study.{}.json", id)),
      binned("deleted." + card),
      results(fmt::format("study.{}.results", id)) {}

std::optional<std::string> study_of_file(std::string_view name) {
    const std::size_t end = name.rfind('.');
    if (end == std::string_view::npos || end < study_id_letters) return std::nullopt;
    const std::string_view id = name.substr(end - study_id_letters, study_id_letters);
    if (!is_study_id(id)) return std::nullopt;
    const StudyFiles files(id);
    if (name != files.card && name != files.binned && name != files.results) return std::nullopt;
    return std::string(id);
}

std::vector<StudyArchive::Summary> StudyArchive::list(Keeping which) const {
    std::vector<Summary> studies;
    for (const std::string& name : store_->names()) {
        const auto id = study_of_file(name);
        if (!id) continue;
        const StudyFiles files(*id);
        if (name == (which == Keeping::deleted ? files.binned : files.card))
            studies.push_back(summary_of(*id, which));
    }
    std::ranges::sort(studies, std::greater{},
                      [](const Summary& study) { return std::tie(study.finished, study.id); });
    return studies;
}

bool StudyArchive::has(std::string_view id) const {
    const StudyFiles files(id);
    return is_study_id(id) && (store_->modified(files.card) || store_->modified(files.binned));
}

std::optional<StudyArchive::Summary> StudyArchive::find(std::string_view token) const {
    const std::string id = study_id(token);
    const StudyFiles files(id);
    if (!store_->modified(files.card)) return std::nullopt;
    if (digest(read_study_file<StoredCard>(*store_, files.card).token) != digest(token))
        return std::nullopt;
    return summary_of(id, Keeping::kept);
}

brief::StudyResults StudyArchive::results(const Summary& study) const {
    auto stored = read_study_file<StoredResults>(*store_, StudyFiles(study.id).results);
    return {.was_stopped = study.state == protocol::StudyState::stopped,
            .played = static_cast<int>(study.played),
            .verdict = study.verdict,
            .findings = std::move(stored.findings),
            .report = std::move(stored.report),
            .csv = std::move(stored.csv),
            .notable = std::move(stored.notable)};
}

void StudyArchive::require_room(std::size_t more) const {
    const auto is_card = [](const std::string& name) {
        const auto id = study_of_file(name);
        return id && name != StudyFiles(*id).results;
    };
    const auto held = static_cast<std::size_t>(std::ranges::count_if(store_->names(), is_card));
    if (more > 0 && held + more > limits::studies_stored) {
        throw Rejection(HttpStatus::conflict,
                        fmt::format("that would pass the limit of {} studies, counting those in "
                                    "the bin; delete some for good first",
                                    limits::studies_stored));
    }
}

void StudyArchive::add(const Summary& study, const brief::StudyResults& results) {
    const std::scoped_lock lock(writing_);
    const StudyFiles files(study.id);
    const StoredResults stored{{}, results.findings, results.report, results.csv, results.notable};
    const StoredCard card{
        {}, study.token, study.title, results.was_stopped, results.played, results.verdict};
    // The card comes last, so that no study is listed without its results.
    store_->write(files.results, protocol::to_json(stored).text + '\n');
    store_->write(files.card, protocol::to_json(card).text + '\n');
}

void StudyArchive::rename(std::string_view id, std::string_view title) {
    if (title.empty()) refuse("the name is blank");
    if (has_control_characters(title)) refuse("a name cannot hold a control character");
    if (title.size() > limits::library_name_bytes)
        refuse("the name is over the limit of {} bytes", limits::library_name_bytes);
    const std::scoped_lock lock(writing_);
    const StudyFiles files = require(id);
    if (!store_->modified(files.card))
        throw Rejection(HttpStatus::not_found, "that study has been deleted");
    auto card = read_study_file<StoredCard>(*store_, files.card);
    card.title = title;
    store_->write(files.card, protocol::to_json(card).text + '\n');
}

void StudyArchive::remove(std::string_view id) {
    const std::scoped_lock lock(writing_);
    const StudyFiles files = require(id);
    if (!store_->modified(files.card)) return;
    if (store_->modified(files.binned)) store_->remove(std::array{files.binned});
    store_->rename(files.card, files.binned);
}

void StudyArchive::restore(std::string_view id) {
    const std::scoped_lock lock(writing_);
    const StudyFiles files = require(id);
    if (!store_->modified(files.card)) store_->rename(files.binned, files.card);
}

void StudyArchive::purge(std::string_view id) {
    const std::scoped_lock lock(writing_);
    const StudyFiles files = require(id);
    store_->erase(std::array{files.card, files.binned, files.results});
}

StudyFiles StudyArchive::require(std::string_view id) const {
    if (!has(id)) throw Rejection(HttpStatus::not_found, "no such study is kept");
    return StudyFiles(id);
}

StudyArchive::Summary StudyArchive::summary_of(const std::string& id, Keeping keeping) const {
    using enum protocol::StudyState;
    const StudyFiles files(id);
    Summary study{.title = files.card, .state = failed, .id = id, .keeping = keeping};
    if (const auto time = store_->modified(files.results)) study.finished = milliseconds_of(*time);
    try {
        auto card = read_study_file<StoredCard>(
            *store_, keeping == Keeping::deleted ? files.binned : files.card);
        study.token = std::move(card.token);
        study.title = std::move(card.title);
        study.state = card.was_stopped ? stopped : done;
        study.played = study.planned = card.played;
        study.verdict = std::move(card.verdict);
    } catch (const InputError& error) {
        study.error = error.what();
    }
    return study;
}

}  // namespace astragal
