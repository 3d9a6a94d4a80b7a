#include "methods/ensemble/logit_stack.h"

#include <algorithm>

namespace paceline {

LogitStack::LogitStack(Split rows, std::size_t models) : rows_(std::move(rows)) {
    const std::vector<std::string>& classes = rows_.table->classNames;
    const std::size_t width = models * classes.size();
    table_ = std::make_shared<Table>(Table{
        {.channels = static_cast<std::int64_t>(width)}, Table::Numbers(rows_.size() * width), rows_.labels(), classes});
    stacked_ = Split::wholeOf(table_);
}

void LogitStack::add(const Problem& model) {
    const Predictions predictions = model.predict(rows_);
    auto& cells = std::get<Table::Numbers>(table_->cells);
    for (std::size_t row = 0; row < predictions.rows(); ++row) {
        std::ranges::copy(predictions.row(row), &cells[row * table_->shape.channels + added_ * predictions.classes]);
    }
    ++added_;
}

std::span<const float> logitsOf(const Split& stacked, std::size_t index) {
    const std::int64_t width = stacked.table->shape.channels;
    return std::span(std::get<Table::Numbers>(stacked.table->cells)).subspan(stacked.rows[index] * width, width);
}

Predictions predictionsOf(const Split& stacked, std::size_t model) {
    const std::size_t classes = stacked.table->classNames.size();
    Predictions predictions{static_cast<int>(classes), {}, stacked.labels()};
    for (std::size_t row = 0; row < stacked.size(); ++row) {
        std::ranges::copy(logitsOf(stacked, row).subspan(model * classes, classes),
                          std::back_inserter(predictions.logits));
    }
    return predictions;
}

} // namespace paceline
