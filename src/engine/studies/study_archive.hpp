#pragma once

#include <mutex>

#include "engine/errands/briefs.hpp"
#include "engine/store.hpp"

namespace astragal {

/// Names a study's files. It is no secret, and the token cannot be worked out from it.
std::string study_id(std::string_view token);

/// The two files of a study.
struct StudyFiles {
    explicit StudyFiles(std::string_view id);

    std::string card;     ///< Its token, title and verdict: all that a list of studies reads.
    std::string binned;   ///< The name of the card while the study is deleted.
    std::string results;  ///< Its findings, report, rows and notable games, which may be large.
};

/// The id in the name of one of a study's files. Nothing for any other file.
std::optional<std::string> study_of_file(std::string_view name);

/// The host's finished studies, as files in a Store. Any thread may call it.
class StudyArchive {
public:
    using Summary = protocol::StudySummary;

    explicit StudyArchive(Store& store) : store_(&store) {}

    /// Those that are kept, or those that are deleted. The latest comes first.
    [[nodiscard]] std::vector<Summary> list(protocol::Keeping which) const;
    /// Whether it is kept or in the bin.
    [[nodiscard]] bool has(std::string_view id) const;
    /// Nothing if the token opens no study, or one that is deleted.
    [[nodiscard]] std::optional<Summary> find(std::string_view token) const;
    /// Refuses a damaged file.
    [[nodiscard]] brief::StudyResults results(const Summary& study) const;
    /// Rejects so many more studies, if they would pass the limit.
    void require_room(std::size_t more) const;

    void add(const Summary& study, const brief::StudyResults& results);

    // Each rejects an id that it does not know.
    void rename(std::string_view id, std::string_view title);
    /// Puts it in the bin.
    void remove(std::string_view id);
    void restore(std::string_view id);
    /// For good, whether or not it is in the bin.
    void purge(std::string_view id);

private:
    [[nodiscard]] StudyFiles require(std::string_view id) const;
    /// A card that cannot be read gives a study that has failed.
    [[nodiscard]] Summary summary_of(const std::string& id, protocol::Keeping keeping) const;

    Store* store_;
    std::mutex writing_;
};

}  // namespace astragal
