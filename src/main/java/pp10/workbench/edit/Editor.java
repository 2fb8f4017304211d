package pp10.workbench.edit;

import java.util.List;
import java.util.Optional;
import javax.swing.JPanel;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;
import pp10.object.ObjectUnit;
import pp10.project.BuiltFile;
import pp10.scene.Palette;
import pp10.source.Diagnostic;
import pp10.source.Place;
import pp10.source.Span;
import pp10.workbench.Context;
import pp10.workbench.OpenEditor;
import pp10.workbench.code.CodeArea;
import pp10.workbench.code.Marks;
import pp10.workbench.code.SourceLight;
import pp10.workbench.files.Buffer;
import pp10.workbench.ui.Signal;

/** One tab: a file's text, with what the latest build has to say about it. */
public final class Editor extends JPanel implements OpenEditor {
    private static final long serialVersionUID = 1;

    private final transient Context context;
    private final transient Buffer buffer;
    private final transient Marks warnings;
    private final transient Marks errors;
    private final transient SourceLight light;
    private final transient Signal<Editor> closing = new Signal<>();
    private final transient Signal<BuiltFile> rebuilt = new Signal<>();
    private transient List<Diagnostic> diagnostics = List.of();
    private transient @Nullable BuiltFile built;
    private transient @Nullable ObjectUnit lastObject;

    Editor(Context context, Buffer buffer, Saving saving) {
        super(new MigLayout("insets 0, gap 0, fill, wrap, hidemode 3"));
        this.context = context;
        this.buffer = buffer;
        CodeArea area = buffer.area();
        light = new SourceLight(context, area, this::built);
        warnings = area.addMarks(Marks.Shape.SQUIGGLE, Palette::warning);
        errors = area.addMarks(Marks.Shape.SQUIGGLE, Palette::error);
        add(new DiskBanner(context, buffer, saving), "growx, wmin 0, gap 6 6 6 4");
        add(area.pane(), "push, grow, w 0:100, h 0:100");
        nameArea();
        buffer.changes().listen(changed -> nameArea());
    }

    @Override
    public String file() {
        return context.project().nameOf(buffer.path());
    }

    @Override
    public CodeArea area() {
        return buffer.area();
    }

    @Override
    public void onClose(Runnable listener) {
        closing.listen(editor -> listener.run());
    }

    public Buffer buffer() {
        return buffer;
    }

    /** The file in the latest build, if that build is of the very text that is here now. */
    public Optional<BuiltFile> built() {
        return Optional.ofNullable(built).filter(file -> file.text().text().equals(buffer.text()));
    }

    /** The object of the last build in which this file compiled. */
    Optional<ObjectUnit> lastObject() {
        return Optional.ofNullable(lastObject);
    }

    /** The file in the latest build, even if it has been typed in since. */
    public Optional<BuiltFile> lastBuilt() {
        return Optional.ofNullable(built);
    }

    /** Tells of each build in which this file is new. */
    public Signal<BuiltFile> rebuilt() {
        return rebuilt;
    }

    /** The errors and warnings whose squiggle touches an offset. */
    public List<Diagnostic> diagnosticsAt(int offset) {
        return diagnostics.stream()
                .filter(diagnostic ->
                        spanOf(diagnostic).filter(span -> span.touches(offset)).isPresent())
                .toList();
    }

    /** Those of this file, link errors included. */
    public List<Diagnostic> diagnostics() {
        return diagnostics;
    }

    /** Puts the caret at a place, and selects what it covers. A place with no line leaves the caret alone. */
    public void goTo(Place place) {
        if (place.line() > 0) {
            Span span = area().spanOf(place);
            area().reveal(span.start());
            area().setCaretPosition(place.column() == 0 ? span.start() : span.end());
            area().moveCaretPosition(span.start());
        }
    }

    /** Swing would lay out each of hundreds of tabs whenever their room changes. One is laid out when it is chosen. */
    @Override
    protected void validateTree() {
        if (isVisible()) {
            super.validateTree();
        }
    }

    @SuppressWarnings("ReferenceEquality") // A file that was not compiled again is the same object.
    void describe(Optional<BuiltFile> file, List<Diagnostic> found) {
        boolean isNew = file.isPresent() && file.get() != built;
        built = file.orElse(null);
        diagnostics = found;
        file.flatMap(sound -> sound.units().stream().findFirst()).ifPresent(object -> lastObject = object);
        errors.set(spansOf(true));
        warnings.set(spansOf(false));
        if (isNew) {
            built().ifPresent(rebuilt::send);
            light.fileChanged();
        }
    }

    void spotlightChanged() {
        light.spotlightChanged();
    }

    void close() {
        closing.send(this);
    }

    private List<Span> spansOf(boolean isError) {
        return diagnostics.stream()
                .filter(diagnostic -> diagnostic.isError() == isError)
                .flatMap(diagnostic -> spanOf(diagnostic).stream())
                .toList();
    }

    private Optional<Span> spanOf(Diagnostic diagnostic) {
        return Optional.ofNullable(diagnostic.place())
                .filter(place -> place.line() > 0)
                .map(area()::spanOf);
    }

    private void nameArea() {
        area().setName("editor:" + file());
        area().getAccessibleContext().setAccessibleName(file());
    }
}
