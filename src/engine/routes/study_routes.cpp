#include "engine/games/new_game.hpp"
#include "engine/routes/endpoints.hpp"
#include "engine/studies/new_study.hpp"
#include "engine/wire/values.hpp"
#include "formats/csv.hpp"

namespace astragal {
namespace {

using protocol::Keeping;

/// A study that a token opens. It is in memory, or else in the archive.
class OpenStudy {
public:
    OpenStudy(Services& services, std::string_view token)
        : archive_(&services.studies), job_(services.host_studies.find(token)) {
        if (!job_) job_ = services.player_studies.find(token);
        if (job_) return;
        const auto kept = archive_->find(token);
        if (!kept)
            throw Rejection(HttpStatus::not_found,
                            "there is no such study; it may have been deleted");
        kept_ = *kept;
    }
    explicit OpenStudy(const RequestContext& context)
        : OpenStudy(context.services, context.request->bearer) {}

    [[nodiscard]] brief::StudyResults results() const {
        return job_ ? job_->results() : archive_->results(kept_);
    }
    [[nodiscard]] protocol::Study in_full() const {
        if (job_) return job_->in_full();
        const brief::StudyResults found = results();
        return {kept_, found.findings, {found.notable.begin(), found.notable.end()}};
    }
    void stop() const {
        if (job_) job_->stop();
    }

private:
    const StudyArchive* archive_;
    std::shared_ptr<StudyJob> job_;
    protocol::StudySummary kept_{};
};

std::vector<protocol::StudySummary> list_studies(const RequestContext& context) {
    auto studies = list_of(context.services.host_studies.jobs(), &StudyJob::summary);
    for (protocol::StudySummary& kept : context.services.studies.list(Keeping::kept)) {
        // It may have ended between the two listings.
        std::erase_if(studies, [&](const auto& each) { return each.id == kept.id; });
        studies.push_back(std::move(kept));
    }
    return studies;
}

std::vector<protocol::StudySummary> list_deleted_studies(const RequestContext& context) {
    return context.services.studies.list(Keeping::deleted);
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

void play_notable_game(const RequestContext& context,
                       const EndpointAt<&Api::study_game>& endpoint) {
    const protocol::StudyGame form = body_of(endpoint, context);
    const auto notable = OpenStudy(context.services, form.token).results().notable;
    const brief::NotableGame& game = choose_named("game", form.name, notable);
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

void open_replay(const RequestContext& context, const EndpointAt<&Api::study_game>& endpoint) {
    context.services.scheduler.post(
        Queue::general, or_fail(context.respond, [=] { play_notable_game(context, endpoint); }));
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
    return OpenStudy(context).in_full();
}

protocol::Empty stop_study(const RequestContext& context) {
    OpenStudy(context).stop();
    return {};
}

Document study_report(const RequestContext& context) {
    return Document::html(OpenStudy(context).results().report);
}

Document study_csv(const RequestContext& context) {
    return Document::csv(with_byte_order_mark(OpenStudy(context).results().csv));
}

protocol::Empty rename_study(const RequestContext& context, const protocol::NewName& form) {
    context.services.studies.rename(context.parameters[0], trimmed(form.name));
    return {};
}

protocol::Empty delete_study(const RequestContext& context) {
    context.services.studies.remove(context.parameters[0]);
    return {};
}

/// Stores one that could not be stored, or brings one back from the bin.
protocol::Empty keep_study(const RequestContext& context) {
    const std::string& id = context.parameters[0];
    for (const auto& job : context.services.host_studies.jobs()) {
        if (study_id(job->token()) == id) job->keep();
    }
    context.services.studies.restore(id);
    return {};
}

protocol::Empty purge_study(const RequestContext& context) {
    // The queue forgets it first, or it would seem never to have been stored.
    context.services.host_studies.jobs();
    context.services.studies.purge(context.parameters[0]);
    return {};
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
        route<&Api::rename_study, on_queue<Queue::general, rename_study>>(host),
        route<&Api::delete_study, on_queue<Queue::general, delete_study>>(host),
        route<&Api::keep_study, on_queue<Queue::general, keep_study>>(host),
        route<&Api::purge_study, on_queue<Queue::general, purge_study>>(host),
        route<&Api::deleted_studies, on_queue<Queue::quick, list_deleted_studies>>(host),
        route<&Api::table_chances, begin_chances>(player),
        route<&Api::study, on_queue<Queue::quick, show_study>>(anyone),
        route<&Api::stop_study, on_queue<Queue::quick, stop_study>>(anyone),
        route<&Api::study_report, on_queue<Queue::quick, study_report>>(anyone),
        route<&Api::study_csv, on_queue<Queue::quick, study_csv>>(anyone),
    };
    return routes;
}

}  // namespace astragal
