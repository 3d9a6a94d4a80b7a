#include "base/random.h"
#include "placement/frame.h"
#include "placement/ssh/file_stream.h"
#include "placement/ssh/hosts.h"
#include "placement/ssh/packets.h"
#include "placement/ssh/transfers.h"
#include "tests/support/checks.h"
#include "tests/support/scratch.h"

using namespace paceline;
using namespace paceline::test;
using namespace std::string_literals;

class TransferTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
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
        FilePacker packer(from.path(), filesWorthKeeping(from.path()));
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

QTEST_GUILESS_MAIN(TransferTest)
#include "history/run_folder.h"
#include "transfer_test.moc"
