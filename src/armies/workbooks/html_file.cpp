#include "armies/workbooks/html_file.hpp"

#include <algorithm>
#include <ranges>

#include "armies/unpacking.hpp"
#include "base/text.hpp"

namespace astragal {
namespace {

/// Whether a tag is among some, each of which has a space on either side.
bool is_among(std::string_view tag, std::string_view tags) {
    return tags.find(fmt::format(" {} ", tag)) != std::string_view::npos;
}

/// Whether an open tag is one that needs no closing tag, and ends where another begins or closes.
bool is_ended_by(std::string_view open, std::string_view tag, bool closes) {
    if (!is_among(open, " dd dt li option p ")) return false;
    if (closes) return tag != open && is_among(tag, " div dl ol ul select ");
    return tag == open || (is_among(open, " dd dt ") && is_among(tag, " dd dt "));
}

/// Gumbo takes time by the square of the nesting, and of a tag's attributes, and has no limit on
/// either. It also aborts on some drawings and templates. So this looks over a page before it does.
class PagePruner {
public:
    explicit PagePruner(const Source& page) : page_(&page), lower_(lower_case(page.text)) {}

    std::string pruned() {
        std::string kept;
        for (std::size_t at = 0; at < lower_.size();) {
            const std::size_t start = std::min(lower_.find('<', at), lower_.size());
            kept.append(page_->text, at, start - at);
            at = start < lower_.size() ? take_markup(start, kept) : start;
        }
        // A clipboard may hold rows without their table.
        return has_rows_ && !has_table_ ? "<table>" + kept : kept;
    }

private:
    [[nodiscard]] std::size_t after(std::string_view text, std::size_t from) const {
        const std::size_t at = lower_.find(text, from);
        return at == std::string::npos ? lower_.size() : at + text.size();
    }

    [[nodiscard]] std::size_t end_of_tag(std::size_t at) const {
        constexpr int most_attributes = 200;
        for (int words = 0; at < lower_.size() && lower_[at] != '>';) {
            const bool is_value = lower_[at] == '=';
            at = std::min(lower_.find_first_not_of(" \t\r\n\f/", at + 1), lower_.size());
            const char next = lower_[at];
            if (is_value && (next == '"' || next == '\'')) {
                at = after({&next, 1}, at + 1);
            } else {
                at = std::min(lower_.find_first_of(is_value ? " \t\r\n\f>" : " \t\r\n\f/=>", at),
                              lower_.size());
            }
            if (++words > 2 * most_attributes)
                refuse("{}: a tag has more than the limit of {} attributes", page_->name,
                       most_attributes);
        }
        return std::min(at + 1, lower_.size());
    }

    /// Keeps what begins at a `<` if it may be part of a list, and gives where it ends.
    std::size_t take_markup(std::size_t start, std::string& kept) {
        const std::string_view rest = std::string_view(lower_).substr(start + 1);
        if (rest.starts_with("!--")) return after("-->", start + 2);
        if (rest.starts_with('!') || rest.starts_with('?')) return after(">", start);
        const bool closes = rest.starts_with('/');
        std::string_view tag = rest.substr(closes ? 1 : 0);
        if (tag.empty() || tag.front() < 'a' || tag.front() > 'z') {
            kept += "&lt;";
            return start + 1;
        }
        tag = tag.substr(0, tag.find_first_of(" \t\r\n\f/>"));
        const std::size_t end = end_of_tag(start + (closes ? 2 : 1) + tag.size());
        if (is_among(tag,
                     " comment script style title textarea xmp iframe noembed noframes svg math "
                     "template "
                     "xml ")) {
            const bool is_empty = closes || lower_.compare(end - 2, 2, "/>") == 0;
            return is_empty ? end : after(">", after(fmt::format("</{}", tag), end));
        }
        if (is_among(tag, " html head body frameset isindex plaintext ")) return end;
        follow(tag, closes);
        kept.append(page_->text, start, end - start);
        return end;
    }

    /// Keeps a list of the tags that may be open, erring toward too many.
    void follow(std::string_view tag, bool closes) {
        constexpr std::size_t most_tags = 200'000;
        if (++tags_ > most_tags)
            refuse("{}: it has more than the limit of {} tags", page_->name, most_tags);
        has_table_ |= tag == "table";
        has_rows_ |= tag == "tr";
        const bool ends_a_cell = is_among(tag, " tr td th ") || (closes && tag == "table");
        if (const auto table = std::ranges::find(std::views::reverse(open_), "table");
            ends_a_cell && table != open_.rend())
            open_.erase(table.base(), open_.end());
        if (!open_.empty() && is_ended_by(open_.back(), tag, closes)) open_.pop_back();
        if (closes && !open_.empty() && open_.back() == tag) open_.pop_back();
        if (!closes &&
            !is_among(
                tag,
                " area base br col embed hr img input link meta param source track wbr tr td th "))
            open_.push_back(tag);
        if (open_.size() > deepest_html)
            refuse("{}: nested deeper than the limit of {}", page_->name, deepest_html);
    }

    const Source* page_;
    std::string lower_;
    std::vector<std::string_view> open_;
    std::size_t tags_ = 0;
    bool has_table_ = false;
    bool has_rows_ = false;
};

}  // namespace

HtmlFile::HtmlFile(const Source& source) : name_(source.name), text_(PagePruner(source).pruned()) {
    GumboOptions options = kGumboDefaultOptions;
    options.allocator = allocate;
    options.deallocator = [](void* /*file*/, void* /*memory*/) {};
    options.userdata = this;
    options.max_errors = 0;
    root_ = gumbo_parse_with_options(&options, text_.data(), text_.size())->root;
}

/// Unclosed tags are opened again in each paragraph, so a small page can make a vast tree. The
/// refusal passes through Gumbo, which holds nothing but this memory.
void* HtmlFile::allocate(void* file, std::size_t size) {
    constexpr std::size_t most_megabytes = 128;
    auto& self = *static_cast<HtmlFile*>(file);
    self.allocated_ += size;
    if (self.allocated_ > most_megabytes << 20U)
        refuse("{}: reading it takes more than the limit of {} MB", self.name_, most_megabytes);
    return self.memory_.allocate(std::max<std::size_t>(size, 1));
}

}  // namespace astragal
