#include "app/canvas/tools/toolbox.h"

#include "app/canvas/tools/arrow_tool.h"
#include "app/canvas/tools/classroom_tools.h"
#include "app/canvas/tools/disc_tool.h"
#include "app/canvas/tools/point_tool.h"
#include "app/canvas/tools/ring_tool.h"
#include "app/canvas/tools/select_tool.h"
#include "app/canvas/tools/text_tool.h"
#include "app/canvas/tools/wall_tool.h"

namespace chalkline {

namespace {

/// Edits nothing. The canvas pans by itself while this is chosen, which suits a whiteboard that
/// has no right button.
class PanTool : public Tool {
    Q_DECLARE_TR_FUNCTIONS(PanTool)

public:
    using Tool::Tool;

    void press(const Pointer& /*pointer*/) override {}
    void move(const Pointer& /*pointer*/) override {}
    bool isBusy() const override { return false; }
    QString hint() const override {
        return tr("Drag to pan, and scroll to zoom. F fits the scene.");
    }
    Figure overlay() const override { return {}; }
    Qt::CursorShape cursor() const override { return Qt::OpenHandCursor; }

protected:
    void reset() override {}
};

} // namespace

std::vector<ToolInfo> allTools() {
    return {
        {ToolId::Select, QObject::tr("Select"), "mouse-pointer-2", Qt::Key_S,
         QObject::tr("Select and drag")},
        {ToolId::Vector, QObject::tr("Vector"), "tool-vector", Qt::Key_V,
         QObject::tr("Draw a vector")},
        {ToolId::Point, QObject::tr("Point"), "tool-point", Qt::Key_P,
         QObject::tr("Place a point")},
        {ToolId::Polygon, QObject::tr("Polygon"), "pentagon", Qt::Key_G,
         QObject::tr("Draw a polygon")},
        {ToolId::Hole, QObject::tr("Hole"), "tool-hole", Qt::Key_H,
         QObject::tr("Cut a hole in a polygon"), false},
        {ToolId::Ray, QObject::tr("Ray"), "tool-ray", Qt::Key_R,
         QObject::tr("Draw a ray and see its cells")},
        {ToolId::Wall, QObject::tr("Wall"), "tool-wall", Qt::Key_W,
         QObject::tr("Draw a segment, or a chain of them")},
        {ToolId::Freehand, QObject::tr("Freehand wall"), "tool-freehand", Qt::Key_D,
         QObject::tr("Draw terrain by hand"), false},
        {ToolId::Ball, QObject::tr("Ball"), "tool-ball", Qt::Key_B,
         QObject::tr("Place and aim a ball")},
        {ToolId::Goal, QObject::tr("Goal"), "tool-goal", Qt::Key_L,
         QObject::tr("Place a goal, to make a level"), false},
        {ToolId::Text, QObject::tr("Text"), "type", Qt::Key_T, QObject::tr("Write on the canvas"),
         false},
        {ToolId::Pan, QObject::tr("Pan"), "hand", Qt::Key_M, QObject::tr("Move the view"), false},
    };
}

std::unique_ptr<Tool> makeTool(ToolId id, Document& document, ToolHost& host) {
    switch (id) {
    case ToolId::Vector:
        return std::make_unique<ArrowTool>(document, host, Kind::Vector);
    case ToolId::Ray:
        return std::make_unique<ArrowTool>(document, host, Kind::Ray);
    case ToolId::Point:
        return std::make_unique<PointTool>(document, host);
    case ToolId::Polygon:
        return std::make_unique<RingTool>(document, host, RingRole::Outer);
    case ToolId::Hole:
        return std::make_unique<RingTool>(document, host, RingRole::Hole);
    case ToolId::Wall:
        return std::make_unique<WallTool>(document, host);
    case ToolId::Freehand:
        return std::make_unique<FreehandTool>(document, host);
    case ToolId::Ball:
        return std::make_unique<DiscTool>(document, host, Kind::Ball);
    case ToolId::Goal:
        return std::make_unique<DiscTool>(document, host, Kind::Goal);
    case ToolId::Pen:
        return std::make_unique<PenTool>(document, host);
    case ToolId::Answering:
        return std::make_unique<AnswerTool>(document, host);
    case ToolId::Text:
        return std::make_unique<TextTool>(document, host);
    case ToolId::Pan:
        return std::make_unique<PanTool>(document, host);
    case ToolId::Select:
        break;
    }
    return std::make_unique<SelectTool>(document, host);
}

} // namespace chalkline
