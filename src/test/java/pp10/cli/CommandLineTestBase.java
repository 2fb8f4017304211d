package pp10.cli;

import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** A shell in an empty folder, and the units that many tests need. */
abstract class CommandLineTestBase {
    static final String WORKED_LISTING = "INT 4,LDA 0,INN,LDA 1,LDI 2,STO,LDA 3,LDV,LDA 0,LDV,LSS,BZE 14,CAL 18,BRN 6,"
            + "LDA 3,LDV,PRN,HLT,LDA 3,LDA 3,LDV,LDA 1,LDV,ADD,STO,RET";

    Shell shell;

    @BeforeEach
    void openShell(@TempDir Path folder) {
        shell = new Shell(folder);
    }

    void writeWorkedExample() {
        Shell example = new Shell(Path.of("projects-examples/counter"));
        shell.write("main.pp", example.read("main.pp")).write("counter.pp", example.read("counter.pp"));
    }

    /** A program that only calls {@code greeter.greet}. */
    void writeCaller(String file) {
        shell.write(file, "program main;\nimport from greeter : greet;\nbegin greet end.\n");
    }

    void writeGreeter(String file, int number) {
        shell.write(file, "module greeter;\nexport : greet;\nprocedure greet; begin write(" + number + ") end;\n");
    }
}
