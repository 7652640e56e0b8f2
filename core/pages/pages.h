#pragma once

#include "core/analysis/ball_run.h"
#include "core/pages/exhibit.h"
#include "core/teaching/steps/algorithm_table.h"

/// The three things that can be exported: the scene, an algorithm's steps, and the balls' run.
namespace chalkline {

struct StillContent {};

struct StepsContent {
    struct Range {
        std::size_t first = 0;
        std::size_t last = 0;
    };

    const Algorithm* algorithm = nullptr;
    std::shared_ptr<const Trace> trace;
    std::optional<Range> range; ///< Counting from step 0. If none, all of them.
    /// What the trace is about. "Everything" on a slide means these, unless one is a ball.
    std::vector<ObjectPtr> subjects;
};

struct RunContent {
    RunSetup setup;
    double seconds = 6;
};

using Content = std::variant<StillContent, StepsContent, RunContent>;

/// The steps to export, or why they cannot be: they must exist, and be at most `most`.
Result<StepsContent::Range> rangeOf(const StepsContent& steps, std::size_t most);

/// The metrics must outlive the pages.
Result<std::unique_ptr<Pages>> makePages(const Exhibit& exhibit, const Content& content,
                                         const PageOptions& options, const TextMetrics& metrics);

// One for each kind of content.
Result<std::unique_ptr<Pages>> pagesOf(const Exhibit& exhibit, const StillContent& content,
                                       const PageOptions& options, const TextMetrics& metrics);
Result<std::unique_ptr<Pages>> pagesOf(const Exhibit& exhibit, const StepsContent& content,
                                       const PageOptions& options, const TextMetrics& metrics);
Result<std::unique_ptr<Pages>> pagesOf(const Exhibit& exhibit, const RunContent& content,
                                       const PageOptions& options, const TextMetrics& metrics);

} // namespace chalkline
