#pragma once

#include "tests/end_to_end/servers.h"

#include <QUuid>

namespace paceline::test {

/// Writes a stand-in for nvidia-smi that lists a GPU of 1,000 MiB for each amount in use, and returns its folder.
inline std::string writeGpuDriver(const Scratch& scratch, const std::vector<int>& usedMemory) {
    // Locks go by these names on the whole machine.
    const std::string name = "GPU-" + QUuid::createUuid().toString(QUuid::Id128).toStdString() + "-";
    std::string rows;
    for (std::size_t i = 0; i < usedMemory.size(); ++i) {
        rows +=
            std::to_string(i) + ", " + name + std::to_string(i) + ", " + std::to_string(usedMemory[i]) + ", 1000\\n";
    }
    writeScript(scratch, "driver/nvidia-smi", "case $1 in --query-gpu=index,*) printf '" + rows + "';; esac");
    return scratch / "driver";
}

/// Prints its GPU, and ends once as many runs as its second argument says have come to the folder in its first.
constexpr const char* gpuMeeting = R"sh(
echo "gpu=$CUDA_VISIBLE_DEVICES"
mkdir -p "$1/$PACELINE_RUN"
for _ in $(seq 600); do [ "$(ls "$1" | wc -l)" -ge "$2" ] && exit; sleep 0.1; done
exit 1
)sh";

/// Those that the runs have printed, in order, as in "0 0 1".
inline std::string gpusOf(const Json& runs) {
    QStringList gpus;
    for (const Json& run : runs) {
        gpus << (run["status"] == "finished" ? QString::number(run["results"].value("gpu", -1.0)) : "unfinished");
    }
    gpus.sort();
    return gpus.join(' ').toStdString();
}

} // namespace paceline::test
