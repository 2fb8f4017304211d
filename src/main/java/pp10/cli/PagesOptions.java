package pp10.cli;

import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import pp10.source.Message;
import pp10.vm.paging.Pager;
import pp10.vm.paging.PagingOptions;

/** The options that turn paging on. */
final class PagesOptions {
    private static final String FORM = "SIZE,FRAMES,fifo|lru|lfu";

    @Option(names = "--pages", paramLabel = FORM)
    @Nullable
    String pages;

    @Option(names = "--tlb", paramLabel = "N")
    long tlb;

    Optional<Pager> pager() {
        if (pages == null) {
            if (tlb != 0) {
                throw new WrongCall(Message.of("cli.missing", "--pages " + FORM));
            }
            return Optional.empty();
        }
        Matcher parts = Pattern.compile("(?i)(\\d{1,18}), *(\\d{1,18}), *(fifo|lru|lfu)")
                .matcher(pages);
        if (!parts.matches()) {
            throw new WrongCall(Message.of("cli.bad-value", pages, "--pages", FORM));
        }
        return Optional.of(new Pager(new PagingOptions(
                (int) Subcommand.within("--pages SIZE", Long.parseLong(parts.group(1)), 1, PagingOptions.MAX_PAGE_SIZE),
                (int) Subcommand.within("--pages FRAMES", Long.parseLong(parts.group(2)), 1, PagingOptions.MAX_FRAMES),
                PagingOptions.Policy.valueOf(parts.group(3).toUpperCase(Locale.ROOT)),
                (int) Subcommand.within("--tlb", tlb, 0, PagingOptions.MAX_TLB_ENTRIES))));
    }
}
