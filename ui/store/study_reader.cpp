#include "ui/store/study_reader.h"

#include "history/studies.h"

namespace paceline {
namespace {

constexpr std::chrono::milliseconds studyInterval(250);
/// Bounds what the window's thread takes in at once.
constexpr std::size_t mostPointsAPoll = 500'000;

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
        poll();
    }
}

void StudyReader::readSettings(StudyId study) {
    study_ = study;
    thread_.submit(
        [this, study](History& history) {
            return [this, study, settings = studyExperiment(history, study)] {
                if (study == study_) {
                    Q_EMIT settingsRead(settings);
                }
            };
        },
        // Settings that this version does not know leave the study with its general charts.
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
    for (Read& read : reads) {
        if (const auto found = runs_.find(read.id); found != runs_.end() && found->second.reader == read.reader) {
            found->second.behind |= read.events.more;
            found->second.data.add(std::move(read.events));
        }
    }
    Q_EMIT changed();
}

} // namespace paceline
