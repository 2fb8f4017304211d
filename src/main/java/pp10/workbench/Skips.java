package pp10.workbench;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import pp10.linker.Link;
import pp10.linker.LinkStep;
import pp10.object.Executable;
import pp10.project.Build;
import pp10.project.BuiltFile;
import pp10.scene.link.SkippedPatches;
import pp10.source.Names;
import pp10.workbench.ui.Value;

/**
 * The patches that the user has left out of the link, to see what breaks. They last until the next edit, and reach no
 * file. A new link order keeps them, since a patch that did nothing at base 0 matters once its unit moves.
 */
public final class Skips {
    private final Value<Set<Selection.Instruction>> skipped = new Value<>(Set.of());
    private List<BuiltFile> files = List.of();
    private Set<String> units = Set.of();

    Skips(LiveBuild builds) {
        builds.onBuild(build -> {
            // Another program, or one with routines dropped, has other instructions at the same offsets.
            Set<String> linked = Stream.ofNullable(build.link())
                    .flatMap(link -> link.inputs().stream())
                    .map(input -> input.name() + " " + input.unit().code().size())
                    .collect(Collectors.toSet());
            if (!build.files().equals(files) || !linked.equals(units)) {
                clear();
            }
            files = build.files();
            units = linked;
        });
    }

    public void onChange(Runnable listener) {
        skipped.onChange(unused -> listener.run());
    }

    /** The linked addresses of the instructions that stay as their objects have them. */
    public Set<Integer> addresses(Link link) {
        Set<Integer> addresses = new TreeSet<>();
        for (Selection.Instruction at : skipped.get()) {
            link.units().stream()
                    .filter(unit -> Names.same(unit.info().name(), at.unit()))
                    .forEach(unit -> addresses.add(unit.codeBase() + at.offset()));
        }
        return addresses;
    }

    /** What to run for a build: its executable, less the skipped patches. */
    public @Nullable Executable executable(Build build) {
        Link link = build.link();
        Executable linked = build.executable();
        return link == null || linked == null || skipped.get().isEmpty()
                ? linked
                : SkippedPatches.apply(link, linked, addresses(link));
    }

    /** Skips a patch, or applies it again. */
    public void toggle(Link link, LinkStep.Patch patch) {
        int offset = patch.address() - link.units().get(patch.unit()).codeBase();
        Selection.Instruction at = new Selection.Instruction(link.unitName(patch.unit()), offset);
        Set<Selection.Instruction> next = new HashSet<>(skipped.get());
        if (!next.remove(at)) {
            next.add(at);
        }
        skipped.set(next);
    }

    public void clear() {
        skipped.set(Set.of());
    }
}
