#include "user_code/gpus.h"

#include "base/platform/disks.h"
#include "base/spelling.h"
#include "history/home_folder.h"
#include "user_code/programs.h"

#include <QRegularExpression>

#include <algorithm>

namespace paceline {
namespace {

constexpr const char* visibleDevices = "CUDA_VISIBLE_DEVICES";
/// A desktop takes less of a GPU's memory.
constexpr double shareOfBusyGpu = 0.2;

struct Gpu {
    /// What the variable calls it.
    QString name;
    /// What its locks are called, whichever name a run knows it by.
    QString identity;
    double usedShare = 0;
    int runs = 0;

    [[nodiscard]] Path lockFile(int place) const {
        return privateFolder() / QString("gpu-%1-%2.lock").arg(identity).arg(place).toStdString();
    }
    [[nodiscard]] bool hasOtherUser() const { return runs == 0 && usedShare > shareOfBusyGpu; }
    /// Sharing with another run of a study goes before sharing with a program of unknown needs.
    [[nodiscard]] std::pair<double, double> load() const { return {hasOtherUser() ? 1.5 : runs, usedShare}; }
};

std::vector<Gpu> installedGpus(const QProcessEnvironment& variables) {
    static const QRegularExpression row(R"(^(\d+), ([\w-]+), ([^,\n]*), ([^,\n]*)$)",
                                        QRegularExpression::MultilineOption);
    const auto listed =
        outputOf("nvidia-smi", {"--query-gpu=index,uuid,memory.used,memory.total", "--format=csv,noheader,nounits"},
                 "/", variables);
    std::vector<Gpu> gpus;
    for (const auto& match : row.globalMatch(QString::fromStdString(listed.value_or("")))) {
        gpus.push_back({match.captured(1), match.captured(2),
                        match.captured(3).toDouble() / std::max(match.captured(4).toDouble(), 1.0)});
    }
    return gpus;
}

std::vector<Gpu> poolOf(const QProcessEnvironment& variables) {
    std::vector<Gpu> installed = installedGpus(variables);
    if (!variables.contains(visibleDevices)) {
        return installed;
    }
    static const QRegularExpression valid(R"(^(\d+|(GPU|MIG)-[\w/-]+)$)");
    std::vector<Gpu> pool;
    for (const QString& entry : variables.value(visibleDevices).split(',')) {
        const QString name = entry.trimmed();
        if (!valid.match(name).hasMatch()) {
            break; // As CUDA does.
        }
        const auto known = std::ranges::find_if(
            installed, [&name](const Gpu& gpu) { return gpu.name == name || gpu.identity.startsWith(name); });
        pool.push_back(known == installed.end() ? Gpu{name, QString(name).replace('/', '-')}
                                                : Gpu{name, known->identity, known->usedShare});
    }
    return pool;
}

/// A run takes the first place that is free, so the files have no gap.
void countRunsOn(std::vector<Gpu>& pool) {
    for (Gpu& gpu : pool) {
        for (int place = 0; std::filesystem::exists(gpu.lockFile(place)); ++place) {
            gpu.runs += FileLock::isHeld(gpu.lockFile(place)) ? 1 : 0;
        }
    }
}

std::int64_t roomIn(const std::vector<Gpu>& pool, std::int64_t count) {
    return std::max<std::int64_t>((std::ssize(pool) - std::ranges::count_if(pool, &Gpu::hasOtherUser)) / count, 1);
}

} // namespace

std::int64_t runsThatGpusHold(std::int64_t count, const QProcessEnvironment& variables) {
    std::vector<Gpu> pool = count > 0 ? poolOf(variables) : std::vector<Gpu>();
    countRunsOn(pool);
    return pool.empty() ? 1 : roomIn(pool, count);
}

GpuLease::GpuLease(std::int64_t count, QProcessEnvironment& variables) {
    std::vector<Gpu> pool = count > 0 ? poolOf(variables) : std::vector<Gpu>();
    if (pool.empty()) {
        return;
    }
    const FileLock turn = awaitLock(privateFolder() / "gpus.lock");
    countRunsOn(pool);
    room_ = roomIn(pool, count);
    std::ranges::stable_sort(pool, {}, &Gpu::load);
    pool.resize(std::min<std::size_t>(count, pool.size()));
    for (const Gpu& gpu : pool) {
        std::optional<FileLock> lock;
        for (int place = 0; !lock; ++place) {
            lock = FileLock::tryAcquire(gpu.lockFile(place));
        }
        locks_.push_back(std::move(*lock));
        devices_.push_back(gpu.name.toStdString());
        isShared_ = isShared_ || gpu.runs > 0 || gpu.hasOtherUser();
    }
    if (!variables.contains(visibleDevices)) {
        // nvidia-smi counts by the bus, and CUDA by itself puts the fastest first.
        variables.insert("CUDA_DEVICE_ORDER", "PCI_BUS_ID");
    }
    variables.insert(visibleDevices, QString::fromStdString(joined(devices_, ",")));
}

} // namespace paceline
