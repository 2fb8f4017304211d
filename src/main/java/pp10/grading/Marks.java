package pp10.grading;

import java.util.List;

/** The verdicts of one submission, under the name that it was given by. */
public record Marks(String project, List<Verdict> verdicts) {
    public Marks {
        verdicts = List.copyOf(verdicts);
    }

    public long passed() {
        return verdicts.stream().filter(Verdict::passed).count();
    }

    public long failed() {
        return verdicts.size() - passed();
    }
}
