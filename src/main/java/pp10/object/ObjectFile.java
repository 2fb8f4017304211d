package pp10.object;

import java.util.List;

/** Units that are stored together: an object (with several after a partial link), a library or a shared library. */
public record ObjectFile(Format format, List<ObjectUnit> units) {
    public ObjectFile {
        units = List.copyOf(units);
    }

    public static ObjectFile of(ObjectUnit unit) {
        return new ObjectFile(Format.OBJECT, List.of(unit));
    }
}
