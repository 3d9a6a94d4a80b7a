#include "data/prepare/dataset.h"
#include "data/prepare/source.h"
#include "tests/support/checks.h"
#include "tests/support/idx_files.h"

#include <QImage>
#include <QProcess>

#include <sys/inotify.h>
#include <sys/stat.h>
#include <unistd.h>

#include <map>
#include <set>

using namespace paceline;
using namespace paceline::test;
using namespace std::string_literals;
namespace fs = std::filesystem;

namespace {

constexpr std::uint32_t rows = 12;

/// Sound content for a file of that name, unlike that of any other name.
void writeData(const Scratch& scratch, const std::string& name) {
    Random random(0, name);
    const auto has = [&name](const char* part) { return name.find(part) != std::string::npos; };
    const auto bytes = [&random](std::size_t count, std::size_t below) {
        std::string text(count, '\0');
        std::ranges::generate(text, [&] { return static_cast<char>(random.below(below)); });
        return text;
    };
    std::string content;
    if (has(".npy")) {
        const bool holdsLabels = has("/y") || has("truth");
        const std::string header =
            "{'descr': '|u1', 'fortran_order': False, 'shape': (12,"s + (holdsLabels ? "" : " 3") + "), }\n";
        content = "\x93NUMPY\1\0"s + static_cast<char>(header.size()) + '\0' + header +
                  bytes(holdsLabels ? rows : 3 * rows, 3);
    } else if (has("-ubyte")) {
        content = has("labels") ? idxBytes({rows}, bytes(rows, 3)) : idxBytes({rows, 4, 4}, bytes(16 * rows, 256));
    }
    for (std::uint32_t row = 0; row < rows; ++row) {
        const std::string number = std::to_string(random.below(7));
        if (has(".bin")) {
            content += (has("100/") ? bytes(1, 20) + bytes(1, 100) : bytes(1, 10)) + bytes(3072, 256);
        } else if (has(".csv")) {
            content += (row == 0 ? "size,label\n" : "") + number + (row % 2 == 0 ? ",a\n" : ",b\n");
        } else if (has(".svm")) {
            content += (row % 2 == 0 ? "1 1:" : "-1 2:") + number + " 3:1\n";
        } else if (!has(".npy") && !has("-ubyte")) {
            content += "some words of line " + number + "\n";
        }
    }
    const Path file = scratch.write(name, content);
    if (has(".png")) {
        QImage image(4, 4, QImage::Format_RGB32);
        image.fill(static_cast<uint>(random.below(1 << 24)));
        image.save(QString::fromStdString(file));
    }
}

/// The files under `root` that the system sees `action` open.
std::set<Path> openedBy(const Path& root, const std::function<void()>& action) {
    const int watcher = ::inotify_init1(IN_NONBLOCK);
    std::map<int, Path> folders;
    for (const auto& entry : fs::recursive_directory_iterator(root)) {
        const Path folder = entry.path().parent_path();
        folders[::inotify_add_watch(watcher, folder.c_str(), IN_OPEN)] = fs::canonical(folder);
    }
    action();
    std::set<Path> opened;
    alignas(inotify_event) std::array<char, 1 << 16> buffer{};
    for (ssize_t size = 0; (size = ::read(watcher, buffer.data(), buffer.size())) > 0;) {
        for (ssize_t at = 0; at < size;) {
            const auto* event = reinterpret_cast<const inotify_event*>(&buffer.at(at));
            if ((event->mask & IN_ISDIR) == 0) {
                opened.insert(folders.at(event->wd) / event->name);
            }
            at += static_cast<ssize_t>(sizeof(inotify_event) + event->len);
        }
    }
    ::close(watcher);
    return opened;
}

/// `settings` has an @ for the folder.
Experiment experimentIn(const Scratch& folder, QString settings) {
    std::vector<std::string> assignments = {"data.validation=0"};
    for (const QString& setting : settings.replace("@", QString::fromStdString(folder.path())).split(' ')) {
        assignments.push_back(setting.toStdString());
    }
    return experimentWith(assignments);
}

} // namespace

class SourceFilesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void listsWhatTheReaderOpens_data() {
        QTest::addColumn<QString>("settings");
        QTest::addColumn<QString>("files");
        const auto add = [](const char* name, const QString& settings, const QString& files) {
            QTest::newRow(name) << "data.source=@/" + settings << files;
        };
        const QString split = "d/train.csv d/test.csv d/val.csv d/salaries.csv d/notes.txt d/people>out out/a.csv";
        add("one table", "d/train.csv", split);
        add("named parts", "d/", split);
        add("a test file from elsewhere", "d data.test=@/out/a.csv", split);
        add("joined parts, one a link", "d", "d/a.csv d/b.csv>out/a.csv out/a.csv out/b.csv d/notes.txt");
        add("clients", "d method=federated federated.partition=files",
            "d/a/train.csv d/a/test.csv d/a/old.csv d/train.csv d/test.csv");
        add("folder in a folder", "d data.test=@/e", "d/train/train.csv d/train/test.csv e/train.csv e/old.csv");
        add("LIBSVM", "d", "d/rows.svm d/rows.svm.t");
        add("text", "d/book.txt data.context=4", "d/book.txt d/diary.txt");
        const QString idx = "d/raw/train-images-idx3-ubyte d/raw/train-labels-idx1-ubyte d/raw/t10k-images-idx3-ubyte "
                            "d/raw/t10k-labels-idx1-ubyte d/raw/other-labels-idx1-ubyte d/a.csv";
        add("IDX file", "d/raw/train-images-idx3-ubyte", idx);
        add("IDX folder", "d", idx);
        add("IDX folder and test", "d data.test=@/d/raw/train-images-idx3-ubyte", idx);
        const QString cifar = "d/data_batch_1.bin d/data_batch_2.bin d/test_batch.bin d/batches.meta.txt d/my.txt";
        add("CIFAR-10 file", "d/data_batch_1.bin", cifar);
        add("CIFAR-10 folder", "d", cifar);
        const QString hundred = "100/train.bin 100/test.bin 100/fine_label_names.txt 100/coarse_label_names.txt";
        add("CIFAR-100", "100", hundred);
        add("CIFAR-100, coarse", "100/train.bin data.label=coarse", hundred);
        const QString arrays = "d/x_train.npy d/y_train.npy d/x_test.npy d/y_test.npy d/patients.npy d/a.csv";
        add("NumPy file", "d/x_train.npy", arrays);
        add("NumPy file with its labels inside", "d/patients.npy", arrays);
        add("NumPy files", "d/x_train.npy data.test=@/d/x_test.npy", arrays);
        add("NumPy folder", "d", arrays);
        add("NumPy labels by name", "d/rows.npy data.label=truth", "d/rows.npy d/truth.npy d/y.npy");
        const QString images = "d/cat/1.png d/cat/2.png>out/2.png d/cat/deep/3.png d/cat/more>out d/cat/.4.png "
                               "d/cat/owner.txt d/dog>dogs dogs/1.png dogs/2.png d/loose.png out/2.png out/5.png";
        add("images", "d", images);
        add("images in splits", "d", "d/train/a/1.png d/train/b/1.png d/test/a/1.png d/test/b/1.png d/old/a/1.png");
    }
    void listsWhatTheReaderOpens() {
        QFETCH(QString, settings);
        QFETCH(QString, files);
        const Scratch scratch;
        for (const QString& entry : (files + " d/.env d/.git/config d/README.md d/run.py").split(' ')) {
            const QStringList link = entry.split('>');
            if (link.size() == 1) {
                writeData(scratch, entry.toStdString());
            } else {
                fs::create_symlink(scratch / link[1].toStdString(), scratch / link[0].toStdString());
            }
        }
        const Experiment experiment = experimentIn(scratch, settings);
        std::vector<Path> listed = filesOfOption(experiment, "data.source");
        if (experiment.text("data.test").empty()) {
            QVERIFY(listed == filesOfSource(experiment.text("data.source"), ReadOptions::of(experiment)));
        } else {
            std::ranges::copy(filesOfOption(experiment, "data.test"), std::back_inserter(listed));
        }

        const Scratch copy;
        std::set<Path> targets;
        for (const Path& file : listed) {
            targets.insert(fs::canonical(file));
            copy.write(file.lexically_relative(scratch.path()), readFile(file));
        }
        std::string fingerprint;
        QCOMPARE(targets, openedBy(scratch.path(), [&] { fingerprint = loadDataset(experiment).fingerprint; }));
        QCOMPARE(loadDataset(experimentIn(copy, settings)).fingerprint, fingerprint);
    }

    void anArchiveIsOneFile() {
        const Scratch scratch;
        writeData(scratch, "x.npy");
        writeData(scratch, "y.npy");
        const QString folder = QString::fromStdString(scratch.path());
        QCOMPARE(QProcess::execute("tar", {"-cf", folder + "/x.npy.tar", "-C", folder, "x.npy"}), 0);
        QCOMPARE(filesOfSource(scratch / "x.npy.tar"), std::vector{scratch / "x.npy.tar"});
    }

    void otherOptionsNameOneFile() {
        const Scratch scratch;
        scratch.write("run/vectors.json", "{}");
        scratch.write("run/checkpoint", "");
        QCOMPARE(filesOfOption(experimentIn(scratch, "method=federated-tuning tuning.vectors=@/run"), "tuning.vectors"),
                 std::vector{scratch / "run/vectors.json"});
        QCOMPARE(filesOfOption(experimentIn(scratch, "model.init=@/run"), "model.init"), std::vector{scratch / "run"});
    }

    void endsOnWhatTheReaderRefuses() {
        const Scratch scratch;
        writeData(scratch, "alone/train-images-idx3-ubyte");
        QCOMPARE(filesOfSource(scratch / "alone"), std::vector{scratch / "alone/train-images-idx3-ubyte"});
        CHECK_CONTAINS(refusal([&] { filesOfOption(experimentIn(scratch, "data.source=@/alone"), "data.source"); }),
                       "no label file");
        fs::create_directory(scratch / "loop");
        fs::create_directory_symlink(".", scratch / "loop/again");
        QVERIFY(filesOfSource(scratch / "loop").empty());
        QCOMPARE(::mkfifo((scratch / "pipe").c_str(), 0600), 0);
        QCOMPARE(filesOfSource(scratch / "pipe"), std::vector{scratch / "pipe"});
    }
};

QTEST_GUILESS_MAIN(SourceFilesTest)
#include "source_files_test.moc"
