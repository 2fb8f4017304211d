package pp10.cli;

import pp10.linker.LinkOptions;
import java.util.List;
import picocli.CommandLine.Option;

/** The options that change what a link makes. */
final class LinkingOptions {
    @Option(names = "--gc")
    boolean gc;

    @Option(names = "--strip")
    boolean strip;

    @Option(names = "--bind-now")
    boolean bindNow;

    LinkOptions options() {
        return new LinkOptions(List.of(), gc, strip, bindNow);
    }
}
