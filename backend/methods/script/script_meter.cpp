#include "methods/script/script_meter.h"

#include <QStandardPaths>

#include <set>

namespace paceline::script {
namespace {

QList<QStringList> rowsOf(QProcess& process) {
    QList<QStringList> rows;
    for (const QString& line : QString::fromUtf8(process.readAllStandardOutput()).split('\n', Qt::SkipEmptyParts)) {
        rows << line.split(", ");
    }
    return rows;
}

} // namespace

ProcessUsage ScriptMeter::measure(const std::function<ProcessIds()>& findProcesses) {
    if (sinceLast_ && sinceLast_->seconds() < 0.5) {
        return usage_;
    }
    sinceLast_.emplace();
    const ProcessIds processes = findProcesses();
    const ProcessUsage now = usageOf(processes);
    // What has ended is no longer counted by the system.
    usage_.cpuSeconds = std::max(usage_.cpuSeconds, now.cpuSeconds);
    usage_.memoryBytes = now.memoryBytes;
    usage_.peakMemoryBytes = std::max(usage_.peakMemoryBytes, now.memoryBytes);
    readGpus(processes);
    return usage_;
}

void ScriptMeter::readGpus(const ProcessIds& processes) {
    static const QString program = QStandardPaths::findExecutable("nvidia-smi");
    const auto hasEnded = [](QProcess& each) {
        return each.state() == QProcess::NotRunning || each.waitForFinished(0);
    };
    if (program.isEmpty() || !hasEnded(loads_) || !hasEnded(users_)) {
        return;
    }
    std::set<QString> used;
    usage_.gpuMemoryBytes = 0;
    for (const QStringList& row : loads_.isOpen() ? rowsOf(users_) : QList<QStringList>()) {
        if (std::ranges::count(processes, row.value(0).toLongLong()) > 0) {
            used.insert(row.value(1));
            usage_.gpuMemoryBytes += row.value(2).toLongLong() << 20;
        }
    }
    usage_.gpuShare = 0;
    for (const QStringList& row : loads_.isOpen() ? rowsOf(loads_) : QList<QStringList>()) {
        usage_.gpuShare +=
            used.contains(row.value(0)) ? row.value(1).toDouble() / 100 / static_cast<double>(used.size()) : 0;
    }
    const QString format = "--format=csv,noheader,nounits";
    users_.start(program, {"--query-compute-apps=pid,gpu_uuid,used_memory", format});
    loads_.start(program, {"--query-gpu=uuid,utilization.gpu", format});
}

} // namespace paceline::script
