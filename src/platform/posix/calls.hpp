#pragma once

#include <cerrno>
#include <system_error>

#include <fcntl.h>

#include "platform/file.hpp"

namespace astragal {

/// Throws if a system call has failed.
template <class Result>
Result succeeded(Result result) {
    if (result < 0) throw std::system_error(errno, std::generic_category());
    return result;
}

/// Makes a system call again for as long as signals interrupt it. Throws if it fails.
template <class Call>
auto uninterrupted(Call call) {
    auto result = call();
    while (result < 0 && errno == EINTR) result = call();
    return succeeded(result);
}

inline File open_file(const std::filesystem::path& path, int flags, mode_t mode = 0) {
    return File(uninterrupted([&] { return ::open(path.c_str(), flags | O_CLOEXEC, mode); }));
}

inline int descriptor_of(const File& file) {
    return static_cast<int>(file.handle());
}

}  // namespace astragal
