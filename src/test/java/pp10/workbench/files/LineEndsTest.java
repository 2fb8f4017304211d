package pp10.workbench.files;

import static org.assertj.core.api.Assertions.assertThat;

import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.StringLength;
import org.junit.jupiter.api.Test;

class LineEndsTest {
    @Property(seed = "1", tries = 500)
    void aTextThatWasNotEditedComesBackExactly(
            @ForAll @Chars({'a', 'b', '\r', '\n'}) @StringLength(max = 12) String raw) {
        assertThat(LineEnds.restore(LineEnds.normalize(raw), raw)).isEqualTo(raw);
    }

    @Property(seed = "2", tries = 500)
    void whatIsSavedReadsBackAsWhatWasTyped(
            @ForAll @Chars({'a', 'b', '\r', '\n'}) @StringLength(max = 12) String raw,
            @ForAll @Chars({'a', 'b', '\n'}) @StringLength(max = 12) String typed) {
        assertThat(LineEnds.normalize(LineEnds.restore(typed, raw))).isEqualTo(typed);
    }

    @Test
    void inAFileWithMixedEndsEachOldLineKeepsItsOwn() {
        assertThat(LineEnds.restore("a\nnew\nb\nC\nd", "a\r\nb\nc\rd")).isEqualTo("a\r\nnew\r\nb\nC\rd");
    }
}
