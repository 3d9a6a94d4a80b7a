#include "ui/views/common_views.h"

#include "comparison/measures.h"
#include "experiment/schema.h"
#include "ui/theme/format.h"
#include "ui/theme/widgets.h"
#include "ui/views/fact_card.h"
#include "ui/views/field_text.h"
#include "ui/views/own_metrics.h"

#include <QBoxLayout>
#include <QDateTime>
#include <QDesktopServices>
#include <QJsonArray>
#include <QJsonObject>
#include <QUrl>

namespace paceline {
namespace {

QString jsonText(const QJsonValue& value) {
    const QString sign = QLocale().decimalPoint();
    QString text = QString::fromUtf8(value.toJson(QJsonValue::JsonFormat::Compact));
    if (!text.contains('"')) {
        return text.replace(',', sign == "," ? "; " : ", ").replace('.', sign);
    }
    return value.isString() ? value.toString() : text.replace(",", ", ");
}

QString wordsText(const QJsonValue& list) {
    Strings words;
    for (const QJsonValue word : list.toArray()) {
        words.push_back(word.toString().toStdString());
    }
    return QString::fromStdString(formatValue(words));
}

QString storedSettingText(const Option& option, const QJsonValue& value) {
    if (option.type == OptionType::WordList) {
        return wordsText(value);
    }
    return value.isString() || value.isBool() ? shown(labelOfValue(option.key, jsonText(value).toStdString()))
                                              : jsonText(value);
}

/// Goes by the stored keys, so that a run of another version shows in full.
void addOtherSettings(FactCard& card, const QJsonObject& table) {
    for (const QString& key : table.keys()) {
        if (!table[key].isObject()) {
            card.add(key, jsonText(table[key]));
        }
    }
}

void addResults(FactCard& card, const RunRecord& run, const QJsonObject& results, const QString& prefix = {}) {
    for (const QString& key : results.keys()) {
        const QString name = prefix + key;
        if (const QJsonValue value = results[key]; value.isObject()) {
            addResults(card, run, value.toObject(), name + ".");
        } else {
            const std::string field = name.toStdString();
            const QString flag = shown(value.toBool() ? Text::tr("yes") : Text::tr("no"));
            card.add(shown(measureOfResult(field, run).title),
                     value.isDouble() ? fieldText(field, value.toDouble(), run)
                                      : (value.isBool() ? flag : jsonText(value)),
                     name);
        }
    }
}

void addSettings(QBoxLayout& column, QJsonObject settings) {
    for (const Section& section : schema()) {
        const QString name = QString::fromStdString(section.name);
        QJsonObject table = name.isEmpty() ? settings : settings[name].toObject();
        if (table.isEmpty()) {
            continue;
        }
        auto* card = new FactCard(shown(section.title));
        for (const Option& option : section.options) {
            if (const QJsonValue value = table.take(QString::fromStdString(option.key).section('.', -1));
                !value.isUndefined() && (option.type != OptionType::WordList || !value.toArray().isEmpty())) {
                card->add(shown(option.label), storedSettingText(option, value), QString::fromStdString(option.key));
            }
        }
        addOtherSettings(*card, table);
        column.addWidget(card);
    }
    if (const QJsonObject parameters = settings["params"].toObject(); !parameters.isEmpty()) {
        auto* card = new FactCard(shown(Text::tr("Parameters")));
        addOtherSettings(*card, parameters);
        column.addWidget(card);
    }
}

QString shownTime(double secondsSince1970) {
    return QLocale().toString(QDateTime::fromSecsSinceEpoch(static_cast<qint64>(secondsSince1970)),
                              QLocale::ShortFormat);
}

/// All that is needed to repeat a run: its settings, and where, when and on what it ran.
class SettingsView final : public RunView {
    Q_DECLARE_TR_FUNCTIONS(paceline::SettingsView)

public:
    explicit SettingsView(Path runFolder) : folder_(std::move(runFolder)), scroll_(makeScrollArea(new QWidget)) {
        auto* layout = new QVBoxLayout(this);
        layout->setContentsMargins({});
        layout->addWidget(scroll_);
    }

    void display(const RunRecord& run, const RunData& /*events*/) override {
        const std::tuple state(run.fingerprint, run.experimentJson + run.resultsJson, run.ended);
        if (std::exchange(shownState_, state) == state) {
            return;
        }
        auto* content = new QWidget;
        auto* row = new QHBoxLayout(content);
        auto* settings = new QVBoxLayout;
        auto* outcome = new QVBoxLayout;
        row->setContentsMargins({});
        row->setSpacing(10);
        row->addLayout(settings, 1);
        row->addLayout(outcome, 1);
        QJsonObject stored = parsedObject(run.experimentJson);
        stored["name"] = shownName(run);
        addSettings(*settings, stored);
        outcome->addWidget(makeOriginCard(run));
        if (const QJsonObject results = parsedObject(run.resultsJson); !results.isEmpty()) {
            auto* card = new FactCard(tr("Results"));
            addResults(*card, run, results);
            outcome->addWidget(card);
        }
        settings->addStretch();
        outcome->addStretch();
        scroll_->setWidget(content);
    }

private:
    [[nodiscard]] QWidget* makeOriginCard(const RunRecord& run) const {
        const QString folder = QString::fromStdString(folder_.string());
        auto* card = new FactCard(tr("Run %1").arg(run.id));
        card->add(tr("Started"), shownTime(run.created));
        if (run.ended) {
            card->add(tr("Ended"), shownTime(*run.ended));
        }
        if (!runsCommand(run)) {
            card->add(tr("Seed"), QString::number(run.seed));
            card->add(tr("Data fingerprint"), QString::fromStdString(run.fingerprint));
        }
        card->add(tr("Version"), QString::fromStdString(run.version));
        card->add(tr("Host"), QString::fromStdString(run.host));
        card->add(tr("On disk"), shownValue(static_cast<double>(run.diskBytes), Unit::ByteCount));
        card->add(tr("Folder"), folder);
        QToolButton* open = makeIconButton("open", tr("Open the run's folder"));
        connect(open, &QToolButton::clicked, [folder] { QDesktopServices::openUrl(QUrl::fromLocalFile(folder)); });
        card->addButton(open);
        return card;
    }

    Path folder_;
    QScrollArea* scroll_;
    /// The parts of the run that can change, as last shown.
    std::optional<std::tuple<std::string, std::string, std::optional<double>>> shownState_;
};

} // namespace

RunView* makeSettingsView(const Path& runFolder) {
    return new SettingsView(runFolder);
}

} // namespace paceline
