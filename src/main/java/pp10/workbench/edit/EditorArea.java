package pp10.workbench.edit;

import java.awt.EventQueue;
import java.awt.Font;
import java.awt.Point;
import java.awt.Rectangle;
import java.awt.event.ActionEvent;
import java.awt.event.KeyEvent;
import javax.swing.AbstractAction;
import javax.swing.text.DefaultEditorKit;
import org.fife.ui.rsyntaxtextarea.RSyntaxDocument;
import org.fife.ui.rsyntaxtextarea.RSyntaxTextAreaEditorKit;
import org.fife.ui.rtextarea.RUndoManager;
import pp10.workbench.code.CodeArea;
import pp10.workbench.ui.Keys;

/** A code area to type in: it indents, and its undo can take other files along. */
final class EditorArea extends CodeArea {
    private static final long serialVersionUID = 1;

    private static final int UNDO_STEPS = 10_000;

    private final transient SharedUndo undo;

    EditorArea(RSyntaxDocument document, SharedUndo undo) {
        super(document);
        this.undo = undo;
        setTabsEmulated(true);
        setInsertPairedCharacters(false);
        setCloseCurlyBraces(false);
        setAutoIndentEnabled(false);
        // The library's keys that would surprise: Ctrl+D deletes a line, and Insert starts to overwrite.
        Keys.release(
                this,
                WHEN_FOCUSED,
                Keys.menu(KeyEvent.VK_D),
                Keys.menu(KeyEvent.VK_J),
                Keys.menu(KeyEvent.VK_K),
                Keys.menu(KeyEvent.VK_ENTER),
                Keys.menu(KeyEvent.VK_DIVIDE),
                Keys.menu(KeyEvent.VK_MULTIPLY),
                Keys.menuShift(KeyEvent.VK_K),
                Keys.menuShift(KeyEvent.VK_V),
                Keys.plain(KeyEvent.VK_INSERT));
        getActionMap()
                .put(
                        RSyntaxTextAreaEditorKit.rstaToggleCurrentFoldAction,
                        new RSyntaxTextAreaEditorKit.ToggleCurrentFoldAction());
        getInputMap().put(Keys.menu(KeyEvent.VK_DELETE), DefaultEditorKit.deleteNextWordAction);
        getActionMap().put(DefaultEditorKit.deleteNextWordAction, new AbstractAction() {
            @Override
            public void actionPerformed(ActionEvent event) {
                perform(DefaultEditorKit.selectionNextWordAction);
                replaceSelection("");
            }
        });
        getActionMap().put(DefaultEditorKit.insertBreakAction, new AbstractAction() {
            @Override
            public void actionPerformed(ActionEvent event) {
                if (isEditable()) {
                    Indenter.breakLine(EditorArea.this);
                }
            }
        });
    }

    /** A zoom keeps the user's place: the caret if it is in or near the view, or else the middle of the view. */
    @Override
    public void setFont(Font font) {
        if (isDisplayable() && getHeight() > 0) {
            Rectangle view = getVisibleRect();
            int middle = viewToModel2D(new Point(0, (int) view.getCenterY()));
            int distance = Math.abs(positionOf(Math.max(0, middle)).line() - caretLine());
            int place = distance <= view.height / getLineHeight() + 2 ? getCaretPosition() : middle;
            EventQueue.invokeLater(() -> {
                if (isDisplayable()) {
                    getRootPane().validate();
                    reveal(Math.min(place, getDocument().getLength()));
                }
            });
        }
        super.setFont(font);
    }

    /** Runs one of the text area's own actions, by its name. */
    void perform(String action) {
        getActionMap().get(action).actionPerformed(new ActionEvent(this, ActionEvent.ACTION_PERFORMED, null));
    }

    /** Swing keeps only the last 100 steps, which is a few minutes of work. */
    @Override
    protected RUndoManager createUndoManager() {
        RUndoManager manager = super.createUndoManager();
        manager.setLimit(UNDO_STEPS);
        return manager;
    }

    /** An area may be closed without hearing that it has lost the focus. Its caret's timer would keep it in memory. */
    @Override
    public void removeNotify() {
        super.removeNotify();
        getCaret().setVisible(false);
    }

    @Override
    protected void processKeyEvent(KeyEvent event) {
        if (event.getID() == KeyEvent.KEY_TYPED) {
            // Linux reports Ctrl+/ as typing a slash too, and the library would insert it. With Alt, Ctrl is AltGr.
            if (event.isControlDown() && !event.isAltDown() && !event.isAltGraphDown()) {
                return;
            }
            if (isEditable() && " ;.".indexOf(event.getKeyChar()) >= 0) {
                Indenter.alignFirstWord(this);
            }
        }
        super.processKeyEvent(event);
    }

    @Override
    public void undoLastAction() {
        if (isEditable()) {
            undo.step(this, area -> area.undoAlone(), true);
        }
    }

    @Override
    public void redoLastAction() {
        if (isEditable()) {
            undo.step(this, area -> area.redoAlone(), false);
        }
    }

    private boolean undoAlone() {
        boolean can = canUndo();
        super.undoLastAction();
        return can;
    }

    private boolean redoAlone() {
        boolean can = canRedo();
        super.redoLastAction();
        return can;
    }
}
