package pp10.workbench;

import java.util.Locale;

/** The stages of the pipeline, in order. */
public enum StageId {
    EDIT,
    OBJECTS,
    LINK,
    LOAD,
    RUN;

    /** The key of its name, which is also the component name of its button. */
    public String key() {
        return "window.stage." + name().toLowerCase(Locale.ROOT);
    }
}
