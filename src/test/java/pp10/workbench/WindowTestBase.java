package pp10.workbench;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Component;
import java.awt.Container;
import java.awt.EventQueue;
import java.awt.KeyboardFocusManager;
import java.awt.Toolkit;
import java.awt.Window;
import java.awt.event.KeyEvent;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import javax.swing.AbstractButton;
import javax.swing.JMenu;
import javax.swing.JMenuItem;
import javax.swing.JTable;
import javax.swing.KeyStroke;
import javax.swing.text.JTextComponent;
import org.assertj.swing.core.BasicRobot;
import org.assertj.swing.core.Robot;
import org.assertj.swing.edt.GuiActionRunner;
import org.assertj.swing.fixture.FrameFixture;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import pp10.source.Place;
import pp10.workbench.code.CodeArea;
import pp10.workbench.settings.Settings;
import pp10.workbench.settings.UserFolders;

/**
 * Opens the real window on a project in a temporary folder, with settings of its own. A test fails if any thread
 * throws. Buttons are named after their commands' keys, and an editor is {@code editor:main.pp}.
 */
@Timeout(120)
public abstract class WindowTestBase {
    private static final int PATIENCE_SECONDS = Integer.getInteger("pp10.patience", 40);

    @TempDir
    protected Path temp;

    /** The project's folder. */
    protected Path folder;

    protected UserFolders folders;
    protected Robot robot;
    protected FrameFixture window;
    protected final List<Throwable> thrown = new CopyOnWriteArrayList<>();

    private final Map<MainWindow, CountDownLatch> windows = new LinkedHashMap<>();
    private final Background background = new Background();
    private Thread.UncaughtExceptionHandler usualHandler;
    private Locale usualLocale;
    private MainWindow main;

    @BeforeEach
    final void prepare() throws IOException {
        temp = temp.toRealPath();
        folder = Files.createDirectory(temp.resolve("project"));
        folders = new UserFolders(
                temp.resolve("config"), temp.resolve("state"), temp.resolve("PP10"), temp.resolve("trash"));
        usualLocale = Locale.getDefault(Locale.Category.DISPLAY);
        usualHandler = Thread.getDefaultUncaughtExceptionHandler();
        Thread.setDefaultUncaughtExceptionHandler((thread, error) -> thrown.add(error));
        robot = BasicRobot.robotWithNewAwtHierarchy();
        robot.settings().delayBetweenEvents(0);
        robot.settings().eventPostingDelay(0);
        robot.settings().simpleWaitForIdle(true);
    }

    @AfterEach
    final void closeWindows() throws InterruptedException {
        try {
            for (var open : windows.entrySet()) {
                if (onEdt(() -> open.getKey().frame().isDisplayable())) {
                    runOnEdt(open.getKey()::dispose);
                    assertThat(open.getValue().await(PATIENCE_SECONDS, TimeUnit.SECONDS))
                            .isTrue();
                }
            }
            await("the disk", background::isIdle);
        } finally {
            robot.cleanUp();
            Thread.setDefaultUncaughtExceptionHandler(usualHandler);
            Locale.setDefault(Locale.Category.DISPLAY, usualLocale);
        }
        failOnThrown();
    }

    /** Opens a copy of one of {@code projects-examples}. */
    protected final void openExample(String name) {
        copyExample(name);
        open(folder);
    }

    protected String folderFor(String example) {
        return folder.getFileName().toString();
    }

    protected final void copyExample(String name) {
        Path source = Path.of("projects-examples", name);
        folder = folder.resolveSibling(folderFor(name));
        try (Stream<Path> files = Files.walk(source)) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                write(source.relativize(file).toString(), Files.readAllBytes(file));
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Opens a project made of these names and texts, in turn. */
    protected final void openFiles(String... namesAndTexts) {
        for (int i = 0; i < namesAndTexts.length; i += 2) {
            write(namesAndTexts[i], namesAndTexts[i + 1]);
        }
        open(folder);
    }

    protected final void open(Path path) {
        open(path, Locale.ENGLISH);
    }

    /** Opens a new window, which the other methods then act on. The path may be null. */
    protected final void open(Path path, Locale language) {
        Settings settings = new Settings(folders.settingsFile(), background.disk());
        CountDownLatch closed = new CountDownLatch(1);
        main = onEdt(() -> new MainWindow(folders, settings, background, language, closed::countDown));
        windows.put(main, closed);
        runOnEdt(() -> main.start(path));
        window = new FrameFixture(robot, main.frame());
        await("the window", () -> main.frame().isShowing());
        settle();
        makeMenuItems();
    }

    /** They are made when a menu is first chosen, or else a moment later. */
    private void makeMenuItems() {
        runOnEdt(() -> {
            JMenu first = main.frame().getJMenuBar().getMenu(0);
            boolean wasSelected = first.isSelected();
            first.setSelected(true);
            first.setSelected(wasSelected);
        });
    }

    /** Ends the window with no question asked, as a crash would once the journal is written. */
    protected final void crash() {
        runOnEdt(main::dispose);
        await("the disk", background::isIdle);
    }

    /** Sends unexpected exceptions to the window's own report, as the product does. */
    protected final void reportErrorsInWindow() {
        Thread.setDefaultUncaughtExceptionHandler(main.errorReport());
    }

    /** As if it had been picked in the file chooser. */
    protected final void openInSameWindow(Path path) {
        runOnEdt(() -> main.open(path));
        settle();
    }

    /** Use it on the event thread. */
    protected final Context context() {
        return main.view().orElseThrow().context();
    }

    /** Waits until nothing is pending: no build, no disk work, and no event. */
    protected final void settle() {
        await(
                "the window to settle",
                () -> background.isIdle()
                        && main.view()
                                .filter(view -> view.context().builds().isPending())
                                .isEmpty());
        onEdt(() -> true);
    }

    /** Waits for a condition, which is tested on the event thread. */
    protected final void await(String what, BooleanSupplier condition) {
        long deadline = System.nanoTime() + TimeUnit.SECONDS.toNanos(PATIENCE_SECONDS);
        while (!onEdt(condition::getAsBoolean)) {
            failOnThrown();
            assertThat(System.nanoTime() - deadline).as("waiting for " + what).isNegative();
            LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(3));
        }
    }

    protected final <T> T onEdt(Callable<T> query) {
        return GuiActionRunner.execute(query);
    }

    protected final void runOnEdt(Runnable work) {
        GuiActionRunner.execute(work::run);
    }

    /** The component of this name that is on the screen, in this window or a dialog of it, once there is one. */
    protected final <T extends Component> T find(String name, Class<T> type) {
        await(name + " to show", () -> showing(name).isPresent());
        return type.cast(onEdt(() -> showing(name).orElseThrow()));
    }

    /** The text of a field or an area. */
    protected final String textOf(String name) {
        return textOf(find(name, JTextComponent.class));
    }

    protected final String textOf(JTextComponent component) {
        return onEdt(component::getText);
    }

    /** The rows of a table, each with its cells between bars. */
    protected final List<String> cells(String name) {
        JTable table = find(name, JTable.class);
        return onEdt(() -> IntStream.range(0, table.getRowCount())
                .mapToObj(row -> IntStream.range(0, table.getColumnCount())
                        .mapToObj(column -> String.valueOf(table.getValueAt(row, column)))
                        .collect(Collectors.joining(" | ")))
                .toList());
    }

    protected final void fill(String name, String text) {
        JTextComponent field = find(name, JTextComponent.class);
        runOnEdt(() -> field.setText(text));
        settle();
    }

    /** Fills the field of the dialog that asks for a name. */
    protected final void fillName(String text) {
        fill("name", text);
    }

    protected final boolean isShowing(String name) {
        return onEdt(() -> showing(name).isPresent());
    }

    /** Presses a button, without the time that the robot takes to move a mouse. */
    protected final void click(String name) {
        press(find(name, AbstractButton.class));
    }

    /** Chooses a command, by its key, from the menu bar. */
    protected final void menu(String id) {
        press(menuItem(id));
    }

    protected final JMenuItem menuItem(String id) {
        makeMenuItems();
        return robot.finder().findByName(main.frame().getJMenuBar(), "menu:" + id, JMenuItem.class, false);
    }

    protected final void showStage(StageId stage) {
        menu(stage.key());
    }

    /** Sends a key to whatever has the focus, and waits for what comes of it. */
    protected final void press(KeyStroke key) {
        post(KeyEvent.KEY_PRESSED, key.getModifiers(), key.getKeyCode(), KeyEvent.CHAR_UNDEFINED);
        post(KeyEvent.KEY_RELEASED, key.getModifiers(), key.getKeyCode(), KeyEvent.CHAR_UNDEFINED);
        settle();
    }

    /** Types into whatever has the focus, whatever the keyboard's layout. A line end is the Enter key. */
    protected final void type(String text) {
        for (char character : text.toCharArray()) {
            int code = character == '\n' ? KeyEvent.VK_ENTER : KeyEvent.getExtendedKeyCodeForChar(character);
            post(KeyEvent.KEY_PRESSED, 0, code, character);
            post(KeyEvent.KEY_TYPED, 0, KeyEvent.VK_UNDEFINED, character);
            post(KeyEvent.KEY_RELEASED, 0, code, character);
        }
        settle();
    }

    /** Sends one key event to whatever has the focus. */
    protected final void post(int id, int modifiers, int code, char character) {
        KeyboardFocusManager focus = KeyboardFocusManager.getCurrentKeyboardFocusManager();
        // In one task, since a dialog that opens or closes may take the focus away between two.
        await("the focus", () -> {
            Component owner = focus.getFocusOwner();
            if (owner != null) {
                Toolkit.getDefaultToolkit()
                        .getSystemEventQueue()
                        .postEvent(new KeyEvent(owner, id, System.currentTimeMillis(), modifiers, code, character));
            }
            return owner != null;
        });
    }

    protected final <T extends Component> T focus(T component) {
        await(component.getName() + " to take the focus", () -> {
            if (!component.isFocusOwner()) {
                component.requestFocus();
            }
            return component.isFocusOwner();
        });
        return component;
    }

    /** Brings a file to the front of the Edit stage, with the focus. */
    protected final CodeArea editor(String file) {
        runOnEdt(() -> context().open(Place.ofFile(file)));
        settle();
        return focus(find("editor:" + file, CodeArea.class));
    }

    /** Replaces the first occurrence of some text in a file's editor, and waits for the build. */
    protected final void edit(String file, String from, String to) {
        CodeArea area = editor(file);
        runOnEdt(() -> {
            int at = area.getText().indexOf(from);
            assertThat(at).as("where '%s' is", from).isNotNegative();
            area.replaceRange(to, at, at + from.length());
            context().builds().whenFresh(build -> {});
        });
        settle();
    }

    protected final Path write(String name, String text) {
        return write(name, text.getBytes(StandardCharsets.UTF_8));
    }

    protected final Path write(String name, byte[] bytes) {
        try {
            Path file = folder.resolve(name);
            Files.createDirectories(file.getParent());
            return Files.write(file, bytes);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Saves a picture of the window as a PNG. */
    protected final void screenshot(Path file) {
        settle();
        BufferedImage image = onEdt(() -> {
            Component content = main.frame().getRootPane();
            BufferedImage picture =
                    new BufferedImage(content.getWidth(), content.getHeight(), BufferedImage.TYPE_INT_RGB);
            content.printAll(picture.getGraphics());
            return picture;
        });
        try {
            Files.createDirectories(file.toAbsolutePath().getParent());
            ImageIO.write(image, "png", file.toFile());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private void press(AbstractButton button) {
        assertThat(onEdt(button::isEnabled))
                .as("%s is enabled", button.getName())
                .isTrue();
        // Not waited for, since it may open a dialog that holds the event thread's caller.
        EventQueue.invokeLater(() -> button.doClick(0));
        settle();
    }

    private Optional<Component> showing(String name) {
        return inside(main.frame())
                .filter(part -> part.isShowing() && name.equals(part.getName()))
                .findFirst();
    }

    /** Dialogs first, since they are in front. */
    private static Stream<Component> inside(Component parent) {
        Component[] owned = parent instanceof Window owner ? owner.getOwnedWindows() : new Component[0];
        Component[] children = parent instanceof Container container ? container.getComponents() : new Component[0];
        return Stream.concat(
                Stream.of(parent),
                Stream.concat(Stream.of(owned), Stream.of(children)).flatMap(WindowTestBase::inside));
    }

    private void failOnThrown() {
        if (!thrown.isEmpty()) {
            throw new AssertionError("A thread has thrown " + thrown.get(0), thrown.get(0));
        }
    }
}
