package pp10.workbench.edit;

import com.github.difflib.DiffUtils;
import com.github.difflib.patch.AbstractDelta;
import com.github.difflib.patch.Chunk;
import java.util.List;
import java.util.function.Function;
import javax.swing.JComponent;
import javax.swing.JPanel;
import net.miginfocom.swing.MigLayout;
import org.fife.ui.rsyntaxtextarea.RSyntaxDocument;
import pp10.scene.Palette;
import pp10.source.Span;
import pp10.workbench.code.CodeArea;
import pp10.workbench.code.Marks;
import pp10.workbench.ui.Card;

/** Two versions of a file, to be shown side by side with the lines that differ marked. */
public record Comparison(RSyntaxDocument mine, RSyntaxDocument theirs, List<AbstractDelta<String>> differences) {
    /** Not for the event thread. */
    public static Comparison of(String mine, String theirs, boolean isSource) {
        return new Comparison(
                CodeArea.document(mine, isSource),
                CodeArea.document(theirs, isSource),
                DiffUtils.diff(mine.lines().toList(), theirs.lines().toList()).getDeltas());
    }

    public JComponent view(String myTitle, String theirTitle) {
        JPanel panel = new JPanel(new MigLayout("insets 0, gap 10, fill"));
        String half = "w 0:100, sizegroupx side, push, grow";
        panel.add(side("mine", myTitle, mine, AbstractDelta::getSource), half);
        panel.add(side("theirs", theirTitle, theirs, AbstractDelta::getTarget), half);
        return panel;
    }

    private Card side(
            String name, String title, RSyntaxDocument text, Function<AbstractDelta<String>, Chunk<String>> chunkOf) {
        CodeArea area = new CodeArea(text);
        area.setName(name);
        area.getAccessibleContext().setAccessibleName(title);
        area.setEditable(false);
        area.setHighlightCurrentLine(false);
        List<Span> spans = differences.stream()
                .map(chunkOf)
                .filter(chunk -> chunk.size() > 0)
                .map(chunk -> area.spanOfLine(chunk.getPosition() + 1).to(area.spanOfLine(chunk.last() + 1)))
                .toList();
        area.addMarks(Marks.Shape.LINE, Palette::highlight).set(spans);
        differences.stream()
                .findFirst()
                .ifPresent(first -> area.reveal(
                        area.spanOfLine(chunkOf.apply(first).getPosition() + 1).start()));
        return new Card(title, area.pane());
    }
}
