#include "engine/guests/offers.hpp"
#include "engine/library/contents.hpp"
#include "engine/library/library.hpp"
#include "engine/limits.hpp"
#include "engine/rejection.hpp"

namespace astragal {

// What it replaces does not go to the bin, or a guest could push the host's files out of that.
bool Library::receive(const OfferedArmy& offer) {
    const std::scoped_lock lock(mutex_);
    std::vector<Held> waiting = held();
    std::erase_if(waiting,
                  [](const Held& it) { return it.label.bin || it.label.shelf != Shelf::offers; });
    const auto earlier = std::ranges::find_if(waiting, [&](const Held& file) {
        return store_->peek(file.file, offer.mark.size()) == offer.mark;
    });
    const FileLabel wanted{Shelf::offers, offer.name};
    const Shelves files = shelves();
    if (earlier != waiting.end()) {
        put(*earlier, offer.text);
        const FileLabel label = place_for(files, wanted, &offer.text).label;
        if (!files.contains(folded_label(label))) move(*earlier, label);
        return true;
    }
    if (waiting.size() >= limits::offers_waiting) {
        throw Rejection(HttpStatus::conflict,
                        fmt::format("{} offers are waiting, which is the limit; ask the host to "
                                    "take or decline some",
                                    limits::offers_waiting));
    }
    require_room(files);
    put(place_for(files, wanted), offer.text);
    return false;
}

Library::Summary Library::take_offer(const std::string& name, const std::string& version) {
    const std::scoped_lock lock(mutex_);
    const Held offer = require({Shelf::offers, name});
    require_expected(offer, {.versions = version});
    return move_and_put(offer, place_for(shelves(), {Shelf::armies, name}).label,
                        without_mark(source_of(offer).text));
}

}  // namespace astragal
