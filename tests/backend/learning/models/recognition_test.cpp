#include "tests/backend/learning/models/routes.h"

#include <ATen/ops/ones.h>
#include <ATen/ops/randn.h>
#include <ATen/ops/zeros.h>
#include <torch/csrc/jit/api/module.h>

#include <QRegularExpression>

using namespace paceline;
using namespace paceline::test;

namespace {

/// Saves a module whose `forward(x)` has these lines. They declare its weights where they use them: `{a 4 3}` stands
/// for a matrix or kernel of that shape and its bias, `{a 4 3 -}` for one without, and `{a 4}` for a batch norm's four.
void saveScript(const Path& file, QString lines) {
    torch::jit::Module module("Model");
    module.register_attribute("training", c10::BoolType::get(), true);
    module.register_attribute("calls", c10::IntType::get(), 0);
    if (lines.contains("batches")) {
        module.register_buffer("batches", at::zeros({}, at::kLong));
    }
    at::manual_seed(0);
    for (const QRegularExpressionMatch& match : QRegularExpression(R"(\{(\w+) ([\d ]+)(-?)\})").globalMatch(lines)) {
        const std::string name = match.captured(1).toStdString();
        Integers shape;
        for (const QString& size : match.captured(2).split(' ', Qt::SkipEmptyParts)) {
            shape.push_back(size.toInt());
        }
        const at::Tensor weight = at::randn(shape);
        module.register_parameter(name, weight.div_(std::sqrt(weight.numel() / shape[0])).requires_grad_(), false);
        const bool hasBias = match.captured(3).isEmpty();
        if (hasBias) {
            module.register_parameter(name + "_bias", at::zeros({shape[0]}).requires_grad_(), false);
        }
        QString arguments = hasBias ? "self.%1, self.%1_bias" : "self.%1, None";
        if (shape.size() == 1) {
            module.register_buffer(name + "_mean", at::zeros(shape));
            module.register_buffer(name + "_variance", at::ones(shape));
            arguments += ", self.%1_mean, self.%1_variance, self.training, 0.1, 1e-5, True";
        }
        lines.replace(match.captured(0), arguments.arg(match.captured(1)));
    }
    lines.replace("; ", "\n  ").replace(": ", ":\n    ");
    module.define("def forward(self, x):\n  " + lines.toStdString() + "\n");
    module.save(file.string());
}

} // namespace

/// Scripts that run without autograd against the same with it. tests/pytorch has models as Python saves them.
class RecognitionTest : public QObject {
    Q_OBJECT

    Scratch scratch_;

    [[nodiscard]] Experiment experimentFor(const QString& lines) const {
        saveScript(scratch_ / "model.pt", lines);
        return experimentWith(
            {"model.kind=torchscript", "model.file=" + (scratch_ / "model.pt").string(), "device=cpu"});
    }

private Q_SLOTS:
    void knownLayersRunWithoutAutograd_data() {
        QTest::addColumn<QString>("lines");
        QTest::addColumn<QList<int>>("shapeAndClasses");
        QTest::newRow("tanh")
            << "x = torch.conv2d(x, {a 16 1 8 8}, [2, 2], [2, 2]).tanh(); x = torch.max_pool2d(x, [2, 2], [1, 1]); "
               "x = torch.conv2d(x, {b 32 16 4 4}, [2, 2]).tanh(); x = torch.max_pool2d(x, [2], [1]).flatten(1); "
               "return torch.linear(torch.linear(x, {c 32 512}).tanh(), {d 10 32})"
            << QList{28, 28, 1, 10};
        QTest::newRow("lenet") << "x = torch.max_pool2d(torch.conv2d(x, {a 6 3 5 5}).relu_(), [2, 2]); "
                                  "x = torch.max_pool2d(torch.conv2d(x, {b 16 6 5 5}), [2, 2]).relu(); "
                                  "return torch.linear(x.view(x.size(0), -1), {c 4 32})"
                               << QList{17, 20, 3, 4};
        QTest::newRow("dropout")
            << "x = torch.dropout(x, 0.1, self.training); x = torch.conv2d(x, {a 5 2 3 2 -}, [1, 2], [2, 0]); "
               "x = torch.feature_dropout(x.sigmoid(), 0.5, self.training); x = torch.avg_pool2d(x, [3], [2], [1]); "
               "x = torch.dropout(x.reshape(-1, 40), 0.2, self.training); "
               "return torch.linear(x, {b 3 40 -}).log_softmax(1)"
            << QList{6, 7, 2, 3};
        QTest::newRow("overwriting")
            << "assert x.size(0) > 1 or not self.training; x = torch.batch_norm(x, {a 7}); "
               "x = torch.linear(x, {b 9 7}).tanh().sigmoid(); "
               "x = torch.batch_norm(x, {c 9}).relu(); if self.training: self.batches.add_(1); "
               "return torch.linear(x, {d 1 9}).squeeze(1), x"
            << QList{1, 1, 7, 2};
        QTest::newRow("residual")
            << "x = torch.relu(x + torch.conv2d(x.tanh(), {a 3 3 3 3}, [1], [1])); "
               "y = torch.batch_norm(torch.conv2d(x, {b 8 3 3 3 -}, [2], [1]), {c 8}); "
               "y += torch.conv2d(x, {d 8 3 1 1}, [2]); x = torch.max_pool2d(y.relu_(), [3], [2], [1]); "
               "return torch.linear(x.mean([2, 3]), {e 1 8})"
            << QList{9, 8, 3, 0};
        QTest::newRow("wide") << "x = torch.conv2d(torch.conv2d(x, {a 64 1 1 1}), {b 120 64 3 3}); "
                                 "return torch.linear(torch.adaptive_avg_pool2d(x, [1, 1]).flatten(1), {c 2 120})"
                              << QList{4, 4, 1, 2};
        QTest::newRow("flat images") << "return torch.linear(x, {a 3 24})" << QList{4, 3, 2, 3};
    }
    void knownLayersRunWithoutAutograd() {
        QFETCH(QString, lines);
        QFETCH(QList<int>, shapeAndClasses);
        const Experiment experiment = experimentFor(lines);
        Random random(0, "rows");
        const Split data =
            randomRows({shapeAndClasses[0], shapeAndClasses[1], shapeAndClasses[2]}, shapeAndClasses[3], 70, random);
        QVERIFY(buildNetwork(experiment, data.table->shape, data.table->outputs()).layers.direct);
        compareRoutes(experiment, data);
    }

    void anythingElseKeepsAutograd_data() {
        QTest::addColumn<QString>("lines");
        QTest::newRow("unknown step") << "x = x * 2";
        QTest::newRow("by the number of rows") << "if x.size(0) > 20: x = x.tanh()";
        QTest::newRow("for each row") << "for i in range(x.size(0)): x = x.tanh()";
        QTest::newRow("by the numbers") << "if bool(x.sum() > 1): x = x.tanh()";
        QTest::newRow("by the calls") << "self.calls += 1; if self.calls > 50: x = x.tanh()";
        QTest::newRow("through a view") << "y = x.view(-1, 2, 3, 3); y.relu_()";
        QTest::newRow("shared") << "x = torch.conv2d(torch.conv2d(x, {a 2 2 1 1}), self.a)";
        QTest::newRow("unused") << "if False: x = torch.conv2d(x, {a 2 2 1 1})";
        QTest::newRow("groups") << "x = torch.conv2d(x, {a 2 1 1 1}, [1], [0], [1], 2)";
        QTest::newRow("dilation") << "x = torch.conv2d(x, {a 2 2 3 3}, [1], [2], [2])";
        QTest::newRow("along the last side") << "x = torch.linear(x, {a 3 3})";
        QTest::newRow("detached") << "x = torch.conv2d(x, {a 2 2 1 1}).detach()";
        QTest::newRow("dropout of the shortcut first")
            << "y = torch.dropout(x, 0.3, self.training); "
               "x = torch.relu(torch.conv2d(torch.dropout(x, 0.5, self.training), {a 2 2 1 1}) + y)";
        QTest::newRow("other shape") << "x = torch.max_pool2d(x.view(-1, 1, 6, 3), [1])";
    }
    void anythingElseKeepsAutograd() {
        QFETCH(QString, lines);
        const Experiment experiment = experimentFor(lines + "; return torch.linear(x.flatten(1), {z 4 18})");
        QVERIFY(!buildNetwork(experiment, {3, 3, 2}, 4).layers.direct);
    }
};

QTEST_APPLESS_MAIN(RecognitionTest)
#include "recognition_test.moc"
