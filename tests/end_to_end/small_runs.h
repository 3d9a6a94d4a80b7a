#pragma once

#include "history/history.h"
#include "tests/end_to_end/program.h"

#include <QTest>

// Runs on a small table of the test's own, which take a moment.
namespace paceline::test {

inline QString word(const Path& path) {
    return QString::fromStdString(path.string());
}

inline std::string smallTable(int shift = 0) {
    std::string table = "width,height,label\n";
    for (int row = 0; row < 60; ++row) {
        table +=
            std::to_string(row % 7 + shift) + "," + std::to_string(row * row % 11) + (row % 7 > 3 ? ",a\n" : ",b\n");
    }
    return table;
}

inline QStringList smallRun(const Path& data, const QStringList& more = {}) {
    return runArguments("defaults", QStringList{"data.source=" + word(data), "model.hidden=[4]", "threads=1",
                                                "optimizer.batch_size=8", "schedule.kind=constant", "train.steps=40"} +
                                        more);
}

inline bool comesTo(const Program& paceline, RunId id, Status status) {
    const History history(paceline.home.path());
    return QTest::qWaitFor([&] { return history.run(id).status == status; }, 120'000);
}

/// Long enough for stoppedRun() to come in time.
inline const QString manySteps = "train.steps=120000";

/// Starts the run, and stops it at a checkpoint. Returns its number, or 0.
inline RunId stoppedRun(const Program& paceline, const QStringList& arguments) {
    const RunId id = paceline(arguments + QStringList{"--detach"}).json().at("id");
    History(paceline.home.path()).request(id, Request::Pause);
    return comesTo(paceline, id, Status::Paused) && paceline({"stop", QString::number(id)}).status == 0 ? id : 0;
}

inline std::string weightsOf(const Finished& run) {
    return run.status == 0 ? run.json().at("results").at("weights_sha256").get<std::string>() : run.err;
}

} // namespace paceline::test
