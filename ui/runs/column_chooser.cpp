#include "ui/runs/column_chooser.h"

#include "ui/theme/format.h"
#include "ui/views/field_text.h"

#include <QBoxLayout>
#include <QLineEdit>
#include <QListWidget>

namespace paceline {

void showColumnChooser(QWidget& button, const std::vector<std::string>& offered, const std::vector<std::string>& ticked,
                       const std::function<void(const std::vector<std::string>&)>& changed) {
    auto* popup = new QFrame(&button, Qt::Popup);
    popup->setAttribute(Qt::WA_DeleteOnClose);
    popup->setFrameShape(QFrame::StyledPanel);
    auto* search = new QLineEdit;
    search->setPlaceholderText(shown(Text::tr("Find a result or setting")));
    search->setAccessibleName(search->placeholderText());
    auto* list = new QListWidget;
    list->setObjectName("columnChoices");
    list->setAccessibleName(shown(Text::tr("Columns")));
    std::vector<std::string> names = ticked;
    std::ranges::copy_if(offered, std::back_inserter(names),
                         [&](const std::string& name) { return std::ranges::count(names, name) == 0; });
    for (qsizetype row = 0; const QString& title : fieldTitles(names)) {
        const std::string& name = names[row++];
        auto* item = new QListWidgetItem(title, list);
        item->setCheckState(std::ranges::count(ticked, name) > 0 ? Qt::Checked : Qt::Unchecked);
        item->setData(Qt::UserRole, title + " " + QString::fromStdString(name));
        item->setToolTip(plainToolTip(QString::fromStdString(name)));
    }
    QObject::connect(search, &QLineEdit::textChanged, list, [list](const QString& text) {
        for (int row = 0; row < list->count(); ++row) {
            list->setRowHidden(
                row, !list->item(row)->data(Qt::UserRole).toString().contains(text.trimmed(), Qt::CaseInsensitive));
        }
    });
    QObject::connect(list, &QListWidget::itemChanged, list, [list, names, changed] {
        std::vector<std::string> chosen;
        for (int row = 0; row < list->count(); ++row) {
            if (list->item(row)->checkState() == Qt::Checked) {
                chosen.push_back(names[row]);
            }
        }
        changed(chosen);
    });
    auto* column = new QVBoxLayout(popup);
    column->setContentsMargins(8, 8, 8, 8);
    column->addWidget(search);
    column->addWidget(list);
    popup->resize(300, 420);
    popup->move(button.mapToGlobal(button.rect().bottomRight()) + QPoint(-popup->width(), 4));
    popup->show();
    search->setFocus();
}

} // namespace paceline
