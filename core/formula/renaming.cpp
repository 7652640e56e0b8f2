#include "core/formula/scene_formulas.h"

#include <cctype>
#include <utility>

namespace chalkline {

std::string withNamesReplaced(const std::string& source,
                              const std::map<std::string, std::string>& replacements) {
    // Two pieces that touch must not run together into another name, or into a number like 2e3.
    const auto isWordy = [](char c) {
        return std::isalnum(static_cast<unsigned char>(c)) != 0 || c == '_' || c == '"' || c < 0;
    };
    std::string result;
    std::size_t copied = 0;
    const std::vector<Token> tokens = tokenise(source);
    for (std::size_t i = 0; i < tokens.size(); ++i) {
        const auto found = tokens[i].kind == TokenKind::Name ? replacements.find(tokens[i].text)
                                                             : replacements.end();
        if (found == replacements.end())
            continue;
        const std::string& text = found->second;
        const auto touches = [&](std::size_t left) {
            return tokens[left].place.end == tokens[left + 1].place.start;
        };
        const auto isName = [&](std::size_t k) {
            return tokens[k].kind == TokenKind::Name || tokens[k].kind == TokenKind::Word;
        };
        result += source.substr(copied, tokens[i].place.start - copied);
        if (i > 0 && touches(i - 1) && isWordy(text.front()) &&
            (isName(i - 1) || (tokens[i - 1].kind == TokenKind::Number &&
                               (text.front() == 'e' || text.front() == 'E'))))
            result += ' ';
        result += text;
        if (touches(i) && isName(i + 1))
            result += ' ';
        copied = tokens[i].place.end;
    }
    return result + source.substr(copied);
}

void followRenaming(Formula& formula, const std::map<std::string, std::string>& newNames) {
    std::map<std::string, std::string> replacements;
    for (const Token& token : tokenise(formula.expression))
        if (const auto found = newNames.find(token.text); found != newNames.end())
            replacements[token.text] = nameInFormula(found->second);
    formula.expression = withNamesReplaced(formula.expression, replacements);
    if (const auto found = newNames.find(formula.attachedTo); found != newNames.end())
        formula.attachedTo = found->second;
}

void renameObject(Scene& scene, ObjectId id, const std::string& name) {
    Object renamed = *scene.find(id);
    const std::map<std::string, std::string> newNames{{std::exchange(renamed.name, name), name}};
    scene.replace(std::move(renamed));
    for (const ObjectPtr& object : std::vector(scene.objects())) {
        if (const auto* old = object->definition()) {
            Formula formula = *old;
            followRenaming(formula, newNames);
            scene.setDefinition(object->id, std::move(formula));
        }
    }
}

} // namespace chalkline
