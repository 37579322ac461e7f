#include "fuzz/zipped.hpp"

#include <memory>

#include <zip.h>

namespace astragal::fuzz {

std::string zipped(const ZipMembers& members) {
    const std::unique_ptr<zip_source_t, decltype(&zip_source_free)> buffer(
        zip_source_buffer_create(nullptr, 0, 0, nullptr), zip_source_free);
    zip_t* archive = zip_open_from_source(buffer.get(), ZIP_TRUNCATE, nullptr);
    zip_source_keep(buffer.get());
    for (const auto& [path, bytes] : members) {
        zip_source_t* member = zip_source_buffer(archive, bytes.data(), bytes.size(), 0);
        if (zip_file_add(archive, path.c_str(), member, 0) < 0) zip_source_free(member);
    }
    if (zip_close(archive) < 0) zip_discard(archive);

    zip_stat_t stat;
    if (zip_source_stat(buffer.get(), &stat) < 0 || zip_source_open(buffer.get()) < 0) return "";
    std::string packed(stat.size, '\0');
    zip_source_read(buffer.get(), packed.data(), packed.size());
    zip_source_close(buffer.get());
    return packed;
}

}  // namespace astragal::fuzz
