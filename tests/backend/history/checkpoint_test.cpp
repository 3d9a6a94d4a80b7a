#include "history/checkpoint_migration.h"
#include "tests/support/checks.h"

using namespace paceline;

namespace {

/// With the members of a held point of format 1, in their order.
struct ReleasedEntry {
    std::int64_t step, totalSteps;
    double seconds;
    std::int64_t bytes;
    double value;
    std::int32_t name, client;
};

/// The same in another order, without most, and with a new one.
struct LaterEntry {
    std::int32_t client = 0;
    double added = 0.25;
    double value = 0;
    std::int64_t totalSteps = 0;

    void persist(const Archive& archive) {
        archive.field("client", client);
        archive.field("added", added);
        archive.field("value", value);
        archive.field("total_steps", totalSteps);
    }
    bool operator==(const LaterEntry&) const = default;
};

} // namespace

class CheckpointTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void releasedStructsOpenAsStructsThatHaveChanged() {
        const std::string key = "job/steering/trial_points/entries";
        const std::vector<ReleasedEntry> released = {{1, 2, 0.5, 3, 4.5, 1, -1}, {6, 7, 0.75, 8, 9.5, 1, 11}};
        const Snapshot split = splitStructs({{key, shareValues<ReleasedEntry>(released)}});
        std::vector<LaterEntry> entries;
        Archive::restoring(split).field(key, entries);
        QVERIFY(entries == (std::vector<LaterEntry>{{-1, 0.25, 4.5, 2}, {11, 0.25, 9.5, 7}}));
    }

    void listsOfAnyLengthAreRestoredOverAnyOther() {
        for (std::size_t count = 0; count < 4; ++count) {
            std::vector<LaterEntry> saved;
            for (int row = 0; saved.size() < count; ++row) {
                saved.push_back({row, row / 2.0, row / 4.0, -row});
            }
            Snapshot snapshot;
            Archive::saving(snapshot).field("rows", saved);
            std::vector<LaterEntry> restored(2, {7, 7, 7, 7});
            Archive::restoring(snapshot).field("rows", restored);
            QVERIFY(restored == saved);
        }
    }
};

QTEST_APPLESS_MAIN(CheckpointTest)
#include "checkpoint_test.moc"
