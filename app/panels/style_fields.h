#pragma once

#include "core/session/document.h"

#include <QWidget>

class QLineEdit;
class QToolButton;

namespace chalkline {

/// The inspector's part for any selection: what to build from it, its style, and its caption.
class StyleFields : public QWidget {
    Q_OBJECT

public:
    explicit StyleFields(Document& document);

    void display(const std::vector<ObjectPtr>& selected);

private:
    QLineEdit* addField(const char* name, const QString& title, const QString& toolTip,
                        std::string Style::*part);

    Document& m_document;
    std::optional<ObjectId> m_id; ///< Of the only object.
    QToolButton* m_pin;
    QLineEdit* m_caption;
    QLineEdit* m_unit;
};

} // namespace chalkline
