#include "armies/unpacking.hpp"

#include <bit>

#include <iconv.h>
#include <zip.h>

#include "armies/rows.hpp"
#include "base/names.hpp"

namespace astragal {
namespace {

using Archive = std::unique_ptr<zip_t, decltype(&zip_discard)>;

Archive open_archive(const Source& file) {
    zip_error_t error;
    zip_error_init(&error);
    const std::unique_ptr<zip_error_t, decltype(&zip_error_fini)> to_free(&error, zip_error_fini);
    zip_source_t* source = zip_source_buffer_create(file.text.data(), file.text.size(), 0, &error);
    Archive archive(zip_open_from_source(source, ZIP_RDONLY, &error), zip_discard);
    if (archive) return archive;
    zip_source_free(source);
    refuse("{}: this ZIP file is damaged or cut short: {}", file.name, zip_error_strerror(&error));
}

zip_uint64_t list_within(zip_t* archive, const std::string& name) {
    std::vector<zip_uint64_t> lists;
    const auto members = static_cast<zip_uint64_t>(zip_get_num_entries(archive, 0));
    for (zip_uint64_t index = 0; index < members; ++index) {
        const char* path = zip_get_name(archive, index, 0);
        const std::string member = canonical(path != nullptr ? path : "");
        if (member == "[content-types].xml" || member == "mimetype")
            refuse("{}: this is a workbook; save its sheet as CSV UTF-8, and import that", name);
        // A Mac's archiver adds a shadow of each file.
        if (member.find("macosx/") != std::string::npos) continue;
        if (member.ends_with(".ros") || member.ends_with(".cat") || members == 1)
            lists.push_back(index);
    }
    if (lists.size() != 1)
        refuse("{}: this ZIP file holds {} rosters or catalogues, and must hold one", name,
               lists.size());
    return lists.front();
}

}  // namespace

bool is_zip(const Source& file) {
    return file.text.starts_with("PK\3\4") || file.text.starts_with("PK\5\6");
}

Source unzipped(const Source& file) {
    constexpr std::size_t most_bytes = most_list_megabytes << 20U;
    const Archive archive = open_archive(file);
    const std::unique_ptr<zip_file_t, decltype(&zip_fclose)> member(
        zip_fopen_index(archive.get(), list_within(archive.get(), file.name), 0), zip_fclose);
    if (!member) refuse("{}: cannot unpack it: {}", file.name, zip_strerror(archive.get()));

    // The size that the archive states is not believed.
    Source list{file.name, {}};
    std::array<char, 1U << 16U> piece{};
    while (const zip_int64_t size = zip_fread(member.get(), piece.data(), piece.size())) {
        if (size < 0)
            refuse("{}: cannot unpack it: {}", file.name, zip_file_strerror(member.get()));
        list.text.append(piece.data(), static_cast<std::size_t>(size));
        if (list.text.size() > most_bytes)
            refuse("{}: it unpacks to more than the limit of {} MB", file.name,
                   most_list_megabytes);
    }
    return list;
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
