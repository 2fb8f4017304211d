package pp10.workbench.edit;

import java.awt.Color;
import java.util.AbstractList;
import java.util.List;
import java.util.Optional;
import javax.swing.SwingConstants;
import pp10.object.ObjectUnit;
import pp10.pcode.Instruction;
import pp10.pcode.Opcode;
import pp10.project.Build;
import pp10.project.BuiltFile;
import pp10.scene.Palette;
import pp10.source.Messages;
import pp10.workbench.AddressLife;
import pp10.workbench.Context;
import pp10.workbench.Selection;
import pp10.workbench.Spotlight;
import pp10.workbench.ui.Card;
import pp10.workbench.ui.Icons;
import pp10.workbench.ui.ListTable;
import pp10.workbench.ui.ListTable.Column;
import pp10.workbench.ui.Look;
import pp10.workbench.ui.Style;

/** The P-Code of the file in front, as it is typed. While the file is broken, it keeps the last that compiled. */
final class PcodePanel {
    private final Context context;
    private final EditorTabs tabs;
    private final ListTable<Integer> table;
    private final Card card;
    private Optional<ObjectUnit> shown = Optional.empty();
    private boolean isBroken;

    PcodePanel(Context context, EditorTabs tabs) {
        this.context = context;
        this.tabs = tabs;
        String title = context.messages().text("edit.pcode");
        List<Column<Integer>> columns = List.of(
                new Column<>(String::valueOf, (offset, label) -> {
                    label.setHorizontalAlignment(SwingConstants.TRAILING);
                    label.setForeground(Look.palette().muted());
                }),
                new Column<>(offset -> instruction(offset).opcode().name(), (offset, label) -> {}),
                new Column<>(this::operand, (offset, label) -> label.setForeground(operandColor(offset))));
        table = Style.CODE.on(new ListTable<>("pcode", title, columns, 2));
        table.getSelectionModel()
                .addListSelectionListener(event -> table.selectedRow().ifPresent(this::pick));
        table.onClick((offset, column) -> pick(offset));
        table.explainWith(this::explain);
        card = new Card(title, Card.scroll(table));
        tabs.front().onChange(editor -> update());
        tabs.opened()
                .listen(editor -> editor.rebuilt().listen(file -> {
                    if (editor.equals(tabs.getSelectedComponent())) {
                        update();
                    }
                }));
        // A build may read a file before its editor does, and the editor then has nothing new to tell.
        context.builds().onBuild(build -> update());
        context.selection().onChange(selection -> light());
        context.palette().onChange(palette -> table.repaint());
    }

    Card card() {
        return card;
    }

    void setVisible(boolean isVisible) {
        card.setVisible(isVisible);
        card.revalidate();
        update();
    }

    private void update() {
        Optional<Editor> editor = tabs.front().get().filter(front -> card.isVisible());
        shown = editor.flatMap(Editor::lastObject);
        int size = shown.map(object -> object.code().size()).orElse(0);
        if (size != table.rows().size()) {
            table.setRows(offsets(size));
        }
        Messages messages = context.messages();
        isBroken =
                editor.flatMap(Editor::lastBuilt).filter(BuiltFile::hasErrors).isPresent();
        // A listing, or a file that is no source, will never have an object.
        String whyEmpty = isBroken ? messages.text("edit.pcode.none") : "";
        card.setNote(
                shown.isEmpty()
                        ? whyEmpty
                        : isBroken ? messages.text("edit.pcode.stale") : messages.text("edit.pcode.size", size));
        card.setIcon(isBroken ? Icons.of("clock", Palette::warning) : null);
        light();
    }

    /** A long program has too many instructions to list at each key. */
    private static List<Integer> offsets(int size) {
        return new AbstractList<>() {
            @Override
            public Integer get(int index) {
                return index;
            }

            @Override
            public int size() {
                return size;
            }
        };
    }

    private void light() {
        shown.ifPresent(object -> {
            // The lines of an older text are not those of the editor.
            Selection picked = context.selection().get();
            boolean isMisleading = isBroken && picked instanceof Selection.Line;
            Spotlight spotlight = new Spotlight(isMisleading ? new Selection.None() : picked, List.of(object));
            table.light(offset -> spotlight.lightsInstruction(object.name(), offset));
            int first = spotlight.firstInstruction(object.name());
            int last = first;
            while (spotlight.lightsInstruction(object.name(), last + 1)) {
                last++;
            }
            if (first >= 0) {
                table.scrollRectToVisible(table.getCellRect(last, 0, true));
                table.scrollRectToVisible(table.getCellRect(first, 0, true));
            }
        });
    }

    private void pick(int offset) {
        shown.ifPresent(object -> context.selection().set(new Selection.Instruction(object.name(), offset)));
    }

    private Instruction instruction(int offset) {
        return shown.orElseThrow().code().get(offset);
    }

    /** With the name that an address stands for. */
    private String operand(int offset) {
        Instruction instruction = instruction(offset);
        return instruction.operandText()
                + symbol(offset)
                        .filter(own -> !instruction.isHole())
                        .map(own -> "  " + own.name())
                        .orElse("");
    }

    private Color operandColor(int offset) {
        Palette palette = context.palette().get();
        return symbol(offset).map(symbol -> palette.unit(symbol.unit())).orElse(palette.text());
    }

    private Optional<Selection.Symbol> symbol(int offset) {
        return shown.flatMap(object -> Spotlight.symbolOf(object, offset));
    }

    private String explain(int offset) {
        Opcode opcode = instruction(offset).opcode();
        return opcode + "   " + opcode.stackEffect() + "\n" + context.messages().text(opcode.help())
                + lifeOf(offset).map(life -> "\n\n" + life).orElse("");
    }

    /** Only an object that is in the link has addresses to tell of. */
    private Optional<String> lifeOf(int offset) {
        return context.builds()
                .latest()
                .map(Build::executable)
                .flatMap(linked -> shown.filter(object -> linked.units().stream()
                                .anyMatch(unit -> unit.info().equals(object.info())))
                        .flatMap(object -> new AddressLife(context.messages(), linked.units(), null)
                                .ofInstruction(object, offset)));
    }
}
