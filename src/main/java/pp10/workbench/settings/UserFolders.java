package pp10.workbench.settings;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Map;
import java.util.UUID;

/**
 * The user's folders.
 *
 * @param config for the settings
 * @param state for what belongs to one project: its open tabs, and its unsaved text
 * @param projects where new projects and copies of the examples go
 * @param trash used only where Java does not know the system's own
 */
public record UserFolders(Path config, Path state, Path projects, Path trash) {
    private static final String NAME = "pp10";

    public static UserFolders ofThisUser() {
        return of(System.getProperty("os.name"), Path.of(System.getProperty("user.home")), System.getenv());
    }

    static UserFolders of(String system, Path account, Map<String, String> environment) {
        if (system.startsWith("Windows")) {
            return new UserFolders(
                    variable(environment, "APPDATA", account).resolve(NAME),
                    variable(environment, "LOCALAPPDATA", account).resolve(NAME),
                    account.resolve("PP10"),
                    account.resolve(".Trash"));
        }
        Path home = variable(environment, "HOME", account);
        if (system.startsWith("Mac")) {
            Path support = home.resolve("Library/Application Support").resolve(NAME);
            return new UserFolders(support, support, home.resolve("PP10"), home.resolve(".Trash"));
        }
        return new UserFolders(
                variable(environment, "XDG_CONFIG_HOME", home.resolve(".config"))
                        .resolve(NAME),
                variable(environment, "XDG_STATE_HOME", home.resolve(".local/state"))
                        .resolve(NAME),
                home.resolve("PP10"),
                variable(environment, "XDG_DATA_HOME", home.resolve(".local/share"))
                        .resolve("Trash"));
    }

    public Path settingsFile() {
        return config.resolve("settings.properties");
    }

    /** The folder for one project's state, so that nothing is written into the project itself. */
    public Path stateOf(Path project) {
        byte[] path = project.toString().getBytes(StandardCharsets.UTF_8);
        return state.resolve("projects").resolve(UUID.nameUUIDFromBytes(path).toString());
    }

    /** As the XDG specification asks, a variable that is empty or relative counts as not set. */
    private static Path variable(Map<String, String> environment, String name, Path otherwise) {
        Path value = Path.of(environment.getOrDefault(name, ""));
        return value.isAbsolute() ? value : otherwise;
    }
}
