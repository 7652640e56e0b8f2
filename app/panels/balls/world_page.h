#pragma once

#include <QWidget>

class QCheckBox;

namespace chalkline {

class Document;
class NumberFields;
class TextLine;

/// The scene's gravity, drag, top speed and wrap-around.
class WorldPage : public QWidget {
    Q_OBJECT

public:
    explicit WorldPage(Document& document);

    void refresh();

private:
    void setGravity(bool isOn);
    void setWrapping(bool isOn);
    void showAdvice();

    Document& m_document;
    QCheckBox* m_gravity;
    QCheckBox* m_wraps;
    NumberFields* m_fields;
    TextLine* m_message;
};

} // namespace chalkline
