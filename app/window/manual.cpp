#include "app/window/manual.h"
#include "app/widgets/look.h"

#include <QBoxLayout>
#include <QFile>
#include <QListWidget>
#include <QMenuBar>
#include <QRegularExpression>
#include <QTextBrowser>
#include <QTextTable>

namespace chalkline {
namespace {

QString eitherOf(const QList<QKeySequence>& shortcuts) {
    QString text;
    for (const QKeySequence& shortcut : shortcuts) {
        const QString keys = shortcut.toString(QKeySequence::NativeText);
        text = text.isEmpty() ? keys : Manual::tr("%1 or %2").arg(text, keys);
    }
    return text;
}

QString shortcutRows(const QMenu& menu) {
    QString rows;
    for (const QAction* action : menu.actions()) {
        QString keys = action->text().section('\t', 1);
        if (keys.isEmpty())
            keys = eitherOf(action->shortcuts());
        if (action->menu())
            rows += shortcutRows(*action->menu());
        else if (!keys.isEmpty())
            rows += "| " + keys + " | " + action->text().section('\t', 0, 0).remove('&') + " |\n";
    }
    return rows;
}

QString shortcutsPage(const QMenuBar& menus) {
    QString page = "# " + Manual::tr("Shortcuts") + "\n\n";
    for (const QAction* action : menus.actions())
        if (const QString rows = shortcutRows(*action->menu()); !rows.isEmpty())
            page += "## " + action->text().remove('&') + "\n\n" + Manual::tr("| Key | Does |") +
                    "\n|---|---|\n" + rows + '\n';
    return page;
}

/// Qt draws the tables of Markdown with double lines and no padding, and crowds its headings.
/// It also keeps the backslash before a bar in a table's code.
void tidy(QTextDocument& document) {
    for (QTextCursor bar; !(bar = document.find("\\|", bar)).isNull();)
        bar.insertText("|");
    for (QTextBlock block = document.begin().next(); block.isValid(); block = block.next()) {
        if (QTextBlockFormat format = block.blockFormat(); format.headingLevel() > 0) {
            format.setTopMargin(18);
            QTextCursor(block).setBlockFormat(format);
        }
    }
    for (QTextFrame* frame : document.rootFrame()->childFrames()) {
        if (auto* table = qobject_cast<QTextTable*>(frame)) {
            QTextTableFormat format = table->format();
            format.setBorderCollapse(true);
            format.setBorderBrush(Qt::gray);
            format.setCellPadding(5);
            format.setTopMargin(8);
            format.setBottomMargin(8);
            table->setFormat(format);
        }
    }
}

} // namespace

Manual::Manual(const QMenuBar& menus, QWidget* window) : QDialog(window) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Manual"));
    auto* contents = new QListWidget;
    auto* reader = new QTextBrowser;
    contents->setAccessibleName(tr("Contents"));
    contents->setFixedWidth(190);
    contents->setSpacing(3);
    contents->setWordWrap(true);
    contents->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    reader->setObjectName("manual");
    reader->setOpenLinks(false);
    reader->document()->setDocumentMargin(16);

    QStringList pages;
    const QStringList names{
        "first-lesson", "window",  "",       "classroom",  "lessons",       "students",
        "formulas",     "figures", "space",  "algorithms", "game-geometry", "listings",
        "collisions",   "export",  "import", "tables",     "file-format",   "command-line",
        "translating"};
    for (const QString& name : names) {
        QFile file(":/docs/" + name + ".md");
        static const QRegularExpression picture(R"(!\[.*\]\(.*\))"); // The program is at hand.
        pages.append(file.open(QIODevice::ReadOnly)
                         ? QString::fromUtf8(file.readAll()).remove(picture)
                         : shortcutsPage(menus));
        contents->addItem(pages.last().section('\n', 0, 0).mid(2));
    }
    connect(contents, &QListWidget::currentRowChanged, reader, [reader, pages](int row) {
        reader->setMarkdown(pages.value(row));
        tidy(*reader->document());
    });
    connect(reader, &QTextBrowser::anchorClicked, contents, [contents, names](const QUrl& link) {
        if (const auto row =
                names.indexOf(link.path().chopped(std::min<qsizetype>(3, link.path().size())));
            row >= 0 && !link.path().isEmpty())
            contents->setCurrentRow(static_cast<int>(row));
    });
    contents->setCurrentRow(0);

    auto* row = new QHBoxLayout(this);
    row->addWidget(contents);
    row->addWidget(reader);
    look::fitOver(*this, {980, 640});
}

} // namespace chalkline
