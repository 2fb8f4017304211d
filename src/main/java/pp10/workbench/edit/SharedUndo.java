package pp10.workbench.edit;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import pp10.source.Message;
import pp10.workbench.Context;
import pp10.workbench.files.Buffer;

/** Makes an edit of several files, or of several pieces of one, one step of undo, and of redo, whichever of them it is asked for in. */
final class SharedUndo {
    private static final int MAX_REMEMBERED = 20;

    /** One step of one file's own undo, in a shared edit. */
    record Part(Buffer buffer, String before, String after) {
        String from(boolean isUndo) {
            return isUndo ? after : before;
        }
    }

    private final Context context;
    private final Deque<List<Part>> edits = new ArrayDeque<>();
    /** A key that is held asks for the next step while the parts of the last are still following. */
    private final Deque<Runnable> waiting = new ArrayDeque<>();

    private boolean isFollowing;

    SharedUndo(Context context) {
        this.context = context;
    }

    void remember(List<Part> parts) {
        if (parts.size() > 1) {
            edits.push(parts);
        }
        if (edits.size() > MAX_REMEMBERED) {
            edits.removeLast();
        }
    }

    /**
     * Takes one step in an area; and if that turns out to be its part of a shared edit, the same step in the others.
     *
     * @param step undoes or redoes in one area, and says whether there was anything to do
     */
    void step(EditorArea area, Predicate<EditorArea> step, boolean isUndo) {
        if (isFollowing) {
            waiting.add(() -> step(area, step, isUndo));
            return;
        }
        String was = edits.isEmpty() ? "" : area.getText();
        if (!step.test(area) || edits.isEmpty()) {
            return;
        }
        Predicate<Part> wasTaken = part -> part.buffer().area().equals(area)
                && part.from(isUndo).equals(was)
                && part.from(!isUndo).equals(part.buffer().text());
        edits.stream()
                .filter(parts -> parts.stream().anyMatch(wasTaken))
                .findFirst()
                .map(parts -> parts.stream().filter(wasTaken.negate()).toList())
                .ifPresent(others -> {
                    isFollowing = true;
                    context.background().deliver(() -> followAll(others, step, isUndo));
                });
    }

    private void followAll(List<Part> parts, Predicate<EditorArea> step, boolean isUndo) {
        Set<String> left = new LinkedHashSet<>();
        List<Part> inOrder = new ArrayList<>(parts);
        if (isUndo) {
            Collections.reverse(inOrder);
        }
        Consumer<Part> followOne = part -> {
            if (!follow(part, step, isUndo)) {
                left.add(context.project().nameOf(part.buffer().path()));
            }
        };
        context.background().inTurns(inOrder.iterator(), followOne, () -> {
            if (!left.isEmpty()) {
                context.warn(Message.of("edit.undo-left", List.copyOf(left)));
            }
            isFollowing = false;
            while (!isFollowing && !waiting.isEmpty()) {
                waiting.remove().run();
            }
        });
    }

    /** A file that has been edited or closed since is left alone. */
    private static boolean follow(Part part, Predicate<EditorArea> step, boolean isUndo) {
        Buffer buffer = part.buffer();
        String goal = part.from(!isUndo);
        boolean canGoOn =
                buffer.text().equals(part.from(isUndo)) && buffer.area().isDisplayable();
        // Edits that cancel each other out may lie on top.
        while (canGoOn && !buffer.text().equals(goal)) {
            canGoOn = step.test((EditorArea) buffer.area());
        }
        return buffer.text().equals(goal);
    }
}
