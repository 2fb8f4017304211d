package pp10.linker;

import pp10.object.PlacedUnit;
import pp10.object.Symbol;
import pp10.object.UnitInfo;
import pp10.source.Messages;
import pp10.source.TextTable;

/** A link as text: the map of where everything went, and the account of each step. */
public final class LinkReports {
    private LinkReports() {}

    public static String map(Link link, Messages messages) {
        TextTable units = new TextTable(
                messages,
                "link.map.unit",
                "link.map.code-base",
                "link.map.code-size",
                "link.map.data-base",
                "link.map.data-size",
                "link.map.file");
        for (int i = 0; i < link.units().size(); i++) {
            PlacedUnit unit = link.units().get(i);
            UnitInfo info = unit.info();
            units.add(
                    info.name(),
                    unit.codeBase(),
                    info.codeSize(),
                    unit.dataBase(),
                    info.dataSize(),
                    link.inputs().get(i).file());
        }
        TextTable symbols = new TextTable(
                messages,
                "link.map.symbol",
                "link.map.segment",
                "link.map.sum",
                "link.map.address",
                "link.map.declaration");
        for (GlobalSymbol global : link.symbols()) {
            Symbol symbol = global.symbol();
            String sum = symbol.offset() + " + " + global.base();
            symbols.add(global.qualifiedName(), symbol.segment().label(), sum, global.address(), symbol.declaration());
        }
        TextTable members =
                new TextTable(messages, "link.map.unit", "link.map.file", "link.map.asked-by", "link.map.symbol");
        for (LinkStep step : link.steps()) {
            if (step instanceof LinkStep.TakeMember member) {
                members.add(member.module(), member.library(), member.askedBy(), member.name());
            }
        }
        return units.titled("link.map.units") + members.titled("link.map.members") + symbols.titled("link.map.symbols");
    }

    public static String explanation(Link link, Messages messages) {
        StringBuilder out = new StringBuilder();
        LinkStep.Phase phase = null;
        for (LinkStep step : link.steps()) {
            if (step.phase() != phase) {
                phase = step.phase();
                out.append(phase.ordinal() + 1)
                        .append(". ")
                        .append(messages.text(Captions.of(phase)))
                        .append('\n');
            }
            out.append("   ").append(messages.text(Captions.of(link, step))).append('\n');
        }
        return out.toString();
    }
}
