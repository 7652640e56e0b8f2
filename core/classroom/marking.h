#pragma once

#include "core/classroom/response_reader.h"
#include "core/teaching/steps/trace.h"

/// Judging a student's answer, and showing why.
namespace chalkline {

struct Marking {
    bool isRight = false;
    std::optional<Slip> slip;
    std::string remark;
};

Marking markResponse(const Exercise& exercise, const Response& response);

std::unique_ptr<Trace> traceOf(const Exercise& exercise);
/// The steps to the answer, a sentence each.
std::vector<std::string> workingOf(const Exercise& exercise);

/// A response as it would be drawn. A length is a circle, and a direction a line.
Figure responseFigure(const Exercise& exercise, const Response& response, Ink ink,
                      const std::string& label);
/// The construction that leads to the answer, and the answer.
Figure solutionFigure(const Exercise& exercise);
/// Whether the answer can be given on the grid, and need not be typed.
bool canBeDrawn(const Exercise& exercise);
/// The empty cells in a box, to choose from.
mark::Cells cellBackdrop(const Box& box);

/// A part of the plane with room for the question and the answer. It does not give the answer away.
Box fieldOf(const Exercise& exercise);

} // namespace chalkline
