package pp10.linker;

import java.util.List;
import pp10.object.ObjectUnit;

/** A library to take modules from, under the name of its file as the user knows it. */
public record Library(String file, boolean shared, List<ObjectUnit> members) {
    public Library {
        members = List.copyOf(members);
    }

    public String fileName() {
        return file.substring(file.lastIndexOf('/') + 1);
    }
}
