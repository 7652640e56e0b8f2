#include "core/released/functions.h"
#include "tests/support/test.h"

namespace chalkline {

class ReleasedFunctionsTest : public QObject {
    Q_OBJECT

private slots:
    void theFirstTableStillWorks() {
        std::string names;
        for (const Function& function : functionTable())
            names += std::string(function.name) + ' ';
        COMPARE_TEXT(
            names, "sqrt sin cos tan dot cross angle between unit left right proj rotate reflect ");

        const Function& angle = *findFunction("angle");
        QVERIFY(angle.usage == "angle(u) or angle(u, v)");
        QVERIFY(angle.leastArguments == 1 &&
                angle.parameters == std::vector(2, Function::Takes::Vector));
        const std::vector<Quantity> vectors{RealVec2(0, 1), RealVec2(1, 1)};
        QVERIFY(std::get<Number>(angle.apply({vectors.data(), 1}, YAxis::Up)).value == 90);
        QVERIFY(std::get<Number>(angle.apply(vectors, YAxis::Up)).value == -45);
    }
};

CHALKLINE_TEST(ReleasedFunctionsTest)

} // namespace chalkline

#include "released_functions_test.moc"
