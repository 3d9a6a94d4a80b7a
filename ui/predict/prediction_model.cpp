#include "ui/predict/prediction_model.h"

#include "ui/theme/format.h"
#include "ui/theme/theme.h"
#include "ui/theme/widgets.h"

namespace paceline {
namespace {

constexpr std::size_t mostPredictionFields = 200;

QString shownAnswer(const QJsonValue& value) {
    return value.isDouble() ? shownNumber(value.toDouble(), 5) : value.toString().replace('\n', "↵");
}

} // namespace

void PredictionModel::setReport(const QJsonObject& report) {
    beginResetModel();
    isRegression_ = report["classes"].toArray().isEmpty();
    predictions_ = report["predictions"].toArray();
    confidences_ = report["confidences"].toArray();
    labels_ = report["labels"].toArray();
    files_ = report["files"].toArray();
    cells_ = report["sample"]["rows"].toArray();
    const QString label = report["label"].toString();
    fields_ = {{Content::Name, files_.isEmpty() ? tr("Row") : tr("File")}, {Content::Prediction, tr("Prediction")}};
    if (!isRegression_) {
        fields_.push_back({Content::Confidence, tr("Probability")});
    }
    if (!labels_.isEmpty()) {
        fields_.push_back({Content::Label, label.isEmpty() ? tr("Label") : tr("%1 (label)").arg(label)});
    }
    const QJsonArray names = cells_.isEmpty() ? QJsonArray() : report["sample"]["columns"].toArray();
    for (int place = 0; place < names.size() && fields_.size() < mostPredictionFields; ++place) {
        if (names[place] != label) {
            fields_.push_back({Content::Cell, names[place].toString(), place});
        }
    }
    endResetModel();
}

Plot PredictionModel::plot() const {
    std::vector<std::pair<double, double>> pairs;
    Span range;
    for (qsizetype row = 0; row < labels_.size(); ++row) {
        if (labels_[row].isDouble() && predictions_[row].isDouble()) {
            range.include(pairs.emplace_back(labels_[row].toDouble(), predictions_[row].toDouble()).first);
        }
    }
    std::ranges::sort(pairs);
    const auto dots = std::make_shared<Curve>();
    const auto diagonal = std::make_shared<Curve>();
    for (const auto& [label, prediction] : pairs) {
        dots->append(label, prediction);
    }
    if (!range.empty()) {
        diagonal->append(range.low, range.low);
        diagonal->append(range.high, range.high);
    }
    return {.title = tr("Predicted against true"),
            .x = {.title = tr("True")},
            .y = {.title = tr("Predicted")},
            .layers = {{.name = tr("Exact"), .shape = LayerShape::DashedLine, .ink = mutedInk, .curve = diagonal},
                       {.name = tr("Predicted"), .shape = LayerShape::Dots, .curve = dots}}};
}

int PredictionModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(predictions_.size());
}

int PredictionModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(fields_.size());
}

QString PredictionModel::textOf(const Field& field, int row) const {
    switch (field.content) {
    case Content::Name: return files_.isEmpty() ? QString::number(row + 1) : files_[row].toString();
    case Content::Prediction: return shownAnswer(predictions_[row]);
    case Content::Confidence: return confidences_[row].isDouble() ? shownPercent(confidences_[row].toDouble(), 1) : "";
    case Content::Label: return shownAnswer(labels_[row]);
    case Content::Cell: return cells_.at(row)[field.place].toString();
    }
    return {};
}

QVariant PredictionModel::data(const QModelIndex& index, int role) const {
    const Field& field = fields_.at(index.column());
    const int row = index.row();
    const bool isPrediction = field.content == Content::Prediction;
    const bool isWrong =
        isPrediction && !isRegression_ && labels_.at(row).isString() && labels_[row] != predictions_[row];
    switch (role) {
    // The cross says it to those who cannot tell the colour.
    case Qt::DisplayRole: return textOf(field, row) + (isWrong ? "  ✗" : "");
    case Qt::FontRole: return isPrediction ? QVariant(scaledFont(QFont(), 1, QFont::DemiBold)) : QVariant();
    case Qt::ForegroundRole:
        return isWrong ? colours().danger : (field.content == Content::Name ? colours().muted : colours().text);
    default: return {};
    }
}

QVariant PredictionModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal || section >= columnCount()) {
        return {};
    }
    return role == Qt::DisplayRole ? fields_[section].title : QVariant();
}

} // namespace paceline
