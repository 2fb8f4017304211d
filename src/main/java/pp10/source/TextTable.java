package pp10.source;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Lines up columns of text, for the reports that are printed or saved. */
public final class TextTable {
    private final Messages messages;
    private final List<List<String>> rows = new ArrayList<>();

    public TextTable(Messages messages, String... headingKeys) {
        this.messages = messages;
        rows.add(Stream.of(headingKeys).map(messages::text).toList());
    }

    /** Adds a row of values or messages. */
    public void add(Object... cells) {
        rows.add(Stream.of(cells)
                .map(cell -> cell instanceof Message message ? messages.text(message) : cell.toString())
                .toList());
    }

    /** The table under its title, followed by a blank line. A table with no rows is left out. */
    public String titled(String titleKey) {
        if (rows.size() == 1) {
            return "";
        }
        int[] widths = new int[rows.get(0).size()];
        for (List<String> row : rows) {
            for (int column = 0; column < widths.length; column++) {
                // One very long cell must not pad every other row to its length.
                widths[column] =
                        Math.max(widths[column], Math.min(row.get(column).length(), 60));
            }
        }
        StringBuilder out = new StringBuilder(messages.text(titleKey)).append('\n');
        for (List<String> row : rows) {
            StringBuilder line = new StringBuilder();
            for (int column = 0; column < widths.length; column++) {
                String cell = row.get(column);
                line.append("  ").append(cell).append(" ".repeat(Math.max(0, widths[column] - cell.length())));
            }
            out.append(line.toString().stripTrailing()).append('\n');
        }
        return out.append('\n').toString();
    }
}
