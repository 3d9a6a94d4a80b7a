#include "experiment/method.h"
#include "methods/federated/description/keys.h"
#include "methods/federated_tuning/description/keys.h"
#include "ui/methods/federated_tuning/axis_choice.h"
#include "ui/methods/federated_tuning/tuned_table.h"
#include "ui/theme/format.h"
#include "ui/views/chart_grid.h"
#include "ui/views/client_plots.h"
#include "ui/views/method_views.h"
#include "ui/views/metric_plots.h"

#include <QComboBox>
#include <QJsonArray>

#include <cmath>
#include <numeric>

namespace paceline {
namespace {

TunedTrial::Proposer proposerIn(const QJsonObject& evaluation, bool usesPrior) {
    const QString name = evaluation["proposer"].toString();
    if (name == "random") {
        return TunedTrial::Proposer::Random;
    }
    if (name != "own") {
        return TunedTrial::Proposer::Others;
    }
    return usesPrior && evaluation["phase"] == "federated" ? TunedTrial::Proposer::OwnWithPrior
                                                           : TunedTrial::Proposer::Own;
}

double rowsOfAllClients(const RunData& events) {
    double rows = 0;
    for (const std::vector<std::int64_t>& counts : recordedMix(events).counts) {
        rows += std::reduce(counts.begin(), counts.end(), 0.0);
    }
    return rows;
}

/// A run of method train that does a trial's work on all `rows`: as many epochs, or as many steps.
Experiment trainingLike(Experiment trial, double rows) {
    const double steps = trial.has(keys::federated::localSteps) ? trial[keys::federated::localSteps].back()
                                                                : trial[keys::federated::localEpochs].back() * rows /
                                                                      trial.number(keys::optimizer::batchSize);
    trial.set(keys::schedule::kind, trial.value(keys::schedule::kind));
    trial.set(keys::method, methods().front().name);
    trial.unset(keys::threads);
    trial.set(keys::train::steps, std::int64_t{std::llround(std::clamp(std::ceil(steps), 1.0, 1e10))});
    for (const std::string& key : trial.ignoredKeys()) {
        trial.unset(key);
    }
    return trial;
}

/// Each client's best loss so far, the trials in the search space, and each target's best settings.
class TuningView final : public ChartView {
public:
    explicit TuningView(const Experiment& experiment)
        : experiment_(experiment), space_(experiment[keys::tuning::space]) {
        grid().addWidget(table_, 1, 0, 1, 2);
        grid().setRowStretch(0, 1);

        client_->setObjectName("tuningClient");
        client_->setAccessibleName(shown(Text::tr("Clients to show")));
        client_->addItem(shown(Text::tr("All clients")));
        // The number of clients that the data names comes with the run's first record.
        offerClients(experiment.applies(keys::federated::clients) ? experiment[keys::federated::clients] : 0);
        axes_->offer(space_, metricTitle("validation_loss"));
        auto* row = new QHBoxLayout(controls_);
        row->setContentsMargins({});
        row->addWidget(client_);
        row->addWidget(axes_);
        connect(client_, &QComboBox::activated, this, &RunView::outdated);
        connect(axes_, &AxisChoice::picked, this, [this] {
            points_->setViewpoint({});
            Q_EMIT outdated();
        });
        connect(table_, &TunedTable::wanted, this, [this](std::int64_t client) { trainLike(client); });
    }

    [[nodiscard]] QWidget* controls() const override { return controls_; }

    void display(const RunRecord& run, const RunData& events) override {
        read(events);
        std::vector<TunedTrial> trials;
        std::vector<TunedTrial> best;
        const auto isInSight = [this](const TunedTrial& trial) { return !only() || trial.owner == only(); };
        std::ranges::copy_if(trials_, std::back_inserter(trials), isInSight);
        std::ranges::copy_if(std::views::values(best_), std::back_inserter(best), [&](const TunedTrial& trial) {
            return only() ? isInSight(trial) : isTarget(trial.owner);
        });
        present(*progress_, progressPlot(events, usualLosses(trials)), run);
        present(*points_, spacePlot(space_, axes_->axes(), metricTitle("validation_loss"), trials, best), run);
        tabulate(run);
    }

private:
    void offerClients(std::int64_t count) {
        while (client_->count() <= count) {
            client_->addItem(shown(Text::tr("Client %1").arg(client_->count() - 1)));
        }
    }

    [[nodiscard]] std::optional<int> only() const {
        return client_->currentIndex() > 0 ? std::optional(client_->currentIndex() - 1) : std::nullopt;
    }

    [[nodiscard]] bool isTarget(std::int64_t client) const {
        return !experiment_.has(keys::tuning::targets) ||
               std::ranges::count(experiment_[keys::tuning::targets], client) > 0;
    }

    /// Takes in the records that have come since the last time.
    void read(const RunData& events) {
        if (std::exchange(generation_, events.generation()) != generation_) {
            recordsRead_ = 0;
            trials_.clear();
            best_.clear();
            reports_.clear();
        }
        for (; recordsRead_ < events.records().size(); ++recordsRead_) {
            const Record& record = events.records()[recordsRead_];
            const QJsonObject fields = parsedObject(record.content);
            const TunedTrial trial{fields["client"].toInteger(), settingsIn(fields, space_),
                                   fields["validation_loss"].toDouble(std::nan("")),
                                   proposerIn(fields, experiment_[keys::tuning::sharing] == Sharing::Prior)};
            if (record.name == "partition") {
                rows_ = rowsOfAllClients(events);
                offerClients(fields["counts"].toArray().size());
                for (int client = 0; client < events.clientNames().size() && client + 1 < client_->count(); ++client) {
                    client_->setItemText(client + 1,
                                         shown(Text::tr("Client %1").arg(events.clientName(client).toStdString())));
                }
            } else if (record.name == "tuned") {
                reports_[trial.owner] = fields;
                best_[trial.owner] = trial;
            } else if (record.name == "evaluation") {
                trials_.push_back(trial);
                if (std::isfinite(trial.loss) &&
                    (!best_.contains(trial.owner) || trial.loss < best_[trial.owner].loss)) {
                    best_[trial.owner] = trial;
                }
            }
        }
    }

    /// A line for each client; for many, their mean and range.
    [[nodiscard]] std::vector<Layer> phaseLayers(const RunData& events, const std::string& metric) const {
        if (only()) {
            return {metricLayer(events, {.metric = metric, .client = *only()})};
        }
        return clientPlot(events, metric, ClientPace::Rounds).layers;
    }

    [[nodiscard]] Plot progressPlot(const RunData& events, Span usual) const {
        Plot plot{.title = shown(Text::tr("Best so far")), .y = {metricTitle("validation_loss")}};
        for (const bool alone : {true, false}) {
            const QString phase = shown(alone ? Text::tr("Alone") : Text::tr("With the others' vectors"));
            std::vector<Layer> layers = phaseLayers(events, alone ? "local_best_loss" : "federated_best_loss");
            const bool summed = !layers.empty() && layers.front().shape == LayerShape::Band;
            for (Layer& layer : layers) {
                // The table is the key to the targets' colours.
                if (summed ? alone : !isTarget(layer.ink)) {
                    layer.ink = mutedInk;
                }
                if (layer.shape != LayerShape::Band) {
                    layer.shape = alone ? LayerShape::DashedLine : LayerShape::Line;
                    layer.name += " · " + phase;
                    layer.legend = phase;
                    layer.legendInk = textInk;
                }
                layer.noisy = false;
                layer.fitWithin = usual;
                plot.layers.push_back(std::move(layer));
            }
        }
        return plot;
    }

    void tabulate(const RunRecord& run) {
        QStringList titles = {shown(Text::tr("Target"))};
        std::ranges::transform(space_, std::back_inserter(titles), dimensionTitle);
        titles << metricTitle("validation_loss") << metricTitle("validation_accuracy") << metricTitle("test_accuracy");
        std::vector<TunedTable::Row> rows;
        for (const auto& [client, best] : best_) {
            if (!isTarget(client)) {
                continue;
            }
            QStringList cells = {client_->itemText(static_cast<int>(client) + 1)};
            for (const double value : best.settings) {
                cells << shownNumber(value);
            }
            cells << shownNumber(best.loss);
            for (const char* score : {"validation_accuracy", "test_accuracy"}) {
                const QJsonValue value = reports_[client].value(score);
                cells << (value.isDouble() ? shownValue(value.toDouble(), Unit::Percent) : "–");
            }
            rows.push_back({client, cells, static_cast<Ink>(client)});
        }
        table_->display(
            shown(run.status == Status::Finished ? Text::tr("Best settings") : Text::tr("Best settings so far")),
            titles, std::move(rows));
    }

    void trainLike(std::int64_t client) {
        Experiment training = trainingLike(withSettings(experiment_, space_, best_.at(client).settings), rows_);
        training.set(keys::name, Text::tr("Best settings of client %1").arg(client).str());
        Q_EMIT editRequested(training);
    }

    const Experiment experiment_;
    const SearchSpace space_;
    int generation_ = 0;
    std::size_t recordsRead_ = 0;
    double rows_ = 0;
    std::vector<TunedTrial> trials_;
    std::map<std::int64_t, TunedTrial> best_;
    std::map<std::int64_t, QJsonObject> reports_;
    Chart* progress_ = addChart("bestSoFar", {0, 0});
    Chart* points_ = addChart("searchSpace", {0, 1});
    TunedTable* table_ =
        new TunedTable(shown(Text::tr("Train with client %1's settings…")),
                       shown(Text::tr("Opens a run with these settings in the form, to train on all clients' rows")));
    QWidget* controls_ = new QWidget;
    QComboBox* client_ = new QComboBox;
    AxisChoice* axes_ = new AxisChoice;
};

} // namespace

std::vector<MethodView> makeTuningViews(const Experiment& experiment) {
    return {{shown(Text::tr("Tuning")), new TuningView(experiment)}};
}

} // namespace paceline
