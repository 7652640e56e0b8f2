#pragma once

#include "core/topics/panel_id.h"

/// Which panels a host should show just now.
namespace chalkline {

class Document;
struct Topic;

/// Whether a topic's panel has something to say about the scene.
bool suitsScene(const Topic& topic, const Document& document);

/// The same for the Steps panel.
bool stepsSuitScene(const Document& document);

/// In class, only what the page or the exercise needs is shown. Otherwise the scene decides.
bool isPanelWanted(PanelId panel, bool suitsTheScene, const Document& document);

} // namespace chalkline
