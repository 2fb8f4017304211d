package pp10.workbench.code;

import java.awt.event.HierarchyEvent;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import pp10.analysis.Source;
import pp10.compiler.check.Definition;
import pp10.project.BuiltFile;
import pp10.scene.Palette;
import pp10.source.Place;
import pp10.workbench.Context;
import pp10.workbench.Selection;
import pp10.workbench.Spotlight;

/** Ties a view of a source to the shared selection: its caret sets the selection, and the selection lights it up. */
public final class SourceLight {
    private final Context context;
    private final CodeArea area;
    private final Supplier<Optional<BuiltFile>> file;
    private final Marks line;
    private final Marks names;

    /** The name under the caret, which is lit even if it is one that no other view knows, such as a local. */
    private Optional<Definition> underCaret = Optional.empty();

    private Selection followed = Selection.NONE;
    private boolean isPicking;

    /** {@code file} gives the build of the text that the area holds, while there is one. */
    public SourceLight(Context context, CodeArea area, Supplier<Optional<BuiltFile>> file) {
        this.context = context;
        this.area = area;
        this.file = file;
        line = area.addMarks(Marks.Shape.LINE, Palette::highlight);
        names = area.addMarks(Marks.Shape.BOX, Palette::highlight);
        area.addCaretListener(event -> pick());
        area.addMouseListener(new MouseAdapter() {
            @Override
            public void mouseClicked(MouseEvent event) {
                pickAtCaret();
            }
        });
        area.addHierarchyListener(event -> {
            if ((event.getChangeFlags() & HierarchyEvent.SHOWING_CHANGED) != 0) {
                spotlightChanged();
            }
        });
    }

    /** The area holds another text, or there is a new build of it. */
    public void fileChanged() {
        underCaret = Optional.empty();
        if (area.isEditable()) {
            pick();
        } else {
            followed = Selection.NONE;
        }
        spotlightChanged();
    }

    /** The owner calls this, so that a view that has been closed is left with no listener. */
    public void spotlightChanged() {
        if (!area.isShowing()) {
            return;
        }
        Selection selection = context.selection().get();
        boolean isNews = !isPicking && !selection.equals(followed);
        followed = selection;
        underCaret = isNews ? Optional.empty() : underCaret;
        Spotlight spotlight = context.spotlight().get();
        Optional<Source> source = source();
        int lit = source.map(found -> spotlight.line(found.unit())).orElse(0);
        // An editor has a band of its own under the caret.
        line.set(
                lit > 0 && !(area.isEditable() && lit == area.caretLine()) ? List.of(area.spanOfLine(lit)) : List.of());
        names.set(source.flatMap(found -> underCaret
                        .or(() -> spotlight.symbol().flatMap(symbol -> found.nameFor(symbol.unit(), symbol.name())))
                        .map(name -> found.spansOf(name).stream()
                                .map(span -> area.spanOf(found.text(), span))
                                .toList()))
                .orElse(List.of()));
        // An editor is not scrolled away from its caret, except by the P-Code beside it.
        if (isNews && (!area.isEditable() || (lit > 0 && selection instanceof Selection.Instruction))) {
            Stream.concat(line.spans().stream(), names.spans().stream())
                    .findFirst()
                    .ifPresent(first -> area.reveal(first.start()));
        }
    }

    private void pick() {
        if (area.isFocusOwner()) {
            pickAtCaret();
        }
    }

    private void pickAtCaret() {
        source().ifPresent(source -> {
            Place caret = new Place("", area.positionOf(area.getCaretPosition()), 0);
            underCaret = source.index()
                    .definitionAt(source.text().span(caret).start())
                    .filter(name -> !name.isPredeclared());
            isPicking = true;
            context.selection()
                    .set(underCaret
                            .filter(Source::isShareable)
                            .<Selection>map(name -> new Selection.Symbol(source.ownerOf(name), name.name()))
                            .orElse(new Selection.Line(source.unit(), caret.line())));
            spotlightChanged();
            isPicking = false;
        });
    }

    private Optional<Source> source() {
        return file.get().flatMap(Source::of);
    }
}
