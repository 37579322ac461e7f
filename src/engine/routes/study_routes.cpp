#include "engine/games/new_game.hpp"
#include "engine/routes/routes.hpp"
#include "engine/studies/new_study.hpp"
#include "engine/wire/values.hpp"
#include "lab/report.hpp"
#include "session/seed.hpp"

namespace astragal {
namespace {

std::shared_ptr<StudyJob> study_of(const RequestContext& context, std::string_view token) {
    for (const StudyQueue* queue :
         {&context.services.host_studies, &context.services.player_studies}) {
        if (auto job = queue->find(token)) return job;
    }
    throw Rejection(
        HttpStatus::not_found,
        "there is no such study; only the latest are kept, and only until the server stops");
}

std::shared_ptr<StudyJob> study_of(const RequestContext& context) {
    return study_of(context, context.request->bearer);
}

Response list_studies(const RequestContext& context) {
    return Response::json(array_of(context.services.host_studies.jobs(),
                                   [](const auto& each) { return each->to_json(false); }));
}

Response begin_study(const RequestContext& context) {
    Study study = study_in(Fields::parse(context.request->body));
    return Response::json(context.services.host_studies.begin(std::move(study))->to_json(true),
                          HttpStatus::created);
}

Response list_settings(const RequestContext& context) {
    return Response::json(array_of(draft_in(Fields::parse(context.request->body)).settings(),
                                   [](const Draft::Setting& setting) {
                                       return json::object{{"path", setting.path},
                                                           {"value", setting.value}};
                                   }));
}

Response open_replay(const RequestContext& context) {
    const Fields form = Fields::parse(context.request->body);
    const std::shared_ptr<StudyJob> job = study_of(context, form.text("token"));
    const Notable& game = choose_named("game", form.text("name"), job->findings().notable);
    return game_added(context.services.rooms,
                      NewGame::from_save({game.name, game.save()}, std::nullopt));
}

// The room gives the save between two commands, and the long work is done outside it.
void begin_chances(const RequestContext& context) {
    context.link.room->post(or_fail(context.respond, [context] {
        Room& room = *context.link.room;
        Source save = context.services.rooms.repository().save(room.id());
        save.name = room.match().record().title;
        // A finished game is played out from each of its turns.
        const std::int64_t games =
            limits::games_for_chances / (room.match().record().is_over ? 4 : 1);
        auto begin = [context, games, save = std::move(save),
                      audience = room.match().audience_of(context.link.role)] {
            Study study = chances(save, audience, {.games = games, .seed = fresh_seed()});
            return Response::json(
                context.services.player_studies.begin(std::move(study))->to_json(true),
                HttpStatus::created);
        };
        context.services.scheduler.post(Queue::general,
                                        responding(context.respond, std::move(begin)));
    }));
}

Response show_study(const RequestContext& context) {
    return Response::json(study_of(context)->to_json(true));
}

Response stop_study(const RequestContext& context) {
    study_of(context)->stop();
    return Response::json(json::object());
}

Response study_report(const RequestContext& context) {
    return Response::html(report_html(study_of(context)->findings()));
}

Response study_csv(const RequestContext& context) {
    return {HttpStatus::ok, "text/csv; charset=utf-8", study_of(context)->csv()};
}

}  // namespace

std::span<const Route> study_routes() {
    using enum Route::Access;
    // Those that anyone may ask take a study's own token.
    static constexpr std::array<Route, 9> routes{{
        {"GET", "/api/studies", host, on_queue<Queue::quick, list_studies>},
        {"POST", "/api/studies", host, on_queue<Queue::general, begin_study>, limits::upload_bytes},
        {"POST", "/api/studies/settings", host, on_queue<Queue::general, list_settings>,
         limits::new_game_bytes},
        {"POST", "/api/studies/replays", host, on_queue<Queue::general, open_replay>},
        {"POST", "/api/table/chances", player, begin_chances},
        {"GET", "/api/study", anyone, on_queue<Queue::quick, show_study>},
        {"POST", "/api/study/stop", anyone, on_queue<Queue::quick, stop_study>},
        {"GET", "/api/study/report", anyone, on_queue<Queue::quick, study_report>},
        {"GET", "/api/study/games", anyone, on_queue<Queue::quick, study_csv>},
    }};
    return routes;
}

}  // namespace astragal
