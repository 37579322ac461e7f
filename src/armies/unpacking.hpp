#pragma once

#include <map>
#include <memory>

#include "base/error.hpp"
#include "formats/source.hpp"

struct zip;

namespace astragal {

/// The refusal of bytes that are not text in the encoding that they were read in.
class WrongEncoding : public InputError {
public:
    using InputError::InputError;
};

[[nodiscard]] bool is_zip(const Source& file);

/// A ZIP file, whose bytes must outlive this.
class ZipFile {
public:
    /// Refuses a damaged one.
    explicit ZipFile(const Source& file);

    [[nodiscard]] const std::string& name() const { return name_; }
    /// The paths of the files in it, in lower case.
    [[nodiscard]] std::vector<std::string> members() const;
    [[nodiscard]] bool holds(std::string_view path) const;

    /// A member's bytes, under the name of the whole. Refuses one that is missing, or that unpacks
    /// past the limits.
    Source unpack(std::string_view path);

private:
    std::string name_;
    std::unique_ptr<zip, void (*)(zip*)> archive_;
    std::map<std::string, std::uint64_t> indices_;
    std::size_t unpacked_ = 0;
};

/// The roster, catalogue or other list that is alone in a ZIP file.
Source only_list_in(ZipFile& archive);

/// As UTF-8 with no byte-order mark. Refuses bytes that are not in `encoding`, naming the line.
Source decoded(const Source& file, const std::string& encoding);

/// With a to z for A to Z.
std::string lower_case(std::string_view text);

}  // namespace astragal
