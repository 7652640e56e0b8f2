#pragma once

#include <QString>

#include <memory>
#include <vector>

namespace chalkline {

class Document;
class Tool;
class ToolHost;

enum class ToolId { Select, Vector, Point, Polygon, Hole, Ray, Text, Pan };

struct ToolInfo {
    ToolId id;
    QString name;
    QString icon;
    Qt::Key key;
    QString purpose;
};

/// In toolbar order.
std::vector<ToolInfo> allTools();

std::unique_ptr<Tool> makeTool(ToolId id, Document& document, ToolHost& host);

} // namespace chalkline
