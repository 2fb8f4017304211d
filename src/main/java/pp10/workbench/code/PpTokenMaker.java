package pp10.workbench.code;

import java.util.Set;
import org.fife.ui.rsyntaxtextarea.TokenMaker;
import org.fife.ui.rsyntaxtextarea.TokenMakerFactory;
import org.fife.ui.rsyntaxtextarea.modes.PlainTextTokenMaker;

/** Cuts a line into tokens for highlighting. */
final class PpTokenMaker extends PlainTextTokenMaker {
    static final String STYLE = "text/pp10";

    /** Gives a document its token maker. */
    static final class Factory extends TokenMakerFactory {
        @Override
        protected TokenMaker getTokenMakerImpl(String key) {
            return new PpTokenMaker();
        }

        @Override
        public Set<String> keySet() {
            return Set.of(STYLE);
        }
    }
}
