package pp10.compiler;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import pp10.compiler.check.Definition;
import pp10.compiler.syntax.CommentStyle;
import pp10.compiler.syntax.Expr;
import pp10.compiler.syntax.Lexer;
import pp10.compiler.syntax.Parser;
import pp10.compiler.syntax.Token;
import pp10.compiler.syntax.TokenKind;
import pp10.object.DebugData;
import pp10.object.UnitHeader;
import pp10.object.UnitKind;
import pp10.source.DiagnosticException;
import pp10.source.SourceText;

/** What the editor and the debugger take from the compiler. */
class EditorSupportTest {
    private static final String BROKEN = """
            program main;
            import from lib : var total: real;
            export : show;
            const two = 1 + 1;
            var spot: record x: integer end;
            procedure show(two: char);
            begin spot.x := ord(two) + ; write(total) end;
            begin write(two) end.
            """;

    private final Compilation broken = Compiler.compile(new SourceText("main.pp", BROKEN));

    private Definition at(String text) {
        return broken.index().definitionAt(BROKEN.indexOf(text) + 1).orElseThrow();
    }

    @Test
    void aBrokenFileStillHasItsHeaderImportsAndNames() {
        assertThat(broken.object()).isNull();
        assertThat(broken.header()).isEqualTo(new UnitHeader(UnitKind.PROGRAM, "main"));
        assertThat(broken.importedModules()).containsExactly("lib");
        assertThat(broken.index().definitions())
                .map(Definition::name)
                .containsExactly("total", "two", "spot", "x", "show", "two");
        assertThat(at("total)").module()).isEqualTo("lib");
        assertThat(at("x :=").kind()).isEqualTo(Definition.Kind.FIELD);
        assertThat(at("two) end.").constant()).hasToString("2");
        assertThat(broken.index().referencesTo(at("show(")))
                .map(use -> use.span().start())
                .containsExactly(BROKEN.indexOf("show;"));
    }

    @Test
    void anInnerNameHidesAnOuterOne() {
        assertThat(at("two) +").kind()).isEqualTo(Definition.Kind.PARAMETER);
        assertThat(broken.index().visibleAt(BROKEN.indexOf("spot.x")))
                .contains(at("two) +"))
                .doesNotContain(at("two ="));
    }

    @Test
    void theLexerCarriesACommentFromLineToLine() {
        Lexer lexer = new Lexer("still } inside *} x (* open", CommentStyle.BRACE_STAR);
        assertThat(Stream.generate(lexer::next).limit(4).map(Token::kind))
                .containsExactly(TokenKind.COMMENT, TokenKind.NAME, TokenKind.COMMENT, TokenKind.END_OF_TEXT);
        assertThat(lexer.openComment()).isEqualTo(CommentStyle.PAREN_STAR);
    }

    @Test
    void anExpressionParsesAlone() throws DiagnosticException {
        assertThat(Parser.expression(new SourceText("watch", "t[i].x > 2"))).isInstanceOf(Expr.Chain.class);
        assertThatThrownBy(() -> Parser.expression(new SourceText("watch", "a b")))
                .isInstanceOf(DiagnosticException.class);
    }

    @ParameterizedTest
    @ValueSource(strings = {"\n", "\r\n", "\r"})
    void linesAreGoodForSteppingWhateverEndsThem(String lineEnd) {
        String text =
                "\uFEFFprogram\u00A0p;\nprocedure q(n);\nbegin\n  while n > 0 do\n    n := n - 1\nend;\nbegin\n  q(1)\nend.";
        DebugData debug = Compiler.compile(new SourceText("p.pp", text.replace("\n", lineEnd)))
                .object()
                .info()
                .debug();
        assertThat(debug.lines()).map(DebugData.Line::line).containsExactly(7, 3, 4, 5, 4, 6, 8, 9);
    }

    @Test
    void namesAndCharsAreComparedInComposedForm() {
        String text = "program p; var \u00e9: char; begin E\u0301 := 'e\u0301' end.";
        assertThat(Compiler.compile(new SourceText("p.pp", text)).diagnostics()).isEmpty();
    }
}
