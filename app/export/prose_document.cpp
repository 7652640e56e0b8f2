#include "app/export/prose_document.h"

#include "app/export/fonts.h"
#include "app/export/picture_painter.h"
#include "core/drawing/math_layout.h"

#include <QAbstractTextDocumentLayout>
#include <QPainter>
#include <QTextBlock>
#include <QTextCursor>
#include <QTextDocumentFragment>

namespace chalkline {

namespace {

/// Qt would load a picture from wherever its path points, so each gives way to its description.
void replacePictures(QTextDocument& document) {
    std::vector<std::pair<int, QString>> pictures;
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next())
        for (auto part = block.begin(); !part.atEnd(); ++part)
            if (const QTextFragment fragment = part.fragment();
                fragment.charFormat().isImageFormat())
                for (int i = 0; i < fragment.length(); ++i)
                    pictures.emplace_back(
                        fragment.position() + i,
                        fragment.charFormat().stringProperty(QTextFormat::ImageAltText));
    QTextCursor cursor(&document);
    for (auto picture = pictures.rbegin(); picture != pictures.rend(); ++picture) {
        cursor.setPosition(picture->first);
        cursor.deleteChar();
        cursor.insertText('[' + picture->second + ']', QTextCharFormat());
    }
}

/// Then it can stay text, which wraps, and which a screen reader reads.
bool isOnlyText(const Math& math) {
    const bool isFlat = math.form == Math::Form::Text || math.form == Math::Form::Row ||
                        math.form == Math::Form::Bracket;
    return isFlat && std::all_of(math.parts.begin(), math.parts.end(), isOnlyText);
}

/// With the level of a minus sign halfway up it, since that is how it is set in a line.
Picture pictureOfMath(const Math& math, const MathStyle& style) {
    Typeset set = typeset(math, style);
    const double half = std::ceil(std::max(set.above, set.below));
    Typeset centred;
    centred.place(std::move(set), {1, half});
    return {{centred.width + 1, 2 * half}, std::move(centred.elements)};
}

} // namespace

ProseDocument::ProseDocument(int fontSize, const Theme& theme, Medium medium, QObject* parent)
    : QTextDocument(parent), m_theme(theme), m_pictures(new InlinePictures(medium, this)) {
    setUndoRedoEnabled(false);
    setLayoutEnabled(false); // Or it would be laid out again for each span that is added.
    setDocumentMargin(0);
    setDefaultFont(bundledFont(fontSize));
    documentLayout()->registerHandler(InlinePictures::objectType, m_pictures);
}

QTextCursor ProseDocument::newBlock() {
    QTextCursor cursor(this);
    cursor.movePosition(QTextCursor::End);
    QTextBlockFormat spaced;
    spaced.setTopMargin(defaultFont().pixelSize() * 0.7);
    if (!isEmpty())
        cursor.insertBlock(spaced, {});
    return cursor;
}

void ProseDocument::insertPicture(QTextCursor& cursor, Picture picture) {
    QTextCharFormat format;
    format.setObjectType(InlinePictures::objectType);
    format.setVerticalAlignment(QTextCharFormat::AlignMiddle);
    format.setProperty(InlinePictures::indexProperty, static_cast<int>(m_pictures->all.size()));
    m_pictures->all.push_back(std::move(picture));
    cursor.insertText(QString(QChar::ObjectReplacementCharacter), format);
}

void ProseDocument::append(Picture picture) {
    QTextCursor cursor = newBlock();
    insertPicture(cursor, std::move(picture));
}

void ProseDocument::append(const Prose& prose) {
    QTextDocument later;
    later.setDefaultFont(defaultFont());
    QTextDocument& read = isEmpty() ? *this : later; // A fragment's first block loses its format.
    read.setMarkdown(QString::fromStdString(prose.markdown), MarkdownNoHTML);
    replacePictures(read);
    int start = 0;
    if (&read == &later) {
        QTextCursor cursor = newBlock();
        start = cursor.position();
        cursor.insertFragment(QTextDocumentFragment(&later));
    }
    const MathStyle style{{static_cast<double>(defaultFont().pixelSize())},
                          Fractions::Stacked,
                          m_theme,
                          bundledMetrics()};
    for (std::size_t i = 0; i < prose.maths.size(); ++i) {
        QTextCursor cursor =
            find(QString(QChar(static_cast<char16_t>(Prose::firstPlaceholder + i))), start);
        if (cursor.isNull())
            continue;
        start = cursor.selectionStart();
        if (isOnlyText(prose.maths[i]))
            cursor.insertText(
                QString::fromStdString(plainText(prose.maths[i])).replace(", ", ",\u00A0"));
        else
            insertPicture(cursor, pictureOfMath(prose.maths[i], style));
    }
}

QSizeF InlinePictures::intrinsicSize(QTextDocument* /*document*/, int /*position*/,
                                     const QTextFormat& format) {
    const Vec2 size = all.at(static_cast<std::size_t>(format.intProperty(indexProperty))).size;
    return {size.x, size.y};
}

void InlinePictures::drawObject(QPainter* painter, const QRectF& place, QTextDocument* /*document*/,
                                int /*position*/, const QTextFormat& format) {
    painter->save();
    painter->translate(place.topLeft());
    paintPicture(*painter, all.at(static_cast<std::size_t>(format.intProperty(indexProperty))),
                 m_medium);
    painter->restore();
}

} // namespace chalkline
