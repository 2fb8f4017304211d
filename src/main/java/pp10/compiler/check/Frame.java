package pp10.compiler.check;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;
import pp10.compiler.syntax.Name;
import pp10.object.Scope;

/** The cells of a routine or a sub-block, laid out by {@link FrameLayout}. */
public final class Frame {
    private final @Nullable Frame parent;
    private final @Nullable Definition routine;
    final List<Scope.Slot> slots = new ArrayList<>();
    int localCells;
    int argumentCells;

    /** The variable that a function's name stands for on the left of {@code :=}. */
    @Nullable
    Definition result;

    /** Where the body first assigns {@code Result}, as Delphi would have it, when nothing declares that name. */
    @Nullable
    Name strayResult;

    Frame(@Nullable Frame parent, @Nullable Definition routine) {
        this.parent = parent;
        this.routine = routine;
    }

    /** The frame around this one in the text. */
    public @Nullable Frame parent() {
        return parent;
    }

    /** The routine that it belongs to; none for a sub-block. */
    public @Nullable Definition routine() {
        return routine;
    }

    public List<Scope.Slot> slots() {
        return Collections.unmodifiableList(slots);
    }

    public int localCells() {
        return localCells;
    }

    /** The cells that {@code RET} drops: the arguments, and the static link if there is one. */
    public int argumentCells() {
        return argumentCells;
    }
}
