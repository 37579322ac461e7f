#include "engine/games/new_game.hpp"
#include "engine/studies/new_study.hpp"
#include "engine/wire/values.hpp"
#include "lab/report.hpp"
#include "server/http/routes.hpp"
#include "session/seed.hpp"

namespace astragal {
namespace {

std::shared_ptr<Experiment> experiment_of(const Visit& visit, std::string_view token) {
    for (const Laboratory* lab : {&visit.services.labs.hosts, &visit.services.labs.players}) {
        if (auto experiment = lab->find(token)) return experiment;
    }
    throw Rejection(
        HttpStatus::not_found,
        "there is no such study; only the latest are kept, and only until the server stops");
}

std::shared_ptr<Experiment> experiment_of(const Visit& visit) {
    return experiment_of(visit, visit.request->bearer);
}

Response list_studies(const Visit& visit) {
    return Response::json(array_of(visit.services.labs.hosts.experiments(),
                                   [](const auto& each) { return each->to_json(false); }));
}

Response begin_study(const Visit& visit) {
    Study study = study_in(Fields::parse(visit.request->body));
    return Response::json(visit.services.labs.hosts.begin(std::move(study))->to_json(true),
                          HttpStatus::created);
}

Response list_settings(const Visit& visit) {
    return Response::json(array_of(
        draft_in(Fields::parse(visit.request->body)).settings(), [](const Draft::Setting& setting) {
            return json::object{{"path", setting.path}, {"value", setting.value}};
        }));
}

Response open_replay(const Visit& visit) {
    const Fields form = Fields::parse(visit.request->body);
    const std::shared_ptr<Experiment> experiment = experiment_of(visit, form.text("token"));
    const Notable& game = choose_named("game", form.text("name"), experiment->findings().notable);
    return game_added(visit.services.club,
                      NewGame::from_save({game.name, game.save()}, std::nullopt));
}

// The room gives the save between two commands, and the long work is done outside it.
void begin_chances(const Visit& visit) {
    visit.link.room->post(or_fail(visit.respond, [visit] {
        Room& room = *visit.link.room;
        Source save = visit.services.club.folder().save(room.id());
        save.name = room.match().booking().title;
        // A finished game is played out from each of its turns.
        const std::int64_t games =
            limits::games_for_chances / (room.match().booking().is_over ? 4 : 1);
        auto begin = [visit, games, save = std::move(save),
                      audience = room.match().audience_of(visit.link.role)] {
            Study study = chances(save, audience, {.games = games, .seed = fresh_seed()});
            return Response::json(
                visit.services.labs.players.begin(std::move(study))->to_json(true),
                HttpStatus::created);
        };
        visit.services.staff.errands.post(responding(visit.respond, std::move(begin)));
    }));
}

Response show_study(const Visit& visit) {
    return Response::json(experiment_of(visit)->to_json(true));
}

Response stop_study(const Visit& visit) {
    experiment_of(visit)->stop();
    return Response::json(json::object());
}

Response study_report(const Visit& visit) {
    return Response::html(report_html(experiment_of(visit)->findings()));
}

Response study_csv(const Visit& visit) {
    return {HttpStatus::ok, "text/csv; charset=utf-8", experiment_of(visit)->csv()};
}

}  // namespace

std::span<const Route> study_routes() {
    using enum Route::Access;
    // Those that anyone may ask take a study's own token.
    static constexpr std::array<Route, 9> routes{{
        {"GET", "/api/studies", host, quickly<list_studies>},
        {"POST", "/api/studies", host, as_errand<begin_study>, limits::upload_bytes},
        {"POST", "/api/studies/settings", host, as_errand<list_settings>, limits::new_game_bytes},
        {"POST", "/api/studies/replays", host, as_errand<open_replay>},
        {"POST", "/api/table/chances", player, begin_chances},
        {"GET", "/api/study", anyone, quickly<show_study>},
        {"POST", "/api/study/stop", anyone, quickly<stop_study>},
        {"GET", "/api/study/report", anyone, quickly<study_report>},
        {"GET", "/api/study/games", anyone, quickly<study_csv>},
    }};
    return routes;
}

}  // namespace astragal
