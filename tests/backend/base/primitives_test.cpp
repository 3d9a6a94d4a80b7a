#include "base/numbers.h"
#include "base/random.h"
#include "base/safetensors.h"
#include "base/sha256.h"
#include "base/snapshot.h"
#include "tests/support/checks.h"
#include "tests/support/scratch.h"

#include <bit>

using namespace paceline;
using namespace paceline::test;

namespace {

std::string safetensorsFile(const std::string& header, const std::string& data) {
    const std::uint64_t size = header.size();
    return std::string(reinterpret_cast<const char*>(&size), sizeof size) + header + data;
}

} // namespace

class PrimitivesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyDoubleReadsBack() {
        Random random(1, "bits");
        for (int i = 0; i < 20000; ++i) {
            if (const auto value = std::bit_cast<double>(random.next()); std::isfinite(value)) {
                QVERIFY(std::strtod(formatExact(value).c_str(), nullptr) == value);
                QVERIFY(parseReal(formatExact(value)) == value);
            }
        }
        QCOMPARE(formatExact(-std::nan("")), "nan");
        QCOMPARE(formatDuration(3909), "1:05:09");
    }

    void streamsAreKeyedAndWellDistributed() {
        QCOMPARE(Random(1, "a", 2, 3).next(), Random(1, "a", 2, 3).next());
        for (Random other : {Random(2, "a", 2, 3), Random(1, "b", 2, 3), Random(1, "a", 3, 2), Random(1, "a", 2, 4)}) {
            QVERIFY(other.next() != Random(1, "a", 2, 3).next());
        }
        constexpr int draws = 100000;
        Random random(0, "moments");
        double sum = 0;
        double squares = 0;
        double dice = 0;
        for (int i = 0; i < draws; ++i) {
            const double value = random.normal();
            sum += value;
            squares += value * value;
            dice += static_cast<double>(random.below(6));
        }
        CHECK_NEAR(sum / draws, 0, 0.015);
        CHECK_NEAR(squares / draws, 1, 0.02);
        CHECK_NEAR(dice / draws, 2.5, 0.025);
    }

    void sha256MatchesTheStandardsExample() {
        Sha256 hash;
        hash.addAll(std::string_view("abc"));
        QCOMPARE(hash.hex(), "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad");
    }

    void fieldThatASnapshotLacksKeepsItsValue() {
        Snapshot snapshot;
        std::vector<int> old = {1, 2, 3};
        Archive::saving(snapshot).scope("a").field("old", old);
        std::vector<int> restored;
        int added = 7;
        Archive::restoring(snapshot).scope("a").field("old", restored);
        Archive::restoring(snapshot).scope("a").field("added", added);
        QCOMPARE(restored, old);
        QCOMPARE(added, 7);
        QVERIFY_THROWS_EXCEPTION(Error, Archive::restoring(snapshot).field("a/old", added));
    }

    void uncommittedFileLeavesTheOldOne() {
        const Scratch scratch;
        const Path path = scratch.write("file", "old");
        AtomicFile(path).write("half of the ne");
        QCOMPARE(readFile(path), "old");
        QVERIFY(!std::filesystem::exists(scratch / "file.partial"));
    }

    void readsHalfPrecisionTensors() {
        using namespace std::string_literals;
        const Scratch scratch;
        const std::string header = R"({"h":{"dtype":"F16","shape":[2],"data_offsets":[0,4]},)"
                                   R"("b":{"dtype":"BF16","shape":[1],"data_offsets":[4,6]}})";
        const auto tensors = readSafetensors(scratch.write("w", safetensorsFile(header, "\x00\xC1\x01\x00\xC0\x3F"s)));
        QCOMPARE(tensors.at(0).values, (std::vector<float>{-2.5F, 0x1p-24F}));
        QCOMPARE(tensors.at(1).values, std::vector<float>{1.5F});
    }

    void everyTruncatedTensorFileIsRefused() {
        const Scratch scratch;
        writeSafetensors(scratch / "w", {{"a", {2, 2}, {1, 2, 3, 4}}});
        const std::string whole = readFile(scratch / "w");
        QCOMPARE(readSafetensors(scratch / "w").at(0).values, (std::vector<float>{1, 2, 3, 4}));
        for (std::size_t size = 0; size < whole.size(); ++size) {
            CHECK_CONTAINS(refusal([&] { readSafetensors(scratch.write("cut", whole.substr(0, size))); }), "cut short");
        }
    }
};

QTEST_APPLESS_MAIN(PrimitivesTest)
#include "primitives_test.moc"
