#include "app/canvas/tools/text_tool.h"

namespace chalkline {

void TextTool::press(const Pointer& pointer) {
    const auto pick = host().pickAt(pointer);
    const ObjectPtr object = pick ? document().committed().find(pick->id) : nullptr;
    if (object && object->kind() == Kind::Text)
        host().editText(object->as<Text>()->at, object->id);
    else
        host().editText(snapped(pointer).position, std::nullopt);
}

QString TextTool::hint() const {
    return tr("Click where the text should start. Esc goes back to Select.");
}

} // namespace chalkline
