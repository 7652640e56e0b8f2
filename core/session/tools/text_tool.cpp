#include "core/session/tools/text_tool.h"

#include "core/text/words.h"

namespace chalkline {

void TextTool::press(const Pointer& pointer) {
    const auto pick = host().pickAt(pointer);
    const ObjectPtr object = pick ? document().committed().find(pick->id) : nullptr;
    if (object && object->kind() == Kind::Text)
        host().editText(object->as<Text>()->at, object->id);
    else
        host().editText(snapped(pointer).position, std::nullopt);
}

std::string TextTool::hint() const {
    return tr("Click where the text should start. Esc goes back to Select.");
}

} // namespace chalkline
