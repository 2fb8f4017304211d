package pp10.workbench.objects;

import java.awt.BorderLayout;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JViewport;
import net.miginfocom.swing.MigLayout;
import pp10.object.ObjectFile;
import pp10.object.UnitInfo;
import pp10.object.format.FormatWriter;
import pp10.source.Messages;
import pp10.source.SourceText;
import pp10.workbench.Context;
import pp10.workbench.Selection;
import pp10.workbench.code.CodeArea;
import pp10.workbench.ui.Buttons;
import pp10.workbench.ui.Card;
import pp10.workbench.ui.Command;
import pp10.workbench.ui.Icons;
import pp10.workbench.ui.Paragraph;
import pp10.workbench.ui.Style;

/** One object file: its header, its code and its tables, or else its raw text. */
final class ObjectCard extends JPanel {
    private static final long serialVersionUID = 1;
    private static final int MOST_REASONS = 2;

    private final transient Context context;
    private final transient Messages messages;
    private final transient ObjectTables tables;
    private final TableStack code;
    private final TableStack lists;
    private final Paragraph reasons = Style.ERROR.on(new Paragraph(""));
    private final JPanel parsed = new JPanel(new MigLayout("insets 0, gap 0, fill, hidemode 3"));
    private final JPanel body = new JPanel(new BorderLayout());
    private final Command raw;
    private final Card card = new Card("", body);
    private boolean hasTablesOnRight;

    /** {@code moved} is told whenever a row may have moved, since arrows start and end at rows. */
    ObjectCard(Context context, ShownObject object, Consumer<Selection.Symbol> reveal, Runnable moved) {
        super(new BorderLayout());
        this.context = context;
        this.messages = context.messages();
        tables = new ObjectTables(context, object, reveal);
        code = new TableStack(messages);
        code.addTable("objects.code", tables.code);
        lists = new TableStack(messages);
        lists.addTable("objects.symbols", tables.symbols);
        lists.addTable("objects.fixups", tables.fixups);
        lists.addTable("objects.relocations", tables.relocations);
        for (RowTable<?> table : tables.sortable()) {
            ((JViewport) table.getParent()).addChangeListener(event -> moved.run());
            table.getRowSorter().addRowSorterListener(event -> moved.run());
        }
        raw = new Command(messages, "objects.raw", () -> {
                    showBody();
                    moved.run();
                })
                .icon("file-text")
                .selected(false);
        card.addTool(Buttons.toolToggle(raw));
        card.setIcon(
                Icons.dot(() -> context.palette().get().unit(tables.object().name())));
        setOpaque(false);
        setName("object:" + object.name());
        reasons.setName("reasons:" + object.name());
        body.add(parsed);
        add(card);
        arrange(true);
    }

    ObjectTables tables() {
        return tables;
    }

    /** Neighbours turn their tables to each other, so that the arrows between them are short. */
    boolean hasTablesOnRight() {
        return hasTablesOnRight;
    }

    void show(ShownObject object, boolean tablesOnRight, String filter) {
        tables.show(object);
        if (tablesOnRight != hasTablesOnRight) {
            arrange(tablesOnRight);
        }
        UnitInfo info = object.unit().info();
        card.setTitle(object.title());
        String note =
                messages.text("objects.header", info.kind().label(), info.name(), info.codeSize(), info.dataSize());
        card.setNote(object.isLinked() ? note : messages.text("objects.not-linked", note));
        List<String> problems = object.problems().values().stream()
                .distinct()
                .map(messages::text)
                .toList();
        String more = problems.size() > MOST_REASONS
                ? "\n" + messages.text("objects.more", problems.size() - MOST_REASONS)
                : "";
        reasons.setText(problems.stream().limit(MOST_REASONS).collect(Collectors.joining("\n")) + more);
        reasons.setVisible(!problems.isEmpty());
        tables.sortable().forEach(table -> table.filter(object.isNamedLike(filter) ? "" : filter));
        code.refresh();
        lists.refresh();
        if (raw.isSelected()) {
            showBody();
        }
    }

    private void arrange(boolean tablesOnRight) {
        hasTablesOnRight = tablesOnRight;
        parsed.removeAll();
        parsed.add(code, "cell " + (tablesOnRight ? 0 : 1) + " 0, w 0:37%:37%, h 0:100, grow, pushy");
        parsed.add(lists, "cell " + (tablesOnRight ? 1 : 0) + " 0, w 0:63%, h 0:100, grow, push");
        parsed.add(reasons, "cell 0 1 2 1, w 0:100, growx, gap 9 9 4 4");
    }

    private void showBody() {
        ShownObject object = tables.object();
        if (!raw.isSelected()) {
            setBody(parsed);
            return;
        }
        SourceText stored = object.stored();
        context.background()
                .compute(
                        () -> CodeArea.document(
                                stored != null ? stored.text() : FormatWriter.text(ObjectFile.of(object.unit())),
                                false),
                        document -> {
                            if (raw.isSelected() && object.equals(tables.object())) {
                                CodeArea area = new CodeArea(document);
                                area.setEditable(false);
                                area.setName("raw:" + object.name());
                                area.getAccessibleContext().setAccessibleName(raw.label());
                                setBody(area.pane());
                            }
                        });
    }

    /** The tables stay in the card, hidden, so that they follow the theme and the zoom. */
    private void setBody(JComponent shown) {
        body.removeAll();
        body.add(parsed, BorderLayout.NORTH);
        body.add(shown);
        parsed.setVisible(shown.equals(parsed));
        body.revalidate();
        body.repaint();
    }
}
