package pp10.linker;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import pp10.object.Import;
import pp10.object.PlacedUnit;
import pp10.object.Symbol;
import pp10.source.Names;

/** The global symbol table. A symbol is known by its unit and its name; private ones are kept to explain errors. */
final class SymbolTable {
    private final Map<String, Integer> unitsByName = new HashMap<>();
    private final Map<String, GlobalSymbol> symbols = new HashMap<>();
    private final List<GlobalSymbol> exports = new ArrayList<>();
    private final Set<String> exporters = new HashSet<>();

    SymbolTable(List<PlacedUnit> units) {
        for (int index = 0; index < units.size(); index++) {
            PlacedUnit unit = units.get(index);
            String module = unit.info().name();
            unitsByName.putIfAbsent(Names.key(module), index);
            for (Symbol symbol : unit.info().symbols()) {
                GlobalSymbol global = new GlobalSymbol(index, module, symbol, unit.base(symbol.segment()));
                symbols.putIfAbsent(Names.key(module, symbol.name()), global);
                if (symbol.exported()) {
                    exports.add(global);
                    exporters.add(module);
                }
            }
        }
    }

    Optional<Integer> unit(String module) {
        return Optional.ofNullable(unitsByName.get(Names.key(module)));
    }

    Optional<GlobalSymbol> find(Import imported) {
        return Optional.ofNullable(symbols.get(imported.key()));
    }

    boolean exportsAnything(String module) {
        return exporters.contains(module);
    }

    List<GlobalSymbol> exports() {
        return exports;
    }
}
