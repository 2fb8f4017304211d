package pp10.project;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import pp10.source.DiagnosticException;

class OrderSettingTest {
    private static final List<String> ORDER = List.of("counter", "main");
    private static final String VALUE = "[\"counter\", \"main\"]";

    @ParameterizedTest
    @ValueSource(
            strings = {
                "order = @",
                "# order = [1]\nmain = \"a[0].pp\"   # kept\n  order=@ # also [kept]\n\nlibraries = []\n",
                "\uFEFFmain = 'main.pp'\r\n\r\n\"order\" = @\r\nlibraries = [\"x]\"]\r\n"
            })
    void onlyTheValueChanges(String file) throws DiagnosticException {
        for (String old : List.of("[]", "['a]']", "[\n  \"main\", # first ]\n  \"é\",\n]")) {
            assertThat(OrderSetting.set(file.replace("@", old), ORDER)).isEqualTo(file.replace("@", VALUE));
        }
    }

    @Test
    void aMissingKeyIsAddedWithTheFilesOwnLineEnds() throws DiagnosticException {
        assertThat(OrderSetting.set("", ORDER)).isEqualTo("order = " + VALUE + "\n");
        assertThat(OrderSetting.set("# a\r\n# b", ORDER)).isEqualTo("# a\r\n# b\r\norder = " + VALUE + "\r\n");
    }

    @ParameterizedTest
    @ValueSource(strings = {"order = [", "order = 3", "[table]\nx = 1"})
    void aBrokenFileIsRefused(String file) {
        assertThatThrownBy(() -> OrderSetting.set(file, ORDER)).isInstanceOf(DiagnosticException.class);
    }
}
