package pp10.linker;

import java.util.stream.Collectors;
import pp10.object.Segment;
import pp10.source.Message;

/** Says each step of a link in one plain sentence, with its real numbers. */
public final class Captions {
    private Captions() {}

    public static Message of(Link link, LinkStep step) {
        if (step instanceof LinkStep.Preparation preparation) {
            return ofPreparation(preparation);
        }
        if (step instanceof LinkStep.PlaceData data) {
            String unit = link.unitName(data.unit());
            return data.size() == 0
                    ? Message.of("link.step.no-data", unit, data.base())
                    : Message.of("link.step.place-data", data.size(), unit, data.base(), data.base() + data.size() - 1);
        }
        if (step instanceof LinkStep.PlaceCode code) {
            String unit = link.unitName(code.unit());
            return code.size() == 0
                    ? Message.of("link.step.no-code", unit, code.base())
                    : Message.of("link.step.place-code", code.size(), unit, code.base(), code.base() + code.size() - 1);
        }
        if (step instanceof LinkStep.Reserve reserve) {
            return Message.of("link.step.reserve", reserve.cells(), sumOfData(link, reserve.cells()));
        }
        if (step instanceof LinkStep.JumpToProgram jump) {
            return Message.of("link.step.jump", link.unitName(jump.unit()), jump.target());
        }
        if (step instanceof LinkStep.Patch patch) {
            return ofPatch(link, patch);
        }
        if (step instanceof LinkStep.Defer hole) {
            return Message.of("link.step.defer", hole.address(), hole.imported().qualifiedName());
        }
        if (step instanceof LinkStep.Unresolved hole) {
            String name = hole.imported().qualifiedName();
            return Message.of(
                    "link.step.unresolved", hole.address(), name, hole.error().message());
        }
        return Message.of("link.step.refuse", ((LinkStep.Refuse) step).error().message());
    }

    public static Message of(LinkStep.Phase phase) {
        return switch (phase) {
            case PLACE_DATA -> Message.of("link.phase.place-data");
            case PLACE_CODE -> Message.of("link.phase.place-code");
            case RESERVE -> Message.of("link.phase.reserve");
            case PATCH -> Message.of("link.phase.patch");
        };
    }

    private static Message ofPreparation(LinkStep.Preparation step) {
        if (step instanceof LinkStep.TakeMember member) {
            String key = member.shared() ? "link.step.use-shared" : "link.step.take-member";
            return Message.of(key, member.askedBy(), member.name(), member.module(), member.library());
        }
        if (step instanceof LinkStep.Unpack object) {
            return Message.of("link.step.unpack", object.file(), object.units());
        }
        if (step instanceof LinkStep.DropRoutine routine) {
            return Message.of("link.step.drop", routine.size(), routine.module(), routine.name());
        }
        if (step instanceof LinkStep.MakeStubs stubs) {
            return Message.of("link.step.stubs", stubs.module(), stubs.cells(), stubs.stubs());
        }
        return Message.of("link.step.strip");
    }

    private static Message ofPatch(Link link, LinkStep.Patch patch) {
        boolean isData = patch.segment() == Segment.DATA;
        String sum = patch.offset() + " + " + patch.base() + " = " + patch.value();
        if (patch instanceof LinkStep.FixUp fixUp) {
            GlobalSymbol target = fixUp.target();
            String key = isData ? "link.step.fix-data" : "link.step.fix-code";
            return Message.of(
                    key, patch.address(), target.qualifiedName(), patch.offset(), target.module(), patch.base(), sum);
        }
        String key = isData ? "link.step.relocate-data" : "link.step.relocate-code";
        return Message.of(key, patch.address(), patch.offset(), link.unitName(patch.unit()), patch.base(), sum);
    }

    private static String sumOfData(Link link, int total) {
        // A sum of two hundred terms would teach nothing.
        if (link.units().size() == 1 || link.units().size() > 6) {
            return Integer.toString(total);
        }
        return link.units().stream()
                .map(unit -> Integer.toString(unit.info().dataSize()))
                .collect(Collectors.joining(" + ", "", " = " + total));
    }
}
