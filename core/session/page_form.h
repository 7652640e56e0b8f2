#pragma once

#include "core/classroom/lesson.h"
#include "core/session/tone.h"

namespace chalkline {

/// What an author writes about a page, as rows that a host lays out.
class PageForm {
public:
    enum class Field {
        Lesson,
        Title,
        Text,
        Task,
        Check,
        Praise,
        Question,
        Solution,
        As,
        Within,
        Unit,
        Locked,
        Vary,
        Panels,
        Topics,
        Count
    };

    struct Option {
        std::string label;
        bool isChosen = false;
    };

    struct Row {
        enum class Kind {
            Line,
            Paragraph,
            Suggested, ///< A line. Choosing an option fills it.
            OneOf,
            AnyOf,
        };

        Field field{};
        Kind kind = Kind::Line;
        std::string id; ///< In English, whatever the language.
        std::string section;
        std::string label;
        std::string example;
        std::string text;
        std::vector<Option> options;
        std::optional<Message> remark;
    };

    /// `offered` are the panels that have something to show.
    PageForm(LessonPage page, std::string lessonTitle, std::vector<PanelId> offered);

    /// Always the same ones, section by section.
    std::vector<Row> rows() const;
    void setText(Field field, const std::string& text);
    void choose(Field field, std::size_t option, bool isChosen);

    /// None while a row has a problem.
    std::optional<LessonPage> page() const;
    /// As far as it has been written, be it right or not.
    LessonPage draft() const;
    const std::string& lessonTitle() const { return m_lessonTitle; }

private:
    std::vector<Row> wordRows() const;
    std::vector<Row> taskRows() const;
    std::vector<Row> questionRows() const;
    std::vector<Row> givenRows() const;
    std::vector<Row> practiceRows() const;
    Message checkRemark() const;
    Message answerRemark() const;

    LessonPage m_page;
    std::string m_lessonTitle;
    std::vector<PanelId> m_offered;
    Ask m_ask;
    std::string m_within;
    std::string m_count;
    bool m_arePanelsChosen = false; ///< By the author, and so not to be changed for them.
};

class Document;

enum class PageToWrite { New, ThisOne, Practice };

/// The form for a page. A new one has the document's scene, and starts with the words of `draft`.
PageForm formFor(const Document& document, PageToWrite which, const LessonPage& draft = {});

} // namespace chalkline
