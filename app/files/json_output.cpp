#include "app/files/json_output.h"

#include "core/numbers/number_text.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QStringDecoder>

namespace chalkline::json {

namespace {

Value compact(const QJsonValue& value) {
    QByteArray wrapped = QJsonDocument(QJsonArray{value}).toJson(QJsonDocument::Compact);
    wrapped.replace("\uFEFF", "\\uFEFF"); // Reading drops a bare byte-order mark, wherever it is.
    return {wrapped.sliced(1, wrapped.size() - 2).toStdString()};
}

std::string newLine(std::size_t depth) {
    return "\n" + std::string(2 * depth, ' ');
}

} // namespace

Value number(double value) {
    return {shortestText(value)};
}

Value string(std::string_view text) {
    QStringDecoder decode(QStringDecoder::Utf8, QStringDecoder::Flag::ConvertInitialBom |
                                                    QStringDecoder::Flag::Stateless);
    return compact(QString(decode(QByteArrayView(text.data(), std::ssize(text)))));
}

Value boolean(bool value) {
    return {value ? "true" : "false"};
}

Value pair(Vec2 v) {
    return {"[" + shortestText(v.x) + ", " + shortestText(v.y) + "]"};
}

std::string Spacing::beforeItem(bool isFirst) const {
    if (depth)
        return (isFirst ? "" : ",") + newLine(*depth);
    return isFirst ? "" : ", ";
}

std::string Spacing::beforeClose() const {
    return depth ? newLine(*depth - 1) : "";
}

Object& Object::add(std::string_view key, const Value& value) {
    m_fields += m_spacing.beforeItem(m_fields.empty()) + string(key).text + ": ";
    m_fields += value.text;
    return *this;
}

Object& Object::addFieldsOf(const std::string& object) {
    if (object.empty())
        return *this;
    const QJsonObject fields = QJsonDocument::fromJson(QByteArray::fromStdString(object)).object();
    for (auto field = fields.begin(); field != fields.end(); ++field)
        add(field.key().toStdString(), compact(field.value()));
    return *this;
}

} // namespace chalkline::json
