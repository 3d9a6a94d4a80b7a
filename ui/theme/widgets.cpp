#include "ui/theme/widgets.h"

#include "ui/theme/flat_style.h"
#include "ui/theme/icons.h"

#include <QApplication>
#include <QFontDatabase>
#include <QPainter>

namespace paceline {
namespace {

void setTone(QLabel& label, Tone tone) {
    label.setTextFormat(Qt::PlainText);
    switch (tone) {
    case Tone::Normal: break;
    case Tone::Muted: label.setForegroundRole(QPalette::PlaceholderText); break;
    case Tone::Danger: label.setForegroundRole(QPalette::BrightText); break;
    case Tone::Heading: label.setFont(scaledFont(label.font(), 1.12, QFont::DemiBold)); break;
    case Tone::Title: label.setFont(scaledFont(label.font(), 1.5, QFont::DemiBold)); break;
    }
}

} // namespace

QFont scaledFont(QFont font, double factor, QFont::Weight weight) {
    font.setPointSizeF(QFontInfo(font).pointSizeF() * factor);
    font.setWeight(weight);
    return font;
}

QFont fixedFont() {
    QFont font = QFontDatabase::systemFont(QFontDatabase::FixedFont);
    font.setPointSizeF(QFontInfo(QApplication::font()).pointSizeF() * 0.92);
    return font;
}

QLabel* makeLabel(const QString& text, Tone tone) {
    auto* label = new QLabel;
    setTone(*label, tone);
    label->setText(text);
    return label;
}

QLabel* makeParagraph(const QString& text, Tone tone) {
    QLabel* label = makeLabel(text, tone);
    label->setWordWrap(true);
    // Or one long path would widen the whole window.
    label->setMinimumWidth(80);
    return label;
}

QPushButton* makePrimaryButton(const QString& text) {
    auto* button = new QPushButton(text);
    button->setProperty("primary", true);
    button->setFont(scaledFont(button->font(), 1, QFont::DemiBold));
    return button;
}

QToolButton* makeIconButton(const QString& icon, const QString& name) {
    auto* button = new QToolButton;
    button->setIcon(themedIcon(icon, &Colours::muted));
    button->setAutoRaise(true);
    button->setToolTip(name);
    button->setAccessibleName(name);
    return button;
}

QToolButton* makeAddButton(const QString& text) {
    auto* button = new QToolButton;
    button->setText(text);
    button->setIcon(themedIcon("new", &Colours::muted));
    button->setIconSize({12, 12});
    button->setAutoRaise(true);
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    return button;
}

QScrollArea* makeScrollArea(QWidget* content) {
    auto* area = new QScrollArea;
    area->setFrameShape(QFrame::NoFrame);
    area->setWidgetResizable(true);
    area->setWidget(content);
    return area;
}

QMessageBox* makeMessageBox(QWidget* parent, const QString& headline, const QString& details) {
    auto* box = new QMessageBox(parent);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setWindowTitle("Paceline");
    box->setTextFormat(Qt::PlainText);
    box->setText(headline);
    box->setInformativeText(details);
    for (QLabel* label : box->findChildren<QLabel*>()) {
        setTone(*label, label->text() == headline ? Tone::Heading : Tone::Normal);
    }
    return box;
}

void showProblem(QWidget* parent, const QString& headline, const QString& details) {
    QMessageBox* box = makeMessageBox(parent, headline, details);
    box->setIconPixmap(themedIcon("failed", &Colours::danger).pixmap(36));
    box->open();
}

ElidedLabel::ElidedLabel(Tone tone) {
    setTone(*this, tone);
}

void ElidedLabel::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setPen(palette().color(foregroundRole()));
    const QRect room = contentsRect();
    painter.drawText(room, static_cast<int>(alignment()),
                     fontMetrics().elidedText(text(), Qt::ElideRight, room.width() + 1));
}

void Card::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    drawBox(painter, rect(), colours().card, colours().border, radius);
    if (tint_ != Tint::Plain) {
        const QColor tint = tint_ == Tint::Accent ? colours().accent : colours().danger;
        drawBox(painter, rect(), withAlpha(tint, 0.07), withAlpha(tint, 0.5), radius);
    }
}

} // namespace paceline
