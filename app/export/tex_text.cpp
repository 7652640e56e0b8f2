#include "app/export/tex_text.h"

#include <QHash>

namespace chalkline {
namespace {

/// From a list of characters, each followed at once by its command and then by a space.
QHash<char32_t, QString> commandsFrom(const QString& list, const QString& pattern) {
    QHash<char32_t, QString> commands;
    for (const QString& entry : list.split(' '))
        commands.insert(entry[0].unicode(), pattern.arg(entry.mid(1)));
    return commands;
}

const QHash<char32_t, QString>& texSymbols() {
    static const QHash<char32_t, QString> symbols = [] {
        auto all = commandsFrom(
            R"(\\textbackslash {\{ }\} $\$ &\& #\# %\% _\_ ^\^{} ~\~{} <\textless >\textgreater |\textbar )"
            R"("\texttt{"} `` -- –-- —--- ‘` ’' “`` ”'' …\dots ß\ss æ\ae Æ\AE œ\oe Œ\OE ø\o Ø\O ł\l Ł\L ı\i §\S ¶\P †\dag ¡!` ¿?`)",
            "{%1}");
        all.insert(commandsFrom(
            R"(−- ×\times ·\cdot ÷\div ≈\approx ≤\le ≥\ge ≠\ne ±\pm √\surd →\to ←\leftarrow °^\circ ∓\mp ∝\propto ∘\circ ∂\partial ∇\nabla ∆\Delta ″'' ∅\emptyset ∧\wedge ∨\vee ∣| •\bullet )"
            R"(∠\angle ⊥\perp ∥\parallel ∈\in ∉\notin △\triangle ≅\cong ≡\equiv ∼\sim ⇒\Rightarrow ↔\leftrightarrow ↑\uparrow ↓\downarrow )"
            R"(∩\cap ∪\cup ⊂\subset ∑\sum ∫\int ′' ⋅\cdot ‖\| ⟨\langle ⟩\rangle ½\frac12 ¼\frac14 ¾\frac34 ⅓\frac13 ⅔\frac23 ⁄/ ℓ\ell ℝ\mathbf{R} ℕ\mathbf{N} ℤ\mathbf{Z} )"
            R"(∴.\raisebox{1ex}{.}. ●\bullet ○\circ ∞\infty α\alpha β\beta γ\gamma δ\delta ε\varepsilon ζ\zeta η\eta θ\theta ι\iota κ\kappa )"
            R"(λ\lambda μ\mu ν\nu ξ\xi π\pi ρ\rho σ\sigma τ\tau υ\upsilon φ\varphi χ\chi ψ\psi ω\omega Γ\Gamma Δ\Delta )"
            R"(Θ\Theta Λ\Lambda Π\Pi Σ\Sigma Φ\Phi Ψ\Psi Ω\Omega Ξ\Xi Υ\Upsilon ϑ\vartheta ϕ\phi ς\varsigma οo ΑA ΒB ΕE ΖZ ΗH ΙI ΚK ΜM ΝN ΟO ΡP ΤT ΧX)",
            "{$%1$}"));
        return all;
    }();
    return symbols;
}

} // namespace

QString texText(const QString& text) {
    static const auto accents = commandsFrom("\u0300` \u0301' \u0302^ \u0303~ \u0304= \u0306u "
                                             "\u0307. \u0308\" \u030Ar \u030BH \u030Cv \u0327c",
                                             "\\%1");
    QStringList pieces;
    for (const char32_t code : text.normalized(QString::NormalizationForm_C).toUcs4()) {
        const QString whole = QString::fromUcs4(&code, 1);
        const QString parts = whole.normalized(QString::NormalizationForm_D);
        const QString plain = whole.normalized(QString::NormalizationForm_KC);
        if (texSymbols().contains(code))
            pieces.append(texSymbols().value(code));
        else if (code < 0x7F || code == 0xA0)
            pieces.append(code < ' ' || code == 0xA0 ? " " : whole);
        else if (parts.size() == 2 && parts[0].unicode() < 0x7F && parts[0].isLetter() &&
                 accents.contains(parts[1].unicode()))
            pieces.append(accents.value(parts[1].unicode()) + '{' + parts[0] + '}');
        else if (QChar::decompositionTag(code) == QChar::Sub)
            pieces.append("\\textsubscript{" + texText(plain) + '}');
        else if (QChar::decompositionTag(code) == QChar::Super)
            pieces.append("\\textsuperscript{" + texText(plain) + '}');
        else if (plain != whole) // Another form of something plainer, as µ is of μ, and ½ of 1⁄2.
            pieces.append((QChar::decompositionTag(code) == QChar::Fraction ? "\\," : "") +
                          texText(plain));
        else if (code == 0x20D7 && !pieces.isEmpty()) // The arrow over a vector's name.
            pieces.last() = "$\\vec{\\mbox{" + pieces.last() + "}}$";
        else if (accents.contains(code) && !pieces.isEmpty())
            pieces.last() = accents.value(code) + '{' + pieces.last() + '}';
        else
            pieces.append("[U+" + QString::number(code, 16).toUpper().rightJustified(4, '0') + ']');
    }
    return pieces.join("");
}

} // namespace chalkline
