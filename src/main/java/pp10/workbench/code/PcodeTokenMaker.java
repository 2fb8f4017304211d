package pp10.workbench.code;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.swing.text.Segment;
import org.fife.ui.rsyntaxtextarea.Token;
import org.fife.ui.rsyntaxtextarea.TokenMakerBase;
import org.fife.ui.rsyntaxtextarea.TokenTypes;
import pp10.assembler.Directive;
import pp10.assembler.Pseudo;
import pp10.pcode.Opcode;

/** Colours assembly, listings and object files. Which words are instructions comes from the machine's own table. */
final class PcodeTokenMaker extends TokenMakerBase {
    /** A {@code ;} before more of a heading or a record is no comment. */
    private static final Pattern TOKEN = Pattern.compile(
            "(?<comment>#.*|;(?!\\s*(?:var\\s+)?[\\p{L}\\w, ]++:.*(?:\\)|\\bend\\b)).*)"
                    + "|(?<string>'[^']*+'?)|(?<number>[-+]?\\d\\w*+(?:\\.\\d\\w*+)?)|(?<word>\\.?[\\p{L}_][\\p{L}\\p{M}\\w]*+)|(?<space>\\s++)|.",
            Pattern.DOTALL);

    @Override
    public Token getTokenList(Segment line, int previousType, int lineOffset) {
        resetTokenList();
        boolean expectsInstruction = true;
        for (Matcher token = TOKEN.matcher(line); token.find(); ) {
            String word = token.group("word");
            boolean isLabel = word != null && token.end() < line.count && line.charAt(token.end()) == ':';
            int type = word == null
                    ? typeOfSign(token)
                    : expectsInstruction && !isLabel ? typeOfFirstWord(word) : TokenTypes.IDENTIFIER;
            expectsInstruction &= word == null || isLabel;
            addToken(
                    line.array,
                    line.offset + token.start(),
                    line.offset + token.end() - 1,
                    type,
                    lineOffset + token.start());
        }
        addNullToken();
        return firstToken;
    }

    @Override
    public String[] getLineCommentStartAndEnd(int languageIndex) {
        return new String[] {";", null};
    }

    private static int typeOfFirstWord(String word) {
        if (Opcode.named(word).isPresent() || Pseudo.named(word).isPresent()) {
            return TokenTypes.RESERVED_WORD;
        }
        boolean isDirective = Stream.of(Directive.values())
                .anyMatch(directive -> directive.toString().equalsIgnoreCase(word));
        return isDirective ? TokenTypes.FUNCTION : TokenTypes.IDENTIFIER;
    }

    private static int typeOfSign(Matcher token) {
        if (token.group("comment") != null) {
            return TokenTypes.COMMENT_MULTILINE;
        }
        if (token.group("string") != null) {
            return TokenTypes.LITERAL_CHAR;
        }
        if (token.group("number") != null) {
            return TokenTypes.LITERAL_NUMBER_DECIMAL_INT;
        }
        return token.group("space") != null ? TokenTypes.WHITESPACE : TokenTypes.OPERATOR;
    }
}
