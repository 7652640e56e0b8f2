#pragma once

#include "core/classroom/lesson.h"
#include "core/pages/exhibit.h"

namespace chalkline {

/// The scene's bounds, with room to carry a task out in.
Box fieldFor(const LessonPage& page, const Scene& scene);

/// A page's scene as it opens, with its constructions. `scene` stands in for the page's own.
Exhibit exhibitOf(const LessonPage& page, Scene scene);

/// That drawing at this size. A page of practice shows its first question's.
Picture pictureOf(const LessonPage& page, const Scene& scene, const PageOptions& options,
                  const TextMetrics& metrics);

/// The same with fine marks and no words, for a list of pages.
Picture thumbnailOf(const LessonPage& page, const Scene& scene, Vec2 size, const Theme& theme,
                    const TextMetrics& metrics);

} // namespace chalkline
