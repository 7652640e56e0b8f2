#pragma once

#include "core/topics/topic.h"

namespace chalkline {

/// Whether the topic has its objects in focus, and is worth showing.
bool isRelevant(const Topic& topic, const Focus& focus);

/// A topic's findings on the objects in focus. Null if one that it needs is missing.
std::unique_ptr<Findings> findingsOf(const Topic& topic, const Inquiry& inquiry);

/// The same, but null also for a topic that is not relevant.
std::unique_ptr<Findings> relevantFindingsOf(const Topic& topic, const Inquiry& inquiry);

/// What all the relevant topics draw over the scene.
Figure marksOf(const Inquiry& inquiry);

/// The value of the reading with this name, if a topic has one. Only that topic is asked.
std::optional<double> readingOf(std::string_view name, const Inquiry& inquiry);

} // namespace chalkline
