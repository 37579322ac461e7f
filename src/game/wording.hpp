#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace astragal {

/// What an army list calls something, to be searched word by word. It sets apart the words that
/// are denied, as in "non lance-armed" or "without pila", and leaves out any sentence about it.
class Wording {
public:
    explicit Wording(std::string_view text);

    /// Whether it affirms any of these phrases, or a plural of one. Spaces divide the phrases, and
    /// hyphens join the words of each.
    [[nodiscard]] bool says(std::string_view phrases) const;
    [[nodiscard]] bool denies(std::string_view phrases) const;

    /// The words that say what it is, before those that say what it has or where it is from.
    [[nodiscard]] Wording head() const;

    /// In lower case.
    [[nodiscard]] const std::vector<std::string>& affirmed() const { return affirmed_; }
    [[nodiscard]] const std::vector<std::string>& denied() const { return denied_; }

private:
    void read_clause(std::span<const std::string_view> words);
    void affirm(std::string_view word, bool follows_a_word);

    std::vector<std::string> affirmed_;
    std::vector<std::string> denied_;
};

/// Whether `word` is one of `words`, which spaces divide.
bool is_one_of(std::string_view word, std::string_view words);

/// "pila", for an entry of "No pila" or "Loses pila" among a unit's special rules.
std::optional<std::string> taken_away_by(std::string_view phrase);

}  // namespace astragal
