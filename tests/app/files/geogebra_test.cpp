#include "app/files/geogebra/reader.h"
#include "app/files/load.h"
#include "tests/support/typing.h"

namespace chalkline {

/// The stored results here were worked out apart from the program.
class GeoGebraTest : public QObject {
    Q_OBJECT

    static QString element(const QString& type, const QString& label, const QString& inside = {}) {
        return QString("<element type='%1' label=\"%2\">%3</element>").arg(type, label, inside);
    }

    static QString coords(double x, double y, double z = 1) {
        return QString("<coords x='%1' y='%2' z='%3'/>")
            .arg(x, 0, 'g', 17)
            .arg(y, 0, 'g', 17)
            .arg(z);
    }

    static QString point(const QString& label, double x, double y, const QString& more = {}) {
        return element("point", label, coords(x, y) + more);
    }

    static QString value(double number) {
        return QString("<value val='%1'/>").arg(number, 0, 'g', 17);
    }

    static QString command(const QString& name, const QStringList& inputs,
                           const QStringList& outputs) {
        const auto numbered = [](const QStringList& texts) {
            QString attributes;
            for (qsizetype i = 0; i < texts.size(); ++i)
                attributes += QString(" a%1=\"%2\"").arg(i).arg(texts[i].toHtmlEscaped());
            return attributes;
        };
        return QString("<command name='%1'><input%2/><output%3/></command>")
            .arg(name, numbered(inputs), numbered(outputs));
    }

    static QString expression(const QString& label, const QString& text) {
        return QString("<expression label=\"%1\" exp=\"%2\"/>").arg(label, text.toHtmlEscaped());
    }

    static Result<Loaded> read(const QString& steps, Dependents dependents = Dependents::Live) {
        const QString xml = "<geogebra><construction>" + point("A", 0, 0) + point("B", 4, 0) +
                            point("C", 0, 3) + steps + "</construction></geogebra>";
        return checkedAndWorkedOut(readGeoGebraXml(xml.toUtf8(), dependents));
    }

    static test::Typed opened(const QString& steps) {
        test::Typed typed;
        typed.scene = read(steps)->scene;
        return typed;
    }

private slots:
    void aPointFollowsWhateverItIsMadeBy_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QPointF>("stored");
        const auto row = [](const char* text, double x, double y) {
            QTest::newRow(text) << QString(text) << QPointF(x, y);
        };
        row("Midpoint[Segment[B, C]]", 2, 1.5);
        row("Center[Circle[A, B, C]]", 2, 1.5);
        row("Intersect[OrthogonalLine[A, Line[B, C]], Line[B, C]]", 1.44, 1.92);
        row("Intersect[AngularBisector[A, C, B], xAxis]", 1.5, 0);
        row("Intersect[AngularBisector[Line[A, B], Line[A, C]], Line[B, C]]", -12, 12);
        row("Intersect[LineBisector[A, B], Ray[C, B]]", 2, 1.5);
        row("Intersect[Line[C, Line[A, B]], Circle[A, 5], 1]", 4, 3);
        row("Intersect[Circle[A, C], Circle[B, Segment[B, C]], 1]", 0, -3);
        row("Intersect[Circle[A, C], Circle[B, C], 2]", 0, 3);
        row("Intersect[Polygon[A, B, C], Line[(2, 9), Vector[(0, 1)]], 1]", 2, 1.5);
        row("Mirror[A, Line[B, C]]", 2.88, 3.84);
        row("Mirror[B, C]", -4, 6);
        row("Mirror[B, Circle[A, C]]", 2.25, 0);
        row("Rotate[B, 90°, C]", 3, 7);
        row("Rotate[B, π]", -4, 0);
        row("Rotate[B, -Angle[B, A, C]]", 0, -4);
        row("Rotate[B, Angle[C, A, B] / 3]", 0, 4);
        row("Translate[B, Vector[A, C]]", 4, 3);
        row("Dilate[B, 1 / 2, C]", 2, 1.5);
        row("A + 5UnitVector[Line[B, C]]", -4, 3);
        row("B + OrthogonalVector[Vector[A, B]]", 4, 4);
        row("C + UnitOrthogonalVector[Segment[A, B]]", 0, 4);
        row("(Distance[B, C], Area[Polygon[A, B, C]])", 5, 6);
        row("(x(B)² - 1, Angle[B, A, C] / π)", 15, 0.5);
        row("(2; Angle[Line[A, B], Line[A, C]])", 0, 2);
        row("(cos(π) x(B), sin(30°))", -4, 0.5);
        row("Point[PolyLine[A, B, C]] + (0, 0)", NAN, NAN);
    }

    void aPointFollowsWhateverItIsMadeBy() {
        QFETCH(QString, text);
        QFETCH(QPointF, stored);
        const auto loaded = read(expression("X", text) + point("X", stored.x(), stored.y()));
        const ObjectPtr made = loaded->scene.findByName("X");
        if (std::isnan(stored.x())) {
            QVERIFY(!made && loaded->skipped.size() == 1);
            return;
        }
        QVERIFY(made->definition());
        QVERIFY(length(made->as<Point>()->at - Vec2{stored.x(), stored.y()}) < 1e-9);
    }

    void eachCrossingIsTheOneThatWasStored() {
        for (const double first : {-3, 3}) {
            test::Typed typed =
                opened(command("Intersect", {"Circle[A, C]", "Line[A, B]"}, {"D", "E"}) +
                       point("D", first, 0) + point("E", -first, 0));
            typed.type("C = point(0, 7)");
            QCOMPARE(typed.pair("D"), (Vec2{first * 7 / 3, 0}));
            QVERIFY(typed.proves("D = -E"));
        }
    }

    void aPointOnAPathStillSlides() {
        test::Typed typed =
            opened(command("Segment", {"A", "B"}, {"line"}) +
                   element("segment", "line", "<show object='false'/>") +
                   command("Point", {"line"}, {"P'"}) + point("P'", 1, 0) +
                   command("Line", {"P'", "C"}, {"g_{1}"}) + element("line", "g_{1}"));
        QVERIFY(typed["line"].hidden);
        typed.type("B = point(8, 4)");
        QCOMPARE(typed["P'"].as<Point>()->at, (Vec2{2, 1}));
        QCOMPARE(typed["g_{1}"].kind(), Kind::Line);
    }

    void aRegularPolygonGivesItsCornersAndSides() {
        test::Typed typed =
            opened(command("Polygon", {"A", "B", "4"}, {"p", "a", "b", "c", "d", "D", "E"}) +
                   element("polygon", "p") +
                   element("segment", "a", "<show object='true' label='false'/>") +
                   element("segment", "b") + point("D", 4, 4) + point("E", 0, 4) +
                   expression("n", "2a") + element("numeric", "n", value(8)));
        typed.type("B = point(1, 0)");
        QCOMPARE(typed.pair("E"), (Vec2{0, 1}));
        QCOMPARE(typed.number("n"), 2.0);
        QVERIFY(!typed.scene.findByName("a"));
        QVERIFY(typed["b"].shape == Shape(Segment{{1, 0}, {1, 1}}));
    }

    void slidersTextsCaptionsAndStylesComeToo() {
        const test::Typed typed = opened(
            element("angle", "α",
                    value(M_PI / 6) +
                        "<slider min='0' max='3.141592653589793'/><animation step='5°'/>") +
            element("numeric", "k", value(2) + "<show object='true'/><slider min='-1' max='9'/>") +
            expression("g", "y = k x + 1") +
            element("line", "g",
                    coords(-2, 1, -1) + "<objColor r='200' g='10' b='90'/><lineStyle thickness='9' "
                                        "type='15'/><labelMode val='3'/><caption val='road %n'/>") +
            element("conic", "c", "<matrix A0='1' A1='1' A2='1' A3='0' A4='-1' A5='-2'/>") +
            expression("t", "\"BC = \" + Distance[B, C]") +
            element("text", "t", "<startPoint x='1' y='2' z='1'/>"));
        QVERIFY(typed["α"].shape == Shape(Slider{30, 0, 180, 5, true}));
        QVERIFY(!typed["k"].hidden && typed["k"].as<Slider>()->max == 9);
        QVERIFY(typed["g"].definition() && typed.proves("isOn(point(1, 3), g)"));
        QVERIFY(typed["g"].style == (Style{0xC80A5A, Style::Pattern::Dashed, Style::Width::Thick,
                                           Style::Shows::Usual, "road g"}));
        QVERIFY(typed["c"].shape == Shape(Circle{{1, 2}, 2}));
        COMPARE_TEXT(liveText(typed["t"].as<Text>()->text, typed.scene, {}), "BC = 5");
    }

    void whatIsLackingComesFrozenAndIsListed() {
        const auto loaded = read(command("Centroid", {"Polygon[A, B, C]"}, {"G"}) +
                                 point("G", 1.25, 1) + command("Midpoint", {"A", "B"}, {"M"}) +
                                 point("M", 9, 9) + command("Segment", {"G", "A"}, {"s"}) +
                                 element("segment", "s") + element("locus", "w"));
        QVERIFY(!loaded->scene.findByName("G")->definition() &&
                loaded->scene.findByName("s")->definition());
        QCOMPARE(loaded->scene.findByName("M")->as<Point>()->at, (Vec2{9, 9}));
        for (const char* part :
             {"G in place, since there is no command Centroid", "M in place", "1 × locus"})
            VERIFY_CONTAINS(remarksOn(*loaded), part);
    }

    void frozenItIsOnlyTheVisibleShapesOfFormat1() {
        const auto loaded = read(
            command("Midpoint", {"A", "B"}, {"M"}) + point("M", 2, 0) +
                point("H", 1, 1, "<show object='false'/>") + command("Segment", {"M", "H"}, {"s"}) +
                element("segment", "s") + command("Line", {"A", "B"}, {"g"}) + element("line", "g"),
            Dependents::Frozen);
        QCOMPARE(loaded->scene.objects().size(), 5U);
        for (const ObjectPtr& object : loaded->scene.objects())
            QVERIFY(!object->definition() && object->style == Style{});
        COMPARE_TEXT(skippedText(*loaded).toStdString(), "1 × hidden point, 1 × line");
    }

    void aDeepOrEndlessDefinitionIsOnlyFrozen() {
        for (const QString& text : {QString(5000, '(') + "A", QString("A + ").repeated(4000) + "A",
                                    QString("X + A"), QString("Midpoint[A, ")})
            QVERIFY(!read(expression("X", text) + point("X", 1, 1))
                         ->scene.findByName("X")
                         ->definition());
    }
};

CHALKLINE_TEST(GeoGebraTest)

} // namespace chalkline

#include "geogebra_test.moc"
