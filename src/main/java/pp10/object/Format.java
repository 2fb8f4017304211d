package pp10.object;

import pp10.source.Message;

/** The kinds of file that the toolchain writes. Each opens with its own word and the version of its format. */
public enum Format {
    OBJECT("pp10-object", "ppo"),
    LIBRARY("pp10-library", "ppa"),
    SHARED("pp10-shared", "pps"),
    EXECUTABLE("pp10-executable", "ppx");

    public static final int VERSION = 1;

    /** The largest file that is read, in bytes. The largest source makes a smaller object than this. */
    public static final int MAX_BYTES = 512 << 20;

    private final String firstWord;
    private final String extension;

    Format(String firstWord, String extension) {
        this.firstWord = firstWord;
        this.extension = extension;
    }

    public String firstWord() {
        return firstWord;
    }

    public String extension() {
        return extension;
    }

    /** With its article: "an object". */
    public Message label() {
        return Message.of("object.format." + extension);
    }
}
