package pp10.cli;

import java.util.Optional;
import java.util.function.LongFunction;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import pp10.grading.LimitedRun;
import pp10.grading.RunLimits;
import pp10.linker.LinkOptions;
import pp10.loader.Image;
import pp10.loader.Load;
import pp10.loader.LoadOptions;
import pp10.object.Executable;
import pp10.project.Build;
import pp10.source.Diagnostic;
import pp10.vm.Machine;
import pp10.vm.ReaderInput;
import pp10.vm.Stop;
import pp10.vm.Tiering;
import pp10.vm.paging.Pager;

/** {@code pp10 run}: builds in memory, loads and runs. */
@CommandLine.Command(sortOptions = false, abbreviateSynopsis = true)
final class RunCommand extends Subcommand {
    @Mixin
    Inputs inputs = new Inputs();

    @Mixin
    LimitOptions limits = new LimitOptions();

    @Mixin
    LoadingOptions loading = new LoadingOptions();

    @Mixin
    PagesOptions pages = new PagesOptions();

    @Mixin
    ObserveOptions observing = new ObserveOptions();

    @Option(names = "--interpret")
    boolean interpret;

    RunCommand(Console console) {
        super(console);
    }

    @Override
    int run() {
        RunLimits runLimits = limits.orElse(RunLimits.NONE);
        LoadOptions loadOptions = loading.checked();
        Optional<Pager> pager = pages.pager();
        Build build = inputs.build(console, LinkOptions.DEFAULT);
        int status = console.report(build);
        Executable executable = build.executable();
        if (executable == null) {
            return status;
        }
        Load load = build.load(executable, loadOptions);
        console.report(load.diagnostics(), build.files());
        Image image = load.image();
        if (image == null) {
            return ExitStatus.FAULT;
        }
        LimitedRun run = new LimitedRun(image, runLimits, build::sourceName);
        Optional<Diagnostic> failure =
                run.run(new ReaderInput(console.in(), console::flush), console::print, console::flush, machine -> {
                    machine.setTiering(interpret ? Tiering.INTERPRET_ONLY : Tiering.COLD);
                    return paged(machine, observing.driver(machine, console, build), pager);
                });
        pager.ifPresent(used -> console.remark(used.summary()));
        console.report(failure.stream().toList(), build.files());
        observing.report(console, build);
        return failure.map(stop -> stop.code().isLimit() ? ExitStatus.LIMIT : ExitStatus.FAULT)
                .orElse(ExitStatus.DONE);
    }

    private static LongFunction<Stop> paged(Machine machine, LongFunction<Stop> runner, Optional<Pager> pager) {
        return pager.isEmpty() ? runner : count -> pager.get().run(machine, count, () -> runner.apply(1));
    }
}
