package pp10.workbench.code;

import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import pp10.object.UnitHeader;
import pp10.project.BuiltFile;
import pp10.scene.Palette;
import pp10.workbench.Context;
import pp10.workbench.Selection;

/** Ties a view of a source to the shared selection: its caret sets the selection, and the selection lights it up. */
public final class SourceLight {
    private final Context context;
    private final CodeArea area;
    private final Supplier<Optional<BuiltFile>> file;
    private final Marks line;

    /** {@code file} gives the build of the text that the area holds, while there is one. */
    public SourceLight(Context context, CodeArea area, Supplier<Optional<BuiltFile>> file) {
        this.context = context;
        this.area = area;
        this.file = file;
        line = area.addMarks(Marks.Shape.LINE, Palette::highlight);
        area.addCaretListener(event -> pick());
        context.spotlight().onChange(spotlight -> fileChanged());
    }

    /** The area holds another text, or there is a new build of it. */
    public void fileChanged() {
        int lit = unit().map(context.spotlight().get()::line).orElse(0);
        line.set(lit > 0 && !area.isEditable() ? List.of(area.spanOfLine(lit)) : List.of());
    }

    public void dispose() {}

    private void pick() {
        if (area.isFocusOwner()) {
            unit().ifPresent(unit -> context.selection().set(new Selection.Line(unit, area.caretLine())));
        }
    }

    private Optional<String> unit() {
        return file.get().map(BuiltFile::header).map(UnitHeader::name);
    }
}
