#pragma once

#include "core/classroom/prose.h"
#include "core/drawing/layout.h"

#include <QTextDocument>
#include <QTextObjectInterface>

class QTextCursor;

namespace chalkline {

/// Flowing text with mathematics and pictures in it, for a panel or for paper. HTML stays text, and
/// no picture or link is ever loaded.
class ProseDocument : public QTextDocument {
    Q_OBJECT

public:
    ProseDocument(int fontSize, const Theme& theme, Medium medium, QObject* parent = nullptr);

    /// Each of these starts a new block at the end.
    void append(const Prose& prose);
    void append(Picture picture);

private:
    QTextCursor newBlock();
    void insertPicture(QTextCursor& cursor, Picture picture);

    const Theme& m_theme;
    class InlinePictures* m_pictures;
};

/// Measures and paints the pictures in a document.
class InlinePictures : public QObject, public QTextObjectInterface {
    Q_OBJECT
    Q_INTERFACES(QTextObjectInterface)

public:
    static constexpr int objectType = QTextFormat::UserObject;
    static constexpr int indexProperty = QTextFormat::UserProperty;

    InlinePictures(Medium medium, QObject* parent) : QObject(parent), m_medium(medium) {}

    QSizeF intrinsicSize(QTextDocument* document, int position, const QTextFormat& format) override;
    void drawObject(QPainter* painter, const QRectF& place, QTextDocument* document, int position,
                    const QTextFormat& format) override;

    std::vector<Picture> all;

private:
    Medium m_medium;
};

} // namespace chalkline
