#pragma once

#include "core/format/json_node.h"
#include "core/physics/ball_method.h"
#include "core/scene/scene.h"

/// The fields that lessons and hand-ins share. One that is missing is empty, or has its usual
/// value.
namespace chalkline {

/// The one JSON value of a file.
Result<json::Value> onlyValueIn(std::string_view text);

std::string textField(const JsonNode& node, const char* key);
void forEachInField(const JsonNode& node, const char* key,
                    const std::function<void(const JsonNode&)>& visit);
std::vector<std::string> textsIn(const JsonNode& node, const char* key);

/// With its formulas worked out.
Scene readPageScene(const JsonNode& node);

std::vector<BallMethod> ghostsIn(const JsonNode& node);
double frameRateIn(const JsonNode& node);
void addGhosts(json::Object& fields, const std::vector<BallMethod>& ghosts);
void addFrameRate(json::Object& fields, double framesPerSecond);

} // namespace chalkline
