#include "base/random.h"
#include "history/event_reader.h"
#include "history/foreign_input.h"
#include "placement/frame.h"
#include "placement/run_news.h"
#include "tests/support/checks.h"
#include "tests/support/scratch.h"

using namespace paceline;
using namespace paceline::test;

namespace {

Frame decoded(std::string_view bytes) {
    return Frame::read([&bytes](std::size_t count) {
        const std::string taken(count <= bytes.size() ? bytes.substr(0, count) : throw ProtocolError("cut short"));
        bytes.remove_prefix(count);
        return taken;
    });
}

/// The news of a run with one event of each kind.
Frame sampleNews() {
    const Scratch home;
    History history(home.path());
    const RunClaim claim = history.create({});
    const std::vector<Point> points = {{{1, 1}, 0.5}, {{2, 2}, std::nan("")}};
    storeEvents(history.database(), claim.id,
                {StoredEvent::points(1, {.metric = "loss", .client = 3}, points),
                 StoredEvent::record(2, "stage", {{"stage", 1}}),
                 StoredEvent::logLine(3, LogLevel::Note, Text::plain("hello")), StoredEvent::rewind(4, 2)});
    return RunReporter(claim.id, 0).next(history);
}

} // namespace

class ProtocolTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void newsMustFollowOnAndBeSound() {
        const Frame sound = sampleNews();
        QCOMPARE(RunNews(decoded(sound.encode()), 0).events.size(), 4U);
        QVERIFY_THROWS_EXCEPTION(ProtocolError, RunNews(sound, 1));
        for (const auto& [where, value] :
             std::vector<std::pair<const char*, Json>>{{"/events/1/0", 7},
                                                       {"/events/0/1", "sql"},
                                                       {"/events/0/2", std::string(300, 'x')},
                                                       {"/events/0/5", 1 << 30},
                                                       {"/events/0/6", 5},
                                                       {"/events/3/6", 1000},
                                                       {"/results", 5},
                                                       {"/progress", "half"},
                                                       {"/ended", 1e300},
                                                       {"/experiment/method", "none"}}) {
            Frame frame = sound;
            frame.header[Json::json_pointer(where)] = value;
            QVERIFY_THROWS_EXCEPTION(ProtocolError, RunNews(frame, 0));
        }
    }

    void damagedNewsIsRefusedOrCanBeRead() {
        const Frame sample = sampleNews();
        const std::string sound = sample.encode();
        const Scratch home;
        History history(home.path());
        Random random(7, "damage");
        int refused = 0;
        for (int round = 0; round < 300; ++round) {
            std::string bytes = sound;
            const std::size_t reach = round % 2 == 0 ? bytes.size() : sample.payload.size() + 200;
            bytes[bytes.size() - 1 - random.below(reach)] = static_cast<char>(random.below(256));
            try {
                const RunNews news(decoded(bytes), 0);
                const Transaction undone(history.database(), Transaction::Mode::Write);
                const RunId id = history.insertQueued({});
                RemoteState state;
                news.store(history, id, state);
                QCOMPARE(EventReader(id).next(history).log.size(), 1U);
            } catch (const ProtocolError&) {
                ++refused;
            }
        }
        QVERIFY(refused > 100 && refused < 300);
    }

    void sizeAndDepthAreBounded() {
        int asked = 0;
        QVERIFY_THROWS_EXCEPTION(
            ProtocolError, Frame::read([&asked](std::size_t count) { return ++asked, std::string(count, '\xFF'); }));
        QCOMPARE(asked, 1);
        Json deep = Json::object();
        for (int level = 0; level < 100; ++level) {
            deep = {{"in", deep}};
        }
        QVERIFY_THROWS_EXCEPTION(ProtocolError, decoded(Frame{deep}.encode()));
        QVERIFY(parseForeignJson(std::string(100'000, '[') + std::string(100'000, ']')).is_discarded());
        QCOMPARE(parseForeignJson("[\"\\\"" + std::string(1000, '[') + "\"]").size(), 1U);
    }
};

QTEST_GUILESS_MAIN(ProtocolTest)
#include "protocol_test.moc"
