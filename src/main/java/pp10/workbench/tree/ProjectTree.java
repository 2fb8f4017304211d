package pp10.workbench.tree;

import java.awt.BorderLayout;
import java.awt.Point;
import java.awt.Rectangle;
import java.awt.event.KeyEvent;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import javax.swing.JPanel;
import javax.swing.JPopupMenu;
import javax.swing.JScrollPane;
import javax.swing.JTree;
import javax.swing.JViewport;
import javax.swing.SwingUtilities;
import javax.swing.ToolTipManager;
import javax.swing.tree.DefaultMutableTreeNode;
import javax.swing.tree.DefaultTreeModel;
import javax.swing.tree.TreePath;
import javax.swing.tree.TreeSelectionModel;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;
import pp10.project.FileNames;
import pp10.source.Messages;
import pp10.source.Place;
import pp10.workbench.Context;
import pp10.workbench.Menus;
import pp10.workbench.files.FolderListing;
import pp10.workbench.files.OpenFiles;
import pp10.workbench.start.Template;
import pp10.workbench.ui.Buttons;
import pp10.workbench.ui.Card;
import pp10.workbench.ui.Command;
import pp10.workbench.ui.Keys;
import pp10.workbench.ui.Rule;
import pp10.workbench.ui.Style;

/** The files of the project, sources first. A click or Enter opens one. */
public final class ProjectTree extends JPanel {
    private static final long serialVersionUID = 1;

    private final transient Context context;
    private final JTree tree = new NarrowTree();
    private final transient Map<Path, DefaultMutableTreeNode> nodes = new HashMap<>();
    private final transient List<Command> makers;
    private final Command edit;
    private final Command rename;
    private final Command delete;
    private final Command reveal;

    public ProjectTree(Context context, OpenFiles files) {
        super(new BorderLayout());
        this.context = context;
        Messages messages = context.messages();
        FileOperations operations = new FileOperations(context, files, this);
        makers = List.of(
                new Command(messages, "tree.new-module", () -> operations.create(Template.MODULE, targetFolder()))
                        .icon("package-plus")
                        .keys(Keys.menu(KeyEvent.VK_N)),
                new Command(messages, "tree.new-program", () -> operations.create(Template.PROGRAM, targetFolder()))
                        .icon("file-plus"),
                new Command(messages, "tree.new-assembly", () -> operations.create(Template.ASSEMBLY, targetFolder())),
                new Command(messages, "tree.new-folder", () -> operations.createFolder(targetFolder()))
                        .icon("folder-plus"));
        edit = new Command(messages, "tree.edit", () -> selectedFile().ifPresent(this::edit));
        rename = new Command(messages, "tree.rename", () -> selectedPath().ifPresent(operations::rename));
        delete = new Command(messages, "tree.delete", () -> selectedPath().ifPresent(operations::delete)).icon("trash");
        reveal = new Command(
                messages, "tree.reveal", () -> operations.reveal(selectedPath().orElse(context.folder())));

        JPanel header = new JPanel(new MigLayout("insets 8 14 4 8, gap 0"));
        header.add(Style.HEADING.label(messages.text("tree.heading")), "wmin 0, pushx");
        // The header is narrow, so the rarer ones have no icon and are only in the menus.
        makers.stream()
                .filter(command -> command.getValue(Command.SMALL_ICON) != null)
                .forEach(command -> header.add(Buttons.tool(command)));
        add(header, BorderLayout.NORTH);
        JScrollPane pane = Card.scroll(tree);
        // Otherwise the task that opens a file would also paint the rows that it scrolls to.
        pane.getViewport().setScrollMode(JViewport.SIMPLE_SCROLL_MODE);
        add(pane);
        setBorder(Rule.RIGHT);
        setUpTree();
        bindKeysAndMouse();
        files.listing().follow(this::show);
        context.frontEditor().onChange(editor -> selectFront());
    }

    public void addCommands(Menus menus) {
        menus.add(Menus.Id.FILE, makers.toArray(Command[]::new));
        menus.add(Menus.Id.FILE, rename, delete, reveal);
    }

    /** Moves the focus here, once {@code unhide} has run. */
    public Command focusCommand(Runnable unhide) {
        Runnable focus = () -> {
            unhide.run();
            tree.requestFocusInWindow();
        };
        return new Command(context.messages(), "tree.focus", focus).keys(Keys.menuShift(KeyEvent.VK_E));
    }

    private void setUpTree() {
        FileRow row = new FileRow(context);
        tree.setName("files");
        tree.getAccessibleContext().setAccessibleName(context.messages().text("tree.heading"));
        tree.setRootVisible(false);
        tree.setShowsRootHandles(true);
        tree.setLargeModel(true);
        tree.setToggleClickCount(1);
        tree.setCellRenderer(row);
        tree.getSelectionModel().setSelectionMode(TreeSelectionModel.SINGLE_TREE_SELECTION);
        tree.addTreeSelectionListener(event -> updateCommands());
        tree.addPropertyChangeListener("UI", event -> SwingUtilities.updateComponentTreeUI(row));
        ToolTipManager.sharedInstance().registerComponent(tree);
        context.builds().onBuild(build -> {
            row.describe(build);
            tree.repaint();
        });
        updateCommands();
    }

    private void bindKeysAndMouse() {
        tree.registerKeyboardAction(event -> openSelected(), Keys.plain(KeyEvent.VK_ENTER), WHEN_FOCUSED);
        tree.registerKeyboardAction(rename, Keys.plain(KeyEvent.VK_F2), WHEN_FOCUSED);
        tree.registerKeyboardAction(delete, Keys.plain(KeyEvent.VK_DELETE), WHEN_FOCUSED);
        tree.addMouseListener(new MouseAdapter() {
            @Override
            public void mouseClicked(MouseEvent event) {
                if (SwingUtilities.isLeftMouseButton(event) && rowAt(event) >= 0) {
                    openSelected();
                }
            }
        });
    }

    private JPopupMenu createMenu() {
        JPopupMenu menu = new JPopupMenu();
        menu.add(Buttons.menuItem(edit));
        menu.addSeparator();
        makers.forEach(command -> menu.add(Buttons.menuItem(command)));
        menu.addSeparator();
        Stream.of(rename, delete, reveal).forEach(command -> menu.add(Buttons.menuItem(command)));
        return menu;
    }

    private void show(FolderListing listing) {
        List<Path> expanded = nodes.keySet().stream()
                .filter(path -> pathTo(path).filter(tree::isExpanded).isPresent())
                .toList();
        Optional<Path> selected = selectedPath();
        DefaultMutableTreeNode root = new DefaultMutableTreeNode();
        nodes.clear();
        listing.entries()
                .forEach(entry -> nodes.put(entry.path(), new DefaultMutableTreeNode(entry, entry.isFolder())));
        for (FolderListing.Entry entry : listing.entries()) {
            nodes.getOrDefault(entry.path().getParent(), root).add(nodes.get(entry.path()));
        }
        tree.setModel(new DefaultTreeModel(root, true));
        expanded.forEach(path -> pathTo(path).ifPresent(tree::expandPath));
        selected.flatMap(this::pathTo).ifPresentOrElse(tree::setSelectionPath, this::selectFront);
    }

    private void selectFront() {
        context.frontEditor()
                .get()
                .flatMap(editor -> pathTo(context.folder().resolve(editor.file())))
                .ifPresent(path -> {
                    tree.setSelectionPath(path);
                    tree.scrollPathToVisible(path);
                });
    }

    /** Markdown is there to be read, as a lesson is; the menu opens its text. */
    private void openSelected() {
        selectedFile().ifPresent(file -> {
            if (FileNames.extension(file).equals("md")) {
                context.read(file);
            } else {
                edit(file);
            }
        });
    }

    private void edit(Path file) {
        context.open(Place.ofFile(context.project().nameOf(file)));
    }

    private Optional<Path> selectedFile() {
        return selected().filter(entry -> !entry.isFolder()).map(FolderListing.Entry::path);
    }

    private void updateCommands() {
        edit.disableBecause(
                selectedFile().isPresent() ? null : context.messages().text("tree.nothing-selected"));
        String reason = selected().isPresent() ? null : context.messages().text("tree.nothing-selected");
        rename.disableBecause(reason);
        delete.disableBecause(reason);
    }

    private Path targetFolder() {
        return selected()
                .map(entry -> entry.isFolder() ? entry.path() : entry.path().resolveSibling(""))
                .orElse(context.folder());
    }

    private Optional<Path> selectedPath() {
        return selected().map(FolderListing.Entry::path);
    }

    private Optional<FolderListing.Entry> selected() {
        return tree.getLastSelectedPathComponent() instanceof DefaultMutableTreeNode node
                        && node.getUserObject() instanceof FolderListing.Entry entry
                ? Optional.of(entry)
                : Optional.empty();
    }

    private Optional<TreePath> pathTo(Path path) {
        return Optional.ofNullable(nodes.get(path)).map(node -> new TreePath(node.getPath()));
    }

    /** The row that the mouse is level with, or -1. */
    private int rowAt(MouseEvent event) {
        int row = tree.getClosestRowForLocation(event.getX(), event.getY());
        Rectangle bounds = tree.getRowBounds(row);
        return bounds != null && event.getY() < bounds.y + bounds.height ? row : -1;
    }

    /** Cuts long names short, where a plain tree would scroll sideways; and selects the row that a menu is for. */
    private final class NarrowTree extends JTree {
        private static final long serialVersionUID = 1;

        private @Nullable JPopupMenu popup;

        /** What typing a name looks for. */
        @Override
        public String convertValueToText(
                Object node, boolean isSelected, boolean isOpen, boolean isLeaf, int row, boolean hasFocus) {
            return node instanceof DefaultMutableTreeNode found
                            && found.getUserObject() instanceof FolderListing.Entry entry
                    ? FileNames.name(entry.path())
                    : "";
        }

        @Override
        public boolean getScrollableTracksViewportWidth() {
            return true;
        }

        /** It is made when it is first asked for, so that the window opens sooner. */
        @Override
        public JPopupMenu getComponentPopupMenu() {
            if (popup == null) {
                popup = createMenu();
            }
            return popup;
        }

        @Override
        public @Nullable Point getPopupLocation(@Nullable MouseEvent event) {
            if (event != null) {
                setSelectionRow(rowAt(event));
            }
            return null;
        }
    }
}
