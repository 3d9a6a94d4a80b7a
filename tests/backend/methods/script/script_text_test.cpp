#include "base/numbers.h"
#include "base/random.h"
#include "experiment/experiment_file.h"
#include "experiment/parameters.h"
#include "experiment/words.h"
#include "methods/script/description/command.h"
#include "methods/script/printed_numbers.h"
#include "tests/support/checks.h"
#include "tests/support/scratch.h"

#include <nlohmann/json.hpp>

using namespace paceline;
using namespace paceline::test;

namespace {

/// As in "10: loss=0.5".
QString reading(const QString& line, const Strings& patterns = {}) {
    const script::PrintedLine found = script::PrintedNumbers(patterns).read(line);
    const auto step = found.step ? found.step : found.epoch;
    std::string text = step ? std::to_string(*step) + ":" : "";
    for (const auto& [name, value] : found.values) {
        text += " " + name + "=" + formatExact(value);
    }
    return QString::fromStdString(text).trimmed();
}

std::string awkwardWord(Random& random) {
    const Strings pieces = {"a", " ", "'", "\"", "\\", "{x}", "{", "}", "[", "1", ".", "é", "$", "#", "true"};
    std::string word;
    while (random.uniform() < 0.75) {
        word += pieces[static_cast<std::size_t>(random.uniform() * static_cast<double>(pieces.size()))];
    }
    return word;
}

} // namespace

/// The texts of the method script: what it prints, its command and its parameters.
class ScriptTextTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void readsLinesAsProgramsPrintThem_data() {
        QTest::addColumn<QString>("line");
        QTest::addColumn<QString>("expected");
        const std::vector<std::pair<const char*, const char*>> rows = {
            {"step 10 loss=0.31", "10: loss=0.31"},
            {"epoch=2 iter=1,500 lr=3e-04 val/acc: 93.5%", "1500: lr=3e-04 val/acc=93.5"},
            {"Train Epoch: 1 [640/60000 (1%)]\tLoss: 1.42", "1: Loss=1.42"},
            {"Epoch [3/10], Step [100/600], Loss: 0.25", "100: Loss=0.25"},
            {"step 5: train loss: 0.5, val loss: 0.75", "5: loss=0.5 val/loss=0.75"},
            {"val Loss: 0.25 Acc: 0.75", "val/Loss=0.25 val/Acc=0.75"},
            {"[test] step 20 loss=0.5 test_f1=1", "20: test/loss=0.5 test_f1=1"},
            {"{'step': 10, 'val': {'loss': 1}, 'loss': 2}", "10: val/loss=1 loss=2"},
            {"Accuracy: 65.5%, Avg loss: 1.5", "Accuracy=65.5 avg_loss=1.5"},
            {"step 0: train loss 4.5, val loss 4.25", "0: loss=4.5 val/loss=4.25"},
            {"the loss 5 lines above", ""},
            {"{'loss': 0.5, 'grad_norm': '1.5', 'epoch': 2.0}", "loss=0.5 grad_norm=1.5"},
            {"{'loss': 0.5, 'epoch': 0.25}", "loss=0.5"},
            {"Iteration 7, loss = -0.125", "7: loss=-0.125"},
            {"loss: tensor(0.5, grad_fn=<Mean>) time: 12ms", "loss=0.5 time=12"},
            {"loss=nan, scale=inf", "loss=nan scale=inf"},
            {"Accuracy: 9863/10000 date: 2026-01-31 at: 12:30 version: 1.2.3", ""},
            {"cuda:0 http://host:8080 name=3layers info: nanny size=1,2", ""},
            {"time_step=3 steps: 1,000", "time_step=3 steps=1000"}};
        for (const auto& [line, expected] : rows) {
            QTest::newRow(line) << line << expected;
        }
    }
    void readsLinesAsProgramsPrintThem() {
        QFETCH(QString, line);
        QFETCH(QString, expected);
        QCOMPARE(reading(line), expected);
    }

    void patternsReadOtherForms() {
        const Strings patterns = {R"(batch (?P<step>\d+) \| loss (?P<loss>\S+))"};
        QCOMPARE(reading("epoch 1 | batch 200 | loss 5.5", patterns), "200: loss=5.5");
        QCOMPARE(reading("ppl=7", patterns), "ppl=7");
        CHECK_CONTAINS(refusal([] { reading("", {R"(loss (\S+))"}); }), "names no metric");
    }

    void commandsAndParametersComeBackAsGiven() {
        const Scratch folder;
        for (int seed = 0; seed < 300; ++seed) {
            Random random(seed, "words");
            const Strings words = {"a", awkwardWord(random), awkwardWord(random), awkwardWord(random)};
            QCOMPARE(splitWords("", joinWords(words)), words);

            Experiment experiment = scriptExperiment(withoutPlaceholders(words), folder.path());
            const std::vector<Value> values = {words[1], std::int64_t{seed}, double(seed), seed % 2 == 0,
                                               random.uniform()};
            for (const Value& value : values) {
                experiment.set("params.n" + awkwardWord(random), value);
                QVERIFY(typedParameter(parameterText(value)) == value);
            }
            experiment.set("params.x", true);
            QCOMPARE(commandOf(experiment), words);
            QVERIFY(Experiment::fromJson(Json::parse(toString(experiment.toJson()))) == experiment);
            QVERIFY(readExperimentFile(folder.write("a.toml", toToml(experiment))) == experiment);
        }
    }
};

QTEST_GUILESS_MAIN(ScriptTextTest)
#include "script_text_test.moc"
