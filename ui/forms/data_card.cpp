#include "ui/forms/data_card.h"

#include "data/prepare/source.h"
#include "ui/forms/card_table.h"
#include "ui/forms/class_balance.h"
#include "ui/forms/column_roles.h"
#include "ui/theme/format.h"

#include <QApplication>
#include <QBoxLayout>
#include <QHeaderView>
#include <QMenu>
#include <QScrollBar>
#include <QStyledItemDelegate>
#include <QTableWidget>
#include <nlohmann/json.hpp>

namespace paceline {
namespace {

constexpr int shownSampleRows = 5;
constexpr int shownSampleColumns = 200;
constexpr int shownSampleImages = 8;
constexpr int sampleImageSide = 56;

constexpr int mutedRole = Qt::UserRole;

/// A disabled cell would look the same, but the keyboard could not reach it.
class MutingDelegate final : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

protected:
    void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override {
        QStyledItemDelegate::initStyleOption(option, index);
        option->state.setFlag(QStyle::State_Enabled, !index.data(mutedRole).toBool());
    }
};

QString oneLine(const std::string& text) {
    return text == " " ? "␣" : QString::fromStdString(text).replace('\n', "↵").replace('\t', "⇥");
}

QPixmap pixmapOf(const Json& image, double pixelRatio) {
    const QByteArray pixels = QByteArray::fromBase64(QByteArray::fromStdString(image["pixels"]));
    const std::array<int, 3> shape = image["shape"];
    const QImage original(reinterpret_cast<const uchar*>(pixels.data()), shape[1], shape[0], shape[1] * shape[2],
                          shape[2] == 3 ? QImage::Format_RGB888 : QImage::Format_Grayscale8);
    QPixmap pixmap = QPixmap::fromImage(
        original.scaled(QSize(sampleImageSide, sampleImageSide) * pixelRatio, Qt::KeepAspectRatio).copy());
    pixmap.setDevicePixelRatio(pixelRatio);
    return pixmap;
}

bool isTable(const Json& report) {
    return formatNamed(report.value("format", "")).hasColumns;
}

} // namespace

DataCard::DataCard() : rows_(new QTableWidget), balance_(new ClassBalance) {
    setObjectName("dataCard");
    problem_->setObjectName("dataProblem");
    assumptions_->setObjectName("dataAssumptions");
    images_->setObjectName("sampleImages");
    rows_->setObjectName("sampleRows");
    rows_->setAccessibleName(tr("The first rows"));
    warnings_->setObjectName("dataWarnings");
    hint_->setText(tr("Click a column to make it the label, or to ignore it."));
    hint_->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    rows_->setItemDelegate(new MutingDelegate(rows_));
    rows_->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    styleOnCard(*rows_);
    (new QHBoxLayout(images_))->setContentsMargins({});
    (new QHBoxLayout(warningCard_))->addWidget(warnings_);
    connect(rows_->horizontalHeader(), &QHeaderView::sectionClicked, this, &DataCard::offerRoles);
    for (const auto signal : {&QTableWidget::cellClicked, &QTableWidget::cellActivated}) {
        connect(rows_, signal, this, [this](int /*row*/, int place) { offerRoles(place); });
    }

    auto* title = new QHBoxLayout;
    title->addWidget(makeLabel(tr("What was read"), Tone::Heading));
    title->addWidget(hint_, 1);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(16, 12, 16, 14);
    column->setSpacing(8);
    column->addLayout(title);
    for (QWidget* part : std::initializer_list<QWidget*>{problem_, warningCard_, rows_, images_, balanceTitle_,
                                                         balance_, assumptions_}) {
        column->addWidget(part);
    }
    display({}, {});
}

void DataCard::display(const QByteArray& report, const QString& problem) {
    const Json facts = Json::parse(report.toStdString(), nullptr, false);
    const bool hasFacts = facts.contains("rows");
    if (facts.is_object() || problem.isEmpty()) {
        sampled_ = facts.contains("sample") ? std::make_shared<const Json>(facts) : nullptr;
    }
    problem_->setText(problem);
    problem_->setVisible(!problem.isEmpty());
    images_->setVisible(facts.contains("images"));
    for (QWidget* part : std::initializer_list<QWidget*>{balanceTitle_, balance_}) {
        part->setVisible(hasFacts);
    }
    setVisible(hasFacts || !problem.isEmpty());
    showRows();
    showTexts(hasFacts ? facts : Json::object());
    if (!hasFacts) {
        return;
    }
    showImages(facts.value("images", Json::array()));
    showBalance(facts);
    if (facts["format"] == "json" && facts.contains("client") && leavesClientsOpen(experiment_)) {
        Q_EMIT chosen("data.client", QString::fromStdString(facts["client"]));
    }
}

void DataCard::follow(const Experiment& experiment) {
    experiment_ = experiment;
}

void DataCard::showTexts(const Json& report) {
    const Json warned = report.value("warning_messages", Json::array());
    QStringList warnings;
    QStringList assumptions;
    for (const Json& message : report.value("assumption_messages", Json::array())) {
        (std::ranges::count(warned, message) > 0 ? warnings : assumptions) << shown(Text::fromJson(message));
    }
    warnings_->setText(warnings.join('\n'));
    warningCard_->setVisible(!warnings.isEmpty());
    assumptions_->setText(assumptions.join('\n'));
    assumptions_->setVisible(!assumptions.isEmpty());
}

void DataCard::offerRoles(int column) {
    if (!sampled_ || !isTable(*sampled_) || QApplication::activePopupWidget() != nullptr) {
        return;
    }
    auto* menu = new QMenu(this);
    menu->setObjectName("columnRoles");
    menu->setAttribute(Qt::WA_DeleteOnClose);
    ColumnRoles(experiment_, *sampled_)
        .fillMenu(*menu, placeOf(column),
                  [this](const std::string& key, const QString& text) { Q_EMIT chosen(key, text); });
    const QHeaderView& header = *rows_->horizontalHeader();
    menu->popup(header.mapToGlobal(QPoint(std::max(header.sectionViewportPosition(column), 0), header.height())));
}

std::size_t DataCard::placeOf(int column) const {
    // Of very many columns the last is shown too, as it is often the label.
    return column + 1 == shownSampleColumns ? (*sampled_)["sample"]["columns"].size() - 1 : column;
}

void DataCard::showRows() {
    const bool hasRoles = sampled_ && isTable(*sampled_);
    rows_->setVisible(sampled_ != nullptr);
    hint_->setVisible(hasRoles);
    if (!sampled_) {
        return;
    }
    const Json& names = (*sampled_)["sample"]["columns"];
    const Json& rows = (*sampled_)["sample"]["rows"];
    const ColumnRoles roles(experiment_, *sampled_);
    for (QWidget* part : {rows_->viewport(), rows_->horizontalHeader()->viewport()}) {
        part->setCursor(hasRoles ? Qt::PointingHandCursor : Qt::ArrowCursor);
    }
    rows_->setColumnCount(std::min(static_cast<int>(names.size()), shownSampleColumns));
    rows_->setRowCount(std::min(static_cast<int>(rows.size()), shownSampleRows));
    for (int column = 0; column < rows_->columnCount(); ++column) {
        const std::size_t place = placeOf(column);
        const QString name = oneLine(names[place]);
        const bool isLabel = hasRoles ? roles.isLabel(place) : name == "next" || name == "label";
        const bool isUnused = hasRoles && roles.isUnused(place);
        const QString role = hasRoles ? roles.roleOf(place) : QString();
        auto* heading = new QTableWidgetItem(role.isEmpty() ? name : tr("%1 (%2)").arg(name, role));
        heading->setToolTip(isUnused ? tr("The model does not see this column.") : QString());
        rows_->setHorizontalHeaderItem(column, heading);
        for (int row = 0; row < rows_->rowCount(); ++row) {
            auto* cell = new QTableWidgetItem(oneLine(rows[row][place]));
            cell->setFont(scaledFont(font(), 1, isLabel ? QFont::DemiBold : QFont::Normal));
            cell->setData(mutedRole, isUnused);
            rows_->setItem(row, column, cell);
        }
    }
    fitColumns(*rows_);
    rows_->setFixedHeight(rows_->horizontalHeader()->sizeHint().height() + rows_->verticalHeader()->length() +
                          rows_->horizontalScrollBar()->sizeHint().height());
}

void DataCard::showImages(const Json& images) {
    qDeleteAll(images_->findChildren<QWidget*>(Qt::FindDirectChildrenOnly));
    for (std::size_t i = 0; i < std::min<std::size_t>(images.size(), shownSampleImages); ++i) {
        auto* tile = new QWidget;
        auto* picture = new QLabel;
        auto* caption = new ElidedLabel(Tone::Muted);
        picture->setPixmap(pixmapOf(images[i], devicePixelRatioF()));
        picture->setMinimumWidth(1);
        caption->setText(oneLine(images[i]["label"]));
        tile->setToolTip(plainToolTip(caption->text()));
        auto* column = new QVBoxLayout(tile);
        column->setContentsMargins({});
        column->setSpacing(2);
        column->addWidget(picture);
        column->addWidget(caption);
        static_cast<QBoxLayout*>(images_->layout())->addWidget(tile, 1);
    }
}

void DataCard::showBalance(const Json& report) {
    const bool hasClasses = report.contains("class_rows");
    ClassBalance::Counts counts;
    for (const auto& [name, count] : report[hasClasses ? "class_rows" : "target_rows"].items()) {
        counts.emplace_back(oneLine(name), count.get<qint64>());
    }
    balanceTitle_->setText(!hasClasses                              ? tr("Rows by the label's value")
                           : counts.size() > ClassBalance::mostBars ? tr("Rows in the largest and the smallest classes")
                                                                    : tr("Rows in each class"));
    balance_->setCounts(std::move(counts));
}

} // namespace paceline
