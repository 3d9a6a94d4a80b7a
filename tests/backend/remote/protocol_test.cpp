#include "base/random.h"
#include "history/event_reader.h"
#include "launch/helper_program.h"
#include "remote/file_stream.h"
#include "remote/frame.h"
#include "remote/hosts.h"
#include "remote/job_folder.h"
#include "remote/packets.h"
#include "remote/run_news.h"
#include "remote/transfers.h"
#include "tests/support/checks.h"
#include "tests/support/scratch.h"

using namespace paceline;
using namespace paceline::test;
using namespace std::string_literals;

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
        QVERIFY_THROWS_EXCEPTION(ProtocolError, parseChecked(std::string(100'000, '[') + std::string(100'000, ']')));
        QCOMPARE(parseChecked("[\"\\\"" + std::string(1000, '[') + "\"]").size(), 1U);
    }

    void filesArriveWholeHoweverTheStreamIsCut() {
        const Scratch from;
        const Scratch to;
        Random random(3, "files");
        std::filesystem::create_directories(from / "a b");
        for (const auto& [name, size] : {std::pair("empty", 0), {"a b/one", 1}, {"large", 5'000'000}, {"z", 0}}) {
            std::string content(size, '\0');
            std::ranges::generate(content, [&random] { return static_cast<char>(random.below(4)); });
            from.write(name, content);
        }
        FilePacker packer(from.path(), filesUnder(from.path()));
        FileUnpacker unpacker(to.path(), 4, [](const Path&) { return true; });
        for (std::string piece = packer.next(); !piece.empty(); piece = packer.next()) {
            for (std::size_t at = 0, length = 0; at < piece.size(); at += length) {
                length = 1 + random.below(at < 100 ? 5 : 100'000);
                unpacker.add(std::string_view(piece).substr(at, length));
            }
        }
        QCOMPARE(unpacker.finish().size(), 4U);
        for (const Path& name : unpacker.finish()) {
            QVERIFY(readFile(unpacker.folder() / name) == readFile(from / name));
        }
    }

    void noiseBetweenPacketsIsPassedOver() {
        Random random(5, "packets");
        const auto bytes = [&random](std::size_t most) {
            std::string text(random.below(most), '\0');
            std::ranges::generate(text, [&random] { return static_cast<char>(random.below(256)); });
            return text;
        };
        std::string sent;
        std::string stream;
        for (int reply = 0; reply < 50; ++reply) {
            // What is sent may look like packets itself.
            const std::string content = bytes(12'000) + packetsOf("inner").front();
            sent += content;
            for (const std::string& packet : packetsOf(content)) {
                QCOMPARE_LE(packet.size(), std::size_t{PIPE_BUF});
                stream += bytes(3) + bytes(30) + packet.substr(0, random.below(6)) + packet;
            }
        }
        PacketReader reader;
        std::string received;
        for (std::size_t at = 0; received.size() < sent.size();) {
            received +=
                reader.read(std::min<std::size_t>(random.below(9000), sent.size() - received.size()),
                            [&](std::size_t count) { return stream.substr(std::exchange(at, at + count), count); });
        }
        QVERIFY(received == sent);
    }

    void oneJobOfASubmissionBegins() {
        const Scratch scratch;
        const JobFolder folder(scratch.path());
        const auto begins = [&](const Path& script, const std::string& id) {
            return runProgram({"env", "SLURM_JOB_ID=" + id, "sh", script, "true", scratch.path()},
                              std::chrono::minutes(1))
                .succeeded;
        };
        folder.prepare(Json::object(), 0);
        const Path withdrawn = scratch.write("withdrawn", readFile(folder.script()));
        QVERIFY(folder.withdraw());
        folder.prepare(Json::object(), 0);
        QVERIFY(!begins(withdrawn, "7"));
        QVERIFY(begins(folder.script(), "8"));
        QVERIFY(!begins(folder.script(), "9") && !folder.withdraw());
        QCOMPARE(folder.jobId(), "8");

        scratch.write("journal", "read, unread");
        folder.prepare(Json::object(), 5);
        QCOMPARE(std::ranges::count_if(filesUnder(scratch.path()),
                                       [&](const Path& name) { return readFile(scratch / name) == "read, unread"; }),
                 1);
    }

    void sbatchTakesOnlyOptions() {
        const auto refusalOf = [](const std::vector<std::string>& arguments) {
            return refusal([&] { SlurmOptions{.arguments = arguments}.validate(); });
        };
        QCOMPARE(refusalOf({"--mem=4G", "-C", "a&b", "--qos", "long", "--account=x", "--exclusive"}), "accepted");
        CHECK_CONTAINS(refusalOf({"--mem=4G", "train.sh"}), "“train.sh” is no option");
        CHECK_CONTAINS(refusalOf({"--array=1-9"}), "one job");
        CHECK_CONTAINS(refusalOf({"--comment=a\nb"}), "one line");
    }

    void hostCannotWriteWhereItLikes() {
        const Scratch folder;
        for (const std::string name :
             {"../a.json", "/a.json", "clients/../../a.json", "lock", "ranks.json", ".bashrc", "checkpoint", ""}) {
            FileUnpacker files(folder.path(), 10, [](const Path& file) { return isFetchable(file, false); });
            QVERIFY_THROWS_EXCEPTION(ProtocolError, files.add(name + "\0"s + "1\0x"s));
        }
        QVERIFY_THROWS_EXCEPTION(Error, FileUnpacker(folder.path(), 1, [](const Path&) {
                                            return true;
                                        }).add("a\0"s + "999999999999999999\0"s));
        QVERIFY(std::filesystem::is_empty(folder.path()));
    }

    void timeLimitsReadAsInSlurm() {
        for (const auto& [text, seconds] : {std::pair("90", 5400),
                                            {"2:30", 150},
                                            {"4:00:01", 14401},
                                            {"2-12", 216000},
                                            {"1-0:30", 88200},
                                            {"1-1:1:1", 90061},
                                            {"4h", -1},
                                            {"-5", -1},
                                            {"1:2:3:4", -1}}) {
            QCOMPARE(SlurmOptions{.time = text}.seconds().value_or(-1), seconds);
        }
    }

    void sshConfigOffersItsPlainNames() {
        const Scratch folder;
        folder.write("more.conf", "Host=gpu1\r\nInclude " + (folder / "*.conf").string() + "\n");
        const Path config =
            folder.write("config", "# Host old\nHost lab \"lab2\" *.uni.edu !bad # note\n  HostName other\n"
                                   "include " +
                                       (folder / "m*.conf").string() + "\n\thost lab\n");
        qputenv("PACELINE_SSH_CONFIG", config.string());
        QCOMPARE(sshConfigHosts(), (std::vector<std::string>{"lab", "lab2", "gpu1"}));
    }

    void damagedListOfHostsIsNamedAndKept() {
        const Scratch home;
        home.write("hosts.json", "{\"format\": 1, \"hosts\": [{");
        CHECK_CONTAINS(refusal([&] { saveHost(home.path(), {"lab", "lab"}); }), "hosts.json");
        QCOMPARE(readFile(home / "hosts.json"), "{\"format\": 1, \"hosts\": [{");
    }
};

QTEST_GUILESS_MAIN(ProtocolTest)
#include "protocol_test.moc"
