package pp10.pcode;

/** What may follow an instruction's name. */
public enum OperandKind {
    NONE,
    NUMBER,
    /** A number of cells, so never negative. */
    COUNT,
    /** A count that is left out when it is 0. */
    OPTIONAL_COUNT,
    CODE_ADDRESS,
    DATA_ADDRESS,
    REAL,
    RANGE,
    TEXT
}
