package pp10.linker;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import pp10.object.Import;
import pp10.object.ObjectUnit;
import pp10.source.Code;
import pp10.source.Diagnostic;
import pp10.source.Message;
import pp10.source.Names;

/** Takes from the libraries the members that something imports from, wherever each library stands in the list. */
public final class Members {
    private record Offer(Library library, ObjectUnit member) {}

    private final List<LinkInput> units;
    private final Map<String, Library> takenFrom = new HashMap<>();
    private final List<LinkStep> steps = new ArrayList<>();
    private final List<Diagnostic> warnings = new ArrayList<>();

    public Members(List<LinkInput> given, List<Library> libraries) {
        units = new ArrayList<>(given);
        Map<String, List<String>> namesByFile = new LinkedHashMap<>();
        given.forEach(unit -> namesByFile
                .computeIfAbsent(unit.file(), file -> new ArrayList<>())
                .add(unit.name()));
        namesByFile.forEach((file, names) -> {
            if (names.size() > 1) {
                steps.add(new LinkStep.Unpack(file, List.copyOf(names)));
            }
        });
        Map<String, Offer> offers = new HashMap<>();
        for (Library library : libraries) {
            library.members()
                    .forEach(member -> offers.putIfAbsent(Names.key(member.name()), new Offer(library, member)));
        }
        for (LinkInput unit : given) {
            Offer hidden = offers.remove(Names.key(unit.name()));
            if (hidden != null) {
                Message message = Message.of(
                        "link.hidden-module", unit.name(), hidden.library().file());
                warnings.add(Diagnostic.of(Code.HIDDEN_MODULE, unit.header(), message));
            }
        }
        // The list grows as it is read, so a member's own imports get their turn.
        for (int next = 0; next < units.size() && !offers.isEmpty(); next++) {
            LinkInput asker = units.get(next);
            for (Import imported : asker.unit().imports()) {
                Offer offer = offers.remove(Names.key(imported.module()));
                if (offer != null) {
                    take(offer, asker, imported);
                }
            }
        }
    }

    /** The given units, then the members in the order that they were asked for. */
    public List<LinkInput> units() {
        return units;
    }

    public List<Diagnostic> warnings() {
        return warnings;
    }

    List<LinkStep> steps() {
        return steps;
    }

    /** The shared library that a unit came from, if it came from one. */
    Optional<Library> sharedHome(LinkInput unit) {
        return Optional.ofNullable(takenFrom.get(Names.key(unit.name()))).filter(Library::shared);
    }

    private void take(Offer offer, LinkInput asker, Import imported) {
        Library library = offer.library();
        units.add(new LinkInput(library.file(), offer.member()));
        takenFrom.put(Names.key(offer.member().name()), library);
        steps.add(new LinkStep.TakeMember(
                offer.member().name(), library.file(), library.shared(), asker.name(), imported.name()));
    }
}
