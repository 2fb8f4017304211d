package pp10.analysis;

import java.util.Optional;
import pp10.compiler.check.Definition;
import pp10.project.BuiltFile;

/** What a name in a source stands for, seen from the whole project. */
public sealed interface Target {
    String name();

    /** A name that means something only in its own file. */
    record Local(Source source, Definition definition) implements Target {
        @Override
        public String name() {
            return definition.name();
        }
    }

    /** A variable or a routine at the top level of a unit. Its {@code owner} is unknown if the unit is missing. */
    record Shared(String unit, String name, Optional<BuiltFile> owner) implements Target {}

    /** A unit's own name. */
    record UnitName(String name, Optional<BuiltFile> owner) implements Target {}
}
