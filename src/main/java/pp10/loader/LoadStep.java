package pp10.loader;

import java.util.List;
import pp10.object.Segment;
import pp10.source.Diagnostic;
import pp10.source.Message;

/** One thing that the loader did. An {@code instruction} is an index in the loaded code, so a linked address. */
public sealed interface LoadStep {
    /** The loader's three phases. */
    enum Phase {
        COPY,
        RELOCATE,
        BIND;

        public Message label() {
            return Message.of("load.phase." + name());
        }
    }

    Phase phase();

    /** One plain sentence, with the real numbers. */
    Message caption();

    /** The executable's code is copied to its base, or its globals are set there. */
    record Copy(Segment segment, int base, int size) implements LoadStep {
        @Override
        public Phase phase() {
            return Phase.COPY;
        }

        @Override
        public Message caption() {
            String key = segment == Segment.CODE ? "load.copy-code" : size == 0 ? "load.no-data" : "load.set-data";
            return Message.of(key, size, base, base + size - 1);
        }
    }

    /** A shared module is placed after what is there already. The bases are its real ones in memory. */
    record MapModule(String module, String library, int codeBase, int dataBase, int cells) implements LoadStep {
        @Override
        public Phase phase() {
            return Phase.COPY;
        }

        @Override
        public Message caption() {
            return Message.of("load.map", module, library, codeBase, dataBase, cells);
        }
    }

    /** An operand is rewritten from its linked value. */
    record Patch(int instruction, int address, Segment segment, long linked, int base) implements LoadStep {
        public long value() {
            return linked + base;
        }

        @Override
        public Phase phase() {
            return Phase.RELOCATE;
        }

        @Override
        public Message caption() {
            return Message.of(
                    segment == Segment.CODE ? "load.patch-code" : "load.patch-data", address, linked, base, value());
        }
    }

    /** Nothing needs patching, because both bases are 0. */
    record InPlace() implements LoadStep {
        @Override
        public Phase phase() {
            return Phase.RELOCATE;
        }

        @Override
        public Message caption() {
            return Message.of("load.in-place");
        }
    }

    /** A pair of registers is set. For data, the limit is that of the globals; it then follows SP. */
    record SetRegisters(Segment segment, int base, int limit) implements LoadStep {
        @Override
        public Phase phase() {
            return Phase.RELOCATE;
        }

        @Override
        public Message caption() {
            return Message.of(segment == Segment.CODE ? "load.code-registers" : "load.data-registers", base, limit);
        }
    }

    /** An entry of the binding table is filled, with the holes that wait for it; or is left for its first call. */
    record Bind(TableEntry entry, List<Integer> instructions) implements LoadStep {
        @Override
        public Phase phase() {
            return Phase.BIND;
        }

        @Override
        public Message caption() {
            String name = entry.imported().qualifiedName();
            if (!entry.boundAtLoad()) {
                return Message.of("load.lazy", name, entry.cell());
            }
            return Message.of(
                    instructions.isEmpty() ? "load.bind-routine" : "load.bind-variable",
                    name,
                    entry.cell(),
                    entry.address());
        }
    }

    /** The last step of a load that fails. */
    record Refuse(Diagnostic error) implements LoadStep {
        @Override
        public Phase phase() {
            return Phase.BIND;
        }

        @Override
        public Message caption() {
            return Message.of("load.refuse", error.message());
        }
    }
}
