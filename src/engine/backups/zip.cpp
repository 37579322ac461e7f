#include "engine/backups/zip.hpp"

#include <array>
#include <memory>
#include <stdexcept>

#include <zip.h>

#include "base/error.hpp"

namespace astragal {
namespace {

using ZipBytes = std::unique_ptr<zip_source_t, decltype(&zip_source_free)>;
using ZipArchive = std::unique_ptr<zip_t, decltype(&zip_discard)>;

/// It does not copy them.
ZipBytes zip_source_of(std::string_view bytes) {
    return {zip_source_buffer_create(bytes.data(), bytes.size(), 0, nullptr), zip_source_free};
}

/// Null if it cannot be opened.
ZipArchive open_zip(const ZipBytes& bytes, int flags) {
    ZipArchive archive(zip_open_from_source(bytes.get(), flags, nullptr), zip_discard);
    // The archive frees its source too.
    if (archive) zip_source_keep(bytes.get());
    return archive;
}

void require_packed(bool is_done) {
    if (!is_done) throw std::runtime_error("there is not enough memory to pack the files");
}

void require_unpacked(bool is_done) {
    if (!is_done) refuse("it is damaged, or is not a backup");
}

/// Calls `read` for piece after piece until it gives none. False if it fails.
template <class Read>
bool read_pieces(std::string& bytes, Read read) {
    std::array<char, 1U << 14U> piece{};
    while (const zip_int64_t size = read(piece.data(), piece.size())) {
        if (size < 0) return false;
        bytes.append(piece.data(), static_cast<std::size_t>(size));
    }
    return true;
}

void add_to_zip(zip_t* archive, const std::string& path, std::string_view bytes) {
    // The usual level of 9 is several times slower, for a file that is hardly smaller.
    constexpr zip_uint32_t level = 6;
    const ZipBytes source = zip_source_of(bytes);
    const zip_int64_t index = zip_file_add(archive, path.c_str(), source.get(), ZIP_FL_ENC_UTF_8);
    require_packed(index >= 0);
    zip_source_keep(source.get());
    zip_set_file_compression(archive, static_cast<zip_uint64_t>(index), ZIP_CM_DEFLATE, level);
}

}  // namespace

std::string zip_of(const std::map<std::string, std::string_view>& files) {
    const ZipBytes packed = zip_source_of({});
    ZipArchive archive = open_zip(packed, ZIP_TRUNCATE);
    require_packed(archive != nullptr);
    for (const auto& [path, bytes] : files) add_to_zip(archive.get(), path, bytes);
    require_packed(zip_close(archive.get()) == 0);
    std::ignore = archive.release();  // Closing has freed it.

    std::string zip;
    require_packed(zip_source_open(packed.get()) == 0);
    require_packed(read_pieces(zip, [&](char* piece, std::size_t size) {
        return zip_source_read(packed.get(), piece, size);
    }));
    return zip;
}

std::map<std::string, std::string> files_in_zip(std::string_view zip, std::size_t most_megabytes) {
    const ZipArchive archive = open_zip(zip_source_of(zip), ZIP_RDONLY);
    require_unpacked(archive != nullptr && !zip.empty());
    std::map<std::string, std::string> files;
    // The sizes that the archive states are not believed.
    auto room = static_cast<zip_int64_t>(most_megabytes << 20U);
    const auto count = static_cast<zip_uint64_t>(zip_get_num_entries(archive.get(), 0));
    for (zip_uint64_t index = 0; index < count; ++index) {
        const char* stated = zip_get_name(archive.get(), index, 0);
        const std::string path = stated != nullptr ? stated : "";
        // A Mac's archiver adds a shadow of each file.
        if (path.starts_with("__MACOSX/")) continue;
        const std::unique_ptr<zip_file_t, decltype(&zip_fclose)> file(
            zip_fopen_index(archive.get(), index, 0), zip_fclose);
        require_unpacked(file != nullptr);
        std::string bytes;
        require_unpacked(read_pieces(bytes, [&](char* piece, std::size_t most) {
            const zip_int64_t size = zip_fread(file.get(), piece, most);
            room -= size;
            if (room < 0) refuse("it unpacks to more than the limit of {} MB", most_megabytes);
            return size;
        }));
        files[path.substr(path.find_last_of("/\\") + 1)] = std::move(bytes);
    }
    return files;
}

}  // namespace astragal
