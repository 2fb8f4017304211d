package pp10.scene.export;

import java.util.concurrent.CancellationException;

/** Hears how far a long export has come. */
public interface Progress {
    /** May throw a {@link CancellationException}, which ends the export and leaves no file behind. */
    void reached(int done, int total);
}
