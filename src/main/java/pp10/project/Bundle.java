package pp10.project;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import pp10.linker.Library;
import pp10.linker.LinkInput;
import pp10.linker.Members;
import pp10.linker.PartialLink;
import pp10.object.Format;
import pp10.object.ObjectFile;
import pp10.object.ObjectUnit;
import pp10.source.Diagnostic;

/**
 * Units put together in one file, to be linked or loaded later: a library, a shared library or a partial link.
 *
 * @param file null if there is an error
 */
public record Bundle(@Nullable ObjectFile file, List<Diagnostic> diagnostics) {
    /** A library is made of all that it is given. The other two take from a library only what they import. */
    public static Bundle of(Format format, List<BuiltFile> files, boolean strip) {
        List<Diagnostic> diagnostics = new ArrayList<>();
        List<LinkInput> given = new ArrayList<>();
        List<Library> libraries = new ArrayList<>();
        for (BuiltFile file : files) {
            diagnostics.addAll(file.diagnostics());
            if (file.executable() != null) {
                diagnostics.add(Builds.alreadyLinked(file));
            } else if (format == Format.LIBRARY || !file.kind().isLibrary()) {
                given.addAll(file.linkInputs());
            } else if (file.kind() == FileKind.LIBRARY) {
                libraries.add(Builds.library(file));
            }
        }
        if (Diagnostic.anyError(diagnostics)) {
            return new Bundle(null, diagnostics);
        }
        Members members = new Members(given, libraries);
        diagnostics.addAll(members.warnings());
        diagnostics.addAll(PartialLink.errors(members.units(), format));
        List<ObjectUnit> units = members.units().stream()
                .map(LinkInput::unit)
                .map(unit -> strip ? unit.stripped() : unit)
                .toList();
        return new Bundle(Diagnostic.anyError(diagnostics) ? null : new ObjectFile(format, units), diagnostics);
    }
}
