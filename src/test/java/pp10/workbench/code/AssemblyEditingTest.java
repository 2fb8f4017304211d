package pp10.workbench.code;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import javax.swing.JLabel;
import javax.swing.text.JTextComponent;
import org.fife.ui.rsyntaxtextarea.Token;
import org.fife.ui.rsyntaxtextarea.TokenTypes;
import org.junit.jupiter.api.Test;
import pp10.workbench.WindowTestBase;

class AssemblyEditingTest extends WindowTestBase {
    @Test
    void instructionsDirectivesAndCommentsAreColoured() {
        openFiles("a.pasm", ".program p\nadd: ADD ; LDI\n.type f, function(a: real; b: real): real ; why\nBRN add\n");
        CodeArea area = editor("a.pasm");
        assertThat(wordsOf(area, TokenTypes.RESERVED_WORD)).containsExactly("ADD", "BRN");
        assertThat(wordsOf(area, TokenTypes.FUNCTION)).containsExactly(".program", ".type");
        assertThat(wordsOf(area, TokenTypes.COMMENT_MULTILINE)).containsExactly("; LDI", "; why");
    }

    @Test
    void aNewAssemblyModuleLinksAndIsDebuggedByItsLines() {
        openFiles("main.pp", "program main; import from low : greet;\nbegin greet end.");
        menu("tree.new-assembly");
        JTextComponent name = find("name", JTextComponent.class);
        runOnEdt(() -> name.setText("low"));
        click("accept");
        await("the link", () -> context().builds().latest().orElseThrow().executable() != null);
        menu("window.debug");
        await("the run", () -> context().loaded().get().isPresent());
        for (int step = 0; step < 2; step++) {
            menu("run.forward.into");
        }
        JLabel status = find("status", JLabel.class);
        await("the assembly's line", () -> status.getText().contains("low.pasm:5"));
    }

    private List<String> wordsOf(CodeArea area, int type) {
        return onEdt(() -> {
            List<String> words = new ArrayList<>();
            for (int line = 0; line < area.getLineCount(); line++) {
                for (Token token = area.getTokenListForLine(line); token != null; token = token.getNextToken()) {
                    if (token.getType() == type) {
                        words.add(token.getLexeme());
                    }
                }
            }
            return words;
        });
    }
}
