#include "ui/views/study/variant_table.h"

#include "history/study_scores.h"
#include "ui/theme/format.h"

#include <QBoxLayout>
#include <QEvent>
#include <QHeaderView>
#include <QTreeWidget>

namespace paceline {
namespace {

constexpr int mostRowsInSight = 7;

QString summaryCell(const StudyVariant& variant, const Headline& result) {
    const auto summary = variant.summary(result);
    if (!summary) {
        return "–";
    }
    if (summary->deviation.value_or(0) == 0) {
        return result.format(summary->mean);
    }
    const double deviation = summary->deviation.value_or(0);
    return result.format(summary->mean) + " ± " +
           (result.unit == Unit::Plain ? shownNumber(deviation, 2) : result.format(deviation));
}

} // namespace

VariantTable::VariantTable() : table_(new QTreeWidget) {
    table_->setObjectName("variants");
    table_->setAccessibleName(tr("Variants, with the mean and standard deviation of their results"));
    table_->setFrameShape(QFrame::NoFrame);
    table_->setRootIsDecorated(false);
    table_->setUniformRowHeights(true);
    table_->setSelectionMode(QAbstractItemView::NoSelection);
    table_->setIconSize({10, 10});
    table_->header()->setStretchLastSection(false);
    table_->header()->setSectionsMovable(false);
    table_->header()->setFont(scaledFont(font(), 0.92, QFont::DemiBold));
    table_->header()->setToolTip(tr("The mean ± the standard deviation over the finished runs"));
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(10, 6, 10, 6);
    layout->addWidget(table_);
}

void VariantTable::display(const std::vector<StudyVariant>& variants, const std::string& leading) {
    std::vector<const RunRecord*> runs;
    for (const StudyVariant& variant : variants) {
        runs.insert(runs.end(), variant.runs.begin(), variant.runs.end());
    }
    std::vector<Headline> results = headlinesOf(runs, leading);
    std::erase_if(results, [&, main = mainHeadlineOf(*variants.front().runs.front()).key](const Headline& result) {
        return result.key != main && std::ranges::none_of(variants, [&](const StudyVariant& variant) {
                   return variant.summary(result).has_value();
               });
    });
    QStringList titles = {tr("Variant"), tr("Finished")};
    std::ranges::transform(results, std::back_inserter(titles), &Headline::title);
    table_->setColumnCount(static_cast<int>(titles.size()));
    table_->setHeaderLabels(titles);
    const int rows = static_cast<int>(variants.size());
    const int rowHeight = fontMetrics().height() + 6;
    while (table_->topLevelItemCount() > rows) {
        delete table_->takeTopLevelItem(table_->topLevelItemCount() - 1);
    }
    std::vector<QStringList> lines = {titles};
    for (const StudyVariant& variant : variants) {
        QStringList& cells = lines.emplace_back(QStringList{variant.name});
        cells << tr("%1 of %2")
                     .arg(std::ranges::count(variant.runs, Status::Finished, &RunRecord::status))
                     .arg(variant.runs.size());
        if (const auto pruned =
                std::ranges::count_if(variant.runs, [](const RunRecord* run) { return isPruned(*run); });
            pruned > 0) {
            cells.back() =
                pruned == std::ssize(variant.runs) ? tr("pruned") : tr("%1, %2 pruned").arg(cells.back()).arg(pruned);
        }
        for (const Headline& result : results) {
            cells << summaryCell(variant, result);
        }
        QTreeWidgetItem* item =
            variant.ink < table_->topLevelItemCount() ? table_->topLevelItem(variant.ink) : new QTreeWidgetItem(table_);
        item->setSizeHint(0, {0, rowHeight});
        item->setToolTip(0, plainToolTip(variant.name));
        for (int column = 0; column < cells.size(); ++column) {
            item->setText(column, cells[column]);
            item->setTextAlignment(column, Qt::AlignVCenter | (column == 0 ? Qt::AlignLeft : Qt::AlignRight));
        }
    }
    table_->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    for (int column = 1; column < titles.size(); ++column) {
        int widest = 0;
        for (const QStringList& cells : lines) {
            widest = std::max(widest, fontMetrics().horizontalAdvance(cells[column]));
        }
        table_->setColumnWidth(column, widest + 22);
        table_->headerItem()->setTextAlignment(column, Qt::AlignVCenter | Qt::AlignRight);
    }
    table_->setFixedHeight(table_->header()->sizeHint().height() + std::min(rows, mostRowsInSight) * rowHeight);
    paintSwatches();
}

void VariantTable::paintSwatches() {
    for (int row = 0; row < table_->topLevelItemCount(); ++row) {
        table_->topLevelItem(row)->setData(0, Qt::DecorationRole, colourOf(row));
    }
}

void VariantTable::changeEvent(QEvent* event) {
    if (event->type() == QEvent::PaletteChange) {
        paintSwatches();
    }
    Card::changeEvent(event);
}

} // namespace paceline
