package pp10.workbench.tree;

import java.awt.Component;
import java.awt.Dimension;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import javax.swing.Icon;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JTree;
import javax.swing.tree.DefaultMutableTreeNode;
import javax.swing.tree.TreeCellRenderer;
import pp10.object.UnitHeader;
import pp10.project.Build;
import pp10.project.BuiltFile;
import pp10.project.FileNames;
import pp10.scene.Palette;
import pp10.source.Diagnostic;
import pp10.workbench.Context;
import pp10.workbench.files.FolderListing;
import pp10.workbench.ui.Icons;
import pp10.workbench.ui.Look;
import pp10.workbench.ui.Style;

/** A row of the tree: the unit's colour, the file's name, and on the right its kind or how many errors it has. */
final class FileRow extends JPanel implements TreeCellRenderer {
    private static final long serialVersionUID = 1;
    private static final int GAP = 6;
    private static final int MARGIN = 14;

    private final transient Context context;
    private final JLabel name = new JLabel();
    private final JLabel note = Style.NOTE.label("");
    private final transient Icon folderIcon = Icons.of("folder", Palette::muted);
    private final transient Icon fileIcon = Icons.of("file", Palette::muted);
    private final transient Icon errorIcon = Icons.of("circle-x", 13, Palette::error);
    private final transient Map<Path, BuiltFile> built = new HashMap<>();
    private final transient Map<String, Integer> errors = new HashMap<>();

    FileRow(Context context) {
        super(null);
        this.context = context;
        setOpaque(false);
        add(name);
        add(note);
    }

    void describe(Build build) {
        built.clear();
        errors.clear();
        build.files().forEach(file -> built.put(file.path(), file));
        build.allDiagnostics().stream()
                .filter(Diagnostic::isError)
                .flatMap(error -> Stream.ofNullable(error.place()))
                .forEach(place -> errors.merge(place.file(), 1, Integer::sum));
    }

    @Override
    public Component getTreeCellRendererComponent(
            JTree tree, Object node, boolean isSelected, boolean isOpen, boolean isLeaf, int row, boolean hasFocus) {
        if (((DefaultMutableTreeNode) node).getUserObject() instanceof FolderListing.Entry entry) {
            String shown = context.project().nameOf(entry.path());
            Optional<BuiltFile> file = Optional.ofNullable(built.get(entry.path()));
            boolean isLibrary = file.filter(known -> known.kind().isLibrary()).isPresent();
            Optional<UnitHeader> unit = file.filter(known -> !isLibrary).map(BuiltFile::header);
            int count = errors.getOrDefault(shown, 0);
            name.setText(FileNames.name(entry.path()));
            name.setIcon(unit.map(
                            header -> Icons.dot(() -> context.palette().get().unit(header.name())))
                    .orElse(entry.isFolder() ? folderIcon : fileIcon));
            name.setForeground(
                    count > 0 ? Look.palette().error() : Look.palette().text());
            String kind = unit.map(
                            header -> context.messages().text(header.kind().label()))
                    .orElse(isLibrary ? context.messages().text("members.library") : "");
            note.setText(count > 0 ? String.valueOf(count) : kind);
            note.setIcon(count > 0 ? errorIcon : null);
            String state = count > 0 ? context.messages().text("edit.errors", count) : kind;
            setToolTipText(state.isEmpty() ? shown : shown + "  ·  " + state);
            getAccessibleContext().setAccessibleName(name.getText() + " " + state);
            // The name and its errors matter more than its kind.
            int spare = tree.getWidth() - name.getPreferredSize().width - note.getPreferredSize().width;
            note.setVisible(count > 0 || spare > Look.scale(44));
        }
        return this;
    }

    @Override
    public Dimension getPreferredSize() {
        Dimension size = name.getPreferredSize();
        return new Dimension(size.width + noteWidth() + Look.scale(GAP + MARGIN), size.height);
    }

    /** The tree calls this for each row that it paints. Two labels need none of the work that Swing would do here. */
    @Override
    public void validate() {
        int noteLeft = getWidth() - Look.scale(MARGIN) - noteWidth();
        name.setBounds(0, 0, noteLeft - Look.scale(GAP), getHeight());
        note.setBounds(noteLeft, 0, noteWidth(), getHeight());
    }

    private int noteWidth() {
        return note.isVisible() ? note.getPreferredSize().width : 0;
    }
}
