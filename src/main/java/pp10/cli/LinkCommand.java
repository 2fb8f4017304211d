package pp10.cli;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import pp10.assembler.Listing;
import pp10.linker.Captions;
import pp10.linker.Link;
import pp10.linker.LinkReports;
import pp10.linker.LinkStep;
import pp10.object.Executable;
import pp10.object.Format;
import pp10.object.ObjectFile;
import pp10.object.format.FormatWriter;
import pp10.project.Build;
import pp10.project.BuiltFile;
import pp10.project.Bundle;
import pp10.project.FileKind;
import pp10.source.Message;

/** {@code pp10 link}: writes an executable, a partial link or a shared library, or reports on the link. */
@CommandLine.Command(sortOptions = false, abbreviateSynopsis = true)
final class LinkCommand extends Subcommand {
    @Mixin
    Inputs inputs = new Inputs();

    @Option(
            names = {"-o", "--output"},
            paramLabel = "OUT")
    @Nullable
    Path output;

    @Option(names = "--listing")
    boolean listing;

    @Option(names = "--map")
    boolean map;

    @Option(names = "--explain")
    boolean explain;

    @Mixin
    LinkingOptions linking = new LinkingOptions();

    @Option(names = "--partial")
    boolean partial;

    @Option(names = "--shared")
    boolean shared;

    @Option(names = "--json")
    boolean json;

    LinkCommand(Console console) {
        super(console);
    }

    @Override
    int run() {
        return partial || shared ? linkBundle() : linkProgram();
    }

    private int linkProgram() {
        Build build = inputs.build(console, linking.options());
        if (output != null) {
            Outputs.check(console, output, build.reached());
        }
        Link link = build.link();
        Executable executable = build.executable();
        boolean changesLink = linking.gc || linking.strip || linking.bindNow;
        if (link == null && executable != null && (map || explain || changesLink || (!listing && output == null))) {
            throw new WrongCall(
                    Message.of("cli.already-linked", build.reached().get(0).name()));
        }
        if (link != null) {
            link.steps().stream()
                    .filter(LinkStep.DropRoutine.class::isInstance)
                    .forEach(step -> console.remark(Captions.of(link, step)));
        }
        console.print(json ? jsonReport(build) : textReport(build));
        int status = console.report(build);
        if (executable != null && (output != null || !hasReport())) {
            Path target = output != null
                    ? output
                    : Path.of(executable.program().orElseThrow().info().name() + ".ppx");
            Outputs.check(console, target, build.reached());
            boolean isListing = FileKind.ofName(target).equals(Optional.of(FileKind.LISTING));
            Outputs.write(console, target, isListing ? Listing.text(executable) : FormatWriter.text(executable));
        }
        return status;
    }

    private String textReport(Build build) {
        Link link = build.link();
        Executable executable = build.executable();
        return (link != null && explain ? LinkReports.explanation(link, console.messages()) : "")
                + (link != null && executable != null && map ? LinkReports.map(link, console.messages()) : "")
                + (executable != null && listing ? Listing.text(executable) : "");
    }

    private String jsonReport(Build build) {
        Link link = build.link();
        Executable executable = build.executable();
        JsonFacts facts = new JsonFacts(console.messages());
        Map<String, Object> document = facts.ofDiagnostics(build.diagnostics());
        document.putAll(Json.object(
                "steps", link != null && explain ? facts.steps(link) : null,
                "map", link != null && executable != null && map ? facts.map(link) : null,
                "listing",
                        executable != null && listing
                                ? Listing.text(executable).lines().toList()
                                : null));
        return Json.text(document);
    }

    /** Neither of these has final addresses, or knows all its callers, so most options mean nothing for them. */
    private int linkBundle() {
        if ((partial && shared) || hasReport() || linking.gc || linking.bindNow) {
            throw new WrongCall(Message.of("cli.bundle-options", partial ? "--partial" : "--shared"));
        }
        if (partial && output == null) {
            throw new WrongCall(Message.of("cli.missing", "-o OUT"));
        }
        List<BuiltFile> files = inputs.files(console);
        Bundle bundle = Bundle.of(partial ? Format.OBJECT : Format.SHARED, files, linking.strip);
        console.report(bundle.diagnostics(), files);
        if (json) {
            console.print(Json.text(new JsonFacts(console.messages()).ofDiagnostics(bundle.diagnostics())));
        }
        ObjectFile file = bundle.file();
        if (file != null) {
            Path target = output != null ? output : Path.of(file.units().get(0).name() + ".pps");
            // A partial link loses nothing of an object that it is written over, but would lose a library's other
            // members.
            List<BuiltFile> guarded = files.stream()
                    .filter(input -> !partial || input.kind() != FileKind.OBJECT)
                    .toList();
            Outputs.check(console, target, guarded);
            Outputs.write(console, target, FormatWriter.text(file));
        }
        return ExitStatus.of(bundle.diagnostics());
    }

    private boolean hasReport() {
        return listing || map || explain;
    }
}
