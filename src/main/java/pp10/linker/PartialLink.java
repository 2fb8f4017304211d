package pp10.linker;

import java.util.ArrayList;
import java.util.List;
import pp10.object.Format;
import pp10.source.Code;
import pp10.source.Diagnostic;
import pp10.source.Message;

/** Checks units that are to be stored together. Their imports from other modules stay open. */
public final class PartialLink {
    private PartialLink() {}

    public static List<Diagnostic> errors(List<LinkInput> units, Format format) {
        if (units.isEmpty()) {
            return List.of(Diagnostic.of(Code.MISSING_MODULE, null, Message.of("link.nothing-to-store")));
        }
        List<Diagnostic> errors = new ArrayList<>();
        for (LinkInput unit : units) {
            if (unit.unit().isProgram() && format != Format.OBJECT) {
                errors.add(Diagnostic.of(
                        Code.KIND_MISMATCH, unit.header(), Message.of("format.program-in-library", unit.name())));
            }
        }
        if (format == Format.LIBRARY) {
            // The members of a library need not ever be linked together, so only their names must differ.
            UnitChecks.membership(units).stream()
                    .filter(error -> error.code() == Code.DUPLICATE_MODULE)
                    .forEach(errors::add);
        } else {
            Linker.link(units).diagnostics().stream()
                    .filter(error -> error.code() != Code.MISSING_MODULE && error.code() != Code.NO_PROGRAM)
                    .forEach(errors::add);
        }
        return errors;
    }
}
