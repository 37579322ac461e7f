#include "engine/secrets.hpp"

#include <array>
#include <cctype>
#include <span>
#include <stdexcept>

#include <sodium.h>

namespace astragal {
namespace {

void start_sodium() {
    static const bool has_started = sodium_init() >= 0;
    if (!has_started) throw std::runtime_error("libsodium cannot start");
}

std::string base64(std::span<const unsigned char> bytes, int variant) {
    std::string text(sodium_base64_encoded_len(bytes.size(), variant), '\0');
    sodium_bin2base64(text.data(), text.size(), bytes.data(), bytes.size(), variant);
    text.pop_back();
    return text;
}

}  // namespace

std::string fresh_token() {
    start_sodium();
    std::array<unsigned char, 16> bytes{};
    randombytes_buf(bytes.data(), bytes.size());
    return base64(bytes, sodium_base64_VARIANT_URLSAFE_NO_PADDING);
}

std::string digest(std::string_view text) {
    start_sodium();
    std::array<unsigned char, crypto_hash_sha256_BYTES> bytes{};
    crypto_hash_sha256(bytes.data(), reinterpret_cast<const unsigned char*>(text.data()),
                       text.size());
    return base64(bytes, sodium_base64_VARIANT_ORIGINAL);
}

std::string short_digest(std::string_view text) {
    constexpr std::size_t letters = 16;
    std::string name = digest(text).substr(0, letters);
    for (char& each : name)
        each = std::isalnum(each) != 0 ? static_cast<char>(std::tolower(each)) : '0';
    return name;
}

}  // namespace astragal
