#pragma once

#include "engine/network.hpp"
#include "engine/rejection.hpp"

namespace astragal {

/// No other device can reach the app, so a link is for whoever this one is passed to.
class OneDevice final : public Network {
public:
    [[nodiscard]] protocol::Invitation invitation(const std::string& page) const override {
        return {.url = "#" + page, .is_local = true};
    }
    [[nodiscard]] protocol::NetworkStatus status(const std::string& /*host_key*/) const override {
        return {.is_fixed = true, .host = {.url = "#/", .is_local = true}};
    }
    [[nodiscard]] bool is_one_device() const override { return true; }
    void open(const std::string& /*address*/) override {
        throw Rejection(HttpStatus::conflict, "another device can join only the program");
    }
    void close() override {}
};

}  // namespace astragal
