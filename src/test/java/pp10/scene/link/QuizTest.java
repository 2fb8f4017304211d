package pp10.scene.link;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import pp10.linker.Link;
import pp10.source.Messages;

class QuizTest {
    private final Quiz quiz = new Quiz(Links.counter());

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            0  | 0        | RIGHT      | Right
            0  | 1        | WRONG      | addresses count from 0
            2  | 0        | WRONG      | keeps address 0 for INT
            3  | 18       | RIGHT      | Right
            3  | 17 + 1   | RIGHT      | Right
            3  | 17       | WRONG      | The base is wrong: take the code base of main
            3  | 9        | WRONG      | The size is wrong: take the code size of main
            4  | 2 + 2    | RIGHT      | Right
            4  | 5        | WRONG      | The total is wrong
            12 | 3        | RIGHT      | Right
            12 | 1+2=3    | RIGHT      | Right
            12 | 1        | WRONG      | The base is wrong: take the data base of counter
            12 | 19       | WRONG      | The base is wrong: take the data base of counter
            12 | 2        | WRONG      | The offset is wrong: take the offset of count in counter
            12 | 0 + 2    | WRONG      | The offset is wrong
            12 | 18 + 1   | WRONG      | The base is wrong
            12 | 0 + 3    | WRONG      | Both terms are wrong
            12 | 1+2=4    | WRONG      | the addition is wrong
            12 | 77       | WRONG      | Add the offset of count in counter and the data base of counter
            12 | three    | UNREADABLE | Type a number
            12 | 99999999999999999999 | UNREADABLE | Type a number
            """)
    void anAnswerIsJudgedTermByTerm(int step, String typed, Quiz.Outcome outcome, String hint) {
        Quiz.Verdict verdict = quiz.check(step, typed);
        assertThat(verdict.outcome()).isEqualTo(outcome);
        assertThat(Messages.ENGLISH.text(verdict.message())).contains(hint);
    }

    @Test
    void thereIsNoQuestionAboutAHoleThatNothingFills() {
        Link failing = Links.counter("bump", "jump");
        assertThat(new Quiz(failing).next(failing.steps().size() - 1)).isEmpty();
    }
}
