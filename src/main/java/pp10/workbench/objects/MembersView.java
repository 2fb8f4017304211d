package pp10.workbench.objects;

import java.awt.BorderLayout;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import javax.swing.BorderFactory;
import javax.swing.JPanel;
import pp10.linker.Link;
import pp10.linker.LinkStep;
import pp10.object.ObjectUnit;
import pp10.object.Symbol;
import pp10.project.Build;
import pp10.project.BuiltFile;
import pp10.source.Messages;
import pp10.source.Names;
import pp10.workbench.Context;
import pp10.workbench.ui.Card;

/** Every member of the project's libraries, with the reason that it was taken or left. */
final class MembersView extends JPanel {
    private static final long serialVersionUID = 1;

    private record Member(String library, ObjectUnit unit, boolean isTaken, String reason) {}

    private final transient Messages messages;
    private final RowTable<Member> table;

    MembersView(Context context) {
        super(new BorderLayout());
        messages = context.messages();
        table = new RowTable<>(
                messages,
                List.of(
                        RowTable.Field.ofText(messages.text("members.library"), Member::library),
                        RowTable.Field.ofText(
                                messages.text("members.member"),
                                member -> member.unit().name()),
                        RowTable.Field.ofText(messages.text("members.exports"), member -> exportsOf(member.unit())),
                        RowTable.Field.ofText(messages.text("members.why"), Member::reason)),
                new RowTable.Meaning<>(
                        Member::isTaken, member -> false, member -> Optional.empty(), member -> {}, member -> {}));
        table.makeSortable();
        table.setName("members");
        table.getAccessibleContext().setAccessibleName(messages.text("members.tab"));
        setOpaque(false);
        setBorder(BorderFactory.createEmptyBorder(6, 0, 0, 0));
        add(new Card(Card.scroll(table)));
    }

    void show(Build build) {
        Link link = build.link();
        Map<String, LinkStep.TakeMember> taken = new HashMap<>();
        Map<String, String> linkedFrom = new HashMap<>();
        if (link != null) {
            link.inputs().forEach(input -> linkedFrom.put(Names.key(input.name()), input.file()));
            link.steps().stream()
                    .takeWhile(LinkStep.Preparation.class::isInstance)
                    .filter(LinkStep.TakeMember.class::isInstance)
                    .map(LinkStep.TakeMember.class::cast)
                    .forEach(step -> taken.put(Names.key(step.module()), step));
        }
        List<Member> members = new ArrayList<>();
        for (BuiltFile file : build.files()) {
            for (ObjectUnit unit : file.kind().isLibrary() ? file.units() : List.<ObjectUnit>of()) {
                LinkStep.TakeMember step = taken.get(Names.key(unit.name()));
                String other = step != null ? step.library() : linkedFrom.get(Names.key(unit.name()));
                boolean isTaken = step != null && step.library().equals(file.name());
                String reason = step != null && isTaken
                        ? messages.text(step.shared() ? "members.shared" : "members.taken", step.askedBy(), step.name())
                        : other != null ? messages.text("members.hidden", other) : messages.text("members.left");
                members.add(new Member(file.name(), unit, isTaken, reason));
            }
        }
        table.setRows(members);
        table.getColumnModel().getColumn(3).setPreferredWidth(520);
    }

    private static String exportsOf(ObjectUnit unit) {
        return unit.info().symbols().stream()
                .filter(Symbol::exported)
                .map(Symbol::name)
                .collect(Collectors.joining(", "));
    }
}
