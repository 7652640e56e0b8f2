#include "app/export/writers.h"
#include "core/text/words.h"

#include <QHash>
#include <QImage>

#include <gif_lib.h>

namespace chalkline {
namespace {

/// One palette for a whole animation, so that nothing flickers. The last entry stands for a pixel
/// that has not changed.
class GifPalette {
public:
    static constexpr int unchanged = 255;

    /// Takes the commonest colours, passing over those that are nearly one it has.
    explicit GifPalette(const std::vector<QImage>& samples) {
        constexpr int leastDistance = 70;
        QHash<QRgb, int> counts;
        for (const QImage& image : samples)
            for (int y = 0; y < image.height(); ++y)
                for (const QRgb colour : rowOf(image, y))
                    ++counts[colour];
        std::vector<std::pair<int, QRgb>> byCount;
        for (auto entry = counts.cbegin(); entry != counts.cend(); ++entry)
            byCount.emplace_back(entry.value(), entry.key());
        std::sort(byCount.rbegin(), byCount.rend());
        for (const auto& [count, colour] : byCount)
            if (m_colours.size() < unchanged &&
                (m_colours.empty() || distance(m_colours[nearest(colour)], colour) > leastDistance))
                m_colours.push_back(colour);
    }

    std::vector<GifColorType> table() const {
        std::vector<GifColorType> entries(unchanged + 1);
        std::transform(m_colours.begin(), m_colours.end(), entries.begin(), [](QRgb colour) {
            return GifColorType{GifByteType(qRed(colour)), GifByteType(qGreen(colour)),
                                GifByteType(qBlue(colour))};
        });
        return entries;
    }

    std::vector<GifPixelType> indicesOf(const QImage& image) {
        std::vector<GifPixelType> indices;
        indices.reserve(static_cast<std::size_t>(image.width()) * image.height());
        QRgb last = 0;
        GifPixelType index = 0;
        for (int y = 0; y < image.height(); ++y) {
            for (const QRgb colour : rowOf(image, y)) {
                if (std::exchange(last, colour) != colour) {
                    auto known = m_known.find(colour);
                    index =
                        known != m_known.end()
                            ? *known
                            : *m_known.insert(colour, static_cast<GifPixelType>(nearest(colour)));
                }
                indices.push_back(index);
            }
        }
        return indices;
    }

private:
    static std::span<const QRgb> rowOf(const QImage& image, int y) {
        return {reinterpret_cast<const QRgb*>(image.constScanLine(y)),
                static_cast<std::size_t>(image.width())};
    }

    static int distance(QRgb a, QRgb b) {
        const auto square = [](int difference) { return difference * difference; };
        return square(qRed(a) - qRed(b)) + square(qGreen(a) - qGreen(b)) +
               square(qBlue(a) - qBlue(b));
    }

    std::size_t nearest(QRgb colour) const {
        return std::min_element(
                   m_colours.begin(), m_colours.end(),
                   [&](QRgb a, QRgb b) { return distance(a, colour) < distance(b, colour); }) -
               m_colours.begin();
    }

    std::vector<QRgb> m_colours;
    QHash<QRgb, GifPixelType> m_known;
};

/// Encodes a looping GIF in memory. Each frame holds only what differs from the one before.
class GifEncoder {
public:
    GifEncoder(QSize size, const std::vector<GifColorType>& colours)
        : m_size(size), m_file(EGifOpen(&m_bytes, append, nullptr)) {
        ColorMapObject* map = GifMakeMapObject(static_cast<int>(colours.size()), colours.data());
        EGifSetGifVersion(m_file, true);
        check(EGifPutScreenDesc(m_file, size.width(), size.height(), 8, 0, map));
        GifFreeMapObject(map);

        constexpr std::string_view looping = "NETSCAPE2.0";
        constexpr std::array<GifByteType, 3> forEver{1, 0, 0};
        check(EGifPutExtensionLeader(m_file, APPLICATION_EXT_FUNC_CODE));
        check(EGifPutExtensionBlock(m_file, looping.size(), looping.data()));
        check(EGifPutExtensionBlock(m_file, forEver.size(), forEver.data()));
        check(EGifPutExtensionTrailer(m_file));
    }
    GifEncoder(const GifEncoder&) = delete;
    GifEncoder& operator=(const GifEncoder&) = delete;
    ~GifEncoder() { EGifCloseFile(m_file, nullptr); }

    void add(std::vector<GifPixelType> frame, double seconds) {
        std::vector<GifPixelType> changes = frame;
        QRect changed(0, 0, m_last.empty() ? m_size.width() : 0,
                      m_last.empty() ? m_size.height() : 0);
        for (int i = 0; i < std::ssize(m_last); ++i) {
            if (frame[i] == m_last[i])
                changes[i] = GifPalette::unchanged;
            else
                changed |= QRect(i % m_size.width(), i / m_size.width(), 1, 1);
        }
        changed = changed.isEmpty() ? QRect(0, 0, 1, 1) : changed;
        m_last = std::move(frame);

        const GraphicsControlBlock control{DISPOSE_DO_NOT, false, qRound(seconds * 100),
                                           GifPalette::unchanged};
        std::array<GifByteType, 4> extension{};
        EGifGCBToExtension(&control, extension.data());
        check(EGifPutExtension(m_file, GRAPHICS_EXT_FUNC_CODE, extension.size(), extension.data()));
        check(EGifPutImageDesc(m_file, changed.x(), changed.y(), changed.width(), changed.height(),
                               false, nullptr));
        for (int y = changed.top(); y <= changed.bottom(); ++y)
            check(EGifPutLine(m_file, &changes[y * m_size.width() + changed.x()], changed.width()));
    }

    Result<QByteArray> finish() {
        check(EGifCloseFile(std::exchange(m_file, nullptr), nullptr));
        if (m_hasFailed)
            return Error{{}, tr("the animation could not be encoded")};
        return m_bytes;
    }

private:
    static int append(GifFileType* file, const GifByteType* bytes, int count) {
        static_cast<QByteArray*>(file->UserData)
            ->append(reinterpret_cast<const char*>(bytes), count);
        return count;
    }

    void check(int outcome) { m_hasFailed = m_hasFailed || outcome != GIF_OK; }

    QSize m_size;
    QByteArray m_bytes;
    GifFileType* m_file;
    std::vector<GifPixelType> m_last;
    bool m_hasFailed = false;
};

} // namespace

Result<QByteArray> writeGif(const ExportJob& job, const Pages* pages) {
    constexpr std::size_t sampleCount = 6;
    constexpr double pauseAtEnd = 1.5;
    const auto imageOf = [&](std::size_t index) {
        return renderImage(pages->page(index, Medium::Pixels).picture,
                           themeOf(job.options.theme).mark(Ink::Paper), 1);
    };
    const std::size_t last = pages->count() - 1;
    std::vector<QImage> samples;
    for (std::size_t i = 0; i < sampleCount; ++i)
        samples.push_back(imageOf(last * i / (sampleCount - 1)));
    if (samples.front().isNull())
        return Error{{}, tr("there is not enough memory for the picture")};

    GifPalette palette(samples);
    GifEncoder encoder(samples.front().size(), palette.table());
    for (std::size_t i = 0; i <= last; ++i) {
        if (auto cancelled = job.checkProgress(i, last + 1))
            return *cancelled;
        encoder.add(palette.indicesOf(imageOf(i)),
                    pages->secondsPerPage() + (i == last ? pauseAtEnd : 0));
    }
    return encoder.finish();
}

} // namespace chalkline
