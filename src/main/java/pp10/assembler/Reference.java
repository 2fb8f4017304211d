package pp10.assembler;

import pp10.object.format.Words;
import pp10.object.type.Type;
import pp10.source.DiagnosticException;
import pp10.source.Message;
import pp10.source.Place;

/** An operand as it is written: {@code NUMBER}, or {@code NAME [. NAME] [+ NUMBER]}. A plain number has no name. */
record Reference(String name, long number, Place place) {
    static Reference read(Words words) throws DiagnosticException {
        if (words.atNumber()) {
            return new Reference("", words.number(), words.place());
        }
        if (!words.atName()) {
            throw words.expected(Message.of("assembly.an-operand"));
        }
        Reference name = name(words);
        long addend = words.accept("+")
                ? words.number(0, Type.MAX_CELLS)
                : words.accept("-") ? -words.number(0, Type.MAX_CELLS) : 0;
        return new Reference(name.name, addend, name.place);
    }

    /** {@code NAME [. NAME]}. */
    static Reference name(Words words) throws DiagnosticException {
        String name = words.name();
        Place start = words.place();
        if (words.accept(".")) {
            name += "." + words.name();
        }
        return new Reference(name, 0, new Place(start.file(), start.position(), name.length()));
    }

    @Override
    public String toString() {
        return name.isEmpty() ? Long.toString(number) : number == 0 ? name : name + (number > 0 ? "+" : "") + number;
    }
}
