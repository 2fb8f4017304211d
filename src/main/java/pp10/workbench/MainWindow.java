package pp10.workbench;

import java.awt.Frame;
import java.awt.Window;
import java.awt.event.KeyEvent;
import java.awt.event.WindowAdapter;
import java.awt.event.WindowEvent;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import javax.swing.JComponent;
import javax.swing.JFrame;
import org.jspecify.annotations.Nullable;
import pp10.project.FileNames;
import pp10.project.SafeFiles;
import pp10.source.Messages;
import pp10.workbench.files.Draft;
import pp10.workbench.help.Help;
import pp10.workbench.settings.RecentProjects;
import pp10.workbench.settings.Settings;
import pp10.workbench.settings.UserFolders;
import pp10.workbench.start.ProjectActions;
import pp10.workbench.start.WelcomePage;
import pp10.workbench.ui.Banner;
import pp10.workbench.ui.Command;
import pp10.workbench.ui.Icons;
import pp10.workbench.ui.Keys;

/** The frame, and what outlasts a project: it shows the welcome page or one project, and goes from one to the next. */
final class MainWindow {
    private static final String TITLE = "PP10 Workbench";

    /** The setting for the project to come back to; empty after it was closed on purpose. */
    private static final String LAST_PROJECT = "project";

    private final UserFolders folders;
    private final Settings settings;
    private final Background background;
    private final Appearance appearance;
    private final JFrame frame;
    /**
     * Never shown. Java ends a process that has no window within a second, even while its disk thread is still reading
     * the project, or writing what is unsaved.
     */
    private final Window anchor = new Window((Frame) null);

    private final FrameBounds bounds;
    private final Banner notice;
    private final Runnable onExit;
    private final SpareTime spareTime = new SpareTime();
    private Messages messages;
    private @Nullable ProjectView project;
    private @Nullable Help help;
    private @Nullable Command leavePresentation;

    MainWindow(UserFolders folders, Settings settings, Background background, Locale language, Runnable onExit) {
        this.folders = folders;
        this.settings = settings;
        this.background = background;
        this.messages = Messages.of(language);
        this.onExit = onExit;
        appearance = new Appearance(settings);
        notice = new Banner();
        notice.setName("notice");
        frame = new JFrame(TITLE);
        frame.setName("workbench");

        frame.setDefaultCloseOperation(JFrame.DO_NOTHING_ON_CLOSE);
        Platform.adopt(frame, background);
        bounds = new FrameBounds(frame, settings);
        anchor.addNotify();
        appearance.onChange(this::applyAppearance);
        frame.addWindowListener(new WindowAdapter() {
            @Override
            public void windowClosing(WindowEvent event) {
                quit();
            }

            @Override
            public void windowActivated(WindowEvent event) {
                // Not every file system tells of its changes.
                view().ifPresent(view -> view.edit().files().checkDisk());
            }
        });
    }

    /** Shows a folder or a file; with neither, the project that was open last, or else the welcome page. */
    void start(@Nullable Path path) {
        Optional<Path> last = new RecentProjects(settings)
                .list().stream()
                        .filter(folder -> folder.toString().equals(settings.text(LAST_PROJECT, "")))
                        .findFirst();
        Optional.ofNullable(path).or(() -> last).ifPresentOrElse(this::open, this::showWelcome);
    }

    JFrame frame() {
        return frame;
    }

    Optional<ProjectView> view() {
        return Optional.ofNullable(project);
    }

    ErrorReport errorReport() {
        return new ErrorReport(
                frame,
                () -> messages,
                () -> view().ifPresent(view -> view.edit().keeper().journalNow()));
    }

    /** Opens a folder as the project, or a file with the folder that it is in. */
    void open(Path path) {
        open(path, () -> {});
    }

    /** An example's README is its lesson, and easy to miss among the files. */
    private void openLesson(Path folder) {
        open(
                folder,
                () -> notice.display(
                        Banner.Tone.INFO,
                        messages.text("window.lesson", folder.toString()),
                        Objects.requireNonNull(help).readme(),
                        new Command(messages, "window.dismiss", notice::dismiss)));
    }

    private void open(Path path, Runnable then) {
        record Found(OpenProject project, Optional<Path> file) {}
        Optional<OpenProject> current = view().map(view -> view.context().project());
        background.read(
                () -> {
                    Path absolute = path.toAbsolutePath();
                    boolean isFolder = Files.isDirectory(absolute.toRealPath());
                    // A file that is a link belongs to the folder that the link is in.
                    Path folder = (isFolder ? absolute : absolute.resolveSibling("")).toRealPath();
                    Optional<Path> file =
                            isFolder ? Optional.empty() : Optional.of(folder.resolve(FileNames.name(path)));
                    Optional<OpenProject> same = current.filter(open -> folder.equals(open.folder())
                            || (!isFolder && open.listing().isDeep() && folder.startsWith(open.folder())));
                    return new Found(
                            same.isPresent() ? same.get() : OpenProject.load(folder, folders, background), file);
                },
                found -> {
                    if (project != null
                            && project.context().folder().equals(found.project().folder())) {
                        found.file().ifPresent(project.edit()::open);
                    } else {
                        leaveProject(() -> {
                            showProject(found.project(), found.file(), List.of());
                            then.run();
                        });
                    }
                },
                failure -> {
                    new RecentProjects(settings).remove(path);
                    if (project == null) {
                        showWelcome();
                    }
                    warn(messages.text("window.cannot-open", path.toString(), SafeFiles.reason(failure)));
                });
    }

    /** Closes the window with no question asked. Unsaved text stays in the journal, as after a crash. */
    void dispose() {
        closeProject();
        bounds.remember();
        appearance.close();
        settings.flush();
        frame.dispose();
        background.afterDisk(() -> {
            anchor.dispose();
            onExit.run();
        });
    }

    private void quit() {
        leaveProject(this::dispose);
    }

    /** Asks about unsaved text, and goes on only if none would be lost by accident. */
    private void leaveProject(Runnable then) {
        if (project == null) {
            then.run();
        } else {
            project.edit().confirmLeaving(then);
        }
    }

    private void closeProject() {
        spareTime.clear();
        view().ifPresent(ProjectView::close);
        project = null;
        if (help != null) {
            help.close();
        }
    }

    private void showWelcome() {
        closeProject();
        settings.put(LAST_PROJECT, "");
        ProjectActions actions = projectActions();
        furnish(TITLE, new WelcomePage(messages, actions, notice), actions, presentCommand());
        frame.setVisible(true);
        actions.findExamples();
    }

    private ProjectView showProject(OpenProject opened, Optional<Path> file, List<Draft> drafts) {
        closeProject();
        new RecentProjects(settings).add(opened.folder());
        settings.put(LAST_PROJECT, opened.folder());
        Context context = new Context(messages, settings, opened, background.branch());
        // The first build goes on while the views are made.
        context.builds().rebuild();
        context.warnings().listen(this::warn);
        context.withdrawals().listen(text -> {
            if (notice.text().equals(text)) {
                notice.dismiss();
            }
        });
        context.helpRequests().listen(code -> Objects.requireNonNull(help).explain(code));
        context.readRequests().listen(page -> Objects.requireNonNull(help).read(page));
        Command present = presentCommand();
        ProjectView view = new ProjectView(context, present, appearance::resetZoom, notice);
        project = view;
        ProjectActions actions = projectActions();
        furnish(opened.name() + " – " + TITLE, view.content(), actions, present);
        spareTime.add(actions::findExamples);
        spareTime.add(() -> background.tryToWrite(() -> Bundled.read("icons", Icons::preload)));
        view.prepareStages(spareTime);
        // A window that opens with its tabs in it is laid out and painted only once.
        view.edit().start(file, drafts, () -> frame.setVisible(true));
        return view;
    }

    private void furnish(String title, JComponent content, ProjectActions actions, Command present) {
        notice.dismiss();
        // Swing and its libraries have words of their own, in file choosers and key names.
        Locale.setDefault(Locale.Category.DISPLAY, messages.locale());
        JComponent.setDefaultLocale(messages.locale());
        Menus menus = new Menus(messages);
        actions.addCommands(menus);
        view().ifPresent(view -> view.addCommands(menus));
        appearance.addCommands(menus, messages);
        menus.add(Menus.Id.VIEW, present);
        menus.addSubmenu(
                Menus.Id.VIEW,
                messages.text("window.language"),
                languageCommand(Messages.ENGLISH),
                languageCommand(Messages.FRENCH));
        Command close = new Command(messages, "window.close-project", () -> leaveProject(this::showWelcome));
        close.disableBecause(project == null ? messages.text("window.no-project") : null);
        Command quit = new Command(messages, "window.quit", this::quit).keys(Keys.menu(KeyEvent.VK_Q));
        menus.add(Menus.Id.FILE, Platform.hasOwnQuit() ? new Command[] {close} : new Command[] {close, quit});
        help = new Help(
                frame,
                messages,
                background,
                menus,
                view().map(view -> view.context().project()));
        leavePresentation = new Command(messages, "window.present", () -> appearance.present(frame, false))
                .keys(Keys.plain(KeyEvent.VK_ESCAPE));
        menus.install(frame.getRootPane(), content);
        spareTime.add(menus::makeItems);
        // On the root pane, it would hide the Escape that closes a menu.
        leavePresentation.bindIn(content, JComponent.WHEN_IN_FOCUSED_WINDOW);
        frame.setTitle(title);
        frame.setContentPane(content);
        applyAppearance();
        frame.validate();
    }

    private ProjectActions projectActions() {
        return new ProjectActions(
                frame,
                messages,
                settings,
                folders,
                background,
                new ProjectActions.Window(this::open, this::openLesson, this::warn));
    }

    private Command presentCommand() {
        return new Command(
                        messages,
                        "window.present",
                        () -> appearance.present(frame, !appearance.state().isPresenting()))
                .icon("presentation")
                .keys(Keys.plain(KeyEvent.VK_F11));
    }

    private Command languageCommand(Messages language) {
        String code = language.locale().getLanguage();
        return new Command("language:" + code, language.text("window.language.own-name"), () -> speak(language))
                .selected(language.equals(messages));
    }

    /** Every view is made again, in the new language, and unsaved text is carried over. */
    private void speak(Messages language) {
        messages = language;
        settings.put("language", language.locale().getLanguage());
        if (project == null) {
            showWelcome();
            return;
        }
        Context before = project.context();
        List<Draft> drafts = project.edit().files().drafts();
        ProjectView view = showProject(
                before.project().with(project.edit().files().listing().get()), Optional.empty(), drafts);
        view.context().stage().set(before.stage().get());
    }

    private void applyAppearance() {
        Appearance.State state = appearance.state();
        bounds.setFrozen(state.isPresenting());
        if (state.isPresenting() && notice.tone() == Banner.Tone.INFO) {
            // It is meant for whoever opened the lesson, and not for the room.
            notice.dismiss();
        }
        frame.getJMenuBar().setVisible(!state.isPresenting());
        if (leavePresentation != null) {
            leavePresentation.setEnabled(state.isPresenting());
        }
        view().ifPresent(view -> view.setAppearance(state));
    }

    private void warn(String text) {
        notice.display(Banner.Tone.WARNING, text, new Command(messages, "window.dismiss", notice::dismiss));
    }
}
