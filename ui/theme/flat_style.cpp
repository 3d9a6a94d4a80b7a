#include "ui/theme/flat_style.h"

#include "ui/theme/table_copy.h"
#include "ui/theme/theme.h"

#include <QPainter>
#include <QStyleOption>
#include <QWidget>

namespace paceline {
namespace {

constexpr double controlRadius = 5;

bool isMarked(const QWidget* widget, const char* property) {
    return widget != nullptr && widget->property(property).toBool();
}

bool isTextBox(const QWidget* widget) {
    return widget != nullptr && widget->inherits("QPlainTextEdit");
}

bool hasKeyboardFocus(const QStyleOption& option) {
    return option.state.testFlags(QStyle::State_HasFocus | QStyle::State_KeyboardFocusChange);
}

/// The veil over a control that is pressed or under the pointer.
QColor touchVeil(const QStyleOption& option) {
    if (option.state.testFlag(QStyle::State_Sunken)) {
        return withAlpha(colours().text, 0.14);
    }
    return withAlpha(colours().text,
                     option.state.testFlags(QStyle::State_MouseOver | QStyle::State_Enabled) ? 0.07 : 0);
}

void drawButtonPanel(QPainter& painter, const QStyleOption& option, const QWidget* widget) {
    const Colours& c = colours();
    const bool filled = isMarked(widget, "primary") && option.state.testFlag(QStyle::State_Enabled);
    QColor outline = filled ? c.accent : c.border;
    if (hasKeyboardFocus(option)) {
        outline = filled ? c.text : c.accent;
    }
    drawBox(painter, option.rect, filled ? c.accent : c.card, outline, controlRadius);
    drawBox(painter, option.rect, touchVeil(option), Qt::transparent, controlRadius);
}

void drawToolPanel(QPainter& painter, const QStyleOption& option) {
    const QColor fill = option.state.testFlag(QStyle::State_On) ? withAlpha(colours().accent, 0.2) : touchVeil(option);
    drawBox(painter, option.rect, fill, Qt::transparent, controlRadius);
}

void drawFieldPanel(QPainter& painter, const QStyleOption& option, const QWidget* widget) {
    const Colours& c = colours();
    const QColor outline = option.state.testFlag(QStyle::State_HasFocus) ? c.accent : c.border;
    drawBox(painter, option.rect, option.palette.base().color(), isMarked(widget, "invalid") ? c.danger : outline,
            controlRadius);
}

void drawChoiceMark(QPainter& painter, const QStyleOption& option, bool round) {
    const Colours& c = colours();
    const bool on = option.state.testFlag(QStyle::State_On);
    const QRectF box = option.rect;
    const QColor outline = hasKeyboardFocus(option) ? c.text : c.muted;
    drawBox(painter, box, on ? c.accent : c.card, on && !hasKeyboardFocus(option) ? c.accent : outline,
            round ? box.width() / 2 : 3);
    if (on && round) {
        drawBox(painter, box.adjusted(4, 4, -4, -4), c.onAccent, Qt::transparent, box.width() / 2);
    } else if (on) {
        painter.save();
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(c.onAccent, 1.8, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter.drawPolyline(QPolygonF({{-3, 0}, {-1, 2.5}, {3.2, -2.5}}).translated(box.center()));
        painter.restore();
    }
}

void drawTabUnderline(QPainter& painter, const QStyleOption& option) {
    const bool selected = option.state.testFlag(QStyle::State_Selected);
    if (selected || option.state.testFlag(QStyle::State_MouseOver)) {
        painter.fillRect(QRect(option.rect.left(), option.rect.bottom() - 1, option.rect.width(), 2),
                         selected ? colours().accent : colours().border);
    }
}

/// Fusion crowds both against the left edge.
void drawIconAndText(QPainter& painter, const QStyleOptionToolButton& button) {
    constexpr int gap = 5;
    const bool enabled = button.state.testFlag(QStyle::State_Enabled);
    const int width =
        button.iconSize.width() + gap + button.fontMetrics.size(Qt::TextHideMnemonic, button.text).width();
    QRect rest = QStyle::alignedRect(Qt::LeftToRight, Qt::AlignCenter, {width, button.rect.height()}, button.rect);
    button.icon.paint(&painter,
                      QStyle::alignedRect(Qt::LeftToRight, Qt::AlignVCenter, button.iconSize, rest).translated(0, 1),
                      Qt::AlignCenter, enabled ? QIcon::Normal : QIcon::Disabled);
    rest.setLeft(rest.left() + button.iconSize.width() + gap);
    painter.setPen(button.palette.buttonText().color());
    painter.setFont(button.font);
    painter.drawText(rest, Qt::AlignVCenter | Qt::TextHideMnemonic | Qt::TextDontClip, button.text);
}

/// A tint, as in the lists, on which icons and check marks keep their colours.
void drawMenuHighlight(QPainter& painter, const QRect& rect) {
    drawBox(painter, rect, withAlpha(colours().accent, 0.2), Qt::transparent, 4);
}

void drawMenuBarItem(QPainter& painter, const QStyleOptionMenuItem& item) {
    painter.fillRect(item.rect, colours().window);
    if (item.state.testFlag(QStyle::State_Selected)) {
        drawMenuHighlight(painter, item.rect);
    }
    painter.setPen(item.palette.windowText().color());
    painter.drawText(item.rect, Qt::AlignCenter | Qt::TextHideMnemonic | Qt::TextDontClip, item.text);
}

void drawProgress(QPainter& painter, const QStyleOptionProgressBar& bar) {
    QRectF done = bar.rect;
    done.setWidth(done.width() * std::max(bar.progress, 0) / std::max(bar.maximum, 1));
    drawBox(painter, bar.rect, colours().border, Qt::transparent, 2);
    drawBox(painter, done, colours().accent, Qt::transparent, 2);
}

} // namespace

void drawBox(QPainter& painter, const QRectF& rect, const QColor& fill, const QColor& outline, double radius) {
    const double inset = outline.alpha() == 0 ? 0 : 0.5;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(outline.alpha() == 0 ? QPen(Qt::NoPen) : QPen(outline));
    painter.setBrush(fill);
    painter.drawRoundedRect(rect.adjusted(inset, inset, -inset, -inset), radius, radius);
    painter.restore();
}

void FlatStyle::polish(QWidget* widget) {
    QProxyStyle::polish(widget);
    if (widget->inherits("QTableView") || widget->inherits("QTreeView")) {
        offerCopy(*static_cast<QAbstractItemView*>(widget));
    }
}

void FlatStyle::drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                              const QWidget* widget) const {
    const auto* frame = qstyleoption_cast<const QStyleOptionFrame*>(option);
    const bool showsFocusItself = widget != nullptr && widget->inherits("QPushButton");
    if (element == PE_PanelButtonCommand) {
        drawButtonPanel(*painter, *option, widget);
    } else if (element == PE_PanelButtonTool) {
        drawToolPanel(*painter, *option);
    } else if ((element == PE_PanelLineEdit && frame != nullptr && frame->lineWidth > 0) ||
               (element == PE_Frame && isTextBox(widget))) {
        drawFieldPanel(*painter, *option, widget);
    } else if (element == PE_IndicatorCheckBox || element == PE_IndicatorRadioButton) {
        drawChoiceMark(*painter, *option, element == PE_IndicatorRadioButton);
    } else if (element == PE_PanelMenu || element == PE_FrameMenu) {
        drawBox(*painter, option->rect, element == PE_PanelMenu ? colours().card : Qt::transparent, colours().border,
                0);
    } else if (element == PE_IndicatorToolBarSeparator) {
        painter->fillRect(QRect(option->rect.center().x(), option->rect.center().y() - 9, 1, 18), colours().border);
    } else if (element != PE_FrameTabBarBase && (element != PE_FrameFocusRect || !showsFocusItself)) {
        QProxyStyle::drawPrimitive(element, option, painter, widget);
    }
}

void FlatStyle::drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                            const QWidget* widget) const {
    if (element == CE_TabBarTabShape) {
        drawTabUnderline(*painter, *option);
    } else if (element == CE_ToolBar) {
        painter->fillRect(option->rect, colours().window);
        painter->fillRect(option->rect.adjusted(0, option->rect.height() - 1, 0, 0), colours().border);
    } else if (element == CE_HeaderSection || element == CE_HeaderEmptyArea) {
        painter->fillRect(option->rect, colours().card);
        painter->fillRect(option->rect.adjusted(0, option->rect.height() - 1, 0, 0), colours().border);
    } else if (const auto* item = qstyleoption_cast<const QStyleOptionMenuItem*>(option);
               item != nullptr && element == CE_MenuItem && item->state.testFlags(State_Selected | State_Enabled)) {
        drawMenuHighlight(*painter, item->rect.adjusted(2, 0, -2, 0));
        QStyleOptionMenuItem plain = *item;
        plain.state &= ~State_Selected;
        QProxyStyle::drawControl(element, &plain, painter, widget);
    } else if (element == CE_Splitter) {
        painter->fillRect(option->rect, colours().border);
    } else if (element == CE_ProgressBar) {
        drawProgress(*painter, *qstyleoption_cast<const QStyleOptionProgressBar*>(option));
    } else if (element == CE_PushButtonLabel && isMarked(widget, "primary")) {
        QStyleOptionButton button = *qstyleoption_cast<const QStyleOptionButton*>(option);
        button.palette.setColor(QPalette::Active, QPalette::ButtonText, colours().onAccent);
        button.palette.setColor(QPalette::Inactive, QPalette::ButtonText, colours().onAccent);
        QProxyStyle::drawControl(element, &button, painter, widget);
    } else if (const auto* tool = qstyleoption_cast<const QStyleOptionToolButton*>(option);
               tool != nullptr && element == CE_ToolButtonLabel &&
               tool->toolButtonStyle == Qt::ToolButtonTextBesideIcon) {
        drawIconAndText(*painter, *tool);
    } else if (element == CE_MenuBarItem) {
        drawMenuBarItem(*painter, *qstyleoption_cast<const QStyleOptionMenuItem*>(option));
    } else if (element == CE_ComboBoxLabel) {
        // Fusion cuts a long choice off in the middle of a letter.
        QStyleOptionComboBox box = *qstyleoption_cast<const QStyleOptionComboBox*>(option);
        const int room = subControlRect(CC_ComboBox, &box, SC_ComboBoxEditField, widget).width() - 2;
        box.currentText = box.fontMetrics.elidedText(box.currentText, Qt::ElideRight, room);
        QProxyStyle::drawControl(element, &box, painter, widget);
    } else if (element != CE_MenuBarEmptyArea) {
        QProxyStyle::drawControl(element, option, painter, widget);
    }
}

void FlatStyle::drawComplexControl(ComplexControl control, const QStyleOptionComplex* option, QPainter* painter,
                                   const QWidget* widget) const {
    if (const auto* spin = qstyleoption_cast<const QStyleOptionSpinBox*>(option);
        spin != nullptr && spin->buttonSymbols == QAbstractSpinBox::NoButtons) {
        drawFieldPanel(*painter, *option, widget);
        return;
    }
    if (control != CC_ScrollBar) {
        QProxyStyle::drawComplexControl(control, option, painter, widget);
        return;
    }
    const bool isOnCard = widget != nullptr && widget->property("onCard").toBool();
    painter->fillRect(option->rect, isOnCard ? option->palette.base() : option->palette.window());
    const QRect handle = subControlRect(control, option, SC_ScrollBarSlider, widget).adjusted(4, 4, -4, -4);
    const double strength = option->state.testFlag(State_MouseOver) ? 0.8 : 0.4;
    drawBox(*painter, handle, withAlpha(colours().muted, strength), Qt::transparent, 3);
}

QSize FlatStyle::sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& size,
                                  const QWidget* widget) const {
    const QSize fusion = QProxyStyle::sizeFromContents(type, option, size, widget);
    switch (type) {
    case CT_PushButton: return {std::max(fusion.width(), size.width() + 28), option->fontMetrics.height() + 12};
    case CT_LineEdit:
    case CT_ComboBox: return {fusion.width(), option->fontMetrics.height() + 12};
    case CT_TabBarTab: return {fusion.width() + 4, option->fontMetrics.height() + 14};
    case CT_ToolButton: return fusion + QSize(4, 4);
    default: return fusion;
    }
}

int FlatStyle::pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const {
    // Room for the rounded corners, which the text's own background would cover.
    return metric == PM_DefaultFrameWidth && isTextBox(widget) ? 3 : QProxyStyle::pixelMetric(metric, option, widget);
}

int FlatStyle::styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                         QStyleHintReturn* data) const {
    switch (hint) {
    case SH_DialogButtonBox_ButtonsHaveIcons:
    case SH_EtchDisabledText:
    case SH_UnderlineShortcut:
    // Scrolling through a form must not change the values that pass under the pointer.
    case SH_ComboBox_AllowWheelScrolling: return 0;
    default: return QProxyStyle::styleHint(hint, option, widget, data);
    }
}

} // namespace paceline
