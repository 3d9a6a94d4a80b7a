#pragma once

#include "history/event_reader.h"
#include "ui/charts/curve.h"
#include "ui/charts/scale.h"

#include <QJsonObject>

#include <map>
#include <ranges>
#include <set>

namespace paceline {

/// A stored JSON object; empty if `json` is none.
QJsonObject parsedObject(const std::string& json);

/// The finite values of one metric over all clients, summed up as they come.
struct ClientSpread {
    struct Group {
        Position at;
        Span values;
        double sum = 0;
        int count = 0;
    };
    using Groups = std::map<std::int64_t, Group>;

    Groups byStep;
    /// Each client's first point, its second, and so on, with that number as the step.
    Groups byOrdinal;
};

/// All that has been read of one run's events.
class RunData {
public:
    using CurveRange = std::ranges::subrange<std::map<Series, std::shared_ptr<Curve>>::const_iterator>;

    void add(EventBatch batch);
    void clear();

    /// Null if the run has no such points. Outside trials, the stages of a metric make one curve, with no stage.
    [[nodiscard]] CurvePointer curve(const Series& series) const;
    [[nodiscard]] const std::map<Series, std::shared_ptr<Curve>>& curves() const { return curves_; }
    /// An empty curve for values that are worked out from this run's, at its positions.
    [[nodiscard]] std::shared_ptr<Curve> makeCurve() const;
    [[nodiscard]] CurveRange curvesOf(const std::string& metric) const;
    [[nodiscard]] const ClientSpread& spreadOf(const std::string& metric) const;
    /// Empty if the run has no such record.
    [[nodiscard]] QJsonObject firstRecord(const std::string& name) const;
    [[nodiscard]] const std::vector<Record>& records() const { return records_; }
    /// Where in records() those of one name are.
    [[nodiscard]] const std::vector<std::size_t>& placesOf(const std::string& name) const;
    /// Empty unless the data names the clients.
    [[nodiscard]] const QStringList& clientNames() const { return clientNames_; }
    [[nodiscard]] const std::set<int>& hostileClients() const { return hostile_; }
    /// Its name, or else its number.
    [[nodiscard]] QString clientName(int client) const { return clientNames_.value(client, QString::number(client)); }
    [[nodiscard]] const std::vector<LogLine>& log() const { return log_; }
    /// Changes when the run was rewound. Between such changes, everything here only grows.
    [[nodiscard]] int generation() const { return generation_; }

private:
    std::map<Series, std::shared_ptr<Curve>> curves_;
    std::shared_ptr<Curve> clock_ = std::make_shared<Curve>();
    std::map<std::string, ClientSpread> spreads_;
    std::vector<Record> records_;
    std::map<std::string, std::vector<std::size_t>> places_;
    std::vector<LogLine> log_;
    QStringList clientNames_;
    std::set<int> hostile_;
    int generation_ = 0;
};

} // namespace paceline
