#pragma once

#include "base/files.h"

#include <QStringList>

#include <vector>

class QTextDocument;

namespace paceline {

struct ManualPage {
    QString file;
    QString title;
    /// The heading that it stands under in the contents.
    QString group;
};

/// A heading and the text up to the next one.
struct ManualSection {
    /// As in “data.md#limits”.
    QString target;
    QString heading;
    QString pageTitle;
    QString text;
};

/// The Markdown pages of a folder, whose README.md is their table of contents.
class Manual {
public:
    explicit Manual(const Path& folder);

    [[nodiscard]] const std::vector<ManualPage>& pages() const { return pages_; }
    [[nodiscard]] QString pathOf(const QString& file) const { return folder_ + '/' + file; }
    /// Fills `document` with a page, whose headings get the anchors that GitHub gives them. False if there is none.
    bool read(const QString& file, QTextDocument& document) const;
    /// The sections that have all the words, in any case. The best come first.
    std::vector<ManualSection> search(const QStringList& words);

private:
    void readSections(const ManualPage& page);

    QString folder_;
    std::vector<ManualPage> pages_;
    /// Read at the first search.
    std::vector<ManualSection> sections_;
};

} // namespace paceline
