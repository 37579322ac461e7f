#pragma once

#include "armies/battlescribe/file.hpp"
#include "armies/rows.hpp"

namespace astragal::battlescribe {

/// A Unit Stats profile.
struct Profile {
    std::string name{};
    Row values{};
    /// The key of each value, by what a modifier may call it.
    std::map<std::string_view, std::string> keys{};
};

/// A force, a selection, or an entry or group of a catalogue, with its links followed and its
/// modifiers applied.
struct Entry {
    enum class Kind : std::uint8_t { force, group, unit, model, upgrade };

    Kind kind = Kind::upgrade;
    std::string name{};
    /// What it was called before a player or a link named it.
    std::string first_name{};
    int line = 0;
    int number = 1;                  ///< How many a roster has taken.
    std::optional<double> points{};  ///< In a roster, of all of those.
    std::vector<Profile> profiles{};
    std::vector<std::string> rules{};
    std::vector<Entry> inner{};
    std::optional<int> least{};
    std::optional<int> most{};
    bool is_limited_by_force = false;  ///< `most` is for each force, and not for the roster.
    Notes notes{};
    /// Why it cannot be read, such as a link that leads nowhere. Empty if it can.
    std::string fault{};
    /// It lacks a profile that it links to, and says why. That may be the one with its numbers.
    std::string lost_profile{};
};

/// Makes the entries of one file, following its links into the others.
class Unfolding {
public:
    Unfolding(const File& file, std::span<const File> files);

    /// The roster's forces, or all that the catalogue offers: its own entries, those that it takes
    /// from other files, and then any that it only shares. Refuses links that unfold past a limit.
    std::vector<Entry> top_entries();

    /// Whether any link led nowhere.
    [[nodiscard]] bool has_lost_links() const { return has_lost_links_; }
    /// How many of its constraints are no plain number of copies.
    [[nodiscard]] std::size_t unread_limits() const { return unread_limits_.size(); }

private:
    class Changes;
    /// Each with its value, which is empty if that is not certain.
    using Constraints = std::vector<std::pair<XmlNode, std::string>>;

    void add_entries(XmlNode holder, std::vector<Entry>& entries);
    void add_imports(const File& file, std::set<const File*>& seen, std::vector<Entry>& entries);
    void add_leftovers(std::vector<Entry>& entries);
    Entry entry_at(XmlNode link);
    void modify(Entry& entry, Constraints& constraints, Changes changes) const;
    void add_info(XmlNode holder, Entry& entry);
    void add_piece(XmlNode link, Entry& entry);
    void set_limits(const Constraints& constraints, Entry& entry);

    /// What a link leads to, which is null if no file has that. Any other node is itself.
    XmlNode target_of(XmlNode link);
    [[nodiscard]] bool is_points(std::string_view id) const;
    [[nodiscard]] bool is_known(std::string_view id) const;

    const File* file_;
    std::vector<const File*> files_;  ///< Those that links may lead into, with this one first.
    std::string whereabouts_;         ///< Of whatever none of them has.
    std::vector<XmlNode> path_;
    std::set<XmlNode> reached_;
    std::set<XmlNode> unread_limits_;
    std::size_t bytes_ = 0;
    bool has_lost_links_ = false;
};

}  // namespace astragal::battlescribe
