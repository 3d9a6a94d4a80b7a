#include "ui/charts/figure_dialog.h"

#include "base/error.h"
#include "base/files.h"
#include "base/numbers.h"
#include "inputs/output_guard.h"
#include "ui/theme/dialog_parts.h"
#include "ui/theme/flat_style.h"
#include "ui/theme/format.h"
#include "ui/theme/theme.h"
#include "ui/theme/widgets.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QLineEdit>
#include <QRegularExpression>
#include <QSpinBox>

namespace paceline {
namespace {

class PaperPreview final : public QWidget {
public:
    PaperPreview() { setMinimumSize(480, 380); }

    void display(std::shared_ptr<const PrintedFigure> figure) {
        figure_ = std::move(figure);
        update();
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        drawBox(painter, rect(), withAlpha(colours().muted, 0.18), Qt::transparent, Card::radius);
        if (figure_) {
            const QSizeF page = figure_->size().scaled(size() - QSize(32, 32), Qt::KeepAspectRatio);
            painter.translate(std::round((width() - page.width()) / 2), std::round((height() - page.height()) / 2));
            figure_->paint(painter, page.width() / figure_->size().width());
        }
    }

private:
    std::shared_ptr<const PrintedFigure> figure_;
};

class FigureDialog final : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(paceline::FigureDialog)

public:
    FigureDialog(QWidget* parent, FigureSource source)
        : QDialog(parent), source_(std::move(source)), own_(source_.choices["charts"][source_.key].toObject()),
          plain_(PrintedFigure(source_.panels, {}).figures().front()) {
        setObjectName("figureDialog");
        QBoxLayout* column = beginDialog(*this, tr("Save figure"), 940);
        auto* controls = new QWidget;
        fields_ = new QFormLayout(controls);
        fields_->setContentsMargins(0, 0, 4, 0);
        addPaperFields();
        title_ = addLine("title", tr("Title"), own_["title"].toString(usualTitle()));
        x_ = addAxisFields("x", tr("X axis"), plain_.x.axis);
        y_ = addAxisFields("y", tr("Y axis"), plain_.y.axis);
        addLegendFields();
        QScrollArea* scroll = makeScrollArea(controls);
        scroll->setFixedWidth(fontMetrics().height() * 22);
        auto* left = new QVBoxLayout;
        left->addWidget(preview_, 1);
        left->addWidget(remark_);
        auto* body = new QHBoxLayout;
        body->setSpacing(18);
        body->addLayout(left, 1);
        body->addWidget(scroll);
        column->addLayout(body, 1);
        column->addSpacing(6);
        column->addLayout(makeFileRow());
        confirm_ = endDialog(*this, tr("Save"));
        resize(1040, 600);
        refresh();
    }

    void accept() override {
        const QStringList files = withData_->isChecked() ? QStringList{file(), dataFile()} : QStringList{file()};
        askToReplace(this, files, [this, files] {
            try {
                for (const QString& each : files) {
                    checkOutput(each.toStdString());
                }
                figure_->save(file());
                if (files.size() > 1) {
                    figure_->saveData(dataFile());
                }
                figureFolder() = QFileInfo(file()).path();
                source_.remember(choices());
                QDialog::accept();
            } catch (const std::exception& error) {
                showProblem(this, tr("The figure was not saved."), shown(explain(error)));
            }
        });
    }

private:
    struct AxisFields {
        QLineEdit* title = nullptr;
        QLineEdit* low = nullptr;
        QLineEdit* high = nullptr;
        /// What one of the typed units is on the axis.
        double factor = 1;
    };

    QLineEdit* makeLine(const QString& name, const QString& label, const QString& text) {
        auto* line = new QLineEdit(text);
        line->setObjectName("figure." + name);
        line->setAccessibleName(label);
        line->setTextMargins(3, 0, 3, 0);
        line->setCursorPosition(0);
        connect(line, &QLineEdit::textEdited, this, &FigureDialog::refresh);
        return line;
    }

    QLineEdit* addLine(const QString& name, const QString& label, const QString& text) {
        QLineEdit* line = makeLine(name, label, text);
        fields_->addRow(label, line);
        return line;
    }

    void addPaperFields() {
        size_->setObjectName("figure.size");
        size_->addItems({tr("One column"), tr("Two columns"), tr("A slide")});
        size_->setCurrentIndex(
            std::clamp(source_.choices["size"].toInt(source_.panels.plots.size() > 1 ? 1 : 0), 0, 2));
        fontSize_->setObjectName("figure.font");
        fontSize_->setRange(5, 28);
        fontSize_->setButtonSymbols(QAbstractSpinBox::NoButtons);
        fontSize_->setSuffix(" pt");
        fontSize_->setValue(source_.choices["font"].toInt(qRound(usualFontSize(paperSize()))));
        fontSize_->setFixedHeight(size_->sizeHint().height());
        grey_->setObjectName("figure.grey");
        grey_->setChecked(source_.choices["grey"].toBool(true));
        fields_->addRow(tr("Size"), size_);
        fields_->addRow(tr("Font size"), fontSize_);
        fields_->addRow(grey_);
        connect(size_, &QComboBox::currentIndexChanged, this, [this] {
            fontSize_->setValue(qRound(usualFontSize(paperSize())));
            refresh();
        });
        connect(fontSize_, &QSpinBox::valueChanged, this, &FigureDialog::refresh);
        connect(grey_, &QCheckBox::toggled, this, &FigureDialog::refresh);
    }

    AxisFields addAxisFields(const QString& name, const QString& label, const Axis& axis) {
        AxisFields fields{addLine(name + "Title", label, own_[name + "Title"].toString(axis.title)),
                          makeLine(name + "Low", tr("From"), own_[name + "Low"].toString()),
                          makeLine(name + "High", tr("To"), own_[name + "High"].toString())};
        auto* row = new QHBoxLayout;
        for (QLineEdit* end : {fields.low, fields.high}) {
            end->setPlaceholderText(end->accessibleName());
            end->setEnabled(axis.names.isEmpty());
            row->addWidget(end);
        }
        if (axis.unit == Unit::Percent || axis.unit == Unit::ByteCount) {
            fields.factor = axis.unit == Unit::Percent ? 0.01 : 1e6;
            row->addWidget(makeLabel(axis.unit == Unit::Percent ? "%" : "MB", Tone::Muted));
        }
        fields_->addRow(QString(), row);
        return fields;
    }

    void addLegendFields() {
        Legend entries = source_.panels.legend();
        if (source_.withShortLegend) {
            std::ranges::move(source_.withShortLegend->legend(), std::back_inserter(entries));
        }
        shortLegend_->setObjectName("figure.shortLegend");
        shortLegend_->setChecked(source_.choices["shortLegend"].toBool());
        connect(shortLegend_, &QCheckBox::toggled, this, &FigureDialog::refresh);
        QLabel* heading = makeLabel(tr("Legend"), Tone::Heading);
        fields_->addRow(heading);
        fields_->setRowVisible(heading, !entries.empty());
        fields_->addRow(shortLegend_);
        fields_->setRowVisible(shortLegend_, source_.withShortLegend.has_value());
        for (const LegendEntry& entry : entries) {
            if (!legend_.contains(entry.name)) {
                QLineEdit* line = makeLine("legend" + QString::number(legend_.size()), entry.name,
                                           source_.choices["legend"][entry.name].toString(entry.name));
                line->setPlaceholderText(entry.name);
                fields_->addRow(legend_[entry.name] = line);
            }
        }
    }

    QBoxLayout* makeFileRow() {
        static const QRegularExpression odd(R"([^\w]+)", QRegularExpression::UseUnicodePropertiesOption);
        const QString stem = source_.panels.title.toLower().split(odd, Qt::SkipEmptyParts).join('-').left(60);
        format_->setObjectName("figure.format");
        format_->setAccessibleName(tr("Format"));
        format_->addItems({"PDF", "SVG", "PNG"});
        format_->setCurrentText(source_.choices["format"].toString());
        file_ = makeLine("file", tr("Save to"),
                         QDir(figureFolder()).filePath((stem.isEmpty() ? "figure" : stem) + ending()));
        withData_->setObjectName("figure.data");
        withData_->setChecked(source_.choices["data"].toBool());
        auto* browse = new QPushButton(tr("Browse…"));
        browse->setAutoDefault(false);
        connect(browse, &QPushButton::clicked, this, [this] {
            const QString chosen = QFileDialog::getSaveFileName(this, windowTitle(), file(), "*" + ending(), nullptr,
                                                                QFileDialog::DontConfirmOverwrite);
            file_->setText(chosen.isEmpty() ? file_->text() : chosen);
        });
        connect(file_, &QLineEdit::textChanged, this, [this](const QString& text) {
            const QSignalBlocker quiet(format_);
            format_->setCurrentText(QFileInfo(text).suffix().toUpper());
        });
        connect(format_, &QComboBox::currentIndexChanged, this, [this] { file_->setText(file()); });
        auto* row = new QHBoxLayout;
        row->addWidget(makeLabel(tr("Save to")));
        row->addWidget(file_, 1);
        row->addWidget(browse);
        row->addWidget(format_);
        row->addSpacing(8);
        row->addWidget(withData_);
        return row;
    }

    /// Panels have titles of their own, and their axis says the rest.
    [[nodiscard]] QString usualTitle() const {
        const Panels& panels = source_.panels;
        return panels.plots.size() > 1 && panels.title == plain_.y.axis.title ? QString() : panels.title;
    }

    [[nodiscard]] PaperSize paperSize() const { return static_cast<PaperSize>(size_->currentIndex()); }
    [[nodiscard]] QString ending() const { return "." + format_->currentText().toLower(); }
    [[nodiscard]] QString file() const { return withoutEnding() + ending(); }
    [[nodiscard]] QString dataFile() const { return withoutEnding() + ".csv"; }

    [[nodiscard]] QString withoutEnding() const {
        static const QRegularExpression known(R"(\.(pdf|svg|png)$)", QRegularExpression::CaseInsensitiveOption);
        return QString::fromStdString(
                   resolvePath(file_->text().trimmed().toStdString(), figureFolder().toStdString()).string())
            .remove(known);
    }

    static PrintOptions::AxisOptions optionsOf(const AxisFields& fields) {
        const auto numberIn = [&fields](const QLineEdit* end) {
            const std::string text = end->text().trimmed().replace(QLocale().decimalPoint(), ".").toStdString();
            const auto number = parseReal(text);
            if (!number && !text.empty()) {
                throw InputError(Text::tr("“%1” is not a number.").arg(end->text().toStdString()));
            }
            return number ? std::optional(*number * fields.factor) : std::nullopt;
        };
        return {fields.title->text(), numberIn(fields.low), numberIn(fields.high)};
    }

    void refresh() {
        try {
            PrintOptions options{paperSize(),       static_cast<double>(fontSize_->value()),
                                 title_->text(),    optionsOf(x_),
                                 optionsOf(y_),     {},
                                 grey_->isChecked()};
            const Panels& panels =
                source_.withShortLegend && shortLegend_->isChecked() ? *source_.withShortLegend : source_.panels;
            const Legend entries = panels.legend();
            for (const auto& [name, line] : legend_.asKeyValueRange()) {
                options.legend[name] = line->text().trimmed();
                fields_->setRowVisible(line, std::ranges::count(entries, name, &LegendEntry::name) > 0);
            }
            figure_ = std::make_shared<PrintedFigure>(panels, options);
            preview_->display(figure_);
            const QSizeF centimetres = figure_->size() * 2.54;
            remark_->setText(
                tr("%L1 × %L2 cm").arg(centimetres.width(), 0, 'f', 1).arg(centimetres.height(), 0, 'f', 1));
            remark_->setForegroundRole(QPalette::PlaceholderText);
            confirm_->setEnabled(!file_->text().trimmed().isEmpty());
        } catch (const InputError& error) {
            remark_->setText(shown(error.text()));
            remark_->setForegroundRole(QPalette::BrightText);
            confirm_->setEnabled(false);
        }
    }

    /// A text that is as the chart has it is left out, so that it follows the chart and the language.
    [[nodiscard]] QJsonObject choices() const {
        QJsonObject own;
        const auto keep = [&own](const QLineEdit* line, const QString& usual) {
            if (line->text() != usual) {
                own[line->objectName().section('.', 1)] = line->text();
            }
        };
        keep(title_, usualTitle());
        keep(x_.title, plain_.x.axis.title);
        keep(y_.title, plain_.y.axis.title);
        for (const QLineEdit* end : {x_.low, x_.high, y_.low, y_.high}) {
            keep(end, {});
        }
        QJsonObject charts = source_.choices["charts"].toObject();
        charts[source_.key] = own;
        QJsonObject legend = source_.choices["legend"].toObject();
        for (const auto& [name, line] : legend_.asKeyValueRange()) {
            legend.insert(name, line->text() == name ? QJsonValue(QJsonValue::Undefined) : line->text());
        }
        return {{"size", size_->currentIndex()},
                {"font", fontSize_->value()},
                {"grey", grey_->isChecked()},
                {"format", format_->currentText()},
                {"data", withData_->isChecked()},
                {"shortLegend", shortLegend_->isChecked()},
                {"legend", legend},
                {"charts", charts}};
    }

    const FigureSource source_;
    const QJsonObject own_;
    /// The first panel, as it is without any choice.
    const Figure plain_;
    std::shared_ptr<const PrintedFigure> figure_;

    PaperPreview* preview_ = new PaperPreview;
    QLabel* remark_ = makeParagraph();
    QFormLayout* fields_ = nullptr;
    QComboBox* size_ = new QComboBox;
    QSpinBox* fontSize_ = new QSpinBox;
    QCheckBox* grey_ = new QCheckBox(tr("Marks and dashes, for print in grey"));
    QLineEdit* title_ = nullptr;
    AxisFields x_;
    AxisFields y_;
    QCheckBox* shortLegend_ = new QCheckBox(tr("Name colours and dashes apart"));
    QMap<QString, QLineEdit*> legend_;
    QLineEdit* file_ = nullptr;
    QComboBox* format_ = new QComboBox;
    QCheckBox* withData_ = new QCheckBox(tr("With its data as CSV"));
    QPushButton* confirm_ = nullptr;
};

} // namespace

void askToSaveFigure(QWidget* parent, FigureSource source) {
    if (!source.remember) {
        source.choices = parent->window()->property("figures").toJsonObject();
        // Another run's chart has the same title, but other values.
        source.choices.remove("charts");
        source.remember = [window = parent->window()](const QJsonObject& choices) {
            window->setProperty("figures", choices);
        };
    }
    (new FigureDialog(parent->window(), std::move(source)))->open();
}

QString& figureFolder() {
    static QString folder = QDir::homePath();
    return folder;
}

} // namespace paceline
