package pp10.object.format;

import java.util.List;
import pp10.object.Format;
import pp10.source.Code;
import pp10.source.Diagnostic;
import pp10.source.Message;
import pp10.source.Place;
import pp10.source.SourceText;

/** Shows how a line is written, to someone who writes an object by hand and has got its shape wrong. */
final class LineForms {
    private static final List<String> FORMS = List.of(
            "program NAME code N data N",
            "module NAME code N data N",
            "export OFFSET DECLARATION",
            "import MODULE DECLARATION",
            "relocate data|code INDEX...",
            "fixup MODULE NAME INDEX",
            "word OFFSET VALUE",
            "routine START END",
            "line LINE from INDEX");

    private LineForms() {}

    static Diagnostic explained(Diagnostic error, SourceText source) {
        Place place = error.place();
        if (place == null || !error.message().key().startsWith("format.expected")) {
            return error;
        }
        if (place.line() == firstLine(source)) {
            return error.withHint(Message.of("format.first-line", Format.OBJECT.firstWord(), Format.VERSION));
        }
        Words words = new Words(source, place.line(), Code.BAD_OBJECT);
        return FORMS.stream()
                .filter(form -> words.accept(form.substring(0, form.indexOf(' '))))
                .findFirst()
                .map(form -> error.withHint(Message.of("format.line-form", form)))
                .orElse(error);
    }

    private static int firstLine(SourceText source) {
        return Words.firstLine(source).map(Words::line).orElse(1);
    }
}
