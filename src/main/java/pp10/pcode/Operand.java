package pp10.pcode;

/** The operand of an instruction. Each kind prints as it is written in a listing. */
public sealed interface Operand {
    /** The instruction takes no operand. */
    record None() implements Operand {
        @Override
        public String toString() {
            return "";
        }
    }

    /** A value, a count, an offset or an address. */
    record Whole(long value) implements Operand {
        @Override
        public String toString() {
            return Long.toString(value);
        }
    }

    /** A finite real. */
    record Real(double value) implements Operand {
        @Override
        public String toString() {
            return Double.toString(value);
        }
    }

    /** The bounds of an array, both included. */
    record Range(long low, long high) implements Operand {
        @Override
        public String toString() {
            return low + " " + high;
        }
    }

    /** A string, which holds no line end. It is quoted as in Pascal. */
    record Text(String value) implements Operand {
        @Override
        public String toString() {
            return "'" + value.replace("'", "''") + "'";
        }
    }

    /** An address that only the linker can know. It has a name, so that it is never mistaken for a zero. */
    record Hole(String module, String name) implements Operand {
        @Override
        public String toString() {
            return "?" + module + "." + name;
        }
    }
}
