package pp10.vm;

import java.util.BitSet;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import pp10.loader.Image;

/**
 * Runs an image until something stops it. Given its input it is deterministic, and it counts its instructions exactly. An
 * instruction either happens whole or changes nothing. The {@link Interpreter} says what each one does, and the
 * {@link FastTier} runs hot code in its place, with the same result at every stop.
 */
public final class Machine implements MachineState {
    /** The count for a run that goes on for as long as the program does, and may not heed {@link #interrupt}. */
    public static final long TO_THE_END = Long.MAX_VALUE;

    private final Image image;
    private final Memory memory;
    private final InputScanner input;
    private final Interpreter interpreter;
    private long steps;
    private long interpreted;
    private BitSet stops = new BitSet();
    private volatile boolean interrupted;
    private Tiering tiering = Tiering.DEFAULT;
    private volatile @Nullable FastTier fastTier;

    /** The step at which the run in progress ends, unless something else comes to stop it. */
    private long end;

    private @Nullable Stop stop;

    /** Throws a {@link Fault} if the computer has no room for the globals. */
    public Machine(Image image, MemoryLimits limits, Input input, Output output) {
        this.image = image;
        this.memory = new Memory(image, limits);
        this.input = new InputScanner(input);
        memory.setGlobals(image);
        interpreter = new Interpreter(image, memory, this.input, output);
    }

    @Override
    public Image image() {
        return image;
    }

    public Memory memory() {
        return memory;
    }

    @Override
    public int pc() {
        return interpreter.pc();
    }

    @Override
    public int sp() {
        return memory.sp();
    }

    @Override
    public int fp() {
        return interpreter.fp();
    }

    @Override
    public long steps() {
        return steps;
    }

    @Override
    public Optional<Cell> peek(long address) {
        return memory.peek(address);
    }

    /** How many code points of its input the program has taken. */
    public long inputPosition() {
        return input.position();
    }

    /** Copies the state. Pages that are as they were in {@code previous} are shared with it. */
    public Snapshot snapshot(@Nullable Snapshot previous) {
        return new Snapshot(
                image,
                new Snapshot.Registers(pc(), sp(), fp(), steps, input.position(), interpreter.isHalted()),
                memory.saveStack(previous == null ? Cells.Saved.NONE : previous.stack),
                memory.heap().save(previous == null ? Heap.Saved.NONE : previous.heap));
    }

    /** Goes back, or forward, to a snapshot that this machine made. */
    public void restore(Snapshot snapshot) {
        memory.restore(snapshot);
        input.rewind(snapshot.inputPosition());
        interpreter.setRegisters(snapshot.pc(), snapshot.fp(), snapshot.isHalted());
        steps = snapshot.steps();
    }

    /** Says when hot code is translated, and drops what has been. */
    public void setTiering(Tiering newTiering) {
        tiering = newTiering;
        fastTier = null;
    }

    /** Sets the code addresses where {@link #run} pauses. The set is kept, and must not be changed afterwards. */
    public void stopAt(BitSet addresses) {
        stops = addresses;
    }

    /**
     * Makes {@link #run} pause soon: the call in progress, or else the next. Any thread may call this. A small count
     * is no substitute, since one instruction can copy millions of cells.
     */
    public void interrupt() {
        interrupted = true;
        FastTier tier = fastTier;
        if (tier != null) {
            tier.interrupt();
        }
    }

    /**
     * Runs at most {@code count} instructions. It pauses early when it is interrupted, or when it arrives at a stop
     * address; but not before its first instruction, so that it can always go on.
     */
    public Stop run(long count) {
        if (interpreter.isHalted() || count <= 0) {
            return plainStop();
        }
        end = steps + Math.min(count, Long.MAX_VALUE - steps);
        stop = null;
        long warmUp = tiering.warmUp();
        while (stop == null) {
            if (interpreted >= warmUp && end - steps > tiering.margin()) {
                fastTier().run(end, stops, count == TO_THE_END);
            } else {
                step();
            }
        }
        return stop;
    }

    /** How many of the instructions that it has run were interpreted. */
    long interpreted() {
        return interpreted;
    }

    boolean isRunning() {
        return stop == null;
    }

    /** Interprets one instruction, and notes whether the run must end there. */
    void step() {
        int sp = memory.sp();
        long read = input.position();
        int next;
        try {
            next = interpreter.step();
            steps++;
            interpreted++;
        } catch (Fault | InputScanner.Starved failure) {
            memory.restoreSp(sp);
            input.rewind(read);
            stop = failure instanceof Fault fault ? new Stop.Faulted(fault) : Stop.Plain.WAITING;
            return;
        }
        if (interrupted) {
            interrupted = false;
            stop = Stop.Plain.PAUSED;
        }
        if (interpreter.isHalted() || steps == end || stops.get(next)) {
            stop = plainStop();
        }
    }

    /** Takes over from translated code. {@code size} is the number of cells in use. */
    void setRegisters(int newPc, int size, int newFp, long newSteps) {
        interpreter.setRegisters(newPc, newFp, interpreter.isHalted());
        memory.restoreSp(image.dataStart() + size - 1);
        steps = newSteps;
    }

    /** The same, at an instruction that may be a stop. */
    void resumeAt(int newPc, int size, int newFp, long newSteps) {
        setRegisters(newPc, size, newFp, newSteps);
        if (stops.get(newPc)) {
            stop = Stop.Plain.PAUSED;
        }
    }

    private Stop plainStop() {
        return interpreter.isHalted() ? Stop.Plain.HALTED : Stop.Plain.PAUSED;
    }

    private FastTier fastTier() {
        FastTier tier = fastTier;
        if (tier == null) {
            tier = new FastTier(this, tiering);
            fastTier = tier;
        }
        return tier;
    }
}
