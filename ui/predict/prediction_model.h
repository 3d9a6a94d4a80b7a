#pragma once

#include "ui/charts/plot.h"

#include <QAbstractTableModel>
#include <QJsonArray>
#include <QJsonObject>

namespace paceline {

/// The rows of `paceline predict --preview`: each with its answer, its own label if it has one, and its cells.
class PredictionModel final : public QAbstractTableModel {
    Q_OBJECT

public:
    using QAbstractTableModel::QAbstractTableModel;

    void setReport(const QJsonObject& report);
    /// Whether there is a plot: the rows are a regression's, and have labels.
    [[nodiscard]] bool hasPlot() const { return isRegression_ && !labels_.isEmpty(); }
    /// Predicted against true.
    [[nodiscard]] Plot plot() const;

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] int columnCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    enum class Content { Name, Prediction, Confidence, Label, Cell };

    struct Field {
        Content content;
        QString title;
        /// Of a cell, in the sample.
        int place = 0;
    };

    [[nodiscard]] QString textOf(const Field& field, int row) const;

    std::vector<Field> fields_;
    bool isRegression_ = false;
    QJsonArray predictions_;
    QJsonArray confidences_;
    QJsonArray labels_;
    QJsonArray files_;
    QJsonArray cells_;
};

} // namespace paceline
