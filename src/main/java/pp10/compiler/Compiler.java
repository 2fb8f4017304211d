package pp10.compiler;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import pp10.compiler.check.CheckedUnit;
import pp10.compiler.check.Checker;
import pp10.compiler.emit.Emitter;
import pp10.compiler.syntax.Lexer;
import pp10.compiler.syntax.Parser;
import pp10.compiler.syntax.Reporter;
import pp10.compiler.syntax.Token;
import pp10.compiler.syntax.TokenKind;
import pp10.compiler.syntax.Unit;
import pp10.object.ObjectUnit;
import pp10.object.UnitHeader;
import pp10.object.UnitKind;
import pp10.source.SourceText;

/** Compiles one source alone: parse, check, emit. Calls share nothing, so any thread may make them. */
public final class Compiler {
    private static final long DEEP_STACK_BYTES = 32L << 20;

    private Compiler() {}

    public static Compilation compile(SourceText source) {
        return compile(source, () -> {});
    }

    /** Runs {@code betweenPasses} after each pass. It may throw, to give up a text that is no longer wanted. */
    public static Compilation compile(SourceText source, Runnable betweenPasses) {
        Reporter reporter = new Reporter(source);
        Unit unit = Parser.unit(source, reporter, Parser.USUAL_NESTING);
        if (!reporter.isCut()) {
            return finish(source, unit, reporter, betweenPasses);
        }
        // Every pass recurses as deep as the text nests, and at the limit that is more than a default stack holds.
        return CompletableFuture.supplyAsync(
                        () -> compileDeep(source),
                        task -> new Thread(null, task, "deep compile", DEEP_STACK_BYTES).start())
                .join();
    }

    private static Compilation compileDeep(SourceText source) {
        Reporter reporter = new Reporter(source);
        return finish(source, Parser.unit(source, reporter, Parser.MAX_NESTING), reporter, () -> {});
    }

    private static Compilation finish(SourceText source, Unit unit, Reporter reporter, Runnable betweenPasses) {
        betweenPasses.run();
        CheckedUnit checked = Checker.check(unit, source.text().length(), reporter);
        betweenPasses.run();
        ObjectUnit object = reporter.hasErrors() ? null : Emitter.emit(source, checked);
        betweenPasses.run();
        return new Compilation(
                source,
                header(source).orElse(null),
                object,
                importedModules(unit),
                reporter.diagnostics(),
                NameIndex.of(checked));
    }

    /** Reads no further than the unit's name. There is no header unless the first word is program or module. */
    public static Optional<UnitHeader> header(SourceText source) {
        Lexer lexer = new Lexer(source.text());
        Token keyword = afterComments(lexer);
        if (keyword.kind() != TokenKind.PROGRAM && !keyword.isWord("module")) {
            return Optional.empty();
        }
        Token name = afterComments(lexer);
        return Optional.of(new UnitHeader(
                keyword.kind() == TokenKind.PROGRAM ? UnitKind.PROGRAM : UnitKind.MODULE,
                name.kind() == TokenKind.NAME ? source.text().substring(name.start(), name.end()) : ""));
    }

    private static Token afterComments(Lexer lexer) {
        Token token = lexer.next();
        while (token.kind() == TokenKind.COMMENT) {
            token = lexer.next();
        }
        return token;
    }

    private static List<String> importedModules(Unit unit) {
        Map<String, String> modules = new LinkedHashMap<>();
        for (Unit.ImportLine line : unit.imports()) {
            if (!line.module().isMissing()) {
                modules.putIfAbsent(line.module().key(), line.module().text());
            }
        }
        return new ArrayList<>(modules.values());
    }
}
