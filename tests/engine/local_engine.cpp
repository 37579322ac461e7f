#include "engine/local_engine.hpp"

#include <boost/json/parse.hpp>
#include <boost/json/serialize.hpp>
#include <gtest/gtest.h>

namespace astragal::test {
namespace {

class Recorder final : public Page {
public:
    Recorder(const MemoryStore& store, std::shared_ptr<LocalPage::Seen> seen)
        : store_(&store), seen_(std::move(seen)) {}

    void send(std::shared_ptr<const std::string> text) override {
        const json::object message = json::parse(*text).as_object();
        if (message.at("type") != "update") {
            seen_->answer = message;
            return;
        }
        EXPECT_TRUE(store_->is_synced()) << "a page was told of what is not yet safe";
        seen_->status = message.at("status").as_object();
        if (const json::value& share = seen_->status.at("thinking"); !share.is_null())
            seen_->search_progress.push_back(share.to_number<double>());
        for (const json::value& step : message.at("steps").as_array()) take(step);
    }
    void close() override { seen_->is_closed = true; }
    [[nodiscard]] std::string_view browser() const override { return "test"; }

private:
    void take(const json::value& step) {
        seen_->progress = step.at("progress").as_object();
        for (const json::value& unit : step.at("units").as_array())
            seen_->strengths[string_at(unit, "handle")] = unit.at("strength").as_int64();
        for (const json::value& event : step.at("events").as_array())
            seen_->log += string_at(event, "text") + '\n';
    }

    const MemoryStore* store_;
    std::shared_ptr<LocalPage::Seen> seen_;
};

}  // namespace

std::string string_at(const json::value& object, std::string_view key) {
    return std::string(object.at(key).as_string());
}

void LocalEngine::restart() {
    engine.emplace(store, executor);
}

Response LocalEngine::ask(Request request) {
    std::vector<Response> responses;
    engine->handle(std::move(request),
                   [&](Response response) { responses.push_back(std::move(response)); });
    executor.run();
    EXPECT_EQ(responses.size(), 1U);
    return responses.at(0);
}

json::value LocalEngine::answer(Request request) {
    const Response response = ask(std::move(request));
    if (response.status >= HttpStatus::bad_request) throw std::runtime_error(response.body);
    return json::parse(response.body);
}

json::value LocalEngine::as_host(std::string method, std::string path, const json::object& body) {
    return answer({.method = std::move(method),
                   .path = std::move(path),
                   .bearer = engine->host_key(),
                   .body = json::serialize(body)});
}

json::value LocalEngine::create(const std::string& scenario, json::object form) {
    form["scenario"] = {{"name", "own.toml"}, {"text", scenario}};
    form["seed"] = "1";
    return as_host("POST", "/api/games", form);
}

LocalPage::LocalPage(LocalEngine& local, const json::value& game)
    : local_(&local), channel_(local.engine->connect(string_at(game, "token"))) {
    channel_.open(std::make_shared<Recorder>(local.store, seen_));
    local.executor.run();
}

void LocalPage::post(const json::object& message) {
    json::object sent{{"id", 1}, {"revision", seen_->status.at("revision")}};
    sent.insert(message.begin(), message.end());
    seen_->answer = {};
    channel_.receive(json::serialize(sent));
}

std::string LocalPage::act(const json::object& message) {
    post(message);
    local_->executor.run();
    return seen_->answer.at("type") == "reply" ? "accepted" : string_at(seen_->answer, "error");
}

std::string LocalPage::command(const std::string& text) {
    return act({{"type", "command"}, {"command", text}});
}

void LocalPage::close() {
    channel_.close();
    local_->executor.run();
}

}  // namespace astragal::test
