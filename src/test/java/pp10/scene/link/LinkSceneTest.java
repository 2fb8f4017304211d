package pp10.scene.link;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import pp10.cli.Shell;
import pp10.linker.Link;
import pp10.linker.LinkInput;
import pp10.linker.LinkOptions;
import pp10.linker.LinkStep;
import pp10.linker.Linker;
import pp10.loader.LoadOptions;
import pp10.object.Executable;
import pp10.pcode.Instruction;
import pp10.project.Build;
import pp10.project.BuildRequest;
import pp10.project.Project;
import pp10.scene.Blocks;
import pp10.scene.Box;
import pp10.scene.Column;
import pp10.scene.Face;
import pp10.scene.Palette;
import pp10.scene.Poster;
import pp10.scene.Scene;
import pp10.scene.StepTime;
import pp10.source.Messages;

class LinkSceneTest {
    private static final Box TALL = new Box(0, 0, 1200, 4000);
    private static final Box LAPTOP = new Box(0, 0, 1130, 500);

    @Property(tries = 60, seed = "4")
    void theLastPictureHoldsExactlyTheLinkedCode(
            @ForAll long seed,
            @ForAll @IntRange(min = 1, max = 9) int units,
            @ForAll @IntRange(min = 1, max = 40) int size) {
        List<LinkInput> inputs = new ArrayList<>(MadeUpUnits.of(seed, units, size));
        Collections.shuffle(inputs, new Random(seed));
        Link link = Linker.link(inputs);
        Map<Integer, String> drawn = new TreeMap<>();
        // In a crowded picture, a unit shows all its rows once it is unfolded.
        for (int unit = 0; unit < units; unit++) {
            Viewing unfolded = new Viewing(Viewing.PLAIN.lit(), Set.of(), false, unit, true, Map.of(), Map.of(), null);
            code(new LinkScene(link).with(unfolded), link.steps().size())
                    .forEach((address, text) ->
                            assertThat(drawn.put(address, text)).isIn(null, text));
        }
        List<String> linked =
                link.executable().code().stream().map(Instruction::toString).toList();
        assertThat(drawn.keySet())
                .containsExactlyElementsOf(
                        IntStream.range(0, linked.size()).boxed().toList());
        assertThat(drawn.values()).containsExactlyElementsOf(linked);
    }

    @Test
    void anOperandChangesAtItsOwnStep() {
        LinkScene scene = new LinkScene(Links.counter());
        assertThat(code(scene, 2)).isEmpty();
        assertThat(code(scene, 4)).hasSize(25).containsEntry(18, "LDA 1");
        assertThat(code(scene, 5)).containsEntry(0, "INT 4");
        assertThat(code(scene, 12)).containsEntry(13, "BRN 6").containsEntry(14, "LDA ?counter.count");
        assertThat(code(scene, 13)).containsEntry(14, "LDA 3").containsEntry(18, "LDA 1");
        assertThat(Messages.ENGLISH.text(scene.caption(12).text())).endsWith("1 + 2 = 3.");
        assertThat(scene.phases()).extracting(Scene.Phase::end).containsExactly(2, 4, 5, 16);
    }

    @Test
    void thePictureDependsOnThePositionAloneAndNotOnTheWayThere() {
        Poster poster = new Poster(new LinkScene(Links.counter()), Palette.LIGHT, Messages.ENGLISH, 480);
        int[] first = pixels(poster.at(12.6));
        assertThat(pixels(poster.at(12.7))).isNotEqualTo(first);
        poster.at(16);
        poster.at(0);
        assertThat(Arrays.equals(pixels(poster.at(12.6)), first)).isTrue();
    }

    @ParameterizedTest
    @CsvSource({"1, 30", "2, 20", "6, 20", "6, 90", "200, 40"})
    void atRestNoTextOverlapsAnotherOrLeavesThePicture(int units, int size) {
        LinkScene scene = new LinkScene(Linker.link(MadeUpUnits.of(1, units, size)));
        for (Box area : List.of(LAPTOP, new Box(0, 0, 830, 330), new Box(0, 0, 550, 150))) {
            for (int stop = 0; stop <= scene.steps(); stop += 1 + scene.steps() / 12) {
                List<Writing.Word> words =
                        Writing.of(scene, area, stop, stop % 2 == 0 ? Messages.FRENCH : Messages.ENGLISH).words;
                for (Writing.Word word : words) {
                    assertThat(word.box().right()).as("%s", word).isLessThanOrEqualTo(area.right());
                    assertThat(word.box().middle()).as("%s", word).isBetween(0.0, area.bottom());
                    assertThat(words.stream()
                                    .filter(other -> overlap(word.box(), other.box()))
                                    .count())
                            .as("%s at %s in %s", word, stop, area)
                            .isLessThanOrEqualTo(1);
                }
            }
        }
    }

    @ParameterizedTest
    @CsvSource({"1130, 500", "830, 330", "550, 150"})
    void theWorkedExampleIsNeverCutShortAndTheViewFollowsTheActiveRow(int width, int height) {
        Link link = Links.counter();
        LinkScene scene = new LinkScene(link);
        Box area = new Box(0, 0, width, height);
        for (int step = 0; step < scene.steps(); step++) {
            Writing picture = Writing.of(scene, area, step + 1, Messages.FRENCH);
            assertThat(picture.words).allMatch(word -> word.shown().equals(word.text()));
            if (link.steps().get(step) instanceof LinkStep.Patch patch) {
                Box code = scene.column(area, step + 1, Part.CODE).orElseThrow().view();
                assertThat(picture.linesIn(code)).anyMatch(line -> line.get(0).equals("" + patch.address()));
            }
        }
    }

    @Test
    void aLargeLinkShowsBlocksAndOpensWhereTheActionIs() {
        Link link = Linker.link(MadeUpUnits.of(2, 200, 600));
        LinkScene scene = new LinkScene(link);
        int step = scene.steps() / 2;
        LinkStep.Patch patch = (LinkStep.Patch) link.steps().get(step);
        Writing picture = Writing.of(scene, LAPTOP, step + 1, Messages.ENGLISH);
        assertThat(picture.words).hasSizeLessThan(400);
        assertThat(picture.texts())
                .contains("" + patch.address(), link.unitName(patch.unit() - 1), link.unitName(patch.unit() + 1));
    }

    @Test
    void untilCodeIsPlacedEveryObjectShowsWithItsData() {
        LinkScene scene = new LinkScene(Links.counter());
        for (int stop = 0; stop <= 2; stop++) {
            assertThat(Writing.of(scene, new Box(0, 0, 830, 260), stop, Messages.ENGLISH)
                            .texts())
                    .contains("main.ppo", "0:n 1:step", "counter.ppo", "0:calls 1:count");
            assertThat(Writing.of(scene, new Box(0, 0, 480, 140), stop, Messages.ENGLISH)
                            .texts())
                    .contains("main.ppo", "counter.ppo")
                    .doesNotContain("CODE SEGMENT");
        }
    }

    @Test
    void atRestTheRowUnderAHeaderIsWholeAndAValueFitsBetweenTheSegments() {
        LinkScene scene = new LinkScene(Links.counter());
        for (int stop = 5; stop <= scene.steps(); stop++) {
            Column code = scene.column(new Box(0, 0, 830, 333), stop, Part.CODE).orElseThrow();
            int top = code.at(code.view().x(), code.view().y()).orElseThrow().block();
            assertThat((code.view().y() - code.block(top).y()) % Blocks.ROW).isZero();
        }
        LinkScene large = new LinkScene(Linker.link(MadeUpUnits.of(2, 200, 900)));
        Box narrow = new Box(0, 0, 450, 146);
        assertThat(large.column(narrow, 0, Part.DATA).orElseThrow().view().x()
                        - large.column(narrow, 0, Part.CODE)
                                .orElseThrow()
                                .view()
                                .right())
                .isGreaterThan(Face.BOLD_CODE.width("100000") + 14);
    }

    @Test
    void aFailingLinkPlaysUpToItsHole() {
        LinkScene scene = new LinkScene(Links.counter("bump", "jump"));
        assertThat(code(scene, scene.steps()))
                .containsEntry(11, "BZE 14")
                .containsEntry(12, "CAL ?counter.jump")
                .containsEntry(13, "BRN 5");
        assertThat(scene.caption(scene.steps() - 1).isAlarm()).isTrue();
    }

    @Test
    void aQuizShowsNothingThatGivesTheAnswerAway() {
        Viewing quiz = new Viewing(Viewing.PLAIN.lit(), Set.of(), true, -1, false, Map.of(), Map.of(), null);
        LinkScene scene = new LinkScene(Links.counter()).with(quiz);
        assertThat(Writing.of(scene, TALL, 3 + StepTime.POISED, Messages.ENGLISH)
                        .texts())
                .doesNotContain("base 18", "18");
        Box data = scene.column(TALL, 7, Part.DATA).orElseThrow().view();
        assertThat(Writing.of(scene, TALL, 7 + StepTime.POISED, Messages.ENGLISH)
                        .linesIn(data))
                .contains(List.of("?", "count", "offset 1"));
    }

    @Test
    void aProgramKeepsItsSharedLibrariesWhenAPatchIsSkipped(@TempDir Path folder) {
        Shell shell = new Shell(folder).write("lib/m.pp", "module m; export : x; var x;");
        shell.ok("link --shared lib/m.pp -o m.pps");
        shell.write("main.pp", "program main; import from m : x; var n; begin n := x end.");
        Build build = new Project(folder, Path.of(""), false, null)
                .build(new BuildRequest(Map.of(), null, LinkOptions.DEFAULT, false));
        Executable broken = SkippedPatches.apply(build.link(), build.executable(), Set.of(1));
        assertThat(build.load(broken, LoadOptions.DEFAULT).image().code()).noneMatch(Instruction::isHole);
    }

    @Test
    void aSkippedPatchStaysAsInTheObjectAndTheCaptionSaysWhatThatBreaks() {
        Link link = Links.counter();
        Set<Integer> skipped = Set.of(1, 11, 14, 18);
        LinkScene scene = new LinkScene(link).with(Viewing.PLAIN.withSkipped(skipped));
        List<String> broken = SkippedPatches.apply(link, link.executable(), skipped).code().stream()
                .map(Instruction::toString)
                .toList();
        assertThat(code(scene, 16).values()).containsExactlyElementsOf(broken).contains("LDA ?counter.count", "BZE 13");
        assertThat(IntStream.of(5, 9, 12, 13)
                        .mapToObj(step ->
                                Messages.ENGLISH.text(scene.caption(step).text())))
                .satisfiesExactly(
                        text -> assertThat(text).contains("Nothing breaks"),
                        text -> assertThat(text).contains("address 13 instead of 14"),
                        text -> assertThat(text).contains("unresolved-operand"),
                        text -> assertThat(text).contains("cell 1 (main.step) instead of 3 (counter.count)"));
    }

    @Test
    void anEditOrANewOrderKeepsTheStep() {
        Link before = Links.counter();
        Link longer = Links.counter("read(n);", "read(n); n := n + 1;");
        Link swapped = Links.counterIn(List.of("counter", "main"));
        assertThat(longer.steps().get(StepMatch.find(before, 12, longer)))
                .isInstanceOfSatisfying(
                        LinkStep.FixUp.class,
                        fixUp -> assertThat(fixUp.address()).isEqualTo(20));
        assertThat(swapped.steps().get(StepMatch.find(before, 3, swapped))).isEqualTo(new LinkStep.PlaceCode(0, 2, 8));
        Link shorter = Links.counter("while count < n do bump;", "");
        assertThat(shorter.steps().get(StepMatch.find(before, 10, shorter)))
                .isInstanceOfSatisfying(
                        LinkStep.Patch.class, patch -> assertThat(patch.unit()).isZero());
    }

    /** The instructions that are written in the code segment, by their addresses. */
    private static Map<Integer, String> code(LinkScene scene, double position) {
        Writing picture = Writing.of(scene, TALL, position, Messages.ENGLISH);
        picture.words.removeIf(word -> word.face() == Face.NOTE || word.face() == Face.STRONG);
        Map<Integer, String> code = new TreeMap<>();
        for (List<String> line : picture.linesIn(
                scene.column(TALL, position, Part.CODE).orElseThrow().view())) {
            if (line.size() > 1) {
                code.put(Integer.parseInt(line.get(0)), String.join(" ", line.subList(1, line.size())));
            }
        }
        return code;
    }

    private static boolean overlap(Box one, Box other) {
        return Math.min(one.right(), other.right()) - Math.max(one.x(), other.x()) > 0.5
                && Math.min(one.bottom(), other.bottom()) - Math.max(one.y(), other.y()) > 0.5;
    }

    private static int[] pixels(BufferedImage image) {
        return image.getRGB(0, 0, image.getWidth(), image.getHeight(), null, 0, image.getWidth());
    }
}
