package pp10.analysis;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import pp10.compiler.syntax.Token;
import pp10.compiler.syntax.TokenKind;
import pp10.source.Message;
import pp10.source.Place;
import pp10.source.SourceText;

/**
 * What to say of a name that the mouse rests on.
 *
 * @param code its declaration
 * @param comment the comment that stands just above its declaration, without its marks; or empty
 */
public record Description(String code, List<Message> facts, String comment) {
    /** A comment further above a declaration than this is not looked for. */
    private static final int MAX_COMMENT_LINES = 12;

    public static Description of(Target target, ProjectNames names) {
        Optional<Place> place = names.definitionOf(target);
        List<Message> facts = new ArrayList<>();
        String code = target.name();
        if (target instanceof Target.Local local) {
            code = Signatures.of(local.definition());
            if (local.definition().isPredeclared()) {
                facts.add(Message.of("assist.built-in." + local.definition().key()));
            }
        } else if (target instanceof Target.Shared shared) {
            Optional<ProjectNames.Offer> offer = shared.owner()
                    .flatMap(Source::of)
                    .flatMap(source -> source.nameFor(shared.unit(), shared.name()))
                    .map(name -> new ProjectNames.Offer(shared.unit(), name.declaration(), name.isExported()))
                    .or(() -> names.offerOf(shared.unit(), shared.name()));
            code = offer.map(found -> found.declaration().toString()).orElse(code);
            facts.add(offer.map(found -> found.isExported()
                            ? Message.of("assist.exported-by", found.unit())
                            : Message.of("assist.private-to", found.unit()))
                    .orElse(Message.of("assist.not-offered", shared.unit())));
        } else {
            List<String> exports = names.offersOf(target.name()).stream()
                    .filter(ProjectNames.Offer::isExported)
                    .map(offer -> offer.declaration().name())
                    .toList();
            facts.add(exports.isEmpty() ? Message.of("assist.exports-nothing") : Message.of("assist.exports", exports));
        }
        place.filter(found -> found.line() > 0)
                .ifPresent(found -> facts.add(Message.of("assist.declared-at", found.file(), found.line())));
        String comment = place.flatMap(
                        found -> names.build().file(found.file()).map(file -> commentAbove(file.text(), found.line())))
                .orElse("");
        return new Description(code, facts, comment);
    }

    private static String commentAbove(SourceText text, int line) {
        if (line < 2) {
            return "";
        }
        List<Token> before = Source.tokens(
                text.text(), text.span(Place.ofLine(text.name(), line)).start());
        Deque<String> parts = new ArrayDeque<>();
        int next = line;
        for (int i = before.size() - 1; i >= 0 && line - next < MAX_COMMENT_LINES; i--) {
            Token token = before.get(i);
            if (token.kind() != TokenKind.COMMENT || !token.startsLine() || text.lineAt(token.end()) != next - 1) {
                break;
            }
            String written = text.text().substring(token.start(), token.end());
            parts.push(written.replaceAll("^(\\{\\*?|\\(\\*|/[*/])|(\\*?\\}|\\*[)/])$", "")
                    .strip());
            next = text.lineAt(token.start());
        }
        return String.join(" ", parts).replaceAll("\\s+", " ");
    }
}
