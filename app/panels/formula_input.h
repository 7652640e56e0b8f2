#pragma once

#include "core/formula/tokens.h"
#include "core/session/document.h"

#include <QWidget>

class QLabel;

namespace chalkline {

class FormulaEdit;

/// The input line. What is typed is previewed on the canvas, and Enter makes it one undo step.
class FormulaInput : public QWidget {
    Q_OBJECT

public:
    explicit FormulaInput(Document& document);

    /// Takes the keyboard, with this text to go on from.
    void begin(const QString& text = {});

private:
    enum class Tone { Result, Advice, Problem };

    QStringList usableNames() const;
    /// What is typed, with its angles in the window's unit.
    std::string lineToSave() const;
    void preview();
    void submit();
    void endPreview();
    void say(const QString& text, Tone tone);
    void explain(const Fault& fault, Tone tone);

    Document& m_document;
    FormulaEdit* m_line;
    QLabel* m_message;
    bool m_isPreviewing = false;
};

} // namespace chalkline
