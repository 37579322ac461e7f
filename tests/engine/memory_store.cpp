#include "engine/memory_store.hpp"

#include <algorithm>

#include "base/error.hpp"

namespace astragal::test {

class MemoryStore::Writer final : public SaveWriter {
public:
    Writer(MemoryStore& store, std::string name, std::size_t size)
        : SaveWriter(size), store_(&store), name_(std::move(name)) {}

    void sync() override {
        store_->begin_write(name_);
        file().synced = file().text.size();
    }

private:
    void write(std::string_view text) override {
        file().modified = store_->begin_write(name_);
        file().text += text;
    }

    File& file() { return store_->files_.at(name_); }

    MemoryStore* store_;
    std::string name_;
};

std::vector<std::string> MemoryStore::names() const {
    std::vector<std::string> names;
    names.reserve(files_.size());
    for (const auto& [name, file] : files_) names.push_back(name);
    return names;
}

std::optional<Store::Time> MemoryStore::modified(const std::string& name) const {
    if (!files_.contains(name)) return std::nullopt;
    return files_.at(name).modified;
}

Source MemoryStore::read(const std::string& name) const {
    if (!files_.contains(name)) refuse("{}{}: there is no such file", location(), name);
    return {location() + name, files_.at(name).text};
}

std::string MemoryStore::peek(const std::string& name, std::size_t bytes) const {
    return files_.contains(name) ? files_.at(name).text.substr(0, bytes) : "";
}

void MemoryStore::write(const std::string& name, std::string_view text) {
    const Time now = begin_write(name);
    files_[name] = {std::string(text), text.size(), now};
}

std::unique_ptr<SaveWriter> MemoryStore::append_to(const std::string& name, std::size_t /*size*/,
                                                   std::size_t kept) {
    File& file = files_.at(name);
    file.text.resize(kept);
    file.synced = std::min(file.synced, kept);
    return std::make_unique<Writer>(*this, name, kept);
}

void MemoryStore::backdate(const std::string& name, Time time) {
    files_.at(name).modified = time;
}

void MemoryStore::rename(const std::string& from, const std::string& to) {
    begin_write(to);
    auto file = files_.extract(from);
    file.key() = to;
    files_.insert(std::move(file));
}

void MemoryStore::remove(std::span<const std::string> names) {
    for (const std::string& name : names) files_.erase(name);
}

bool MemoryStore::is_synced() const {
    return std::ranges::all_of(
        files_, [](const auto& each) { return each.second.synced == each.second.text.size(); });
}

void MemoryStore::cut_power() {
    for (auto& [name, file] : files_) file.text.resize(file.synced);
}

Store::Time MemoryStore::begin_write(const std::string& name) {
    if (writes_++ == failing_write_) throw std::runtime_error(location() + name + ": it is full");
    return Time(std::chrono::seconds(writes_));
}

}  // namespace astragal::test
