#include "armies/unpacking.hpp"

#include <bit>

#include <iconv.h>
#include <zip.h>

#include "armies/rows.hpp"

namespace astragal {
namespace {

zip_t* open_archive(const Source& file) {
    zip_error_t error;
    zip_error_init(&error);
    const std::unique_ptr<zip_error_t, decltype(&zip_error_fini)> to_free(&error, zip_error_fini);
    zip_source_t* source = zip_source_buffer_create(file.text.data(), file.text.size(), 0, &error);
    if (zip_t* archive = zip_open_from_source(source, ZIP_RDONLY, &error)) return archive;
    zip_source_free(source);
    refuse("{}: this ZIP file is damaged or cut short: {}", file.name, zip_error_strerror(&error));
}

}  // namespace

bool is_zip(const Source& file) {
    return file.text.starts_with("PK\3\4") || file.text.starts_with("PK\5\6");
}

ZipFile::ZipFile(const Source& file) : name_(file.name), archive_(open_archive(file), zip_discard) {
    const auto count = static_cast<zip_uint64_t>(zip_get_num_entries(archive_.get(), 0));
    for (zip_uint64_t index = 0; index < count; ++index) {
        const char* name = zip_get_name(archive_.get(), index, 0);
        std::string path = lower_case(name != nullptr ? name : "");
        std::ranges::replace(path, '\\', '/');
        // A Mac's archiver adds a shadow of each file.
        if (!path.ends_with('/') && !path.starts_with("__macosx/"))
            indices_.emplace(std::move(path), index);
    }
}

std::vector<std::string> ZipFile::members() const {
    std::vector<std::string> paths;
    paths.reserve(indices_.size());
    for (const auto& [path, index] : indices_) paths.push_back(path);
    return paths;
}

bool ZipFile::holds(std::string_view path) const {
    return indices_.contains(lower_case(path));
}

Source ZipFile::unpack(std::string_view path) {
    constexpr std::size_t most_megabytes_in_all = 32;
    if (!holds(path)) refuse("{}: it is damaged: its part {} is missing", name_, in_quotes(path));
    const std::unique_ptr<zip_file_t, decltype(&zip_fclose)> member(
        zip_fopen_index(archive_.get(), indices_.at(lower_case(path)), 0), zip_fclose);
    if (!member) refuse("{}: cannot unpack it: {}", name_, zip_strerror(archive_.get()));

    // The size that the archive states is not believed.
    Source file{name_, {}};
    std::array<char, 1U << 16U> piece{};
    while (const zip_int64_t size = zip_fread(member.get(), piece.data(), piece.size())) {
        if (size < 0) refuse("{}: cannot unpack it: {}", name_, zip_file_strerror(member.get()));
        file.text.append(piece.data(), static_cast<std::size_t>(size));
        if (file.text.size() > most_list_megabytes << 20U)
            refuse("{}: it unpacks to more than the limit of {} MB", name_, most_list_megabytes);
    }
    unpacked_ += file.text.size();
    if (unpacked_ > most_megabytes_in_all << 20U)
        refuse("{}: its parts unpack to more than the limit of {} MB", name_,
               most_megabytes_in_all);
    return file;
}

Source only_list_in(ZipFile& archive) {
    std::vector<std::string> lists = archive.members();
    if (lists.size() > 1) {
        std::erase_if(lists, [](const std::string& path) {
            return !path.ends_with(".ros") && !path.ends_with(".cat");
        });
    }
    if (lists.size() != 1)
        refuse("{}: this ZIP file holds {} rosters or catalogues, and must hold one",
               archive.name(), lists.size());
    return archive.unpack(lists.front());
}

std::string lower_case(std::string_view text) {
    std::string lower(text);
    for (char& letter : lower) {
        if (letter >= 'A' && letter <= 'Z') letter = static_cast<char>(letter - 'A' + 'a');
    }
    return lower;
}

Source decoded(const Source& file, const std::string& encoding) {
    iconv_t opened = iconv_open("UTF-8", encoding.c_str());
    if (std::bit_cast<std::intptr_t>(opened) == -1) {
        refuse("there is no encoding {}; usual ones are windows-1252, macintosh and utf-16",
               in_quotes(encoding));
    }
    const std::unique_ptr<void, decltype(&iconv_close)> converter(opened, iconv_close);

    std::string bytes = file.text;
    std::string text(4 * bytes.size(), '\0');
    char* from = bytes.data();
    char* to = text.data();
    std::size_t unread = bytes.size();
    std::size_t room = text.size();
    iconv(opened, &from, &unread, &to, &room);
    text.resize(text.size() - room);

    // Text has no NUL. UTF-16 that is read as anything else has many.
    const std::size_t good = std::min(text.find('\0'), text.size());
    if (unread > 0 || good < text.size()) {
        const auto lines = std::ranges::count(std::string_view(text).substr(0, good), '\n');
        throw WrongEncoding(fmt::format(
            "{}: this is not {} text. Save it as \"CSV UTF-8\", or give its encoding, such as "
            "--encoding windows-1252 or --encoding utf-16",
            Place{file.name, static_cast<int>(lines) + 1}.text(), encoding));
    }
    constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
    return {file.name, text.substr(text.starts_with(byte_order_mark) ? byte_order_mark.size() : 0)};
}

}  // namespace astragal
