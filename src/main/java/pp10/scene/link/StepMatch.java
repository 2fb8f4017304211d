package pp10.scene.link;

import java.util.OptionalInt;
import java.util.function.BiPredicate;
import java.util.stream.IntStream;
import pp10.linker.Link;
import pp10.linker.LinkStep;
import pp10.object.Fixup;
import pp10.source.Names;

/** Finds a step of one link in another, so that an edit or a new order does not lose a lecturer's place. */
public final class StepMatch {
    /** What a step is about, in terms that outlive a change of addresses. */
    private record Subject(Class<?> kind, String unit, String target) {}

    private StepMatch() {}

    /**
     * The same step if it is still there; or else the one as far into the same unit's patches; or else the one as far
     * into the same phase. Steps are counted from 0.
     */
    public static int find(Link before, int step, Link after) {
        LinkStep old = before.steps().get(step);
        Subject subject = subject(before, old);
        OptionalInt found = sameRank(before, step, after, (link, each) -> isAbout(link, each, subject));
        if (found.isEmpty()) {
            found = sameRank(
                    before,
                    step,
                    after,
                    (link, each) ->
                            each.phase() == old.phase() && unitOf(link, each).equalsIgnoreCase(subject.unit()));
        }
        if (found.isEmpty()) {
            found = sameRank(before, step, after, (link, each) -> each.phase() == old.phase());
        }
        return found.orElse(after.steps().size() - 1);
    }

    /** Among the steps that pass a test, the one with as many before it; or the last, if there are now fewer. */
    private static OptionalInt sameRank(Link before, int step, Link after, BiPredicate<Link, LinkStep> test) {
        long rank = before.steps().subList(0, step).stream()
                .filter(each -> test.test(before, each))
                .count();
        return IntStream.range(0, after.steps().size())
                .filter(i -> test.test(after, after.steps().get(i)))
                .limit(rank + 1)
                .max();
    }

    private static boolean isAbout(Link link, LinkStep step, Subject subject) {
        return unitOf(link, step).equalsIgnoreCase(subject.unit())
                && subject(link, step).equals(subject);
    }

    private static Subject subject(Link link, LinkStep step) {
        String unit = Names.key(unitOf(link, step));
        if (step instanceof LinkStep.FixUp fixUp) {
            return new Subject(Fixup.class, unit, Names.key(fixUp.target().qualifiedName()));
        }
        if (step instanceof LinkStep.Unresolved hole) {
            return new Subject(Fixup.class, unit, hole.imported().key());
        }
        return new Subject(
                step.getClass(),
                unit,
                step instanceof LinkStep.Relocate moved ? moved.segment().name() : "");
    }

    private static String unitOf(Link link, LinkStep step) {
        if (step instanceof LinkStep.Patch patch) {
            return link.unitName(patch.unit());
        }
        if (step instanceof LinkStep.PlaceData data) {
            return link.unitName(data.unit());
        }
        if (step instanceof LinkStep.PlaceCode code) {
            return link.unitName(code.unit());
        }
        return step instanceof LinkStep.Unresolved hole ? link.unitName(hole.unit()) : "";
    }
}
