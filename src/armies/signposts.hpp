#pragma once

#include "armies/drafts.hpp"

namespace astragal {

/// Gives each part of a draft a place that stands for its path, and reads refusals back into paths.
class Signposts {
public:
    explicit Signposts(Tree& draft) { mark(draft, 0, {}); }

    template <class Work>
    [[nodiscard]] std::vector<DraftProblem> problems_of(Work work) const {
        std::vector<DraftProblem> problems;
        try {
            work();
        } catch (const InputError& error) {
            for (const std::string_view line : split(error.what(), "\n"))
                problems.push_back(read(line));
        }
        return problems;
    }

    /// One line of a refusal.
    [[nodiscard]] DraftProblem read(std::string_view line) const;

private:
    struct Step {
        std::size_t from;
        Tree key;
    };

    void mark(Tree& tree, std::size_t from, Tree key);

    std::vector<Step> steps_;
};

/// A line of a refusal without the places that stand for paths.
std::string without_signposts(std::string_view line);

}  // namespace astragal
