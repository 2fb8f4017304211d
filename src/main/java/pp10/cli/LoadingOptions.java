package pp10.cli;

import picocli.CommandLine.Option;
import pp10.loader.LoadOptions;

/** The options that say where a program is loaded. */
final class LoadingOptions {
    @Option(names = "--code-base", paramLabel = "ADDRESS")
    long codeBase;

    @Option(names = "--data-base", paramLabel = "ADDRESS")
    long dataBase;

    @Option(names = "--relocate", paramLabel = "patch|registers")
    LoadOptions.Relocate relocate = LoadOptions.Relocate.PATCH;

    LoadOptions checked() {
        return new LoadOptions(
                (int) Subcommand.within("--code-base", codeBase, 0, LoadOptions.MAX_BASE),
                (int) Subcommand.within("--data-base", dataBase, 0, LoadOptions.MAX_BASE),
                relocate);
    }
}
