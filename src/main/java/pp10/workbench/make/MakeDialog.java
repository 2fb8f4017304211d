package pp10.workbench.make;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import javax.swing.ButtonGroup;
import javax.swing.JCheckBox;
import javax.swing.JPanel;
import javax.swing.JRadioButton;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;
import pp10.object.ObjectUnit;
import pp10.project.Build;
import pp10.project.BuiltFile;
import pp10.project.FileKind;
import pp10.project.FileNames;
import pp10.project.Product;
import pp10.project.SafeFiles;
import pp10.source.Diagnostic;
import pp10.source.DiagnosticPrinter;
import pp10.source.Message;
import pp10.source.Messages;
import pp10.workbench.Context;
import pp10.workbench.ui.Card;
import pp10.workbench.ui.Command;
import pp10.workbench.ui.Page;
import pp10.workbench.ui.Prompt;
import pp10.workbench.ui.SavePlace;

/** Asks what to make, and of which files, then where to put it. */
final class MakeDialog {
    private final Context context;
    private final Messages messages;
    private final Build build;
    private final Map<JCheckBox, BuiltFile> boxes = new LinkedHashMap<>();
    /** The files that the user has chosen, for a product that is not the whole program. */
    private final Set<JCheckBox> ticked = new HashSet<>();

    private Product product = Product.EXECUTABLE;
    private @Nullable Command write;

    MakeDialog(Context context, Build build) {
        this.context = context;
        this.messages = context.messages();
        this.build = build;
    }

    void open() {
        JPanel kinds = new JPanel(new MigLayout("insets 0, wrap, gapy 2"));
        ButtonGroup group = new ButtonGroup();
        for (Product kind : Product.values()) {
            String key = "make.product." + kind.name();
            JRadioButton button = new JRadioButton(messages.text(key), kind == product);
            button.setName(key);
            button.addActionListener(event -> {
                product = kind;
                refresh();
            });
            group.add(button);
            kinds.add(button);
        }
        Page files = new Page(new MigLayout("insets 4, wrap, gapy 0"));
        for (BuiltFile file : build.files()) {
            if (file.kind().isUnitText() || file.kind() == FileKind.OBJECT) {
                JCheckBox box = new JCheckBox(file.name());
                if (file.units().stream().noneMatch(ObjectUnit::isProgram)) {
                    ticked.add(box);
                }
                box.setName("make:" + file.name());
                box.addActionListener(event -> {
                    if (!ticked.remove(box)) {
                        ticked.add(box);
                    }
                    refresh();
                });
                boxes.put(box, file);
                files.add(box, "wmin 0");
            }
        }
        write = new Command(messages, "make.write", this::make);
        refresh();
        new Prompt(context.view(), messages.text("make.title").replace("…", ""), "")
                .body(kinds, "")
                .body(new Card(messages.text("make.from"), Card.scroll(files)), "w 440, h 190")
                .answer(write)
                .cancel(messages)
                .open();
    }

    private void refresh() {
        Set<Path> reached = build.reached().stream().map(BuiltFile::path).collect(Collectors.toSet());
        boxes.forEach((box, file) -> {
            box.setEnabled(!product.isWholeProgram());
            box.setSelected(product.isWholeProgram() ? reached.contains(file.path()) : ticked.contains(box));
        });
        String why = product.isWholeProgram()
                ? (build.executable() == null ? messages.text("make.why.not-linked") : null)
                : (chosen().isEmpty() ? messages.text("make.why.no-file") : null);
        Objects.requireNonNull(write).disableBecause(why);
    }

    private List<BuiltFile> chosen() {
        return boxes.entrySet().stream()
                .filter(entry -> entry.getKey().isSelected())
                .map(Map.Entry::getValue)
                .toList();
    }

    private void make() {
        context.attempt();
        List<BuiltFile> chosen = chosen();
        boolean strip = context.builds().options().strip();
        context.background().compute(() -> product.make(build, chosen, strip), made -> {
            String text = made.text();
            if (text == null) {
                Diagnostic error = made.diagnostics().stream()
                        .filter(Diagnostic::isError)
                        .findFirst()
                        .orElseThrow();
                context.refuse(Message.of("make.failed", DiagnosticPrinter.headline(error, messages)));
                return;
            }
            List<BuiltFile> from = product.isWholeProgram() ? build.reached().subList(0, 1) : chosen;
            String stem = from.size() == 1 ? FileNames.stem(from.get(0).path()) : FileNames.name(context.folder());
            SavePlace.ask(
                            context.messages(),
                            context.view(),
                            context.folder().resolve(stem + "." + product.extension()))
                    .ifPresent(target -> save(target, text));
        });
    }

    private void save(Path target, String text) {
        context.background()
                .write(
                        () -> SafeFiles.write(target, text.getBytes(StandardCharsets.UTF_8)),
                        context.builds()::rebuild,
                        failure ->
                                context.refuse(Message.of("player.export.failed", target, SafeFiles.reason(failure))));
    }
}
