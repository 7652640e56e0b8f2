#include "app/window/finding/gallery.h"

#include "app/export/fonts.h"
#include "app/files/lessons.h"
#include "app/widgets/look.h"
#include "app/widgets/picture_icon.h"
#include "app/window/file_controller.h"
#include "core/pages/lesson_pictures.h"
#include "core/session/document.h"
#include "core/text/words.h"

#include <QTimer>

namespace chalkline {

namespace {

/// The scene of a built-in lesson's page.
struct GalleryExample {
    const char* title;
    std::string_view lesson;
    std::size_t page = 0;
};

constexpr std::array galleryExamples{
    GalleryExample{trLater("Adding vectors"), "adding-and-subtracting"},
    GalleryExample{trLater("The cross product"), "cross-product"},
    GalleryExample{trLater("A line and a plane"), "planes", 2},
    GalleryExample{trLater("Inside or outside"), "winding-round-a-point"},
    GalleryExample{trLater("The cells of a ray"), "bresenham-and-dda"},
    GalleryExample{trLater("Where segments meet"), "where-lines-meet"},
    GalleryExample{trLater("Bouncing"), "bouncing-off-a-wall"},
    GalleryExample{trLater("Overlap"), "overlap", 2},
    GalleryExample{trLater("Convex hull"), "convex-hull", 3},
    GalleryExample{trLater("Triangles"), "triangles"},
    GalleryExample{trLater("Filling"), "filling", 2},
    GalleryExample{trLater("Clip a segment"), "clipping"},
    GalleryExample{trLater("Clip a polygon"), "clipping", 3},
    GalleryExample{trLater("Sight"), "sight"}};

constexpr QSize galleryPictureSize(160, 112);

const LessonPage& pageOfExample(const GalleryExample& example) {
    const std::vector<Lesson>& lessons = builtInLessons();
    return std::find_if(lessons.begin(), lessons.end(),
                        [&](const Lesson& lesson) { return lesson.id == example.lesson; })
        ->pages.at(example.page);
}

} // namespace

bool openAsExample(const LessonPage& page, Document& document, FileController& files) {
    if (!files.openBuiltIn(page.scene))
        return false;
    document.setTouched(idsOf(page.focus, document.committed()));
    if (page.constructions != Annotations())
        document.adjustOptions(
            [&](ViewOptions& options) { options.annotations = page.constructions; });
    if (const Algorithm* stepped = page.steps ? findAlgorithm(page.steps->algorithm) : nullptr)
        document.playback().prepare(stepped->question);
    return true;
}

Gallery::Gallery(Document& document, FileController& files) {
    setObjectName("gallery");
    setAccessibleName(tr("Gallery"));
    setViewMode(IconMode);
    setMovement(Static);
    setResizeMode(Adjust);
    setSelectionMode(NoSelection);
    setVerticalScrollMode(ScrollPerPixel);
    setFrameShape(NoFrame);
    setIconSize(galleryPictureSize);
    setGridSize(galleryPictureSize + QSize(16, 36));
    QPixmap blank(galleryPictureSize);
    blank.fill(Qt::transparent);
    for (const GalleryExample& example : galleryExamples)
        new QListWidgetItem(QIcon(blank), chalkline::tr(example.title), this);

    for (const auto signal : {&QListWidget::itemClicked, &QListWidget::itemActivated})
        connect(this, signal, this, [this, &document, &files](QListWidgetItem* tile) {
            if (isVisible()) // Some desktops send one click as an activation too.
                openAsExample(
                    pageOfExample(galleryExamples.at(static_cast<std::size_t>(row(tile)))),
                    document, files);
        });
}

void Gallery::drawPictures(int from) {
    QTimer::singleShot(0, this, [this, from] {
        if (from == count() || !isVisible())
            return;
        const LessonPage& page = pageOfExample(galleryExamples.at(static_cast<std::size_t>(from)));
        const Vec2 size{1.0 * galleryPictureSize.width(), 1.0 * galleryPictureSize.height()};
        item(from)->setIcon(
            iconOf(thumbnailOf(page, page.scene, size, look::theme(), bundledMetrics())));
        drawPictures(from + 1);
    });
}

} // namespace chalkline
