#include "ui/forms/label_mix_preview.h"

#include "data/prepare/clients.h"
#include "data/prepare/partition.h"
#include "data/prepare/source.h"
#include "methods/federated/description/keys.h"
#include "methods/federated/description/privacy.h"
#include "ui/charts/chart.h"
#include "ui/charts/label_mix.h"
#include "ui/forms/data_inspector.h"
#include "ui/forms/privacy_trade.h"
#include "ui/theme/format.h"

#include <QBoxLayout>
#include <QThreadPool>

#include <atomic>

namespace paceline {
namespace {

/// Past this, the counts alone would take hundreds of megabytes.
constexpr std::int64_t mostPreviewCells = 2'000'000;

/// Deals rows to clients as a run would. It keeps the labels of the last data, and so reads them once.
class Dealer {
public:
    LabelMix deal(const Experiment& experiment, const ReadProgress& progress) {
        if (const QStringList files = readingSettings(experiment); files != files_) {
            labels_ = readSource(experiment[keys::data::source], experiment[keys::data::test],
                                 ReadOptions::of(experiment, progress));
            for (Table* table : labels_.tables()) {
                dropCells(*table);
            }
            files_ = files;
        }
        // Privacy does not change the deal, and its checks need the cells.
        const Dataset data =
            splitSource(labels_, experiment.with({{"data.validation", experiment[keys::data::validation]},
                                                  {"privacy.epsilon", {}},
                                                  {"privacy.noise", {}}}));
        settled_ = withClientsOf(data, experiment);
        const std::int64_t clients =
            data.clients.empty() ? experiment[keys::federated::clients] : std::ssize(data.clients);
        if (std::ssize(data.classNames()) * clients > mostPreviewCells) {
            throw Error(Text::tr("There are too many clients and classes to preview."));
        }
        LabelMix mix;
        for (const std::string& name : data.train.table->classNames) {
            mix.classes << QString::fromStdString(name);
        }
        for (const Split& rows : data.clients.empty() ? partition(data.train, experiment) : data.clients) {
            mix.counts.push_back(labelCounts(rows));
        }
        std::ranges::transform(namesOfClients(data), std::back_inserter(mix.clients), &QString::fromStdString);
        return mix;
    }

    /// The last one, with the number of clients that its data has.
    [[nodiscard]] const Experiment& settled() const { return settled_; }

private:
    static void dropCells(Table& table) {
        table.shape = {};
        table.columns = {};
        table.cells = Table::Pixels(table.rows());
    }

    QStringList files_;
    Source labels_;
    Experiment settled_;
};

class LabelMixPreview final : public Preview {
public:
    LabelMixPreview() {
        shares_->setObjectName("previewMix");
        sizes_->setObjectName("previewRows");
        trade_->setObjectName("previewPrivacy");
        setMaximumWidth(460);
        auto* column = new QVBoxLayout(this);
        column->setContentsMargins(4, 0, 20, 16);
        column->setSpacing(10);
        column->addWidget(trade_, 3);
        trade_->hide();
        column->addWidget(shares_, 3);
        column->addWidget(sizes_, 2);
        pool_.setMaxThreadCount(1);
    }

    ~LabelMixPreview() override {
        ++reading_;
        pool_.clear();
    }

    void display(const Experiment& experiment) override {
        if (const QStringList files = readingSettings(experiment); std::exchange(files_, files) != files) {
            ++reading_;
            present({}, shown(Text::tr("Reading the data…")));
        }
        trade_->setVisible(isPrivate(experiment));
        sizes_->setVisible(!isPrivate(experiment));
        pool_.clear();
        pool_.start([this, experiment, request = ++request_, reading = reading_.load()] {
            deal(experiment, request, reading);
        });
    }

private:
    /// On the pool's thread.
    void deal(const Experiment& experiment, int request, int reading) {
        LabelMix mix;
        QString problem;
        Plot trade;
        try {
            mix = dealer_.deal(experiment, [&](double /*fraction*/) {
                if (reading != reading_) {
                    throw std::runtime_error("Other data is wanted now.");
                }
            });
            if (isPrivate(experiment)) {
                trade = privacyTradePlot(dealer_.settled());
            }
        } catch (const std::exception& error) {
            trade.placeholder = problem = shown(explain(error));
        }
        QMetaObject::invokeMethod(this, [this, request, mix = std::move(mix), problem, trade] {
            if (request == request_) {
                present(mix, problem);
                trade_->setPlot(trade);
            }
        });
    }

    void present(const LabelMix& mix, const QString& placeholder) {
        Plot shares = mix.sharesPlot();
        shares.placeholder = placeholder;
        shares_->setPlot(std::move(shares));
        sizes_->setPlot(mix.sizesPlot());
    }

    Chart* trade_ = new Chart;
    Chart* shares_ = new Chart;
    Chart* sizes_ = new Chart;
    QStringList files_;
    int request_ = 0;
    /// Changes when the data being read is no longer wanted.
    std::atomic<int> reading_ = 0;
    Dealer dealer_;
    /// Last, so that its thread has ended before the other members go.
    QThreadPool pool_;
};

} // namespace

Preview* makeLabelMixPreview() {
    return new LabelMixPreview;
}

} // namespace paceline
