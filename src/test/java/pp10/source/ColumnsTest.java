package pp10.source;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class ColumnsTest {
    @Test
    void columnsCountCodePointsWhereverThePairsStand() {
        String line = "😀a😀😀b→c😀";
        SourceText source = new SourceText("x", "😀\n" + line + "\n😀");
        int count = line.codePointCount(0, line.length());
        for (int first = 0; first <= count; first++) {
            for (int last = first; last <= count; last++) {
                Span span = new Span(3 + line.offsetByCodePoints(0, first), 3 + line.offsetByCodePoints(0, last));
                Place place = new Place("x", new Position(2, first + 1), last - first);
                assertThat(source.place(span)).isEqualTo(place);
                assertThat(source.span(place)).isEqualTo(span);
            }
        }
    }
}
