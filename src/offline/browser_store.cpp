#include "offline/browser_store.hpp"

#include <emscripten/bind.h>

#include "base/error.hpp"

namespace astragal {
namespace {

using emscripten::val;

/// Keeps a file's first `kept` bytes, and puts `text` after them.
void write_after(const val& files, const std::string& name, std::size_t kept,
                 std::string_view text) {
    const auto* bytes = reinterpret_cast<const std::uint8_t*>(text.data());
    files.call<void>("write", name, kept, emscripten::typed_memory_view(text.size(), bytes));
}

class Appender final : public SaveWriter {
public:
    Appender(val files, std::string name, std::size_t size)
        : SaveWriter(size), files_(std::move(files)), name_(std::move(name)) {}

    void sync() override {}

private:
    void write(std::string_view text) override { write_after(files_, name_, size(), text); }

    val files_;
    std::string name_;
};

}  // namespace

std::vector<std::string> BrowserStore::names() const {
    return emscripten::vecFromJSArray<std::string>(files_.call<val>("names"));
}

std::optional<Store::Time> BrowserStore::modified(const std::string& name) const {
    const auto time = files_.call<val>("modified", name);
    if (time.isUndefined()) return std::nullopt;
    return Time(std::chrono::milliseconds(static_cast<std::int64_t>(time.as<double>())));
}

Source BrowserStore::read(const std::string& name) const {
    const auto bytes = files_.call<val>("read", name);
    if (bytes.isUndefined()) refuse("{}: this browser has no such file", name);
    return {name, bytes.as<std::string>()};
}

std::string BrowserStore::peek(const std::string& name, std::size_t bytes) const {
    const auto start = files_.call<val>("read", name, bytes);
    return start.isUndefined() ? "" : start.as<std::string>();
}

void BrowserStore::write(const std::string& name, std::string_view text) {
    write_after(files_, name, 0, text);
}

std::unique_ptr<SaveWriter> BrowserStore::append_to(const std::string& name, std::size_t size,
                                                    std::size_t kept) {
    if (kept < size) write_after(files_, name, kept, "");
    return std::make_unique<Appender>(files_, name, kept);
}

void BrowserStore::backdate(const std::string& name, Time time) {
    files_.call<void>("backdate", name, static_cast<double>(milliseconds_of(time)));
}

// The writes of one turn are stored all together or not at all.
void BrowserStore::rename(const std::string& from, const std::string& to) {
    write(to, read(from).text);
    if (const auto time = modified(from)) backdate(to, *time);
    remove({&from, 1});
}

void BrowserStore::remove(std::span<const std::string> names) {
    for (const std::string& name : names) files_.call<void>("remove", name);
}

}  // namespace astragal
