package pp10.cli;

import pp10.project.Build;
import pp10.object.Executable;
import pp10.object.format.FormatWriter;
import pp10.linker.Link;
import pp10.linker.LinkOptions;
import pp10.linker.LinkReports;
import pp10.source.Message;
import org.jspecify.annotations.Nullable;
import java.nio.file.Path;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code pp10 link}: writes an executable, or reports on the link. */
@CommandLine.Command(sortOptions = false, abbreviateSynopsis = true)
final class LinkCommand extends Command {
    @Mixin
    Inputs inputs = new Inputs();

    @Option(names = {"-o", "--output"}, paramLabel = "OUT")
    @Nullable
    Path output;

    @Option(names = "--listing")
    boolean listing;

    @Option(names = "--map")
    boolean map;

    @Option(names = "--explain")
    boolean explain;

    LinkCommand(Console console) {
        super(console);
    }

    @Override
    int run() {
        Build build = inputs.build(console, LinkOptions.DEFAULT);
        if (output != null) {
            Outputs.check(console, output, build.reached());
        }
        Link link = build.link();
        Executable executable = build.executable();
        if (link == null && executable != null && (map || explain || (!listing && output == null))) {
            throw new WrongCall(Message.of("cli.already-linked", build.reached().get(0).name()));
        }
        if (link != null && explain) {
            console.print(LinkReports.explanation(link, console.messages()));
        }
        if (link != null && executable != null && map) {
            console.print(LinkReports.map(link, console.messages()));
        }
        if (executable != null && listing) {
            executable.code().forEach(instruction -> console.print(instruction + "\n"));
        }
        int status = console.report(build);
        if (executable != null && (output != null || !(listing || map || explain))) {
            Path target = output != null ? output : Path.of(executable.program().orElseThrow().info().name() + ".ppx");
            Outputs.check(console, target, build.reached());
            Outputs.write(console, target, FormatWriter.text(executable));
        }
        return status;
    }
}
