#include "ui/store/study_reader.h"

#include "history/studies.h"
#include "history/study_edits.h"

#include <QJsonDocument>

namespace paceline {
namespace {

constexpr std::chrono::milliseconds studyInterval(250);
/// Bounds what the window's thread takes in at once.
constexpr std::size_t mostPointsAPoll = 200'000;

std::size_t keepSharedEvents(EventBatch& events) {
    events.log.clear();
    std::erase_if(events.chunks,
                  [](const PointChunk& chunk) { return chunk.series.trial != none || chunk.series.client != none; });
    std::erase_if(events.records, [](const Record& record) {
        return record.name == "partition" || record.name == "score" || record.name == "media" || record.name == "code";
    });
    std::size_t points = 0;
    for (const PointChunk& chunk : events.chunks) {
        points += chunk.points.size();
    }
    return points;
}

} // namespace

StudyReader::StudyReader(const Path& home) : thread_(home) {
    connect(&timer_, &QTimer::timeout, this, &StudyReader::poll);
    timer_.start(studyInterval);
}

void StudyReader::follow(const std::vector<const RunRecord*>& runs) {
    std::map<RunId, Followed> before = std::exchange(runs_, {});
    bool hasNewRuns = false;
    for (const RunRecord* run : runs) {
        Followed& followed = runs_[run->id] = std::move(before[run->id]);
        if (!followed.reader) {
            followed.reader = std::make_shared<EventReader>(run->id);
            hasNewRuns = true;
        }
        followed.live = isLive(run->status);
        followed.behind |= std::exchange(followed.revision, run->revision) != run->revision;
    }
    if (hasNewRuns) {
        sinceShown_.runFrom(0);
        poll();
    }
}

void StudyReader::readSettings(StudyId study) {
    study_ = study;
    const auto announce = [this, study](const Experiment& settings, const std::string& view) {
        if (study == study_) {
            Q_EMIT settingsRead(settings, parsedObject(view));
        }
    };
    thread_.submit(
        [study, announce](History& history) {
            return [announce, settings = studyExperiment(history, study), view = studyView(history, study)] {
                announce(settings, view);
            };
        },
        // Settings that this version does not know leave the study with its general charts.
        [announce](const QString& /*reason*/) { announce({}, {}); });
}

void StudyReader::saveView(StudyId study, const QJsonObject& view) {
    thread_.submit(
        [study, json = QJsonDocument(view).toJson(QJsonDocument::Compact).toStdString()](History& history) {
            setStudyView(history, study, json);
            return HistoryThread::Reply();
        },
        [](const QString& /*reason*/) {});
}

void StudyReader::readArrivals(const Target& target, const std::vector<RunId>& runs,
                               const std::function<void(const Arrivals&)>& use) {
    thread_.submit(
        [=](History& history) { return [use, arrivals = arrivalsAt(target, history, runs)] { use(arrivals); }; },
        [](const QString& /*reason*/) {});
}

void StudyReader::poll() {
    if (polling_) {
        return;
    }
    auto reads = std::make_shared<std::vector<Read>>();
    for (auto& [id, run] : runs_) {
        if (std::exchange(run.behind, false) || run.live) {
            reads->push_back({id, run.reader, {.more = true}});
        }
    }
    if (reads->empty()) {
        return;
    }
    polling_ = true;
    thread_.submit(
        [this, reads](History& history) {
            std::size_t points = 0;
            for (auto read = reads->begin(); read != reads->end() && points < mostPointsAPoll; ++read) {
                read->events = read->reader->next(history);
                points += keepSharedEvents(read->events);
            }
            return [this, reads] { take(*reads); };
        },
        [this](const QString& /*reason*/) {
            // RunStore tells the user. The readers may have passed events that never arrived here.
            for (auto& [id, run] : runs_) {
                run.reader = std::make_shared<EventReader>(id);
                run.data.clear();
                run.behind = true;
            }
            polling_ = false;
        });
}

void StudyReader::take(std::vector<Read>& reads) {
    polling_ = false;
    const bool isBehind = std::ranges::any_of(reads, [](const Read& read) { return read.events.more; });
    for (Read& read : reads) {
        if (const auto found = runs_.find(read.id); found != runs_.end() && found->second.reader == read.reader) {
            found->second.behind |= read.events.more;
            found->second.data.add(std::move(read.events));
        }
    }
    // Drawing every batch of many runs would take longer than reading them.
    if (isBehind) {
        poll();
    }
    if (!isBehind || sinceShown_.seconds() > 1) {
        sinceShown_.runFrom(0);
        Q_EMIT changed();
    }
}

} // namespace paceline
