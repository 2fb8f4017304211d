package pp10.workbench.edit;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import javax.swing.text.BadLocationException;
import org.fife.ui.rsyntaxtextarea.RSyntaxTextArea;
import org.fife.ui.rsyntaxtextarea.folding.Fold;
import org.fife.ui.rsyntaxtextarea.folding.FoldParserManager;
import org.fife.ui.rsyntaxtextarea.folding.FoldType;
import pp10.analysis.SourceBlock;
import pp10.scene.Palette;
import pp10.workbench.Background;
import pp10.workbench.Context;
import pp10.workbench.code.CodeArea;
import pp10.workbench.code.Marks;
import pp10.workbench.ui.Edits;

/** Lets an editor fold its blocks, and marks the {@code begin} that goes with an {@code end}. */
final class BlockFolds {
    private final Editor editor;
    private final CodeArea area;
    private final Marks pair;
    private List<SourceBlock> blocks = List.of();
    private List<Fold> folds = new ArrayList<>();
    private boolean isDue;

    /** The blocks of a text, and the same with only those that span lines. */
    private record Found(String text, List<SourceBlock> all, List<SourceBlock> foldable) {
        static Found in(String text) {
            List<SourceBlock> all = SourceBlock.allIn(text);
            return new Found(text, all, spanningLines(all, text));
        }

        private static List<SourceBlock> spanningLines(List<SourceBlock> blocks, String text) {
            return blocks.stream()
                    .filter(block -> {
                        int lineEnd = text.indexOf('\n', block.opening().start());
                        return lineEnd >= 0 && lineEnd < block.closing().end() - 1;
                    })
                    .map(block -> new SourceBlock(block.opening(), block.closing(), spanningLines(block.inner(), text)))
                    .toList();
        }
    }

    /** The blocks are found in the background, after each build of the file. */
    BlockFolds(Context context, Editor editor) {
        this.editor = editor;
        area = editor.area();
        pair = area.addMarks(Marks.Shape.BOX, palette -> Palette.mix(palette.accent(), palette.surface(), 0.15));
        area.putClientProperty(BlockFolds.class, this);
        area.setCodeFoldingEnabled(true);
        area.pane().setFoldIndicatorEnabled(true);
        area.addCaretListener(event -> markPair());
        Edits.listen(area.getDocument(), edit -> blocks = List.of());
        editor.rebuilt().listen(file -> {
            isDue = true;
            find(context.background());
        });
        area.addHierarchyListener(event -> find(context.background()));
    }

    /** The library asks for the folds whenever it sees fit, by the style of the text. It gets those found last. */
    static void register() {
        FoldParserManager.get().addFoldParserMapping(CodeArea.SOURCE_STYLE, BlockFolds::foldsOf);
    }

    private static List<Fold> foldsOf(RSyntaxTextArea area) {
        return area.getClientProperty(BlockFolds.class) instanceof BlockFolds folding
                ? folding.folds
                : new ArrayList<>();
    }

    /** One replacement may change hundreds of tabs, so each waits until it is looked at. */
    private void find(Background background) {
        if (isDue && area.isShowing()) {
            isDue = false;
            String text = editor.buffer().text();
            background.compute(() -> Found.in(text), this::update);
        }
    }

    private void update(Found found) {
        if (!found.text().equals(editor.buffer().text())) {
            return;
        }
        blocks = found.all();
        markPair();
        // Folds follow edits by themselves, so most edits leave them right.
        if (!matches(folds.size(), folds::get, found.foldable())) {
            List<Fold> fresh = new ArrayList<>();
            try {
                for (SourceBlock block : found.foldable()) {
                    fresh.add(fill(new Fold(FoldType.CODE, area, block.opening().start()), block));
                }
            } catch (BadLocationException e) {
                throw new IllegalStateException(e);
            }
            folds = fresh;
            area.getFoldManager().reparse();
            area.revalidate();
        }
    }

    private Fold fill(Fold fold, SourceBlock block) throws BadLocationException {
        for (SourceBlock inner : block.inner()) {
            fill(fold.createChild(FoldType.CODE, inner.opening().start()), inner);
        }
        fold.setEndOffset(block.closing().end() - 1);
        return fold;
    }

    private static boolean matches(int count, IntFunction<Fold> old, List<SourceBlock> wanted) {
        boolean isSame = count == wanted.size();
        for (int i = 0; isSame && i < count; i++) {
            Fold fold = old.apply(i);
            SourceBlock block = wanted.get(i);
            isSame = fold.getStartOffset() == block.opening().start()
                    && fold.getEndOffset() == block.closing().end() - 1
                    && matches(fold.getChildCount(), fold::getChild, block.inner());
        }
        return isSame;
    }

    private void markPair() {
        pair.set(SourceBlock.withWordAt(blocks, area.getCaretPosition())
                .map(block -> List.of(block.opening(), block.closing()))
                .orElse(List.of()));
    }
}
