#include "app/export/lesson_pdf.h"

#include "app/export/fonts.h"
#include "app/export/picture_painter.h"
#include "app/export/prose_document.h"
#include "core/classroom/givens.h"
#include "core/classroom/marks.h"
#include "core/numbers/sentence.h"
#include "core/pages/lesson_pictures.h"
#include "core/text/words.h"

#include <QAbstractTextDocumentLayout>
#include <QBuffer>
#include <QPainter>
#include <QPdfWriter>

namespace chalkline {

namespace {

constexpr int paperFontSize = 15;

class LessonSheets {
public:
    LessonSheets(const Lesson& lesson, QPdfWriter& pdf)
        : m_lesson(lesson), m_pdf(pdf), m_painter(&pdf) {}

    void addPage(std::size_t index) {
        const LessonPage& page = m_lesson.pages[index];
        const Notation notation = exhibitOf(page, page.scene).notation;
        ProseDocument text(paperFontSize, lightTheme(), Medium::Vectors);
        if (index == 0)
            text.append(Prose().addPlain(sentence("{0} {1}", tr("Name"), std::string(40, '_'))));
        text.append(Prose()
                        .add("## ")
                        .addPlain(pageHeading(m_lesson, index))
                        .add("\n\n")
                        .add(page.text, &page.scene, notation));
        if (page.practice) {
            for (std::size_t number = 0; const Exercise& exercise : exercisesFor(page, index, {})) {
                text.append(Prose()
                                .add("**" + std::to_string(++number) + ".** ")
                                .addPlain(exercise.prompt));
                text.append(questionPicture(exercise, {width(), 235}, bundledMetrics()));
                m_key.emplace_back(
                    sentence("{0}.{1}", std::to_string(index + 1), std::to_string(number)),
                    exercise.answerText);
            }
        } else {
            text.append(pictureOf(page, page.scene,
                                  {.size = Vec2{width(), page.ask ? 480.0 : 600.0}},
                                  bundledMetrics()));
        }
        if (!page.task.text.empty())
            text.append(Prose()
                            .add(tr("**Try it:**"))
                            .add(" ")
                            .addPlain(page.task.text, &page.scene, notation));
        if (page.ask) {
            text.append(Prose()
                            .add(tr("**Question:**"))
                            .add(" ")
                            .addPlain(page.ask->text, &page.scene, notation));
            text.append(roomForAnswer(page.ask->unit, {width(), 220}, bundledMetrics()));
            if (const auto attempt = attemptOf(page, page.scene, {}))
                m_key.emplace_back(std::to_string(index + 1), attempt->exercise().answerText);
        }
        print(text);
    }

    void addKey() {
        if (m_key.empty())
            return;
        ProseDocument text(paperFontSize, lightTheme(), Medium::Vectors);
        text.append(Prose().add("## ").addPlain(sentence(tr("{0}: answers"), m_lesson.title)));
        for (const auto& [number, answer] : m_key)
            text.append(Prose().add("**" + number + "**\u2003").addPlain(answer));
        print(text);
    }

private:
    double width() const { return m_pdf.width(); }

    void print(ProseDocument& text) {
        constexpr double footerHeight = 28;
        const QSizeF size(width(), m_pdf.height() - footerHeight);
        text.setPageSize(size);
        text.setLayoutEnabled(true);
        for (int i = 0; i < text.pageCount(); ++i) {
            if (m_sheets++ > 0)
                m_pdf.newPage();
            QAbstractTextDocumentLayout::PaintContext context;
            context.clip = QRectF(QPointF(0, i * size.height()), size);
            context.palette.setColor(QPalette::Text, toQColor(lightTheme().text(Ink::Black)));
            m_painter.save();
            m_painter.translate(0, -context.clip.top());
            m_painter.setClipRect(context.clip);
            text.documentLayout()->draw(&m_painter, context);
            m_painter.restore();

            const QRectF footer(0, size.height(), width(), footerHeight);
            m_painter.setFont(bundledFont(11));
            m_painter.setPen(toQColor(lightTheme().text(Ink::Muted)));
            m_painter.drawText(footer.adjusted(0, 0, -40, 0), Qt::AlignBottom,
                               QString::fromStdString(m_lesson.title));
            m_painter.drawText(footer, Qt::AlignBottom | Qt::AlignRight, QString::number(m_sheets));
        }
    }

    const Lesson& m_lesson;
    QPdfWriter& m_pdf;
    QPainter m_painter;
    int m_sheets = 0;
    std::vector<std::pair<std::string, std::string>>
        m_key; ///< A question's number, and its answer.
};

} // namespace

Result<QByteArray> writeLessonPdf(const Lesson& lesson, WorksheetRequest::Paper paper,
                                  bool hasKey) {
    constexpr double marginMillimetres = 16;
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter pdf(&buffer);
    pdf.setTitle(QString::fromStdString(lesson.title));
    pdf.setCreator("Chalkline");
    pdf.setResolution(96);
    pdf.setPageSize(
        QPageSize(paper == WorksheetRequest::Paper::A4 ? QPageSize::A4 : QPageSize::Letter));
    pdf.setPageMargins(QMarginsF(1, 1, 1, 1) * marginMillimetres, QPageLayout::Millimeter);
    {
        LessonSheets sheets(lesson, pdf); // Its painter finishes the file as it goes.
        for (std::size_t i = 0; i < lesson.pages.size(); ++i)
            sheets.addPage(i);
        if (hasKey)
            sheets.addKey();
    }
    return buffer.data();
}

} // namespace chalkline
