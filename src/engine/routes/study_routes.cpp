#include "engine/games/new_game.hpp"
#include "engine/routes/endpoints.hpp"
#include "engine/studies/new_study.hpp"
#include "engine/wire/values.hpp"

namespace astragal {
namespace {

std::shared_ptr<StudyJob> study_of(const RequestContext& context, std::string_view token) {
    for (const StudyQueue* queue :
         {&context.services.host_studies, &context.services.player_studies}) {
        if (auto job = queue->find(token)) return job;
    }
    throw Rejection(
        HttpStatus::not_found,
        "there is no such study; only the latest are kept, and only until Astragal is closed");
}

std::shared_ptr<StudyJob> study_of(const RequestContext& context) {
    return study_of(context, context.request->bearer);
}

std::vector<protocol::StudySummary> list_studies(const RequestContext& context) {
    return list_of(context.services.host_studies.jobs(), &StudyJob::summary);
}

protocol::Study begin_study(const RequestContext& context, const protocol::NewStudy& form) {
    return context.services.host_studies.begin({.form = form})->in_full();
}

std::vector<protocol::Setting> list_settings(const RequestContext& /*context*/,
                                             const protocol::Draft& form) {
    return list_of(draft_in(form).settings(), [](const Draft::Setting& setting) {
        return protocol::Setting{setting.path, setting.value};
    });
}

void open_replay(const RequestContext& context,
                 const Endpoint<protocol::StudyGame, protocol::GameSummary>& endpoint) {
    const protocol::StudyGame form = body_of(endpoint, context);
    const std::shared_ptr<StudyJob> job = study_of(context, form.token);
    const brief::NotableGame& game = choose_named("game", form.name, job->results().notable);
    RequestContext playing = context;
    playing.respond = [context, endpoint, name = game.name](const Response& save) {
        if (save.status != HttpStatus::ok) return context.respond(save);
        responding(context.respond, [&] {
            const NewGame played = NewGame::from_save({name, save.body}, std::nullopt);
            return response_of(endpoint, game_added(context.services.rooms, played));
        })();
    };
    answer_by_errand(playing, Queue::general, brief::Game{.first_line = game.first_line});
}

// The room gives the save between two commands, and the long work is done outside it.
void begin_chances(const RequestContext& context, const Endpoint<void, protocol::Study>& endpoint) {
    context.link.room->post(or_fail(context.respond, [=] {
        Room& room = *context.link.room;
        const Match& match = room.match();
        protocol::ChancesStudy form{
            .save = {match.record().title,
                     context.services.rooms.repository().save(room.id()).text}};
        // A finished game is played out from each of its turns.
        form.games = limits::games_for_chances / (match.record().is_over ? 4 : 1);
        const Audience audience = match.audience_of(context.link.role);
        const brief::Viewer viewer{audience.side(), audience == Audience::all_knowing()};
        auto begin = [context, endpoint,
                      brief = brief::Study{.form = std::move(form), .viewer = viewer}] {
            return response_of(endpoint, context.services.player_studies.begin(brief)->in_full());
        };
        context.services.scheduler.post(Queue::general,
                                        responding(context.respond, std::move(begin)));
    }));
}

protocol::Study show_study(const RequestContext& context) {
    return study_of(context)->in_full();
}

protocol::Empty stop_study(const RequestContext& context) {
    study_of(context)->stop();
    return {};
}

Document study_report(const RequestContext& context) {
    return Document::html(study_of(context)->results().report);
}

Document study_csv(const RequestContext& context) {
    return Document::csv(study_of(context)->results().csv);
}

}  // namespace

std::span<const Route> study_routes() {
    using enum Route::Access;
    // Those that anyone may ask take a study's own token.
    static constexpr std::array routes{
        route<&Api::studies, on_queue<Queue::quick, list_studies>>(host),
        route<&Api::new_study, on_queue<Queue::general, begin_study>>(host, limits::upload_bytes),
        route<&Api::settings, on_queue<Queue::general, list_settings>>(host,
                                                                       limits::new_game_bytes),
        route<&Api::study_game, open_replay>(host),
        route<&Api::table_chances, begin_chances>(player),
        route<&Api::study, on_queue<Queue::quick, show_study>>(anyone),
        route<&Api::stop_study, on_queue<Queue::quick, stop_study>>(anyone),
        route<&Api::study_report, on_queue<Queue::quick, study_report>>(anyone),
        route<&Api::study_csv, on_queue<Queue::quick, study_csv>>(anyone),
    };
    return routes;
}

}  // namespace astragal
