package pp10.vm;

/** What a program reads, as code points in which every line ends with one LF. */
public interface Input {
    /** There will never be more. */
    int END = -1;

    /** There is no more yet. The machine stops before the instruction, and tries it again when it is next run. */
    int PENDING = -2;

    /** The code point at a position. Positions only go up, unless the machine is taken back or has to wait. */
    int at(long position);
}
