#include "app/files/student_program.h"
#include "core/format/scene_format.h"
#include "core/scene/validation.h"
#include "core/teaching/checking/failure_scene.h"
#include "core/teaching/steps/listing.h"
#include "tests/support/test.h"

#include <QProcess>
#include <QTemporaryDir>

namespace chalkline {

class StudentProgramTest : public QObject {
    Q_OBJECT

    static CodeVerdict checked(const QString& id, const QStringList& command,
                               std::uint64_t seed = 1) {
        const CodeTask& task = *codeTaskWithId(id.toStdString());
        const std::vector<CodeCase> cases = casesFor(task, seed, usualCaseCount);
        return judge(task, cases, runProgram(command, inputFor(cases)));
    }

    static QStringList faulty(const QString& task, const QString& mistake) {
        return {"python3", CHALKLINE_SOURCE_DIR "/tests/app/cli/students/faulty.py", task, mistake};
    }

    QStringList commandOf(const std::string& source, CodeLanguage language) const {
        const QString path =
            m_folder.filePath(QString("mine.") + std::array{"", "py", "js", "cpp"}.at(
                                                     static_cast<std::size_t>(language)));
        QFile file(path);
        if (file.open(QIODevice::WriteOnly))
            file.write(source.c_str());
        file.close();
        if (language != CodeLanguage::Cpp)
            return commandFor(path);
        QFile::remove(m_folder.filePath("mine"));
        QProcess::execute("c++", {"-std=c++20", path, "-o", m_folder.filePath("mine")});
        return commandFor(m_folder.filePath("mine"));
    }

    QTemporaryDir m_folder;

private slots:
    void wholeListingsPassAndStartersRunButFail() {
        for (const CodeTask* task : allCodeTasks()) {
            for (const CodeLanguage language : std::span(allCodeLanguages).subspan(1)) {
                const QString id = QString::fromUtf8(task->id);
                for (const std::string_view algorithm : task->algorithms) {
                    const CodeVerdict verdict = checked(
                        id,
                        commandOf(findAlgorithm(algorithm)->listing->in(language).text(), language),
                        7);
                    QVERIFY2(verdict.isRight() && verdict.passed == usualCaseCount,
                             verdictDetails(verdict).c_str());
                }
                const CodeVerdict begun = checked(
                    id, commandOf(
                            findAlgorithm(task->algorithms[0])->listing->in(language).starterText(),
                            language));
                QVERIFY2(begun.failed > 0 && begun.trouble.empty(), verdictDetails(begun).c_str());
            }
        }
    }

    void otherTiesAndSpellingsAreRight() {
        for (const char* task : {"inside", "line-cells"})
            QVERIFY(checked(task, faulty(task, "none")).isRight());
    }

    void mistakesAreNamed_data() {
        QTest::addColumn<QString>("task");
        const QMap<QString, QString> mistakes{
            {"inside", "both-ends last-edge edge-direction convex-only"},
            {"line-cells", "last-cell first-cell steep backwards truncating"},
            {"segments", "in-line-is-none ends-left-out one-segment whole-lines sign-of-u"}};
        for (const auto& [task, ids] : mistakes.asKeyValueRange())
            for (const QString& id : ids.split(' '))
                QTest::newRow(qPrintable(id)) << task;
    }

    void mistakesAreNamed() {
        QFETCH(QString, task);
        const CodeVerdict verdict = checked(task, faulty(task, QTest::currentDataTag()));
        QVERIFY2(verdict.diagnosis, verdictDetails(verdict).c_str());
        COMPARE_TEXT(verdict.diagnosis->id, QTest::currentDataTag());
        const CaseNumbers& smallest = verdict.smallest->failed.numbers;
        QVERIFY(smallest.size() <= 11 && std::all_of(smallest.begin(), smallest.end(),
                                                     [](auto n) { return std::abs(n) <= 6; }));
        QVERIFY(readScene(writeScene(illustratedFailure(verdict))));
    }

    void theListingWithoutItsRuleForEndsIsDiagnosed() {
        QString source = QString::fromStdString(
            findAlgorithm("crossing")->listing->in(CodeLanguage::Python).text());
        source.replace("p.y == max(a.y, b.y)", "False");
        const CodeVerdict verdict =
            checked("inside", commandOf(source.toStdString(), CodeLanguage::Python));
        QVERIFY(verdict.diagnosis && verdict.diagnosis->id == "both-ends");
    }

    void aPitfallsListingIsDiagnosed() {
        for (const auto& [task, id, mistake] :
             {std::array{"hull", "chain-keeping-sides", "points-on-sides"},
              std::array{"overlap", "sat-one-sided", "one-sided"}}) {
            const std::string source = findAlgorithm(id)->listing->in(CodeLanguage::Python).text();
            const CodeVerdict verdict = checked(task, commandOf(source, CodeLanguage::Python));
            QVERIFY2(verdict.diagnosis && verdict.diagnosis->id == std::string_view(mistake), id);
        }
    }

    void anUnknownMistakeIsNotGivenAName() {
        const CodeVerdict verdict = checked("inside", {"sed", "s/.*/inside/"});
        QVERIFY(verdict.failed > 0 && !verdict.diagnosis);
    }

    void casesStayWithinTheirLimitsForAnyCount() {
        for (const CodeTask* task : allCodeTasks()) {
            for (const std::size_t count : {1U, 7U, 3000U}) {
                const std::vector<CodeCase> cases = casesFor(*task, count, count);
                QCOMPARE(cases.size(), count);
                for (const CodeCase& each : cases) {
                    QVERIFY(std::all_of(each.numbers.begin(), each.numbers.end(),
                                        [](auto n) { return std::abs(n) <= 1000; }));
                    QVERIFY(task->accepts(each.numbers, answerWordsOf(task->answer(each.numbers))));
                }
            }
        }
    }

    void aBrokenProgramIsToldItsCaseAndItsOwnWords() {
        const std::string third =
            caseText(casesFor(*codeTaskWithId("inside"), 1, usualCaseCount)[2].numbers);
        const QString told = QString::fromStdString(verdictDetails(
            checked("inside", {"sh", "-c", "echo 1; echo 0; echo my words >&2; kill -SEGV $$"})));
        for (const std::string& part :
             {std::string("crashed"), "number 3: " + third, std::string("my words")})
            VERIFY_CONTAINS(told, QString::fromStdString(part));
        VERIFY_CONTAINS(QString::fromStdString(checked("inside", {"yes"}).trouble),
                        "more than 16 MiB");
        VERIFY_CONTAINS(
            QString::fromStdString(checked("inside", {m_folder.filePath("nothing")}).trouble),
            "could not be started");
        VERIFY_CONTAINS(QString::fromStdString(checked("inside", {"sed", "p"}).trouble),
                        "2,000 lines for 1,000 cases");
    }

    void aSilentProgramIsEndedWithAllThatItStarted() {
        const ProgramRun run = runProgram({"sh", "-c", "sleep 600 & echo $! >&2; wait"}, "");
        QCOMPARE(run.ending, ProgramRun::Ending::Silent);
        const auto isAlive = [&] {
            QFile status("/proc/" + QString::fromStdString(run.errors).trimmed() + "/status");
            return status.open(QIODevice::ReadOnly) && !status.readAll().contains("zombie");
        };
        QVERIFY(!run.errors.empty());
        QTRY_VERIFY(!isAlive());
    }
};

CHALKLINE_TEST(StudentProgramTest)

} // namespace chalkline

#include "student_program_test.moc"
