package pp10.workbench;

import java.awt.EventQueue;
import java.nio.file.Path;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import pp10.workbench.settings.Settings;
import pp10.workbench.settings.UserFolders;

/** The way into the window. */
public final class Workbench {
    private Workbench() {}

    /**
     * Opens the window, and returns at once. The process ends when the window has closed and all is written.
     *
     * @param path a folder or a file; null for the project that was open last, or the welcome page
     * @param language null for the one in the settings, or else the system's
     */
    public static void launch(@Nullable Path path, @Nullable Locale language) {
        UserFolders folders = UserFolders.ofThisUser();
        Background background = new Background();
        Settings settings = new Settings(folders.settingsFile(), background.disk());
        Locale saved = Locale.forLanguageTag(
                settings.text("language", Locale.getDefault().getLanguage()));
        Locale spoken = language == null ? saved : language;
        EventQueue.invokeLater(() -> {
            MainWindow window = new MainWindow(folders, settings, background, spoken, Workbench::exit);
            Thread.setDefaultUncaughtExceptionHandler(window.errorReport());
            window.start(path);
        });
    }

    @SuppressWarnings("SystemExitOutsideMain") // The window is the whole process.
    private static void exit() {
        System.exit(0);
    }
}
