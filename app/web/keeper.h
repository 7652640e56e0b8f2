#pragma once

#include "app/web/browser.h"
#include "core/classroom/marks.h"
#include "core/session/live_content.h"
#include "core/session/tone.h"

namespace chalkline {
class Document;
}

namespace chalkline::web {

/// Keeps what is done on the page, in the browser and on a learning platform, and brings it back.
///
/// Everything is kept under a key that comes from the page's content, so two lessons never mix. A
/// student's work is kept under their name as well; until they give it, only this tab has it.
class Keeper {
public:
    Keeper(Document& document, const LiveContent& content, Browser& browser);

    /// Opens the content, with whatever was done on it before.
    void start();
    /// The content as it came. A lesson's students keep their work.
    void openContent();
    void keep();

    /// Whether the page is a lesson for students to do and hand in, and whether that is open.
    bool isHomework() const;
    bool isOnHomework() const;

    const std::string& student() const { return m_student; }
    bool isEnrolled() const { return m_isEnrolled; }
    /// Goes on with that student's work. What was done with no name becomes theirs, if they have
    /// none.
    void setStudent(const std::string& name);

    /// As of the last `keep`. None if no lesson is open.
    const std::optional<StudentMarks>& marks() const { return m_marks; }
    /// Where the work is not being kept. Empty if all is well.
    std::string warning() const;

private:
    std::string homeworkKey() const;
    bool resumeHomework(const std::string& text);
    void keepHomework();
    void report(const std::string& work);
    void storeOn(Browser::Shelf shelf, const std::string& key, const std::string& text);

    Document& m_document;
    const LiveContent& m_content;
    Browser& m_browser;
    std::string m_key;
    std::string m_student;
    std::string m_kept; ///< What was last stored.
    std::optional<StudentMarks> m_marks;
    bool m_isEnrolled = false;
    bool m_isStorageBlocked = false;
    bool m_wasNotResumed = false;
    Browser::Receipt m_receipt = Browser::Receipt::Kept;
};

} // namespace chalkline::web
