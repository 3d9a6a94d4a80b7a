#pragma once

#include <QLabel>
#include <QMessageBox>
#include <QPushButton>
#include <QScrollArea>
#include <QToolButton>

// The small parts that pages are made of. None of them reads its text as HTML.
namespace paceline {

enum class Tone { Normal, Muted, Danger, Heading, Title };

QFont scaledFont(QFont font, double factor, QFont::Weight weight = QFont::Normal);
QFont fixedFont();

QLabel* makeLabel(const QString& text = {}, Tone tone = Tone::Normal);
/// A label that wraps.
QLabel* makeParagraph(const QString& text = {}, Tone tone = Tone::Normal);
QPushButton* makePrimaryButton(const QString& text);
QToolButton* makeIconButton(const QString& icon, const QString& name);
/// Adds a row to a list.
QToolButton* makeAddButton(const QString& text);
QScrollArea* makeScrollArea(QWidget* content);

/// Deletes itself when closed. Show it with open().
QMessageBox* makeMessageBox(QWidget* parent, const QString& headline, const QString& details);
void showProblem(QWidget* parent, const QString& headline, const QString& details);

/// One line that ends in an ellipsis where it has no room.
class ElidedLabel final : public QLabel {
public:
    explicit ElidedLabel(Tone tone = Tone::Normal);

    [[nodiscard]] QSize minimumSizeHint() const override { return {0, QLabel::minimumSizeHint().height()}; }

protected:
    void paintEvent(QPaintEvent* event) override;
};

/// A rounded surface for a group of widgets.
class Card : public QWidget {
public:
    enum class Tint { Plain, Accent, Danger };

    explicit Card(Tint tint = Tint::Plain) : tint_(tint) {}

    static constexpr double radius = 8;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Tint tint_;
};

} // namespace paceline
