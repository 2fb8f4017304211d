package pp10.compiler.check;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import pp10.compiler.syntax.Name;
import pp10.compiler.syntax.Problem;
import pp10.compiler.syntax.Reporter;
import pp10.object.type.Type;
import pp10.object.type.Types;
import pp10.source.Code;
import pp10.source.Names;
import pp10.source.Span;

/**
 * The names in scope. A block's names are all declared before any body in it is checked, because an import may use a
 * type from further down; so each definition knows the offset from which it is visible.
 */
final class Environment {
    /** The most names that are compared in search of spelling hints, so that many errors cost no more than a few. */
    private static final int SPELLING_BUDGET = 200_000;

    private static final Map<String, String> OTHER_NAMES = Map.ofEntries(
            Map.entry("int", "integer"),
            Map.entry("longint", "integer"),
            Map.entry("int64", "integer"),
            Map.entry("entier", "integer"),
            Map.entry("float", "real"),
            Map.entry("double", "real"),
            Map.entry("réel", "real"),
            Map.entry("bool", "boolean"),
            Map.entry("null", "nil"),
            Map.entry("print", "write"),
            Map.entry("printf", "write"),
            Map.entry("println", "writeln"),
            Map.entry("ecrire", "write"),
            Map.entry("écrire", "write"),
            Map.entry("lire", "read"),
            Map.entry("scanf", "read"),
            Map.entry("vrai", "true"),
            Map.entry("faux", "false"));

    private static final Set<String> LEFT_OUT = Set.of(
            "inc",
            "dec",
            "succ",
            "pred",
            "eof",
            "eoln",
            "exit",
            "halt",
            "break",
            "continue",
            "length",
            "random",
            "clrscr",
            "sin",
            "cos",
            "exp",
            "ln",
            "arctan",
            "pi");

    private record Level(
            Map<String, Definition> names, @Nullable Frame frame, int end) {}

    private final Reporter reporter;
    private final List<Level> levels = new ArrayList<>();
    private final Set<String> reported = new HashSet<>();
    private int spellingBudget = SPELLING_BUDGET;
    private Level level;

    /** Declarations that lack their name. Each accounts for one name that turns out to be undeclared. */
    private int namesMissing;

    final List<Definition> predeclared = new ArrayList<>();
    final List<Definition> definitions = new ArrayList<>();
    final List<Reference> references = new ArrayList<>();

    /** How many statements so far have assigned or called a name that is not declared. */
    int unknownTargets;

    /** Set while the types of imports are read, which may use names from further down. */
    boolean seesAhead;

    Environment(Reporter reporter) {
        this.reporter = reporter;
        this.level = new Level(new LinkedHashMap<>(), null, Integer.MAX_VALUE);
        levels.add(level);
        for (Type type : List.of(Type.Basic.INTEGER, Type.Basic.REAL, Type.Basic.BOOLEAN, Type.Basic.CHAR)) {
            predeclare(type.toString(), Definition.Kind.TYPE, type);
        }
        predeclare("maxint", new Value.Whole(Type.Basic.INTEGER, Long.MAX_VALUE));
        predeclare("true", new Value.Whole(Type.Basic.BOOLEAN, 1));
        predeclare("false", new Value.Whole(Type.Basic.BOOLEAN, 0));
        predeclare("nil", new Value.Whole(Type.Basic.NIL, 0));
        for (Builtin builtin : Builtin.values()) {
            predeclare(
                            builtin.spelling(),
                            builtin.isFunction() ? Definition.Kind.FUNCTION : Definition.Kind.PROCEDURE,
                            Type.Basic.UNKNOWN)
                    .builtin = builtin;
        }
    }

    private void predeclare(String name, Value.Constant value) {
        predeclare(name, Definition.Kind.CONSTANT, value.type()).constant = value;
    }

    private Definition predeclare(String name, Definition.Kind kind, Type type) {
        Definition definition =
                new Definition(new Name(name, name, new Span(0, 0)), kind, type, new Span(0, Integer.MAX_VALUE));
        level.names().put(name, definition);
        predeclared.add(definition);
        return definition;
    }

    /** Opens a scope that lasts up to this offset. */
    void open(@Nullable Frame frame, int end) {
        level = new Level(new LinkedHashMap<>(), frame, end);
        levels.add(level);
    }

    void close() {
        levels.remove(levels.size() - 1);
        level = levels.get(levels.size() - 1);
    }

    @Nullable
    Frame frame() {
        return level.frame();
    }

    @Nullable
    Definition local(Name name) {
        return level.names().get(name.key());
    }

    /** Declares a name, which is visible from the end of its {@code declaration}. */
    Definition declare(Name name, Definition.Kind kind, Type type, Span declaration) {
        Definition definition = new Definition(name, kind, type, new Span(declaration.end(), level.end()));
        definition.frame = level.frame();
        definition.broken = reporter.isDamaged(declaration);
        if (name.isMissing()) {
            namesMissing++;
            return definition;
        }
        definitions.add(definition);
        Definition first = level.names().putIfAbsent(name.key(), definition);
        if (first != null) {
            if (!first.broken && !definition.broken) {
                duplicate(name, first.span());
            }
            // There is no telling which of the two each use means.
            first.broken |= first.kind != kind || !Types.same(first.type, type);
        }
        return definition;
    }

    void duplicate(Name name, Span first) {
        Problem problem = reporter.report(Code.DUPLICATE_NAME, name.span(), "check.duplicate", name.text())
                .note(first, "check.first-here");
        if (!reporter.text(first).equals(name.text())) {
            problem.hint("check.duplicate.case");
        }
    }

    /** The innermost definition of a name that is visible at an offset. */
    @Nullable
    Definition find(Name name, int offset) {
        for (int i = levels.size() - 1; i >= 0; i--) {
            Definition found = levels.get(i).names().get(name.key());
            if (found != null && (found.visible.start() <= offset || seesAhead)) {
                return found;
            }
        }
        return null;
    }

    /** Notes a use of a name. Gives nothing if the name is undeclared, which it reports, or is declared in error. */
    @Nullable
    Definition use(Name name) {
        Definition found = find(name, name.span().start());
        if (found == null) {
            undeclared(name);
            return null;
        }
        refer(name, found);
        return found.broken ? null : found;
    }

    void refer(Name name, Definition definition) {
        definition.used = true;
        references.add(new Reference(name.span(), definition));
    }

    /** One missing declaration is one mistake: lets the later uses of a name pass, and says if this is the first. */
    boolean excuse(Name name) {
        return reported.add(name.key());
    }

    private void undeclared(Name name) {
        if (reporter.mayHaveLost(name) || !excuse(name) || namesMissing-- > 0) {
            return;
        }
        Problem problem = reporter.report(Code.UNDECLARED_NAME, name.span(), "check.undeclared", name.text());
        Definition later = find(name, Integer.MAX_VALUE);
        String other = OTHER_NAMES.get(name.key());
        if (later != null) {
            problem.note(later.span(), "check.undeclared.later");
        } else if (other != null) {
            problem.hint("check.did-you-mean", other).fix(name.span(), other);
        } else if (LEFT_OUT.contains(name.key())) {
            problem.hint("check.undeclared.left-out", name.text());
        } else if (!suggest(problem, name, visibleNames(name.span().start()))) {
            problem.hint("check.undeclared.hint");
        }
    }

    boolean maySuggest() {
        return spellingBudget > 0;
    }

    List<String> visibleNames(int offset) {
        List<String> names = new ArrayList<>();
        for (int i = levels.size() - 1; i >= 0 && maySuggest(); i--) {
            for (Definition definition : levels.get(i).names().values()) {

                if (definition.visible.start() <= offset) {
                    names.add(definition.name());
                }
            }
        }
        return names;
    }

    /** Adds the nearest spelling to a problem, and says whether there is one. */
    boolean suggest(Problem problem, Name name, List<String> candidates) {
        Optional<String> nearest =
                name.key().length() > 100 || !maySuggest() ? Optional.empty() : Names.nearest(name.text(), candidates);
        spellingBudget = Math.max(0, spellingBudget - candidates.size());
        nearest.ifPresent(
                spelling -> problem.hint("check.did-you-mean", spelling).fix(name.span(), spelling));
        return nearest.isPresent();
    }

    /** Reports a name that is used as what it is not. */
    Problem misused(Code code, Name name, Definition definition, String key) {
        Problem problem = reporter.report(code, name.span(), key, name.text(), definition.label());
        return definition.isPredeclared()
                ? problem
                : problem.note(definition.span(), "check.declared-here", definition.name());
    }
}
