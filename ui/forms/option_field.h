#pragma once

#include "experiment/option.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QLabel;
class QLineEdit;
class QToolButton;

namespace paceline {

class SpaceEditor;

/// One row of the form: an option's name, an editor for its type, and its help or what is wrong with it.
/// The editor's object name is the option's key.
class OptionField final : public QWidget {
    Q_OBJECT

public:
    explicit OptionField(const Option& option);

    [[nodiscard]] const Option& option() const { return option_; }
    /// Leaves alone a text that is being typed.
    void showValue(const Value& value, bool given);
    /// For an editor whose choices depend on the other options.
    void offerChoicesOf(const Experiment& experiment);
    /// An empty text clears the mark.
    void setProblem(const QString& problem);
    /// Shown instead of the help, unless there is a problem.
    void setNote(const QString& note);
    /// Says whose value the field is. It comes before a note.
    void setOverride(const QString& text);

    /// Shows `editor` in its place until it is called with null.
    void showVariation(QWidget* editor);
    void offerToVary(bool isOffered);

    /// Lets showValue() replace what was typed.
    void forgetTyping() { typed_ = false; }

Q_SIGNALS:
    /// An empty text asks for the default.
    void edited(const QString& text);
    /// The editor holds something that it cannot put as a text.
    void refused(const QString& problem);
    void varyRequested();

private:
    QWidget* makeEditor();
    QWidget* makeSpaceEditor();
    void layOutInLine(QLabel* label);
    void layOutAsBlock(QLabel* label);
    QToolButton* makeBrowseButton();
    void browse(bool forFolder);
    void choose(const QString& text);
    void updateRemark();

    const Option& option_;
    QCheckBox* flag_ = nullptr;
    QComboBox* choice_ = nullptr;
    QLineEdit* line_ = nullptr;
    SpaceEditor* space_ = nullptr;
    QWidget* editor_ = nullptr;
    /// All of it but a variation's editor.
    QWidget* usual_ = new QWidget;
    QToolButton* reset_;
    QToolButton* vary_;
    QLabel* remark_;
    QString problem_;
    QString note_;
    QString override_;
    bool typed_ = false;
};

} // namespace paceline
