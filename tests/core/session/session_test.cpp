#include "core/classroom/lesson_format.h"
#include "core/format/scene_format.h"
#include "core/session/editing.h"
#include "core/session/page_capture.h"
#include "tests/support/hands.h"
#include "tests/support/test.h"

namespace chalkline {

class SessionTest : public QObject {
    Q_OBJECT

    static Scene threeVectors() {
        return test::sceneOf({Vector{{}, {3, 4}}, Vector{{}, {4, -1}}, Vector{{}, {-2, 2}}});
    }

private slots:
    void aDragIsOneUndoStepAndEscapeIsNone() {
        test::Hands user;
        user.document().replace(threeVectors());
        user.pull({3, 4}, {1, 2});
        QCOMPARE(user.named("u").as<Vector>()->components, (Vec2{1, 2}));
        user.press(KeyEvent::Key::Escape);
        QCOMPARE(user.named("u").as<Vector>()->components, (Vec2{3, 4}));
        QVERIFY(!canDo(user.session, Action::Undo));

        user.drag({3, 4}, {1, 2});
        user.choose(Action::Undo);
        QCOMPARE(user.named("u").as<Vector>()->components, (Vec2{3, 4}));
        QVERIFY(!canDo(user.session, Action::Undo) && canDo(user.session, Action::Redo));
    }

    void aDragLeavesTheLayersOfStillObjectsAlone() {
        test::Hands user;
        user.document().replace(test::sceneOf({test::square, Point{{6, 1}}, Point{{8, 4}}}));
        user.pull({6, 1}, {6, 2});
        const ViewLayers before = *user.session.view().layers;
        user.point(PointerEvent::Type::Move, {6, 3});
        std::size_t repainted = 0;
        for (const auto& [depth, layer] : *user.session.view().layers)
            repainted += !before.contains(depth) || before.at(depth).revision != layer.revision;
        QVERIFY(repainted > 0);
        QVERIFY(before.size() - repainted >= 3); // The grid, the square and the other point.
    }

    void pinningInTheMiddleOfAGestureEndsIt() {
        test::Hands user;
        user.document().replace({});
        user.pull({0, 0}, {3, 4});
        QVERIFY(!user.document().selectedObjects().empty());
        Editing(user.document()).setPinned(true);
        QVERIFY(user.document().scene().objects().empty());
    }

    void cutGivesTheHostAScene() {
        test::Hands user;
        user.document().replace(threeVectors());
        user.choose(Action::Cut);
        QVERIFY(user.clipboard.empty());
        user.click({4, -1});
        user.choose(Action::Cut);
        QVERIFY(!user.document().scene().findByName("v"));
        QCOMPARE(readScene(user.clipboard)->objects().at(0)->as<Vector>()->components,
                 (Vec2{4, -1}));
    }

    void aSavedPageKeepsItsPairNotationAndView() {
        test::Hands teacher;
        teacher.document().replace(threeVectors());
        teacher.click({4, -1});
        teacher.click({-2, 2});
        teacher.document().adjustOptions([](ViewOptions& options) {
            options.notation.angleUnit = AngleUnit::Radians;
            options.notation.vectorForm = VectorForm::Column;
            options.notation.decimals = 4;
        });
        teacher.choose(Action::ZoomIn);
        const std::string file = writeLesson({.pages = {capturePage(teacher.document())}});

        test::Hands student;
        student.document().lesson().open(*readLesson(file));
        COMPARE_TEXT(student.document().focus().firstVector->name, "v");
        COMPARE_TEXT(student.document().focus().secondVector->name, "w");
        QVERIFY(student.document().notation() == teacher.document().notation());
        QVERIFY(student.document().preferences() == ViewOptions());
        QCOMPARE(student.document().view().min.x, teacher.document().view().min.x);
        QCOMPARE(student.document().view().max.y, teacher.document().view().max.y);
    }
};

CHALKLINE_TEST(SessionTest)

} // namespace chalkline

#include "core/session/page_capture.h"
#include "session_test.moc"
