package pp10.workbench.help;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.event.KeyEvent;
import java.io.IOException;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import javax.swing.JEditorPane;
import javax.swing.JTable;
import org.assertj.swing.data.TableCell;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import pp10.source.Code;
import pp10.source.Messages;
import pp10.workbench.WindowTestBase;
import pp10.workbench.ui.Keys;

class HelpTest extends WindowTestBase {
    @Test
    void anErrorsPageIsOneClickAway() {
        openFiles("p.pp", "program p; begin wrong end.");
        find("problems", JTable.class);
        window.table("problems").cell(TableCell.row(0).column(3)).click();
        assertThat(page()).contains("undeclared-name").doesNotContain("unclosed-comment");
    }

    @Test
    void theManualAndTheShortcutsAreInTheHelpMenu() {
        openExample("counter");
        menu("manual.open");
        assertThat(page()).contains("Work is never lost");
        menu("manual.shortcuts");
        assertThat(page())
                .containsPattern("Save\\s+" + Pattern.quote(Keys.text(Messages.ENGLISH, Keys.menu(KeyEvent.VK_S))));
    }

    @ParameterizedTest
    @CsvSource({"en, is not declared", "fr, pas déclaré"})
    void everyCodeHasItsOwnPageInEachLanguage(Locale language, String words) throws IOException {
        Manual manual = Manual.read(Messages.of(language), "", Optional.empty());
        assertThat(manual.html(Manual.ERRORS, "undeclared-name"))
                .contains(words, "cuont := 1")
                .doesNotContain("duplicate");
        assertThat(Code.values())
                .allSatisfy(code -> assertThat(manual.html(Manual.ERRORS, code.toString()))
                        .as("%s", code)
                        .contains("‹"));
    }

    @Test
    void aFrenchStudentsPagesAreInFrenchAndNoLinkIsDead() throws IOException {
        Manual manual = Manual.read(Messages.FRENCH, "# Raccourcis", Optional.empty());
        assertThat(manual.pages().keySet().stream().limit(8).map(manual::title))
                .containsExactly(
                        "La fenêtre et l'éditeur",
                        "Raccourcis",
                        "Premiers pas",
                        "Le langage",
                        "Les erreurs",
                        "Exécuter et déboguer",
                        "Objets et Liaison",
                        "Le chargement");
        assertThat(manual.html("first-lesson.md", "")).contains("les autres leçons", "href=\"language.md\"");
        Pattern link = Pattern.compile("href=\"([^\":#]*)#?([^\":]*)\"");
        for (String page : manual.pages().keySet()) {
            link.matcher(manual.html(page, "")).results().forEach(found -> {
                String target = found.group(1).isEmpty() ? page : found.group(1);
                assertThat(manual.pages().keySet()).as(page).contains(target);
                assertThat(found.group(2).isEmpty()
                                || manual.html(target, found.group(2)).startsWith("<p><a href='"))
                        .as("%s in %s", found.group(), page)
                        .isTrue();
            });
        }
    }

    private String page() {
        JEditorPane page = find("page", JEditorPane.class);
        return onEdt(() -> page.getDocument().getText(0, page.getDocument().getLength()));
    }

    @Test
    void aProjectsTitleStaysText() {
        Manual manual = new Manual(Map.of(Manual.README, "# a <b> c\n\n## Part\n\nText.\n"), Map.of());
        assertThat(manual.html(Manual.README, "part")).contains("a &lt;b&gt; c");
    }
}
