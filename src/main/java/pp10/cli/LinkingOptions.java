package pp10.cli;

import java.util.List;
import picocli.CommandLine.Option;
import pp10.linker.LinkOptions;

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
