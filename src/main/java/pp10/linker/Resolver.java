package pp10.linker;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import pp10.object.Import;
import pp10.source.Diagnostic;
import pp10.source.Names;

/** Finds the definition of every import. However many units ask for a missing thing, it draws one error. */
final class Resolver {
    /** An import, with the unit that holds it. */
    record Request(int unit, LinkInput input, Import imported) {}

    private final List<LinkInput> inputs;
    private final SymbolTable table;
    private final ImportErrors explainer;
    private final Predicate<Import> mayWait;
    private final List<Diagnostic> errors = new ArrayList<>();

    /** An import that {@code mayWait} is checked by the loader, and may have no definition yet. */
    Resolver(List<LinkInput> inputs, SymbolTable table, Bystanders bystanders, Predicate<Import> mayWait) {
        this.mayWait = mayWait;
        this.inputs = inputs;
        this.table = table;
        this.explainer = new ImportErrors(inputs, table, bystanders);
    }

    List<List<Binding>> bindAll() {
        Map<String, List<Request>> failed = new LinkedHashMap<>();
        for (int unit = 0; unit < inputs.size(); unit++) {
            for (Import imported : inputs.get(unit).unit().imports()) {
                Request request = new Request(unit, inputs.get(unit), imported);
                cause(unit, imported)
                        .ifPresent(cause -> failed.computeIfAbsent(cause, key -> new ArrayList<>())
                                .add(request));
            }
        }
        Map<String, Diagnostic> errorsByCause = new HashMap<>();
        failed.forEach((cause, requests) -> {
            Diagnostic error = explainer.explain(requests);
            errorsByCause.put(cause, error);
            errors.add(error);
        });
        return IntStream.range(0, inputs.size())
                .mapToObj(unit -> bind(unit, errorsByCause))
                .toList();
    }

    List<Diagnostic> errors() {
        return errors;
    }

    private List<Binding> bind(int unit, Map<String, Diagnostic> errorsByCause) {
        List<Binding> bindings = new ArrayList<>();
        for (Import imported : inputs.get(unit).unit().imports()) {
            Diagnostic error = errors.isEmpty()
                    ? null
                    : cause(unit, imported).map(errorsByCause::get).orElse(null);
            bindings.add(new Binding(imported, table.find(imported).orElse(null), error));
        }
        return List.copyOf(bindings);
    }

    /** Names what is wrong with an import, if anything is. Imports that fail for one reason get the same name. */
    private Optional<String> cause(int unit, Import imported) {
        if (mayWait.test(imported)) {
            return Optional.empty();
        }
        if (table.unit(imported.module()).isEmpty()) {
            return Optional.of(Names.key(imported.module()));
        }
        GlobalSymbol target = table.find(imported).orElse(null);
        if (target == null || !target.symbol().exported()) {
            return Optional.of(imported.key());
        }
        int dataSize = inputs.get(target.unit()).unit().info().dataSize();
        return imported.accepts(target.symbol(), dataSize)
                ? Optional.empty()
                : Optional.of(imported.key() + " " + unit);
    }
}
