#pragma once

#include <QAbstractItemView>

namespace paceline {

/// The cells as lines with tabs, which a spreadsheet pastes. Several columns come under their headings.
QString cellsAsText(const QModelIndexList& cells);

/// Has the Copy key put the view's selection on the clipboard. The style does it for every table.
void offerCopy(QAbstractItemView& view);

} // namespace paceline
