// The engine as a web worker sees it. web/src/offline/worker/engine.d.ts has the same in
// TypeScript.

#include <emscripten/bind.h>

#include "engine/engine.hpp"
#include "offline/browser_store.hpp"
#include "offline/one_device.hpp"
#include "offline/worker_executor.hpp"

namespace astragal {
namespace {

using emscripten::val;

Request request_in(const val& asked) {
    const auto text = [&](const char* key) { return asked[key].as<std::string>(); };
    return {.method = text("method"),
            .path = text("path"),
            .bearer = text("bearer"),
            .browser = text("browser"),
            .body = text("body")};
}

val answer_of(const Response& response) {
    val answer = val::object();
    answer.set("status", static_cast<int>(response.status));
    answer.set("type", std::string(response.type));
    // As bytes, since a damaged save need not be text.
    const auto* bytes = reinterpret_cast<const std::uint8_t*>(response.body.data());
    answer.set("body",
               val(emscripten::typed_memory_view(response.body.size(), bytes)).call<val>("slice"));
    return answer;
}

val name_or_null(const std::optional<std::string>& name) {
    return name ? val(*name) : val::null();
}

class Listener final : public Page {
public:
    Listener(val listener, std::string browser)
        : listener_(std::move(listener)), browser_(std::move(browser)) {}

    void send(std::shared_ptr<const std::string> message) override {
        listener_.call<void>("send", *message);
    }
    void close() override { listener_.call<void>("close"); }
    [[nodiscard]] std::string_view browser() const override { return browser_; }

private:
    val listener_;
    std::string browser_;
};

/// An Engine, with what it runs on.
class WorkerEngine {
public:
    WorkerEngine(val files, val send_errand)
        : store_(std::move(files)),
          executor_([send = std::move(send_errand)](Queue queue, Errand errand) {
              send(static_cast<int>(queue), std::move(errand));
          }),
          engine_(store_, executor_, &network_) {}

    void handle(const val& request, val respond) {
        engine_.handle(request_in(request), [respond = std::move(respond)](const Response& it) {
            respond(answer_of(it));
        });
    }
    /// Null if the token opens no game.
    val connect(const std::string& token, std::string browser, val listener) {
        if (!engine_.save_for(token)) return val::null();
        Channel channel = engine_.connect(token);
        channel.open(std::make_shared<Listener>(std::move(listener), std::move(browser)));
        return val(std::move(channel));
    }

    [[nodiscard]] val save_for_link(const std::string& token) const {
        return name_or_null(engine_.save_for(token));
    }
    [[nodiscard]] val files_for(const val& request) const {
        val names = val::array();
        for (const std::string& name : engine_.files_for(request_in(request)))
            names.call<void>("push", name);
        return names;
    }
    void notice_changes(const val& names, const std::string& why) {
        engine_.notice_changes(emscripten::vecFromJSArray<std::string>(names), why);
    }
    void unload_idle_games() { engine_.unload_idle_games(); }

    void settle() { executor_.settle(); }
    bool work() { return executor_.work(); }

private:
    BrowserStore store_;
    WorkerExecutor executor_;
    OneDevice network_;
    Engine engine_;
};

void receive(const Channel& channel, std::string message) {
    channel.receive(std::move(message));
}

std::string brief_of(const Errand& errand) {
    return errand.brief;
}

bool begin(const Errand& errand) {
    return errand.begin();
}

bool watch(const Errand& errand, int games) {
    return errand.watch(games);
}

void finish(const Errand& errand, const val& answer) {
    errand.done(Response::json(answer["body"].as<std::string>(),
                               static_cast<HttpStatus>(answer["status"].as<int>())));
}

val run_here(const std::string& brief, const val& reporter) {
    const auto watch = [&](std::int64_t games) {
        reporter.call<void>("played", static_cast<int>(games));
        return true;
    };
    const auto interim = [&](const std::function<Response()>& so_far) {
        if (reporter.call<bool>("wantsInterim"))
            reporter.call<void>("interim", answer_of(so_far()));
    };
    const auto now = [] { return std::chrono::steady_clock::now(); };
    return answer_of(run_errand(brief, {}, watch, interim, now));
}

}  // namespace

EMSCRIPTEN_BINDINGS(astragal) {
    using emscripten::class_;
    class_<WorkerEngine>("Engine")
        .constructor<val, val>()
        .function("handle", &WorkerEngine::handle)
        .function("connect", &WorkerEngine::connect)
        .function("saveForLink", &WorkerEngine::save_for_link)
        .function("filesFor", &WorkerEngine::files_for)
        .function("noticeChanges", &WorkerEngine::notice_changes)
        .function("unloadIdleGames", &WorkerEngine::unload_idle_games)
        .function("settle", &WorkerEngine::settle)
        .function("work", &WorkerEngine::work);
    class_<Channel>("Channel").function("receive", &receive).function("close", &Channel::close);
    class_<Errand>("Errand")
        .function("brief", &brief_of)
        .function("begin", &begin)
        .function("watch", &watch)
        .function("finish", &finish);
    emscripten::function("runErrand", &run_here);
}

}  // namespace astragal
