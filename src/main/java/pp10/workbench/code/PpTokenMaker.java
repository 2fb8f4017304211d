package pp10.workbench.code;

import java.util.List;
import java.util.Set;
import javax.swing.text.Segment;
import org.fife.ui.rsyntaxtextarea.Token;
import org.fife.ui.rsyntaxtextarea.TokenMaker;
import org.fife.ui.rsyntaxtextarea.TokenMakerBase;
import org.fife.ui.rsyntaxtextarea.TokenMakerFactory;
import org.fife.ui.rsyntaxtextarea.TokenTypes;
import pp10.analysis.Identifiers;
import pp10.compiler.syntax.CommentStyle;
import pp10.compiler.syntax.Lexer;
import pp10.compiler.syntax.TokenKind;

/**
 * Colours a line with the compiler's own lexer. The editor hands the type of a line's last token on to the next line, so
 * a comment that is still open ends its line with a negative type that says which kind it is.
 */
final class PpTokenMaker extends TokenMakerBase {
    private static final List<CommentStyle> COMMENTS = List.of(CommentStyle.values());

    /** Gives a document its token maker. */
    static final class Factory extends TokenMakerFactory {
        @Override
        protected TokenMaker getTokenMakerImpl(String key) {
            return key.equals(CodeArea.PCODE_STYLE) ? new PcodeTokenMaker() : new PpTokenMaker();
        }

        @Override
        public Set<String> keySet() {
            return Set.of(CodeArea.SOURCE_STYLE, CodeArea.PCODE_STYLE);
        }
    }

    @Override
    public Token getTokenList(Segment line, int previousType, int lineOffset) {
        resetTokenList();
        Lexer lexer = new Lexer(line.toString(), previousType < 0 ? COMMENTS.get(-previousType - 1) : null);
        int done = 0;
        boolean isImportLine = false;
        for (var token = lexer.next(); token.kind() != TokenKind.END_OF_TEXT; token = lexer.next()) {
            isImportLine |= token.isWord("import");
            boolean isContextual = token.kind() == TokenKind.NAME
                    && Lexer.CONTEXTUAL_KEYWORDS.contains(token.value())
                    && (token.isWord("from") ? isImportLine : !isAssigned(line, token.end()));
            int type = isContextual ? TokenTypes.RESERVED_WORD : typeOf(token.kind(), token.value());
            add(line, done, token.start(), TokenTypes.WHITESPACE, lineOffset);
            add(line, token.start(), token.end(), type, lineOffset);
            done = token.end();
        }
        add(line, done, line.count, TokenTypes.WHITESPACE, lineOffset);
        CommentStyle open = lexer.openComment();
        if (open == null) {
            addNullToken();
        } else {
            int end = line.offset + line.count;
            addToken(line.array, end, end - 1, -COMMENTS.indexOf(open) - 1, lineOffset + line.count);
        }
        return firstToken;
    }

    /** The editor asks this of every line that is put in. Few of them have anything to do with a comment. */
    @Override
    public int getLastTokenTypeOnLine(Segment line, int previousType) {
        String text = line.toString();
        boolean mayEndInComment = previousType < 0;
        for (CommentStyle style : COMMENTS) {
            mayEndInComment |= text.contains(style.opening());
        }
        return mayEndInComment ? super.getLastTokenTypeOnLine(line, previousType) : TokenTypes.NULL;
    }

    @Override
    public int getClosestStandardTokenTypeForInternalType(int type) {
        return type < 0 ? TokenTypes.COMMENT_MULTILINE : type;
    }

    @Override
    public String[] getLineCommentStartAndEnd(int languageIndex) {
        return new String[] {"//", null};
    }

    @Override
    public String getBracketPairs() {
        return "()[]";
    }

    private void add(Segment line, int start, int end, int type, int lineOffset) {
        if (end > start) {
            addToken(line.array, line.offset + start, line.offset + end - 1, type, lineOffset + start);
        }
    }

    /** A variable may be called {@code export}. */
    private static boolean isAssigned(Segment line, int end) {
        return line.subSequence(end, line.count).toString().stripLeading().startsWith(":=");
    }

    private static int typeOf(TokenKind kind, String key) {
        return switch (kind) {
            case NAME -> Identifiers.isBuiltIn(key) ? TokenTypes.FUNCTION : TokenTypes.IDENTIFIER;
            case INTEGER, REAL -> TokenTypes.LITERAL_NUMBER_DECIMAL_INT;
            case STRING -> TokenTypes.LITERAL_CHAR;
            case COMMENT -> TokenTypes.COMMENT_MULTILINE;
            case INVALID -> TokenTypes.ERROR_CHAR;
            case LEFT_PAREN, RIGHT_PAREN, LEFT_BRACKET, RIGHT_BRACKET -> TokenTypes.SEPARATOR;
            default -> kind.isKeyword() ? TokenTypes.RESERVED_WORD : TokenTypes.OPERATOR;
        };
    }
}
