package pp10.vm;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** The quick way of rounding a real gives what exact arithmetic gives. */
class RealRoundingTest {
    @Test
    void nearHalvesAndPowersOfTenAsElsewhere() {
        Random random = new Random(8);
        for (int i = 0; i < 30_000; i++) {
            double power = Math.pow(10, random.nextInt(-8, 18));
            double base = i % 3 == 0
                    ? power
                    : i % 3 == 1 ? (random.nextInt(2000) + 0.5) / power : random.nextDouble() * power;
            double x = (base + random.nextInt(-8, 9) * Math.ulp(base)) * (random.nextBoolean() ? 1 : -1);
            int decimals = random.nextInt(25);
            assertThat(Formats.real(x, decimals))
                    .isEqualTo(new BigDecimal(x)
                            .setScale(decimals, RoundingMode.HALF_UP)
                            .toPlainString());
            assertThat(new BigDecimal(Formats.real(x)))
                    .isEqualByComparingTo(new BigDecimal(x).round(new MathContext(15, RoundingMode.HALF_UP)));
        }
    }
}
