#pragma once

#include <emscripten/val.h>

#include "engine/store.hpp"

namespace astragal {

/// A Store over the worker's `Files` (web/src/offline/worker/files.ts), which are in memory. A
/// browser's storage cannot be waited for, so a write is not safe when it returns. The worker keeps
/// the same promise to pages by holding back all that the engine says until it is.
class BrowserStore final : public Store {
public:
    explicit BrowserStore(emscripten::val files) : files_(std::move(files)) {}

    [[nodiscard]] std::vector<std::string> names() const override;
    [[nodiscard]] std::optional<Time> modified(const std::string& name) const override;
    [[nodiscard]] Source read(const std::string& name) const override;
    [[nodiscard]] std::string peek(const std::string& name, std::size_t bytes) const override;

    void write(const std::string& name, std::string_view text) override;
    [[nodiscard]] std::unique_ptr<SaveWriter> append_to(const std::string& name, std::size_t size,
                                                        std::size_t kept) override;
    void backdate(const std::string& name, Time time) override;
    void rename(const std::string& from, const std::string& to) override;
    void remove(std::span<const std::string> names) override;

    [[nodiscard]] std::string location() const override { return ""; }

private:
    emscripten::val files_;
};

}  // namespace astragal
