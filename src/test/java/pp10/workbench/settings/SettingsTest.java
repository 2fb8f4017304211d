package pp10.workbench.settings;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SettingsTest {
    @TempDir
    Path temp;

    @Test
    void linuxFollowsTheXdgVariablesButNotRelativeOnes() {
        Path home = temp.resolve("home");
        Map<String, String> environment =
                Map.of("XDG_CONFIG_HOME", temp.resolve("c").toString(), "XDG_STATE_HOME", "relative");
        UserFolders folders = UserFolders.of("Linux", home, environment);
        assertThat(folders.config()).isEqualTo(temp.resolve("c/pp10"));
        assertThat(folders.state()).isEqualTo(home.resolve(".local/state/pp10"));
        assertThat(UserFolders.of("Mac OS X", home, environment).config())
                .isEqualTo(home.resolve("Library/Application Support/pp10"));
        assertThat(UserFolders.of("Windows 11", home, Map.of("APPDATA", temp.toString()))
                        .config())
                .isEqualTo(temp.resolve("pp10"));
    }

    @Test
    void twoWindowsKeepEachOthersChanges() {
        Path file = temp.resolve("new/settings.properties");
        Settings first = new Settings(file, Runnable::run);
        Settings second = new Settings(file, Runnable::run);
        first.put("zoom", 150);
        second.putList("recent", List.of("/é = a", "C:\\b"));
        first.flush();
        second.flush();
        Settings later = new Settings(file, Runnable::run);
        assertThat(later.number("zoom", 100, 0, 300)).isEqualTo(150);
        assertThat(later.list("recent")).containsExactly("/é = a", "C:\\b");
    }
}
