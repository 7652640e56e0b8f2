#include "app/files/geogebra/reader.h"
#include "app/files/load.h"
#include "core/algorithms/coverage.h"
#include "tests/support/test.h"

namespace chalkline {

class ImportTest : public QObject {
    Q_OBJECT

    static Polygon firstPolygon(const QByteArray& bytes, const char* name) {
        const auto loaded = loadBytes(bytes, name);
        if (!loaded)
            qWarning("%s", loaded.error().text().c_str());
        return loaded ? *loaded->scene.objects().front()->as<Polygon>() : Polygon{};
    }

    static QString refusal(const QByteArray& bytes, const char* name) {
        const auto loaded = loadBytes(bytes, name);
        return loaded ? "it was read" : QString::fromStdString(loaded.error().text());
    }

    static QByteArray svg(const QByteArray& body) {
        return "<svg xmlns='http://www.w3.org/2000/svg' xmlns:xlink='http://www.w3.org/1999/xlink' "
               "viewBox='5 5 90 90' width='3cm'>" +
               body + "</svg>";
    }

    static double areaOf(const Polygon& polygon) {
        double area = 0;
        for (const Ring& ring : polygon.rings)
            area += signedArea(ring);
        return area;
    }

private slots:
    void aTableReadsTheSameHoweverItWasSaved() {
        for (const char* text :
             {"0,0\n1234.5,0\n1234.5,2", "Plot 7\n\nY;X\n0;0\n0;1.234,5\n\n2;1 234,5\n;\n",
              "0 0\n1234,5  0\n1234,5\t2", "(0, 0), (1234.5, 0)\n(1234.5, 2)\n(0, 0)",
              "A = (0|0)\nB(1234,5; 0)\nC: [1234.5,2]", "1,0,0\n2,1234.5,0\n3,1234.5,2",
              ("sep=,\nid,\"X (m)\",note,\"Y (m)\"\nA,0,,0\nB,\"1,234.5\",\"a, "
               "\"\"b\"\"\nc\",0\nC,1234.5,,2\nTotal,2469,,2"),
              "| x | y |\n|---|---|\n| 0 | 0 |\n| 1234.5 | 0 |\n| 1234.5 | 2 |"})
            QVERIFY2(firstPolygon(text, "a.csv") == (Polygon{{{{0, 0}, {1234.5, 0}, {1234.5, 2}}}}),
                     text);
    }

    void aDoubtfulTableNamesItsLine() {
        VERIFY_CONTAINS(refusal("x,y\n0,0\n4,zero\n4,2", "a.csv"),
                        "line 3: \"zero\" is not a number");
        VERIFY_CONTAINS(refusal("4,zero\n0,0\n4,2\n5,5", "a.csv"), "line 1: \"zero\"");
        VERIFY_CONTAINS(refusal("0\t0\n1,234\t0\n4\t2", "a.tsv"),
                        "line 2: \"1,234\" could be 1.234 or 1234");
        VERIFY_CONTAINS(refusal("x,y\n0,0\n4,5,0\n4,2", "a.csv"), "line 3: this row has 3 cells");
        VERIFY_CONTAINS(refusal("7,0,0\n4,5,0\n4,2,2", "a.csv"),
                        "line 1: there are 3 columns of numbers");
    }

    void svgShapesKeepTheirAreaAndFillRule() {
        const Polygon moved = firstPolygon(
            svg("<g transform='translate(10 0) scale(2)'><rect width='4' height='3'/></g>"),
            "a.svg");
        QVERIFY(boundsOf(moved) == (Box{{10, 0}, {18, 6}}));
        const Polygon frame =
            firstPolygon(svg("<path fill-rule='evenodd' d='M0 0h9v9H0zM3 3h3v3H3z'/>"), "a.svg");
        QVERIFY(frame.fillRule == FillRule::EvenOdd && areaOf(frame) == 72);
        QVERIFY(std::abs(areaOf(firstPolygon(svg("<ellipse rx='40' ry='2'/>"), "a.svg")) /
                             (80 * std::numbers::pi) -
                         1) < 0.005);
        // Archimedes: a parabolic segment is two thirds of its rectangle.
        QVERIFY(std::abs(areaOf(firstPolygon(svg("<path d='M0 0Q30 2 60 0'/>"), "a.svg")) / 40 -
                         1) < 0.005);
        QCOMPARE(
            areaOf(firstPolygon(
                svg("<symbol id='s'><rect width='2' height='2'/></symbol><use href='#s' x='3'/>"),
                "a.svg")),
            4);
    }

    void openStrokesBecomeWallsAndTheRestIsListed() {
        const auto loaded = loadBytes(
            svg("<polyline points='0,0 4,0 4,4' fill='none' stroke='#00f'/><image href='b.png'/>"),
            "a.svg");
        QCOMPARE(loaded->scene.objects().front()->as<Chain>()->points.size(), 3U);
        QCOMPARE(loaded->scene.objects().front()->colour, Colour::Blue);
        QCOMPARE(skippedText(*loaded), "1 × image");
        VERIFY_CONTAINS(refusal(svg("<g id='a'><use href='#a'/></g>"), "a.svg"),
                        "refer to each other");
        VERIFY_CONTAINS(refusal("<svg>\n<g></svg>", "a.svg"), "line 2");
    }

    void aGeoGebraFileGivesItsVisibleObjects() {
        const auto loaded = loadFile(CHALKLINE_SOURCE_DIR "/tests/fixtures/construction.ggb",
                                     {.dependents = Dependents::Frozen});
        const auto shape = [&](const char* name) { return loaded->scene.findByName(name)->shape; };
        QVERIFY(shape("A") == Shape(Point{{1, 2}}));
        QVERIFY(shape("u") == Shape(Vector{{1, 2}, {3, -1}}));
        QVERIFY(shape("s") == Shape(Segment{{1, 2}, {-3, 0.5}}));
        QVERIFY(shape("r") == Shape(Ray{{1, 2}, {5, 2}, true}));
        QCOMPARE(areaOf(std::get<Polygon>(shape("square"))), 16);
        QCOMPARE(std::get<Polygon>(shape("zigzag")).rings[0][10], (Vec2{10, 0}));
        QVERIFY(!loaded->scene.findByName("edge"));
        QCOMPARE(skippedText(*loaded), "1 × conic, 3 × hidden point, 1 × point that is undefined, "
                                       "or whose place is not stored, 1 × script");
        VERIFY_CONTAINS(refusal("PK\x03\x04 cut", "a.ggb"), "not a whole ZIP");
    }

    void geoGebraExpressionsAndConditionsAreWorkedOut() {
        const auto point = [](const char* label, int x, int y, const char* condition = "") {
            return QString("<element type='point' label='%1'><coords x='%2' y='%3' z='1'/>"
                           "<condition showObject='%4'/></element>")
                .arg(label)
                .arg(x)
                .arg(y)
                .arg(condition);
        };
        const auto polygon = [](const char* label, const char* last) {
            return QString("<command name='Polygon'><input a0='A' a1='B_1' a2='C' a3='%2'/><output "
                           "a0='%1'/>"
                           "</command><element type='polygon' label='%1'/>")
                .arg(label, last);
        };
        const QString xml = "<geogebra><construction><element type='boolean' label='on'><value "
                            "val='false'/></element>"
                            "<element type='numeric' label='n'><value val='2'/></element>" +
                            point("A", 0, 0, "¬on ∧ n ≥ 2") + point("B_1", 4, 0, "on ∨ (n ≟ 2)") +
                            point("C", 5, 3, "on") + point("D", 1, 1, "IsInRegion(A, q)") +
                            polygon("q", "A + C - B_1") + polygon("r", "(n / 4, 3)") +
                            polygon("s", "Focus(A, C)") + "</construction></geogebra>";
        const auto loaded = readGeoGebraXml(xml.toUtf8(), Dependents::Frozen);
        QCOMPARE(loaded->scene.objects().size(), 4U);
        QCOMPARE(loaded->scene.findByName("q")->as<Polygon>()->rings[0].back(), (Vec2{1, 3}));
        QCOMPARE(loaded->scene.findByName("r")->as<Polygon>()->rings[0].back(), (Vec2{0.5, 3}));
        VERIFY_CONTAINS(skippedText(*loaded),
                        "2 × point that is shown only on a condition, 1 × polygon that");
    }

    void anEmptyOrCurvedMemberSpoilsNothing() {
        for (const char* text :
             {"MULTIPOINT (EMPTY, (1 2))", "CIRCULARSTRING (0 0,1 1,2 0)\nPOINT (1 2)",
              "GEOMETRYCOLLECTION (CURVEPOLYGON (COMPOUNDCURVE ((0 0,1 1))), POINT EMPTY, POINT (1 "
              "2))",
              "GEOMETRYCOLLECTION (POLYGON (EMPTY), MULTIPOLYGON (EMPTY), POINT (1 2))",
              "{'type': 'MultiPoint', 'coordinates': [[], [1, 2]]}",
              "{'type': 'GeometryCollection', 'geometries': [null, {'type': 'Polygon', "
              "'coordinates': [[]]}, {'type': 'Point', 'coordinates': null}, {'type': "
              "'CircularString', 'coordinates': [[0, 0]]}, {'type': 'Point', 'coordinates': [1, "
              "2]}]}"}) {
            const auto loaded = loadBytes(QByteArray(text).replace('\'', '"'));
            QVERIFY2(loaded && loaded->scene.objects().size() == 1 && !loaded->skipped.empty(),
                     text);
            QVERIFY(loaded->scene.objects()[0]->shape == Shape(Point{{1, 2}}));
        }
    }

    void aCollectionsMembersStayApartAndAColourIsNoName() {
        const auto loaded = loadBytes(
            QByteArray("{'type': 'Feature', 'id': 'Garden', 'properties': {'fill': 'red', 'c': "
                       "'#ff0000'}, 'geometry': {'type': 'GeometryCollection', 'geometries': [ "
                       "{'type': 'Polygon', 'coordinates': [[[0, 0], [4, 0], [4, 4]]]}, {'type': "
                       "'Polygon', 'coordinates': [[[1, 0], [5, 0], [5, 4]]]}]}}")
                .replace('\'', '"'));
        QCOMPARE(loaded->scene.objects().size(), 2U);
        COMPARE_TEXT(loaded->scene.objects()[0]->name, "Garden");
    }

    void overlappingPartsLeaveNoHole() {
        QVERIFY(covers(firstPolygon("MULTIPOLYGON (((0 0,4 0,4 4,0 4)), ((1 1,3 1,3 3)))", "a.wkt"),
                       {2.5, 2}));
        QVERIFY(firstPolygon("MULTIPOLYGON (((0 0,4 0,4 4)), ((0 0,4 4,0 4)))", "a.wkt").fillRule ==
                FillRule::EvenOdd);
    }
};

CHALKLINE_TEST(ImportTest)

} // namespace chalkline

#include "import_test.moc"
