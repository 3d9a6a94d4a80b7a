#include "data/prepare/scaling.h"

#include "base/demand.h"
#include <cmath>
#include <nlohmann/json.hpp>

namespace paceline {

Scaling Scaling::identity(std::size_t channels) {
    return {std::vector<float>(channels, 0), std::vector<float>(channels, 1)};
}

Scaling Scaling::fit(const Split& trainingRows) {
    return Moments::of(trainingRows).scaling(*trainingRows.table);
}

void Scaling::apply(std::span<float> cells) const {
    if (mean.size() == 1) { // Grey images, in a form that vectorises.
        const float shift = mean[0];
        const float scale = factor[0];
        for (float& cell : cells) {
            cell = (cell - shift) * scale;
        }
        return;
    }
    for (std::size_t start = 0; start < cells.size(); start += mean.size()) {
        for (std::size_t c = 0; c < mean.size(); ++c) {
            cells[start + c] = (cells[start + c] - mean[c]) * factor[c];
        }
    }
}

Text widthOfRows(const Shape& shape) {
    return Text::tr("the %1 features of data.source").arg(shape.size());
}

Moments Moments::of(const Split& rows) {
    const Table& table = *rows.table;
    const auto channels = static_cast<std::size_t>(table.shape.channels);
    const auto size = static_cast<std::size_t>(table.shape.size());
    // The sums below, the moments, and the scaling that is made of them. Narrow rows are not worth the asking.
    constexpr std::size_t wideRow = 1'000'000;
    if (size > wideRow) {
        Demand().memory(56 * static_cast<double>(size), widthOfRows(table.shape)).require();
    }
    std::vector<float> cells(size);
    const auto targetOf = [&table](RowIndex row) { return table.isRegression() ? table.targets[row] : 0; };
    // Sums are taken about the first pixel, which keeps the variance exact when the mean is large.
    table.copyRow(rows.rows.front(), cells.data());
    std::vector<float> origin = cells;
    const double targetOrigin = targetOf(rows.rows.front());
    for (std::size_t i = channels; i < size; ++i) {
        origin[i] = origin[i - channels];
    }
    std::vector<double> sums(size + 1);
    std::vector<double> squares(size + 1);
    const auto add = [&](std::size_t i, double offset) {
        sums[i] += offset;
        squares[i] += offset * offset;
    };
    for (const RowIndex row : rows.rows) {
        table.copyRow(row, cells.data());
        for (std::size_t i = 0; i < size; ++i) {
            add(i, double{cells[i]} - origin[i]);
        }
        add(size, targetOf(row) - targetOrigin);
    }
    for (std::size_t i = channels; i < size; ++i) {
        sums[i % channels] += sums[i];
        squares[i % channels] += squares[i];
    }
    Moments moments;
    moments.rows_ = static_cast<double>(rows.size());
    for (std::size_t c = 0; c <= channels; ++c) {
        const std::size_t i = c < channels ? c : size;
        const double count =
            moments.rows_ * static_cast<double>(c < channels ? table.shape.height * table.shape.width : 1);
        // Categories and characters are not scaled, and their means would tell other ranks how many rows have each.
        const bool isScaled =
            c == channels || (!table.isText && (c >= table.indicators.size() || !table.indicators[c]));
        moments.means_.push_back(isScaled ? (c < channels ? origin[i] : targetOrigin) + sums[i] / count : 0);
        moments.variances_.push_back(isScaled ? squares[i] / count - std::pow(sums[i] / count, 2) : 0);
    }
    return moments;
}

void Moments::add(const Moments& other) {
    means_.resize(other.means_.size());
    variances_.resize(other.means_.size());
    rows_ += other.rows_;
    const double share = other.rows_ / rows_;
    for (std::size_t i = 0; i < means_.size(); ++i) {
        const double gap = other.means_[i] - means_[i];
        means_[i] += share * gap;
        variances_[i] = (1 - share) * variances_[i] + share * other.variances_[i] + share * (1 - share) * gap * gap;
    }
}

Scaling Moments::scaling(const Table& example) const {
    const auto deviation = [this](std::size_t i) { return variances_[i] > 1e-30 ? std::sqrt(variances_[i]) : 1; };
    const std::size_t channels = means_.size() - 1;
    Scaling scaling = Scaling::identity(channels);
    for (std::size_t c = 0; c < channels && !example.isText; ++c) {
        if (c >= example.indicators.size() || !example.indicators[c]) {
            scaling.mean[c] = static_cast<float>(means_[c]);
            scaling.factor[c] = static_cast<float>(1 / deviation(c));
        }
    }
    scaling.targetMean = means_.back();
    scaling.targetDeviation = deviation(channels);
    scaling.splitRecords = example.splitRecords;
    return scaling;
}

Json Moments::toJson() const {
    return {{"rows", rows_}, {"means", means_}, {"variances", variances_}};
}

Moments Moments::fromJson(const Json& json) {
    Moments moments;
    json.at("rows").get_to(moments.rows_);
    json.at("means").get_to(moments.means_);
    json.at("variances").get_to(moments.variances_);
    return moments;
}

} // namespace paceline
