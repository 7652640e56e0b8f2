#pragma once

#include "core/formula/definition.h"
#include "core/formula/scene_formulas.h"
#include "core/teaching/object_text.h"
#include "tests/support/test.h"

namespace chalkline::test {

/// A scene that is made by typing lines. A line that is refused ends the test.
class Typed {
public:
    Typed(std::initializer_list<std::string> lines = {}) {
        for (const std::string& line : lines)
            type(line);
    }

    const Object& type(const std::string& line) {
        auto outcome = define(scene, line);
        if (const auto* fault = std::get_if<Fault>(&outcome))
            qFatal("%s: %s", line.c_str(), fault->message.c_str());
        scene = std::get<Definition>(outcome).scene;
        return *scene.find(std::get<Definition>(outcome).id);
    }

    /// Empty if the line would be taken.
    QString refusalOf(const std::string& line) const {
        const auto outcome = define(scene, line);
        const auto* fault = std::get_if<Fault>(&outcome);
        return fault ? QString::fromStdString(fault->message) : QString();
    }

    const Object& operator[](const std::string& name) const { return *scene.findByName(name); }

    TypedQuantity valueOf(const std::string& formula) const {
        const TypedEvaluation result =
            evaluateIn(scene, parseIn(scene, formula), standardFunctions());
        if (result.fault)
            qFatal("%s: %s", formula.c_str(), result.fault->message.c_str());
        return result.value;
    }

    bool isDefined(const std::string& formula) const {
        return !std::holds_alternative<Undefined>(valueOf(formula));
    }
    double number(const std::string& formula) const {
        return std::get<Number>(valueOf(formula)).value.toDouble();
    }
    Vec2 pair(const std::string& formula) const {
        return rounded(std::get<RealVec2>(asArithmetic(valueOf(formula))));
    }

    /// It holds, and was decided on exact values.
    bool proves(const std::string& condition) const {
        const TypedQuantity value = valueOf(condition);
        return std::holds_alternative<Truth>(value) && std::get<Truth>(value) == Truth{true, true};
    }

    Scene scene;
};

} // namespace chalkline::test
