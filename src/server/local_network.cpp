#include "server/local_network.hpp"

#include <algorithm>

#include <qrcodegen.hpp>

#include "base/text.hpp"
#include "engine/rejection.hpp"
#include "platform/process.hpp"

namespace astragal {
namespace {

std::vector<std::string> qr_rows(const std::string& text) {
    const auto code = qrcodegen::QrCode::encodeText(text.c_str(), qrcodegen::QrCode::Ecc::MEDIUM);
    std::vector<std::string> rows;
    for (int y = 0; y < code.getSize(); ++y) {
        std::string& row = rows.emplace_back();
        for (int x = 0; x < code.getSize(); ++x) row += code.getModule(x, y) ? '1' : '0';
    }
    return rows;
}

}  // namespace

std::vector<protocol::Adapter> ranked_adapters(const ServerOptions& options) {
    std::vector<protocol::Adapter> adapters = options.list_adapters();
    for (protocol::Adapter& adapter : adapters) {
        // A machine makes up such an address when the network has given it none.
        if (adapter.address.starts_with("169.254.")) adapter.kind = protocol::AdapterKind::other;
    }
    std::ranges::stable_sort(adapters, {}, &protocol::Adapter::kind);
    return adapters;
}

LocalNetwork::LocalNetwork(ServerOptions options, const Addresses& addresses, bool is_fixed,
                           Listen listen)
    : options_(std::move(options)),
      addresses_(&addresses),
      is_fixed_(is_fixed),
      listen_(std::move(listen)) {}

protocol::Invitation LocalNetwork::invitation(const std::string& page) const {
    return link_to(page);
}

protocol::NetworkStatus LocalNetwork::status(const std::string& host_key) const {
    return {.adapters = ranked_adapters(options_),
            .opened = listener_ ? std::optional(listener_->address().to_string()) : std::nullopt,
            .has_had_visitor = listener_ && listener_->has_had_visitor(),
            .is_fixed = is_fixed_,
            .host = link_to("host=" + host_key)};
}

void LocalNetwork::open(const std::string& address) {
    require_changeable();
    if (std::ranges::count(options_.list_adapters(), address, &protocol::Adapter::address) == 0)
        refuse("this computer is on no network as {}", in_quotes(address));
    if (listener_ && listener_->address().to_string() == address) return;
    try {
        replace_listener(listen_(boost::asio::ip::make_address(address)));
    } catch (const boost::system::system_error& failure) {
        throw Rejection(HttpStatus::conflict,
                        fmt::format("cannot listen on {}: {}", address, failure.code().message()));
    }
}

void LocalNetwork::close() {
    require_changeable();
    replace_listener(nullptr);
}

protocol::Invitation LocalNetwork::link_to(const std::string& fragment) const {
    const std::scoped_lock lock(mutex_);
    const std::string origin = listener_
                                   ? origin_of(listener_->address().to_string(), listener_->port())
                                   : addresses_->shared_origin();
    const std::string url = origin + "/#" + fragment;
    return {url, qr_rows(url), !listener_ && addresses_->is_local()};
}

void LocalNetwork::require_changeable() const {
    if (is_fixed_) {
        throw Rejection(HttpStatus::conflict,
                        "--listen or --public-url has settled who can connect; to choose here, "
                        "start Astragal without them");
    }
}

void LocalNetwork::replace_listener(std::shared_ptr<Listener> listener) {
    if (listener_) listener_->close();
    // Nobody touches the computer while the game is played from phones.
    keep_awake(listener != nullptr);
    const std::scoped_lock lock(mutex_);
    listener_ = std::move(listener);
}

}  // namespace astragal
