#include "base/platform.h"
#include "base/service_folder.h"
#include "experiment/schema.h"
#include "history/run_edits.h"
#include "tests/support/checks.h"
#include "tests/support/csv_table.h"
#include "tests/support/made_up_study.h"
#include "tests/ui/support/window_driver.h"
#include "ui/charts/figure_dialog.h"
#include "ui/charts/parallel_chart.h"
#include "ui/runs/run_list_model.h"
#include "ui/runs/run_table.h"
#include "ui/theme/theme.h"

#include <QClipboard>
#include <QComboBox>
#include <QFileDialog>
#include <QLineEdit>
#include <QListView>
#include <QRegularExpression>

using namespace paceline;
using test::patience;

namespace {

/// A window on the page of a study that has finished.
struct GridWindow : test::WindowDriver {
    History history{home.path()};

    GridWindow() {
        test::storeSmallGrid(history);
        reopen();
    }

    void reopen() {
        window.reset();
        open();
        if (!QTest::qWaitFor([this] { return pointsDrawn("study0") > 0; }, patience)) {
            throw std::runtime_error("The study was not drawn");
        }
    }

    [[nodiscard]] Chart& chart(const char* name) const {
        auto& found = find<Chart>(name);
        found.repaint();
        return found;
    }

    /// As "name=colour/dash".
    [[nodiscard]] QStringList lines(const char* name) const {
        QStringList texts;
        for (const Layer& layer : chart(name).plot().layers) {
            if (layer.shape == LayerShape::Line) {
                texts << QString("%1=%2/%3").arg(layer.legend).arg(layer.ink).arg(layer.dash);
            }
        }
        return texts;
    }

    void clickRow(int row) const {
        auto& list = find<QListView>("runs");
        list.scrollTo(list.model()->index(row, 0));
        QTest::mouseClick(list.viewport(), Qt::LeftButton, {}, list.visualRect(list.model()->index(row, 0)).center());
    }

    void unfold() const { QTest::keyClick(&find<QListView>("runs"), Qt::Key_Right); }
};

QString textOf(const Path& file) {
    return QString::fromStdString(test::readFile(file));
}

} // namespace

class StudyWindowTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() { QLocale::setDefault(QLocale(QLocale::English)); }

    // No key is pressed, and nothing is set but through the window.
    void fromAQuestionToAFigureAndATableByClicksAlone() {
        test::WindowDriver app;
        const test::Scratch paper;
        figureFolder() = QString::fromStdString(paper.path());
        app.open();
        app.click("edit-federated");
        app.pick("model.kind", "Linear");
        app.click("federated.algorithm/vary");
        app.click("federated.algorithm/fedprox");
        app.click("federated.algorithm/scaffold");
        app.click("federated.alpha/vary");
        app.click("moreSeeds");
        QCOMPARE(app.text("studyCount"), "12 runs");
        QTRY_VERIFY_WITH_TIMEOUT(app.text("studyTime").startsWith("about"), patience);
        app.click("start");
        const History history(app.home.path());
        const auto finished = [&] { return std::ranges::count(history.runs(), Status::Finished, &RunRecord::status); };
        QTRY_COMPARE_WITH_TIMEOUT(finished(), 12, 3 * patience);
        QTRY_COMPARE_WITH_TIMEOUT(
            std::ranges::count(app.find<Chart>("study0").plot().layers, LayerShape::Band, &Layer::shape), 6, patience);

        app.click("saveFigure");
        app.pick("figure.size", "Two columns");
        app.click("figure.data");
        app.click("confirm");
        const std::string pdf = test::readFile(paper / "validation-accuracy.pdf");
        // 6.9 by 3 inches, with fonts and without a picture.
        QVERIFY(
            textOf(paper / "validation-accuracy.pdf").contains(QRegularExpression(R"(/MediaBox \[0 0 497[.0]* 216)")));
        QVERIFY(pdf.find("/FontDescriptor") != std::string::npos && pdf.find("/Subtype /Image") == std::string::npos);
        std::set<std::string> curves;
        for (const test::CsvRow& point : test::parseCsv(test::readFile(paper / "validation-accuracy.csv"))) {
            curves.insert(point.at("curve"));
        }
        QCOMPARE(curves.size(), 6U);

        app.showTab("Table");
        app.click("copyTable");
        app.pickInMenu("LaTeX");
        const double first = *history.run(1).result("test_accuracy");
        const double second = *history.run(7).result("test_accuracy");
        const QString row = QString(R"(FedAvg & (\\textbf\{\\boldmath )?%1 \$\\pm\$ %2)")
                                .arg(50 * (first + second), 0, 'f', 2)
                                .arg(100 * std::abs(first - second) / std::sqrt(2), 0, 'f', 2);
        QVERIFY2(QGuiApplication::clipboard()->text().contains(QRegularExpression(row)),
                 qPrintable(QGuiApplication::clipboard()->text()));

        app.click("growStudy");
        app.click("federated.algorithm/fedprox");
        CHECK_CONTAINS(app.text("studyProblem").toStdString(), "Run 3 has “Algorithm” = fedprox");
        app.click("federated.algorithm/fedprox");
        app.click("moreSeeds");
        QCOMPARE(app.find<QPushButton>("start").text(), "Start 6 new runs");
        app.click("start");
        QTRY_COMPARE_WITH_TIMEOUT(finished(), 18, 2 * patience);
        QCOMPARE(history.runsOfStudy(1).size(), 18U);
    }

    void aFigureNamesEveryCurveOnWhiteAndIsRemembered() {
        GridWindow app;
        const test::Scratch paper;
        app.trigger("dark");
        app.click("saveFigure");
        app.type("figure.file", QString::fromStdString(paper / "f.svg"));
        app.type("figure.legend0", "Ours");
        app.type("figure.yLow", "90");
        app.type("figure.yHigh", "20");
        QVERIFY(!app.find<QPushButton>("confirm").isEnabled());
        app.type("figure.yLow", "0");
        app.click("confirm");
        const QString svg = textOf(paper / "f.svg");
        QCOMPARE(svg.count("Dirichlet"), 5);
        QVERIFY(svg.contains(">Ours<") && svg.contains(">20%<") && !svg.contains(">40%<"));

        app.reopen();
        app.click("saveFigure");
        QCOMPARE(app.find<QLineEdit>("figure.legend0").text(), "Ours");
        QCOMPARE(app.find<QLineEdit>("figure.yHigh").text(), "20");
        app.click("figure.shortLegend");
        app.type("figure.file", QString::fromStdString(paper / "short.svg"));
        app.click("confirm");
        QCOMPARE(textOf(paper / "short.svg").count("Dirichlet"), 2);
        QCOMPARE(textOf(paper / "short.svg").count("FedProx"), 1);
        QTRY_VERIFY(app.window->findChild<QDialog*>() == nullptr);
        app.click("saveFigure");
        app.type("figure.file", QString::fromStdString(paper / "f.png"));
        app.click("confirm");
        const QImage picture(QString::fromStdString(paper / "f.png"));
        QCOMPARE(picture.width(), 990);
        QCOMPARE(picture.pixelColor(2, 2), QColor(Qt::white));

        // In grey, no two curves are alike.
        const Plot& plot = app.chart("study0").plot();
        const PrintedFigure printed({{}, {plot}, {}}, {});
        std::set<std::pair<int, int>> looks;
        for (const Trace& trace : printed.figures().front().traces) {
            if (trace.layer.shape == LayerShape::Line) {
                looks.emplace(trace.layer.mark, trace.layer.dash);
            }
        }
        QCOMPARE(looks.size(), 6U);
    }

    void aLongLegendMakesTheFigureTallerAndLosesNothing() {
        const test::Scratch paper;
        Plot plot;
        auto curve = std::make_shared<Curve>();
        curve->append(1, 1);
        for (int layer = 0; layer < 40; ++layer) {
            plot.layers.push_back(
                {.legend = QString("A curve with a rather long name, %1").arg(layer), .ink = layer, .curve = curve});
        }
        const PrintedFigure figure({{}, {plot}, {}}, {});
        figure.save(QString::fromStdString(paper / "f.svg"));
        QCOMPARE(textOf(paper / "f.svg").count("rather long"), 40);
        CHECK_NEAR(figure.size().width(), 3.3, 1e-9);
        QCOMPARE_GT(figure.figures().front().area.height(), 80);
    }

    void coloursAndDashesOutlastADeletedRun() {
        const GridWindow app;
        const QStringList lines = {"FedAvg, Dirichlet α = 0.1=0/0",   "FedAvg, Dirichlet α = 1=0/1",
                                   "FedProx, Dirichlet α = 0.1=1/0",  "FedProx, Dirichlet α = 1=1/1",
                                   "SCAFFOLD, Dirichlet α = 0.1=2/0", "SCAFFOLD, Dirichlet α = 1=2/1"};
        QCOMPARE(app.lines("study0"), lines);
        QCOMPARE(app.lines("study1"), lines);
        History history(app.home.path());
        deleteRuns(history, {1, 2, 7, 8});
        QTRY_COMPARE_WITH_TIMEOUT(app.lines("study0"), lines.mid(2), patience);
        app.pick("secondUse", "Panels");
        QCOMPARE(app.lines("panel1"), QStringList({"FedProx=1/0", "SCAFFOLD=2/0"}));
        QCOMPARE(app.chart("panel1").figure().y.scale.span.high, app.chart("study0").figure().y.scale.span.high);
    }

    void chartsHideZoomAndEnlargeTogether() {
        const GridWindow app;
        QCOMPARE(app.chart("study0").plot().title, "Validation accuracy");
        QCOMPARE(app.find<QToolButton>("moreCharts").text(), "More charts (1)"); // The constant rate.
        QTest::mouseClick(&app.chart("study0"), Qt::LeftButton, {},
                          app.chart("study0").figure().legend.at(1).rect.center().toPoint());
        QCOMPARE(app.chart("study2").figure().traces.size(), 10U);
        QTest::keyClick(&app.chart("study0"), Qt::Key_Plus);
        QCOMPARE(app.chart("study2").figure().x.scale.span.low, app.chart("study0").figure().x.scale.span.low);
        QCOMPARE_GT(app.chart("study2").figure().x.scale.span.low, 1.5);
        QTest::mouseClick(app.chart("study2").findChild<QToolButton*>("enlarge"), Qt::LeftButton);
        QCOMPARE(app.chart("study0").plot().title, "Validation loss");
    }

    void parallelCoordinatesFilterEveryTab() {
        const GridWindow app;
        app.showTab("Runs");
        auto& parallel = app.find<ParallelChart>("parallel");
        QTest::mousePress(&parallel, Qt::LeftButton, {}, parallel.pixelOf(2, 0.75).toPoint());
        QTest::mouseMove(&parallel, parallel.pixelOf(2, 0.67).toPoint());
        QTest::mouseRelease(&parallel, Qt::LeftButton, {}, parallel.pixelOf(2, 0.67).toPoint());
        QCOMPARE(app.find<QPushButton>("showAllRuns").text(), "4 of 12 runs");
        QTest::mouseClick(&parallel, Qt::LeftButton, {}, parallel.pixelOf(0, 2).toPoint());
        QCOMPARE(app.find<RunTable>("differences").runs().size(), 2U);
        app.showTab("Table");
        QCOMPARE(app.rowsOf("results"), QStringList{"SCAFFOLD|72.00|74.00"});
        app.click("showAllRuns");
        QCOMPARE(app.rowsOf("results").size(), 3);
    }

    void resultsGoByAlgorithmWhateverItsOwnOptions() {
        const GridWindow app;
        app.showTab("By setting");
        QStringList names;
        std::ranges::transform(app.chart("bySetting").figure().legend, std::back_inserter(names), &LegendEntry::name);
        QCOMPARE(names, QStringList({"FedAvg", "FedProx", "SCAFFOLD"}));
        const HeatMap& map = *app.chart("settingMap").plot().heat;
        QCOMPARE(map.cells.size(), 6U);
        CHECK_NEAR(*map.lowest, 0.58, 1e-12);
        CHECK_NEAR(map.highest, 0.68, 1e-12);
    }

    void theTableTakesOtherAxesAndATargetAndCopies() {
        const GridWindow app;
        app.showTab("Table");
        QCOMPARE(app.rowsOf("results").at(0), "FedAvg|58.00 ± 8.49|60.00 ± 8.49");
        app.pick("tableRows", "Dirichlet α");
        auto& table = app.find<QTableView>("results");
        table.selectRow(1);
        QTest::keySequence(&table, QKeySequence::Copy);
        QCOMPARE(QGuiApplication::clipboard()->text(),
                 "Dirichlet α\tFedAvg\tFedProx\tSCAFFOLD\n1\t60.00 ± 8.49\t64.00 ± 8.49\t68.00 ± 8.49\n");
        app.pick("tableResult", "Rounds to a target");
        app.find<QLineEdit>("targetValue").setFocus();
        app.type("targetValue", "54");
        QTRY_VERIFY_WITH_TIMEOUT(app.rowsOf("results").value(0).startsWith("0.1|9.00 (1/2)|9.00 ± 1.41 (2)"), patience);
    }

    void deletingSelectsTheNeighbour() {
        GridWindow app;
        for (const char* name : {"name=newer", "name=newest"}) {
            app.history.setStatus(app.history.create(test::experimentWith({name})).id, Status::Finished);
        }
        auto& list = app.find<QListView>("runs");
        QTRY_COMPARE(list.model()->rowCount(), 3);
        app.unfold();
        app.clickRow(14);
        for (const int next : {11, 10}) {
            app.trigger("delete");
            QTRY_COMPARE(list.selectionModel()->selectedIndexes().value(0).data(RunListModel::IdRole).toInt(), next);
        }
        QCOMPARE(app.history.runs().size(), 12U);
    }

    void listsAndTablesShowWhatDiffersByItsLabel() {
        const GridWindow app;
        app.unfold();
        const QModelIndex third = app.find<QListView>("runs").model()->index(3, 0);
        QCOMPARE(third.data().toString(), "FedProx, Dirichlet α = 0.1");
        QCOMPARE(third.data(RunListModel::BriefRole).toString(), "FedProx, 0.1");
        app.clickRow(3);
        app.showTab("Settings");
        for (const QLabel* label : app.window->findChildren<QLabel*>()) {
            QVERIFY2(!label->isVisible() || !label->text().contains(QRegularExpression("^[a-z]+[_.][a-z_]+$|=[a-z]")),
                     qPrintable(label->text()));
        }
        app.trigger("showTable");
        const QAbstractItemModel& table = *app.find<RunTable>("table").model();
        QCOMPARE(table.index(0, 1).data(FlatTable::briefRole).toString(), "SCAFFOLD, 1, seed 1");
        QCOMPARE(table.headerData(4, Qt::Horizontal).toString(), "Test accuracy");
    }

    void aDuplicateShowsTheGridInItsFields() {
        const GridWindow app;
        app.trigger("duplicate");
        QTRY_VERIFY(app.window->findChild<QLineEdit*>("federated.alpha/values") != nullptr);
        QCOMPARE(app.find<QLineEdit>("federated.alpha/values").text(), "0.1, 1");
        QVERIFY(!app.find<QWidget>("federated.alpha").isVisible());
        // A large α mixes the ten classes evenly.
        app.type("federated.alpha/values", "1000, 1");
        const auto isEven = [&app] {
            const auto& map = app.find<Chart>("previewMix").plot().heat;
            return map && !map->cells.empty() && std::ranges::max(map->cells, {}, &HeatMap::Cell::value).value < 0.15;
        };
        QTRY_VERIFY_WITH_TIMEOUT(isEven(), patience);
    }

    void shortcutsWorkInAFilterAndAStudyIsRenamed() {
        const GridWindow app;
        app.trigger("describe");
        app.type("newName", "paper");
        app.click("confirm");
        QTRY_COMPARE(app.rowsOf("runs"), QStringList{"paper"});
        QVERIFY(app.history.run(1).name.starts_with("paper: "));
        app.window->activateWindow();
        app.trigger("filter");
        QTRY_VERIFY(app.find<QLineEdit>("filter").hasFocus());
        QTest::keyClick(&app.find<QLineEdit>("filter"), Qt::Key_E, Qt::ControlModifier);
        QVERIFY(app.find<QLineEdit>("file").isVisible());
    }

    void aBranchOffersOnlyWhatCanChangeAndGoesBackToItsParent() {
        test::WindowDriver app;
        History history(app.home.path());
        history.setStatus(history.create(test::experimentWith({"schedule.kind=cosine", "optimizer.lr=0.07"})).id,
                          Status::Stopped);
        app.open();
        app.trigger("branch");
        for (QToolButton* button : app.window->findChildren<QToolButton*>()) {
            if (button->text().startsWith("More options")) {
                button->click();
            }
        }
        for (const Section& section : schema()) {
            for (const Option& option : section.options) {
                const bool isSettled = option.shapesState || section.name == "study";
                QVERIFY2(!isSettled || !app.find<QWidget>(QString::fromStdString(option.key)).isVisible(),
                         option.key.c_str());
            }
        }
        app.type("optimizer.lr", "0.5");
        app.click("optimizer.lr/reset");
        QCOMPARE(app.find<QLineEdit>("optimizer.lr").text(), "0.07");
    }

    void clientsHaveTheirNames() {
        test::WindowDriver app;
        const test::Scratch folder;
        std::string rows = "site,x,label\n";
        for (int row = 0; row < 80; ++row) {
            rows += std::string(row % 2 == 0 ? "Bergen," : "Oslo,") + std::to_string(row * row % 83) +
                    (row % 3 == 0 ? ",a\n" : ",b\n");
        }
        app.open();
        app.drop(folder.write("e.toml", "method = 'federated'\ndata.source = '" +
                                            folder.write("sites.csv", rows).string() +
                                            "'\ndata.client = 'site'\nfederated.rounds = 2\n"));
        QTRY_COMPARE_WITH_TIMEOUT(app.find<Chart>("previewMix").plot().x.names, QStringList({"Bergen", "Oslo"}),
                                  patience);
        app.click("start");
        QTRY_VERIFY_WITH_TIMEOUT(app.pointsDrawn("participation") > 0, patience);
        QCOMPARE(app.find<Chart>("participation").plot().y.names, QStringList({"Bergen", "Oslo"}));
        QCOMPARE(app.find<Chart>("clientLoss").plot().layers.at(1).legend, "Oslo");
    }

    void aFederatedStudyOpensOnWhatItVaries_data() {
        QTest::addColumn<QString>("grid");
        QTest::addColumn<QString>("shown");
        QTest::newRow("rates") << "optimizer.lr = [0.1, 0.2]" << "Validation accuracy, Round, 2";
        QTest::newRow("timing") << "federated.algorithm = ['fedavg', 'fedbuff']"
                                << "Validation accuracy, Simulated seconds, 2";
        QTest::newRow("personal") << "federated.personalisation = ['none', 'fine-tune', 'ditto']"
                                  << "The clients' own models, on their own rows, Round, 3";
        QTest::newRow("panels") << "attack.kind = ['gaussian', 'sign-flip', 'little']\n"
                                   "federated.aggregation = ['mean', 'median', 'trimmed-mean', 'multi-krum', "
                                   "'centred-clipping']"
                                << "Gaussian noise, Round, 5";
    }
    void aFederatedStudyOpensOnWhatItVaries() {
        QFETCH(const QString, grid);
        QFETCH(const QString, shown);
        test::WindowDriver app;
        const test::Scratch folder;
        app.open();
        app.drop(folder.write("e.toml", "method = 'federated'\nmodel.kind = 'linear'\n[federated]\nrounds = 2\n"
                                        "clients = 20\nlocal_steps = 1\nclient_validation = 0.2\n[study.grid]\n" +
                                            grid.toStdString()));
        app.click("start");
        const auto describe = [&app] {
            const auto* chart = app.window->findChild<Chart*>("study0");
            const auto isDrawn = [](const Layer& layer) { return layer.curve && layer.curve->size() > 0; };
            return chart == nullptr ? QString()
                                    : QString("%1, %2, %3")
                                          .arg(chart->plot().title, app.find<QComboBox>("xAxis").currentText())
                                          .arg(std::ranges::count_if(chart->plot().layers, isDrawn));
        };
        QTRY_COMPARE_WITH_TIMEOUT(describe(), shown, 2 * patience);
    }

    void theStartPageLeadsToOwnFilesAndServicesShow() {
        test::WindowDriver app;
        const test::Scratch folder;
        app.open();
        QVERIFY(app.find<QWidget>("start-quickstart").isVisible() && app.find<QWidget>("chooseData").isVisible());
        app.click("chooseScript");
        Q_EMIT app.find<QFileDialog>().fileSelected(QString::fromStdString(folder.write("train.py", "print(1)\n")));
        QVERIFY(app.find<QLineEdit>("script.command").text().endsWith("train.py"));

        const ServiceFolder service(app.home.path(), 4711);
        std::filesystem::create_directories(service.path);
        std::optional<FileLock> listening = FileLock::tryAcquire(service.lock());
        QTRY_VERIFY_WITH_TIMEOUT(app.find<QWidget>("statusBar").isVisible(), patience);
        CHECK_CONTAINS(app.find<QToolButton>("service4711").text().toStdString(), "4711");
        listening.reset();
        QTRY_VERIFY_WITH_TIMEOUT(!app.find<QWidget>("statusBar").isVisible(), patience);
    }
};

QTEST_MAIN(StudyWindowTest)
#include "study_window_test.moc"
