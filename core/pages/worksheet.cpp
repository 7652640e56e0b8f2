#include "core/pages/worksheet.h"

#include "core/classroom/ask.h"
#include "core/classroom/givens.h"
#include "core/classroom/marking.h"
#include "core/classroom/prose.h"
#include "core/drawing/compose.h"
#include "core/drawing/framing.h"
#include "core/drawing/math_layout.h"
#include "core/numbers/sentence.h"
#include "core/teaching/space_figure.h"
#include "core/teaching/whole_figure.h"

namespace chalkline {
namespace {

class Worksheet : public Pages {
public:
    Worksheet(const WorksheetRequest& request, const TextMetrics& metrics)
        : m_request(request), m_metrics(metrics), m_theme(themeOf(ThemeId::BlackAndWhite)) {
        m_theme.markScale = 0.7;
        m_theme.textScale = 0.78;
    }

    std::size_t count() const override {
        return m_request.versions *
               (pagesOf(questionsPerPage()) + (m_request.hasKey ? pagesOf(answersPerPage) : 0));
    }

    Page page(std::size_t index, Medium medium) const override {
        const std::size_t questionPages = m_request.versions * pagesOf(questionsPerPage());
        const bool isKey = index >= questionPages;
        const std::size_t perPage = isKey ? answersPerPage : questionsPerPage();
        index -= isKey ? questionPages : 0;
        const std::uint64_t seed = m_request.seed + index / pagesOf(perPage);
        const std::size_t first = index % pagesOf(perPage) * perPage;
        const std::vector<Exercise> exercises = m_request.exercises(seed, first + perPage);

        const bool isA4 = m_request.paper == WorksheetRequest::Paper::A4;
        Picture picture{(isA4 ? Vec2{21, 29.7} : Vec2{21.59, 27.94}) * pixelsPerCentimetre};
        Box room = Box{{}, picture.size}.grown(-1.4 * pixelsPerCentimetre);
        const std::string title = sentence(isKey ? tr("{0}: answers") : "{0}", m_request.title());
        write(picture, title, {room.min, {room.max.x - nameWidth - 10, room.min.y + 30}},
              {m_request.moreTopics.empty() ? 22.0 : 16.0, true});
        write(picture,
              sentence(tr("Version {0}, page {1} of {2}"), std::to_string(seed),
                       std::to_string(first / perPage + 1), std::to_string(pagesOf(perPage))),
              {room.min + Vec2{0, 30}, room.max}, {12});
        if (!isKey)
            addBlank(picture, tr("Name"),
                     {{room.max.x - nameWidth, room.min.y + 8}, {room.max.x, room.min.y + 28}});
        room.min.y += 62;

        const std::size_t columns = isKey || m_request.hasRoomForWorking ? 1 : 2;
        const std::size_t rows = perPage / columns;
        const Vec2 gap{26, 16};
        const Vec2 pitch{(room.size().x + gap.x) / static_cast<double>(columns),
                         (room.size().y + gap.y) / static_cast<double>(rows)};
        for (std::size_t i = first; i < exercises.size(); ++i) {
            const std::size_t row = (i - first) / columns;
            const Vec2 corner =
                room.min + Vec2{pitch.x * static_cast<double>((i - first) % columns),
                                pitch.y * static_cast<double>(row)};
            (this->*(isKey ? &Worksheet::addAnswer : &Worksheet::addQuestion))(
                picture, exercises[i], i + 1, {corner, corner + pitch - gap}, medium);
        }
        return {std::move(picture), {}, title};
    }

    Picture question(const Exercise& exercise, Vec2 size) const {
        Picture picture{size};
        addWorkspace(picture, exercise, Box{{}, size}.grown(-1), Medium::Vectors);
        return picture;
    }

    Picture answerRoom(const std::string& unit, Vec2 size) const {
        Picture picture{size};
        addRuledLines(picture, {{}, size - Vec2{0, 20}});
        addAnswerBlank(picture, unit, {{0, size.y - 20}, size});
        return picture;
    }

private:
    static constexpr std::size_t answersPerPage = 4;
    static constexpr double nameWidth = 290;

    std::size_t questionsPerPage() const { return m_request.hasRoomForWorking ? 3 : 6; }

    std::size_t pagesOf(std::size_t perPage) const {
        return (m_request.ownCount() + (m_request.topic ? m_request.count : 0) + perPage - 1) /
               perPage;
    }

    double write(Picture& picture, const std::string& text, const Box& box, Font font) const {
        return addText(picture, text, box, {font, m_theme.text(Ink::Black)}, m_metrics);
    }

    void addBlank(Picture& picture, const std::string& label, const Box& box) const {
        write(picture, label, box, {13});
        const double y = box.min.y + 15;
        picture.add(
            page::Lines{{{{box.min.x + m_metrics.width(label, {13}) + 8, y}, {box.max.x, y}}},
                        {m_theme.mark(Ink::Axis), 0.8}});
    }

    void addRuledLines(Picture& picture, const Box& box) const {
        constexpr double pitch = 30;
        page::Lines lines{{}, {m_theme.mark(Ink::Axis).faded(0.5), 0.6}};
        for (int i = 1; i * pitch < box.size().y - pitch / 3; ++i)
            lines.runs.push_back(
                {{box.min.x, box.min.y + i * pitch}, {box.max.x, box.min.y + i * pitch}});
        picture.add(std::move(lines));
    }

    /// A question's grid must not hint at where the answer lies.
    static Camera cameraOfQuestion(const Exercise& exercise, Vec2 size) {
        constexpr double largestSquare = 30;
        Camera camera{.size = size};
        camera.fit(fieldOf(exercise), 0, largestSquare);
        return camera;
    }

    /// A key's gives all its room to the solution.
    Camera cameraOfAnswer(const Exercise& exercise, const Figure& solution, Vec2 size) const {
        constexpr double largestSquare = 54;
        constexpr double margin = 16;
        if (exercise.asks == Asks::Cells)
            return cameraOfQuestion(exercise, size);
        return cameraFitting(framingFigure(exercise.scene, solution),
                             {{.size = size}, m_theme, m_metrics}, margin, largestSquare);
    }

    void addGrid(Picture& picture, const Exercise& exercise, Figure marks, const Camera& camera,
                 const Box& box, Medium medium) const {
        const Sheet sheet{camera, m_theme, m_metrics, medium};
        const bool hasCells = exercise.asks == Asks::Cells;
        if (hasCells) // The squares to mark are centred on the grid's points.
            marks.marks.insert(marks.marks.begin(), cellBackdrop(camera.view()));
        Surroundings surroundings = surroundingsOf(exercise.scene, camera.view(), std::nullopt);
        if (exercise.asks == Asks::Verdict) // A fill would give the answer away.
            surroundings.unfilled = exercise.scene.objects().front()->id;
        surroundings.notation = exercise.notation;
        const Figure figure = sceneFigure(surroundings, marks);
        Picture grid = layoutGrid(sheet, {.lines = !hasCells && backdropOf(exercise.scene).lines,
                                          .axes = backdropOf(exercise.scene).axes,
                                          .keepsUnits = camera.scale > 6});
        place(picture, cropped(drawnOn(std::move(grid), figure.marks, figure.labels, sheet)),
              box.min);
        addFrame(picture, box, {m_theme.mark(Ink::Axis), 0.8});
    }

    void addAnswerBlank(Picture& picture, const std::string& unit, const Box& box) const {
        addBlank(picture, unit.empty() ? tr("Answer") : sentence(tr("Answer, in {0}"), unit), box);
    }

    void addWorkspace(Picture& picture, const Exercise& exercise, const Box& box,
                      Medium medium) const {
        constexpr double blankHeight = 32;
        const bool hasBlank = exercise.asks != Asks::Cells;
        Box grid{box.min, box.max - Vec2{0, hasBlank ? blankHeight : 0}};
        Box blank{{box.min.x, box.max.y - 18}, box.max};
        if (m_request.hasRoomForWorking) {
            grid.max = {box.centre().x - 30, box.max.y};
            blank.min.x = grid.max.x + 16;
            addRuledLines(picture, {{blank.min.x, grid.min.y}, {box.max.x, blank.min.y}});
        }
        addGrid(picture, exercise, {}, cameraOfQuestion(exercise, grid.size()), grid, medium);
        if (hasBlank)
            addAnswerBlank(picture, exercise.unit, blank);
    }

    void addQuestion(Picture& picture, const Exercise& exercise, std::size_t number, const Box& box,
                     Medium medium) const {
        constexpr double promptHeight = 84;
        const double used =
            write(picture, sentence("{0}. {1}", std::to_string(number), exercise.prompt),
                  {box.min, {box.max.x, box.min.y + promptHeight}}, {13});
        addWorkspace(picture, exercise, {box.min + Vec2{0, std::max(used, 33.0) + 4}, box.max},
                     medium);
    }

    void addAnswer(Picture& picture, const Exercise& exercise, std::size_t number, const Box& box,
                   Medium medium) const {
        constexpr double gridWidth = 270;
        const Box grid{box.min, {box.min.x + gridWidth, box.max.y}};
        Figure solution = solutionFigure(exercise);
        std::erase_if(solution.marks,
                      [](const Mark& mark) { // In black, a second grid hides the rest.
                          return std::holds_alternative<mark::Lattice>(mark);
                      });
        addGrid(picture, exercise, solution, cameraOfAnswer(exercise, solution, grid.size()), grid,
                medium);
        Box text{box.min + Vec2{gridWidth + 16, 0}, box.max};
        text.min.y += write(picture, sentence("{0}. {1}", std::to_string(number), exercise.prompt),
                            text, {13}) +
                      4;
        text.min.y += write(picture, exercise.answerText, text, {14, true}) + 4;
        addWorking(picture, exercise, text);
    }

    void addWorking(Picture& picture, const Exercise& exercise, const Box& box) const {
        for (const double size : {12, 11, 10}) {
            Typeset lines = typesetLines(exercise.typesetWorking, box.size().x,
                                         {{size}, Fractions::Stacked, m_theme, m_metrics});
            if (!lines.elements.empty() && lines.width <= box.size().x &&
                lines.height() <= box.size().y)
                return place(picture, {box.size(), std::move(lines.elements)}, box.min);
        }
        std::string working;
        for (const std::string& line : workingOf(exercise))
            working += line + '\n';
        write(picture, working, box, {12});
    }

    WorksheetRequest m_request;
    const TextMetrics& m_metrics;
    Theme m_theme;
};

} // namespace

std::vector<const PracticeTopic*> WorksheetRequest::topics() const {
    std::vector<const PracticeTopic*> all{topic};
    all.insert(all.end(), moreTopics.begin(), moreTopics.end());
    return all;
}

std::size_t WorksheetRequest::ownCount() const {
    return static_cast<std::size_t>(
        std::count_if(own.pages.begin(), own.pages.end(),
                      [](const LessonPage& page) { return page.ask.has_value(); }));
}

std::vector<Exercise> WorksheetRequest::exercises(std::uint64_t version, std::size_t most) const {
    std::vector<Exercise> all;
    for (const LessonPage& page : own.pages) {
        if (!page.ask || all.size() == most)
            continue;
        if (auto exercise = exerciseOf(*page.ask, sceneFor(page, std::to_string(version)),
                                       page.notation.value_or(notation))) {
            exercise->prompt =
                flattened(liveSentencesOf(page.text, exercise->scene) + exercise->prompt,
                          exercise->scene, exercise->notation);
            all.push_back(std::move(*exercise));
        }
    }
    if (topic)
        for (Exercise& exercise :
             makeExercises(topics(), version, std::min(most - all.size(), count), notation, level))
            all.push_back(std::move(exercise));
    return all;
}

std::string WorksheetRequest::title() const {
    if (ownCount() > 0 || !topic)
        return own.title;
    if (moreTopics.size() > 1)
        return trCounted("{1} and {0} more topic", "{1} and {0} more topics", moreTopics.size(),
                         translated(topic->title));
    return moreTopics.empty() ? translated(topic->title)
                              : sentence("{0} · {1}", translated(topic->title),
                                         translated(moreTopics.front()->title));
}

std::unique_ptr<Pages> makeWorksheet(const WorksheetRequest& request, const TextMetrics& metrics) {
    return std::make_unique<Worksheet>(request, metrics);
}

Picture questionPicture(const Exercise& exercise, Vec2 size, const TextMetrics& metrics) {
    return Worksheet({.hasRoomForWorking = true}, metrics).question(exercise, size);
}

Picture roomForAnswer(const std::string& unit, Vec2 size, const TextMetrics& metrics) {
    return Worksheet({}, metrics).answerRoom(unit, size);
}

} // namespace chalkline
