// How long points take from a host's history into this machine's, through a real sshd on loopback.
#include "base/random.h"
#include "base/stopwatch.h"
#include "history/event_reader.h"
#include "history/recorder.h"
#include "placement/remote_state.h"
#include "placement/run_queue.h"
#include "tests/end_to_end/servers.h"

#include <iostream>

using namespace paceline;
using namespace paceline::test;

int main(int argc, char** argv) try {
    const QCoreApplication application(argc, argv);
    const SshServer server;
    qputenv("PACELINE_SSH_CONFIG", (server.folder / "ssh_config").string());
    const Scratch home;
    History here(home.path());
    History there(server.home());

    // This program stands in for the host's run, so that it knows when each point was made.
    const RunClaim run = there.create({});
    const RunId id = here.create({}).id;
    here.update(id, "uuid = ?", there.run(run.id).uuid);
    RemoteState{.host = "lab", .id = run.id, .started = true}.saveIn(here, id);
    Recorder recorder(there.home(), run.id);
    Random random(0, "points");
    std::int64_t made = 0;
    const auto makePoint = [&] {
        ++made;
        recorder.add({"train_loss"}, {{made, made, static_cast<double>(made) / 1000}, random.uniform()});
    };
    EventReader reader(id);
    std::int64_t read = 0;
    const auto secondsToArrive = [&] {
        const Stopwatch clock;
        while (read < made && clock.seconds() < 120) {
            for (const PointChunk& chunk : reader.next(here).chunks) {
                read += std::ssize(chunk.points);
            }
            std::this_thread::sleep_for(std::chrono::milliseconds(2));
        }
        return clock.seconds();
    };

    // In events of 20 points, as a run of 200 steps a second makes them.
    while (made < 1'000'000) {
        makePoint();
        if (made % 20 == 0) {
            recorder.mark();
        }
    }
    recorder.flush();
    keepLinksAwake(here);
    const double catchingUp = secondsToArrive();

    std::vector<double> delays(40);
    for (double& delay : delays) {
        std::this_thread::sleep_for(std::chrono::duration<double>(random.uniform(0, 0.3)));
        makePoint();
        delay = secondsToArrive();
    }
    std::ranges::sort(delays);
    endRunsIn(home.path());
    std::cout << Json{{"catch_up_seconds", catchingUp},
                      {"median_seconds", delays[delays.size() / 2]},
                      {"slowest_seconds", delays.back()}}
              << '\n';
    return read == made ? 0 : 1;
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
