package pp10.loader;

import java.util.List;
import pp10.object.Executable;

/** Puts an executable into memory. */
public final class Loader {
    private Loader() {}

    /** Loads at the addresses that the linker chose, where nothing needs to change. */
    public static Image load(Executable executable) {
        return new Image(executable, executable.code(), 0, 0, executable.dataSize(), executable.units(), List.of());
    }
}
