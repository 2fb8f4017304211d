package pp10.workbench.link;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import pp10.linker.LinkInput;
import pp10.project.Build;
import pp10.project.OrderSetting;
import pp10.project.ProjectFile;
import pp10.project.SafeFiles;
import pp10.source.DiagnosticException;
import pp10.source.Message;
import pp10.workbench.Context;
import pp10.workbench.ui.Command;
import pp10.workbench.ui.Signal;

/** The order of the units, changed for the moment. The project changes only when the user keeps it. */
final class LinkOrder {
    final Command keep;
    final Command restore;

    private final Context context;
    private final Signal<List<String>> changes = new Signal<>();
    private List<String> own = List.of();

    LinkOrder(Context context) {
        this.context = context;
        keep = new Command(context.messages(), "linking.keep-order", this::keep);
        restore = new Command(context.messages(), "linking.restore-order", () -> set(List.of()));
        context.builds().onBuild(build -> {
            if (temporary().isEmpty()) {
                own = current();
            }
            update();
        });
        update();
    }

    /** Empty while the project's own order holds. */
    List<String> temporary() {
        return context.builds().order();
    }

    Signal<List<String>> changes() {
        return changes;
    }

    /** Why no unit can move, if none can. */
    @Nullable
    String obstacle() {
        if (context.builds().isStale()) {
            return context.messages().text("linking.why.stale");
        }
        return current().size() < 2 ? context.messages().text("linking.why.one-unit") : null;
    }

    /** The order as last asked for, which the link on the screen may not have caught up with. */
    List<String> current() {
        List<String> linked = context.builds().lastLinked().map(Build::link).stream()
                .flatMap(link -> link.inputs().stream())
                .map(LinkInput::name)
                .toList();
        List<String> asked = temporary().isEmpty() && context.builds().isPending() ? own : temporary();
        return Set.copyOf(asked).equals(Set.copyOf(linked)) ? asked : linked;
    }

    void move(String unit, int to) {
        List<String> order = new ArrayList<>(current());

        if (obstacle() == null && order.remove(unit)) {
            order.add(Math.max(0, Math.min(order.size(), to)), unit);
            if (!order.equals(current())) {
                set(order.equals(own) ? List.of() : order);
            }
        }
    }

    private void set(List<String> order) {
        context.builds().setOrder(order);
        update();
    }

    private void keep() {
        context.attempt();
        List<String> order = current();
        Path file = context.folder().resolve(ProjectFile.NAME);
        context.background()
                .read(
                        () -> write(file, order),
                        refusal -> refusal.ifPresentOrElse(this::warn, () -> {
                            own = order;
                            set(List.of());
                        }),
                        failure -> warn(SafeFiles.reason(failure)));
    }

    /** Gives the reason if the file is in no state to be changed. */
    private static Optional<Message> write(Path file, List<String> order) throws IOException {
        try {
            ProjectFile.of(file.resolveSibling(""), ProjectFile.NAME);
            String text = Files.exists(file) ? Files.readString(file) : "";
            SafeFiles.write(file, OrderSetting.set(text, order).getBytes(StandardCharsets.UTF_8));
            return Optional.empty();
        } catch (DiagnosticException e) {
            return Optional.of(e.diagnostic().message());
        }
    }

    private void warn(Object reason) {
        context.refuse(Message.of("linking.order-not-kept", reason));
    }

    private void update() {
        String why = temporary().isEmpty() ? context.messages().text("linking.why.same-order") : null;
        keep.disableBecause(why);
        restore.disableBecause(why);
        changes.send(temporary());
    }
}
