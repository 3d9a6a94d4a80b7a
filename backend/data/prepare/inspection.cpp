#include "data/prepare/inspection.h"

#include "base/numbers.h"
#include "data/prepare/column_encoding.h"
#include "data/prepare/partition.h"
#include "data/prepare/scaling.h"
#include "data/prepare/task.h"
#include "data/table/labels.h"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <cmath>

namespace paceline {
namespace {

constexpr std::size_t sampleRowCount = 8;
constexpr std::size_t sampleImageCount = 12;
constexpr std::int64_t sampleFeatureCount = 12;
constexpr std::int64_t sampleImageSide = 64;

std::string labelOfRow(const Table& table, RowIndex row) {
    return table.isRegression() ? nameOfExactLabel(table.targets[row]) : table.classNames[table.labels[row]];
}

Json sampleOfRows(const Table& table) {
    const std::int64_t shown = table.isText ? 0 : std::min(table.shape.size(), sampleFeatureCount);
    Json sample = {{"columns", table.isText ? Json::array({"text", "next"}) : Json::array({"label"})}};
    for (std::int64_t i = 1; i <= shown; ++i) {
        sample["columns"].push_back(std::to_string(i));
    }
    std::vector<float> cells(table.shape.size());
    for (RowIndex row = 0; row < std::min(table.rows(), sampleRowCount); ++row) {
        table.copyRow(row, cells.data());
        std::vector<std::string> texts = {labelOfRow(table, row)};
        for (const float cell : std::span(cells).first(shown)) {
            texts.push_back(formatRounded(cell, 4));
        }
        if (table.isText) {
            texts.emplace(texts.begin());
            std::ranges::for_each(cells,
                                  [&](float cell) { texts[0] += table.classNames[static_cast<std::size_t>(cell)]; });
        }
        sample["rows"].push_back(texts);
    }
    return sample;
}

SampleImage sampleImage(const Table& table, RowIndex row) {
    const Shape& from = table.shape;
    std::vector<float> cells(from.size());
    table.copyRow(row, cells.data());
    const auto [lowest, highest] = std::ranges::minmax(cells);
    const bool isStretched = !std::holds_alternative<Table::Pixels>(table.cells) && highest > lowest;
    const std::int64_t step = (std::max(from.height, from.width) + sampleImageSide - 1) / sampleImageSide;
    SampleImage image{labelOfRow(table, row),
                      {(from.height + step - 1) / step, (from.width + step - 1) / step, from.channels >= 3 ? 3 : 1}};
    for (std::int64_t y = 0; y < from.height; y += step) {
        for (std::int64_t x = 0; x < from.width; x += step) {
            for (const double cell :
                 std::span(cells).subspan((y * from.width + x) * from.channels, image.shape.channels)) {
                const double level = isStretched ? 255 * (cell - lowest) / (double{highest} - lowest) : cell;
                image.pixels.push_back(static_cast<std::uint8_t>(std::lround(std::clamp(level, 0.0, 255.0))));
            }
        }
    }
    return image;
}

/// The first image of each class, then the second, and so on.
std::vector<SampleImage> sampleImages(const Table& table) {
    std::vector<std::size_t> taken(table.classNames.size());
    std::vector<std::tuple<std::size_t, std::int32_t, RowIndex>> candidates;
    for (RowIndex row = 0; row < table.rows(); ++row) {
        if (const std::size_t place = taken[table.labels[row]]++; place < sampleImageCount) {
            candidates.emplace_back(place, table.labels[row], row);
        }
    }
    std::ranges::sort(candidates);
    std::vector<SampleImage> images;
    for (const auto& candidate : std::span(candidates).first(std::min(candidates.size(), sampleImageCount))) {
        images.push_back(sampleImage(table, std::get<RowIndex>(candidate)));
    }
    return images;
}

} // namespace

Inspection inspectSource(Source source, const Experiment& experiment, Json& report) {
    makeTwoClasses(source, experiment);
    const auto table = std::make_shared<Table>(std::move(source.train));
    const Split all = Split::wholeOf(table);
    Json columns;
    if (!table->columns.empty()) {
        const auto encoding = ColumnEncoding::fit(table->columns, {ColumnEncoding::tally(all)}, source.notes);
        encoding.apply(*table, source.notes);
        columns = encoding.toJson();
    }
    if (table->isRegression()) {
        const Scaling scaling = Scaling::fit(all);
        bandTargets(*table, scaling.targetMean, scaling.targetDeviation);
    }
    report = {{"format", source.format},
              {"rows", table->rows()},
              {"features", table->shape.size()},
              {"classes", table->isRegression() ? 0 : table->classNames.size()},
              {"task", table->isRegression() ? "regression" : "classification"},
              {"shape", table->shape.str()},
              {"test_rows", source.test ? source.test->rows() : 0}};
    if (!source.trainingFormat.label.empty()) {
        report["label"] = source.trainingFormat.label;
    }
    for (const auto& [role, column] :
         {std::pair("client", source.trainingFormat.client), {"group", source.trainingFormat.group}}) {
        if (!column.empty()) {
            report[role] = column;
        }
    }
    if (!table->clientNames.empty()) {
        report["clients"] = table->clientNames.size();
    }
    // An object of many members is slow to fill one by one, as each name is searched for.
    auto& balance =
        (report[table->isRegression() ? "target_rows" : "class_rows"] = Json::object()).get_ref<Json::object_t&>();
    const std::vector<std::int64_t> counts = labelCounts(all);
    // Bands outside the data would be of values that the label may not even take.
    const auto [first, last] =
        table->isRegression()
            ? std::ranges::minmax(table->labels)
            : std::ranges::minmax_result<std::int32_t>{0, static_cast<std::int32_t>(counts.size()) - 1};
    for (std::int32_t i = first; i <= last; ++i) {
        balance.emplace_back(table->classNames[i], counts[i]);
    }
    if (!columns.is_null()) {
        report["columns"] = std::move(columns);
        report["sample"] = {{"columns", source.trainingFormat.header}, {"rows", source.sample}};
    } else if (!table->shape.isImage()) {
        report["sample"] = sampleOfRows(*table);
    }
    return {std::move(source.notes), std::move(source.warnings),
            table->shape.isImage() ? sampleImages(*table) : std::vector<SampleImage>()};
}

} // namespace paceline
