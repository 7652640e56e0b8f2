#pragma once

#include <QList>

namespace chalkline {

class Document;
class Panel;

/// A new panel for each topic that wants one, from top to bottom. Those that come and go are above
/// those that stay.
QList<Panel*> makeTopicPanels(Document& document);

} // namespace chalkline
