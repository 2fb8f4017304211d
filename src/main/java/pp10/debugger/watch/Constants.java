package pp10.debugger.watch;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import pp10.compiler.check.Definition;
import pp10.compiler.check.Value;
import pp10.object.PlacedUnit;
import pp10.project.Build;
import pp10.project.BuiltFile;
import pp10.source.Names;
import pp10.source.Place;
import pp10.source.SourceText;
import pp10.source.Span;

/** The constants that each instruction can see. They take no cell, so only the compiler knows them. */
final class Constants {
    private final Build build;
    private final Map<Integer, Map<String, Term>> byAddress = new HashMap<>();

    Constants(Build build) {
        this.build = build;
    }

    Optional<Term> find(PlacedUnit unit, int pc, String name) {
        return Optional.ofNullable(
                byAddress.computeIfAbsent(pc, unused -> visibleFrom(unit, pc)).get(Names.key(name)));
    }

    private Map<String, Term> visibleFrom(PlacedUnit unit, int pc) {
        Map<String, Term> constants = new HashMap<>();
        build.fileOfUnit(unit.info().name()).map(BuiltFile::compilation).ifPresent(compiled -> {
            SourceText source = compiled.source();
            Span line = source.span(Place.ofLine(source.name(), unit.lineAt(pc)));
            for (Definition definition : compiled.index().visibleOn(line)) {
                if (definition.constant() instanceof Value.Whole whole) {
                    constants.put(definition.key(), Term.value(whole.type(), whole.value()));
                } else if (definition.constant() instanceof Value.Real real) {
                    constants.put(definition.key(), Term.real(real.value()));
                }
            }
        });
        return constants;
    }
}
